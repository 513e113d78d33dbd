import OutlineBytes
import OutlineCmark

extension Dialect {
    /// The anchor that stands where a post's excerpt ends.
    package static let excerptAnchor = "tp:more"

    /// Leaves an anchor in place of a separator such as `<!-- more -->`, so that an excerpt is cut from published text.
    package func markingExcerpts(at separators: [String]) -> Dialect {
        let spellings = separators.map { $0.words.joined() }
        let marking = Extension(
            signs: ["<!--", "truncate"],
            source: { source, parser in
                guard parser.dialect.name == Dialect.docusaurus.name else { return }
                var fences = FenceTracker()
                source.lines = source.lines.map { text, place in
                    let isSeparator = !text.withBytes { fences.isCode($0) } && text.words.joined() == "{/*truncate*/}"
                    return (isSeparator ? "<!-- truncate -->" : text, place)
                }
            },
            tree: { root, _ in
                root.forEachNode { node in
                    guard node.kind == .html, node.text.utf8.count < 100, spellings.contains(node.text.words.joined())
                    else { return }
                    node.text = "<a id=\"\(Self.excerptAnchor)\"></a>"
                }
            })
        var dialect = self
        dialect.extensions.insert(marking, at: 0)
        return dialect
    }
}
