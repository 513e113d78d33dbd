import OutlineBytes
import OutlineCmark
import OutlineSymbols

/// The one way to draw a symbol, whatever its language. All of it passes the sanitizer, as an author's text does.
struct SymbolDrawing {
    /// A parameter, a result or an error, whose text has been parsed.
    struct Item {
        var name = ""
        var type: [Symbol.Token] = []
        var value: [Symbol.Token] = []
        let blocks: [Node]
    }

    let parser: MarkdownParser
    /// The line of the page that asked for it.
    let line: Int
    var hasTables = false
    /// The address of the symbol with an id, if it may have one.
    let address: (String) -> String?
    /// Changes documentation before it is parsed.
    var prepare: (String) -> String = { $0 }

    private func markup(of tokens: [Symbol.Token], links: Bool = true) -> String {
        tokens.map { token in
            let text = Escaping.html(token.text)
            if links, let address = token.target.flatMap(address) {
                return "<a href=\(Escaping.html.quoted(address))>\(text)</a>"
            }
            return token.colour.map { "<span class=\"hl-\($0.rawValue)\">\(text)</span>" } ?? text
        }.joined()
    }

    func code(_ tokens: [Symbol.Token], links: Bool = true) -> Node {
        .inline("code", [:], [Node(.html, name: CodeBlock.markupName, text: markup(of: tokens, links: links))])
    }

    /// Makes a heading or a list item the row of a symbol.
    /// - Parameter name: what the row is found and listed by, whatever its title shows.
    func describe(_ row: Node, as symbol: Symbol, name: String) {
        (row["_symbolName"], row.line) = (name, line)
        for (name, value) in symbol.fields { row.set(property: name, to: value) }
    }

    func declaration(of symbol: Symbol) -> [Node] {
        let availability = symbol.availability.map {
            Node.inline("span", ["class": "symbol-platform"], [.text($0 + " ")])
        }
        return
            (symbol.declaration.isEmpty
            ? [] : [.block("pre", ["class": "symbol-declaration"], [code(symbol.declaration)])])
            + (availability.isEmpty ? [] : [.block("p", [:], availability)])
    }

    /// Each text is parsed by itself, so that a fence that is left open ends with it.
    func blocks(of markdown: String, in symbol: Symbol) -> [Node] {
        let root = Node.block("", [:], parser.parseBlocks(prepare(markdown), line: 1))
        parser.linkFootnotes(in: root, prefix: symbol.id + "-")
        root.forEachNode { node in
            if let (path, first) = symbol.place, node["_symbol"] ?? node["href"] != nil {
                (node["_file"], node["_fileLine"]) = (path, String(first + max(node.line, 1) - 1))
            }
            node.line = line
        }
        return root.children
    }

    func nodes(for passage: Symbol.Passage, of symbol: Symbol) -> [Node] {
        switch passage {
        case .markdown(let text): blocks(of: text, in: symbol)
        case .code(let text, let language): [CodeBlock.make(text, info: language)]
        case .aside(let kind, let title, let text):
            [.admonition(kind, title: title.map { [.text($0)] }, blocks(of: text, in: symbol))]
        case .list(let title, let items):
            section(
                title,
                items.map {
                    Item(name: $0.name, type: $0.type, value: $0.value, blocks: blocks(of: $0.markdown, in: symbol))
                })
        }
    }

    private func label(_ title: String) -> Node { .block("p", ["class": "symbol-label"], [.text(title)]) }

    func section(_ title: String, _ items: [Item]) -> [Node] {
        guard !items.isEmpty else { return [label(title)] }
        let hasTerms = items.contains { !$0.name.isEmpty || !$0.type.isEmpty }
        guard hasTerms else { return [label(title)] + items.flatMap(\.blocks) }
        return [
            label(title), hasTables ? table(of: items) : .block("dl", ["class": "symbol-items"], items.flatMap(term)),
        ]
    }

    private func term(_ item: Item) -> [Node] {
        var tokens = item.name.isEmpty ? [] : [Symbol.Token(item.name, .function)]
        if !item.type.isEmpty { tokens += (tokens.isEmpty ? [] : [Symbol.Token(": ")]) + item.type }
        if !item.value.isEmpty { tokens += [Symbol.Token(" = ")] + item.value }
        return [.block("dt", [:], [code(tokens)]), .block("dd", [:], item.blocks)]
    }

    /// A column that would be empty is left out.
    private func table(of items: [Item]) -> Node {
        let cell = { (tokens: [Symbol.Token]) in tokens.text.isEmpty ? [] : [code(tokens)] }
        let all: [(title: String, cells: [[Node]])] = [
            ("Name", items.map { cell([Symbol.Token($0.name, .function)]) }), ("Type", items.map { cell($0.type) }),
            ("Description", items.map(\.blocks)), ("Default", items.map { cell($0.value) }),
        ]
        let columns = all.filter { !$0.cells.allSatisfy(\.isEmpty) }
        let head = Node.block("tr", [:], columns.map { .block("th", [:], [.text($0.title)]) })
        let rows = items.indices.map { index in
            Node.block("tr", [:], columns.map { .block("td", [:], $0.cells[index]) })
        }
        return .block("table", ["class": "symbol-items"], [.block("thead", [:], [head]), .block("tbody", [:], rows)])
    }

    func relations(of symbol: Symbol) -> [Node] {
        symbol.relations.map { title, names in
            let list = names.map { [code($0)] }.joined(separator: [.text(", ")])
            return .block(
                "p", ["class": "symbol-relation"], [.inline("b", [:], [.text(title + ":")]), .text(" ")] + list)
        }
    }

    func source(of symbol: Symbol, language: String) -> [Node] {
        guard let (path, first, text) = symbol.source else { return [] }
        let summary = Node.block("summary", [:], [.text("Source code in "), .inline("code", [:], [.text(path)])])
        return [
            .block(
                "details", ["class": "symbol-source"],
                [summary, CodeBlock.make(text, info: "\(language) linenums=\"\(first)\"")])
        ]
    }
}
