import OutlineBytes
import OutlineCmark
import OutlineHTML

/// A Markdown file, parsed, transformed and serialized. Its HTML holds the author's own, and must be sanitized.
package struct MarkdownFile {
    /// A heading or list item, which becomes a row, or the prose between them.
    package struct Block {
        package enum Kind {
            case heading(level: Int)
            case item(number: Int?, isChecked: Bool?)
            case prose
        }

        package let kind: Kind
        /// The number of list items around it.
        package let depth: Int
        package let line: Int
        /// A row's title, or the prose.
        package var html = ""
        package var markdown = ""
        /// The id that the author or the dialect gives the row.
        package var id: String?
        /// The HTML that the row's id is made from, if not its title.
        package var idSource: String?
        /// A heading's words, and the anchor that the dialect gives it.
        package var name = ""
        package var anchor: String?
        package var fields: [(name: String, value: String)] = []
    }

    package private(set) var blocks: [Block] = []
    package private(set) var metadata: [(name: String, value: String)]
    /// Where each address is linked to.
    package private(set) var links: [String: [Place]] = [:]
    package let notices: [Notice]
    package let includedPaths: [String]

    /// - Parameter keepsMarkdown: whether prose is also kept as Markdown, which only an export needs.
    package init(
        _ text: ByteView, path: String, dialect: Dialect, workspace: (any Workspace)?, keepsMarkdown: Bool,
        highlightsCode: Bool
    ) throws(MarkdownFault) {
        let front = try FrontMatter(text)
        let source = SourceText(text.part(from: front.length), firstLine: front.lineCount + 1)
        let reading = Reading(source, path: path, dialect: dialect, workspace: workspace)
        reading.options.keepsMarkdown = keepsMarkdown && dialect.isDefault
        (reading.metadata, reading.highlightsCode) = (front.fields, highlightsCode)
        let root = try reading.run()
        defer { root.dismantle() }
        reading.finish(root)
        metadata = (reading.title.map { [("title", $0)] } ?? []) + reading.metadata
        (notices, includedPaths) = (reading.notices, reading.includedPaths)
        collectLinks(in: root, source: reading.source)
        collectBlocks(in: root, source: reading.source, keepsMarkdown: keepsMarkdown)
    }

    /// A title or note of an outline as HTML.
    package static func html(ofNote text: ByteView) -> String? {
        let reading = Reading(SourceText(text), path: "", dialect: .outliner, workspace: nil)
        reading.options.hasFootnotes = false
        guard let root = try? reading.run() else { return nil }
        defer { root.dismantle() }
        root.finishElements()
        root.finishLists()
        return root.html
    }

    private mutating func collectLinks(in root: Node, source: SourceText) {
        func add(_ address: String?, line: Int) {
            guard let address, address.withBytes(Address.isLocal) else { return }
            links[address, default: []].append(source.place(ofLine: line))
        }
        root.forEachNode { node in
            if !node.attributes.isEmpty { add(node["href"] ?? node["src"], line: node.line) }
            guard node.kind == .html, node.name != CodeBlock.markupName else { return }
            node.text.withBytes { html in
                var (line, counted) = (node.line, 0)
                HTMLTag.scan(html) { tag, start in
                    (line, counted) = (line + html.part(counted..<start).lineCount, start)
                    add(tag.value(of: "href", in: html) ?? tag.value(of: "src", in: html), line: line)
                }
            }
        }
    }

    private mutating func collectBlocks(in root: Node, source: SourceText, keepsMarkdown: Bool) {
        var pending: [(nodes: ArraySlice<Node>, depth: Int, number: Int?)] = [(root.children[...], 0, nil)]
        while let (nodes, depth, number) = pending.popLast() {
            guard let node = nodes.first else { continue }
            pending.append((nodes.dropFirst(), depth, number.map { $0 + 1 }))
            let line = source.place(ofLine: node.line).line
            if node.isRowList {
                pending.append(
                    (node.children[...], depth, node.name == "ol" ? node["start"].flatMap(Int.init) ?? 1 : nil))
            } else if node.isElement("li") {
                let title = node.children.first.flatMap { $0.isElement("p") || $0.headingLevel != nil ? $0 : nil }
                let kind = Block.Kind.item(number: number, isChecked: node["_checked"].map { $0 == "true" })
                var block = Self.row(kind, title: title, depth: depth, line: line)
                block.fields = node.properties
                blocks.append(block)
                pending.append((node.children.dropFirst(title == nil ? 0 : 1), depth + 1, nil))
            } else if let level = node.headingLevel, depth == 0 {
                let (anchor, id) = (node["id"], node["_id"])
                node["id"] = nil
                var block = Self.row(.heading(level: level), title: node, depth: 0, line: line)
                (block.anchor, block.id, block.name) = (anchor, id, node.headingName)
                blocks.append(block)
            } else {
                node.finishLists()
                var block = Block(kind: .prose, depth: depth, line: line, html: node.html)
                if keepsMarkdown {
                    block.markdown = node.markdown?() ?? block.html.replacingEach("\n\n", with: "\n&#10;")
                }
                blocks.append(block)
            }
        }
    }

    private static func row(_ kind: Block.Kind, title: Node?, depth: Int, line: Int) -> Block {
        var block = Block(kind: kind, depth: depth, line: line, html: title?.html ?? "")
        var isChanged = false
        title?.forEachNode { isChanged = isChanged || $0.idSource != nil }
        if isChanged { block.idSource = String.build { title?.writeHTML(to: $0, forID: true) } }
        return block
    }
}

extension Node {
    var isList: Bool { isElement("ul") || isElement("ol") }
    /// A list that its author has styled is prose.
    fileprivate var isRowList: Bool { isList && self["class"] == nil }
}
