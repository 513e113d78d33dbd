import OutlineBytes

/// For each term, the places where it occurs, as pairs of packed numbers: the step from the place before, and a value.
///
/// Each list is a chain of small blocks, so that all can grow at once. Only their maker adds to them.
final class PostingLists: @unchecked Sendable {
    private struct List {
        var firstBlock: Int32 = 0
        /// Where its next byte goes.
        var end: Int32 = 0
        var count: Int32 = 0
        /// The bytes lack the step to this place, since that depends on what the list is written after.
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

    /// - Parameter place: past any that the term has.
    @inline(__always) func add(_ term: Int, in place: Int32, value: Int32) {
        if term >= lists.count { lists.extend(to: term + 1, with: List()) }
        var list = lists[term]
        if list.count == 0 {
            list = List(firstBlock: Int32(blocks.count), end: addBlock(), first: place)
        } else {
            if Int(list.end) & (Self.blockBytes - 1) >= Self.blockBytes - Self.postingBytes {
                blocks[Int(list.end) / Self.blockBytes] = Block(end: list.end, next: Int32(blocks.count))
                list.end = addBlock()
            }
            write(place - list.last, at: &list.end)
        }
        write(value, at: &list.end)
        (list.count, list.last) = (list.count &+ 1, place)
        lists[term] = list
    }

    /// - Returns: where it starts.
    @inline(never) private func addBlock() -> Int32 {
        blocks.append(Block())
        bytes.extend(to: blocks.count * Self.blockBytes, with: 0)
        return Int32(bytes.count - Self.blockBytes)
    }

    /// As `Int.pack`. How many bytes a number needs cannot be predicted, so four are written in any case.
    @inline(__always) private func write(_ number: Int32, at offset: inout Int32) {
        guard number < 1 << 15 else { return Int(number).pack { (bytes[Int(offset)], offset) = ($0, offset + 1) } }
        let (hasSecond, hasThird) = ((31 &- number) &>> 31 & 1, (1023 &- number) &>> 31 & 1)
        let first = 40 &+ number & 31 &+ 53 &* hasSecond
        let second = 40 &+ (number &>> 5) & 31 &+ 53 &* hasThird
        bytes.write(UInt32(truncatingIfNeeded: first | second &<< 8 | (40 &+ number &>> 10) &<< 16), at: Int(offset))
        offset &+= 1 &+ hasSecond &+ hasThird
    }

    func count(of term: Int) -> Int { term < lists.count ? Int(lists[term].count) : 0 }

    func write(_ term: Int, shiftedBy shift: Int = 0, after previous: inout Int, to output: ByteBuffer) {
        guard count(of: term) > 0, case let list = lists[term] else { return }
        (Int(list.first) + shift - previous).pack { output.append($0) }
        var block = Int(list.firstBlock)
        while blocks[block].next != 0 {
            output.append(bytes.view.part(block * Self.blockBytes..<Int(blocks[block].end)))
            block = Int(blocks[block].next)
        }
        output.append(bytes.view.part(block * Self.blockBytes..<Int(list.end)))
        previous = Int(list.last) + shift
    }

    func writeLine(of term: Int, to output: ByteBuffer) {
        var previous = 0
        write(term, after: &previous, to: output)
        output.append(UInt8(ascii: "\n"))
    }
}
