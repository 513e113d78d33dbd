import OutlineBytes

/// Writes a cell's value as one of Excel's format codes says, with English names and marks.
final class NumberFormat: Sendable {
    private enum Writer {
        case digits(DigitPattern)
        case fraction(FractionPattern)
        case date(SerialDate.Pattern)
        /// Words, perhaps around `General`.
        case words([FormatSection.Token])
    }

    static let general = NumberFormat("General")
    static let isoDate = NumberFormat("yyyy-mm-dd")
    /// Excel's own limit is 255 characters.
    private static let longestCode = 1000

    private let sections: [FormatSection]
    private let writers: [Writer]
    private let textTokens: [FormatSection.Token]?

    init(_ code: String) {
        let code = code.isEmpty || code.utf8.count > Self.longestCode ? "General" : code
        var sections = code.withBytes(FormatSection.all)
        let hasTextSection = sections.count > 3 || sections[sections.count - 1].tokens.contains(.text)
        let textTokens = hasTextSection ? sections.removeLast().tokens : nil
        self.textTokens = textTokens?.filter { $0 != .literal(" ") } == [.text] ? nil : textTokens
        self.sections = sections.isEmpty ? "General".withBytes(FormatSection.all) : sections
        writers = self.sections.map { section in
            if let pattern = SerialDate.Pattern(section.tokens) { return .date(pattern) }
            if let pattern = FractionPattern(section.tokens) { return .fraction(pattern) }
            return DigitPattern(section.tokens).map(Writer.digits) ?? .words(section.tokens)
        }
    }

    var isDate: Bool { if case .date = writers[0] { true } else { false } }
    var hidesSomething: Bool { textTokens?.isEmpty == true || sections.contains { $0.tokens.isEmpty } }

    func show(text: Span, in storage: ByteBuffer) -> Span {
        guard let textTokens, !text.isEmpty else { return text }
        // Only the first `@` is filled, so that a format cannot multiply its text.
        let (original, place) = (storage.view[text].string, textTokens.firstIndex(of: .text))
        let shown = textTokens.indices.map { $0 == place ? original : textTokens[$0].spelling }
        return shown.joined().withBytes(storage.store)
    }

    /// - Returns: the value for sorting and sums, unless the format shows nothing of it.
    func write(_ number: Double, countsFrom1904: Bool, to output: ByteBuffer) -> SavedValue? {
        let (index, isSigned) = section(for: number)
        let isNegative = isSigned && number < 0
        switch writers[index] {
        case .digits(let pattern):
            pattern.write(number, isNegative: isNegative, to: output)
            return pattern.isPercentage ? .percentage(number) : SavedValue(pattern.isAmount ? .amount : .number, number)
        case .fraction(let pattern) where abs(number) < FractionPattern.largest:
            if isNegative { output.append("-") }
            pattern.write(abs(number), to: output)
        case .date(let pattern):
            if let date = SerialDate(number, countsFrom1904: countsFrom1904, for: pattern) {
                date.write(to: output)
                return date.saved
            }
            fallthrough
        case .fraction:
            if number < 0 { output.append("-") }
            Self.writeGeneral(number, to: output)
        case .words(let tokens):
            let showsNumber = tokens.contains(.general)
            if isNegative, showsNumber { output.append("-") }
            for token in tokens {
                if token == .general { Self.writeGeneral(number, to: output) } else { output.append(token.spelling) }
            }
            guard showsNumber || number == 0 else { return nil }
        }
        return SavedValue(.number, number)
    }

    /// - Returns: also whether a minus must be added. A section for negative numbers has its own way to show them.
    private func section(for number: Double) -> (index: Int, isSigned: Bool) {
        guard sections.count > 1 else { return (0, true) }
        let isPair = sections.count == 2
        let fitsFirst = sections[0].accepts(number) ?? (isPair ? number >= 0 : number > 0)
        let fitsSecond = sections[1].accepts(number) ?? (isPair || number < 0)
        let index = fitsFirst ? 0 : fitsSecond || isPair ? 1 : 2
        guard sections.contains(where: { $0.condition != nil }) else { return (index, index != 1) }
        let opening = sections[index].tokens.prefix { !$0.isDigit }
        return (index, !opening.contains { $0.spelling.contains(where: "-−(".contains) })
    }

    private static let scientific = "0.#####E+00".withBytes { DigitPattern(FormatSection.all(in: $0)[0].tokens) }

    /// Ten digits, as a cell of any width shows. Whole numbers keep all fifteen, since they are often codes.
    private static func writeGeneral(_ number: Double, to output: ByteBuffer) {
        let size = abs(number)
        if size < 1e15, let whole = Int(exactly: size) { return output.append(decimal: whole) }
        guard (1e-9..<1e15).contains(size) else {
            scientific?.write(size, isNegative: false, to: output)
            return
        }
        var digits = DecimalDigits(size)
        digits.round(toPlaces: max(10 - max(digits.wholeCount, 1), 0))
        digits.write(to: output)
    }
}
