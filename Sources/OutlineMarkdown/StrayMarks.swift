import OutlineBytes

/// Finds a mark that would keep a page back, had it stood in proper front matter. It is still meant.
enum StrayMarks {
    /// In a block that is not closed, has no proper fences, or comes after a comment, a title or another block.
    static func find(in text: ByteView, from offset: Int) -> BrokenFrontMatter? {
        let start = endOfPreamble(in: text, from: offset)
        let isFirst = start == text.skipSpaces(from: 0)
        let isFenced = ["--", "++", "–", "—"].contains { text.has($0, at: start) } || isJSON(text, at: start)
        guard isFenced || (isFirst && (text.at(start).isLetter || text.at(start) >= 0x80)) else { return nil }
        let lines = text.part(from: start).upTo(2000).string.withLineFeeds.pieces(between: "\n").map(\.trimmed)
        let hasFenceLine = lines[0].allSatisfy { "-+–—{ ".contains($0) } || lines[0].hasPrefix("---")
        guard hasFenceLine || isFirst else { return nil }
        for (index, line) in lines.enumerated().dropFirst(hasFenceLine ? 1 : 0) {
            guard let (name, value) = field(in: line) else {
                let isComment = line.hasPrefix("#") && !line.hasPrefix("##") && index > 1
                if hasFenceLine, (line.isEmpty && isFirst) || line.hasPrefix("- ") || isComment { continue }
                return nil
            }
            // With no fence at all, or under a rule, "Draft: 3 March" is prose.
            guard withholds(name, value, isDoubtEnough: hasFenceLine && isFirst) else { continue }
            let message =
                "'\(name)' would keep this page back, but is in no front matter; start the file with the fields, between two lines of ---"
            let fault = MarkdownFault(message: message, line: text.part(0..<start).lineCount + index + 1)
            return BrokenFrontMatter(strayMark: name, fault: fault)
        }
        return nil
    }

    /// In a block that looks like text between two rules, as one does that starts with a template's code.
    static func find(amongText body: Range<Int>, in text: ByteView) -> BrokenFrontMatter? {
        var fences = FenceTracker()
        for (index, line) in text.part(body).string.withLineFeeds.pieces(between: "\n").enumerated() {
            guard !line.withBytes({ fences.isCode($0) }), let (name, value) = field(in: line.trimmed),
                withholds(name, value, isDoubtEnough: false)
            else { continue }
            let message = "'\(name)' would keep this page back, but the front matter around it cannot be read"
            let number = text.part(0..<body.lowerBound).lineCount + index + 1
            return BrokenFrontMatter(strayMark: name, fault: MarkdownFault(message: message, line: number))
        }
        return nil
    }

    /// Passes over blank lines, comments and a title.
    private static func endOfPreamble(in text: ByteView, from offset: Int) -> Int {
        var start = text.skipSpaces(from: offset)
        func skipComments() {
            while text.has("<!--", at: start), let end = text.find("-->", from: start) {
                start = text.skipSpaces(from: end + 3)
            }
        }
        skipComments()
        if text.has("# ", at: start) { start = text.skipSpaces(from: start + text.part(from: start).line().count) }
        skipComments()
        return start
    }

    /// Hugo's third kind of front matter.
    private static func isJSON(_ text: ByteView, at start: Int) -> Bool {
        text.at(start) == "{" && text.at(text.skipSpaces(from: start + 1)) == "\""
    }

    /// A line of YAML, TOML or JSON.
    private static func field(in line: String) -> (name: String, value: String)? {
        let pairs = [line.cut(at: ":"), line.cut(at: "=")].compactMap(\.self)
        guard let (key, rest) = pairs.first(where: { !$0.0.trimmed.holds(" ") }), !rest.hasPrefix(":") else {
            return nil
        }
        let value = rest.before(" #").trimmed
        return (key.trimmed.unquoted, (value.before(suffix: ",") ?? value).unquoted)
    }

    private static func withholds(_ name: String, _ value: String, isDoubtEnough: Bool) -> Bool {
        PageMarks([(name, value)]).withholding != nil && (isDoubtEnough || value.asSwitch != nil || name == "password")
    }
}
