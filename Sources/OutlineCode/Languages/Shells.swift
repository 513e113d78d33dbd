import OutlineBytes

extension Language {
    private static let variable = Rule(at: "$".utf8) { $0.take(.variable, to: $0.endOfVariable(at: $0.index) ?? 0) }

    private static let substitution = Rule(at: "$".utf8) { lexer in
        guard lexer.has("$(") else { return }
        lexer.take(nil, to: lexer.index + 2)
        lexer.embed(lexer.byte == "(" ? arithmetic : lexer.language, until: ")")
        lexer.take(nil, to: lexer.index + 1)
    }

    private static let arithmetic = Language([variable, .number])

    /// Takes the character after an escape, which may be the end of the line.
    private static func escape(_ mark: String) -> Rule {
        Rule(at: mark.utf8) { $0.take(nil, to: $0.index + ($0.has("\r\n", at: $0.index + 1) ? 3 : 2)) }
    }

    private static let separator = Rule(at: ";|&({\n".utf8) { lexer in
        let isInWord = lexer.peek(-1).isAmong("<>=") || (lexer.byte == "{" && !lexer.peek(1).isSpace)
        if lexer.byte == "\n" || !isInWord { lexer.context.isInArguments = false }
    }

    /// After the first of these a command follows, and after the second, arguments.
    private static let openers: Set = ["if", "then", "elif", "else", "while", "until", "do", "time", "function"]
    private static let keywords: Set = [
        "fi", "done", "esac", "for", "case", "select", "export", "local", "readonly", "declare", "return",
    ]

    /// A keyword is one only where a command could be, so `echo done` has none.
    private static let shellWord = Rule(at: (0...255).filter { $0.isInWord || $0.isAmong("./~-") }) { lexer in
        let nameEnd = lexer.endOfWord(from: lexer.index)
        let startsWord = lexer.isAfterSpace || lexer.peek(-1).isAmong(";|&(")
        let isAssigned = lexer.has("=", at: nameEnd) || lexer.has("+=", at: nameEnd)
        if startsWord, isAssigned, !lexer.context.isInArguments || lexer.context.previousKind == .keyword {
            return lexer.take(.variable, to: nameEnd)
        }
        let end = lexer.text.skip(from: nameEnd) { !$0.isSpace && !$0.isAmong("\"'`$\\;|&()<>") }
        let word = lexer.text.part(lexer.index..<end).string
        guard startsWord, !lexer.context.isInArguments else {
            if lexer.context.declared != nil { return takeLoopVariable(lexer, to: end) }
            return lexer.take(nil, to: end)
        }
        lexer.context.isInArguments = !openers.contains(word)
        lexer.context.declared = word == "for" || word == "select" ? .variable : nil
        let isKeyword = openers.contains(word) || keywords.contains(word)
        lexer.take(isKeyword ? .keyword : lexer.byte == "-" ? nil : .function, to: end)
    }

    private static func takeLoopVariable(_ lexer: Lexer, to end: Int) {
        lexer.context.declared = nil
        lexer.take(.variable, to: end)
        lexer.take(nil, to: lexer.skipBlanks(from: end))
        if lexer.has("in ") { lexer.take(.keyword, to: lexer.index + 2) }
    }

    private static let test = Rule(at: "[".utf8) { if $0.isAfterSpace { $0.context.isInArguments = true } }

    /// Shell examples are often written with their prompts, and must copy without them.
    private static let strayPrompt = Rule(at: "$".utf8) { lexer in
        if lexer.isInFirstColumn, lexer.peek(1) == " " { lexer.take(.prompt, to: lexer.index + 2) }
    }

    private static let shellQuotes: [Rule] = [
        .string("\"", spansLines: true, interpolation: "$(", hasVariables: true),
        .string("'", escape: nil, spansLines: true), .string("$'", spansLines: true), .string("`"),
    ]

    static let shell = Language(
        [.hashComment, strayPrompt, escape("\\"), separator, test] + shellQuotes + [substitution, variable]
            + Rule.heredoc("<<", allowsSpace: true) + [shellWord])

