import OutlineBytes
import OutlineCmark

/// A line of an mdBook's SUMMARY.md.
package struct SummaryEntry {
    package enum Kind {
        /// The address is empty for a draft.
        case chapter(address: String, isNumbered: Bool)
        case part
        case separator
    }

    package let kind: Kind
    package var label = ""
    package var level = 0
    package let line: Int

    package static func all(in text: ByteView) throws(MarkdownFault) -> [SummaryEntry] {
        let dialect = Dialect(name: "summary", extensions: [])
        let root = try MarkdownParser(SourceText(text), path: "", dialect: dialect, resolver: nil).run()
        defer { root.dismantle() }
        // A heading that opens the file names the summary itself.
        let title = root.children.first { $0.kind != .html }
        var (entries, pending) = ([SummaryEntry](), [(node: root, lists: 0)])
        while let (node, lists) = pending.popLast() {
            if node.isElement("hr") {
                entries.append(SummaryEntry(kind: .separator, line: node.line))
            } else if node.headingLevel != nil {
                if node !== title, node.headingLevel == 1 {
                    entries.append(SummaryEntry(kind: .part, label: node.textContent.squeezed, line: node.line))
                }
            } else if let address = node["href"] {
                let kind = Kind.chapter(address: address.percentDecoded, isNumbered: lists > 0)
                entries.append(
                    SummaryEntry(
                        kind: kind, label: node.textContent.squeezed, level: max(lists - 1, 0), line: node.line))
            } else {
                pending += node.children.reversed().map { ($0, lists + (node.isList ? 1 : 0)) }
            }
        }
        return entries
    }
}
