import OutlineBytes

/// Front matter that cannot be read, and the marks that it may hold. Every doubt counts as a mark.
package struct BrokenFrontMatter: Sendable {
    package let fault: MarkdownFault
    /// A key that may withhold the page.
    private(set) var withholdingKey: String?
    /// Marks that keep the page out of lists and searches, as they would be if they were meant.
    private(set) var listingMarks: [(name: String, value: String)] = []

    private static let listingAnswers = [
        "unlisted": "true", "hidden": "true", "noindex": "true", "robots": "noindex", "search": "exclude",
    ]

    init(strayMark: String, fault: MarkdownFault) { (self.fault, withholdingKey) = (fault, strayMark) }

    init(_ block: String, fault: MarkdownFault) {
        self.fault = fault
        for line in block.withLineFeeds.lowercased().pieces(between: "\n") {
            for key in line.withBytes(Self.possibleKeys) where !Self.plainlyAllows(line, key: key) {
                if PageMarks.isWithholdingKey(key) { withholdingKey = withholdingKey ?? key }
                if let answer = Self.listingAnswers[key] { listingMarks.append((key, answer)) }
            }
        }
    }

    /// The words before a colon or an equals sign, and the first, which may have lost its colon.
    private static func possibleKeys(in line: ByteView) -> [String] {
        var (keys, end) = ([String](), 0)
        while case let start = line.skip(from: end, while: { !$0.isLetter }), start < line.count {
            let isFirst = end == 0
            end = line.skip(from: start) { $0.isLetterOrDigit || $0 == "-" || $0 == "_" }
            let next = line.at(line.skip(from: end) { $0.isSpace || $0 == "\"" || $0 == "'" })
            if isFirst || next == ":" || next == "=" { keys.append(line.part(start..<end).string) }
        }
        return keys
    }

    /// Whether a line is only an answer that keeps nothing back, such as `draft: false`.
    private static func plainlyAllows(_ line: String, key: String) -> Bool {
        guard let value = line.after(prefix: key + ":")?.trimmed, value.words.count == 1 else { return false }
        let marks = PageMarks([(key, value)])
        return marks.withholding == nil && !marks.isUnlisted && !marks.isNoindex && !marks.isUnsearched
            && value.utf8.allSatisfy { $0.isLetterOrDigit || $0 == "-" }
    }
}
