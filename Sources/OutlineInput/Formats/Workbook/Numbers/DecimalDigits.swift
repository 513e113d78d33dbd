import OutlineBytes

/// A number's size in the fifteen digits that a spreadsheet keeps, so that 1.005 rounds up as it does there.
struct DecimalDigits {
    /// Each from 0 to 9, with no zeros at either end.
    private var digits: [UInt8] = []
    /// How many digits stand before the point. It is negative for 0.05.
    private(set) var point = 0

    init(_ number: Double) {
        var isPastPoint = false
        abs(number).description.withBytes { text in
            let end = text.offset(of: "e", from: 0)
            digits.reserveCapacity(end)
            for byte in text.upTo(end) {
                if !byte.isDigit {
                    isPastPoint = true
                } else if byte != "0" || !digits.isEmpty {
                    digits.append(byte - 48)
                    if !isPastPoint { point += 1 }
                } else if isPastPoint {
                    point -= 1
                }
            }
            if end < text.count { point += Int(text.part(from: end + 1).string) ?? 0 }
        }
        round(toPlaces: 15 - point)
    }

    var isZero: Bool { digits.isEmpty }
    var wholeCount: Int { max(point, 0) }
    var fractionCount: Int { max(digits.count - point, 0) }

    mutating func multiply(byPowerOfTen power: Int) { if !isZero { point += power } }

    mutating func round(toPlaces places: Int) {
        let kept = point + places
        if kept < digits.count {
            let goesUp = kept >= 0 && digits[kept] >= 5
            digits.removeLast(digits.count - max(kept, 0))
            if goesUp {
                while digits.last == 9 { digits.removeLast() }
                if digits.isEmpty { (digits, point) = ([1], point + 1) } else { digits[digits.count - 1] += 1 }
            }
        }
        while digits.last == 0 { digits.removeLast() }
        if isZero { point = 0 }
    }

    /// The digit, as a character, that counts this power of ten.
    subscript(power: Int) -> UInt8 {
        let index = point - 1 - power
        return 48 + (digits.indices.contains(index) ? digits[index] : 0)
    }

    /// With every digit, and no grouping.
    func write(to output: ByteBuffer) {
        for power in (0..<max(wholeCount, 1)).reversed() { output.append(self[power]) }
        guard fractionCount > 0 else { return }
        output.append(".")
        for place in 1...fractionCount { output.append(self[-place]) }
    }
}
