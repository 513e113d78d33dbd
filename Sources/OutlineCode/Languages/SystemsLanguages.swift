import OutlineBytes

extension Language {
    static let swift = Language(
        Rule.nestingSlashComments + [
            .string("\"\"\"", spansLines: true, interpolation: "\\("), .string("\"", interpolation: "\\("),
            .hashedString(prefix: ""), .block("#/", "/#", .string), .pattern.when { !$0.peek(1).isAmong(" ),") },
            .block("`", "`", .variable).when { $0.peek(1).startsWord }, .block("<#", "#>", .variable),
            .marked("@", .attribute), .marked("#", .keyword), .marked("$", .variable), .number,
            .words(
                Words(
                    keywords: """
                        as async await break case catch continue default defer deinit didSet do else fallthrough \
                        fileprivate for guard if import in init inout internal is let operator precedencegroup private \
                        public repeat rethrows return static subscript switch throw throws try var where while willSet
                        """,
                    softKeywords: """
                        actor any borrowing consuming convenience dynamic each final get indirect infix isolated lazy \
                        macro mutating nonisolated nonmutating open optional override package postfix prefix required \
                        sending set some unowned weak
                        """,
                    literals: "true false nil", variables: "self super", functionIntroducers: "func",
                    typeIntroducers: "associatedtype class enum extension protocol struct typealias",
                    labelsFollow: "(,")),
        ])

    /// `'a` is a lifetime or a label, and `'a'` a character.
    private static let lifetime = Rule(at: "'".utf8) { lexer in
        let end = lexer.endOfWord(from: lexer.index + 1)
        if lexer.peek(1).startsWord, lexer.text.at(end) != "'" { lexer.take(.variable, to: end) }
    }

    private static let rustAttribute = Rule(at: "#".utf8) { lexer in
        guard lexer.has("#[") || lexer.has("#![") else { return }
        var depth = 0
        while lexer.index < lexer.text.count {
            let byte = lexer.byte
            byte == "\""
                ? lexer.takeString(from: lexer.index + 1, Quoting(closing: "\"", spansLines: true))
                : lexer.take(.attribute, to: lexer.index + 1)
            depth += byte == "[" ? 1 : byte == "]" ? -1 : 0
            if byte == "]", depth == 0 { return }
        }
    }

    private static let macro = Rule(at: (0...127).filter(\.startsWord)) { lexer in
        let end = lexer.endOfWord(from: lexer.index)
        if lexer.text.at(end) == "!", lexer.text.at(end + 1).isAmong("([{ ") { lexer.take(.function, to: end + 1) }
    }

    static let rust = Language(
        Rule.nestingSlashComments + ["r", "br", "cr"].map(Rule.hashedString)
            + ["\"", "b\"", "c\""].map { .string($0, spansLines: true) } + [
                lifetime, .string("'"), .string("b'"), rustAttribute, macro, .marked("$", .variable), .number,
                .words(
                    Words(
                        keywords: """
                            as async await break const continue crate dyn else extern for if impl in let loop match \
                            mod move mut pub ref return static super unsafe use where while
                            """,
                        softKeywords: "union",
                        types: "bool char str f32 f64 i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize",
                        literals: "true false", variables: "self", functionIntroducers: "fn",
                        typeIntroducers: "enum struct trait type")),
            ])

    static let go = Language(
        Rule.slashComments + Rule.quotes + [
            .string("`", escape: nil, spansLines: true), .number,
            .words(
                Words(
                    keywords: """
                        break case chan const continue default defer else fallthrough for go goto if import interface \
                        map package range return select struct switch var
                        """,
                    types: """
                        any bool byte comparable complex64 complex128 error float32 float64 int int8 int16 int32 int64 \
                        rune string uint uint8 uint16 uint32 uint64 uintptr
                        """,
                    literals: "true false nil iota", functionIntroducers: "func", typeIntroducers: "type",
                    capitalsAreTypes: false)),
        ])
}
