import OutlineBytes
import OutlineCmark

/// A heading or list item, which becomes a row, or the prose between them.
package struct MarkdownBlock {
    package enum Kind {
        case heading(level: Int)
        case item(number: Int?, isChecked: Bool?)
        case prose
    }

    package let kind: Kind
    /// The number of list items around it.
    package let depth: Int
    package let line: Int
    /// A row's title, or the prose. It lasts until the next block is visited.
    package let html: ByteView
    /// The name that the dialect gives a heading.
    package let anchor: String?
    let node: Node
    /// The row's title, if a pass may have changed its words.
    let changedTitle: Node?

    /// The id that the author or the dialect gives a heading's row.
    package var id: String? { if case .heading = kind { node["_id"] } else { nil } }
    /// A heading's words.
    package var name: String { node["_symbolName"] ?? node.headingName }
    /// An item's attributes stand on its first paragraph.
    package var isUnsearched: Bool {
        node.isUnsearched || node.children.prefix(1).contains { $0.isBlock && $0.isUnsearched }
    }
    package var fields: [(name: String, value: String)] { node.properties }
    /// The name of the symbol that the row stands for, and the address of that symbol's page if this is not it.
    package var symbol: (name: String, page: String?)? { node["_symbolName"].map { ($0, node["_page"]) } }
    package var markdown: String { node.markdown?() ?? html.string.replacingEach("\n\n", with: "\n&#10;") }

    /// The HTML that the row's id is made from, if not its title.
    package var stableIDText: String? {
        var isChanged = false
        changedTitle?.forEachNode { isChanged = isChanged || $0.stableIDText != nil }
        return isChanged ? String.build { changedTitle?.writeHTML(to: $0, forID: true) } : nil
    }
}
