/// Memory that is never freed, for the table of a static constant. Threads share it without counting references,
/// which would otherwise make them wait for each other on every row.
package func lastingTable<Element>(_ elements: [Element]) -> UnsafePointer<Element> {
    let table = UnsafeMutablePointer<Element>.allocate(capacity: elements.count)
    table.initialize(from: elements, count: elements.count)
    return UnsafePointer(table)
}

/// A set of bytes that is quick to search for. Make one only as a static constant.
package struct ByteSet: @unchecked Sendable {
    private let members: UnsafePointer<UInt8>

    package init(_ characters: String, controls: Bool = false) {
        members = lastingTable((0...255).map { (controls && $0 < 32) || characters.utf8.contains($0) ? 1 : 0 })
    }

    package init(bytes: ClosedRange<UInt8>) { members = lastingTable((0...255).map { bytes.contains($0) ? 1 : 0 }) }

    package func contains(_ byte: UInt8) -> Bool { members[Int(byte)] != 0 }

    /// The index of the first member at or after `start`, or the length of `bytes`.
    package func firstIndex(in bytes: ByteView, from start: Int = 0) -> Int {
        func flag(_ index: Int) -> UInt8 { members[Int(bytes.unchecked[index])] }
        precondition(start >= 0)
        var index = start
        while index &+ 4 <= bytes.count, flag(index) | flag(index &+ 1) | flag(index &+ 2) | flag(index &+ 3) == 0 {
            index &+= 4
        }
        return bytes.skip(from: index) { !contains($0) }
    }
}
