import OutlineBytes

/// The `{% … %}` statements that the macros plugin would run.
package enum JinjaTags {
    /// The first word of each.
    static func names(in text: String) -> [String] {
        guard text.holds("{%") else { return [] }
        return text.pieces(between: "{%").dropFirst().map(name)
    }

    private static func name(after opener: String) -> String {
        String(opener.drop { $0 == "-" || $0 == "+" || $0.isWhitespace }.prefix(while: \.isLetter))
    }

    /// The line of the first statement that shows text only in some cases.
    package static func firstCondition(in text: String, opener: String) -> Int? {
        var (line, isRaw) = (1, false)
        for (index, piece) in text.pieces(between: opener).enumerated() {
            let name = index == 0 ? "" : name(after: piece)
            if name == "if", !isRaw { return line }
            if name.hasSuffix("raw") { isRaw = name == "raw" }
            line += piece.withBytes(\.lineCount)
        }
        return nil
    }
}
