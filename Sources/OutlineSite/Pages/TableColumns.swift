import OutlineBytes
import OutlineInput
import OutlineSearch

/// A page's fields as the columns of the table view, which must be laid out before most rows have loaded.
struct TableColumns: Sendable {
    private let columns: [(column: Column, totals: ColumnTotals?)]

    var isEmpty: Bool { columns.isEmpty }

    init(_ document: Document) {
        let shown = document.columns { _, place in place < Column.most }
        columns = Array(zip(shown, ColumnTotals.of(shown, in: document)))
    }

    var keys: [ColumnKeys] {
        columns.enumerated().filter { $1.column.type != nil }.map {
            ColumnKeys($1.column, totals: $1.totals, place: $0)
        }
    }

    /// `Templates/scripts/model/config.js` describes it.
    var json: String {
        let quoted = Escaping.scriptJSON.quoted
        let entries = columns.map { column, totals in
            var members = ["\"name\":" + quoted(column.name), "\"letters\":\(column.usualLength)"]
            if let type = column.type { members.append("\"type\":" + quoted(type.name)) }
            if let style = column.sumStyle, let totals {
                let form = [
                    String(style.places), String(style.hasDecimalComma), quoted(style.before), quoted(style.after),
                ]
                members.append("\"sum\":[\(form.joined(separator: ","))]")
                if let areSubtotals = totals.areParentsSubtotals { members.append("\"hasSubtotals\":\(areSubtotals)") }
                if totals.hasTotalRows { members.append("\"hasTotalRows\":true") }
            }
            return "{\(members.joined(separator: ","))}"
        }
        return "[\(entries.joined(separator: ","))]"
    }
}
