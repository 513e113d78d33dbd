import OutlineBytes

/// A relative URL in its parts.
struct LocalAddress {
    /// Decoded. Empty for the page itself.
    let path: String
    /// With its question mark, or empty.
    let query: String
    /// Decoded and without its hash, if there is one.
    let fragment: String?

    init(_ address: String) {
        (path, query, fragment) = address.withBytes { bytes in
            let hash = bytes.skip(from: 0) { $0 != "#" }
            let question = min(bytes.skip(from: 0) { $0 != "?" }, hash)
            let fragment = hash < bytes.count ? bytes.part(from: hash + 1).string.percentDecoded : nil
            return (bytes.part(0..<question).string.percentDecoded, bytes.part(question..<hash).string, fragment)
        }
    }
}
