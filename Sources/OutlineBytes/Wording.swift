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
        withBytes { bytes in
            String(unsafeUninitializedCapacity: bytes.count) { target in
                var length = 0
                for byte in bytes.trimmed where !byte.isSpace || target[length - 1] != 32 {
                    (target[length], length) = (byte.isSpace ? 32 : byte, length + 1)
                }
                return length
            }
        }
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
    private static let spaces = ByteSet("\n\r\t")

    /// Appends the text as `squeezed` gives it. It must not be a view of the buffer.
    package func writeSqueezed(to output: ByteBuffer) {
        let text = trimmed
        guard
            Self.spaces.firstIndex(in: text) < text.count
                || zip(text, text.dropFirst()).contains(where: { $0 == 32 && $1 == 32 })
        else { return output.append(text) }
        for byte in text where !byte.isSpace || output.last != 32 { output.append(byte.isSpace ? 32 : byte) }
    }
}
