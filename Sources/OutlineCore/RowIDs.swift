import OutlineBytes
import OutlinePlatform

/// A unique id for every row: the source's own, else one made from the title.
///
/// Rows that would collide all get a suffix hashed from the titles on their path, so that their order does not
/// matter. Only rows with the very same path are numbered.
@usableFromInline
package struct RowIDs: @unchecked Sendable {
    // The buffer never changes after `init`.
    private let text: ByteBuffer
    @usableFromInline var spans: [Range<UInt32>] = []
    /// How many leading bytes of each id are its title's slug, which a reader of the title can work out again.
    package private(set) var slugLengths: [UInt8] = []

    /// Reading through this spares threads from counting references to the one buffer.
    @usableFromInline var finished = ByteView.empty

    @inlinable package subscript(row: Int) -> ByteView {
        finished.part(Int(spans[row].lowerBound)..<Int(spans[row].upperBound))
    }

    /// - Parameters:
    ///   - title: called from two threads at once, as `sourceID` is.
    ///   - sourceID: the id that the source gives a row, or an empty view.
    package init(_ hierarchy: Hierarchy, title: (Int) -> ByteView, sourceID: (Int) -> ByteView) {
        let middle = hierarchy.count < 5000 ? hierarchy.count : hierarchy.count / 2
        var first = FirstChoices(capacity: hierarchy.count)
        if middle == hierarchy.count {
            first.add(hierarchy.rows, title: title, sourceID: sourceID)
        } else {
            var second = FirstChoices(capacity: hierarchy.count - middle)
            sideBySide(
                { first.add(0..<middle, title: title, sourceID: sourceID) },
                { second.add(middle..<hierarchy.count, title: title, sourceID: sourceID) })
            first.append(second)
        }
        text = first.text
        swap(&spans, &first.spans)
        slugLengths = first.slugLengths
        settleCollisions(among: first.hashes, in: hierarchy, title: title)
        // A site keeps the ids of thousands of short pages.
        if middle == hierarchy.count { text.shrink() }
        finished = text.view
    }

    /// The ids of some of the rows, for a document that has only those.
    package func picking(_ rows: [Int]) -> RowIDs {
        var picked = self
        (picked.spans, picked.slugLengths) = (rows.map { spans[$0] }, rows.map { slugLengths[$0] })
        return picked
    }

    private mutating func settleCollisions(among hashes: [UInt64], in hierarchy: Hierarchy, title: (Int) -> ByteView) {
        var taken = HashSet(capacity: hierarchy.count)
        let repeats = hashes.filter { !taken.insert($0) }
        if repeats.isEmpty { return }
        var repeated = HashSet(capacity: repeats.count)
        for hash in repeats { _ = repeated.insert(hash) }
        let colliding = hierarchy.rows.filter { repeated.contains(hashes[$0]) }

        // A source's id is not given up to a title, only to another row that claims it too.
        var claims: [UInt64: Int] = [:]
        for row in colliding where slugLengths[row] == 0 { claims[hashes[row], default: 0] += 1 }
        // The hash of the titles from the root down, for each row on the way to the last one that needed it.
        var path: [(row: Int, hash: UInt64)] = []
        var copies: [UInt64: Int] = [:]
        let candidate = ByteBuffer()
        for row in colliding where slugLengths[row] > 0 || claims[hashes[row]] != 1 {
            while let last = path.last, hierarchy.end(of: last.row) <= row { path.removeLast() }
            let known = path.last?.row ?? -1
            for step in sequence(first: row, next: hierarchy.parent).prefix(while: { $0 > known }).reversed() {
                path.append((step, stableHash(title(step), seed: path.last?.hash ?? 0)))
            }
            candidate.removeAll()
            candidate.append(text.view(Int(spans[row].lowerBound)..<Int(spans[row].upperBound)))
            Self.appendSuffix(path[path.count - 1].hash, to: candidate)
            let (stem, stemHash) = (candidate.count, stableHash(candidate.view))
            while !taken.insert(stableHash(candidate.view)) {
                copies[stemHash, default: 1] += 1
                candidate.truncate(to: stem)
                candidate.append(UInt8(ascii: "-"))
                candidate.append(decimal: copies[stemHash]!)
            }
            spans[row] = UInt32(text.count)..<UInt32(text.count + candidate.count)
            text.append(candidate.view)
        }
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

/// The ids that a run of rows would have if none collided.
private struct FirstChoices {
    let text: ByteBuffer
    var spans: [Range<UInt32>] = []
    var slugLengths: [UInt8] = []
    var hashes: [UInt64] = []

    init(capacity: Int) {
        text = ByteBuffer(capacity: capacity * 96)
        spans.reserveCapacity(capacity)
        hashes.reserveCapacity(capacity)
    }

    mutating func add(_ rows: Range<Int>, title: (Int) -> ByteView, sourceID: (Int) -> ByteView) {
        var slugger = Slugger()
        for row in rows {
            let (start, own) = (text.count, sourceID(row))
            if own.isEmpty { slugger.write(title(row), to: text) }
            // An HTML id cannot hold space, and ids that start with "tp:" are the theme's.
            if own.has("tp:") { text.append("row-") }
            for byte in own { text.append(byte <= 32 ? UInt8(ascii: "-") : byte) }
            spans.append(UInt32(start)..<UInt32(text.count))
            slugLengths.append(own.isEmpty ? UInt8(text.count - start) : 0)
            hashes.append(stableHash(text.view(start..<text.count)))
        }
    }

    mutating func append(_ other: FirstChoices) {
        let shift = UInt32(text.count)
        text.append(other.text.view)
        for span in other.spans { spans.append(span.lowerBound + shift..<span.upperBound + shift) }
        slugLengths += other.slugLengths
        hashes += other.hashes
    }
}

/// A set of hashes with open addressing, several times quicker than `Set`, which would hash them again.
///
/// Two different ids with one hash are merely treated as colliding, so ids stay unique.
private struct HashSet {
    private var slots: [UInt64]

    /// Leaves room for a suffixed id beside each first choice.
    init(capacity: Int) { slots = Array(repeating: 0, count: 1 << (Int.bitWidth - (capacity * 2).leadingZeroBitCount)) }

    func contains(_ hash: UInt64) -> Bool { slots[slot(for: hash)] != 0 }

    mutating func insert(_ hash: UInt64) -> Bool {
        let slot = slot(for: hash)
        defer { slots[slot] = hash | 1 }
        return slots[slot] == 0
    }

    /// The slot that holds a hash, or the empty one where it would go.
    private func slot(for hash: UInt64) -> Int {
        var slot = Int(truncatingIfNeeded: hash >> 1) & (slots.count - 1)
        while slots[slot] != 0, slots[slot] != hash | 1 { slot = (slot + 1) & (slots.count - 1) }
        return slot
    }
}
