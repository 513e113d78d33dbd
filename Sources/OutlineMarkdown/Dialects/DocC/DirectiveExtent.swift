import OutlineBytes

/// Where DocC ends a directive. It goes by lines and counts no braces, so the text of a `@Comment` may hold any.
struct DirectiveExtent {
    /// The end of its last line.
    let end: Int
    let isClosed: Bool

    /// DocC takes a line that starts with `@Comment` for one, whatever follows the name.
    static func isComment(_ text: ByteView) -> Bool { text.begins("@Comment", at: 0) && !text.at(8).isLetterOrDigit }

    /// The text starts with the directive's `@`.
    init(_ text: ByteView) {
        var (end, isOpen) = Self.head(in: text, at: 0)
        // For each open directive, how far its first line is indented.
        var margins: [Int?] = isOpen ? [nil] : []
        var isInFence = false
        while !margins.isEmpty, end < text.count {
            let lineStart = end + 1
            let start = text.skip(from: lineStart) { $0 == " " || $0 == "\t" }
            end = text.offset(of: "\n", from: start)
            guard !text.part(start..<end).trimmed.isEmpty else { continue }
            let width = text[lineStart..<start].reduce(0) { $1 == "\t" ? $0 + 4 - $0 % 4 : $0 + 1 }
            let margin = margins[margins.count - 1] ?? width
            margins[margins.count - 1] = margin
            if text.has("```", at: start) || text.has("~~~", at: start) { isInFence.toggle() }
            guard !isInFence, width < margin + 4 else { continue }
            if text[start] == "}" {
                margins.removeLast()
            } else if text[start] == "@" {
                (end, isOpen) = Self.head(in: text, at: start)
                if isOpen { margins.append(nil) }
            }
        }
        (self.end, isClosed) = (end, margins.isEmpty)
    }

    /// Reads `@Name(arguments) {` to the end of its line. The arguments and the brace may each start a line.
    private static func head(in text: ByteView, at start: Int) -> (end: Int, isOpen: Bool) {
        var index = text.skip(from: start) { !$0.isSpace && !"(),:{".utf8.contains($0) }
        func place(of sign: Unicode.Scalar) -> Int? {
            let next = text.skipSpaces(from: index)
            return text.at(next) == sign && text.part(index..<next).lineCount <= 1 ? next : nil
        }
        if let parenthesis = place(of: "(") { index = endOfArguments(in: text, from: parenthesis) }
        guard let brace = place(of: "{") else { return (text.offset(of: "\n", from: index), false) }
        let end = text.offset(of: "\n", from: brace)
        let rest = text.part(brace + 1..<end).trimmed
        return (end, rest.at(0) != "}" && rest.at(rest.count - 1) != "}")
    }

    /// Past the closing parenthesis or, if a line first starts or ends a directive, before that line.
    private static func endOfArguments(in text: ByteView, from start: Int) -> Int {
        var (index, isQuoted) = (start, false)
        while index < text.count {
            switch text[index] {
            case "\\" where text.at(index + 1) != "\n": index += 1
            case "\"": isQuoted.toggle()
            case ")" where !isQuoted: return index + 1
            case "\n":
                if "@}".utf8.contains(text.at(text.skip(from: index + 1) { $0 == " " || $0 == "\t" })) { return index }
                isQuoted = false
            default: break
            }
            index += 1
        }
        return text.count
    }
}

extension SourceText {
    /// For a file that is not read as DocC's, and so is never searched for directives.
    mutating func removeDocCComments() {
        let all = lines
        lines = text.withBytes { text in
            var (fences, start, hiddenUpTo) = (FenceTracker(), 0, 0)
            return all.filter { line in
                defer { start += line.text.utf8.count + 1 }
                guard start >= hiddenUpTo else { return false }
                let first = start + line.text.indentation.utf8.count
                guard !line.text.withBytes({ fences.isCode($0) }), DirectiveExtent.isComment(text.part(from: first))
                else { return true }
                hiddenUpTo = first + DirectiveExtent(text.part(from: first)).end
                return false
            }
        }
    }
}
