import OutlineBytes
import OutlineCmark

extension Extension {
    /// Logseq's `key:: value` lines: the fields of a list item or, at the top of a file, of the page.
    static let properties = Extension(
        signs: [":: "],
        block: { line, _ in
            guard let (name, value) = property(in: line.text) else { return nil }
            let next = line.rest.part(from: min(line.rest.line().count + 1, line.rest.count)).line().trimmed
            // `Example::` is prose, unless more properties follow it.
            guard !value.isEmpty || property(in: next) != nil else { return nil }
            // An item that is one such line and no more is someone's title.
            guard line.isInItem ? !line.startsItem || property(in: next) != nil : line.isAtTop && !line.isInParagraph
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
        })

    package static func property(in line: ByteView) -> (name: String, value: String)? {
        let end = line.skip(from: 0) { $0.isLetterOrDigit || $0 >= 0x80 || "-_.?".utf8.contains($0) }
        guard end > 0, line.has("::", at: end), end + 2 == line.count || line[end + 2].isSpace else { return nil }
        return (line.part(0..<end).string, line.part(from: end + 2).trimmed.string)
    }
}

extension Node {
    private static let propertyPrefix = "_property:"

    /// The fields that `key:: value` lines gave a list item.
    var properties: [(name: String, value: String)] {
        attributes.isEmpty
            ? [] : attributes.compactMap { name, value in name.after(prefix: Self.propertyPrefix).map { ($0, value) } }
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
