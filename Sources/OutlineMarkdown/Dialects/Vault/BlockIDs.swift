import OutlineBytes
import OutlineCmark

extension Extension {
    /// `^name` at the end of a block, or on a line after it, lets a link name the block.
    static let blockIDs = Extension(
        signs: ["^"],
        tree: { root, parser in
            /// The quotation that each block ends, since an id there is the whole quotation's.
            var quotations: [ObjectIdentifier: Node] = [:]
            root.forEachBlock { parent in
                if parent.isElement("blockquote"), let last = parent.children.last {
                    quotations[ObjectIdentifier(last)] = quotations[ObjectIdentifier(parent)] ?? parent
                }
                for (index, block) in parent.children.enumerated() {
                    guard let (name, holder) = block.takeBlockID() else { continue }
                    let isAlone = block.isElement("p") && block.plainText.isEmpty && block.children.count == 1
                    let own = parent.isElement("li") && block.isElement("p") ? parent : block
                    let named =
                        quotations[ObjectIdentifier(block)] ?? (isAlone && index > 0 ? parent.children[index - 1] : own)
                    parser.namedBlocks[name] = parser.namedBlocks[name] ?? named
                    if !parser.isForEmbedding { holder.children.append(.anchor(name)) }
                }
            }
        })
}

extension Node {
    /// Removes the id that ends a block.
    /// - Returns: the id with its sign, and the node that can hold its anchor.
    fileprivate func takeBlockID() -> (name: String, holder: Node)? {
        if isElement("p") || headingLevel != nil { return takeEndingID().map { ($0, self) } }
        // With no blank line between them, the line after a table is read as its last row.
        guard isElement("table"), children.count > 1, let row = children.last, row.plainText.hasPrefix("^"),
            row.plainText.words.count == 1, row.plainText == row.children.first?.plainText,
            let name = row.children.first?.takeEndingID()
        else { return nil }
        children.removeLast()
        return (name, children[0].children[0])
    }

    private func takeEndingID() -> String? {
        guard let last = children.last, last.kind == .text,
            let sign = last.text.utf8.lastIndex(where: { !$0.isLetterOrDigit && $0 != "-" }),
            last.text.utf8[sign] == "^", case let name = String(last.text[sign...]), name.utf8.count > 1,
            last.text[..<sign].utf8.last?.isSpace != false
        else { return nil }
        last.text = String(last.text[..<sign].dropLast())
        return name
    }
}
