import OutlineBytes

/// Finds where the objects of a paragraph end. It never looks twice for what is missing, and so stays linear.
struct CloserFinder {
    let text: ByteView
    private var missing = Set<String>()

    init(_ text: ByteView) { self.text = text }

    mutating func end(of closer: String, from start: Int) -> Int? {
        if !missing.contains(closer), let found = text.find(closer, from: start) { return found + closer.utf8.count }
        missing.insert(closer)
        return nil
    }

    /// Past the `]` or `}` that matches the bracket at `start`. One that is never closed takes all that follows.
    func endOfBrackets(at start: Int) -> Int {
        let (opener, closer) = (text[start], text[start] + 2)
        var depth = 0
        let last = text.skip(from: start) {
            depth += $0 == opener ? 1 : $0 == closer ? -1 : 0
            return depth > 0
        }
        return min(last + 1, text.count)
    }

    /// In `=this=` and `~this~`, nothing is markup.
    mutating func endOfVerbatim(at start: Int) -> Int? {
        guard text[start] == "=" || text[start] == "~", OrgInline.opensEmphasis(text, at: start),
            case let sign = text.part(start..<start + 1).string, !missing.contains(sign)
        else { return nil }
        if let closing = OrgInline.closingOfEmphasis(text, at: start) { return closing + 1 }
        missing.insert(sign)
        return nil
    }

    mutating func endOfLaTeX(at start: Int) -> Int? {
        if text.has("\\(", at: start) { return end(of: "\\)", from: start + 2) }
        if text.has("\\[", at: start) { return end(of: "\\]", from: start + 2) }
        if text.has("$$", at: start) { return end(of: "$$", from: start + 2) }
        if text[start] == "$" {
            guard text.at(start + 1) > 32, let end = end(of: "$", from: start + 1) else { return nil }
            return text[end - 2].isSpace || text.at(end).isLetterOrDigit ? nil : end
        }
        // A command with arguments, such as `\todo{…}`.
        var end = text.skip(from: start + 1, while: \.isLetter)
        guard text[start] == "\\", end > start + 1, text.at(end) == "{" || text.at(end) == "[" else { return nil }
        while text.at(end) == "{" || text.at(end) == "[" { end = endOfBrackets(at: end) }
        return end
    }
}
