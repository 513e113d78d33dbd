import OutlineBytes
import OutlineHTML

/// Keeps user names, passwords and feeds' tokens out of the document, and so out of all that is made from it.
extension DocumentBuilder {
    /// Where a row stands in the file being read.
    enum Place {
        case line(Int)
        case offset(Int)
    }

    /// Lends a value without the credentials of any address in it.
    func withPublic<Result>(_ value: ByteView, sparingCode: Bool = false, _ body: (ByteView) -> Result) -> Result {
        let cleaned = AddressesInText.withoutCredentials(value, sparingCode: sparingCode) { findings.append($0) }
        return cleaned?.withBytes(body) ?? body(value)
    }

    /// Lends a value without any base64 in which an application keeps an address with its credentials.
    func withoutEncodedCopies<Result>(_ value: ByteView, _ body: (ByteView) -> Result) -> Result {
        AddressesInText.withoutCredentials(inBase64: value) { findings.append($0) }?.withBytes(body) ?? body(value)
    }

    func storeID(_ id: ByteView) -> Span { withoutEncodedCopies(id) { withPublic($0, text.store) } }

    /// Stores a row's link or feed. It is known to be one address, so its password may hold any character.
    func storeAddress(_ address: ByteView) -> Span {
        guard address.contains(where: { $0 == "@" || $0 == "?" || $0 == "%" }) else { return text.store(address) }
        findings += Address.findings(in: address)
        return Address.withoutCredentials(address)?.withBytes(storeID) ?? storeID(address)
    }

    /// The tokens in the addresses of a row's feeds.
    func feedTokens(among fields: [Field]) -> [FeedToken] {
        var tokens: [FeedToken] = []
        for field in fields {
            switch field.meaning {
            case .feed: break
            case .link
            where FeedToken.mayHoldToken(field.value) && (Self.areOfFeed(fields) || FeedToken.isFeed(field.value)):
                break
            default: continue
            }
            if let token = FeedToken(in: field.value.trimmed) { tokens.append(token) }
        }
        return tokens
    }

    private static func areOfFeed(_ fields: [Field]) -> Bool {
        fields.contains { field in
            if case .feed = field.meaning { return true }
            return field.name.spells("type") && (field.value.spells("rss") || field.value.spells("atom"))
        }
    }

    /// The fields without the tokens, which a title or an application's own attribute may repeat.
    func cutting(_ tokens: [FeedToken], from fields: [Field]) -> FieldList {
        let cleaned = FieldList()
        for field in fields {
            let value = tokens.reduce(field.value.string) { value, token in value.withBytes(token.cut) ?? value }
            cleaned.add(field.name.string, value, field.meaning, syntax: field.syntax, saved: field.saved)
        }
        findings += tokens.map(\.finding)
        return cleaned
    }

    /// Warns of what was found in the text read since the last call. `add` does this for its row.
    func reportFindings(at place: Place?) {
        var seen = Set<AddressFinding>()
        for finding in findings where seen.insert(finding).inserted {
            if finding.isCut { document.withholdsText = true }
            warn(kind: finding.kind) {
                if source.sheet != nil, case .offset(let row) = place {
                    return source.diagnostic(.warning, finding.message, offset: row)
                }
                let line: Int? =
                    switch place {
                    case .line(let line): max(line, 1)
                    case .offset(let offset): source.diagnostic(.warning, "", offset: offset).line
                    case nil: nil
                    }
                return Diagnostic(.warning, finding.message, file: source.name, line: line)
            }
        }
        findings.removeAll()
    }

    func cleanHead() {
        func clean(_ value: String) -> String {
            value.withBytes { withoutEncodedCopies($0) { withPublic($0, \.string) } }
        }
        document.title = clean(document.title)
        document.metadata = document.metadata.map { ($0.name, clean($0.value)) }
        reportFindings(at: nil)
    }
}
