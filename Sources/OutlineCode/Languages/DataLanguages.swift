import OutlineBytes

extension Language {
    /// A string before one of `marks`.
    private static func quotedKey(before marks: String) -> Rule {
        Rule(at: "\"'".utf8) { lexer in
            var end = lexer.index + 1
            while end < lexer.near.count, lexer.text[end] != lexer.byte, !lexer.text[end].endsLine {
                end += lexer.text[end] == "\\" ? 2 : 1
            }
            guard lexer.text.at(end) == lexer.byte, lexer.text.at(lexer.skipBlanks(from: end + 1)).isAmong(marks)
            else { return }
            lexer.take(.property, to: end + 1)
        }
    }

    private static let minus = Rule(at: "-+".utf8) { if $0.peek(1).isDigit { $0.take(.number, to: $0.index + 1) } }

    static let json = Language(
        Rule.slashComments + [quotedKey(before: ":")] + Rule.quotes + [
            minus, .number, .words(Words(labelsFollow: "{,", capitalsAreTypes: false, callsAreFunctions: false)),
        ])

    private static let section = Rule(at: "[".utf8) { lexer in
        guard lexer.context.isAtLineStart, lexer.context.depth == 0 else { return }
        let end = lexer.text.skip(from: lexer.index) { $0 != "]" && !$0.endsLine }
        lexer.take(.heading, to: lexer.text.skip(from: end) { $0 == "]" })
    }

    /// A key, or else a value without quotes.
    private static let tomlWord = Rule(at: (0...255).filter { $0.isInWord || $0.isAmong("+-") }) { lexer in
        let end = lexer.endOfWord(from: lexer.index, also: "+-.:")
        let word = lexer.text.part(lexer.index..<end)
        let isKey = lexer.text.at(lexer.skipBlanks(from: end)) == "=" || word.last == UInt8(ascii: ".")
        let isNumber = word.prefix(2).contains(where: \.isDigit) && !word[0].isLetter
        let isLiteral = word.spells("true") || word.spells("false") || word.spells("inf") || word.spells("nan")
        lexer.take(isKey ? .property : isNumber ? .number : isLiteral ? .literal : nil, to: end)
    }

    static let toml = Language([
        .line("#"), section, .string("\"\"\"", spansLines: true), .string("'''", escape: nil, spansLines: true),
        quotedKey(before: "=."), .string("\""), .string("'", escape: nil), tomlWord,
    ])

    private static let setting = Rule.anywhere { lexer in
        guard !lexer.byte.isSpace else { return }
        let mark = lexer.text.skip(from: lexer.index) { !$0.isAmong("=:") && !$0.endsLine }
        guard lexer.text.at(mark).isAmong("=:") else { return lexer.take(nil, to: mark) }
        lexer.take(.property, to: lexer.index + lexer.text.part(lexer.index..<mark).trimmed.count)
        lexer.take(nil, to: lexer.skipBlanks(from: mark + 1))
        lexer.take(.string, to: lexer.endOfPlainValue(stops: ""))
    }

    static let ini = Language([.line("#"), .line(";"), section, setting])

    /// `|` or `>`, and the lines that are indented further than the key before it.
    private static let blockScalar = Rule(at: "|>".utf8) { lexer in
        let headerEnd = lexer.text.skip(from: lexer.index + 1) { $0.isAmong("+-") || $0.isDigit }
        let next = lexer.text.at(lexer.skipBlanks(from: headerEnd))
        guard next.endsLine || next == "#" else { return }
        let lineStart = lexer.context.lineStart
        let key = lexer.text.skip(from: lineStart) { $0 == " " || $0 == "-" }
        let indent = key == lexer.index ? max(key - lineStart - 2, 0) : key - lineStart
        lexer.take(nil, to: lexer.skipBlanks(from: headerEnd))
        lexer.take(.comment, to: lexer.endOfLine())
        while lexer.index < lexer.text.count {
            let first = lexer.text.skipSpaces(from: lexer.index)
            let column = lexer.text[lexer.index..<first].reversed().prefix { $0 != "\n" }.count
            guard first < lexer.text.count, column > indent else { return }
            lexer.take(nil, to: first)
            lexer.take(.string, to: lexer.endOfLine())
        }
    }

    private static let plainScalar = Rule.anywhere { lexer in
        let isIndicator =
            lexer.byte.isAmong("-?:") && (lexer.peek(1).isSpace || lexer.context.previousKind == .property)
        guard !lexer.byte.isSpace, !lexer.byte.isAmong("[]{},"), !isIndicator else { return }
        let end = lexer.endOfPlainValue(stops: lexer.context.depth > 0 ? ":,]}" : ":")
        let value = lexer.text.part(lexer.index..<end)
        let isLiteral = ["true", "false", "null", "yes", "no", "on", "off", "~"].contains(value.lowercasedString)
        let isNumber = value.last?.isDigit == true && Double(value.string) != nil
        let isKey = lexer.text.at(lexer.skipBlanks(from: end)) == ":"
        lexer.take(isKey ? .property : isLiteral ? .literal : isNumber ? .number : .string, to: end)
    }

    static let yaml = Language([
        .hashComment, .line("---", .heading).when(\.isInFirstColumn), .line("...", .heading).when(\.isInFirstColumn),
        quotedKey(before: ":"), .string("\"", spansLines: true), .string("'", escape: nil, spansLines: true),
        .marked("&", .variable, also: "-"), .marked("*", .variable, also: "-"), .marked("!!", .type, also: "/:.-"),
        .marked("!", .type, also: "/:.-"), blockScalar, plainScalar,
    ])
}

extension Lexer {
    /// Before a comment or one of `stops`, and the space in front of it. A colon stops only before a space.
    fileprivate func endOfPlainValue(stops: String) -> Int {
        var (end, place) = (index, index)
        while place < text.count, !text[place].endsLine, !has(" #", at: place) {
            let byte = text[place]
            if byte.isAmong(stops), byte != ":" || text.at(place + 1) <= 32 { break }
            place += 1
            if !byte.isBlank { end = place }
        }
        return end
    }
}
