import OutlineBytes
import OutlineCmark
import OutlinePlatform
import OutlineSymbols

extension Extension {
    /// Makes a symbol's page of its comment and its extension file, and lists symbols under any page's Topics.
    static func symbolPages(_ pages: SymbolPages) -> Extension {
        Extension(
            addsText: true,
            tree: { root, parser in
                parser.symbolPages = pages
                let page = SwiftSymbolPage(pages: pages, parser: parser)
                if let index = page.own { root.children = page.blocks(of: index, extendedBy: root.children) }
                page.listTopics(in: root)
            })
    }
}

private struct SwiftSymbolPage {
    /// A comment or an extension file, cut at the headings that mean something to DocC.
    private struct Parts {
        var text: [Node] = []
        var topics: [Node] = []
        var seeAlso: [Node] = []

        init(_ blocks: [Node]) {
            var part = \Parts.text
            for block in blocks {
                let title = block.headingLevel == 2 ? block.plainText.trimmed : nil
                if let title { part = ["Topics": \.topics, "See Also": \.seeAlso][title] ?? \.text }
                if title == nil || part == \.text { self[keyPath: part].append(block) }
            }
        }
    }

    let pages: SymbolPages
    let parser: MarkdownParser

    var own: Int? { pages.symbolOfFile[parser.path] }

    private var drawing: SymbolDrawing {
        SymbolDrawing(parser: parser, line: 1) { id in
            pages.symbols.byID[id].flatMap { $0 == own ? nil : pages.pages[$0]?.link }
        }
    }

    private func heading(_ level: Int, _ text: String) -> Node { .block("h\(level)", [:], [.text(text)]) }

    func blocks(of index: Int, extendedBy file: [Node]) -> [Node] {
        guard let page = pages.pages[index] else { return file }
        let symbol = pages.symbols.nodes[index].symbol
        let (comment, notices) = (
            Node.block(""), symbol.passages.filter { if case .markdown = $0 { false } else { true } }
        )
        for case .markdown(let text) in symbol.passages where !page.isOverridden {
            comment.children = drawing.blocks(of: text, in: symbol)
        }
        Extension.directives.tree?(comment, parser)
        for node in comment.children where node.headingLevel == 1 { node.name = "h2" }
        let title = file.first { $0.headingLevel == 1 }
        // Footnotes must stay last.
        let notes = file.filter { $0["_footnote"] != nil }
        let parts = [comment.children, file.filter { $0 !== title && $0["_footnote"] == nil }].map(Parts.init)
        var text = parts.flatMap(\.text)
        let summary = text.first?.isElement("p") == true ? [text.removeFirst()] : []
        let callouts = takeCallouts(from: &text)
        let top = heading(1, page.title)
        drawing.describe(top, as: symbol, name: page.title)
        let (topics, seeAlso) = (parts.flatMap(\.topics) + groups(of: page.others), parts.flatMap(\.seeAlso))
        let overview =
            text.isEmpty || text[0].headingLevel != nil
            ? [] : [heading(2, page.others.isEmpty && topics.isEmpty ? "Discussion" : "Overview")]
        var blocks =
            [top] + summary + drawing.declaration(of: symbol) + notices.flatMap { drawing.nodes(for: $0, of: symbol) }
        blocks += drawing.relations(of: symbol) + callouts + overview + text
        blocks += topics.isEmpty ? [] : [heading(2, "Topics")] + topics
        return blocks + (seeAlso.isEmpty ? [] : [heading(2, "See Also")] + seeAlso) + notes
    }

