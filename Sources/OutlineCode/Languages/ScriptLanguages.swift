import OutlineBytes

extension Language {
    /// Any quote after any prefix, such as `rb'''`.
    private static let pythonString = Rule(at: "\"'rRbBfFuUtT".utf8) { lexer in
        let start = lexer.near.skip(from: lexer.index) { $0.isAmong("rRbBfFuUtT") }
        guard start - lexer.index <= 2, lexer.text.at(start).isAmong("\"'") else { return }
        let quote = String(Unicode.Scalar(lexer.text[start]))
        let closing = lexer.has(quote + quote + quote, at: start) ? quote + quote + quote : quote
        let isFormatted = lexer.text[lexer.index..<start].contains { $0.isAmong("fFtT") }
        lexer.takeString(
            from: start + closing.utf8.count,
            Quoting(closing: closing, spansLines: closing != quote, interpolation: isFormatted ? "{" : nil))
    }

    static let python = Language([
        .line("#"), pythonString, .marked("@", .attribute, also: ".").when(\.context.isAtLineStart), .number,
        .words(
            Words(
                keywords: """
                    and as assert async await break continue del elif else except finally for from global if import in \
                    is lambda nonlocal not or pass raise return try while with yield
                    """,
                softKeywords: "case match type",
                types: "bool bytes complex dict float frozenset int list set str tuple",
                literals: "True False None", variables: "self cls", functionIntroducers: "def",
                typeIntroducers: "class")),
    ])

    /// `%w[a b]` and its kin.
    private static let percentLiteral = Rule(at: "%".utf8) { lexer in
        let open = lexer.index + (lexer.peek(1).isAmong("wWiIqQrx") ? 2 : 1)
        let closers: [UInt8: String] = [40: ")", 91: "]", 123: "}", 60: ">", 124: "|"]
        guard lexer.isAfterSpace || lexer.expectsOperand, let closing = closers[lexer.text.at(open)] else { return }
        lexer.takeString(from: open + 1, Quoting(closing: closing, spansLines: true))
    }

    static let ruby = Language(
        Rule.heredoc("<<", allowsSpace: false) + [
            .line("#"), .block("=begin", "\n=end").when(\.isInFirstColumn),
            .string("\"", spansLines: true, interpolation: "#{"), .string("'", spansLines: true), .string("`"),
            percentLiteral, .pattern, .marked(":", .literal, also: "?!").when { $0.peek(-1) != ":" },
            .marked("@@", .variable), .marked("@", .variable), .marked("$", .variable), .number,
            .words(
                Words(
                    keywords: """
                        alias and begin break case defined? do else elsif end ensure for if in next not or redo rescue \
                        retry return then undef unless until when while yield attr_accessor attr_reader attr_writer \
                        extend include private protected public raise require require_relative
                        """,
                    literals: "true false nil", variables: "self super", functionIntroducers: "def",
                    typeIntroducers: "class module", characters: "?!", labelsFollow: "{,(")),
        ])

    private static let phpCode = Language(
        Rule.slashComments + Rule.heredoc("<<<", allowsSpace: true) + [
            .block("#[", "]", .attribute), .line("#"), .string("\"", spansLines: true, hasVariables: true),
            .string("'", spansLines: true), .marked("$", .variable), .number,
            .words(
                Words(
                    keywords: """
                        abstract and as break case catch clone const continue declare default do echo else elseif \
                        endfor endforeach endif endswitch endwhile extends final finally fn for foreach global if \
                        implements include include_once instanceof match namespace new or print private protected \
                        public readonly require require_once return static switch throw try use var while xor yield
                        """,
                    types: "array bool callable float int iterable mixed never object string void",
                    variables: "self parent", functionIntroducers: "function",
                    typeIntroducers: "class enum interface trait", ignoresCase: true)),
        ])

    private static let phpIsland = Rule(at: "<".utf8) { lexer in
        guard let opening = ["<?php", "<?="].first(where: { lexer.has($0) }) else { return }
        lexer.take(.tag, to: lexer.index + opening.utf8.count)
        lexer.embed(phpCode, to: lexer.text.find("?>", from: lexer.index))
        lexer.take(.tag, to: lexer.index + 2)
    }

    private static let phpPage = Language([phpIsland] + markupRules + [.tag()])

    /// Examples mostly leave out `<?php`, so only one that starts with a tag is a page.
    static let php = Language([
        .anywhere { $0.embed($0.text.at($0.text.skipSpaces(from: $0.index)) == "<" ? phpPage : phpCode) }
    ])

    /// `[==[…]==]`, which after `--` is a comment.
    private static let longBracket = Rule(at: "-[".utf8) { lexer in
        let open = lexer.index + (lexer.has("--") ? 2 : 0)
        let second = lexer.near.skip(from: open + 1) { $0 == "=" }
        guard lexer.text.at(open) == "[", lexer.text.at(second) == "[" else { return }
        let closing = "]" + String(repeating: "=", count: second - open - 1) + "]"
        lexer.take(lexer.byte == "-" ? .comment : .string, to: lexer.end(after: closing, from: second))
    }

    static let lua = Language(
        Rule.quotes + [
            longBracket, .line("--"), .number,
            .words(
                Words(
                    keywords: "and break do else elseif end for function goto if in local not or repeat return then "
                        + "until while",
                    literals: "true false nil", variables: "self", capitalsAreTypes: false)),
        ])

    static let sql = Language([
        .line("--"), .block("/*", "*/"), .string("'", escape: nil, spansLines: true), .block("\"", "\"", .property),
        .block("`", "`", .property), .marked("@", .variable), .marked("$", .variable), .number,
        .words(
            Words(
                keywords: """
                    add all alter and as asc begin between by cascade case check column commit conflict constraint \
                    create cross database declare default delete desc distinct do drop else end except exists explain \
                    foreign from full function grant group having if ilike in index inner insert intersect into is \
                    join key left like limit not offset on or order outer over partition primary procedure recursive \
                    references replace returning returns revoke right rollback schema select set table then to \
                    transaction trigger truncate union unique update using values view when where with
                    """,
                types: """
                    bigint bigserial blob boolean char date datetime decimal double float int integer interval json \
                    jsonb numeric real serial smallint text time timestamp timestamptz uuid varchar
                    """,
                ignoresCase: true, capitalsAreTypes: false)),
    ])
}
