import OutlineBytes
import OutlineCmark
import OutlineHTML

/// A Markdown file, parsed and transformed. Its HTML holds the author's own, and must be sanitized.
package final class MarkdownFile {
    package let metadata: [(name: String, value: String)]
    package let brokenFrontMatter: BrokenFrontMatter?
    /// Where each address is linked to.
    package private(set) var links: [String: [Place]] = [:]
    package let notices: [Notice]
    package let includedPaths: [String]
    package let symbols: [DrawnSymbol]
    private let root: Node
    private let source: SourceText
    private var nodeCount = 0
    private var hasStableIDTexts = false

    /// - Parameter keepsMarkdown: whether prose is also kept as Markdown, which only an export needs.
    package init(
        _ text: ByteView, path: String, dialect: Dialect, resolver: (any ReferenceResolver)?, keepsMarkdown: Bool,
        highlightsCode: Bool
    ) throws(MarkdownFault) {
        let front = FrontMatter(text)
        // The other dialects' own tools go on, and so must a project that they build.
        if let fault = front.damage?.fault, dialect.isDefault { throw fault }
        brokenFrontMatter = front.damage
        let source = SourceText(text.part(from: front.length), firstLine: front.lineCount + 1)
        let parser = MarkdownParser(source, path: path, dialect: dialect, resolver: resolver)
        parser.options.keepsMarkdown = keepsMarkdown && dialect.isDefault
        (parser.metadata, parser.highlightsCode) = (front.fields, highlightsCode)
        parser.frontMatter = front.value
        root = try parser.run()
        parser.finish(root)
        metadata = (parser.title.map { [("title", $0)] } ?? []) + parser.metadata
        (notices, includedPaths, self.source) = (parser.notices, parser.includedPaths, parser.source)
        symbols = parser.symbols
        survey()
    }

    /// A tree of few nodes cannot be deep.
    deinit { if nodeCount > 300 { root.dismantle() } }

    /// A title or note of an outline as HTML.
    package static func html(ofNote text: ByteView) -> String? {
        let parser = MarkdownParser(SourceText(text), path: "", dialect: .outliner, resolver: nil)
        parser.options.hasFootnotes = false
        guard let root = try? parser.run() else { return nil }
        defer { root.dismantle() }
        root.finishElements()
        root.finishLists()
        return root.html
    }

    /// A block of code as HTML, coloured as a fence of that language would be.
    package static func html(ofCode text: String, language: String) -> String {
        CodeBlock(CodeBlock.make(text, info: language)).element(isHighlighted: true).html
    }

    private func survey() {
        func add(_ address: String?, at place: @autoclosure () -> Place) {
            guard let address, address.withBytes(Address.isLocal) else { return }
            links[address, default: []].append(place())
        }
        root.walk(needsText: false) { node in
            (nodeCount, hasStableIDTexts) = (nodeCount + 1, hasStableIDTexts || node.stableIDText != nil)
            if !node.attributes.isEmpty { add(node["href"] ?? node["src"], at: source.place(of: node)) }
            guard node.kind == .html, node.name != CodeBlock.markupName else { return true }
            node.text.withBytes { html in
                var (line, counted) = (node.line, 0)
                HTMLTag.scan(html) { tag, start in
                    (line, counted) = (line + html.part(counted..<start).lineCount, start)
                    add(
                        tag.value(of: "href", in: html) ?? tag.value(of: "src", in: html),
                        at: source.place(ofLine: line))
                }
            }
            return true
        }
    }

    /// Visits the blocks in order. It can be done only once.
    package func forEachBlock<Failure>(_ visit: (MarkdownBlock) throws(Failure) -> Void) throws(Failure) {
        let html = ByteBuffer(capacity: 2000)
        var open: [(nodes: [Node], next: Int, depth: Int, number: Int?)] = [(root.children, 0, 0, nil)]
        while let last = open.indices.last {
            let (next, depth, number) = (open[last].next, open[last].depth, open[last].number)
            guard next < open[last].nodes.count else {
                open.removeLast()
                continue
            }
            let node = open[last].nodes[next]
            (open[last].next, open[last].number) = (next + 1, number.map { $0 + 1 })
            var (kind, shown, anchor) = (MarkdownBlock.Kind.prose, Optional(node), String?.none)
            if node.isElement("li") {
                kind = .item(number: number, isChecked: node["_checked"].map { $0 == "true" })
                let children = node.children
                shown = children.first.flatMap { $0.isElement("p") || $0.headingLevel != nil ? $0 : nil }
                let first = shown == nil ? 0 : 1
                if children.count > first { open.append((children, first, depth + 1, nil)) }
            } else if node.isRowList {
                open.append((node.children, 0, depth, node.name == "ol" ? node["start"].flatMap(Int.init) ?? 1 : nil))
                continue
            } else if let level = node.headingLevel, depth == 0 {
                (kind, anchor) = (.heading(level: level), node["id"].take())
            } else {
                node.finishLists()
            }
            html.removeAll()
            shown?.writeHTML(to: html)
            try visit(
                MarkdownBlock(
                    kind: kind, depth: depth, line: source.place(ofLine: node.line).line, html: html.view,
                    anchor: anchor,
                    node: node, changedTitle: hasStableIDTexts ? shown : nil))
        }
    }
}

extension Node {
    var isList: Bool { isElement("ul") || isElement("ol") }
    /// A list that its author has styled is prose.
    fileprivate var isRowList: Bool { isList && self["class"] == nil }
}
