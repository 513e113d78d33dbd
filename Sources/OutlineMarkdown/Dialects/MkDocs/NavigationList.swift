import OutlineBytes
import OutlineCmark

/// An item of the list that literate-nav reads.
package struct NavigationListItem {
    /// A link's words, or else the line as it was written, which may be a pattern.
    package let label: String
    package let address: String?
    package let level: Int
    package let line: Int

    /// Those of the list after `<!--nav-->`, or else of the last.
    package static func all(in text: ByteView) throws(MarkdownFault) -> [NavigationListItem] {
        let front = FrontMatter(text)
        let source = SourceText(text.part(from: front.length), firstLine: front.lineCount + 1)
        let dialect = Dialect(name: "navigation", extensions: [])
        let root = try MarkdownParser(source, path: "", dialect: dialect, resolver: nil).run()
        defer { root.dismantle() }
        let (lines, marked) = (source.lines, root.children.drop { $0.kind != .html || $0.text.trimmed != "<!--nav-->" })
        let list = marked.first(where: \.isList) ?? root.children.last(where: \.isList)
        // A change of bullet starts another list in CommonMark, but not in Python's Markdown.
        let place = root.children.firstIndex { $0 === list } ?? 0
        let run =
            root.children[..<place].reversed().prefix(while: \.isList).reversed()
            + root.children[place...].prefix(while: \.isList)
        var (items, pending) = ([NavigationListItem](), run.flatMap(\.children).reversed().map { (node: $0, level: 0) })
        while let (node, level) = pending.popLast() {
            let (written, place) = lines[min(max(node.line, 1), lines.count) - 1]
            let words = written.words.dropFirst().joined(separator: " ")
            let link = node.children.first?.children.first { $0["href"] != nil }
            let isPattern = link == nil && words.holds("*")
            let label =
                isPattern
                ? words.filter { $0 != "`" && $0 != "\\" } : (link ?? node.children.first)?.textContent.squeezed
            items.append(NavigationListItem(label: label ?? "", address: link?["href"], level: level, line: place.line))
            if !isPattern {
                pending += node.children.filter(\.isList).flatMap(\.children).reversed().map { ($0, level + 1) }
            }
        }
        return items
    }
}
