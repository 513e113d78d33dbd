import OutlineBytes
import OutlineCmark

extension Extension {
    private static let longestFootnote = 5000

    /// `^[words]`, which are numbered among the other footnotes.
    static let inlineFootnotes = Extension(
        signs: ["^["],
        inline: { place, _ in
            let rest = place.rest.upTo(longestFootnote)
            guard rest.has("^["), let end = closingBracket(in: rest), end > 2 else { return nil }
            let note = Node.marker("inline footnote", text: rest.upTo(end + 1).unflagged)
            note["_words"] = rest.part(2..<end).unflagged
            return (note, place.offset + end + 1)
        },
        tree: { root, parser in
            let written = root.footnotes
            var notes = Dictionary(uniqueKeysWithValues: written.enumerated().map { (String($0 + 1), $1) })
            root.forEachNode { node in
                guard node.isMarker("inline footnote"), let words = node["_words"] else { return }
                let (key, text) = (String(notes.count + 1), parser.parseInline(words.trimmed, line: node.line))
                notes[key] = .block("", ["_footnote": ""], [.paragraph(text, line: node.line)])
                notes[key]?.line = node.line
                node.become(.marker("footnote reference", text: key))
            }
            guard notes.count > written.count else { return }
            root.children.removeLast(written.count)
            root.appendCitedFootnotes { notes[$0] }
        })

    /// The offset of the bracket that matches the one after the caret.
    private static func closingBracket(in text: ByteView) -> Int? {
        var (depth, index) = (0, 1)
        while index < text.count {
            switch text[index] {
            case "\\": index += 1
            case "`": index = text.find("`", from: index + 1) ?? index
            case "[": depth += 1
            case "]" where depth == 1: return index
            case "]": depth -= 1
            default: break
            }
            index += 1
        }
        return nil
    }
}
