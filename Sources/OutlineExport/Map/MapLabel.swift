import OutlineBytes

/// A title wrapped for a map. No font is at hand, so widths are Helvetica's, and each line is drawn to its width.
struct MapLabel {
    struct Style {
        let size: Double
        let lineHeight: Double
        let padding: (across: Double, down: Double)
        let isBold: Bool

        /// Those of `Templates/styles/map.css`.
        init(depth: Int, isTopDown: Bool) {
            (size, lineHeight) = [(18, 23), (15, 19), (14, 18)][min(depth, 2)]
            (padding, isBold) = ([(18, 11), (12, 6), isTopDown ? (9, 5) : (6, 3)][min(depth, 2)], depth < 2)
        }
    }

    static let widest = 252.0
    /// Of the characters from the space to the tilde, in hundredths of the font's size.
    private static let widths: [Double] = [
        28, 28, 35, 56, 56, 89, 67, 19, 33, 33, 39, 58, 28, 33, 28, 28, 56, 56, 56, 56, 56, 56, 56, 56, 56, 56, 28, 28,
        58, 58, 58, 56, 102, 67, 67, 72, 72, 67, 61, 78, 72, 28, 50, 67, 56, 83, 72, 78, 67, 78, 72, 67, 61, 72, 67, 94,
        67, 67, 61, 28, 28, 28, 47, 56, 33, 56, 56, 50, 56, 56, 28, 56, 56, 22, 22, 50, 22, 83, 56, 56, 56, 56, 33, 50,
        28, 56, 50, 72, 50, 50, 50, 33, 26, 33, 58,
    ]

    let style: Style
    private(set) var lines: [(text: String, width: Double)] = [("", 0)]
    /// How many children are not drawn.
    let hidden: Int

    var badgeWidth: Double { hidden == 0 ? 0 : Double(String(hidden).count) * 6.2 + 11 }
    var textWidth: Double { lines.map(\.width).max()! }
    var width: Double { textWidth + style.padding.across * 2 + (hidden == 0 ? 0 : badgeWidth + 5) }
    var height: Double { Double(lines.count) * style.lineHeight + style.padding.down * 2 }

    init(_ title: String, depth: Int, hidden: Int, isTopDown: Bool) {
        (style, self.hidden) = (Style(depth: depth, isTopDown: isTopDown), hidden)
        let room = Self.widest - style.padding.across * 2
        for word in title.words {
            // A word that fills a line, as text with no spaces does, breaks anywhere.
            let pieces = width(of: word) > room ? word.map(String.init) : [word]
            for (index, piece) in pieces.enumerated() {
                let joined = (index == 0 && !lines.last!.text.isEmpty ? " " : "") + piece
                if lines.last!.width + width(of: joined) > room {
                    lines.append((piece, width(of: piece)))
                } else {
                    lines[lines.count - 1] = (lines.last!.text + joined, lines.last!.width + width(of: joined))
                }
            }
        }
    }

    private func width(of text: String) -> Double {
        text.reduce(0) { sum, character in
            let first = character.unicodeScalars.first!
            let hundredths: Double =
                switch first.value {
                case 32...126: Self.widths[Int(first.value) - 32]
                case 0x590...0x6FF: 48
                case 0x2018...0x201F: 28
                case 0x1100...0x11FF, 0x2014, 0x2026, 0x2E80...0xFFEF: 100
                case 0x1F000...: 125
                case 0x2600...0x27BF: 84
                default: character.isUppercase ? 70 : 56
                }
            return sum + hundredths / 100 * style.size * (style.isBold && hundredths < 100 ? 1.08 : 1)
        }
    }
}
