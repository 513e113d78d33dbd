import OutlineBytes

/// The value that an OpenDocument cell saves beside the text that it shows.
enum OpenDocumentCell {
    static func savedValue(of tag: XMLStartTag) -> SavedValue? {
        guard let type = tag["value-type"], !type.spells("string") else { return nil }
        if type.spells("date") {
            return tag["date-value"].flatMap { WrittenDate($0)?.days(isDayFirst: false) }.map { SavedValue(.date, $0) }
        }
        if type.spells("time") {
            guard let time = tag["time-value"], let duration = WrittenDuration(time.part(from: time.has("-") ? 1 : 0)),
                duration.hours.isFinite
            else { return nil }
            return .duration(hours: time.has("-") ? -duration.hours : duration.hours)
        }
        guard let number = tag.number("value"), number.isFinite else { return nil }
        if type.spells("percentage") { return .percentage(number) }
        return SavedValue(type.spells("currency") ? .amount : .number, number)
    }

    /// For a program that writes a cell's value and not its text.
    static func writtenValue(of tag: XMLStartTag) -> ByteView? {
        tag["string-value"] ?? tag["value"] ?? tag["date-value"] ?? tag["time-value"] ?? tag["boolean-value"]
    }
}
