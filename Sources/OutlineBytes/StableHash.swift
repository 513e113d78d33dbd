/// A quick 64-bit hash that, unlike `Hasher`, is the same in every run. It is not cryptographic.
///
/// Row ids and output manifests store its results, so it must never change.
package func stableHash(_ bytes: ByteView, seed: UInt64 = 0) -> UInt64 {
    func mix(_ state: UInt64, _ word: UInt64) -> UInt64 {
        let product = (state ^ word).multipliedFullWidth(by: 0x9E37_79B9_7F4A_7C15)
        return (product.high ^ product.low) &+ 0x2545_F491_4F6C_DD1D
    }
    func word(_ offset: Int) -> UInt64 {
        UInt64(
            littleEndian: UnsafeRawPointer(bytes.unchecked.baseAddress.unsafelyUnwrapped).loadUnaligned(
                fromByteOffset: offset, as: UInt64.self))
    }
    var state = mix(seed, UInt64(bytes.count))
    guard bytes.count >= 8 else { return mix(mix(state, bytes.reduce(0) { $0 << 8 | UInt64($1) }), 0) }
    var index = 0
    if bytes.count >= 256 {
        // Four chains that do not wait for each other.
        var lanes = (state, state &+ 1, state &+ 2, state &+ 3)
        while index &+ 32 <= bytes.count {
            lanes = (
                mix(lanes.0, word(index)), mix(lanes.1, word(index &+ 8)), mix(lanes.2, word(index &+ 16)),
                mix(lanes.3, word(index &+ 24))
            )
            index &+= 32
        }
        state = mix(mix(mix(mix(0, lanes.0), lanes.1), lanes.2), lanes.3)
    }
    while index &+ 8 < bytes.count {
        state = mix(state, word(index))
        index &+= 8
    }
    return mix(mix(state, word(bytes.count - 8)), 0)
}
