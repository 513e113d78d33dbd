/// A quick 64-bit hash that, unlike `Hasher`, is the same in every run. It is not cryptographic.
///
/// Row ids and output manifests store its results, so it must never change.
package func stableHash(_ bytes: ByteView, seed: UInt64 = 0) -> UInt64 {
    StableHasher(count: bytes.count, seed: seed).finish(with: bytes)
}

/// `stableHash` of a text that comes in pieces.
package struct StableHasher {
    /// Every piece but the last is a multiple of this long, and the last of several is at least this long.
    package static let blockLength = 32

    private let isLong: Bool
    /// Four chains that do not wait for each other.
    private var lanes: (UInt64, UInt64, UInt64, UInt64)

    /// - Parameter count: the length of the whole text. Only one of 256 bytes or more may come in pieces.
    @inline(__always) package init(count: Int, seed: UInt64 = 0) {
        let state = Self.mix(seed, UInt64(count))
        (isLong, lanes) = (count >= 256, (state, state &+ 1, state &+ 2, state &+ 3))
    }

    /// Takes the whole blocks at the start of a piece.
    package mutating func add(_ bytes: ByteView) {
        var index = 0
        while index &+ Self.blockLength <= bytes.count {
            lanes = (
                Self.mix(lanes.0, bytes.word(at: index)), Self.mix(lanes.1, bytes.word(at: index &+ 8)),
                Self.mix(lanes.2, bytes.word(at: index &+ 16)), Self.mix(lanes.3, bytes.word(at: index &+ 24))
            )
            index &+= Self.blockLength
        }
    }

    @inline(__always) package consuming func finish(with bytes: ByteView) -> UInt64 {
        var (state, index) = (lanes.0, 0)
        guard bytes.count >= 8 else { return Self.mix(Self.mix(state, bytes.reduce(0) { $0 << 8 | UInt64($1) }), 0) }
        if isLong {
            add(bytes)
            state = Self.mix(Self.mix(Self.mix(Self.mix(0, lanes.0), lanes.1), lanes.2), lanes.3)
            index = bytes.count / Self.blockLength * Self.blockLength
        }
        while index &+ 8 < bytes.count {
            state = Self.mix(state, bytes.word(at: index))
            index &+= 8
        }
        return Self.mix(Self.mix(state, bytes.word(at: bytes.count - 8)), 0)
    }

    private static func mix(_ state: UInt64, _ word: UInt64) -> UInt64 {
        let product = (state ^ word).multipliedFullWidth(by: 0x9E37_79B9_7F4A_7C15)
        return (product.high ^ product.low) &+ 0x2545_F491_4F6C_DD1D
    }
}

extension ByteView {
    fileprivate func word(at offset: Int) -> UInt64 {
        let start = UnsafeRawPointer(unchecked.baseAddress.unsafelyUnwrapped)
        return UInt64(littleEndian: start.loadUnaligned(fromByteOffset: offset, as: UInt64.self))
    }
}
