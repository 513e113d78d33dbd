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
    }

    /// The lists in order, each with a spare byte after it.
    private let packed: [UInt8]
    private let lists: [List]

    /// - Parameter unsorted: in order of place.
    init(_ unsorted: borrowing PlainList<Posting>, termCount: Int) {
        // The first pass measures each list, so that the second can write every posting straight to its place.
        var lists = PlainList(repeating: List(), count: termCount)
        for index in unsorted.indices {
            let posting = unsorted[index]
            var list = lists[Int(posting.term)]
            if list.count == 0 { list.first = posting.place } else { list.end += Self.length(of: posting.place - list.last) }
            (list.end, list.count, list.last) = (list.end + Self.length(of: posting.value), list.count &+ 1, posting.place)
            lists[Int(posting.term)] = list
        }
        var total: Int32 = 0
        for term in lists.indices {
            let length = lists[term].end
            (lists[term].end, lists[term].last) = (total, -1)
            total += length + 1
        }
        var packed = PlainList<UInt8>(repeating: 0, count: Int(total))
        for index in unsorted.indices {
            let posting = unsorted[index]
            var list = lists[Int(posting.term)]
            if list.last >= 0 { Self.write(posting.place - list.last, to: &packed, at: &list.end) }
            Self.write(posting.value, to: &packed, at: &list.end)
            (lists[Int(posting.term)].end, lists[Int(posting.term)].last) = (list.end, posting.place)
        }
        (self.packed, self.lists) = (packed.array, lists.array)
    }

    @inline(__always) private static func length(of number: Int32) -> Int32 {
        number < 1024 ? number < 32 ? 1 : 2 : Int32(36 - number.leadingZeroBitCount) / 5
    }

    /// As `Int.pack`. Whether a number needs a second byte cannot be predicted, so that is written in any case.
    @inline(__always) private static func write(_ number: Int32, to bytes: inout PlainList<UInt8>, at offset: inout Int32) {
        guard number < 1024 else {
            return Int(number).pack { (bytes[Int(offset)], offset) = ($0, offset + 1) }
        }
        let isLong = (31 &- number) &>> 31 & 1
        bytes[Int(offset)] = UInt8(truncatingIfNeeded: 40 &+ number & 31 &+ 53 &* isLong)
        bytes[Int(offset) &+ 1] = UInt8(truncatingIfNeeded: 40 &+ number &>> 5)
        offset &+= 1 &+ isLong
    }

    func count(of term: Int) -> Int { Int(lists[term].count) }

    func write(_ term: Int, shiftedBy shift: Int = 0, after previous: inout Int, to output: ByteBuffer) {
        let list = lists[term]
        guard list.count > 0 else { return }
        (Int(list.first) + shift - previous).pack(output.append)
        packed.withBytes { output.append($0.part((term > 0 ? Int(lists[term - 1].end) + 1 : 0)..<Int(list.end))) }
        previous = Int(list.last) + shift
    }

    func writeLine(of term: Int, to output: ByteBuffer) {
        var previous = 0
        write(term, after: &previous, to: output)
        output.append(UInt8(ascii: "\n"))
    }
}
