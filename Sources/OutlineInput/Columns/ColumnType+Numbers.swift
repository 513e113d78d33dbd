import OutlineBytes

extension ColumnType {
    static let percentage = numbers(named: "percentage") { $0.isPercentage }
    static let amount = numbers(named: "amount") { $0.isAmount }
    /// It may have a unit, such as `kg`.
    static let number = numbers(named: "number") { _ in true }

    /// - Parameter isTelling: whether a value shows the type. A column may have bare numbers beside such ones.
    private static func numbers(named name: String, isTelling: @escaping @Sendable (WrittenNumber) -> Bool)
        -> ColumnType
    {
        ColumnType(name: name) { values, language in
            var (isTold, votesForComma) = (false, 0)
            for number in values.lazy.compactMap(WrittenNumber.init) {
                isTold = isTold || isTelling(number)
                if let isComma = number.hasDecimalComma { votesForComma += isComma ? 1 : -1 }
            }
            let hasComma = votesForComma == 0 ? writesDecimalComma(language) : votesForComma > 0
            return Notation { [isTold] in isTold ? WrittenNumber($0)?.quantity(hasDecimalComma: hasComma) : nil }
        }
    }

    private static func writesDecimalComma(_ language: String) -> Bool {
        commaLanguages.contains(language.before("-")) && !["de-ch", "it-ch", "es-mx", "es-us"].contains(language)
    }

    private static let commaLanguages = Set(
        "af az be bg bs ca cs da de el es et eu fi fr gl hr hu id is it kk lt lv mk nb nl nn no pl pt ro ru sk sl sq sr sv tr uk vi"
            .words)
}

/// Units that differ only in size, so that 500 g sorts before 2 kg and can be added to it.
enum UnitScale {
    /// How many of one unit make another, if they measure the same thing.
    static func factor(from unit: String, to other: String) -> Double? {
        families.lazy.compactMap { sizes in sizes[unit].flatMap { size in sizes[other].map { size / $0 } } }.first
    }

    private static let families: [[String: Double]] = [
        ["mg": 1e-3, "g": 1, "kg": 1e3, "t": 1e6], ["oz": 1, "lb": 16],
        ["mm": 1e-3, "cm": 1e-2, "m": 1, "km": 1e3], ["in": 1, "ft": 12, "yd": 36, "mi": 63360],
        ["ml": 1, "mL": 1, "cl": 10, "dl": 100, "l": 1e3, "L": 1e3],
        ["B": 1, "kB": 1e3, "KB": 1e3, "MB": 1e6, "GB": 1e9, "TB": 1e12, "KiB": 0x1p10, "MiB": 0x1p20, "GiB": 0x1p30],
        ["W": 1, "kW": 1e3, "MW": 1e6], ["Wh": 1, "kWh": 1e3, "MWh": 1e6],
        ["": 1, "k": 1e3, "K": 1e3, "M": 1e6, "bn": 1e9],
    ]
}
