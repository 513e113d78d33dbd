/// Lays out numbers and texts for an `Unpacker` in the same program, so the layout needs no version.
package final class Packer {
    package let bytes = ByteBuffer()
    /// Where each long text already stands.
    private var offsets: [[UInt8]: Int] = [:]

    package init() {}

    package func add(_ number: Int) {
        for place in 0..<4 { bytes.append(UInt8(truncatingIfNeeded: UInt32(number) >> (8 * place))) }
    }

    package func add(_ flag: Bool) { add(flag ? 1 : 0) }
    package func add(_ text: String) { text.withBytes(add) }

    package func add(_ text: ByteView) {
        let earlier = text.count > 100 ? offsets[Array(text)] : nil
        add(text.count)
        add(earlier ?? 0)
        guard earlier == nil else { return }
        offsets[Array(text)] = bytes.count
        bytes.append(text)
    }

    package func add<List: Collection>(each list: List, _ addOne: (List.Element) -> Void) {
        add(list.count)
        list.forEach(addOne)
    }
}

/// Reads back what a `Packer` was given, in the same order.
@usableFromInline
package struct Unpacker {
    private let source: ByteView
    private var offset: Int

    package init(_ source: ByteView, at offset: Int = 0) { (self.source, self.offset) = (source, offset) }

    @usableFromInline package mutating func number() -> Int {
        defer { offset += 4 }
        return (0..<4).reduce(0) { $0 | Int(source[offset + $1]) << (8 * $1) }
    }

    package mutating func flag() -> Bool { number() == 1 }
    package mutating func text() -> String { bytes().string }

    package mutating func bytes() -> ByteView {
        let (count, earlier) = (number(), number())
        guard earlier == 0 else { return source.part(earlier..<earlier + count) }
        offset += count
        return source.part(offset - count..<offset)
    }

    @inlinable package mutating func list<Element>(_ readOne: (inout Unpacker) -> Element) -> [Element] {
        let count = number()
        var elements: [Element] = []
        elements.reserveCapacity(count)
        while elements.count < count { elements.append(readOne(&self)) }
        return elements
    }
}
