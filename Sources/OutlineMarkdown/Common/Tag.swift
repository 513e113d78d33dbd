import OutlineBytes
import OutlineCmark
import OutlineHTML

/// A tag of HTML or JSX, as it was spelled. JSX has capitals, dots and `{expressions}` that HTML has not.
struct Tag {
    let name: String
    let isClosing: Bool
    private(set) var isEmpty = false
    /// An expression keeps its braces.
    private(set) var attributes: [(name: String, value: String)] = []
    private(set) var length = 0

    private static let longest = 4000

    /// Reads the tag that starts a text, after its flag if it has one.
    init?(_ whole: ByteView) {
        let text = whole.upTo(Self.longest)
        var index = text.isFlagged ? 1 : 0
        guard text.at(index) == "<" else { return nil }
        isClosing = text.at(index + 1) == "/"
        index += isClosing ? 2 : 1
        let nameEnd = text.skip(from: index) { $0.isLetterOrDigit || $0 == "-" || $0 == "." || $0 == "_" }
        guard text.at(index).isLetter, text.at(nameEnd) != ":" else { return nil }
        name = text.part(index..<nameEnd).string
        index = text.skipSpaces(from: nameEnd)
        while text.at(index) != ">", !text.has("/>", at: index) {
            let end = text.skip(from: index) { $0.isLetterOrDigit || "-_:".utf8.contains($0) }
            let equals = text.skipSpaces(from: end)
            let start = end == index ? index : text.at(equals) == "=" ? text.skipSpaces(from: equals + 1) : nil
            guard end > index || text.at(index) == "{" else { return nil }
            guard let stop = start.map({ Self.endOfValue(in: text, at: $0) }) ?? end else { return nil }
            attributes.append((text.part(index..<end).string, text.part((start ?? stop)..<stop).unflagged.unquoted))
            index = text.skipSpaces(from: stop)
        }
        isEmpty = text[index] == "/"
        length = index + (isEmpty ? 2 : 1)
    }

    /// The offset past a quoted string, a word, or an expression in balanced braces.
    static func endOfValue(in text: ByteView, at start: Int) -> Int? {
        let lead = text.at(start)
        if lead == "\"" || lead == "'" {
            return text.part(from: start + 1).firstOffset(of: lead).map { start + $0 + 2 }
        }
        guard lead == "{" else { return text.skip(from: start) { !$0.isSpace && $0 != ">" } }
        var (depth, index) = (0, start)
        while index < text.count {
            let byte = text[index]
            // An apostrophe after a letter is the text of JSX inside the expression.
            if byte == "\"" || byte == "`" || (byte == "'" && !text[index - 1].isLetter) {
                repeat { index += text[index] == "\\" ? 2 : 1 } while index < text.count && text[index] != byte
            }
            depth += byte == "{" ? 1 : byte == "}" ? -1 : 0
            index += 1
            if depth == 0 { return index }
        }
        return nil
    }

    var isComponent: Bool { name.utf8.first!.lowercased != name.utf8.first! && name.utf8.contains { $0 >= 97 } }

    func expression(_ attribute: String) -> String? { attributes.first { $0.name == attribute }?.value }

    /// An attribute that is text, a number, or an expression that holds just one string, as `{require('a.png')}` does.
    subscript(attribute: String) -> String? {
        guard let value = expression(attribute) else { return nil }
        guard let code = value.after(prefix: "{")?.before(suffix: "}") else {
            return value.replacingEach("<", with: "&lt;").withBytes(HTMLTag.text)
        }
        let strings = code.quotedStrings
        return strings.count == 1 && !code.holds("${") && !code.holds("<")
            ? strings[0] : Int(code.trimmed).map(String.init)
    }

    /// The tag as HTML, without what only React could work out.
    /// - Parameter imports: the files that names stand for.
    func html(imports: [String: String]) -> String {
        guard !isClosing else { return "</\(name)>" }
        let element = Node.inline(name)
        for (key, value) in attributes where !key.isEmpty {
            let imported = value.after(prefix: "{")?.before(suffix: "}").flatMap { imports[$0.trimmed] }
            let text = (imported ?? self[key]).map { $0.after(prefix: "@site/static") ?? $0 }
            element[key == "className" ? "class" : key.lowercased()] = text
        }
        let needsEnd = isEmpty && !["br", "hr", "img", "input", "source", "col", "wbr"].contains(name.lowercased())
        return element.startTag + (needsEnd ? "</\(name)>" : "")
    }
}

extension String {
    /// What stands between each pair of quotes in a piece of code.
    var quotedStrings: [String] {
        withBytes { code in
            var (strings, index) = ([String](), 0)
            while case let start = code.skip(from: index, while: { !"\"'`".utf8.contains($0) }), start < code.count {
                index = start + 1
                while index < code.count, code[index] != code[start] { index += code[index] == "\\" ? 2 : 1 }
                guard index < code.count else { break }
                let quote = code.part(start..<start + 1).string
                strings.append(code.part(start + 1..<index).string.replacingEach("\\" + quote, with: quote))
                index += 1
            }
            return strings
        }
    }
}
