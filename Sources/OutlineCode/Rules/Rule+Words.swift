import OutlineBytes

/// A language's words. Each list has spaces between them.
struct Words {
    var keywords = ""
    /// Keywords that are also common names, and so count only before another word or a block.
    var softKeywords = ""
    var types = ""
    var literals = "true false null"
    /// Names that the language itself gives, such as `self`.
    var variables = ""
    /// Keywords that are followed by the name of a function, or of a type.
    var functionIntroducers = ""
    var typeIntroducers = ""
    /// Characters that a word may hold, besides letters, digits and `_`.
    var characters = ""
    /// After one of these characters, `name:` is a label or a key.
    var labelsFollow = ""
    var ignoresCase = false
    /// Whether `CamelCase` names a type by convention, and if so whether it still does before `(`.
    var capitalsAreTypes = true
    var capitalCallsAreTypes = true
    var callsAreFunctions = true
}

extension Rule {
    static func words(_ words: Words) -> Rule {
        func table(_ lists: [(String, TokenKind)]) -> [String: TokenKind] {
            let pairs = lists.flatMap { list, kind in list.split(whereSeparator: \.isWhitespace).map { ("\($0)", kind) }
            }
            return Dictionary(pairs) { first, _ in first }
        }
        let introducers = table([(words.functionIntroducers, .function), (words.typeIntroducers, .type)])
        let soft = table([(words.softKeywords, .keyword)])
        let kinds = table([
            (words.keywords, .keyword), (words.functionIntroducers, .keyword), (words.typeIntroducers, .keyword),
            (words.softKeywords, .keyword), (words.types, .type), (words.literals, .literal),
            (words.variables, .variable),
        ])
        return Rule(at: (0...255).filter(\.startsWord)) { lexer in
            let end = lexer.endOfWord(from: lexer.index, also: words.characters)
            let (bytes, after) = (lexer.text.part(lexer.index..<end), lexer.text.at(end))
            let word = words.ignoresCase ? bytes.lowercasedString : bytes.string
            let next = lexer.text.at(lexer.skipBlanks(from: end))
            let isMember = lexer.peek(-1) == "." && lexer.peek(-2) != "."
            var kind = isMember ? nil : kinds[word]
            if soft[word] != nil, !next.startsWord, !next.isAmong("{}\"'") { kind = nil }
            if after == ":", lexer.text.at(end + 1) != ":", lexer.context.previous.isAmong(words.labelsFollow),
                word != "default"
            {
                kind = .property
            }
            kind = kind ?? lexer.context.declared ?? words.kind(ofName: bytes, isCalled: after == "(")
            lexer.context.declared = kind == .keyword ? introducers[word] : nil
            lexer.take(kind, to: end)
        }
    }

    /// Any base, with separators, an exponent and a suffix or unit.
    static let number = Rule(at: "0123456789.".utf8) { lexer in
        guard lexer.byte != "." || (lexer.peek(1).isDigit && !lexer.peek(-1).isInWord && !lexer.peek(-1).isAmong(".)]"))
        else { return }
        let (text, exponent) = (lexer.text, lexer.text.has("0x", at: lexer.index) ? "pP" : "eE")
        var end = lexer.endOfWord(from: lexer.index + 1)
        while text.at(end + 1).isDigit,
            text.at(end).isAmong(".'") || (text.at(end).isAmong("+-") && text[end - 1].isAmong(exponent))
        {
            end = lexer.endOfWord(from: end + 1)
        }
        lexer.take(.number, to: end)
    }

    /// A mark and the word after it, such as `$name` or `@Override`.
    static func marked(_ mark: String, _ kind: TokenKind, also characters: String = "") -> Rule {
        Rule(at: mark.utf8.prefix(1)) { lexer in
            let start = lexer.index + mark.utf8.count
            guard lexer.has(mark), lexer.text.at(start).isInWord else { return }
            lexer.take(kind, to: lexer.endOfWord(from: start, also: characters))
        }
    }

    static func line(_ opening: String, _ kind: TokenKind = .comment) -> Rule {
        Rule(at: opening.utf8.prefix(1)) { if $0.has(opening) { $0.take(kind, to: $0.endOfLine()) } }
    }

    static func block(_ opening: String, _ closing: String, _ kind: TokenKind = .comment, nests: Bool = false) -> Rule {
        Rule(at: opening.utf8.prefix(1)) { lexer in
            guard lexer.has(opening) else { return }
            var (end, depth) = (lexer.index + opening.utf8.count, 1)
            while depth > 0, end < lexer.text.count {
                let change = lexer.has(closing, at: end) ? -1 : nests && lexer.has(opening, at: end) ? 1 : 0
                depth += change
                end += change == 0 ? 1 : (change < 0 ? closing : opening).utf8.count
            }
            lexer.take(kind, to: end)
        }
    }

    static let slashComments = [line("//"), block("/*", "*/")]
    static let nestingSlashComments = [line("//"), block("/*", "*/", nests: true)]
    /// Where `#` may also stand inside a word or an address.
    static let hashComment = line("#").when { $0.isAfterSpace }
}

extension Words {
    fileprivate func kind(ofName name: ByteView, isCalled: Bool) -> TokenKind? {
        // `T` is a type, and `MAX_SIZE` is not.
        let isType =
            capitalsAreTypes && name[0].isCapital && (name.count == 1 || name.contains { $0.isLetter && !$0.isCapital })
        if isCalled, callsAreFunctions, !(isType && capitalCallsAreTypes) { return .function }
        return isType ? .type : nil
    }
}
