import OutlineBytes

/// Remembers what was worked out for recent field names, since every row repeats them.
struct NameCache<Value> {
    private var slots = [(hash: UInt64, value: Value)?](repeating: nil, count: 64)

    mutating func value(for name: ByteView, else make: () -> Value) -> Value {
        let hash = stableHash(name)
        let slot = Int(hash & 63)
        if let known = slots[slot], known.hash == hash { return known.value }
        let value = make()
        slots[slot] = (hash, value)
        return value
    }
}
