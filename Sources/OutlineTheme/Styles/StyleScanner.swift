import OutlineBytes

/// Steps through CSS, knowing where its comments, strings, escapes and addresses end.
struct StyleScanner {
    let source: [UInt8]
    var index: Int

    init(_ source: [UInt8]) { (self.source, index) = (source, source.starts(with: [0xEF, 0xBB, 0xBF]) ? 3 : 0) }

    var isAtEnd: Bool { index >= source.count }
    var isAtString: Bool { byte() == "\"" || byte() == "'" }
    var line: Int { source.prefix(index).count { $0 == "\n" } + 1 }

    func byte(_ offset: Int = 0) -> UInt8 { source.indices.contains(index + offset) ? source[index + offset] : 0 }
    func text(from start: Int) -> String { String(decoding: source[start..<index], as: UTF8.self) }

    static func isInName(_ byte: UInt8) -> Bool { byte.isLetterOrDigit || byte == "-" || byte == "_" || byte >= 0x80 }

    /// Passes `word`, given in lower case, if it stands here in any case and is not the start of a longer name.
    mutating func take(_ word: String) -> Bool {
        let count = word.utf8.count
        guard word.utf8.enumerated().allSatisfy({ byte($0).lowercased == $1 }),
            !Self.isInName(byte(count - 1)) || !Self.isInName(byte(count))
        else { return false }
        index += count
        return true
    }

    /// Passes space and comments, and says whether there was any space.
    @discardableResult mutating func skipSpace() -> Bool {
        var hasSpace = false
        while byte().isSpace || (byte() == "/" && byte(1) == "*") {
            if byte().isSpace {
                (index, hasSpace) = (index + 1, true)
                continue
            }
            index += 2
            while !isAtEnd, byte() != "*" || byte(1) != "/" { index += 1 }
            index = min(index + 2, source.count)
        }
        return hasSpace
    }

    /// Passes a string, an escape, a name or else one byte.
    mutating func skipToken() {
        if isAtString {
            _ = readString()
        } else if byte() == "\\" {
            _ = readEscape()
        } else if Self.isInName(byte()) {
            while Self.isInName(byte()) { index += 1 }
        } else {
            index += 1
        }
    }

    mutating func readString() -> String {
        let quote = byte()
        index += 1
        return read { $0 == quote || $0 == "\n" }
    }

    /// Reads a string or a `url()`, if one starts here.
    mutating func readAddress() -> String? {
        if isAtString { return readString() }
        guard take("url(") else { return nil }
        while byte().isSpace { index += 1 }
        let quoted = isAtString ? readString() : nil
        let bare = read { $0 == ")" }
        return quoted ?? bare.trimmed
    }

    /// Reads up to and past a closing sign that is outside all brackets, and returns what came before it.
    mutating func readBalanced(until closer: Unicode.Scalar) -> String {
        var (text, depth) = ("", 0)
        while true {
            if skipSpace() { text += " " }
            if isAtEnd || (byte() == closer && depth == 0) { break }
            depth += byte() == "(" ? 1 : byte() == ")" ? -1 : 0
            let start = index
            skipToken()
            text += self.text(from: start)
        }
        index = min(index + 1, source.count)
        return text.trimmed
    }

    /// Reads up to and past a byte that is not escaped, and returns what the text before it means.
    private mutating func read(until isEnd: (UInt8) -> Bool) -> String {
        var value: [UInt8] = []
        while !isAtEnd, !isEnd(byte()) {
            if byte() == "\\" {
                value += readEscape()
            } else {
                value.append(byte())
                index += 1
            }
        }
        index = min(index + 1, source.count)
        return String(decoding: value, as: UTF8.self)
    }

    private mutating func readEscape() -> [UInt8] {
        index += 1
        let start = index
        while index < start + 6, Unicode.Scalar(byte()).properties.isASCIIHexDigit { index += 1 }
        let code = UInt32(text(from: start), radix: 16)
        let next = byte()
        if code == nil || next.isSpace { index = min(index + (next == "\r" && byte(1) == "\n" ? 2 : 1), source.count) }
        if let code { return Array(String(Unicode.Scalar(code) ?? "\u{FFFD}").utf8) }
        return next == "\n" || next == "\r" ? [] : [next]
    }
}
