import OutlineBytes
import OutlineHTML

/// Keeps user names and passwords out of the document, and so out of all that is made from it.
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

    func storeID(_ id: ByteView) -> Span { withPublic(id, text.store) }

    /// Stores a row's link or feed. It is known to be one address, so its password may hold any character.
    func storeAddress(_ address: ByteView) -> Span {
        guard address.contains(where: { $0 == "@" || $0 == "?" }) else { return text.store(address) }
        findings += Address.findings(in: address)
        return Address.withoutCredentials(address)?.withBytes(storeID) ?? storeID(address)
    }

    /// Warns of what was found in the text read since the last call. `add` does this for its row.
    func reportFindings(at place: Place?) {
        var seen = Set<AddressFinding>()
        for finding in findings where seen.insert(finding).inserted {
            warn(kind: finding.kind) {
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
        func clean(_ value: String) -> String { value.withBytes { withPublic($0, \.string) } }
        document.title = clean(document.title)
        document.metadata = document.metadata.map { ($0.name, clean($0.value)) }
        reportFindings(at: nil)
    }
}
