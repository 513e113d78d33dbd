import OutlineBytes

/// Says that a term occurs in a place, and something about how.
struct Posting: Sendable {
    let term: Int32
    let place: Int32
    let value: Int32

    init(_ term: Int, in place: Int, _ value: Int) {
        (self.term, self.place, self.value) = (Int32(term), Int32(place), Int32(value))
    }
}

/// Postings gathered by term, as pairs of packed numbers: the step from the place before, and the value.
struct PostingLists: Sendable {
    private struct List {
        /// In `packed`, which lacks the first step, since that depends on what the list is written after.
        var end: Int32 = 0
        var count: Int32 = 0
        var first: Int32 = 0
        var last: Int32 = 0

        @inline(__always) mutating func add(_ posting: Posting, write: (_ offset: Int, UInt8) -> Void) {
            var offset = Int(end)
            func append(_ byte: UInt8) {
                write(offset, byte)
                offset += 1
            }
            if count == 0 { first = posting.place } else { Int(posting.place - last).pack(append) }
            Int(posting.value).pack(append)
            (end, count, last) = (Int32(offset), count + 1, posting.place)
        }
    }

    private let packed: [UInt8]
    private let lists: [List]

    /// - Parameter unsorted: in order of place.
    init(_ unsorted: [Posting], termCount: Int) {
        // The first pass measures each list, so that the second can write every posting straight to its place.
        var lists = [List](repeating: List(), count: termCount)
        for posting in unsorted { lists[Int(posting.term)].add(posting) { _, _ in } }
        var total: Int32 = 0
        for term in lists.indices { (lists[term], total) = (List(end: total), total + lists[term].end) }
        var packed = [UInt8](repeating: 0, count: Int(total))
        for posting in unsorted { lists[Int(posting.term)].add(posting) { packed[$0] = $1 } }
        (self.packed, self.lists) = (packed, lists)
    }

    func count(of term: Int) -> Int { Int(lists[term].count) }

    func write(_ term: Int, shiftedBy shift: Int = 0, after previous: inout Int, to output: ByteBuffer) {
        let list = lists[term]
        guard list.count > 0 else { return }
        (Int(list.first) + shift - previous).pack(output.append)
        packed.withBytes { output.append($0.part((term > 0 ? Int(lists[term - 1].end) : 0)..<Int(list.end))) }
        previous = Int(list.last) + shift
    }

    func writeLine(of term: Int, to output: ByteBuffer) {
        var previous = 0
        write(term, after: &previous, to: output)
        output.append(UInt8(ascii: "\n"))
    }
}
