internal import CMemory

/// Memory that is never freed, for the table of a static constant. Threads share it without counting references,
/// which would otherwise make them wait for each other on every row.
package func lastingTable<Element>(_ elements: [Element]) -> UnsafePointer<Element> {
    let table = UnsafeMutablePointer<Element>.allocate(capacity: elements.count)
    table.initialize(from: elements, count: elements.count)
    return UnsafePointer(table)
}

/// A set of bytes that is quick to search for. Make one only as a static constant.
@usableFromInline
package struct ByteSet: @unchecked Sendable {
    @usableFromInline let members: UnsafePointer<UInt8>
    let searcher: OpaquePointer

    package init(where isMember: (UInt8) -> Bool) {
        members = lastingTable((0...255).map { isMember($0) ? 1 : 0 })
        searcher = tp_make_byte_set(members)
    }

    package init(_ characters: String, controls: Bool = false) {
        let listed = Array(characters.utf8)
        self.init { (controls && $0 < 32) || listed.contains($0) }
    }

    package static let nonASCII = ByteSet { $0 >= 0x80 }

    @inlinable package func contains(_ byte: UInt8) -> Bool { members[Int(byte)] != 0 }

    /// The index of the first member at or after `start`, or the length of `bytes`.
    package func firstIndex(in bytes: ByteView, from start: Int = 0) -> Int {
        precondition(start >= 0)
        return tp_find_member(searcher, bytes.unchecked.baseAddress, start, bytes.count)
    }

    package func appears(in bytes: ByteView) -> Bool { firstIndex(in: bytes) < bytes.count }

    /// A bit for each member among the 64 bytes from `start`, lowest first.
    package func bits(in bytes: ByteView, from start: Int) -> UInt64 {
        precondition(start >= 0)
        return tp_member_bits(searcher, bytes.unchecked.baseAddress, start, bytes.count)
    }

    package func count(in bytes: ByteView) -> Int {
        stride(from: 0, to: bytes.count, by: 64).reduce(0) { $0 + bits(in: bytes, from: $1).nonzeroBitCount }
    }

    /// Whether two members stand together anywhere.
    package func repeats(in bytes: ByteView) -> Bool {
        stride(from: 0, to: bytes.count, by: 63).contains {
            let bits = bits(in: bytes, from: $0)
            return bits & bits >> 1 != 0
        }
    }
}
