import OutlineBytes

/// What `Cost:>100` or `Due:<=2026-03` asks of a column's keys. `Templates/scripts/text/comparison.js` does the same.
struct KeyComparison {
    private let sign: String
    /// What equals the operand: a year, a month or a day from its start up to its end, or else one number.
    private let (start, end): (Double, Double)

    /// Keys that were divided or scaled are off by less than this share.
    private static let error = 1e-12

    init?(_ asked: String, for column: Column) {
        guard column.type != nil, let sign = ["<=", ">=", "<", ">", "="].first(where: asked.hasPrefix),
            let operand = asked.after(prefix: sign),
            let (start, end) = column.isDate ? Self.days(operand) : Self.number(operand)
        else { return nil }
        (self.sign, self.start, self.end) = (sign, start, end)
    }

    private static func days(_ operand: String) -> (Double, Double)? {
        let pieces = operand.pieces(between: "-")
        let parts = pieces.compactMap { $0.utf8.allSatisfy(\.isDigit) ? Int($0) : nil }
        guard parts.count == pieces.count, [[4], [4, 2], [4, 2, 2]].contains(pieces.map(\.utf8.count)),
            let first = CalendarDay(
                year: parts[0], month: parts.count > 1 ? parts[1] : 1, day: parts.count > 2 ? parts[2] : 1)
        else { return nil }
        let next =
            parts.count == 2 && first.month < 12
            ? CalendarDay(year: first.year, month: first.month + 1, day: 1)
            : CalendarDay(year: first.year + 1, month: 1, day: 1)
        return next.map { (Double(first.number), Double(parts.count == 3 ? first.number + 1 : $0.number)) }
    }

    private static func number(_ operand: String) -> (Double, Double)? {
        let parts = (operand.after(prefix: "-") ?? operand).pieces(between: ":")
        let numbers = parts.compactMap { $0.utf8.allSatisfy { $0.isDigit || $0 == "." } ? Double($0) : nil }
        guard numbers.count == parts.count, parts.count <= 3 else { return nil }
        let size = zip(numbers, [1, 60, 3600]).reduce(0) { $0 + $1.0 / $1.1 }
        let (value, error) = (operand.hasPrefix("-") ? -size : size, (size + 1) * error)
        return (value - error, value + error)
    }

    func holds(for key: Double) -> Bool {
        (sign.hasPrefix("<") && key < start) || (sign.hasPrefix(">") && key >= end)
            || (sign.hasSuffix("=") && key >= start && key < end)
    }
}
