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
    private var slots = [Slot](repeating: Slot(), count: 1 << 10)
    /// Leaves as many bits of a hash as number the slots.
    private var shift: UInt64 = 64 - 10

    var count: Int { ends.count - 1 }

    /// It lasts until another word is added.
    subscript(number: Int) -> ByteView { text.view(ends[number]..<ends[number + 1]) }

    /// A new word gets what was `count`. Long words are told apart by 64 bits of hash alone, as row ids are.
    mutating func number(of word: ByteView) -> Int { number(of: word.indices, in: word) }

    /// Reading sixteen bytes at once, from the text around the word, spares a branch that goes wrong at each word's end.
    @inline(__always) mutating func number(of range: Range<Int>, in text: ByteView) -> Int {
        let (start, length) = (range.lowerBound, range.upperBound &- range.lowerBound)
        let hash: UInt64
        if length < 16, length > 0, start >= 0, start <= text.count &- 16 {
            let (word, bits) = (UnsafeRawPointer(text.unchecked.baseAddress.unsafelyUnwrapped) + start, 8 &* length)
            let first = word.loadUnaligned(as: UInt64.self) & (.max &>> (64 &- min(bits, 64)))
            let second =
                word.loadUnaligned(fromByteOffset: 8, as: UInt64.self) & ((UInt64.max &>> 1) &>> (127 &- max(bits, 64)))
            hash = Self.mix(Self.mix(0, first), second)
        } else {
            hash = Self.hash(of: text.part(range))
        }
        var place = Int(truncatingIfNeeded: hash &>> shift)
        while case let slot = slots[place], slot.number >= 0 {
            if slot.hash == hash { return Int(slot.number) }
            place = (place &+ 1) & (slots.count &- 1)
        }
        return add(text.part(range), hash: hash, at: place)
    }

    @inline(__always) private static func mix(_ hash: UInt64, _ bytes: UInt64) -> UInt64 {
        (hash ^ hash &>> 32 ^ bytes) &* 0x9E37_79B9_7F4A_7C15
    }

    private static func hash(of word: ByteView) -> UInt64 {
        var (hash, bytes) = (0 as UInt64, 0 as UInt64)
        for index in word.indices {
            if index > 0, index & 7 == 0 { (hash, bytes) = (mix(hash, bytes), 0) }
            bytes |= UInt64(word[index]) &<< (8 &* (index & 7))
        }
        return word.count > 8 ? mix(hash, bytes) : mix(mix(hash, bytes), 0)
    }

    @inline(never) private mutating func add(_ word: ByteView, hash: UInt64, at free: Int) -> Int {
        slots[free] = Slot(hash: hash, number: Int32(count))
        text.append(word)
        ends.append(text.count)
        if count * 2 > slots.count {
            var larger = [Slot](repeating: Slot(), count: slots.count * 4)
            shift -= 2
            for slot in slots where slot.number >= 0 {
                var place = Int(truncatingIfNeeded: slot.hash &>> shift)
                while larger[place].number >= 0 { place = (place + 1) & (larger.count - 1) }
                larger[place] = slot
            }
            slots = larger
        }
        return count - 1
    }
}

extension ByteView {
    /// The order of bytes, which is also that of code points.
    func precedes(_ other: ByteView) -> Bool {
        for index in 0..<Swift.min(count, other.count) where self[index] != other[index] {
            return self[index] < other[index]
        }
        return count < other.count
    }
}
