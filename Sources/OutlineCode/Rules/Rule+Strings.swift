import OutlineBytes

/// How a kind of string is written.
struct Quoting {
    var closing: String
    var escape: Unicode.Scalar? = "\\"
    /// If not, one that is left open ends with its line.
    var spansLines = false
    /// What opens code inside it. The last character is a bracket, whose partner ends the code.
    var interpolation: String?
    /// Whether `$name` inside it is a variable.
    var hasVariables = false
}

extension Lexer {
    /// Takes a string whose content starts at `start`.
    func takeString(from start: Int, _ quoting: Quoting) {
        var end = start
        while end < text.count, quoting.spansLines || !text[end].endsLine {
            if has(quoting.closing, at: end) { return take(.string, to: end + quoting.closing.utf8.count) }
            if let opening = quoting.interpolation, has(opening, at: end) {
                // Where one brace opens code, two are a brace.
                if opening == "{", text.at(end + 1) == "{" {
                    end += 2
                    continue
                }
                take(.string, to: end + opening.utf8.count)
                if opening != "{" || !takeCodeBeforeFormat() {
                    embed(language, until: opening.hasSuffix("(") ? ")" : "}")
                }
                end = index
            } else if quoting.hasVariables, let variableEnd = endOfVariable(at: end) {
                take(.string, to: end)
                take(.variable, to: variableEnd)
                end = index
            } else {
                end += quoting.escape.map { text[end] == $0 } == true ? (has("\r\n", at: end + 1) ? 3 : 2) : 1
            }
        }
        take(.string, to: end)
    }

    /// Reads the code of `{value:#x}`, whose format is not code, if that is what comes next.
    private func takeCodeBeforeFormat() -> Bool {
        let stop = near.skip(from: index) { !$0.isAmong(":}\"'[{\n") }
        guard text.at(stop) == ":" else { return false }
        embed(language, to: stop)
        return true
    }

    /// The end of the `$name`, `${name}` or `$?` at `start`.
    func endOfVariable(at start: Int) -> Int? {
        guard text.at(start) == "$" else { return nil }
        let next = text.at(start + 1)
        if next.isInWord { return endOfWord(from: start + 1) }
        guard next == "{" else { return next.isAmong("?@*#!$") ? start + 2 : nil }
        let end = text.skip(from: start) { $0 != "}" && !$0.endsLine }
        return text.skip(from: end) { $0 == "}" }
    }
}

extension Rule {
    /// - Parameters:
    ///   - opening: The quote, after any prefix.
    ///   - closing: What ends it, if that is not the opening without its prefix.
    ///   - escape: What makes the next character ordinary.
    ///   - spansLines: See `Quoting`.
    ///   - interpolation: See `Quoting`.
    ///   - hasVariables: See `Quoting`.
    /// - Returns: The rule.
    static func string(
        _ opening: String, _ closing: String? = nil, escape: Unicode.Scalar? = "\\", spansLines: Bool = false,
        interpolation: String? = nil, hasVariables: Bool = false
    ) -> Rule {
        let quoting = Quoting(
            closing: closing ?? String(opening.drop { !"\"'`".contains($0) }), escape: escape, spansLines: spansLines,
            interpolation: interpolation, hasVariables: hasVariables)
        return Rule(at: opening.utf8.prefix(1)) {
            if $0.has(opening) { $0.takeString(from: $0.index + opening.utf8.count, quoting) }
        }
    }

    static let quotes = [string("\""), string("'")]

    /// Rust's `r#"…"#` and Swift's `#"…"#`, with any number of hashes.
    static func hashedString(prefix: String) -> Rule {
        Rule(at: (prefix + "#").utf8.prefix(1)) { lexer in
            guard lexer.has(prefix) else { return }
            let start = lexer.index + prefix.utf8.count
            let quote = lexer.near.skip(from: start) { $0 == "#" }
            guard lexer.text.at(quote) == "\"" else { return }
            let closing = "\"" + String(repeating: "#", count: quote - start)
            lexer.take(.string, to: lexer.end(after: closing, from: quote + 1))
        }
    }

    /// `/…/flags`, which must close on its line.
    static let pattern = Rule(at: "/".utf8) { lexer in
        guard lexer.expectsOperand else { return }
        var (end, isInClass) = (lexer.index + 1, false)
        while end < lexer.near.count, !lexer.text[end].endsLine {
            let byte = lexer.text[end]
            if byte == "/", !isInClass { return lexer.take(.string, to: lexer.endOfWord(from: end + 1)) }
            isInClass = byte == "[" || (isInClass && byte != "]")
            end += byte == "\\" ? 2 : 1
        }
    }

    /// `<<END` and its kin. The document itself starts on the next line.
    static func heredoc(_ opening: String, allowsSpace: Bool) -> [Rule] {
        let start = Rule(at: "<".utf8) { lexer in
            guard lexer.has(opening), lexer.peek(-1) != "<" else { return }
            let (name, end) = lexer.heredocName(at: lexer.index + opening.utf8.count, allowsSpace: allowsSpace)
            guard let name else { return }
            lexer.context.heredocs.append(name)
            lexer.take(.string, to: end)
        }
        let body = Rule(at: "\n".utf8) { lexer in
            for name in lexer.context.heredocs {
                lexer.take(nil, to: lexer.startOfNextLine(from: lexer.index))
                lexer.take(.string, to: lexer.endOfHeredoc(name, from: lexer.index))
            }
            (lexer.context.heredocs, lexer.context.isInArguments) = ([], false)
        }
        return [start, body]
    }
}

extension Lexer {
    func heredocName(at place: Int, allowsSpace: Bool) -> (name: String?, end: Int) {
        var start = text.at(place).isAmong("-~") ? place + 1 : place
        if allowsSpace { start = skipBlanks(from: start) }
        let quotes = text.at(start).isAmong("'\"") ? 1 : 0
        let end = endOfWord(from: start + quotes)
        // `a <<b` may be a shift or an append.
        let first = text.at(start + quotes)
        guard allowsSpace ? first.startsWord : first.isCapital else { return (nil, place) }
        return (text.part(start + quotes..<end).string, end + quotes)
    }

    func endOfHeredoc(_ name: String, from start: Int) -> Int {
        var line = start
        while line < text.count {
            let first = skipBlanks(from: line)
            let end = first + name.utf8.count
            if has(name, at: first), !text.at(end).isInWord, text.at(end) != " " { return end }
            line = startOfNextLine(from: first)
        }
        return text.count
    }

    /// The end of a shell command: its joined lines, and any here-document.
    func endOfCommand(from start: Int, mark: Unicode.Scalar = "\\") -> Int {
        let end = endOfJoinedLines(from: start, mark: mark)
        guard let arrows = text.part(0..<end).find("<<", from: start),
            let name = heredocName(at: arrows + 2, allowsSpace: true).name
        else { return end }
        return endOfHeredoc(name, from: startOfNextLine(from: end))
    }
}
