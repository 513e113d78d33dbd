import OutlineCmark

extension MarkdownParser {
    /// Links each reference to its note and back. cmark has numbered them, and moved the notes to the end.
    func linkFootnotes(in root: Node) {
        let notes = root.children.reversed().prefix { $0["_footnote"] != nil }.reversed()
        guard let first = notes.first else { return }
        // A note that is embedded in another page must not take that page's anchors.
        let prefix = outer.map { "embed-\($0.includedPaths.count)-" } ?? ""
        var uses: [String: Int] = [:]
        func anchor(ofUse use: Int, of number: String) -> String {
            "\(prefix)fnref-\(number)\(use > 1 ? "-\(use)" : "")"
        }
        root.forEachNode { node in
            guard node.isMarker("footnote reference") else { return }
            let number = node.text
            uses[number, default: 0] += 1
            let link = Node.inline("a", ["href": "#\(prefix)fn-\(number)"], [.text("[\(number)]")])
            node.become(
                .inline("sup", ["class": "footnote-ref", "id": anchor(ofUse: uses[number]!, of: number)], [link]))
            node.stableIDText = number
        }
        let items = notes.enumerated().map { index, note in
            let number = String(index + 1)
            if note.children.last?.isElement("p") != true { note.children.append(.block("p")) }
            for use in 1...min(uses[number] ?? 1, 20) where uses[number] != nil {
                let address = "#" + anchor(ofUse: use, of: number)
                note.children.last!.children += [
                    .text(" "), .inline("a", ["class": "footnote-back", "href": address], [.text("↩\u{FE0E}")]),
                ]
            }
            return Node.block("li", ["id": "\(prefix)fn-\(number)"], note.children)
        }
        let section = Node.block("div", ["class": "footnotes"], [.block("ol", [:], items)])
        section.line = first.line
        root.children.replaceSubrange((root.children.count - notes.count)..., with: [section])
    }
}
