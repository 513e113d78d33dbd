import OutlineBytes

/// A unique id for every row: the source's own, else one made from the title.
///
/// Rows that would collide all get a suffix hashed from the titles on their path, so that their order does not
/// matter. Only rows with the very same path are numbered.
package struct RowIDs: @unchecked Sendable {
    // The buffer never changes after `init`.
    private let text: ByteBuffer
    private var spans: [Range<UInt32>] = []
    /// How many leading bytes of each id are its title's slug, which a reader of the title can work out again.
    package private(set) var slugLengths: [UInt8] = []

    /// Reading through this spares threads from counting references to the one buffer.
    private var finished = ByteView.empty

    package subscript(row: Int) -> ByteView { finished.part(Int(spans[row].lowerBound)..<Int(spans[row].upperBound)) }

    /// - Parameter sourceID: the id that the source gives a row, or an empty view.
    package init(_ hierarchy: Hierarchy, title: (Int) -> ByteView, sourceID: (Int) -> ByteView) {
        text = ByteBuffer(capacity: hierarchy.count * 64)
        spans.reserveCapacity(hierarchy.count)
        slugLengths.reserveCapacity(hierarchy.count)
        var slugger = Slugger()
        var hashes: [UInt64] = []
        hashes.reserveCapacity(hierarchy.count)
        for row in hierarchy.rows {
            let (start, own) = (text.count, sourceID(row))
            if own.isEmpty { slugger.write(title(row), to: text) } else { appendUsable(own) }
            spans.append(UInt32(start)..<UInt32(text.count))
            slugLengths.append(own.isEmpty ? UInt8(text.count - start) : 0)
            hashes.append(stableHash(text.view(start..<text.count)))
        }
        defer { finished = text.view }
        var taken = HashSet(capacity: hierarchy.count)
        var repeated = Set<UInt64>()
        for hash in hashes where !taken.insert(hash) { repeated.insert(hash) }
        if repeated.isEmpty { return }

        // A source's id is not given up to a title, only to another row that claims it too.
        var claims: [UInt64: Int] = [:]
        for row in hierarchy.rows where slugLengths[row] == 0 && repeated.contains(hashes[row]) {
            claims[hashes[row], default: 0] += 1
        }
        var paths: [UInt64] = []
        var copies: [UInt64: Int] = [:]
        let candidate = ByteBuffer()
        for row in hierarchy.rows {
            paths.removeLast(paths.count - hierarchy.level(of: row))
            paths.append(stableHash(title(row), seed: paths.last ?? 0))
            guard repeated.contains(hashes[row]), slugLengths[row] > 0 || claims[hashes[row]] != 1 else { continue }
            candidate.removeAll()
            candidate.append(text.view(Int(spans[row].lowerBound)..<Int(spans[row].upperBound)))
            Self.appendSuffix(paths[paths.count - 1], to: candidate)
            let (stem, stemHash) = (candidate.count, stableHash(candidate.view))
            while !taken.insert(stableHash(candidate.view)) {
                copies[stemHash, default: 1] += 1
                candidate.count = stem
                candidate.append(UInt8(ascii: "-"))
                candidate.append(decimal: copies[stemHash]!)
            }
            spans[row] = UInt32(text.count)..<UInt32(text.count + candidate.count)
            text.append(candidate.view)
        }
    }

    /// An HTML id cannot hold space, and ids that start with "tp:" are the theme's.
    private func appendUsable(_ id: ByteView) {
        if id.has("tp:") { text.append("row-") }
        for byte in id { text.append(byte <= 32 ? UInt8(ascii: "-") : byte) }
    }

    private static func appendSuffix(_ path: UInt64, to id: ByteBuffer) {
        id.append("--")
        var rest = path
        for _ in 0..<5 {
            let digit = UInt8(rest % 36)
            id.append(digit < 10 ? 48 + digit : 87 + digit)
            rest /= 36
        }
    }
}

/// A set of hashes with open addressing, several times quicker than `Set`, which would hash them again.
///
/// Two different ids with one hash are merely treated as colliding, so ids stay unique.
private struct HashSet {
    private var slots: [UInt64]

    /// Leaves room for a suffixed id beside each first choice.
    init(capacity: Int) { slots = Array(repeating: 0, count: 1 << (Int.bitWidth - (capacity * 2).leadingZeroBitCount)) }

    mutating func insert(_ hash: UInt64) -> Bool {
        let (mask, key) = (slots.count - 1, hash | 1)
        var slot = Int(truncatingIfNeeded: hash >> 1) & mask
        while slots[slot] != 0 {
            if slots[slot] == key { return false }
            slot = (slot + 1) & mask
        }
        slots[slot] = key
        return true
    }
}
