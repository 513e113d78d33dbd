import OutlineBytes

/// What lets one subscriber, or anyone who copies it, read a paid or private feed.
package struct FeedToken {
    package let address: String
    /// The address without the token.
    package let publicAddress: String
    package let finding: AddressFinding
    /// The pieces to cut from other copies of the address.
    private let secrets: [String]

    /// Fails unless the address of a feed has a token.
    package init?(in feed: ByteView) {
        guard Self.mayHoldToken(feed) else { return nil }
        let (whole, host) = (feed.string, Address.hostName(of: feed))
        let located = whole.before("#")
        let (place, query) = located.cut(at: "?") ?? (located, "")
        let pairs = query.replacingEach("&amp;", with: "&").split { $0 == "&" || $0 == ";" }.map(String.init)
        let secretPairs = pairs.filter { Self.isSecret(pair: $0, host: host) }
        let (names, tokens) = Self.tokens(inPathOf: place, host: host)
        guard !secretPairs.isEmpty || !tokens.isEmpty else { return nil }
        let others = pairs.filter { !secretPairs.contains($0) }
        // Alone, a short value could be any word.
        let values = secretPairs.compactMap { $0.cut(at: "=")?.after }.filter { $0.utf8.count >= 8 }
        (address, finding) = (whole, .feedToken(host: host))
        publicAddress = names.joined(separator: "/") + (others.isEmpty ? "" : "?" + others.joined(separator: "&"))
        secrets = secretPairs + values + values.map(\.percentDecoded) + tokens
    }

    /// The text without the token in any encoding, or nil if it does not have it.
    package func cut(from text: ByteView) -> String? {
        let replaced = text.find(address) == nil ? nil : text.string.replacingEach(address, with: publicAddress)
        let cleaned = (replaced ?? text.string).withBytes { text in
            EncodedText.cuttingWithBase64(text) { text in secrets.flatMap { Self.ranges(of: $0, in: text) } }
        }
        return cleaned ?? replaced
    }

    /// Whether an address that is only known as a link is a feed's, by its words.
    package static func isFeed(_ address: ByteView) -> Bool {
        let words = address.part(0..<address.offset(of: "?", from: 0)).lowercasedString.split { "/.:".contains($0) }
        return words.contains(where: feedWords.contains)
    }

    /// Quick to say no, as for nearly every address: it has no query, and no long name with a digit or a capital.
    package static func mayHoldToken(_ address: ByteView) -> Bool {
        var (length, isRandom) = (0, false)
        for byte in address {
            if byte == "?" { return true }
            let isInName = byte.isLetterOrDigit || byte == "-" || byte == "_" || byte == "%"
            (length, isRandom) =
                isInName ? (length + 1, isRandom || byte.isDigit || byte != byte.lowercased) : (0, false)
            if isRandom, length >= shortestInPath { return true }
        }
        return false
    }

    private static func isSecret(pair: String, host: String) -> Bool {
        guard let (name, value) = pair.cut(at: "="), !value.isEmpty else { return false }
        let key = name.lowercased().filter { $0 != "_" && $0 != "-" }
        // Reddit's private feeds have `feed=`, which elsewhere names a public one.
        if doubtfulNames.contains(key) || (key == "feed" && isAt(host, "reddit.com")) {
            return isRandom(value, length: 8)
        }
        return secretNames.contains(key) || pair.withBytes { Address.isSecret(parameter: $0.part(0..<name.utf8.count)) }
    }

    /// A long id alone is no sign, since public feeds have them too. The host or a folder must say that it is private.
    private static func tokens(inPathOf address: String, host: String) -> (kept: [String], tokens: [String]) {
        let names = address.pieces(between: "/")
        let first = address.holds("//") ? 3 : 0
        var isPrivate =
            privateHosts.contains { isAt(host, $0) }
            || host.pieces(between: ".").dropLast(2).contains { privateWords.contains($0.lowercased()) }
        var (kept, tokens) = (Array(names.prefix(first)), [String]())
        for name in names.dropFirst(first) {
            let words = name.lowercased().split { "-_.=".contains($0) }.map(String.init)
            isPrivate = isPrivate || (words.count <= 3 && words.contains(where: privateWords.contains))
            let parts = isPrivate ? name.pieces(between: ".").filter { isRandom($0, length: shortestInPath) } : []
            if parts.isEmpty { kept.append(name) } else { tokens += parts }
        }
        return (kept, tokens)
    }

    /// Whether the text is a UUID or has a stretch that no person would write, unlike `season-2-extras`.
    private static func isRandom(_ text: String, length: Int) -> Bool {
        let words = text.utf8.split { $0 == "-" || $0 == "_" }
        let isMixed = text.utf8.contains(where: \.isDigit) && text.utf8.count { $0 != $0.lowercased } >= 3
        if words.map(\.count) == [8, 4, 4, 4, 12] || (isMixed && text.utf8.count >= 16) { return true }
        return words.contains { word in
            let capitals = word.count { $0 != $0.lowercased }
            return word.count >= length && (word.contains(where: \.isDigit) || capitals * 4 > word.count)
        }
    }

    private static func isAt(_ host: String, _ domain: String) -> Bool {
        ("." + host.before(":").lowercased()).hasSuffix("." + domain)
    }

    private static func ranges(of secret: String, in text: ByteView) -> [Range<Int>] {
        var ranges: [Range<Int>] = []
        while let start = text.find(secret, from: ranges.last?.upperBound ?? 0) {
            ranges.append(start..<start + secret.utf8.count)
        }
        return ranges
    }

    private static let shortestInPath = 10
    private static let feedWords: Set<Substring> = ["rss", "atom", "feed", "feeds", "podcast", "ics"]
    private static let secretNames: Set = [
        "authorization", "authcode", "accesscode", "credential", "credentials", "feedkey", "jwt", "privatekey", "pw",
        "rsskey", "secretkey", "sessionid", "userkey",
    ]
    /// These may as well hold a topic or a show's name.
    private static let doubtfulNames: Set = [
        "access", "code", "hash", "key", "member", "private", "session", "subscriber", "subscription",
    ]
    private static let privateWords: Set = [
        "private", "premium", "member", "members", "subscriber", "subscribers", "supporter", "supporters", "patron",
        "patrons", "paid", "personal", "secret", "secure", "token", "auth", "key",
    ]
    /// Services whose every feed belongs to one reader.
    private static let privateHosts = [
        "supercast.com", "supercast.tech", "supportingcast.fm", "passport.online", "memberfulcontent.com",
        "kill-the-newsletter.com",
    ]
}
