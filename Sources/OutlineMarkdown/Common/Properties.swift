import OutlineBytes
import OutlineCmark

extension Extension {
    /// Logseq's `key:: value` lines: the fields of a list item or, at the top of a file, of the page.
    static let properties = Extension(
        signs: [":: "],
        source: { source, _ in source.unwrapMarkingBlock() },
        block: { line, _ in
            guard let (name, value) = property(in: line.text) else { return nil }
            let next = line.rest.part(from: min(line.rest.line().count + 1, line.rest.count)).line().trimmed
            // `Example::` is prose, unless more properties follow it.
            guard !value.isEmpty || property(in: next) != nil else { return nil }
            // An item that is one such line and no more is someone's title, unless only Logseq would write it.
            let isTitle = line.startsItem && property(in: next) == nil && name != numberingProperty
            guard line.isInItem ? !isTitle : line.isAtTop && !line.isInParagraph
            else { return nil }
            let node = Node.marker("property", text: line.text.string)
            (node["_name"], node["_value"], node["_joins"]) = (name, value, line.isInParagraph ? "" : nil)
            return BlockMatch(node, length: line.text.count)
        },
        tree: { root, parser in
            // Under a heading that is not in a list, as Logseq writes a page's first block, they are bookkeeping too.
            var isAtStart = true
            root.children.removeAll { node in
                isAtStart = isAtStart && node.isMarker("property")
                if isAtStart { parser.metadata.append((node["_name"]!, node["_value"]!)) }
                return isAtStart || (node.isMarker("property") && ["id", "collapsed"].contains(node["_name"]))
            }
            for node in root.children where node.isMarker("property") {
                node.become(.block("p", [:], [.text(node.text)]))
            }
            root.forEachBlock { if $0.isElement("li") { $0.takeProperties() } }
            if parser.source.text.holds(numberingProperty) { root.forEachBlock { $0.numberMarkedItems() } }
        })

    package static let numberingProperty = "logseq.order-list-type"

    package static func property(in line: ByteView) -> (name: String, value: String)? {
        let end = line.skip(from: 0) { $0.isLetterOrDigit || $0 >= 0x80 || "-_.?".utf8.contains($0) }
        guard end > 0, line.has("::", at: end), end + 2 == line.count || line[end + 2].isSpace else { return nil }
        return (line.part(0..<end).string, line.part(from: end + 2).trimmed.string)
    }
}

extension SourceText {
    /// Logseq takes a first block of nothing but properties for the page's own, and so must whatever reads its marks.
    fileprivate mutating func unwrapMarkingBlock() {
        guard text.withBytes({ $0.has("- ", at: $0.skipSpaces(from: 0)) }),
            let start = lines.firstIndex(where: { !$0.text.trimmed.isEmpty })
        else { return }
        var block = [(lines[start].text.trimmed.after(prefix: "- ") ?? "")]
        block += lines[(start + 1)...].lazy.map(\.text.trimmed).prefix { !$0.isEmpty && !$0.hasPrefix("-") }
        let names = block.compactMap { $0.withBytes(Extension.property)?.name.lowercased() }
        guard names.count == block.count, names.contains(where: PageMarks.isWithholdingKey) else { return }
        var changed = lines
        for (index, line) in block.enumerated() { changed[start + index].text = line }
        lines = changed
    }
}

extension Node {
    private static let propertyPrefix = "_property:"

    /// The fields that `key:: value` lines gave a list item.
    var properties: [(name: String, value: String)] {
        attributes.isEmpty
            ? [] : attributes.compactMap { name, value in name.after(prefix: Self.propertyPrefix).map { ($0, value) } }
    }

    func set(property name: String, to value: String) { self[Self.propertyPrefix + name] = value }

    /// Logseq numbers each run of items that have its property, so each run becomes a list of its own.
    fileprivate func numberMarkedItems() {
        func isMarked(_ item: Node) -> Bool { item[Self.propertyPrefix + Extension.numberingProperty] == "number" }
        func hasMarked(_ list: Node) -> Bool { list.isElement("ul") && list.children.contains(where: isMarked) }
        guard children.contains(where: hasMarked) else { return }
        children = children.flatMap { list -> [Node] in
            guard hasMarked(list) else { return [list] }
            var runs: [Node] = []
            for item in list.children {
                let name = isMarked(item) ? "ol" : "ul"
                if runs.last?.name != name {
                    runs.append(.block(name))
                    runs[runs.count - 1].line = item.line
                }
                runs[runs.count - 1].children.append(item)
            }
            return runs
        }
    }

    fileprivate func takeProperties() {
        let lines = children.filter { $0.isMarker("property") }
        guard let first = lines.first else { return }
        attributes += lines.map { (Self.propertyPrefix + $0["_name"]!, $0["_value"]!) }
        if first["_joins"] != nil, children[1] === first {
            let rest = Node.text("")
            rest.stableIDText = Node.text(" " + lines.map(\.text).joined(separator: " ")).html
            children[0].children.append(rest)
        }
        children.removeAll { $0.isMarker("property") }
    }
}
