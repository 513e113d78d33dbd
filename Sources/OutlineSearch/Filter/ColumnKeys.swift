import OutlineBytes
import OutlineInput

/// The sort keys of a column that is not text, as a part of a page's index. `Templates/scripts/model/keys.js` reads it.
///
/// Each value is its key and a comma. Before the key, `3>` passes over three rows that have none, `=` marks a total and
/// `!` one that is wrong. A value that is not of the column's type is `?`.
package struct ColumnKeys: Sendable {
    private let column: Column
    private let totals: ColumnTotals?
    let partName: String

    package init(_ column: Column, totals: ColumnTotals?, place: Int) {
        (self.column, self.totals, partName) = (column, totals, "keys\(place)")
    }

    func write(to output: ByteBuffer) {
        var next: Int32 = 0
        for (index, cell) in column.cells.enumerated() where cell.row >= next {
            if cell.row > next { output.append("\(cell.row - next)>") }
            next = cell.row + 1
            let isRepeated = index + 1 < column.cells.count && column.cells[index + 1].row == cell.row
            switch totals?.roles[index] {
            case _ where cell.key.isNaN || isRepeated:
                output.append("?,")
                continue
            case .total: output.append("=")
            case .wrongTotal: output.append("!")
            case .added, nil: break
            }
            if let whole = Int(exactly: cell.key), whole >= 0 {
                output.append(decimal: whole)
            } else {
                output.append("\(cell.key)")
            }
            output.append(",")
        }
    }
}
