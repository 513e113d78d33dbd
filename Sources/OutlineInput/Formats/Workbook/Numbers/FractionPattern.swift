import OutlineBytes

/// A format for vulgar fractions: `# ?/?`, `??/??` or `# ?/8`.
struct FractionPattern: Sendable {
    /// A larger number has no room for a numerator.
    static let largest = 1e13

    private let (before, after): (String, String)
    /// What stands between the whole number and the fraction, or nil if there is only a fraction.
    private let separator: String?
    private let denominators: ClosedRange<Int>

    init?(_ tokens: [FormatSection.Token]) {
        guard let slash = tokens.firstIndex(of: .slash), slash > 0, tokens[slash - 1].isDigit,
            let first = tokens.firstIndex(where: \.isDigit)
        else { return nil }
        let below = tokens[(slash + 1)...].prefix { $0.isDigit || Int($0.spelling) != nil }
        guard !below.isEmpty else { return nil }
        let written = below.map { $0 == .digit(UInt8(ascii: "0")) ? "0" : $0.spelling }.joined()
        if let fixed = Int(written), (1...100_000).contains(fixed) {
            denominators = fixed...fixed
        } else {
            denominators = 1...[9, 99, 999][min(below.count, 3) - 1]
        }
        let gap = tokens[first..<slash].filter { !$0.isDigit && $0 != .comma }
        separator = gap.isEmpty ? nil : gap.map(\.spelling).joined()
        before = tokens[..<first].map(\.spelling).joined()
        after = tokens[below.endIndex...].map(\.spelling).joined()
    }

    func write(_ size: Double, to output: ByteBuffer) {
        let part = size - size.rounded(.down)
        let error = { (denominator: Int) in abs((part * Double(denominator)).rounded() / Double(denominator) - part) }
        let denominator = denominators.min { error($0) < error($1) - 1e-12 } ?? 1
        let total = Int((size * Double(denominator)).rounded())
        let (whole, numerator) = total.quotientAndRemainder(dividingBy: denominator)
        output.append(before)
        if let separator {
            if whole > 0 || numerator == 0 { output.append(decimal: whole) }
            if numerator > 0 { output.append((whole > 0 ? separator : "") + "\(numerator)/\(denominator)") }
        } else {
            output.append("\(total)/\(denominator)")
        }
        output.append(after)
    }
}
