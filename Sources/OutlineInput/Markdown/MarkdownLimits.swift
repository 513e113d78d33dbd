import Bytes

/// Refuses, before cmark sees it, a file that is not text or that would take it quadratic time.
enum MarkdownLimits {
    /// Brackets, angle brackets, emphasis marks and backticks in one paragraph or list item.
    static let marksPerBlock = 10_000

    private static let marks = ByteSet("[<*_`")
    private static let lineEnds = ByteSet("\r\n")

    static func check(_ source: Source) throws(Diagnostic) {
        let text = source.bytes
        var (index, marks, isInFence) = (0, 0, false)
        if let fault = text.firstIndex(of: 0) ?? firstInvalidOffset(in: text) {
            throw source.diagnostic(.error, "the file is not UTF-8 text; \(Source.encodingAdvice)", offset: fault)
        }
        while index < text.count {
            let end = lineEnds.firstIndex(in: text, from: index)
            let line = text.part(index..<end).trimmed
            if line.has("```") || line.has("~~~") { isInFence.toggle() }
            if line.isEmpty || startsBlock(line) { marks = 0 }
            if !isInFence { marks += line.count(where: Self.marks.contains) }
            let prefix = line.part(0..<line.skip(from: 0) { $0.isDigit || " \t>-+*.)".utf8.contains($0) })
            let nesting = prefix.indices.count {
                prefix[$0] == ">" || (!prefix[$0].isSpace && prefix.at($0 + 1).isSpace)
            }
            if !isInFence, nesting > Limits.levels { throw source.diagnostic(.error, Limits.tooDeep, offset: index) }
            guard marks <= marksPerBlock else {
                let message =
                    "a paragraph has more than the limit of \(marksPerBlock.grouped) formatting marks; split it or fence it as code"
                throw source.diagnostic(.error, message, offset: index)
            }
            index = end + (text.has("\r\n", at: end) ? 2 : 1)
        }
    }

    /// A list item, heading or table row, each of which cmark parses alone.
    private static func startsBlock(_ line: ByteView) -> Bool {
        let marker = line.skip(from: 0) { $0.isDigit || "#-+*.)".utf8.contains($0) }
        return line[0] == "|" || (marker > 0 && line.at(marker).isSpace)
    }

    private static func firstInvalidOffset(in text: ByteView) -> Int? {
        // Decoding replaces what is invalid, so the first difference is the fault.
        text.string.withBytes { decoded in
            decoded.equals(text) ? nil : zip(decoded, text).prefix { $0 == $1 }.count { _ in true }
        }
    }
}
