import OutlineBytes

extension Language {
    private static let directive = Rule(at: "#".utf8) { lexer in
        guard lexer.context.isAtLineStart else { return }
        let isInclude = lexer.has("include", at: lexer.skipBlanks(from: lexer.index + 1))
        lexer.take(.attribute, to: lexer.endOfWord(from: lexer.skipBlanks(from: lexer.index + 1)))
        lexer.take(nil, to: lexer.skipBlanks(from: lexer.index))
        if isInclude, lexer.byte == "<" { lexer.takeString(from: lexer.index, Quoting(closing: ">", escape: nil)) }
    }

    private static let cKeywords = """
        auto break case const continue default do else extern for goto if inline register restrict return sizeof \
        static static_assert switch typedef volatile while
        """
    private static let cTypes = """
        bool char double float int long short signed unsigned void size_t ssize_t ptrdiff_t intptr_t uintptr_t wchar_t \
        int8_t int16_t int32_t int64_t uint8_t uint16_t uint32_t uint64_t FILE
        """

    static let c = Language(
        Rule.slashComments + Rule.quotes + [
            directive, .number,
            .words(
                Words(
                    keywords: cKeywords, types: cTypes, literals: "true false NULL nullptr",
                    typeIntroducers: "struct enum union", capitalCallsAreTypes: false)),
        ])

    /// `R"end(…)end"`
    private static let rawString = Rule(at: "R".utf8) { lexer in
        guard lexer.peek(1) == "\"" else { return }
        let open = lexer.near.skip(from: lexer.index + 2) { $0 != "(" }
        let closing = ")" + lexer.text.part(lexer.index + 2..<open).string + "\""
        lexer.take(.string, to: lexer.end(after: closing, from: open))
    }

    static let cpp = Language(
        Rule.slashComments + Rule.quotes + [
            directive, rawString, .number,
            .words(
                Words(
                    keywords: cKeywords + " " + """
                        alignas alignof catch co_await co_return co_yield concept const_cast consteval constexpr \
                        constinit decltype delete dynamic_cast explicit export final friend mutable namespace new \
                        noexcept operator override private protected public reinterpret_cast requires static_cast \
                        template thread_local throw try typeid typename using virtual
                        """,
                    types: cTypes, literals: "true false NULL nullptr", variables: "this",
                    typeIntroducers: "class struct enum union", capitalCallsAreTypes: false)),
        ])

    static let csharp = Language(
        Rule.slashComments + [
            .string("\"\"\"", escape: nil, spansLines: true), .string("$\"\"\"", escape: nil, spansLines: true),
            .string("@\"", escape: nil, spansLines: true), .string("$\"", interpolation: "{"),
            .string("$@\"", escape: nil, spansLines: true, interpolation: "{"),
            .string("@$\"", escape: nil, spansLines: true, interpolation: "{"),
        ] + Rule.quotes + [
            directive, .number,
            .words(
                Words(
                    keywords: """
                        abstract as async await break case catch checked const continue default delegate do else event \
                        explicit extern finally fixed for foreach goto if implicit in internal is lock nameof namespace \
                        operator out override params private protected public readonly ref return sealed sizeof \
                        stackalloc static switch throw try typeof unchecked unsafe using var virtual volatile while get set
                        """,
                    softKeywords: "and from init not or partial record required select when where with yield",
                    types: "bool byte char decimal double dynamic float int long object sbyte short string uint ulong "
                        + "ushort void",
                    variables: "this base", typeIntroducers: "class struct enum interface new",
                    capitalCallsAreTypes: false)),
        ])

    static let java = Language(
        Rule.slashComments + [.string("\"\"\"", spansLines: true)] + Rule.quotes + [
            .marked("@", .attribute), .number,
            .words(
                Words(
                    keywords: """
                        abstract assert break case catch continue default do else extends final finally for if \
                        implements import instanceof native new package private protected public return static switch \
                        synchronized throw throws transient try volatile while
                        """,
                    softKeywords: "permits record sealed var yield",
                    types: "boolean byte char double float int long short void", variables: "this super",
                    typeIntroducers: "class enum interface", characters: "$")),
        ])

    static let kotlin = Language(
        Rule.nestingSlashComments + [
            .string("\"\"\"", escape: nil, spansLines: true, interpolation: "${", hasVariables: true),
            .string("\"", interpolation: "${", hasVariables: true), .string("'"), .marked("@", .attribute), .number,
            .words(
                Words(
                    keywords: """
                        as break catch constructor continue do else finally for fun if import in init is package \
                        return throw try val var when while
                        """,
                    softKeywords: """
                        abstract actual annotation by companion const data enum expect external final infix inline \
                        inner internal lateinit open operator out override private protected public reified sealed \
                        suspend tailrec value vararg where
                        """,
                    variables: "this super", typeIntroducers: "class interface object typealias")),
        ])
}
