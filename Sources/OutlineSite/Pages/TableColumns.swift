import OutlineBytes
import OutlineInput

/// A page's fields as the columns of the table view, which must be laid out before most rows have loaded.
struct TableColumns: Sendable {
    private struct Column {
        let name: String
        var values = 0
        var numbers = 0
        var bytes = 0
        var longest = 0
    }

    /// Further fields stay beside their row's title.
    private static let most = 60
    private var columns: [Column] = []

    var isEmpty: Bool { columns.isEmpty }

    init(_ document: Document) {
        guard document.hasAttributes else { return }
        var indexes: [UInt64: Int] = [:]
        let text = document.allText
        for row in document.rows.indices where document.rows[row].hasDetails {
            document.forEachField(of: row) { attribute in
                let (name, value) = (text[attribute.name], text[attribute.value.plain])
                let hash = stableHash(name)
                if indexes[hash] == nil, columns.count < Self.most {
                    indexes[hash] = columns.count
                    columns.append(Column(name: name.string))
                }
                guard let index = indexes[hash] else { return }
                columns[index].values += 1
                columns[index].numbers += Self.isNumber(value) ? 1 : 0
                columns[index].bytes += value.count
                columns[index].longest = max(columns[index].longest, value.count)
            }
        }
    }

    /// Digits with perhaps a sign, a currency and a short unit. A leading zero, or a second dot, makes a code.
    private static func isNumber(_ value: ByteView) -> Bool {
        let start = value.skip(from: 0) { "-+$ ".utf8.contains($0) || $0 >= 0x80 }
        let end = value.skip(from: start) { $0.isDigit || ".,' ".utf8.contains($0) }
        let (digits, unit) = (value.part(start..<end), value.part(from: end))
        let lastDot = digits.lastIndex { $0 == "." }
        let isDotted =
            lastDot.map { digits.firstOffset(of: UInt8(ascii: ".")) != $0 && !digits.at($0 + 3).isDigit } ?? false
        return start < 6 && digits.contains(where: \.isDigit) && !(digits[0] == "0" && digits.at(1).isDigit)
            && !isDotted
            && unit.count <= 6 && !unit.contains(where: \.isDigit)
    }

    /// `[[name, isNumeric, usual length], …]`
    var json: String {
        let entries = columns.map { column in
            let length = min(column.longest, column.bytes * 3 / (column.values * 2) + 2)
            return "[\(Escaping.scriptJSON.quoted(column.name)),\(column.numbers * 10 >= column.values * 9),\(length)]"
        }
        return "[\(entries.joined(separator: ","))]"
    }
}