    /// `- Parameter x:`, `- Parameters:`, `- Returns:` and `- Throws:`, wherever they stand in a list.
    private func takeCallouts(from blocks: inout [Node]) -> [Node] {
        var found: [String: [SymbolDrawing.Item]] = [:]
        func take(_ item: Node, as title: String, name: String = "") {
            let rest = item.openingText?.text.cut(at: ":")?.after ?? ""
            item.openingText?.text = rest
            for child in item.children { child.isTight = false }
            found[title, default: []].append(SymbolDrawing.Item(name: name.trimmed, blocks: item.children))
        }
        for list in blocks where list.isElement("ul") {
            list.children.removeAll { item in
                guard let tag = item.openingText?.text.cut(at: ":")?.before.words, let word = tag.first?.lowercased()
                else { return false }
                switch (word, tag.count) {
                case ("parameter", 2): take(item, as: "Parameters", name: tag[1])
                case ("returns", 1), ("throws", 1): take(item, as: word.withCapital)
                case ("parameters", 1) where item.children.dropFirst().allSatisfy(\.isList):
                    for inner in item.children.dropFirst().flatMap(\.children) {
                        take(inner, as: "Parameters", name: inner.openingText?.text.cut(at: ":")?.before ?? "")
                    }
                default: return false
                }
                return true
            }
        }
        blocks.removeAll { $0.isElement("ul") && $0.children.isEmpty }
        return ["Parameters", "Returns", "Throws"].flatMap { title in
            found[title].map { drawing.section(title, $0) } ?? []
        }
    }

    private func groups(of members: [Int]) -> [Node] {
        var blocks: [Node] = []
        for (position, member) in members.enumerated() {
            let group = pages.symbols.nodes[member].group
            if position == 0 || pages.symbols.nodes[members[position - 1]].group != group {
                blocks += [heading(3, group), .block("ul")]
            }
            blocks[blocks.count - 1].children += [row(for: member)].compactMap(\.self)
        }
        return blocks
    }

    /// A row that leads to a symbol's page, as one for a branch of an outline does.
    private func row(for index: Int) -> Node? {
        guard let page = pages.pages[index], let url = pages.urlOfFile[parser.path] else { return nil }
        let node = pages.symbols.nodes[index]
        let summary = Node.block("p", [:], page.summary.isEmpty ? [] : parser.parseInline(page.summary, line: 1))
        // Its links were written for another page, which checks them.
        summary.forEachNode { inner in
            inner["_symbol"] = nil
            guard inner.isElement("a") || inner.isElement("img") else { return }
            inner.become(.inline("", [:], inner.plainText.after(prefix: "doc:").map { [.text($0)] } ?? inner.children))
        }
        let title = page.title == node.symbol.name ? drawing.code(node.heading, links: false) : .text(page.title)
        let row = Node.block("li", [:], [.block("p", [:], [title])] + (summary.children.isEmpty ? [] : [summary]))
        drawing.describe(row, as: node.symbol, name: page.title)
        row.set(property: "id", to: Path.name(of: node.address))
        row["_page"] = Path.relative(page.url, from: Path.folder(of: url)).percentEncoded
        return row
    }

    func listTopics(in root: Node) {
        var isInTopics = false
        for block in root.children {
            if block.headingLevel == 2 { isInTopics = ["Topics", "See Also"].contains(block.plainText.trimmed) }
            for (position, item) in block.children.enumerated()
            where isInTopics && block.isElement("ul") && item.children.count == 1 {
                let link = item.children[0].children.count == 1 ? item.children[0].children[0] : nil
                guard let path = link?["_symbol"] ?? link?["href"]?.after(prefix: "doc:")?.percentDecoded,
                    case let found = pages.symbols.matches(of: path, from: own), found.count == 1,
                    let row = row(for: found[0])
                else { continue }
                block.children[position] = row
            }
        }
    }
}

extension MarkdownParser {
    /// The page of the symbol that a path means. A path that means none, or several, gets a warning.
    func symbolPage(at path: String, for link: Node, warns: Bool = true) -> SymbolPages.Page? {
        guard let pages = symbolPages else { return nil }
        let found = pages.symbols.matches(of: path, from: pages.symbolOfFile[self.path])
        let page = found.first.flatMap { pages.pages[$0] }
        let endings = found.prefix(5).map { "-" + (pages.symbols.nodes[$0].address.pieces(between: "-").last ?? "") }
        let reason =
            found.count > 1
            ? "it fits several symbols; end it with one of \(endings.joined(separator: ", "))"
            : "there is no such public symbol"
        if warns, page == nil || found.count > 1 {
            note(.fault("broken link '\(path)': \(reason)", kind: "broken symbol link"), at: link)
        }
        return page
    }
}
