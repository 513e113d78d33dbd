/// A growable run of bytes. Unlike an array, it appends without a uniqueness check, which shows at a million rows.
@usableFromInline
package final class ByteBuffer {
    @usableFromInline var base: UnsafeMutablePointer<UInt8>
    @usableFromInline var capacity: Int
    @usableFromInline package internal(set) var count = 0

    package init(capacity: Int = 256) {
        self.capacity = max(capacity, 16)
        base = .allocate(capacity: self.capacity)
    }

    deinit { base.deallocate() }

    /// Take this only from a buffer that a variable holds: a temporary is freed at once. See `withView`.
    @inlinable package var view: ByteView { ByteView(unchecked: UnsafeBufferPointer(start: base, count: count)) }
    @inlinable package var isEmpty: Bool { count == 0 }
    @inlinable package var last: UInt8? { count > 0 ? base[count - 1] : nil }
    package var string: String { view.string }

    @inlinable package func view(_ range: Range<Int>) -> ByteView { view.part(range) }

    /// Lends the bytes, keeping the buffer alive meanwhile.
    package func withView<Result>(_ body: (ByteView) -> Result) -> Result { withExtendedLifetime(self) { body(view) } }

    @inlinable package func removeAll() { count = 0 }

    /// Keeps only the first bytes.
    @inlinable package func truncate(to length: Int) {
        precondition(length >= 0 && length <= count, "a buffer cannot be cut to more than it holds")
        count = length
    }

    @inlinable package func removeLast(_ length: Int = 1) { truncate(to: count - length) }
    package func reserveCapacity(extra: Int) { _ = reserve(extra) }

    /// Lends room for `extra` more bytes to `fill`, which returns how many it wrote.
    @inlinable package func appendUnchecked(upTo extra: Int, _ fill: (UnsafeMutablePointer<UInt8>) -> Int) {
        let written = fill(reserve(extra))
        precondition(written >= 0 && written <= extra, "more bytes were written than there was room for")
        count &+= written
    }

    @inlinable func reserve(_ extra: Int) -> UnsafeMutablePointer<UInt8> {
        if count &+ extra > capacity { grow(to: count + extra) }
        return base + count
    }

    @inlinable package func append(_ byte: UInt8) {
        reserve(1).pointee = byte
        count &+= 1
    }

    /// Appends bytes, which must not be a view of this buffer.
    @inlinable package func append(_ bytes: ByteView) {
        guard let source = bytes.unchecked.baseAddress else { return }
        UnsafeMutableRawPointer(reserve(bytes.count)).copyMemory(from: source, byteCount: bytes.count)
        count &+= bytes.count
    }

    /// A literal has a known length, so it is copied with no call.
    @inlinable @inline(__always) package func append(_ text: StaticString) {
        append(ByteView(unchecked: UnsafeBufferPointer(start: text.utf8Start, count: text.utf8CodeUnitCount)))
    }

    @_disfavoredOverload @inlinable package func append(_ text: String) { text.withBytes { append($0) } }

    package func append(decimal number: Int) {
        if (0..<10).contains(number) { return append(48 + UInt8(number)) }
        if number < 0 { append(UInt8(ascii: "-")) }
        var digits = 1
        var rest = number.magnitude
        while rest >= 10 { (rest, digits) = (rest / 10, digits + 1) }
        let target = reserve(digits)
        rest = number.magnitude
        for place in (0..<digits).reversed() { (target[place], rest) = (48 + UInt8(rest % 10), rest / 10) }
        count += digits
    }

    package func append(scalar: Unicode.Scalar) {
        UTF8.encode(scalar) { append($0) }
    }

    /// Gives back the room that is not used. Views of the buffer become invalid.
    package func shrink() { move(to: max(count, 16)) }

    @usableFromInline func grow(to needed: Int) { move(to: max(needed, capacity * 2)) }

    private func move(to size: Int) {
        let moved = UnsafeMutablePointer<UInt8>.allocate(capacity: size)
        moved.update(from: base, count: count)
        base.deallocate()
        (base, capacity) = (moved, size)
    }
}

extension String {
    /// The text that `write` puts in a fresh buffer.
    package static func build(_ write: (ByteBuffer) -> Void) -> String {
        let buffer = ByteBuffer()
        write(buffer)
        return buffer.string
    }
}
