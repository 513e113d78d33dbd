import OutlineBytes

/// Numbers words in the order that they are first seen, several times quicker than a dictionary of strings.
struct WordTable: @unchecked Sendable {
    private struct Slot {
        var hash: UInt64 = 0
        var number: Int32 = -1
    }

    // Only the table's owner adds to the buffer.
    private let text = ByteBuffer()
    private var ends = [0]
    private var slots = [Slot](repeating: Slot(), count: 1024)

    var count: Int { ends.count - 1 }

    /// It lasts until another word is added.
    subscript(number: Int) -> ByteView { text.view(ends[number]..<ends[number + 1]) }

    /// A new word gets what was `count`. Long words are told apart by 64 bits of hash alone, as row ids are.
    mutating func number(of word: ByteView) -> Int { number(of: word.indices, in: word) }

    /// Reading eight bytes at once, from the text around the word, spares a branch that goes wrong at each word's end.
    @inline(__always) mutating func number(of range: Range<Int>, in text: ByteView) -> Int {
        var (hash, index) = (0 as UInt64, range.lowerBound)
        while index < range.upperBound {
            let unwanted = UInt64(truncatingIfNeeded: 8 &* max(index &+ 8 &- range.upperBound, 0))
            hash = (hash ^ hash &>> 32 ^ text.eightBytes(from: index) & (.max &>> unwanted)) &* 0x9E37_79B9_7F4A_7C15
            index &+= 8
        }
        let place = place(of: hash)
        return slots[place].number >= 0 ? Int(slots[place].number) : add(text.part(range), hash: hash, at: place)
    }

    @inline(__always) private func place(of hash: UInt64) -> Int {
        var place = Int(truncatingIfNeeded: hash &>> (slots.count.leadingZeroBitCount &+ 1))
        while slots[place].number >= 0, slots[place].hash != hash { place = (place &+ 1) & (slots.count &- 1) }
        return place
    }

    private mutating func add(_ word: ByteView, hash: UInt64, at free: Int) -> Int {
        slots[free] = Slot(hash: hash, number: Int32(count))
        text.append(word)
        ends.append(text.count)
        if count * 2 > slots.count {
            let old = slots
            slots = Array(repeating: Slot(), count: old.count * 4)
            for slot in old where slot.number >= 0 { slots[place(of: slot.hash)] = slot }
        }
        return count - 1
    }
}

extension ByteView {
    /// The first is lowest, and those past the end are 0.
    @inline(__always) fileprivate func eightBytes(from index: Int) -> UInt64 {
        precondition(index >= 0 && index < count)
        guard count >= 8, let base = unchecked.baseAddress else {
            return part(from: index).reversed().reduce(0) { $0 << 8 | UInt64($1) }
        }
        let start = Swift.min(index, count &- 8)
        let bytes = UnsafeRawPointer(base).loadUnaligned(fromByteOffset: start, as: UInt64.self)
        return UInt64(littleEndian: bytes) &>> (8 &* (index &- start))
    }

    /// The order of bytes, which is also that of code points.
    func precedes(_ other: ByteView) -> Bool {
        for index in 0..<Swift.min(count, other.count) where self[index] != other[index] {
            return self[index] < other[index]
        }
        return count < other.count
    }
}
