import OutlineBytes

/// A relative URL in its parts.
package struct LocalAddress: Sendable {
    /// Decoded. Empty for the page itself.
    package let path: String
    /// With its question mark, or empty.
    package let query: String
    /// Decoded and without its hash, if there is one.
    package let fragment: String?
    /// `:~:text=…` as it was written, which has the browser find those words, or empty.
    private let directive: String

    package init(_ address: String) {
        (path, query, fragment, directive) = address.withBytes { bytes in
            let hash = bytes.skip(from: 0) { $0 != "#" }
            let question = min(bytes.skip(from: 0) { $0 != "?" }, hash)
            let end = bytes.find(":~:", from: hash) ?? bytes.count
            let fragment = hash < bytes.count ? bytes.part(hash + 1..<end).string.percentDecoded : nil
            return (
                bytes.part(0..<question).string.percentDecoded, bytes.part(question..<hash).string, fragment,
                bytes.part(from: end).string
            )
        }
    }

    /// The end of an address with another fragment, which is already encoded.
    package func hash(_ fragment: String?) -> String {
        fragment == nil && directive.isEmpty ? "" : "#" + (fragment ?? "") + directive
    }
}
