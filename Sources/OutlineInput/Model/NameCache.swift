import OutlineBytes

/// Remembers what was worked out for field names, since every row repeats them.
struct NameCache<Value> {
    /// The keys of a file may all be different.
    private static var mostKept: Int { 5000 }

    private var recent = [(hash: UInt64, value: Value)?](repeating: nil, count: 64)
    /// Those that another name has pushed out of their slot.
    private var earlier: [UInt64: Value] = [:]

    mutating func value(for name: ByteView, else make: () -> Value) -> Value {
        let hash = stableHash(name)
        let slot = Int(hash & 63)
        if let known = recent[slot] {
            if known.hash == hash { return known.value }
            if earlier.count < Self.mostKept { earlier[known.hash] = known.value }
        }
        let value = earlier[hash] ?? make()
        recent[slot] = (hash, value)
        return value
    }
}
