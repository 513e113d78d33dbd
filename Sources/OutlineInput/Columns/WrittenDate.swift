import OutlineBytes

/// A date or a time of day as people and programs write it: `2026-03-01T10:00Z`, `1/3/26`, `1 March 2026` or `9:30 AM`.
package struct WrittenDate {
    /// Stands for a year that is not given. It is a leap year.
    static let noYear = 4

    private var (year, month, day) = (1970, 1, 1)
    private var seconds = 0
    /// Whether its month and day may be the other way round.
    private(set) var isOrderOpen = false

    package init?(_ written: ByteView) {
        guard (4...60).contains(written.count), written.contains(where: \.isDigit) else { return nil }
        var text = written
        if let clock = Clock(in: written) {
            (seconds, text) = (clock.seconds, written.upTo(clock.start))
            if text.isEmpty, clock.isOfHalfDay { return }
        }
        var (numbers, namedMonth, marks, index) = ([ByteView](), Int?.none, [UInt8](), 0)
        while index < text.count {
            let isDigit = text[index].isDigit
            let end = text.skip(from: index) { isDigit ? $0.isDigit : $0.isLetter || $0 >= 0x80 }
            guard end > index else {
                guard " ,./-<>[]'".utf8.contains(text[index]) else { return nil }
                if !numbers.isEmpty { marks.append(text[index]) }
                index += 1
                continue
            }
            let token = text.part(index..<end)
            index = end
            if isDigit {
                numbers.append(token)
            } else if case let word = token.string.lowercased(), let month = DateWords.months[word] {
                // "Mar" is also Tuesday in several languages, and then a month follows.
                namedMonth = month
            } else if !DateWords.others.contains(token.string.lowercased()) {
                return nil
            }
        }
        guard numbers.allSatisfy({ $0.count <= 2 || $0.count == 4 }),
            namedMonth.map({ take(numbers, month: $0) }) ?? take(numbers, mark: marks.first)
        else { return nil }
    }

    private static func year(_ digits: ByteView) -> Int {
        let number = Int(digits.string) ?? 0
        return digits.count == 4 ? number : number + (number < 50 ? 2000 : 1900)
    }

    private mutating func take(_ numbers: [ByteView], month: Int) -> Bool {
        guard (1...2).contains(numbers.count) else { return false }
        let yearPlace = numbers.firstIndex { $0.count == 4 } ?? (numbers.count == 2 ? 1 : nil)
        self.month = month
        year = yearPlace.map { Self.year(numbers[$0]) } ?? Self.noYear
        day = numbers.indices.first { $0 != yearPlace }.flatMap { Int(numbers[$0].string) } ?? 1
        return true
    }

    private mutating func take(_ numbers: [ByteView], mark: UInt8?) -> Bool {
        let (lengths, values) = (numbers.map(\.count), numbers.compactMap { Int($0.string) })
        let isDotted = mark == UInt8(ascii: ".")
        if lengths.count == 3, lengths[0] == 4 {
            (year, month, day) = (values[0], values[1], values[2])
        } else if lengths.count == 3, isDotted {
            // 1.2.10 is a version, and nobody puts the month first between dots.
            guard lengths[2] == 4 || lengths == [2, 2, 2] else { return false }
            (year, month, day) = (Self.year(numbers[2]), values[1], values[0])
        } else if lengths.count == 3, lengths[2] > 1, mark != UInt8(ascii: " "), mark != UInt8(ascii: ",") {
            (year, month, day, isOrderOpen) = (Self.year(numbers[2]), values[0], values[1], true)
        } else if lengths == [4, 2], mark == nil || mark == UInt8(ascii: "-") || mark == UInt8(ascii: "/") {
            (year, month) = (values[0], values[1])
        } else if lengths.count == 2, lengths[1] == 4, mark == UInt8(ascii: "/") {
            (year, month) = (values[1], values[0])
        } else {
            return false
        }
        return year >= 1000
    }

    /// The days since 1970 began, in universal time if it names its zone. Nil if there is no such day.
    package func days(isDayFirst: Bool) -> Double? {
        let (month, day) = isOrderOpen && isDayFirst ? (day, month) : (month, day)
        return CalendarDay(year: year, month: month, day: day).map { Double($0.number) + Double(seconds) / 86400 }
    }
}

/// The time of day that ends a text, with its zone.
private struct Clock {
    let start: Int
    private(set) var seconds = 0
    private(set) var isOfHalfDay = false

    init?(in text: ByteView) {
        guard let colon = text.firstOffset(of: UInt8(ascii: ":")) else { return nil }
        start = colon - (text.at(colon - 2).isDigit ? 2 : 1)
        guard start >= 0 else { return nil }
        let end = text.skip(from: start) { $0.isDigit || $0 == ":" }
        let parts = text.part(start..<end).pieces(between: ":").compactMap { UInt8($0) }.map(Int.init)
        guard (2...3).contains(parts.count), parts[0] <= 24, parts[1] < 60 else { return nil }
        let rest = text.part(from: text.skip(from: end) { $0.isDigit || $0 == "." || $0 == " " || $0 >= 0x80 })
        isOfHalfDay = ["am", "pm", "a.m", "p.m"].contains(where: rest.lowercasedString.hasPrefix)
        let hour = isOfHalfDay ? parts[0] % 12 + (rest.has("p") ? 12 : 0) : parts[0]
        seconds = hour * 3600 + parts[1] * 60 + (parts.count > 2 ? parts[2] : 0) - Self.offset(ofZone: rest)
    }

    private static func offset(ofZone text: ByteView) -> Int {
        // Org writes a meeting's end after a hyphen, and then closes its bracket.
        guard let sign = text.firstIndex(where: { $0 == "+" || $0 == "-" }), !text.contains(UInt8(ascii: ">")) else {
            return (DateWords.zones[text.trimmed.lowercasedString] ?? 0) * 3600
        }
        let digits = text.part(from: sign).filter(\.isDigit).prefix(4).map { Int($0 - 48) }
        let number = digits.reduce(0) { $0 * 10 + $1 }
        let minutes = digits.count > 2 ? number / 100 * 60 + number % 100 : number * 60
        return minutes * (text[sign] == "+" ? 60 : -60)
    }
}
