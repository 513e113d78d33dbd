import OutlineBytes

/// Splits JSON at its punctuation, whether or not it is valid.
struct JSONTokens {
    typealias Token = (range: Range<Int>, hasEscapes: Bool)

    private static let stringStops = ByteSet("\"\\")
    private static let wordStops = ByteSet("\"{}[],: \t\r\n")

    private let text: ByteView
    private var index = 0

    init(_ text: ByteView) { self.text = text }

    mutating func next() -> Token? {
        let start = text.skipSpaces(from: index)
        guard start < text.count else { return nil }
        guard text[start] == "\"" else {
            index = Self.wordStops.contains(text[start]) ? start + 1 : Self.wordStops.firstIndex(in: text, from: start)
            return (start..<index, false)
        }
        var (end, hasEscapes) = (Self.stringStops.firstIndex(in: text, from: start + 1), false)
        while text.at(end) == "\\" {
            (end, hasEscapes) = (Self.stringStops.firstIndex(in: text, from: min(end + 2, text.count)), true)
        }
        index = min(end + 1, text.count)
        return (start..<index, hasEscapes)
    }

    /// Appends a string with `\uFFFD` for each half of a surrogate pair that is alone, as cut-off text has them.
    /// `mendingNulls` does the same for `\u0000`, which Jansson refuses in a key.
    static func appendMendingEscapes(_ string: ByteView, to output: ByteBuffer, mendingNulls: Bool = false) {
        func unit(at index: Int) -> UInt16? {
            guard string.at(index) == "\\", string.at(index + 1) == "u", index + 6 <= string.count,
                string.has("d", at: index + 2) || string.has("0000", at: index + 2)
            else { return nil }
            return UInt16(string.part(index + 2..<index + 6).string, radix: 16)
        }
        var (copied, index) = (0, string.offset(of: "\\", from: 0))
        while index < string.count {
            var length = 2
            if let first = unit(at: index), UTF16.isSurrogate(first) || (first == 0 && mendingNulls) {
                let isPair = UTF16.isLeadSurrogate(first) && unit(at: index + 6).map(UTF16.isTrailSurrogate) == true
                length = isPair ? 12 : 6
                if !isPair {
                    output.append(string.part(copied..<index))
                    output.append("\\uFFFD")
                    copied = index + 6
                }
            }
            index = string.offset(of: "\\", from: min(index + length, string.count))
        }
        output.append(string.part(from: copied))
    }
}
