import OutlineBytes

extension SourceText {
    /// What a file has if it has a comment of MDX.
    static let mdxCommentSigns = ["/*", "{false &&"]

    /// Cuts out `{/* … */}`, with any spaces in its braces, and `{false && …}`, with which people switch markup off.
    /// - Returns: the place of a comment that is never closed.
    @discardableResult
    mutating func removeMDXComments() -> Place? {
        let spelled = text.withBytes(Self.spellingCommentsPlainly).pieces(between: "\n")
        lines = zip(spelled, lines).map { ($0, $1.place) }
        return removeComments(from: "{/*", to: "*/}")
    }

    /// Each line keeps its number.
    private static func spellingCommentsPlainly(in text: ByteView) -> String {
        var (fences, spelled, copied, start) = (FenceTracker(), "", 0, 0)
        while start < text.count {
            var line = text.part(from: start).line()
            var from = fences.isCode(line) ? line.count : 0
            while let brace = line.findOutsideCode("{", from: from) {
                from = brace + 1
                guard let end = endOfComment(in: text, afterBrace: start + from) else { continue }
                let breaks = String(repeating: "\n", count: text.part(start + brace..<end).lineCount)
                spelled += text.part(copied..<start + brace).string + "{/*" + breaks + "*/}"
                (copied, start, from) = (end, end, 0)
                line = text.part(from: start).line()
            }
            start += line.count + 1
        }
        return spelled + text.part(from: copied).string
    }

    private static func endOfComment(in text: ByteView, afterBrace start: Int) -> Int? {
        var index = text.skipSpaces(from: start)
        if text.has("false &&", at: index) {
            var depth = 1
            let end = text.skip(from: index) { byte in
                depth += byte == "{" ? 1 : byte == "}" ? -1 : 0
                return depth > 0
            }
            return min(end + 1, text.count)
        }
        guard text.has("/*", at: index) else { return nil }
        while text.has("/*", at: index) {
            guard let end = text.find("*/", from: index + 2) else { return nil }
            index = text.skipSpaces(from: end + 2)
        }
        return text.at(index) == "}" ? index + 1 : nil
    }
}
