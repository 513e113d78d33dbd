/// Indentation that grows ever more slowly with depth, so that text keeps its room at any level.
public struct Indentation: Sendable, Equatable {
    /// How far level 1 is indented when there is room.
    public var step: Double
    /// The width that is always left for text.
    public var minimumTextWidth: Double

    /// Makes an indentation rule, in points or any other unit.
    public init(step: Double = 20, minimumTextWidth: Double = 120) {
        (self.step, self.minimumTextWidth) = (step, minimumTextWidth)
    }

    /// How far to indent a row at `level` in a list `width` wide. Each level takes the same share of the room left.
    public func offset(level: Int, width: Double) -> Double {
        let room = width - minimumTextWidth
        guard room > 0, level > 0, step > 0 else { return 0 }
        var (left, factor, exponent) = (1.0, 1 - min(step / room, 0.25), level)
        while exponent > 0 {
            if !exponent.isMultiple(of: 2) { left *= factor }
            (factor, exponent) = (factor * factor, exponent / 2)
        }
        return room * (1 - left)
    }
}
