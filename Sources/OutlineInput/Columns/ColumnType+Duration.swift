import OutlineBytes

extension ColumnType {
    /// `1:30`, `2h 15m`, or hours beside minutes. Values that all have one unit are numbers, and keep it in their sum.
    static let duration = ColumnType(name: "duration") { values, _ in
        let all = values.lazy.compactMap(WrittenDuration.init)
        let units = all.reduce(into: Set<Double>()) { $0.formUnion($1.units) }
        let hasClock = all.contains { $0.clockParts > 0 }
        guard hasClock || units.count > 1 else { return Notation { _ in nil } }
        // Beside 1:02:03, 3:45 is minutes and seconds.
        let hasSeconds = all.contains { $0.clockParts == 3 }
        let places = hasSeconds || units.contains { $0 < 1.0 / 60 } ? 2 : 1
        return Notation { text in
            guard let duration = WrittenDuration(text) else { return nil }
            // A day of work is not 24 hours, so days sort among hours but are not added to them.
            let unit = duration.units.contains { $0 > 1 } ? "days" : "hours"
            let hours = hasSeconds && duration.clockParts == 2 ? duration.hours / 60 : duration.hours
            return Quantity(value: hours, style: SumStyle(places: places, after: unit))
        }
    }
}

struct WrittenDuration {
    private(set) var hours = 0.0
    /// How many numbers stand between colons, or 0.
    private(set) var clockParts = 0
    /// The hours in each unit that it names.
    private(set) var units: [Double] = []

    init?(_ written: ByteView) {
        let text = written.part(from: written.has("pt") ? 2 : written.has("-") ? 1 : 0)
        guard text.count <= 40, text.at(0).isDigit, text.contains(where: { $0 == ":" || $0.isLetter }) else {
            return nil
        }
        guard text.contains(UInt8(ascii: ":")) ? readClock(text) : readUnits(text) else { return nil }
        if written.has("-") { hours = -hours }
    }

    private mutating func readClock(_ text: ByteView) -> Bool {
        let parts = text.pieces(between: ":")
        let numbers = parts.compactMap { $0.utf8.allSatisfy { $0.isDigit || $0 == "." } ? Double($0) : nil }
        guard numbers.count == parts.count, parts.count <= 3, numbers.dropFirst().allSatisfy({ $0 < 60 }),
            parts.dropFirst().allSatisfy({ $0.before(".").utf8.count == 2 })
        else { return false }
        (hours, clockParts) = (zip(numbers, [1, 60, 3600]).reduce(0) { $0 + $1.0 / $1.1 }, parts.count)
        return true
    }

    private mutating func readUnits(_ text: ByteView) -> Bool {
        var index = 0
        while index < text.count {
            let end = text.skip(from: index) { $0.isDigit || $0 == "." || $0 == "," }
            let start = text.skipSpaces(from: end)
            let name = text.part(start..<text.skip(from: start, while: \.isLetter))
            // The French write 1h30.
            let implied = name.isEmpty && units == [1] ? 1.0 / 60 : nil
            guard let number = Double(text.part(index..<end).string.replacingEach(",", with: ".")),
                let unit = implied ?? Self.hoursIn[name.lowercasedString]
            else { return false }
            hours += number * unit
            units.append(unit)
            index = text.skip(from: start + name.count) { $0 == " " || $0 == "," || $0 == "." }
        }
        return true
    }

    private static let hoursIn: [String: Double] = {
        let names: [Double: String] = [
            168: "w wk wks week weeks", 24: "d day days", 1: "h hr hrs hour hours std",
            1 / 60: "m min mins minute minutes", 1 / 3600: "s sec secs second seconds", 1 / 3_600_000: "ms",
        ]
        return Dictionary(uniqueKeysWithValues: names.flatMap { hours, words in words.words.map { ($0, hours) } })
    }()
}
