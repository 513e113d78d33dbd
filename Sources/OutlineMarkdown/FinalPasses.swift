import OutlineBytes
import OutlineCmark

extension MarkdownParser {
    /// The passes that end every dialect.
    func finish(_ root: Node) {
        addHero(to: root)
        nameHeadings(in: root)
        linkFootnotes(in: root)
        if root.finishElements(highlightsCode: highlightsCode) { keepContainersWhole(in: root) }
    }
}

extension Node {
    /// Gives code, images and tables the shape that they have in HTML.
    /// - Returns: whether the tree may hold raw HTML.
    @discardableResult
    func finishElements(highlightsCode: Bool = false) -> Bool {
        var hasHTML = false
        walk(needsText: false) { node in
            if node.kind == .text { return true }
            hasHTML = hasHTML || node.kind != .element
            if node.isMarker("code") {
                node.become(CodeBlock(node).element(isHighlighted: highlightsCode))
                return false
            }
            if node.isElement("img"), !node.children.isEmpty {
                (node["alt"], node.children) = (node.textWithAlternatives.squeezed, [])
            }
            if node.isElement("table"), let alignments = node["_alignments"] { node.finishTable(Array(alignments)) }
            return true
        }
        return hasHTML
    }

    private func finishTable(_ alignments: [Character]) {
        for row in children {
            for (cell, alignment) in zip(row.children, alignments) {
                cell["align"] =
                    alignment == "l" ? "left" : alignment == "c" ? "center" : alignment == "r" ? "right" : nil
                if row === children[0] { cell.name = "th" }
            }
            row.children.removeAll { $0["_covered"] != nil }
        }
        let body = Array(children.dropFirst())
        children = [.block("thead", [:], [children[0]])] + (body.isEmpty ? [] : [.block("tbody", [:], body)])
        self["_alignments"] = nil
    }

    /// For lists that stay in prose: a tight item holds no paragraph, and a task shows its box.
    func finishLists() {
        forEachBlock { item in
            guard item.isElement("li") else { return }
            for child in item.children where child.isTight { child.name = child.isUnsearched ? "span" : "" }
            guard let isChecked = item["_checked"] else { return }
            let box = Node.inline("input", ["type": "checkbox", "checked": isChecked == "true" ? "" : nil])
            (item.children.first.flatMap { $0.isList ? nil : $0 } ?? item).children.insert(
                contentsOf: [box, .text(" ")], at: 0)
        }
    }

    /// The words, with those that stand for images.
    var textWithAlternatives: String {
        var words = ""
        forEachNode { words += $0.isElement("br") ? " " : $0["alt"] ?? ($0.kind == .element ? "" : $0.text) }
        return words
    }
}
