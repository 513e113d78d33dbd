import OutlineBytes
import OutlineInput

extension Export {
    /// A record for each row, and a column for each field that the page shows.
    func writeCSV() {
        let ids = document.makeRowIDs()
        let parts: [(name: String, value: (Int) -> String)] = [
            ("note", { document.string(document.details(of: $0).note.plain) }),
            ("link", { document.string(document.details(of: $0).link) }),
            ("feed", { document.string(document.details(of: $0).feed) }),
            ("checked", { document.rows[$0].isChecked.map(String.init) ?? "" }),
            ("isComment", { document.rows[$0].isComment ? "true" : "" }),
        ].filter { _, value in rows.contains { !value($0).isEmpty } }
        var (names, columns) = ([String](), [String: Int]())
        for row in rows {
            for (name, _) in shownFields(of: row) where columns[name] == nil {
                columns[name] = names.count
                names.append(name)
            }
        }
        // Without the mark, Excel takes the file for a legacy encoding.
        output.append("\u{FEFF}")
        let own = SheetCell.exportedColumns + parts.map(\.name)
        writeRecord(own + names.map { own.contains($0) ? $0 + " 2" : $0 })
        for row in rows {
            var values = [String](repeating: "", count: names.count)
            for (name, value) in shownFields(of: row) { values[columns[name]!] = value }
            let parent = document.hierarchy.parent(of: row).map { ids[$0].string } ?? ""
            let title = document.string(document.rows[row].title.plain)
            writeRecord(
                [String(level(of: row)), ids[row].string, parent, title] + parts.map { $0.value(row) } + values)
        }
    }

    /// The fields that the page shows, as plain text.
    func shownFields(of row: Int) -> [(name: String, value: String)] {
        let values = document.fields(of: row).map { document.string($0.value.plain) }
        return zip(attributes(of: row) { $0 == .shown }, values).map { ($0.name, $1) }
    }

    // A spreadsheet in another country would cut at a semicolon or a tab, and find a formula after it.
    private static let needsQuotes = ByteSet(",;\"|", controls: true)
    private static let inQuotes = Escaping(["\"": "\"\""])

    private func writeRecord(_ cells: [String]) {
        for (index, cell) in cells.enumerated() {
            if index > 0 { output.append(",") }
            cell.withBytes { cell in
                let quote = Self.needsQuotes.firstIndex(in: cell) < cell.count ? "\"" : ""
                output.append(SheetCell.needsGuard(cell) ? quote + "'" : quote)
                Self.inQuotes.write(cell, to: output)
                output.append(quote)
            }
        }
        output.append("\r\n")
    }
}
