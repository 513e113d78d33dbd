import OutlineBytes

extension ColumnType {
    static let date = ColumnType(name: "date") { values, language in
        var (votesForDay, firstUnclear) = (0, Int?.none)
        for (index, value) in values.enumerated() {
            guard let date = WrittenDate(value), date.isOrderOpen else { continue }
            let (asDayFirst, asMonthFirst) = (date.days(isDayFirst: true), date.days(isDayFirst: false))
            votesForDay += (asDayFirst == nil ? 0 : 1) - (asMonthFirst == nil ? 0 : 1)
            if asDayFirst != asMonthFirst { firstUnclear = firstUnclear ?? index }
        }
        let isDayFirst = votesForDay == 0 ? !["en", "en-us", "en-ph", "fil"].contains(language) : votesForDay > 0
        var notation = Notation { WrittenDate($0)?.days(isDayFirst: isDayFirst).map { Quantity(value: $0) } }
        if votesForDay == 0, let index = firstUnclear {
            let (first, other) = isDayFirst ? ("day", "en-US") : ("month", "en-GB")
            let message =
                "no date here shows which number is the day, so '\(values[index].string)' is read with the \(first) first, "
                + "as the language '\(language)' has it; write dates as 2026-12-31, or pass --lang \(other) for the other order"
            notation.doubt = (message, index)
        }
        return notation
    }
}
