import OutlineBytes

/// Something private in an address. Its wording never repeats the secret.
package enum AddressFinding: Hashable, Sendable {
    case credentials(host: String)
    case feedToken(host: String)
    case secretQuery(parameter: String, host: String)

    /// Whether the secret is left out, and not only warned of.
    package var isCut: Bool { if case .secretQuery = self { false } else { true } }

    package var kind: String {
        switch self {
        case .credentials: "credentials in an address"
        case .feedToken: "token in a feed's address"
        case .secretQuery: "secret in an address"
        }
    }

    package var message: String {
        switch self {
        case .credentials(let host): "an address at \(host) has a user name or password, which is left out"
        case .feedToken(let host):
            "the address of a feed at \(host) has a subscriber's token, which is left out; give the feed's public address"
        case .secretQuery(let parameter, let host):
            "an address at \(host) has '\(parameter)=', which looks like a secret and is published; remove it if it is"
        }
    }
}

extension Address {
    /// What lies between `//` and the path. Feed readers also write `feed:https://…`.
    private static func authority(of address: ByteView) -> Range<Int>? {
        let slashes = address.skip(from: 0) { $0.isLetterOrDigit || $0 <= 32 || ":+-.".utf8.contains($0) }
        guard address.has("//", at: slashes), slashes == 0 || address[slashes - 1] == ":" else { return nil }
        func end(from start: Int) -> Int {
            address.skip(from: start) { $0 != "/" && $0 != "?" && $0 != "#" && $0 != "\\" }
        }
        let usual = slashes + 2..<end(from: slashes + 2)
        // What follows a colon and is no port is a password, which may hold any of those signs.
        let (colon, mark) = (
            address.offset(of: ":", from: usual.lowerBound), address.offset(of: "@", from: usual.lowerBound)
        )
        let isCutShort =
            colon < usual.upperBound && usual.upperBound < mark && mark < address.count
            && address[usual.lowerBound] != "["
            && !address.part(colon + 1..<usual.upperBound).allSatisfy(\.isDigit)
        return isCutShort ? usual.lowerBound..<end(from: mark) : usual
    }

    static func hostName(of address: ByteView) -> String {
        guard let authority = authority(of: address) else { return "this site" }
        let start = address[authority].lastIndex { $0 == "@" }.map { $0 + 1 } ?? authority.lowerBound
        return address.part(start..<authority.upperBound).string
    }

    /// The address without its user name and password, or nil if it has none.
    package static func withoutCredentials(_ address: ByteView) -> String? {
        credentials(in: address).map {
            address.part(0..<$0.lowerBound).string + address.part(from: $0.upperBound).string
        }
    }

    /// Where the user name and password are, with their `@`.
    static func credentials(in address: ByteView) -> Range<Int>? {
        guard address.firstOffset(of: UInt8(ascii: "@")) != nil, let authority = authority(of: address),
            let mark = address[authority].lastIndex(where: { $0 == "@" })
        else { return nil }
        // `ssh://git@host` names a shared account, and does not work without it.
        let isAccount =
            scheme(of: address)?.hasSuffix("ssh") == true && !address[authority.lowerBound..<mark].contains(58)
        return isAccount ? nil : authority.lowerBound..<mark + 1
    }

    /// The name of the first query parameter that looks like a secret.
    package static func secretParameter(in address: ByteView) -> String? {
        guard let question = address.firstOffset(of: UInt8(ascii: "?")) else { return nil }
        let query = address.part(question + 1..<address.offset(of: "#", from: question))
        for pair in query.split(whereSeparator: { $0 == "&" || $0 == ";" }).map(ByteView.init(rebasing:)) {
            let name = pair.part(0..<pair.offset(of: "=", from: 0))
            if pair.count > name.count + 1, isSecret(parameter: name) { return name.string }
        }
        return nil
    }

    static func isSecret(parameter name: ByteView) -> Bool {
        let words = name.lowercasedString.split { $0 == "_" || $0 == "-" || $0 == "." }
        return secretEndings.contains(where: words.joined().hasSuffix) || secretWords.contains(words.last ?? "")
    }

    package static func findings(in address: ByteView) -> [AddressFinding] {
        var findings: [AddressFinding] = []
        if withoutCredentials(address) != nil { findings.append(.credentials(host: hostName(of: address))) }
        // A tutorial's link to the reader's own machine opens nothing for anyone else.
        let isOwnMachine = ["localhost", "127.0.0.1"].contains(hostName(of: address).before(":"))
        if let parameter = secretParameter(in: address), !isOwnMachine {
            findings.append(.secretQuery(parameter: parameter, host: hostName(of: address)))
        }
        return findings
    }

    private static let secretEndings = [
        "token", "secret", "password", "passwd", "apikey", "authkey", "accesskey", "passkey",
    ]
    /// These count only as a whole word: `monkey=` and `author=` are no secrets.
    private static let secretWords: Set<Substring> = ["key", "auth", "pass", "pwd", "sig", "signature"]
}
