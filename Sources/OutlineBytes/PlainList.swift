/// An array of plain values that has one owner, and so changes without the check for others that slows a tight loop.
@usableFromInline
package struct PlainList<Element: BitwiseCopyable>: ~Copyable {
    @usableFromInline var storage = UnsafeMutableBufferPointer<Element>(start: nil, count: 0)
    @usableFromInline package internal(set) var count = 0

    @inlinable package init(capacity: Int = 0) { reserve(capacity) }

    @inlinable deinit { storage.deallocate() }

    @inlinable package var indices: Range<Int> { 0..<count }

    @inlinable package subscript(index: Int) -> Element {
        @inline(__always) unsafeAddress { UnsafePointer(address(of: index)) }
        @inline(__always) unsafeMutableAddress { address(of: index) }
    }

    @inlinable @inline(__always) func address(of index: Int) -> UnsafeMutablePointer<Element> {
        precondition(UInt(bitPattern: index) < UInt(bitPattern: count), "an element past the end of its list")
        return storage.baseAddress.unsafelyUnwrapped + index
    }

    /// - Parameter isWanted: decided without a branch, for a condition that the processor cannot predict.
    @inlinable @inline(__always) package mutating func append(_ element: Element, if isWanted: Bool = true) {
        if count == storage.count { reserve(max(2 * count, 16)) }
        storage.initializeElement(at: count, to: element)
        count &+= isWanted ? 1 : 0
    }

    /// Adds copies of an element until there are at least so many.
    @inlinable package mutating func extend(to least: Int, with element: Element) {
        guard least > count else { return }
        if least > storage.count { reserve(max(least, 2 * count)) }
        (storage.baseAddress! + count).initialize(repeating: element, count: least - count)
        count = least
    }

    @inlinable package mutating func truncate(to length: Int) { count = min(count, max(length, 0)) }
    @inlinable package mutating func removeAll() { count = 0 }

    @inlinable mutating func reserve(_ capacity: Int) {
        let moved = UnsafeMutableBufferPointer<Element>.allocate(capacity: capacity)
        _ = moved.moveInitialize(fromContentsOf: storage[..<count])
        storage.deallocate()
        storage = moved
    }
}

extension PlainList where Element == UInt8 {
    /// Replaces four bytes, lowest first.
    @inlinable @inline(__always) package mutating func write(_ bytes: UInt32, at index: Int) {
        _ = address(of: index &+ 3)
        UnsafeMutableRawPointer(address(of: index)).storeBytes(of: bytes.littleEndian, as: UInt32.self)
    }

    /// It lasts until the list grows or goes.
    @inlinable package var view: ByteView {
        ByteView(unchecked: UnsafeBufferPointer(start: storage.baseAddress, count: count))
    }
}
