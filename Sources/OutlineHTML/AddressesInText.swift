import OutlineBytes

/// Finds what is private in the addresses of any text, whatever their scheme and whether or not they become links.
package enum AddressesInText {
    /// The text without user names and passwords, however they are encoded, or nil if it has none.
    /// - Parameters:
    ///   - text: A title, a note or any other value.
    ///   - sparingCode: Whether to pass over code, where an address is an example.
    ///   - found: Is told of each address that had some.
    /// - Returns: The cleaned text.
    package static func withoutCredentials(
        _ text: ByteView, sparingCode: Bool = false, found: (AddressFinding) -> Void = { _ in }
    ) -> String? {
        guard mayHoldAtSign(text) else { return nil }
        return EncodedText.cutting(text) { credentials(in: $0, sparingCode: sparingCode, found: found) }
    }

    /// The text without the stretches of base64 that hold a user name or password, or nil if it has none.
    package static func withoutCredentials(inBase64 text: ByteView, found: (AddressFinding) -> Void) -> String? {
        guard Base64.mayAppear(in: text) else { return nil }
        return EncodedText.cutting(text) { text in
            Base64.stretches(in: text) { withoutCredentials($0, found: found) != nil }
        }
    }

    package static func holdSecrets(_ text: ByteView) -> Bool {
        let isSecret = { (address: ByteView) in !Address.findings(in: address).isEmpty }
        return (text.find("://") != nil && ranges(in: text).contains { isSecret(text.part($0)) })
            || withoutCredentials(text) != nil
    }

    /// As `holdSecrets`, for text that a message would quote, where any address may be a feed's.
    package static func mayHoldSecrets(_ text: ByteView) -> Bool {
        holdSecrets(text) || ranges(in: text).contains { FeedToken(in: text.part($0)) != nil }
            || withoutCredentials(inBase64: text) { _ in } != nil
    }

    /// How the references to `@` and `%` end, in decimal and hexadecimal.
    private static let atSignNumbers: [StaticString] = ["64;", "40;", "37;", "25;"]
    private static let atSignStarts = ByteSet("@%#\\&")

    /// Whether the text has an `@` in any encoding. It is quick to say no, which is the answer for nearly all text.
    package static func mayHoldAtSign(_ text: ByteView) -> Bool {
        var index = atSignStarts.firstIndex(in: text)
        while index < text.count {
            let isFound =
                switch text[index] {
                case "%":
                    text.has("40", at: index + 1)
                        || text.at(index + 1) == "2" && "356".utf8.contains(text.at(index + 2))
                        || text.has("5cu00", at: index + 1)
                case "#":
                    atSignNumbers.contains {
                        text.has($0, at: text.skip(from: index + 1) { $0 == "0" || $0 == "x" || $0 == "X" })
                    }
                case "&": text.has("commat;", at: index + 1) || text.has("amp;commat;", at: index + 1)
                case "\\": text.has("u00", at: index + 1)
                default: true
                }
            if isFound { return true }
            index = atSignStarts.firstIndex(in: text, from: index + 1)
        }
        return false
    }

    private static func credentials(in text: ByteView, sparingCode: Bool, found: (AddressFinding) -> Void) -> [Range<
        Int
    >] {
        var code = sparingCode ? codeRanges(in: text)[...] : []
        return ranges(in: text).compactMap { range in
            while let first = code.first, first.upperBound <= range.lowerBound { code.removeFirst() }
            let address = text.part(range)
            guard code.first?.contains(range.lowerBound) != true, let cut = Address.credentials(in: address) else {
                return nil
            }
            // In encoded text the address may run on, into what is private.
            let hostEnd = address.skip(from: cut.upperBound) {
                $0.isLetterOrDigit || $0 >= 0x80 || ".-:[]".utf8.contains($0)
            }
            found(.credentials(host: address.part(cut.upperBound..<hostEnd).string))
            return range.lowerBound + cut.lowerBound..<range.lowerBound + cut.upperBound
        }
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
            let name = text.skip(from: start.host) {
                $0.isLetterOrDigit || "._-+%~$".utf8.contains($0) || (0x80..<0xE0).contains($0)
            }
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
