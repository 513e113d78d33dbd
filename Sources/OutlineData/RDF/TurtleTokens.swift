import OutlineBytes

/// Cuts Turtle into tokens, and decodes their escapes.
struct TurtleTokens {
    enum Token: Equatable {
        case address(String)
        case string(String)
        /// A prefixed name, a number, a keyword, or `@` and a language.
        case word(String)
        case sign(Unicode.Scalar)
        case end
    }

    private let text: ByteView
    private let decoded = ByteBuffer()
    private var index = 0
    /// Of the last token.
    private(set) var (offset, line) = (0, 1)

    private static let signs = ByteSet(".;,[]()^{}")
    private static let endsWord = ByteSet(" ;,[]()^{}<\"'#", controls: true)

    init(_ text: ByteView) { self.text = text }

    func failure(_ reason: String) -> DataError { DataError("the Turtle is not valid: \(reason)", offset: offset) }

    mutating func next() throws(DataError) -> Token {
        index = text.skipSpaces(from: index)
        while text.at(index) == "#" {
            index = text.skipSpaces(from: text.skip(from: index) { $0 != "\n" && $0 != "\r" })
        }
        guard index < text.count else { return .end }
        (line, offset) = (line + text.part(offset..<index).lineCount, index)
        let first = text[index]
        if first == "<" { return .address(try delimited(by: UInt8(ascii: ">"), count: 1)) }
        if first == "\"" || first == "'" {
            let isLong = text.at(index + 1) == first && text.at(index + 2) == first
            return .string(try delimited(by: first, count: isLong ? 3 : 1))
        }
        if Self.signs.contains(first), first != "." || !text.at(index + 1).isDigit {
            index += 1
            return .sign(Unicode.Scalar(first))
        }
        decoded.removeAll()
        while index < text.count, !Self.endsWord.contains(text[index]) {
            if text[index] == "\\", index + 1 < text.count { index += 1 }
            decoded.append(text[index])
            index += 1
        }
        // A last dot ends the statement.
        while decoded.last == UInt8(ascii: "."), text.at(index - 2) != "\\" {
            decoded.removeLast()
            index -= 1
        }
        guard !decoded.isEmpty else { throw failure("this character cannot stand here") }
        return .word(decoded.string)
    }

    private mutating func delimited(by closer: UInt8, count: Int) throws(DataError) -> String {
        decoded.removeAll()
        index += count
        // Of four or five quotes in a row, the last three close the string.
        func closes() -> Bool {
            text.at(index) == closer
                && (count == 1
                    || (text.at(index + 1) == closer && text.at(index + 2) == closer && text.at(index + 3) != closer))
        }
        while !closes() {
            guard index < text.count, count == 3 || text[index] != "\n" else {
                throw failure("this \(closer == ">" ? "address" : "string") is never closed")
            }
            if text[index] == "\\" {
                try readEscape()
            } else {
                if text[index] != "\r" { decoded.append(text[index]) }
                index += 1
            }
        }
        index += count
        return decoded.string
    }

    private mutating func readEscape() throws(DataError) {
        let letter = text.at(index + 1)
        index += 2
        if let place = Array("tbnrf\"'\\".utf8).firstIndex(of: letter) {
            return decoded.append(Array("\t\u{8}\n\r\u{C}\"'\\".utf8)[place])
        }
        let end = index + (letter == "u" ? 4 : 8)
        guard letter.lowercased == "u", end <= text.count, var value = UInt32(text.part(index..<end).string, radix: 16)
        else { throw failure("a backslash here starts no escape; write it twice") }
        index = end
        // Some programs write an emoji as two halves.
        if (0xD800..<0xDC00).contains(value), text.has("\\ud", at: index), index + 6 <= text.count,
            let low = UInt32(text.part(index + 2..<index + 6).string, radix: 16)
        {
            (value, index) = (0x10000 + (value & 0x3FF) << 10 + (low & 0x3FF), index + 6)
        }
        decoded.append(scalar: Unicode.Scalar(value) ?? "\u{FFFD}")
    }
}
