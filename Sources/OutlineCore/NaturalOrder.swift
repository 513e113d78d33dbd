import OutlineBytes

/// The order in which people expect names: "part 2" before "part 10", whatever the case, accents or locale.
package enum NaturalOrder {
    /// The folded name, with the length of each number written before its digits, and then the name itself.
    package static func key(_ name: String) -> [UInt8] {
        let folded = ByteBuffer()
        name.withBytes { TextFolder().fold($0, into: folded) }
        let bytes = folded.view
        var (key, index) = ([UInt8](), 0)
        while index < bytes.count {
            guard bytes[index].isDigit else {
                // The dot before a suffix sorts first, so "setup.md" precedes "setup-2.md".
                key.append(bytes[index] == "." ? 0 : bytes[index])
                index += 1
                continue
            }
            let start = bytes.skip(from: index) { $0 == "0" }
            index = bytes.skip(from: start) { $0.isDigit }
            key += [UInt8(ascii: "0"), UInt8(clamping: index - start)] + bytes[start..<index]
        }
        return key + [0, 0] + name.utf8
    }
}
