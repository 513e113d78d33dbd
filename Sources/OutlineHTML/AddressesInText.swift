import OutlineBytes

/// Finds what is private in the addresses of any text, whatever their scheme and whether or not they become links.
package enum AddressesInText {
    /// The text without user names and passwords, or nil if it has none.
    /// - Parameters:
    ///   - text: A title, a note or any other value.
    ///   - sparingCode: Whether to pass over code, where an address is an example.
    ///   - found: Is told of each address that had some.
    /// - Returns: The cleaned text.
    package static func withoutCredentials(
        _ text: ByteView, sparingCode: Bool = false, found: (AddressFinding) -> Void = { _ in }
    ) -> String? {
        guard text.firstOffset(of: UInt8(ascii: "@")) != nil else { return nil }
        var (cleaned, copied, code) = ("", 0, sparingCode ? codeRanges(in: text)[...] : [])
        for range in ranges(in: text) where range.lowerBound >= copied {
            while let first = code.first, first.upperBound <= range.lowerBound { code.removeFirst() }
            guard code.first?.contains(range.lowerBound) != true,
                let address = Address.withoutCredentials(text.part(range))
            else { continue }
            for case .credentials(let host) in Address.findings(in: text.part(range)) {
                found(.credentials(host: host))
            }
            cleaned += text.part(copied..<range.lowerBound).string + address
            copied = range.upperBound
        }
        return copied == 0 ? nil : cleaned + text.part(from: copied).string
    }

    package static func holdSecrets(_ text: ByteView) -> Bool {
        text.find("://") != nil && ranges(in: text).contains { !Address.findings(in: text.part($0)).isEmpty }
    }

    /// An address that holds another, as a proxy's does, ends where that one starts.
    private static func ranges(in text: ByteView) -> [Range<Int>] {
        var (starts, from) = ([(scheme: Int, host: Int)](), 0)
        while let colon = text.find("://", from: from) {
            let scheme = text[from..<colon].lastIndex { !$0.isLetterOrDigit && $0 != "+" }.map { $0 + 1 } ?? from
            from = colon + 3
            starts.append((scheme, from))
        }
        return zip(starts, starts.dropFirst().map(\.scheme) + [text.count]).map { start, limit in
            let text = text.part(0..<limit)
            // Punctuation after a host belongs to the sentence, but after a colon it may be part of a password.
            let name = text.skip(from: start.host) { $0.isLetterOrDigit || "._-+%~".utf8.contains($0) }
            guard ":@/?".utf8.contains(text.at(name)) else { return start.scheme..<name }
            return start.scheme..<text.skip(from: name) { $0 > 32 && $0 != "\"" && $0 != "<" && $0 != ">" }
        }
    }

    private static func codeRanges(in text: ByteView) -> [Range<Int>] {
        var (ranges, index) = ([Range<Int>](), 0)
        while index < text.count {
            let run = text.skip(from: index) { $0 == "`" } - index
            let closer =
                run > 0
                ? String(repeating: "`", count: min(run, 8))
                : text.has("<code>", at: index) ? "</code>" : text.has("<pre>", at: index) ? "</pre>" : nil
            guard let closer else {
                index += 1
                continue
            }
            guard let end = text.find(closer, from: index + run) else { break }
            ranges.append(index..<end)
            index = end + closer.utf8.count
        }
        return ranges
    }
}
