import OutlineBytes
import OutlineCmark

extension Node {
    /// The one form of a note, tip or warning, however its dialect spells it.
    /// - Parameters:
    ///   - title: nil for the kind's own name, or empty for none.
    ///   - isOpen: nil if it does not fold.
    static func admonition(_ kind: String, title: [Node]? = nil, isOpen: Bool? = nil, _ body: [Node] = []) -> Node {
        let (kind, title) = (kind.lowercased(), title ?? [.text(kind.lowercased().withCapital)])
        guard let isOpen else {
            let heading = title.isEmpty ? [] : [Node.block("p", ["class": "admonition-title"], title)]
            return .block("div", ["class": "admonition", "data-kind": kind], heading + body)
        }
        let summary = Node.block("summary", [:], title.isEmpty ? [.text(kind.withCapital)] : title)
        return .block(
            "details", ["class": "admonition", "data-kind": kind, "open": isOpen ? "" : nil], [summary] + body)
    }

    /// The text that a quotation or list item opens with.
    var openingText: Node? {
        guard let paragraph = children.first, paragraph.isElement("p") else { return nil }
        return paragraph.children.first.flatMap { $0.kind == .text ? $0 : nil }
    }
}

extension Extension {
    /// GitHub's `> [!NOTE]`.
    static let alerts = Extension(
        signs: ["[!"],
        tree: { root, _ in
            root.forEachBlock { quote in
                guard quote.isElement("blockquote"), let opening = quote.openingText,
                    let (kind, rest) = opening.text.after(prefix: "[!")?.cut(at: "]"),
                    ["note", "tip", "important", "warning", "caution"].contains(kind.lowercased())
                else { return }
                opening.text = rest
                quote.become(.admonition(kind, quote.children))
            }
        })
}
