import OutlineBytes
import OutlineCmark

extension Extension {
    /// In a table, `||` widens the cell before it, and a cell that is only `^` lengthens the one above.
    static let tableSpans = Extension(
        signs: ["||", "^"],
        flags: doubledBars,
        inline: { place, _ in
            guard place.text.count == 1 else { return nil }
            return place.text.isFlagged
                ? (.marker("widens"), 1) : place.text[0] == "^" ? (.marker("lengthens", text: "^"), 1) : nil
        },
        tree: { root, _ in root.forEachBlock { if $0.isElement("table") { $0.joinCells() } } })

    /// The second bar of each pair in a table. The parser cannot tell the cell between them from one of spaces.
    @Sendable private static func doubledBars(in text: ByteView) -> [Int] {
        func isRule(_ line: ByteView) -> Bool {
            line.find("-") != nil && line.find("|") != nil && line.allSatisfy { "|-: \t>".utf8.contains($0) }
        }
        var (offsets, start, isInTable) = ([Int](), 0, false)
        while start < text.count {
            let line = text.line(from: start)
            let next = min(start + line.count + 1, text.count)
            isInTable = isRule(text.line(from: next)) || (isInTable && !line.trimmed.isEmpty)
            if isInTable, !isRule(line) {
                offsets += (0..<line.count).filter { line.has("||", at: $0 - 1) && line.at($0 - 2) != "\\" }.map {
                    start + $0
                }
            }
            start = next
        }
        return offsets
    }
}

extension Node {
    /// Marks the cells that others cover. They go once each column has its alignment.
    fileprivate func joinCells() {
        func isOnly(_ marker: String, _ cell: Node) -> Bool { cell.children.contains { $0.isMarker(marker) } }
        func extend(_ cell: Node, _ span: String) { cell[span] = String((cell[span].flatMap(Int.init) ?? 1) + 1) }
        /// The cell that starts in each column of the last row, or reaches down into it.
        var above: [Int: Node] = [:]
        for row in children {
            var (owners, left) = ([Int: Node](), Node?.none)
            for (column, cell) in row.children.enumerated() {
                if isOnly("widens", cell), let left {
                    cell["_covered"] = ""
                    extend(left, "colspan")
                    continue
                }
                (owners[column], left) = (cell, cell)
                guard isOnly("lengthens", cell), row !== children[0] else { continue }
                cell.children = []
                guard let owner = above[column] else { continue }
                (owners[column], cell["_covered"]) = (owner, "")
                extend(owner, "rowspan")
            }
            // In a browser, no cell reaches from a table's head into its body.
            above = row === children[0] ? [:] : owners
        }
    }
}
