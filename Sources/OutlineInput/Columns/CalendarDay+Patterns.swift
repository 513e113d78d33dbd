import OutlinePlatform

extension CalendarDay {
    private static let monthNames = [
        "January", "February", "March", "April", "May", "June", "July", "August", "September", "October", "November",
        "December",
    ]

    /// In days since 1970.
    package static var now: Double { Double(secondsSince1970()) / 86400 }

    /// The day in a pattern such as `yyyy/MM/dd` or `d MMMM yyyy`, with English names.
    package func text(_ pattern: String) -> String {
        var (written, rest) = ("", pattern[...])
        while let letter = rest.first {
            let length = rest.prefix { $0 == letter }.count
            rest = rest.dropFirst(length)
            let name = Self.monthNames[month - 1]
            switch (letter, length) {
            case ("M", 3): written += name.prefix(3)
            case ("M", 4...): written += name
            case ("y", _), ("Y", _), ("M", _), ("d", _):
                let digits = String(letter == "M" ? month : letter == "d" ? day : length == 2 ? year % 100 : year)
                written += String(repeating: "0", count: max(length - digits.count, 0)) + digits
            default: written += String(repeating: letter, count: length)
            }
        }
        return written
    }
}
