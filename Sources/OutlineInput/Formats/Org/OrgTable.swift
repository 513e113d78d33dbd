import OutlineBytes

/// An Org table as HTML, without the rows and the column that only steer its formulas and widths.
enum OrgTable {
    private static let hidingMarks: Set = ["!", "^", "_", "$"]
    private static let marks = hidingMarks.union(["/", "#", "*"])

    static func html(_ lines: ArraySlice<TextLine>, inline: OrgInline) -> String {
        // A rule has no cells.
        let all = lines.map { $0.indentation().rest }.map { $0.has("|-") ? [] : cells(of: $0) }
        let firstCells = all.compactMap { $0.first?.nonEmpty }
        let hasMarks = !firstCells.isEmpty && firstCells.allSatisfy(marks.contains)
        let rows = all.filter { cells in
            guard let first = cells.first else { return true }
            let isSteering = first == "/" || (hasMarks && hidingMarks.contains(first))
            return inline.export.allows(!isSteering) && !setsWidths(cells)
        }.drop(while: \.isEmpty)
        let headEnd = rows.dropLast().firstIndex(where: \.isEmpty) ?? 0
        let html = rows.indices.filter { !rows[$0].isEmpty }.map { index in
            let tag = index < headEnd ? "th" : "td"
            let cells = rows[index].dropFirst(hasMarks ? 1 : 0).map { "<\(tag)>\(inline.html($0))</\(tag)>" }
            return "<tr>\(cells.joined())</tr>"
        }
        return "<table>\(html.joined())</table>"
    }

    private static func cells(of line: ByteView) -> [String] {
        let text = line.part(from: 1).string
        return (text.before(suffix: "|") ?? text).pieces(between: "|").map(\.trimmed)
    }

    /// Whether a row holds only settings such as `<r10>`.
    private static func setsWidths(_ cells: [String]) -> Bool {
        let filled = cells.filter { !$0.isEmpty }
        return !filled.isEmpty
            && filled.allSatisfy { cell in
                guard let setting = cell.after(prefix: "<")?.before(suffix: ">") else { return false }
                return setting.dropFirst(setting.first.map("lrc".contains) == true ? 1 : 0).allSatisfy(\.isNumber)
            }
    }
}
