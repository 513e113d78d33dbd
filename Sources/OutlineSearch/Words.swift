import OutlineBytes

/// How both indexes cut text into words. `Templates/scripts/text/words.js` cuts a query in the same places.
enum Words {
    private enum Kind { case gap, spaced, unspaced }

    private static func kind(of scalar: Unicode.Scalar) -> Kind {
        switch scalar.value {
        case ..<0x80: UInt8(scalar.value).isLetterOrDigit ? .spaced : .gap
        case 0x80...0xAC, 0xAE...0xBF, 0xD7, 0xF7, 0x2000...0x200A, 0x2010...0x2BFF, 0x3000...0x3004, 0x3008...0x3020,
            0x30FB, 0x1F000...0x1FAFF:
            .gap
        case 0xE00...0xEFF, 0x1000...0x109F, 0x1780...0x17FF, 0x3005...0x9FFF, 0xF900...0xFAFF, 0xFF66...0xFF9F,
            0x20000...0x3FFFF:
            .unspaced
        default: .spaced
        }
    }

    static func isSpaced(_ scalar: Unicode.Scalar) -> Bool { kind(of: scalar) == .spaced }

    /// The quick first cut, at ASCII signs alone. Runs repeat, so the rest is done once for each distinct one.
    struct Runs: Sequence, IteratorProtocol {
        private static let plain = members(keeping: "")
        private static let named = members(keeping: "-_@#+")

        private let text: ByteView
        private let members: ByteSet
        /// A bit for each place, in the 64 from `base`, where a run starts or has ended.
        private var edges: UInt64 = 0
        private var base = -64
        private var wasInRun: UInt64 = 0

        /// - Parameter keepsNames: whether `--no-cache` is one run.
        init(_ text: ByteView, keepsNames: Bool = false) {
            (self.text, members) = (text, keepsNames ? Self.named : Self.plain)
        }

        private static func members(keeping signs: String) -> ByteSet {
            ByteSet { $0.isLetterOrDigit || $0 > 127 || signs.utf8.contains($0) }
        }

        @inline(__always) mutating func next() -> Range<Int>? { nextEdge().map { $0..<(nextEdge() ?? text.count) } }

        @inline(__always) private mutating func nextEdge() -> Int? {
            while edges == 0 {
                base &+= 64
                guard base < text.count else { return nil }
                let bits = members.bits(in: text, from: base)
                (edges, wasInRun) = (bits ^ (bits &<< 1 | wasInRun), bits &>> 63)
            }
            defer { edges &= edges &- 1 }
            return base &+ edges.trailingZeroBitCount
        }
    }

    /// Each word, and each stretch in a script that puts no spaces between words.
    static func forEachStretch(in text: ByteView, _ body: (ByteView, _ isUnspaced: Bool) -> Void) {
        var (start, index, current) = (0, 0, Kind.gap)
        while start < text.count {
            let (scalar, length) = index < text.count ? text.scalar(at: index) : (" ", 1)
            let kind = kind(of: scalar)
            if kind != current || index >= text.count {
                if current != .gap { body(text.part(start..<min(index, text.count)), current == .unspaced) }
                (start, current) = (index, kind)
            }
            index += length
        }
    }

    /// Where there are no spaces, each character makes a word with the one after it.
    static func forEach(inFolded text: ByteView, _ body: (ByteView) -> Void) {
        forEachStretch(in: text) { stretch, isUnspaced in
            guard isUnspaced else { return body(stretch) }
            let next = { (index: Int) in stretch.skip(from: min(index + 1, stretch.count)) { $0 & 0xC0 == 0x80 } }
            var start = 0
            while start < stretch.count {
                body(stretch.part(start..<next(next(start))))
                start = next(start)
            }
        }
    }
}
