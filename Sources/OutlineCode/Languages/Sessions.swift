import OutlineBytes

/// What was typed at a prompt, and what came back.
extension Language {
    /// - Parameters:
    ///   - language: What commands are written in.
    ///   - joiner: What carries a command on to the next line.
    ///   - promptEnd: Where the prompt on the lexer's line ends, before its space, if there is one.
    /// - Returns: The session's language.
    private static func session(
        of language: Language, joiner: Unicode.Scalar?,
        promptEnd: @escaping @Sendable (Lexer) -> Int?
    ) -> Language {
        let lines = Rule.anywhere { lexer in
            var hasPrompt = false
            while lexer.index < lexer.text.count {
                if let end = promptEnd(lexer), lexer.text.at(end).isSpace || end == lexer.text.count {
                    hasPrompt = true
                    lexer.take(.prompt, to: lexer.text.at(end) == " " ? end + 1 : end)
                    let start = lexer.index
                    lexer.embed(
                        language, to: joiner.map { lexer.endOfCommand(from: start, mark: $0) } ?? lexer.endOfLine())
                } else if lexer.has("# ")
                    && (!hasPrompt || ["\n\n", "\n\r\n"].contains { lexer.has($0, at: lexer.index - $0.utf8.count) })
                {
                    lexer.take(.comment, to: lexer.endOfLine())
                } else {
                    lexer.take(.output, to: lexer.endOfLine())
                }
                lexer.take(nil, to: lexer.text.skip(from: lexer.index) { $0.endsLine })
            }
        }
        return Language([lines])
    }

    /// `$`, `%`, `(venv) $`, `me@host:~/dir$` or `[root@host dir]#`. A `#` alone is more often a comment.
    static let console = session(of: .shell, joiner: "\\") { lexer in
        let line = lexer.near.part(0..<lexer.near.offset(of: "\n", from: lexer.index))
        var start = lexer.index
        if lexer.byte == "(" { start = line.skip(from: line.offset(of: ")", from: start) + 1) { $0 == " " } }
        if line.at(start).isAmong("$%") { return start + 1 }
        if lexer.has("❯", at: start) { return start + "❯".utf8.count }
        let end = line.at(start) == "[" ? line.offset(of: "]", from: start) + 2 : line.skip(from: start) { !$0.isSpace }
        guard end <= line.count, line.at(end - 1).isAmong("$#%"), end > start else { return nil }
        return line[start..<end].contains { $0 == "@" } || line[end - 1] == "$" ? end : nil
    }

    static let powershellSession = session(of: .powershell, joiner: "`") { lexer in
        if lexer.has(">>") { return lexer.index + 2 }
        let end = lexer.near.skip(from: lexer.index) { $0 != ">" && !$0.endsLine }
        return (lexer.has("PS") || end == lexer.index) && lexer.text.at(end) == ">" ? end + 1 : nil
    }

    static let pythonSession = session(of: .python, joiner: nil) {
        $0.has(">>>") || $0.has("...") ? $0.index + 3 : nil
    }

    static let diff = Language([
        .anywhere { lexer in
            let isHeading = ["+++ ", "--- ", "@@", "diff ", "index "].contains { lexer.has($0) }
            let kind: TokenKind? =
                isHeading ? .heading : lexer.byte.isAmong("+>") ? .inserted : lexer.byte.isAmong("-<") ? .deleted : nil
            lexer.take(kind, to: lexer.endOfLine())
        }
    ])
}
