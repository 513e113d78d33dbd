import OutlineBytes
import OutlineCore

extension Document {
    /// Some rows in the order of their titles or of a field, as the table sorts them. Those with no value come last.
    func sorting(_ chosen: [Int], by name: String) -> [Int] {
        let column = name == "title" ? nil : column(named: name)
        if let column, column.type != nil {
            var keys = column.keys(rowCount: rows.count)
            // A sheet's own total stays under its rows.
            let roles = ColumnTotals.of([column], in: self)[0]?.roles ?? []
            for (cell, role) in zip(column.cells, roles)
            where role != .added && hierarchy.end(of: Int(cell.row)) == cell.row + 1 {
                keys[Int(cell.row)] = .nan
            }
            return chosen.filter { !keys[$0].isNaN }.sorted { keys[$0] < keys[$1] } + chosen.filter { keys[$0].isNaN }
        }
        var texts = rows.map { name == "title" ? $0.title.plain : Span() }
        for cell in column?.cells.reversed() ?? [] { texts[Int(cell.row)] = cell.text }
        let valued = chosen.filter { column == nil || !texts[$0].isEmpty }
        let keys = valued.map { NaturalOrder.key(string(texts[$0])) }
        return valued.indices.sorted { keys[$0].lexicographicallyPrecedes(keys[$1]) }.map { valued[$0] }
            + chosen.filter { column != nil && texts[$0].isEmpty }
    }
}
