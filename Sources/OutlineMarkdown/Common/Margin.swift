import OutlineBytes

/// The indentation, quotation signs and list markers that start a line.
struct Margin {
    /// What starts a further line inside the same quotations and items.
    private(set) var continuation = ""
    /// The line without its margin.
    private(set) var rest = ""

    var isQuoted: Bool { continuation.holds(">") }

    init(of line: String) {
        line.withBytes { text in
            var index = 0
            while index < text.count {
                let isKept = text[index].isSpace || text[index] == ">"
                guard let end = isKept ? index + 1 : Self.endOfListMarker(in: text, at: index) else { break }
                continuation += isKept ? text.part(index..<end).string : String(repeating: " ", count: end - index)
                index = end
            }
            rest = text.part(from: index).string
        }
    }

    private static func endOfListMarker(in text: ByteView, at start: Int) -> Int? {
        let sign = text.skip(from: start, while: \.isDigit)
        let signs = sign == start ? "-+*" : ".)"
        return signs.utf8.contains(text.at(sign)) && text.at(sign + 1).isSpace ? sign + 1 : nil
    }
}
