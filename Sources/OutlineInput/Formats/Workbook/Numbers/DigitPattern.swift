import OutlineBytes

/// A format with places for digits: `#,##0.00 €`, `0%`, `000-0000` or `0.00E+00`.
struct DigitPattern: Sendable {
    typealias Token = FormatSection.Token

    let isPercentage: Bool
    let isAmount: Bool
    private var (whole, fraction, exponent) = ([Token](), [Token](), [Token]())
    private var hasPoint = false
    private var isGrouped = false
    /// The power of ten that per cent signs and trailing commas give.
    private var scale = 0

    init?(_ tokens: [Token]) {
        guard let first = tokens.firstIndex(where: \.isDigit), let last = tokens.lastIndex(where: \.isDigit) else {
            return nil
        }
        isPercentage = tokens.contains(.percent)
        isAmount = [tokens[..<first], tokens[last...]].contains { side in
            Currency.isNamed(side.map(\.spelling).joined().filter { !" ()-+".contains($0) })
        }
        scale = isPercentage ? 2 : 0
        for (index, token) in tokens.enumerated() {
            if case .exponent = token {
                exponent.append(token)
            } else if !exponent.isEmpty {
                exponent.append(token)
            } else if token == .point, !hasPoint {
                hasPoint = true
            } else if token == .comma, tokens[..<index].last(where: { $0 != .comma })?.isDigit == true {
                if index < last, tokens[index + 1].isDigit { isGrouped = true } else { scale -= 3 }
            } else if hasPoint {
                fraction.append(token)
            } else {
                whole.append(token)
            }
        }
        if !whole.contains(where: \.isDigit) { whole.append(.digit(UInt8(ascii: "#"))) }
    }

    func write(_ number: Double, isNegative: Bool, to output: ByteBuffer) {
        var digits = DecimalDigits(number)
        digits.multiply(byPowerOfTen: scale)
        let places = fraction.count(where: \.isDigit)
        var power = 0
        if !exponent.isEmpty, !digits.isZero {
            power = powerOfTen(for: digits)
            var rounded = digits
            rounded.round(toPlaces: places - power)
            power = powerOfTen(for: rounded)
            digits.multiply(byPowerOfTen: -power)
        }
        digits.round(toPlaces: places)
        if isNegative, !digits.isZero { output.append("-") }
        Self.writeWhole(digits, in: whole, isGrouped: isGrouped, to: output)
        writeFraction(digits, to: output)
        guard case .exponent(let letter, let showsPlus) = exponent.first else { return }
        output.append(letter + (power < 0 ? "-" : showsPlus ? "+" : ""))
        Self.writeWhole(DecimalDigits(Double(power)), in: exponent, to: output)
    }

    /// With `##0.0E+0` it is a multiple of three, as engineers write it.
    private func powerOfTen(for digits: DecimalDigits) -> Int {
        let width = whole.count(where: \.isDigit)
        guard whole.contains(.digit(UInt8(ascii: "#"))) else { return digits.point - width }
        return Int((Double(digits.point - 1) / Double(width)).rounded(.down)) * width
    }

    /// Fills the places from the right. The first takes all the digits that are left over.
    static func writeWhole(_ digits: DecimalDigits, in tokens: [Token], isGrouped: Bool = false, to output: ByteBuffer)
    {
        var remaining = tokens.count(where: \.isDigit)
        var isFirst = true
        for token in tokens {
            guard case .digit(let place) = token else {
                output.append(token.spelling)
                continue
            }
            let highest = isFirst ? max(digits.wholeCount, remaining) : remaining
            (remaining, isFirst) = (remaining - 1, false)
            for power in (remaining..<highest).reversed() where power < digits.wholeCount || place == "0" {
                output.append(digits[power])
                if isGrouped, power > 0, power % 3 == 0 { output.append(",") }
            }
        }
    }

    private func writeFraction(_ digits: DecimalDigits, to output: ByteBuffer) {
        let showsDigit = digits.fractionCount > 0 || fraction.contains(.digit(UInt8(ascii: "0")))
        if hasPoint, showsDigit || !fraction.contains(where: \.isDigit) { output.append(".") }
        var count = 0
        for token in fraction {
            guard case .digit(let place) = token else {
                output.append(token.spelling)
                continue
            }
            count += 1
            if count <= digits.fractionCount || place == "0" { output.append(digits[-count]) }
        }
    }
}
