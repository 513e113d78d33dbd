import OutlineBytes

extension Lexer {
    private var startsTag: Bool { byte == "<" && (peek(1).startsWord || peek(1) == "/") }

    /// Takes a tag and its attributes. In JSX, braces hold code.
    /// - Returns: the name as written, with the slash of a closing tag.
    @discardableResult
    fileprivate func takeTag(isJSX: Bool) -> String {
        let nameEnd = endOfWord(from: index + (peek(1) == "/" ? 2 : 1), also: "-:.")
        let name = text.part(index + 1..<nameEnd).lowercasedString
        take(.tag, to: nameEnd)
        while index < text.count, byte != "<" {
            if byte == ">" || has("/>") {
                take(.tag, to: index + (byte == ">" ? 1 : 2))
                break
            } else if byte == "\"" || byte == "'" {
                take(.string, to: text.offset(of: Unicode.Scalar(byte), from: index + 1) + 1)
            } else if byte == "{", isJSX {
                takeBracedCode()
            } else if byte.isInWord {
                let isValue = peek(-1) == "="
                take(isValue ? .string : .attribute, to: endOfWord(from: index, also: isValue ? "-:./#%" : "-:."))
            } else {
                take(nil, to: index + 1)
            }
        }
        return name
    }

    private func takeBracedCode() {
        take(nil, to: index + 1)
        embed(language, until: "}")
    }

    fileprivate func takeJSXElement() {
        var depth = 0
        repeat {
            if startsTag || has("<>") {
                let isClosing = takeTag(isJSX: true).hasPrefix("/")
                depth += isClosing ? -1 : peek(-2) == "/" ? 0 : 1
            } else if byte == "{" {
                takeBracedCode()
            } else {
                take(nil, to: text.skip(from: index + 1) { $0 != "<" && $0 != "{" })
            }
        } while depth > 0 && index < text.count
    }
}

extension Rule {
    /// - Parameter embedded: the languages of elements such as `script`.
    static func tag(embedded: [String: @Sendable () -> Language] = [:]) -> Rule {
        Rule(at: "<".utf8) { lexer in
            guard lexer.peek(1).isLetter || lexer.peek(1).isAmong("/_") else { return }
            let name = lexer.takeTag(isJSX: false)
            guard let language = embedded[name]?(), lexer.peek(-2) != "/" else { return }
            lexer.embed(language, to: lexer.text.find("</" + name, from: lexer.index))
        }
    }

    static let jsx = Rule(at: "<".utf8) { lexer in
        let nameEnd = lexer.endOfWord(from: lexer.index + 1, also: "-.")
        let isTypeParameter = [",", ">(", " extends "].contains { lexer.has($0, at: nameEnd) }
        let canStart = lexer.expectsOperand || lexer.context.isAtLineStart
        if canStart, lexer.peek(1).isLetter || lexer.peek(1) == ">", !isTypeParameter { lexer.takeJSXElement() }
    }

    static let entity = Rule(at: "&".utf8) { lexer in
        let end = lexer.endOfWord(from: lexer.index + 1, also: "#")
        if lexer.text.at(end) == ";" { lexer.take(.literal, to: end + 1) }
    }
}
