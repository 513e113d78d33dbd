import OutlineBytes

/// The signs that open and close each kind of tag.
package struct Delimiters: Sendable {
    package var statement = (open: "{%", close: "%}")
    package var output = (open: "{{", close: "}}")
    package var comment = (open: "{#", close: "#}")

    package init() {}
}

/// A stretch of a template.
struct Piece {
    enum Kind { case text, output, statement }

    let kind: Kind
    /// The text, or the code without its delimiters.
    let code: String
    /// A tag as it was written.
    var source = ""
    let line: Int

    var firstWord: String { String(code.trimmed.prefix { $0.isLetter || $0 == "-" || $0 == "_" }) }
}

/// Cuts a template into text and tags. Comments go, and what is `raw` becomes text.
struct Scanner {
    private let text: ByteView
    private let delimiters: Delimiters
    private var pieces: [Piece] = []
    /// The start of the text that is in no piece yet, and its line.
    private var copied = 0
    private var line = 1

    static func pieces(of template: String, delimiters: Delimiters) -> [Piece] {
        template.withBytes { text in
            var scanner = Scanner(text: text, delimiters: delimiters)
            scanner.scan()
            return scanner.pieces
        }
    }

    private mutating func scan() {
        let pairs = [delimiters.statement, delimiters.output, delimiters.comment]
        var next = pairs.map { text.find($0.open) }
        var (index, isRaw) = (0, false)
        while true {
            for kind in next.indices where next[kind] ?? .max < index {
                next[kind] = text.find(pairs[kind].open, from: index)
            }
            // Where one opener starts with another, the longer counts.
            let found = next.indices.filter { next[$0] != nil }.min {
                (next[$0]!, -pairs[$0].open.utf8.count) < (next[$1]!, -pairs[$1].open.utf8.count)
            }
            guard let kind = found, let start = next[kind] else { return addText(upTo: text.count) }
            index = start + pairs[kind].open.utf8.count
            guard !isRaw || (kind == 0 && text.has("endraw", at: text.skip(from: index) { !$0.isLetter && $0 != "%" }))
            else { continue }
            guard let close = kind == 2 ? text.find(pairs[2].close, from: index) : end(pairs[kind].close, from: index)
            else {
                next[kind] = nil
                continue
            }
            let (trimsBefore, trimsAfter) = (text.at(index) == "-", close > index && text[close - 1] == "-")
            let first = trimsBefore || text.at(index) == "+" ? index + 1 : index
            let code = text.part(first..<max(trimsAfter ? close - 1 : close, first)).string
            var textEnd = start
            while trimsBefore, textEnd > copied, text[textEnd - 1].isSpace { textEnd -= 1 }
            addText(upTo: textEnd)
            pass(to: start)
            index = close + pairs[kind].close.utf8.count
            if kind == 0, code.trimmed == (isRaw ? "endraw" : "raw") {
                isRaw.toggle()
            } else if kind < 2 {
                let source = text.part(start..<index).string
                pieces.append(Piece(kind: kind == 0 ? .statement : .output, code: code, source: source, line: line))
            }
            if trimsAfter { index = text.skipSpaces(from: index) }
            pass(to: index)
        }
    }

    /// A closer in a string, or one that closes a map, does not end the tag.
    private func end(_ closer: String, from start: Int) -> Int? {
        guard let nearest = text.find(closer, from: start) else { return nil }
        var (index, quote, depth) = (start, UInt8?.none, 0)
        while index < min(text.count, nearest + 200) {
            let byte = text[index]
            if let open = quote {
                if byte == "\\" { index += 1 } else if byte == open { quote = nil }
            } else if depth <= 0, text.part(from: index).starts(with: closer.utf8) {
                return index
            } else if byte == "'" || byte == "\"" {
                quote = byte
            } else {
                depth += byte == "{" ? 1 : byte == "}" ? -1 : 0
            }
            index += 1
        }
        return nearest
    }

    private mutating func addText(upTo end: Int) {
        if end > copied { pieces.append(Piece(kind: .text, code: text.part(copied..<end).string, line: line)) }
        pass(to: end)
    }

    private mutating func pass(to end: Int) { (line, copied) = (line + text.part(copied..<end).lineCount, end) }
}
