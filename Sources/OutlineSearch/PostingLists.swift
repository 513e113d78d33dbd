import OutlineBytes

/// For each term, the places where it occurs, as pairs of packed numbers: the step from the place before, and a value.
///
/// Each list is a chain of small blocks, so that all can grow at once. Only their maker adds to them.
final class PostingLists: @unchecked Sendable {
    private struct List {
        var firstBlock: Int32 = 0
        /// Where its next byte goes. One with no block seems to have filled its last.
        var end: Int32 = -1
        var count: Int32 = 0
        /// The bytes have 0 for the step to this place, since that depends on what the list is written after.
        var first: Int32 = 0
        var last: Int32 = 0
    }

    /// One that its list has gone on from.
    private struct Block {
        var end: Int32 = 0
        var next: Int32 = 0
    }

    private static let blockBytes = 64
    /// Two numbers of 31 bits.
    private static let postingBytes = 14

    private var lists = PlainList<List>()
    private var blocks = PlainList<Block>()
    private var bytes: PlainList<UInt8>

    /// Room that is never touched costs nothing, whereas growing copies every list.
    init(capacity: Int = 0) { bytes = PlainList(capacity: capacity) }

    /// - Parameter place: not before any that the term has.
    @inline(__always) func add(_ term: Int, in place: Int32, value: Int32) {
        if term >= lists.count || Int(lists[term].end) & (Self.blockBytes - 1) >= Self.blockBytes - Self.postingBytes {
            addBlock(to: term, for: place)
        }
        let list = lists[term]
        lists[term].end = write(place &- list.last, value, at: Int(list.end))
        (lists[term].count, lists[term].last) = (list.count &+ 1, place)
    }

    @inline(never) private func addBlock(to term: Int, for place: Int32) {
        lists.extend(to: term + 1, with: List())
        if lists[term].count == 0 {
            lists[term] = List(firstBlock: Int32(blocks.count), first: place, last: place)
        } else {
            blocks[Int(lists[term].end) / Self.blockBytes] = Block(end: lists[term].end, next: Int32(blocks.count))
        }
        lists[term].end = Int32(bytes.count)
        blocks.append(Block())
        bytes.extend(to: blocks.count * Self.blockBytes, with: 0)
    }

    /// As `Int.pack`, for two numbers at once in the halves of one. How many bytes each needs cannot be predicted, so
    /// four are written in any case.
    /// - Returns: where they end.
    @inline(__always) private func write(_ step: Int32, _ value: Int32, at offset: Int) -> Int32 {
        guard step | value < 1 << 15 else { return writeLarge(value, at: Int(writeLarge(step, at: offset))) }
        let (pair, ones) = (Int(step) | Int(value) &<< 32, 1 | 1 << 32)
        let hasSecond = (pair &+ (0x8000 - 32) &* ones) &>> 15 & ones
        let hasThird = (pair &+ (0x8000 - 1024) &* ones) &>> 15 & ones
        let fifths = pair & (31 &* ones) | (pair & (31 << 5 &* ones)) &<< 3 | (pair & (31 << 10 &* ones)) &<< 6
        let spelled = fifths &+ 0x282828 &* ones &+ 53 &* (hasSecond | hasThird &<< 8)
        let lengths = ones &+ hasSecond &+ hasThird
        bytes.write(UInt32(truncatingIfNeeded: spelled), at: offset)
        bytes.write(UInt32(truncatingIfNeeded: spelled &>> 32), at: offset &+ lengths & 3)
        return Int32(truncatingIfNeeded: offset &+ lengths & 3 &+ lengths &>> 32)
    }

    @inline(never) private func writeLarge(_ number: Int32, at offset: Int) -> Int32 {
        var end = offset
        Int(number).pack { (bytes[end], end) = ($0, end + 1) }
        return Int32(end)
    }

    func count(of term: Int) -> Int { term < lists.count ? Int(lists[term].count) : 0 }

    func write(_ term: Int, shiftedBy shift: Int = 0, after previous: inout Int, to output: ByteBuffer) {
        guard count(of: term) > 0, case let list = lists[term] else { return }
        (Int(list.first) + shift - previous).pack { output.append($0) }
        var start = Int(list.firstBlock) * Self.blockBytes + 1
        while case let block = blocks[start / Self.blockBytes], block.next != 0 {
            output.append(bytes.view.part(start..<Int(block.end)))
            start = Int(block.next) * Self.blockBytes
        }
        output.append(bytes.view.part(start..<Int(list.end)))
        previous = Int(list.last) + shift
    }

    func writeLine(of term: Int, to output: ByteBuffer) {
        var previous = 0
        write(term, after: &previous, to: output)
        output.append(UInt8(ascii: "\n"))
    }
}
