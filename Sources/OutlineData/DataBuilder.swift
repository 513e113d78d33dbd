import OutlineBytes

/// Takes values in source order from any parser, and enforces the limits and the rule on repeated keys.
final class DataBuilder {
    private struct Open {
        let node: Int
        /// Where its entries start in `held`.
        let first: Int
        let isObject: Bool
    }

    /// The length of a byte order mark, which parsers do not see.
    let origin: Int
    let store: DataStore
    private let allowsRepeatedKeys: Bool
    private var open: [Open] = []
    /// The entries of the open containers.
    private var held: [UInt32] = []
    private var entries = 0

    init(size: Int, origin: Int, allowsRepeatedKeys: Bool) {
        store = DataStore(size: size)
        (self.origin, self.allowsRepeatedKeys) = (origin, allowsRepeatedKeys)
    }

    /// Whether the top value has ended.
    var isComplete: Bool { open.isEmpty && !held.isEmpty }
    var expectsKey: Bool { open.last.map { $0.isObject && (held.count - $0.first).isMultiple(of: 2) } ?? false }

    @discardableResult
    func add(_ kind: DataStore.Kind, _ text: ByteView, at offset: Int) throws(DataError) -> Int {
        let start = store.bytes.count
        store.bytes.append(text)
        store.nodes.append(
            .init(offset: UInt32(origin + offset), start: UInt32(start), end: UInt32(store.bytes.count), kind: kind))
        try hold(store.nodes.count - 1, at: offset)
        return store.nodes.count - 1
    }

    /// Makes a node the next entry of the open container. A YAML alias does this with an earlier node.
    func hold(_ node: Int, at offset: Int) throws(DataError) {
        if let container = open.last {
            let isKey = expectsKey
            guard !isKey || !store.nodes[node].isContainer else {
                throw DataError("a key must be text, not a list or a map; put it in quotes", offset: offset)
            }
            // The first 64 members of an object may be the fields of one row.
            if !container.isObject || (isKey && held.count - container.first > 128) { entries += 1 }
            guard entries <= DataLimits.entries else { throw DataError.tooManyRows(at: offset) }
        }
        held.append(UInt32(node))
    }

    @discardableResult
    func begin(_ kind: DataStore.Kind, at offset: Int) throws(DataError) -> Int {
        guard open.count < DataLimits.depth else {
            throw DataError(
                "nested past the limit of \(DataLimits.depth.grouped) arrays and objects; "
                    + "write it as a table of ids and parents", offset: offset)
        }
        let node = try add(kind, .empty, at: offset)
        open.append(Open(node: node, first: held.count, isObject: kind == .object))
        return node
    }

    /// Closes the open container. `rewrite` may change an object's keys and values, once they are known to differ.
    func end(rewrite: ((inout [UInt32]) throws(DataError) -> Void)? = nil) throws(DataError) {
        let container = open.removeLast()
        if container.isObject, mayRepeatKey(from: container.first) { try settleRepeatedKeys(from: container.first) }
        if let rewrite {
            var members = Array(held[container.first...])
            try rewrite(&members)
            held[container.first...] = members[...]
        }
        store.nodes[container.node].start = UInt32(store.links.count)
        for index in container.first..<held.count { store.links.append(held[index]) }
        store.nodes[container.node].end = UInt32(store.links.count)
        held.removeLast(held.count - container.first)
    }

    func finish() -> DataValue { DataValue(store: store, index: Int(held[0])) }

    /// Spares the usual small object a dictionary.
    private func mayRepeatKey(from first: Int) -> Bool {
        guard held.count - first <= 48 else { return true }
        for later in stride(from: first + 2, to: held.count, by: 2) {
            let key = store.text(of: Int(held[later]))
            for earlier in stride(from: first, to: later, by: 2) where store.text(of: Int(held[earlier])).equals(key) {
                return true
            }
        }
        return false
    }

    private func settleRepeatedKeys(from first: Int) throws(DataError) {
        var places = [Key: Int](minimumCapacity: (held.count - first) / 2)
        var end = first
        for index in stride(from: first, to: held.count, by: 2) {
            let key = key(held[index])
            if let place = places[key] {
                guard allowsRepeatedKeys else {
                    throw DataError(
                        "duplicate object key '\(key.bytes.string.shortened(to: 200))'; "
                            + "one of the two would be lost, so rename or merge them",
                        offset: Int(store.nodes[Int(held[index])].offset) - origin)
                }
                held[place + 1] = held[index + 1]
            } else {
                (places[key], held[end], held[end + 1]) = (end, held[index], held[index + 1])
                end += 2
            }
        }
        held.removeLast(held.count - end)
    }

    /// Keys differ if their bytes do, which strings would not respect. Valid until the next value is added.
    struct Key: Hashable {
        let bytes: ByteView

        static func == (left: Key, right: Key) -> Bool { left.bytes.equals(right.bytes) }
        func hash(into hasher: inout Hasher) { for byte in bytes { hasher.combine(byte) } }
    }

    func key(_ node: UInt32) -> Key { Key(bytes: store.text(of: Int(node))) }
}
