extension Int {
    /// The number with commas between thousands, whatever the locale.
    package var grouped: String {
        self < 1000 ? String(self) : (self / 1000).grouped + "," + String(String(1000 + self % 1000).dropFirst())
    }

    /// "1 row", "1,204 rows".
    package func counting(_ noun: String) -> String { "\(grouped) \(noun)\(self == 1 ? "" : "s")" }
}

extension String {
    package var trimmed: String { withBytes { $0.trimmed.string } }

    /// The text on one line, with single spaces between its words.
    package var squeezed: String {
        withBytes { $0.isSqueezed ? self : String.build($0.writeSqueezed) }
    }

    package func shortened(to length: Int) -> String {
        utf8.count <= length || dropFirst(length).isEmpty ? self : String(prefix(length - 1)).trimmed + "…"
    }

    /// "; did you mean 'x'?" for the candidate that this is most likely a slip for, or nothing.
    package func suggestion(among candidates: some Sequence<String>) -> String {
        let typed = Array(lowercased().utf8.prefix(80))
        let scored = candidates.map { (editDistance(typed, Array($0.lowercased().utf8.prefix(80))), $0) }
        guard let (distance, best) = scored.min(by: <), distance <= Swift.min(3, (typed.count + 2) / 3, typed.count - 1)
        else {
            return ""
        }
        return "; did you mean '\(best)'?"
    }
}

private func editDistance(_ first: [UInt8], _ second: [UInt8]) -> Int {
    var costs = Array(0...second.count)
    for (row, left) in first.enumerated() {
        var diagonal = costs[0]
        costs[0] = row + 1
        for (column, right) in second.enumerated() {
            let cost = min(costs[column] + 1, costs[column + 1] + 1, diagonal + (left == right ? 0 : 1))
            (diagonal, costs[column + 1]) = (costs[column + 1], cost)
        }
    }
    return costs[second.count]
}

extension ByteView {
    private static let spaces = ByteSet(" \n\r\t")
    private static let otherSpaces = ByteSet("\n\r\t")

    package var isSqueezed: Bool {
        trimmed.count == count && !Self.otherSpaces.appears(in: self) && !Self.spaces.repeats(in: self)
    }

    /// Appends the text as `squeezed` gives it. It must not be a view of the buffer.
    package func writeSqueezed(to output: ByteBuffer) {
        let text = trimmed
        let stops = Self.spaces.repeats(in: text) ? Self.spaces : Self.otherSpaces
        var start = 0
        while start < text.count {
            let end = stops.firstIndex(in: text, from: start)
            if start > 0 { output.append(" ") }
            output.append(text.part(start..<end))
            start = text.skipSpaces(from: end)
        }
    }
}
