import OutlineBytes

/// A date or a time that is saved as a count of days.
struct SerialDate {
    /// A format such as `d mmm yyyy` or `[h]:mm`.
    struct Pattern: Sendable {
        let tokens: [FormatSection.Token]
        let hasDay: Bool
        let hasSeconds: Bool
        let hasHalfDay: Bool
        let isElapsed: Bool
        /// The digits of a second that it shows.
        let places: Int

        init?(_ tokens: [FormatSection.Token]) {
            let letters = tokens.compactMap(\.dateLetter)
            guard !letters.isEmpty else { return nil }
            self.tokens = tokens
            hasDay = letters.contains(where: "ymd".unicodeScalars.contains)
            hasSeconds = letters.contains("s")
            hasHalfDay = tokens.contains { if case .halfDay = $0 { true } else { false } }
            isElapsed = tokens.contains { if case .elapsed = $0 { true } else { false } }
            places = min(tokens.count(where: \.isDigit), 3)
        }
    }

    private static let months =
        "January February March April May June July August September October November December".words
    /// From the first day of 1970.
    private static let weekdays = "Thursday Friday Saturday Sunday Monday Tuesday Wednesday".words

    private let serial: Double
    private let pattern: Pattern
    private let (seconds, milliseconds): (Int, Int)
    /// Since 1970.
    private let day: Int
    private let moment: Double

    static func serialOf1970(countsFrom1904: Bool) -> Int { countsFrom1904 ? 24_107 : 25_569 }

    /// - Returns: nil if the number is no day of the years 1 to 9999.
    init?(_ serial: Double, countsFrom1904: Bool, for pattern: Pattern) {
        guard (-690_000..<2_958_466).contains(serial) else { return nil }
        (self.serial, self.pattern) = (serial, pattern)
        // Excel counts a 29 February 1900, which never was.
        let isBeforeLeapDay = !countsFrom1904 && (1..<60).contains(serial)
        let origin = Self.serialOf1970(countsFrom1904: countsFrom1904) - (isBeforeLeapDay ? 1 : 0)
        let step = pattern.hasSeconds ? [1000.0, 100, 10, 1][pattern.places] : 1000
        let wholeDays = pattern.hasDay ? serial.rounded(.down) : 0
        let total = Int((abs(serial - wholeDays) * 86_400_000 / step).rounded() * step)
        (seconds, milliseconds) = total.quotientAndRemainder(dividingBy: 1000)
        day = Int(wholeDays) - origin + seconds / 86_400
        moment = serial - Double(origin)
    }

    var saved: SavedValue {
        if pattern.hasDay { return SavedValue(.date, moment) }
        if pattern.hasHalfDay { return SavedValue(.date, serial < 1 ? serial : moment) }
        // A clock may show only the time of a moment. No duration is years long.
        return pattern.isElapsed || serial < 1000 ? .duration(hours: serial * 24) : SavedValue(.date, moment)
    }

    func write(to output: ByteBuffer) {
        let date = pattern.hasDay ? CalendarDay(number: day) : nil
        let hour = seconds / 3600 % 24
        func write(_ number: Int, width: Int) {
            if width > 1, number < 10 { output.append("0") }
            output.append(decimal: number)
        }
        func write(_ name: String, count: Int) {
            output.append(String(name.prefix(count == 3 ? 3 : count == 5 ? 1 : 9)))
        }
        if serial < 0, !pattern.hasDay { output.append("-") }
        var fraction = String(1000 + milliseconds).utf8.dropFirst()
        for token in pattern.tokens {
            switch (token, date) {
            case (.date("y", let count), let date?): write(count > 2 ? date.year : date.year % 100, width: 2)
            case (.date("m", let count), let date?) where count > 2: write(Self.months[date.month - 1], count: count)
            case (.date("m", let count), let date?): write(date.month, width: count)
            case (.date("d", let count), _) where count > 2:
                write(Self.weekdays[(day % 7 + 7) % 7], count: min(count, 4))
            case (.date("d", let count), let date?): write(date.day, width: count)
            case (.date("h", let count), _): write(pattern.hasHalfDay ? (hour + 11) % 12 + 1 : hour, width: count)
            case (.date("n", let count), _): write(seconds / 60 % 60, width: count)
            case (.date("s", let count), _): write(seconds % 60, width: count)
            case (.elapsed(let unit, let count), _):
                write(seconds / (unit == "h" ? 3600 : unit == "n" ? 60 : 1), width: count)
            case (.halfDay(let morning, let evening), _): output.append(hour < 12 ? morning : evening)
            case (.digit, _): output.append(fraction.popFirst() ?? 48)
            default: output.append(token.spelling)
            }
        }
    }
}
