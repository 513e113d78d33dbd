import OutlineBytes

/// Looks inside base64, in which some applications keep a copy of a row's text.
enum Base64 {
    /// Enough for the shortest address with a password.
    private static let shortest = 16
    private static let digits = Array("ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/".utf8)
    /// By byte. Addresses use `-` and `_` for the last two digits.
    private static let values: [UInt32?] = (0...UInt8.max).map { byte in
        byte == "-" ? 62 : byte == "_" ? 63 : digits.firstIndex(of: byte).map(UInt32.init)
    }
    private static let inStretch = ByteSet { values[Int($0)] != nil || $0 == "\n" || $0 == "\r" }

    /// Whether a text has a long stretch with as many capitals as base64 has, unlike a word, a path or a UUID.
    static func mayAppear(in text: ByteView) -> Bool {
        guard text.count >= shortest, !text.has("data:image/") else { return false }
        var (length, capitals) = (0, 0)
        for byte in text {
            (length, capitals) =
                inStretch.contains(byte) ? (length + 1, capitals + (byte == byte.lowercased ? 0 : 1)) : (0, 0)
            if length >= shortest, capitals * 5 >= length, capitals * 8 < length * 7 { return true }
        }
        return false
    }

    /// The stretches whose decoding passes a test.
    static func stretches(in text: ByteView, where test: (ByteView) -> Bool) -> [Range<Int>] {
        var (found, start) = ([Range<Int>](), inStretch.firstIndex(in: text))
        while start < text.count {
            let end = text.skip(from: start, while: inStretch.contains)
            // Letters before the base64, such as a folder's name, shift its groups of four.
            let isFound =
                end - start >= shortest && (0..<4).contains { decoded(text.part(start + $0..<end)).withBytes(test) }
            if isFound { found.append(start..<text.skip(from: end) { $0 == "=" }) }
            start = inStretch.firstIndex(in: text, from: end)
        }
        return found
    }

    private static func decoded(_ text: ByteView) -> [UInt8] {
        var (bytes, bits, count) = ([UInt8](), UInt32(0), 0)
        for byte in text {
            guard let value = values[Int(byte)] else { continue }
            (bits, count) = (bits << 6 | value, count + 6)
            guard count >= 8 else { continue }
            count -= 8
            bytes.append(UInt8(truncatingIfNeeded: bits >> count))
        }
        return bytes
    }
}