    /// `Verb-Noun`, or else a path, in which no word is a keyword.
    private static let cmdlet = Rule(at: (0...127).filter(\.isLetter)) { lexer in
        let verb = lexer.endOfWord(from: lexer.index)
        guard lexer.text.at(verb).isAmong("-/:\\") else { return }
        let isCmdlet = lexer.byte.isCapital && lexer.text[verb] == "-" && lexer.text.at(verb + 1).isCapital
        lexer.take(isCmdlet ? .function : nil, to: lexer.endOfWord(from: verb, also: "-./:\\"))
    }

    static let powershell = Language([
        .block("<#", "#>"), .hashComment, .block("@\"", "\n\"@", .string), .block("@'", "\n'@", .string),
        .string("\"", escape: "`", spansLines: true, interpolation: "$(", hasVariables: true),
        .string("'", escape: nil, spansLines: true), escape("`"), .marked("$", .variable, also: ":"), variable,
        .marked("--", .attribute, also: "-").when(\.isAfterSpace),
        .marked("-", .attribute).when { $0.isAfterSpace && $0.peek(1).isLetter }, .number, cmdlet,
        .words(
            Words(
                keywords: """
                    begin break catch class continue do else elseif end enum exit finally for foreach function if in \
                    param process return switch throw trap try until using while
                    """,
                literals: "", ignoresCase: true, capitalsAreTypes: false)),
    ])

    private static let instructions = Set(
        """
        add arg cmd copy entrypoint env expose from healthcheck label maintainer onbuild run shell stopsignal user \
        volume workdir
        """.split(separator: " ").map(String.init))

    private static let instruction = Rule(at: (0...127).filter(\.isLetter)) { lexer in
        let end = lexer.endOfWord(from: lexer.index)
        let name = lexer.text.part(lexer.index..<end).lowercasedString
        guard lexer.context.isAtLineStart, instructions.contains(name) else { return }
        lexer.take(.keyword, to: end)
        let isScript = name == "run" && lexer.text.at(lexer.skipBlanks(from: end)) != "["
        lexer.embed(isScript ? shell : dockerArguments, to: lexer.endOfCommand(from: end))
    }

    private static let dockerArguments = Language(
        Rule.heredoc("<<", allowsSpace: false) + [
            .hashComment, .string("\"", hasVariables: true), .string("'"), variable,
            .marked("--", .attribute, also: "-").when(\.isAfterSpace),
            Rule(at: (0...127).filter(\.startsWord)) { lexer in
                let end = lexer.endOfWord(from: lexer.index, also: ".-")
                let isAlias = lexer.text.part(lexer.index..<end).spells("as")
                let kind: TokenKind? = lexer.text.at(end) == "=" ? .variable : isAlias ? .keyword : nil
                lexer.take(lexer.isAfterSpace ? kind : nil, to: end)
            },
        ])

    static let dockerfile = Language([.hashComment, instruction])

    private static let makeVariable = Rule(at: "$".utf8) { lexer in
        guard lexer.peek(1).isAmong("({") else { return lexer.take(.variable, to: lexer.index + 2) }
        var depth = 0
        let end = lexer.text.skip(from: lexer.index + 1) { byte in
            depth += byte.isAmong("({") ? 1 : byte.isAmong(")}") ? -1 : 0
            return depth > 0 && !byte.endsLine
        }
        lexer.take(.variable, to: lexer.text.at(end).endsLine ? end : end + 1)
    }

    /// The targets of a rule, or the name in an assignment.
    private static let makeHead = Rule.anywhere { lexer in
        guard lexer.isInFirstColumn, !lexer.byte.isSpace else { return }
        let stop = lexer.near.skip(from: lexer.index) { !$0.isAmong(":=?+#\n") }
        let end = lexer.index + lexer.text.part(lexer.index..<stop).trimmed.count
        if ["=", ":=", "::=", "?=", "+="].contains(where: { lexer.has($0, at: stop) }) {
            lexer.take(.variable, to: end)
        } else if lexer.text.at(stop) == ":" {
            lexer.take(.function, to: end)
        }
    }

    private static let makeDirective = Rule.words(
        Words(
            keywords: "define else endef endif export ifdef ifeq ifndef ifneq include override unexport vpath",
            literals: "", capitalsAreTypes: false, callsAreFunctions: false))

    static let makefile = Language(
        Rule.quotes + [.hashComment, makeHead, makeVariable, makeDirective.when(\.isInFirstColumn)])
}
