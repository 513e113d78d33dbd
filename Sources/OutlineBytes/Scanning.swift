internal import CMemory

extension UInt8 {
    @inlinable package var isSpace: Bool { self == 32 || self == 10 || self == 9 || self == 13 }
    @inlinable package var isLetter: Bool { (self | 32) &- 97 < 26 }
    @inlinable package var isDigit: Bool { self &- 48 < 10 }
    @inlinable package var isLetterOrDigit: Bool { isLetter || isDigit }
    @inlinable package var lowercased: UInt8 { self &- 65 < 26 ? self | 32 : self }

    @inlinable package static func == (byte: UInt8, ascii: Unicode.Scalar) -> Bool { byte == ascii.value }
    @inlinable package static func != (byte: UInt8, ascii: Unicode.Scalar) -> Bool { byte != ascii.value }
    @inlinable package static func ~= (ascii: Unicode.Scalar, byte: UInt8) -> Bool { byte == ascii.value }
}

extension ByteView {
    /// The first index from `start` whose byte fails `test`, or `count`.
    @inlinable package func skip(from start: Int, while test: (UInt8) -> Bool) -> Int {
        var index = start
        while index < count, test(self[index]) { index &+= 1 }
        return index
    }

    @inlinable package func skipSpaces(from start: Int) -> Int { skip(from: start) { $0.isSpace } }

    @inlinable package var trimmed: ByteView {
        let start = skipSpaces(from: 0)
        var end = count
        while end > start, self[end - 1].isSpace { end -= 1 }
        return part(start..<end)
    }

    /// Whether the bytes at `index` spell `word` in any letter case. Give `word` in lower case.
    @inlinable package func has(_ word: StaticString, at index: Int = 0) -> Bool {
        let length = word.utf8CodeUnitCount
        guard index >= 0, index + length <= count else { return false }
        for offset in 0..<length where unchecked[index &+ offset].lowercased != word.utf8Start[offset] { return false }
        return true
    }

    /// As `has`, but letter case counts, which is quicker.
    @inlinable @inline(__always) package func begins(_ word: StaticString, at index: Int) -> Bool {
        let length = word.utf8CodeUnitCount
        guard index >= 0, index <= count &- length else { return false }
        var differences: UInt8 = 0
        for offset in 0..<length { differences |= unchecked[index &+ offset] ^ word.utf8Start[offset] }
        return differences == 0
    }

    /// Whether the whole view spells `word` in any letter case. Give `word` in lower case.
    @inlinable package func spells(_ word: StaticString) -> Bool { count == word.utf8CodeUnitCount && has(word) }

    package func equals(_ other: ByteView) -> Bool {
        count == other.count && tp_same_bytes(unchecked.baseAddress, other.unchecked.baseAddress, count)
    }

    package func firstOffset(of byte: UInt8) -> Int? {
        let offset = tp_find_byte(unchecked.baseAddress, count, byte)
        return offset < 0 ? nil : offset
    }

    /// The index of a character at or after `start`, or `count`.
    package func offset(of ascii: Unicode.Scalar, from start: Int) -> Int {
        part(from: start).firstOffset(of: UInt8(ascii: ascii)).map { start + $0 } ?? count
    }

    package func find(_ needle: ByteView, from start: Int = 0) -> Int? {
        guard let first = needle.first else { return start }
        guard start < count else { return nil }
        let rest = part(from: start).unchecked
        let offset =
            needle.count == 1
            ? tp_find_byte(rest.baseAddress, rest.count, first)
            : tp_find_bytes(rest.baseAddress, rest.count, needle.unchecked.baseAddress, needle.count)
        return offset < 0 ? nil : start + offset
    }

    package func find(_ needle: String, from start: Int = 0) -> Int? { needle.withBytes { find($0, from: start) } }

    package var withoutByteOrderMark: ByteView { starts(with: [0xEF, 0xBB, 0xBF]) ? part(from: 3) : self }

    /// The scalar that starts at `index` of valid UTF-8, and its length in bytes.
    @inlinable package func scalar(at index: Int) -> (value: Unicode.Scalar, length: Int) {
        let lead = self[index]
        if lead < 0x80 { return (Unicode.Scalar(lead), 1) }
        let length = Swift.min(Swift.max((~lead).leadingZeroBitCount, 1), 4)
        var value = UInt32(lead & (0x7F >> length))
        for offset in 1..<length { value = value << 6 | UInt32(at(index + offset) & 0x3F) }
        return (Unicode.Scalar(value) ?? "\u{FFFD}", length)
    }
}
