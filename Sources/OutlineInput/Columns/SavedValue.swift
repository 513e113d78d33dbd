import OutlineBytes

/// What a workbook's cell holds, whatever its text looks like.
struct SavedValue: Sendable {
    enum Kind: String, Sendable {
        case number, amount, percentage, date, duration
    }

    /// As in `Quantity`.
    let key: Double
    /// Named as its `ColumnType` is.
    let kind: Kind

    /// The bound leaves room to change units and to add.
    init(_ kind: Kind, _ key: Double) { (self.kind, self.key) = (kind, min(max(key, -1e280), 1e280)) }

    static func percentage(_ fraction: Double) -> SavedValue { SavedValue(.percentage, withoutNoise(fraction * 100)) }
    static func duration(hours: Double) -> SavedValue { SavedValue(.duration, withoutNoise(hours)) }

    /// 0.07 times 100 is not quite 7.
    private static func withoutNoise(_ number: Double) -> Double {
        guard abs(number) > 1e-3, abs(number) < 1e5 else { return number }
        return (number * 1e10).rounded() / 1e10
    }

    var isSummed: Bool { kind != .date }
    private var isPlainNumber: Bool { kind != .date && kind != .duration }

    /// Numbers, amounts and percentages may share a column.
    func fits(_ type: Kind) -> Bool { kind == type || (isPlainNumber && type != .date && type != .duration) }

    /// The text says only how a sum is written.
    func quantity(shownAs text: ByteView) -> Quantity {
        switch kind {
        case .date: return Quantity(value: key)
        case .duration:
            return Quantity(value: key, style: SumStyle(places: text.count { $0 == ":" } > 1 ? 2 : 1, after: "hours"))
        case .number, .amount, .percentage:
            let written = WrittenNumber(text)
            for hasComma in [false, true] {
                guard let shown = written?.quantity(hasDecimalComma: hasComma) else { continue }
                let lastDigit = (0..<shown.style.places).reduce(1.0) { size, _ in size / 10 }
                if abs(abs(shown.value) - abs(key)) <= lastDigit { return Quantity(value: key, style: shown.style) }
            }
            // The text is a fraction, or in thousands, so its unit is not the value's.
            let places = key == key.rounded() ? 0 : 2
            return Quantity(value: key, style: SumStyle(places: places, after: kind == .percentage ? "%" : ""))
        }
    }
}

extension ColumnDecision {
    /// For a column of a workbook. Only the cells that were typed as text are judged by how they look.
    init?(saved: [SavedValue], texts: [ByteView], language: String) {
        for type in ColumnType.all {
            guard let kind = SavedValue.Kind(rawValue: type.name) else { continue }
            let notation = type.notation(texts, language)
            let readable = texts.count { notation.read($0) != nil }
            let fitting = readable + saved.count { $0.fits(kind) }
            guard fitting * 2 > saved.count + texts.count, readable > 0 || saved.contains(where: { $0.kind == kind })
            else { continue }
            self.init(type: type, notation: notation)
            return
        }
        return nil
    }
}

extension DocumentBuilder {
    /// - Returns: its place in the document's saved values, from 1, or 0 for none.
    func store(_ value: SavedValue?) -> Int32 {
        guard let value else { return 0 }
        document.savedValues.append(value)
        return Int32(document.savedValues.count)
    }
}

extension Document {
    func savedValue(at place: Int32) -> SavedValue? { place == 0 ? nil : savedValues[Int(place) - 1] }
}
