import OutlineBytes

/// Says that a term occurs in a place, and something about how.
struct Posting: Sendable {
    var term: Int32
    var place: Int32
    let value: Int32

    init(_ term: Int, in place: Int, _ value: Int) {
        (self.term, self.place, self.value) = (Int32(term), Int32(place), Int32(value))
    }
}

/// Postings gathered by term.
struct PostingLists: Sendable {
    private var postings: [Posting]
    private var starts: [Int]

    /// - Parameter unsorted: in order of place.
    init(_ unsorted: [Posting], termCount: Int) {
        var (postings, starts) = (unsorted, [Int](repeating: 0, count: termCount + 2))
        for posting in unsorted { starts[Int(posting.term) + 2] += 1 }
        for term in 0..<termCount { starts[term + 2] += starts[term + 1] }
        for posting in unsorted {
            postings[starts[Int(posting.term) + 1]] = posting
            starts[Int(posting.term) + 1] += 1
        }
        (self.postings, self.starts) = (postings, starts)
    }

    func count(of term: Int) -> Int { starts[term + 1] - starts[term] }

    /// Pairs of packed numbers: the step from the place before, and the value.
    func write(_ term: Int, shiftedBy shift: Int = 0, after previous: inout Int, to output: ByteBuffer) {
        for index in starts[term]..<starts[term + 1] {
            let place = Int(postings[index].place) + shift
            output.append(packed: place - previous)
            output.append(packed: Int(postings[index].value))
            previous = place
        }
    }

    func writeLine(of term: Int, to output: ByteBuffer) {
        var previous = 0
        write(term, after: &previous, to: output)
        output.append(UInt8(ascii: "\n"))
    }
}
