import OutlineBytes

/// A number as people type it, taken apart: `-£1,240.50`, `(300)`, `CHF 1'200` or `12,5 %`.
struct WrittenNumber {
    private(set) var isNegative = false
    private(set) var before = ""
    private(set) var after = ""
    /// With the marks between them.
    private let digits: ByteView
    private var exponent = 0

    private static let longestUnit = 12

    init?(_ written: ByteView) {
        var text = written
        if text.count > 2, text[0] == "(", text[text.count - 1] == ")" {
            (text, isNegative) = (text.part(1..<text.count - 1).trimmed, true)
        }
        guard text.count <= 60, var start = text.firstIndex(where: \.isDigit) else { return nil }
        if ".,".utf8.contains(text.at(start - 1)), !text.at(start - 2).isLetter { start -= 1 }
        var end = start + 1
        while let next = Self.digit(in: text, from: end) { end = next + 1 }
        digits = text.part(start..<end)
        var rest = text.part(from: end)
        if rest.has("e"), rest.at(1) == "+" || rest.at(1) == "-", let power = Int(rest.part(from: 1).string) {
            (exponent, rest) = (power, .empty)
        }
        guard abs(exponent) < 100, rest.count <= Self.longestUnit, !rest.contains(where: \.isDigit) else { return nil }
        guard start > 0 || !rest.isEmpty else { return }
        (before, after) = (Self.spaced(text.upTo(start)), Self.spaced(rest))
        takeSigns()
        guard before.isEmpty || Currency.isNamed(before.trimmed), before.isEmpty || after.isEmpty || isAmount else {
            return nil
        }
    }

    /// The place of the next digit, if at most one mark stands before it.
    private static func digit(in text: ByteView, from index: Int) -> Int? {
        guard index < text.count else { return nil }
        if text[index].isDigit { return index }
        let (mark, length) = text.scalar(at: index)
        return ".,' ’\u{A0}\u{202F}\u{2009}".unicodeScalars.contains(mark) && text.at(index + length).isDigit
            ? index + length : nil
    }

    private static func spaced(_ unit: ByteView) -> String {
        unit.string.replacingEach("\u{A0}", with: " ").replacingEach("\u{202F}", with: " ")
    }

    /// A minus may stand on either side of a currency, or last as in a bank's statement. Brackets may follow a currency.
    private mutating func takeSigns() {
        if let (currency, space) = before.cut(at: "("), let unit = after.after(prefix: ")") {
            (before, after, isNegative) = (currency + space, unit, true)
        }
        for minus in ["-", "−", "–"] {
            // Some write a whole amount as "12.–".
            if let unit = after.after(prefix: "." + minus) ?? after.after(prefix: "," + minus) { after = unit }
            if before.holds(minus) || after == minus { isNegative = true }
            (before, after) = (before.replacingEach(minus, with: ""), after == minus ? "" : after)
        }
        before = String(before.replacingEach("+", with: "").drop { $0 == " " })
    }

    var isPercentage: Bool { after.trimmed == "%" }
    var isAmount: Bool { !before.isEmpty || Currency.isNamed(after.trimmed) }

    /// Whether a comma is its decimal mark. "1,240" alone cannot say.
    var hasDecimalComma: Bool? {
        guard let last = digits.lastIndex(where: { $0 == "." || $0 == "," }) else { return nil }
        let (whole, isComma) = (digits.upTo(last), digits[last] == ",")
        if whole.contains(digits[last]) { return !isComma }
        let mayBeThousands = (1...3).contains(whole.count) && whole.allSatisfy(\.isDigit) && whole[0] != "0"
        return mayBeThousands && digits.count - last == 4 ? nil : isComma
    }

    /// - Returns: nil if its digits are grouped as no number's are, as in a list, a version or a code such as 007.
    func quantity(hasDecimalComma: Bool) -> Quantity? {
        let point = digits.offset(of: hasDecimalComma ? "," : ".", from: 0)
        let (whole, fraction) = (digits.upTo(point), digits.part(from: min(point + 1, digits.count)))
        guard Self.isGrouped(whole), fraction.allSatisfy(\.isDigit), !(whole.at(0) == "0" && whole.count > 1) else {
            return nil
        }
        var value = 0.0
        for byte in digits where byte.isDigit { value = value * 10 + Double(byte - 48) }
        let power = exponent - fraction.count
        let scale = (0..<abs(power)).reduce(1.0) { scale, _ in scale * 10 }
        value = power < 0 ? value / scale : value * scale
        let style = SumStyle(
            places: min(max(-power, 0), 8), hasDecimalComma: hasDecimalComma, before: before, after: after)
        return Quantity(value: isNegative && value != 0 ? -value : value, style: style)
    }

    /// In threes, or as India does, in twos before the last three.
    private static func isGrouped(_ whole: ByteView) -> Bool {
        if whole.allSatisfy(\.isDigit) { return true }
        let groups = whole.split { !$0.isDigit }.map(\.count)
        return groups.count > 1 && groups[0] <= 3 && groups.last == 3
            && groups.dropFirst().allSatisfy { $0 == 2 || $0 == 3 }
    }
}
