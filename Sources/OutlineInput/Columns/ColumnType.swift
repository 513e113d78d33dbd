import OutlineBytes

/// A kind of value that a field may hold. A column of no such kind is text.
package struct ColumnType: Sendable {
    /// The first that reads most of a column's values is its type.
    static let all: [ColumnType] = [.date, .duration, .percentage, .amount, .number]

    package let name: String
    /// Works out from all of a column's values how they are written.
    let notation: @Sendable (_ values: [ByteView], _ language: String) -> Notation
}

/// How one column's values are read.
struct Notation: Sendable {
    /// A guess that was needed, with the place among the values of the first that it bears on.
    var doubt: (message: String, value: Int)?
    let read: @Sendable (ByteView) -> Quantity?
}

/// A value as a number, with what is needed to write a sum in the same way.
struct Quantity {
    /// A date counts days from 1970, and a duration hours.
    var value: Double
    var style = SumStyle()
}

/// How a column's sums are written.
package struct SumStyle: Sendable, Equatable {
    /// Digits after the decimal mark or, in a duration, parts after the hours.
    package var places = 0
    package var hasDecimalComma = false
    /// The unit on either side, with its space.
    package var before = ""
    package var after = ""

    /// "1 day" and "2 days" have one unit, and so do "€5" and "5 €".
    var unit: String {
        let name = (before + after).trimmed
        return name.utf8.count > 2 ? name.before(suffix: "s") ?? name : name
    }
}

/// A column's type and notation, which are decided once, from the whole file.
struct ColumnDecision: Sendable {
    /// A type is tried on this many values before it is given them all.
    private static let sampleSize = 200

    let type: ColumnType
    let notation: Notation

    /// - Returns: nil for a column of text.
    init?(_ values: [ByteView], language: String) {
        let sample = stride(from: 0, to: values.count, by: max(values.count / Self.sampleSize, 1)).map { values[$0] }
        guard sample.contains(where: { $0.contains(where: \.isDigit) }) else { return nil }
        let fitting = ColumnType.all.first { type in
            let read = type.notation(sample, language).read
            return sample.count { read($0) != nil } * 2 > sample.count
        }
        guard let type = fitting else { return nil }
        (self.type, notation) = (type, type.notation(values, language))
    }
}
