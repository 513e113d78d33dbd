import OutlineBytes

/// All the values of one text, in flat arrays. Only `DataBuilder` changes it, before any `DataValue` refers to it.
final class DataStore: @unchecked Sendable {
    enum Kind: UInt8 {
        case null, `true`, `false`, string, array, object
        /// A number, or a date of TOML's.
        case literal
    }

    struct Node {
        let offset: UInt32
        var start: UInt32
        var end: UInt32
        let kind: Kind

        /// A scalar's part of `bytes`, or a container's part of `links`.
        var range: Range<Int> { Int(start)..<Int(end) }
        var isContainer: Bool { kind == .array || kind == .object }
    }

    var nodes: [Node] = []
    /// The nodes that containers hold: an array's elements, or an object's keys and values by turns.
    var links: [UInt32] = []
    var tags: [Int: String] = [:]
    let bytes: ByteBuffer

    /// Memory that is reserved and never touched costs nothing, whereas growing copies every value.
    init(size: Int) {
        bytes = ByteBuffer(capacity: size)
        nodes.reserveCapacity(min(size / 8, 50_000_000))
        links.reserveCapacity(nodes.capacity)
    }

    func link(_ index: Int) -> Int { Int(links[index]) }
    func text(of scalar: Int) -> ByteView { bytes.view(nodes[scalar].range) }
}
