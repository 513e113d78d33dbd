/// A day of the Gregorian calendar.
package struct CalendarDay {
    package let (year, month, day): (Int, Int, Int)

    private static let daysBefore1970 = 719_162

    /// - Returns: nil if there is no such day.
    package init?(year: Int, month: Int, day: Int) {
        guard year > 0, (1...12).contains(month), (1...Self.length(ofMonth: month, in: year)).contains(day) else {
            return nil
        }
        (self.year, self.month, self.day) = (year, month, day)
    }

    package init(number: Int) {
        let count = max(number + Self.daysBefore1970, 0)
        var year = count / 366 + 1
        while Self.days(beforeYear: year + 1) <= count { year += 1 }
        var (month, rest) = (1, count - Self.days(beforeYear: year))
        while case let length = Self.length(ofMonth: month, in: year), rest >= length {
            (month, rest) = (month + 1, rest - length)
        }
        (self.year, self.month, day) = (year, month, rest + 1)
    }

    /// 0 for the first day of 1970.
    package var number: Int {
        let months = (1..<month).reduce(0) { $0 + Self.length(ofMonth: $1, in: year) }
        return Self.days(beforeYear: year) + months + day - 1 - Self.daysBefore1970
    }

    /// ISO 8601 for some days since 1970, with the time unless it is midnight.
    package static func text(ofDays days: Double) -> String {
        func padded(_ number: Int, to width: Int = 2) -> String {
            String(repeating: "0", count: max(width - String(number).count, 0)) + String(number)
        }
        let number = Int(days.rounded(.down))
        let (date, seconds) = (
            CalendarDay(number: number), min(Int(((days - Double(number)) * 86400).rounded()), 86399)
        )
        let year = date.year == WrittenDate.noYear ? "-" : padded(date.year, to: 4)
        let time = "T\(padded(seconds / 3600)):\(padded(seconds / 60 % 60)):\(padded(seconds % 60))"
        return "\(year)-\(padded(date.month))-\(padded(date.day))" + (seconds == 0 ? "" : time)
    }

    private static func days(beforeYear year: Int) -> Int {
        let past = year - 1
        return past * 365 + past / 4 - past / 100 + past / 400
    }

    private static func length(ofMonth month: Int, in year: Int) -> Int {
        guard month == 2 else { return month == 4 || month == 6 || month == 9 || month == 11 ? 30 : 31 }
        return year % 4 == 0 && (year % 100 != 0 || year % 400 == 0) ? 29 : 28
    }
}
