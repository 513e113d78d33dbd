import OutlineBytes

/// Leaves out what Emacs does not export from the middle of a line.
extension OrgExport {
    private typealias Replacement = (text: String, end: Int)

    private static let signs = ByteSet("@[{$\\=~_")

    /// A title or paragraph, still as Org, without snippets for other back-ends and the like.
    /// - Parameters:
    ///   - written: The text as it stands in the file.
    ///   - isForID: Whether to keep a count such as `[1/3]`, so that hiding it changes no row's id.
    /// - Returns: What is exported of it.
    func text(of written: String, isForID: Bool = false) -> String {
        written.withBytes { text in
            var (made, copied, finder) = ("", 0, CloserFinder(text))
            var index = Self.signs.firstIndex(in: text)
            while index < text.count {
                let start = text[index] == "_" && text.has("src", at: index - 3) ? index - 3 : index
                var next = index + 1
                if let end = finder.endOfVerbatim(at: index) {
                    next = end
                } else if start >= copied, let found = replacement(at: start, finder: &finder, isForID: isForID) {
                    made += text.part(copied..<start).string + found.text
                    (copied, next) = (found.end, found.end)
                }
                index = Self.signs.firstIndex(in: text, from: next)
            }
            return copied == 0 ? written : made + text.part(from: copied).string
        }
    }

    private func replacement(at start: Int, finder: inout CloserFinder, isForID: Bool) -> Replacement? {
        let text = finder.text
        if text.has("@@", at: start) { return snippet(at: start, finder: &finder) }
        if text.has("[fn:", at: start) { return footnote(at: start, finder: &finder, isForID: isForID) }
        if text.has("{{{", at: start) { return macro(at: start, finder: &finder) }
        if text.has("src_", at: start) { return inlineCode(at: start, finder: &finder) }
        if text[start] == "[", !isForID, !options.shows(.statistics) {
            let end = text.skip(from: start + 1) { $0.isDigit || $0 == "/" || $0 == "%" }
            let isCount = text.at(end) == "]" && text[start..<end].contains { $0 == "/" || $0 == "%" }
            return isCount ? dropping(upTo: end + 1) : nil
        }
        return options.shows(.latex) || OrgEntities.entity(in: text, at: start) != nil
            ? nil : finder.endOfLaTeX(at: start).map(dropping)
    }

    private func dropping(upTo end: Int) -> Replacement {
        withholdsText = true
        return ("", end)
    }

    /// `@@latex:…@@` is for one back-end, and `@@comment:…@@` for none.
    private func snippet(at start: Int, finder: inout CloserFinder) -> Replacement? {
        let text = finder.text
        let colon = text.skip(from: start + 2) { $0.isLetterOrDigit || $0 == "-" }
        guard colon > start + 2, text.at(colon) == ":", let end = finder.end(of: "@@", from: colon) else { return nil }
        return text.has("@@html:", at: start) ? (text.part(start..<end).string, end) : dropping(upTo: end)
    }

    private func footnote(at start: Int, finder: inout CloserFinder, isForID: Bool) -> Replacement? {
        guard options.shows(.footnotes) else { return dropping(upTo: finder.endOfBrackets(at: start)) }
        let end = finder.text.skip(from: start + 4) { $0 != "]" && $0 != ":" && $0 != "[" }
        if !isForID { citedFootnotes.insert(finder.text.part(start + 4..<end).string) }
        return nil
    }

    /// A macro that shows none of its arguments is a way to write a comment.
    private func macro(at start: Int, finder: inout CloserFinder) -> Replacement? {
        let text = finder.text
        let nameEnd = text.skip(from: start + 3) { $0.isLetterOrDigit || $0 == "-" || $0 == "_" }
        guard text.at(nameEnd) == "(", let template = macros[text.part(start + 3..<nameEnd).lowercasedString],
            let end = finder.end(of: ")}}}", from: nameEnd)
        else { return nil }
        let pieces = template.pieces(between: "@@").enumerated()
        let showsArguments = pieces.contains { ($0.isMultiple(of: 2) || $1.hasPrefix("html:")) && $1.holds("$") }
        return showsArguments ? nil : dropping(upTo: end)
    }

    /// Of `src_sh[:exports code]{date}`, Emacs exports only the results unless it is told otherwise.
    private func inlineCode(at start: Int, finder: inout CloserFinder) -> Replacement? {
        let text = finder.text
        let languageEnd = text.skip(from: start + 4) { $0.isLetterOrDigit || $0 == "-" || $0 == "+" }
        guard !text.at(start - 1).isLetterOrDigit, languageEnd > start + 4 else { return nil }
        guard
            let brace = text.at(languageEnd) == "["
                ? finder.end(of: "]{", from: languageEnd).map({ $0 - 1 }) : languageEnd,
            text.at(brace) == "{"
        else { return nil }
        var end = finder.endOfBrackets(at: brace)
        let own = brace > languageEnd ? text.part(languageEnd + 1..<brace - 1).string : ""
        let shown = exports(language: text.part(start + 4..<languageEnd).lowercasedString, own: own, usual: "results")
        let code = allows(shown.code) ? text.part(start..<end).string : ""
        if !shown.results, case let results = text.skipSpaces(from: end), text.has("{{{results(", at: results) {
            end = dropping(upTo: finder.end(of: ")}}}", from: results) ?? end).end
        }
        return (code, end)
    }
}
