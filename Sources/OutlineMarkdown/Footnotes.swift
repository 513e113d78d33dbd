import OutlineCmark

extension MarkdownParser {
    /// Links each reference to its note and back. cmark has numbered them, and moved the notes to the end.
    /// - Parameter prefix: starts each anchor, so that a note that is embedded does not take the page's own.
    func linkFootnotes(in root: Node, prefix: String = "") {
        let notes = root.footnotes
        guard let first = notes.first else { return }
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

extension Node {
    /// The notes that end a tree, in the order of their numbers.
    var footnotes: [Node] { children.reversed().prefix { $0["_footnote"] != nil }.reversed() }

    /// Ends a tree that has no notes with those that it cites, and numbers them anew.
    /// - Parameter note: gives the note for the text of a reference.
    func appendCitedFootnotes(_ note: (String) -> Node?) {
        var numbers: [String: Int] = [:]
        var next = 0
        // A note may cite another, so the notes are read in their turn.
        while next < children.count {
            var cited: [Node] = []
            children[next].forEachNode { node in
                guard node.isMarker("footnote reference") else { return }
                if numbers[node.text] == nil, let found = note(node.text) {
                    numbers[node.text] = numbers.count + 1
                    cited.append(found)
                }
                node.text = numbers[node.text].map(String.init) ?? node.text
            }
            children += cited
            next += 1
        }
    }
}
