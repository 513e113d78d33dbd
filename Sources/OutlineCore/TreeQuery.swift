import OutlineBytes

/// A question about the rows of a tree: the words of a `TextQuery`, with operators and tests.
///
/// `NOT` binds tightest, then `OR`, then the space between terms, then `>`. An operator with nothing to work on is a
/// word, so any text is valid. `Templates/scripts/text/query-language.js` reads the same language.
package struct TreeQuery: Sendable, Equatable {
    package struct Term: Sendable, Equatable {
        package enum Test: Sendable, Equatable {
            case text
            case isDone, isOpen, hasNote, hasLink, isAdded, isMoved, isChanged
            case tag(String)
            /// Where the outline has no such field, the term is text. A quoted value must end with a word.
            case field(name: String, value: String, isQuoted: Bool)
        }

        package let test: Test
        /// As it was typed.
        package let spelling: String
        package let text: TextQuery
        package let isNegated: Bool
    }

    /// A row must pass one term of each choice.
    package typealias Step = [[Term]]

    /// A row matches if it passes the last step, and lies under a row that matches the steps before.
    package private(set) var steps: [Step] = []

    package init(_ query: String) {
        var tokens = Self.tokens(of: query)[...]
        while !tokens.isEmpty {
            let hasOperator = !steps.isEmpty && tokens.count > 1 && [">", "OR", "AND"].contains(tokens.first)
            let joint = hasOperator ? tokens.removeFirst() : "AND"
            var isNegated = false
            while tokens.count > 1, tokens.first == "NOT" { (isNegated, tokens) = (!isNegated, tokens.dropFirst()) }
            let token = tokens.removeFirst()
            let term = Term(test: Self.test(for: token), spelling: token, text: TextQuery(token), isNegated: isNegated)
            if steps.isEmpty || joint == ">" { steps.append([]) }
            let last = steps.count - 1
            if joint == "OR" { steps[last][steps[last].count - 1].append(term) } else { steps[last].append([term]) }
        }
    }

    /// Whether the query asks nothing, and so matches everything.
    package var isEmpty: Bool { steps.isEmpty }
    package var terms: [Term] { steps.flatMap { $0.joined() } }

    /// Which rows match, given whether a row passes a step.
    package func matches(in hierarchy: Hierarchy, passes: (_ row: Int, Step) -> Bool) -> [Bool] {
        // How many steps a row and its ancestors have passed. Taking each as high up as possible never loses a match.
        var progress = [Int](repeating: 0, count: hierarchy.count)
        return hierarchy.rows.map { row in
            let passed = hierarchy.parent(of: row).map { progress[$0] } ?? 0
            let isLast = passed >= steps.count - 1
            let doesPass = isEmpty || passes(row, steps[passed])
            progress[row] = doesPass && !isLast ? passed + 1 : passed
            return doesPass && isLast
        }
    }

    /// A field's name as a query spells it, so that `due_date:` and `duedate:` both ask for "Due date".
    package static func key(ofField name: String) -> String {
        String(TextFolder.folded(name).unicodeScalars.filter { $0 != " " && $0 != "_" && $0 != "-" })
    }

    /// The stretches between spaces that stand outside quotes, less those that ask for nothing.
    private static func tokens(of query: String) -> [String] {
        var (tokens, isQuoted) = ([""], false)
        for scalar in query.unicodeScalars {
            let folded = TextFolder.folded(String(scalar))
            if folded == "\"" { isQuoted.toggle() }
            if folded == " ", !isQuoted {
                tokens.append("")
            } else {
                tokens[tokens.count - 1].unicodeScalars.append(scalar)
            }
        }
        return tokens.filter { !TextQuery($0).isEmpty }
    }

    private static func test(for token: String) -> Term.Test {
        guard let (name, rest) = TextFolder.folded(token).cut(at: ":"), !name.isEmpty, !name.holds("\"") else {
            return .text
        }
        let value = rest.replacingEach("\"", with: "").trimmed
        return switch (name, rest) {
        case ("is", "done"): .isDone
        case ("is", "open"): .isOpen
        case ("is", "added"): .isAdded
        case ("is", "moved"): .isMoved
        case ("is", "changed"): .isChanged
        case ("has", "note"): .hasNote
        case ("has", "link"): .hasLink
        case ("tag", _) where !value.isEmpty: .tag(value)
        default: .field(name: key(ofField: name), value: value, isQuoted: rest.pieces(between: "\"").count > 2)
        }
    }
}
