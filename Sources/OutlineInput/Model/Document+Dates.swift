import OutlineBytes

/// When a page or a row was written, in days since 1970.
extension Document {
    private static let dateNames = [
        "created", "createdat", "datecreated", "createtime", "dateadded", "pubdate", "published", "posted", "date",
    ]

    /// From the front matter. An outline's head says only when the file was made.
    package var date: Double? {
        guard isProse else { return nil }
        return ["date", "date.created", "published", "pubdate", "created"].lazy.compactMap {
            metadata(named: $0)?.withBytes(Self.days)
        }.first
    }

    package var updateDate: Double? {
        ["updated", "date.updated", "lastmod", "modified"].lazy.compactMap { metadata(named: $0)?.withBytes(Self.days) }
            .first
    }

    /// Each dated row's `created`, or else its first field that is a date.
    package var rowDates: [Int: Double] {
        guard hasAttributes else { return [:] }
        var dates: [Int: Double] = [:]
        let isNamed = { (name: String) in
            Self.dateNames.contains(name.withBytes(FieldMeaning.normalized).replacingEach(" ", with: ""))
        }
        let columns = columns().filter(\.isDate)
        for column in columns.filter({ !isNamed($0.name) }).reversed() + columns.filter({ isNamed($0.name) }).reversed()
        {
            for cell in column.cells where !cell.key.isNaN && cell.key > Self.earliest {
                dates[Int(cell.row)] = cell.key
            }
        }
        var names = NameCache<Bool>()
        for row in rows.indices where rows[row].hasDetails {
            let created = attributes(of: row).first { attribute in
                attribute.visibility == .kept
                    && names.value(for: self[attribute.name]) { isNamed(string(attribute.name)) }
            }
            if let date = created.flatMap({ Self.days(self[$0.value.plain]) }) { dates[row] = date }
        }
        return dates
    }

    /// A date with no year lies long before this.
    private static let earliest = -400_000.0

    /// Programs also write seconds or milliseconds since 1970.
    package static func days(_ text: ByteView) -> Double? {
        if let count = UInt64(text.string), text.count == 10 || text.count == 13 {
            return Double(count) / (text.count == 10 ? 86400 : 86_400_000)
        }
        guard let date = WrittenDate(text), let days = date.days(isDayFirst: false) ?? date.days(isDayFirst: true)
        else { return nil }
        return days > earliest ? days : nil
    }
}
