import OutlineBytes
import OutlineCore

/// Reads OmniOutliner's contents.xml. Versions 3 and 4 nest their items; version 5 lists them, with parents and ranks.
struct OmniOutlinerReader {
    private struct Column {
        let name: String
        let meaning: FieldMeaning
        /// The words of a pop-up list, by their ids.
        let choices: [String: String]
    }

    private let tree: XMLTree
    private let builder: DocumentBuilder
    private let list: Int

    /// Fails unless the tree is such a file.
    init?(_ tree: XMLTree, builder: DocumentBuilder) {
        guard tree.name(of: 0) == "outline", tree.element(at: ["columns", "column"], from: 0) != nil,
            let list = tree.element(at: ["root"], from: 0) ?? tree.element(at: ["items"], from: 0)
        else { return nil }
        (self.tree, self.builder, self.list) = (tree, builder, list)
    }

    func read() throws(Diagnostic) {
        builder.document.title = tree.element(at: ["outline-title"], from: 0).map { text(in: $0, asHTML: false) } ?? ""
        let items = self.items()
        let parents = self.parents(of: items)
        let (order, levels) = Hierarchy.preorder(parents: parents)
        if let cycle = Hierarchy.cycle(parents: parents, reached: order) {
            throw builder.failure(
                "this row is its own ancestor, so the file is damaged", line: tree.line(of: items[cycle[0]]))
        }
        let (columns, fields) = (self.columns(), FieldList())
        let cells = items.map { self.cells(of: $0, columns: columns) }
        let states = zip(items, cells).map { item, cells in
            tree.attribute("state", of: item)
                ?? cells.first { $0.column.meaning == .checked }.map { tree.allText(in: $0.node) }
        }
        // Every row has a state, whether or not its author uses the checkboxes.
        let hasTasks = states.contains("checked")
        for (index, level) in zip(order, levels) {
            let item = items[index]
            for (column, node) in cells[index] where column.meaning != .checked {
                let isRich = column.meaning != .column
                let value =
                    tree.name(of: node) == "text"
                    ? text(in: node, asHTML: isRich)
                    : tree.attribute("idref", of: node) ?? tree.allText(in: node).trimmed
                fields.add(column.name, column.choices[value] ?? value, column.meaning, syntax: isRich ? .html : nil)
            }
            fields.add(
                "note", tree.element(at: ["note"], from: item).map { text(in: $0, asHTML: true) }, .note(rank: 0),
                syntax: .html)
            fields.add("id", tree.attribute("id", of: item), .id(rank: 0))
            fields.add("checked", hasTasks ? String(states[index] == "checked") : nil, .checked)
            let fold = tree.attribute("expanded", of: item) ?? (tree.name(of: list) == "root" ? "no" : nil)
            fields.add("expanded", fold, .expanded)
            try fields.addRow(to: builder, level: Int(level), line: tree.line(of: item))
        }
    }

    private func items() -> [Int] {
        let items = (list..<tree.hierarchy.end(of: list)).filter {
            tree.name(of: $0) == "item" && tree.attribute("is-root", of: $0) != "yes"
        }
        return items.map { (node: $0, rank: tree.attribute("rank", of: $0) ?? "") }.sorted { $0.rank < $1.rank }.map(
            \.node)
    }

    private func parents(of items: [Int]) -> [Int?] {
        let byNode = Dictionary(uniqueKeysWithValues: zip(items, items.indices))
        let byID = Dictionary(
            items.indices.compactMap { index in tree.attribute("id", of: items[index]).map { ($0, index) } }
        ) { $1 }
        return items.map { item in
            let outer = tree.hierarchy.parent(of: item).flatMap(tree.hierarchy.parent)
            return tree.attribute("parent-id", of: item).flatMap { byID[$0] } ?? outer.flatMap { byNode[$0] }
        }
    }

    private func columns() -> [Column] {
        let all = tree.element(at: ["columns"], from: 0)!
        return tree.elements(in: all).filter { tree.name(of: $0) == "column" }.map { column in
            func has(_ role: String) -> Bool {
                tree.attribute("is-\(role)-column", of: column) == "yes"
                    || tree.attribute("\(role)-column", of: all).map { $0 == tree.attribute("id", of: column) } == true
            }
            let members = (column..<tree.hierarchy.end(of: column)).filter { tree.name(of: $0) == "member" }
            return Column(
                name: tree.element(at: ["title"], from: column).flatMap { text(in: $0, asHTML: false).nonEmpty }
                    ?? "Column",
                meaning: has("outline")
                    ? .title(rank: 0) : has("note") ? .note(rank: 1) : has("status") ? .checked : .column,
                choices: Dictionary(members.map { (tree.attribute("id", of: $0) ?? "?", text(in: $0, asHTML: false)) })
                { $1 })
        }
    }

    /// An item's values are in the order of the columns, less the note's where it stands apart.
    private func cells(of item: Int, columns: [Column]) -> [(column: Column, node: Int)] {
        let values = tree.elements(in: tree.element(at: ["values"], from: item) ?? item)
            .filter { !["style", "note", "children"].contains(tree.name(of: $0)) }
        let isWhole = values.count == columns.count
        return Array(
            zip(columns.filter { isWhole || ($0.meaning != .note(rank: 1) && $0.meaning != .checked) }, values))
    }

    /// The paragraphs under a node, a line each.
    private func text(in node: Int, asHTML: Bool) -> String {
        (node..<tree.hierarchy.end(of: node)).filter { tree.name(of: $0) == "p" }.map { paragraph in
            tree.elements(in: paragraph).filter { tree.name(of: $0) == "run" }.map { text(ofRun: $0, asHTML: asHTML) }
                .joined()
        }.joined(separator: "\n")
    }

    private func text(ofRun run: Int, asHTML: Bool) -> String {
        let pieces = tree.element(at: ["lit"], from: run).map { tree.hierarchy.children(of: $0) } ?? []
        var text = pieces.map { piece in
            let address = tree.isElement(piece) ? tree.attribute("href", of: piece) : nil
            let words =
                tree.isElement(piece) ? tree.attribute("name", of: piece) ?? address ?? "" : tree.allText(in: piece)
            guard asHTML else { return words }
            return address.map { "<a href=\(Escaping.html.quoted($0))>\(Escaping.html(words))</a>" }
                ?? Escaping.html(words)
        }.joined()
        for value in tree.element(at: ["style"], from: run).map(tree.elements) ?? [] where asHTML {
            let setting = tree.allText(in: value).trimmed
            switch tree.attribute("key", of: value) {
            case "font-weight" where Double(setting) ?? 0 >= 8: text = "<b>\(text)</b>"
            case "font-italic" where setting == "yes": text = "<i>\(text)</i>"
            case "strikethrough-style" where setting != "none": text = "<s>\(text)</s>"
            case "link": text = "<a href=\(Escaping.html.quoted(setting))>\(text)</a>"
            default: break
            }
        }
        return text
    }
}
