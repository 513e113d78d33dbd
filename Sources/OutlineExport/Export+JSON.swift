import OutlineBytes
import OutlineInput

extension Export {
    func writeJSONLines() {
        let ids = document.makeRowIDs()
        let typed = document.columns().filter { $0.type != nil }.map { ($0, $0.keys(rowCount: document.rows.count)) }
        for row in rows {
            output.append("{\"id\":")
            Escaping.json.writeQuoted(ids[row], to: output)
            output.append(",\"level\":")
            output.append(decimal: level(of: row))
            output.append(",\"parent\":")
            if let parent = document.hierarchy.parent(of: row) {
                Escaping.json.writeQuoted(ids[parent], to: output)
            } else {
                output.append("null")
            }
            output.append(",\"title\":")
            Escaping.json.writeQuoted(document[document.rows[row].title.plain], to: output)
            writeMember("note", document.string(document.details(of: row).note.plain))
            writeCommonMembers(of: row, includingConfidential: false)
            let values = typed.filter { !$1[row].isNaN }.map {
                Escaping.json.quoted($0.name) + ":" + Self.json($1[row], in: $0)
            }
            if !values.isEmpty { output.append(",\"values\":{\(values.joined(separator: ","))}") }
            output.append("}\n")
        }
    }

    private static func json(_ key: Double, in column: Column) -> String {
        column.isDate
            ? Escaping.json.quoted(CalendarDay.text(ofDays: key)) : Int(exactly: key).map(String.init) ?? "\(key)"
    }

    func writeJSON() {
        output.append("{\"treepress\":1")
        writeMember("title", document.title)
        writeMember("description", source(of: document.intro, place: .note))
        if document.isProse { output.append(",\"prose\":true") }
        var seen = Set<String>()
        writeObject("metadata", document.metadata.filter { seen.insert($0.name).inserted })
        output.append(",\"rows\":[")
        walk { row, hasChildren in
            output.append(output.last == UInt8(ascii: "[") ? "\n" : ",\n")
            indent(min(level(of: row) + 1, 40) * 2)
            let record = document.rows[row]
            output.append("{\"title\":" + Escaping.json.quoted(source(of: record.title, place: .title)))
            writeMember("id", document.string(record.sourceID))
            writeMember("note", source(of: document.details(of: row).note, place: .note))
            if let isExpanded = record.isExpanded { output.append(",\"expanded\":\(isExpanded)") }
            for (name, value) in extras(of: row) { output.append(",\"\(name)\":" + Escaping.json.quoted(value)) }
            writeCommonMembers(of: row, includingConfidential: true)
            output.append(hasChildren ? ",\"children\":[" : "}")
        } close: { _ in
            output.append("]}")
        }
        output.append("\n]}\n")
    }

    private func writeCommonMembers(of row: Int, includingConfidential: Bool) {
        writeMember("link", document.string(document.details(of: row).link))
        writeMember("feed", document.string(document.details(of: row).feed))
        if let isChecked = document.rows[row].isChecked { output.append(",\"checked\":\(isChecked)") }
        writeObject("attributes", attributes(of: row) { includingConfidential || $0 != .confidential })
    }

    private func writeMember(_ name: String, _ value: String) {
        if !value.isEmpty { output.append(",\"\(name)\":" + Escaping.json.quoted(value)) }
    }

    private func writeObject(_ name: String, _ members: [(name: String, value: String)]) {
        guard !members.isEmpty else { return }
        let pairs = members.map { Escaping.json.quoted($0.name) + ":" + Escaping.json.quoted($0.value) }
        output.append(",\"\(name)\":{\(pairs.joined(separator: ","))}")
    }
}
