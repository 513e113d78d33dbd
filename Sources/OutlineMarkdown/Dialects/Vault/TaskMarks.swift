import OutlineBytes
import OutlineCmark

extension Extension {
    /// Obsidian takes any one character between a task's brackets, and all but a space tick the box.
    static let taskMarks = Extension(
        signs: [" [", "\t["],
        tree: { root, _ in
            root.forEachBlock { item in
                guard item.isElement("li"), item["_checked"] == nil, item.openingText?.text.hasPrefix("[") == true
                else { return }
                let paragraph = item.children[0]
                // A sign such as `~` has a node of its own.
                let isParted = paragraph.children[0].text == "["
                let nodes = paragraph.children.prefix(isParted ? 3 : 1).prefix {
                    $0.kind == .text || $0.isMarker("run")
                }
                let text = nodes.map(\.text).joined().dropFirst()
                guard let mark = text.first, text.dropFirst().first == "]", case let rest = text.dropFirst(2),
                    rest.first?.isWhitespace ?? (nodes.count == paragraph.children.count)
                else { return }
                item["_checked"] = String(mark != " ")
                paragraph.children[0].text = String(rest.dropFirst())
                paragraph.children.removeSubrange(1..<nodes.count)
            }
        })
}
