/// UTF-8 that someone else owns, valid while its owner is alive and unchanged. Every access is checked against its
/// bounds, so a slip in a reader stops the program instead of reading other memory.
@usableFromInline
package struct ByteView: RandomAccessCollection {
    /// For the C libraries, and the few loops that the benchmark shows to need it. A test lists them.
    @usableFromInline package let unchecked: UnsafeBufferPointer<UInt8>

    @inlinable package init(unchecked: UnsafeBufferPointer<UInt8>) { self.unchecked = unchecked }
    @inlinable package init(rebasing slice: Slice<ByteView>) { self = slice.base.part(slice.indices) }

    @inlinable package static var empty: ByteView { ByteView(unchecked: UnsafeBufferPointer(start: nil, count: 0)) }

    @inlinable package var startIndex: Int { 0 }
    @inlinable package var endIndex: Int { unchecked.count }
    @inlinable package var count: Int { unchecked.count }
    @inlinable package func index(after index: Int) -> Int { index &+ 1 }

    @inlinable package subscript(index: Int) -> UInt8 {
        precondition(UInt(bitPattern: index) < UInt(bitPattern: count), "a byte past the end of its text")
        return unchecked[index]
    }

    /// The byte at `index`, or 0 outside the view, so that scanners can look ahead freely.
    @inlinable package func at(_ index: Int) -> UInt8 {
        UInt(bitPattern: index) < UInt(bitPattern: count) ? unchecked[index] : 0
    }

    @inlinable package func part(_ range: Range<Int>) -> ByteView {
        precondition(range.lowerBound >= 0 && range.upperBound <= count, "a part past the end of its text")
        return ByteView(unchecked: UnsafeBufferPointer(rebasing: unchecked[range]))
    }

    @inlinable package func part(from start: Int) -> ByteView { part(start..<count) }

    /// The start of the text, or all of a shorter one.
    @inlinable package func upTo(_ length: Int) -> ByteView { part(0..<Swift.min(length, count)) }

    package var string: String { String(decoding: unchecked, as: UTF8.self) }

    /// The text with its ASCII letters in lower case.
    package var lowercasedString: String {
        String(unsafeUninitializedCapacity: count) { target in
            for index in indices { target[index] = self[index].lowercased }
            return count
        }
    }

    @inlinable package func withContiguousStorageIfAvailable<Result>(
        _ body: (UnsafeBufferPointer<UInt8>) throws -> Result
    ) rethrows -> Result? { try body(unchecked) }
}

extension String {
    @inlinable package func withBytes<Result, Failure>(
        _ body: (ByteView) throws(Failure) -> Result
    ) throws(Failure) -> Result {
        let result = utf8.withContiguousStorageIfAvailable { bytes in
            Swift.Result { () throws(Failure) -> Result in try body(ByteView(unchecked: bytes)) }
        }
        // Only a string bridged from Objective-C has no bytes of its own.
        guard let result else { return try withCopiedBytes(body) }
        return try result.get()
    }

    @usableFromInline @inline(never) func withCopiedBytes<Result, Failure>(
        _ body: (ByteView) throws(Failure) -> Result
    ) throws(Failure) -> Result { try Array(utf8).withBytes(body) }
}

extension [UInt8] {
    @inlinable package func withBytes<Result, Failure>(
        _ body: (ByteView) throws(Failure) -> Result
    ) throws(Failure) -> Result {
        try withUnsafeBufferPointer { bytes throws(Failure) in try body(ByteView(unchecked: bytes)) }
    }
}
