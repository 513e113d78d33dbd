import OutlineBytes

extension Language {
    static let markupRules: [Rule] = [
        .block("<!--", "-->"), .block("<![CDATA[", "]]>", .string), .block("<?", ">", .attribute),
        .block("<!", ">", .attribute), .entity,
    ]

    static let xml = Language(markupRules + [.tag()])
    static let html = Language(markupRules + [.tag(embedded: ["script": { .javascript }, "style": { .css }])])

    private static let styleBasics =
        Rule.quotes + [
            .block("/*", "*/"), .marked("$", .variable, also: "-"), .marked("@", .keyword, also: "-"),
            .marked("!", .keyword),
        ]

    private static let styleValue = Language(
        styleBasics + [
            .marked("#", .number), .number, .marked("--", .variable, also: "-"),
            Rule(at: (0...255).filter(\.startsWord)) { lexer in
                let end = lexer.endOfWord(from: lexer.index, also: "-")
                let isAddress = lexer.has("url(") && !lexer.peek(4).isAmong("\"'")
                lexer.take(lexer.text.at(end) == "(" ? .function : nil, to: end)
                guard isAddress else { return }
                lexer.take(nil, to: end + 1)
                lexer.take(.string, to: lexer.text.offset(of: ")", from: lexer.index))
            },
        ])

    /// `name: value`, unless a `{` shows it to be a selector such as `a:hover`.
    private static let declaration = Rule(at: (0...255).filter { $0.startsWord || $0.isAmong("-$") }) { lexer in
        let nameEnd = lexer.endOfWord(from: lexer.index + 1, also: "-")
        let kind: TokenKind = lexer.has("--") || lexer.byte == "$" ? .variable : .property
        let isInStatement = { (byte: UInt8) in !byte.isAmong(";{}") }
        guard lexer.text.at(nameEnd) == ":", lexer.text.at(lexer.near.skip(from: nameEnd, while: isInStatement)) != "{"
        else {
            let isQuery = lexer.context.previous == "(" && lexer.text.at(nameEnd) == ":"
            return lexer.take(kind == .variable || isQuery ? kind : .tag, to: nameEnd)
        }
        lexer.take(kind, to: nameEnd)
        var (quote, depth) = (UInt8?.none, 0)
        let end = lexer.text.skip(from: nameEnd) { byte in
            if byte == quote { quote = nil } else if quote == nil, byte.isAmong("\"'") { quote = byte }
            depth += byte == "(" ? 1 : byte == ")" ? -1 : 0
            return quote != nil || depth > 0 || !byte.isAmong(";}")
        }
        lexer.embed(styleValue, to: end)
    }

    private static let styleRules =
        [declaration] + styleBasics + [
            .number, .marked(".", .type, also: "-"), .marked("#", .type, also: "-"),
            .marked("::", .attribute, also: "-"), .marked(":", .attribute, also: "-"),
        ]

    static let css = Language(styleRules)
    static let scss = Language([.line("//")] + styleRules)

    private static let fence = Rule(at: "`~".utf8) { lexer in
        let runEnd = lexer.text.skip(from: lexer.index) { $0 == lexer.byte }
        let run = lexer.text.part(lexer.index..<runEnd).string
        if lexer.context.isAtLineStart, runEnd - lexer.index >= 3 {
            var line = lexer.startOfNextLine(from: runEnd)
            while line < lexer.text.count, !lexer.has(run, at: lexer.skipBlanks(from: line)) {
                line = lexer.startOfNextLine(from: line)
            }
            return lexer.take(.string, to: lexer.endOfLine(from: line))
        }
        let close = lexer.byte == "`" ? lexer.closer(run, from: runEnd) : nil
        lexer.take(close == nil ? nil : .string, to: close ?? runEnd)
    }

    private static let heading = Rule(at: "#".utf8) { lexer in
        let end = lexer.near.skip(from: lexer.index) { $0 == "#" }
        if lexer.context.isAtLineStart, lexer.text.at(end) == " " { lexer.take(.heading, to: lexer.endOfLine()) }
    }

    private static let blockMarker = Rule(at: "-*+>0123456789".utf8) { lexer in
        guard lexer.context.isAtLineStart else { return }
        let digits = lexer.text.skip(from: lexer.index) { $0.isDigit }
        let isMarker = digits == lexer.index || lexer.text.at(digits).isAmong(".)")
        if isMarker, lexer.text.at(digits + 1).isSpace { lexer.take(.keyword, to: digits + 1) }
    }

    private static let emphasis = Rule(at: "*".utf8) { lexer in
        let mark = lexer.has("**") ? "**" : "*"
        guard !lexer.peek(mark.utf8.count).isSpace, let end = lexer.closer(mark, from: lexer.index + 2) else { return }
        lexer.take(.literal, to: end)
    }

    private static let link = Rule(at: "[".utf8) { lexer in
        guard let label = lexer.closer("]", from: lexer.index), lexer.text.at(label) == "(",
            let end = lexer.closer(")", from: label)
        else { return }
        lexer.take(.property, to: label)
        lexer.take(.string, to: end)
    }

    private static let frontMatter = Rule(at: "-".utf8) { lexer in
        guard lexer.index == 0, lexer.has("---"), let end = lexer.text.find("\n---", from: 3) else { return }
        lexer.embed(.yaml, to: end + 4)
    }

    static let markdown = Language([
        frontMatter, fence, heading, blockMarker, emphasis, link, .block("<!--", "-->"),
        Rule(at: "\\".utf8) { if !$0.peek(1).isSpace { $0.take(nil, to: $0.index + 2) } },
    ])
}

extension Lexer {
    /// Just past a closing mark that is near, and on this line.
    fileprivate func closer(_ mark: String, from start: Int) -> Int? {
        let line = near.part(0..<near.offset(of: "\n", from: index))
        return start < line.count ? line.find(mark, from: start).map { $0 + mark.utf8.count } : nil
    }
}
