import OutlineBytes

/// A module, a type or a member, in any language.
package struct Symbol: Sendable {
    /// A piece of a declaration.
    package struct Token: Sendable {
        /// The names of the highlighter's colours.
        package enum Colour: String, Sendable { case keyword, type, function, attribute, string, number }

        package let text: String
        package var colour: Colour?
        /// The id of the symbol that it names.
        package var target: String?

        package init(_ text: String, _ colour: Colour? = nil, target: String? = nil) {
            (self.text, self.colour, self.target) = (text, colour, target)
        }
    }

    /// A parameter, a result or an error.
    package struct Item: Sendable {
        package var name = ""
        package var type: [Token] = []
        package var value: [Token] = []
        package var markdown = ""
    }

    /// A part of its documentation.
    package enum Passage: Sendable {
        case markdown(String)
        case code(String, language: String)
        case list(title: String, [Item])
        case aside(kind: String, title: String?, markdown: String)
    }

    package var id: String
    package var name: String
    /// One word, for `kind:` in a query.
    package var kind: String
    /// Words such as "static" or "deprecated", for `is:`.
    package var labels: [String] = []
    package var declaration: [Token] = []
    package var passages: [Passage] = []
    /// Where those were written. It is for warnings, and is never published.
    package var place: (path: String, line: Int)?
    package var availability: [String] = []
    package var relations: [(title: String, names: [[Token]])] = []
    package var source: (path: String, line: Int, code: String)?

    /// The first paragraph of its documentation, as Markdown.
    package var summary: String {
        for case .markdown(let text) in passages {
            let lines = text.pieces(between: "\n").map(\.trimmed).drop(while: \.isEmpty)
            let starts = ["- ", "* ", "#", "```", "~~~", "> ", "@", ">>>", "!!!", "<!--", "|"]
            return lines.prefix { !$0.isEmpty && !starts.contains(where: $0.hasPrefix) }.joined(separator: " ")
        }
        return ""
    }

    /// What its row shows and can be asked for.
    package var fields: [(name: String, value: String)] {
        [("kind", kind)] + (labels.isEmpty ? [] : [("is", labels.joined(separator: ", "))])
    }
}

extension [Symbol.Token] {
    package var text: String { map(\.text).joined() }
}

/// What is wrong with a file of symbols, or with what a page asks of them.
package struct SymbolFault: Error, Sendable {
    package let message: String
    /// In the file's bytes.
    package var offset = 0

    package init(_ message: String, offset: Int = 0) { (self.message, self.offset) = (message, offset) }
}
