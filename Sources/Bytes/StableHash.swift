/// A quick 64-bit hash that, unlike `Hasher`, is the same in every run. It is not cryptographic.
///
/// Row ids and output manifests store its results, so it must never change.
package func stableHash(_ bytes: ByteView, seed: UInt64 = 0) -> UInt64 {
    func mix(_ state: UInt64, _ word: UInt64) -> UInt64 {
        let product = (state ^ word).multipliedFullWidth(by: 0x9E37_79B9_7F4A_7C15)
        return (product.high ^ product.low) &+ 0x2545_F491_4F6C_DD1D
    }
    let raw = UnsafeRawBufferPointer(bytes)
    var state = mix(seed, UInt64(bytes.count))
    var index = 0
    while index + 8 <= raw.count {
        state = mix(state, UInt64(littleEndian: raw.loadUnaligned(fromByteOffset: index, as: UInt64.self)))
        index += 8
    }
    var tail: UInt64 = 0
    for byte in raw[index...] { tail = tail << 8 | UInt64(byte) }
    return mix(mix(state, tail), 0)
}
