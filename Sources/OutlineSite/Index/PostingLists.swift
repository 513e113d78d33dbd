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
struct PostingLists: @unchecked Sendable {
    private struct List {
        /// In `packed`, which lacks the first step, since that depends on what the list is written after.
        var end: Int32 = 0
        var count: Int32 = 0
        var first: Int32 = 0
        var last: Int32 = 0
    }

    // The buffer never changes after `init`.
    private let packed: ByteBuffer
    private let lists: [List]

    /// - Parameter unsorted: in order of place.
    init(_ unsorted: [Posting], termCount: Int) {
        var (sorted, ends) = (unsorted, [Int](repeating: 0, count: termCount + 1))
        for posting in unsorted { ends[Int(posting.term) + 1] += 1 }
        for term in 0..<termCount { ends[term + 1] += ends[term] }
        for posting in unsorted {
            sorted[ends[Int(posting.term)]] = posting
            ends[Int(posting.term)] += 1
        }
        let packed = ByteBuffer(capacity: sorted.count * 3)
        var start = 0
        lists = ends.dropLast().map { [sorted] end in
            defer { start = end }
            guard start < end else { return List(end: Int32(packed.count)) }
            for index in start..<end {
                if index > start { packed.append(packed: Int(sorted[index].place - sorted[index - 1].place)) }
                packed.append(packed: Int(sorted[index].value))
            }
            return List(
                end: Int32(packed.count), count: Int32(end - start), first: sorted[start].place,
                last: sorted[end - 1].place)
        }
        self.packed = packed
    }

    func count(of term: Int) -> Int { Int(lists[term].count) }

    func write(_ term: Int, shiftedBy shift: Int = 0, after previous: inout Int, to output: ByteBuffer) {
        let list = lists[term]
        guard list.count > 0 else { return }
        output.append(packed: Int(list.first) + shift - previous)
        output.append(packed.view((term > 0 ? Int(lists[term - 1].end) : 0)..<Int(list.end)))
        previous = Int(list.last) + shift
    }

    func writeLine(of term: Int, to output: ByteBuffer) {
        var previous = 0
        write(term, after: &previous, to: output)
        output.append(UInt8(ascii: "\n"))
    }
}
