import OutlineBytes

/// Judges URLs the way a browser will read them.
package enum Address {
    /// The scheme in lower case. Browsers skip leading controls, and tabs and line breaks anywhere.
    package static func scheme(of address: ByteView) -> String? {
        let start = address.skip(from: 0) { $0 <= 32 }
        let end = address.skip(from: start) { $0.isLetterOrDigit || $0 < 32 || $0 == "+" || $0 == "-" || $0 == "." }
        guard address.at(end) == ":", address.at(start).isLetter else { return nil }
        return String(decoding: address[start..<end].filter { $0 > 32 }.map(\.lowercased), as: UTF8.self)
    }

    /// Whether following the address cannot run code. Links into applications, such as `zotero:`, are common in
    /// outlines, so the dangerous schemes are listed instead of the harmless ones.
    package static func isSafe(_ address: ByteView) -> Bool {
        address.has("http") || !(scheme(of: address).map(dangerousSchemes.contains) ?? false)
    }

    /// Whether a row may link to the address.
    package static func isUsable(_ address: ByteView) -> Bool { isSafe(address) && !address.contains { $0 < 32 } }

    /// Whether the address stays on the site.
    package static func isLocal(_ address: ByteView) -> Bool {
        guard !address.isEmpty, !address.has("https:"), scheme(of: address) == nil else { return false }
        let lead = address.lazy.filter { $0 > 32 }.prefix(2)
        return lead.count { $0 == "/" || $0 == "\\" } < 2
    }

    /// The host without "www.", or nothing.
    package static func host(of address: ByteView) -> ByteView {
        guard address.has("https://") || address.has("http://") else { return .empty }
        let start = address.has("https") ? 8 : 7
        let end = address.skip(from: start) { $0 != "/" && $0 != "?" && $0 != "#" }
        return address.part((address.has("www.", at: start) ? start + 4 : start)..<end)
    }

    /// Where a URL typed bare into text ends, if one starts at `start`.
    package static func endOfBareURL(in text: ByteView, at start: Int) -> Int? {
        let prefix =
            text.has("https://", at: start)
            ? 8
            : text.has("http://", at: start)
                ? 7 : text.has("ftp://", at: start) ? 6 : text.has("www.", at: start) ? 4 : 0
        let before = text.at(start - 1)
        guard prefix > 0, !before.isLetterOrDigit, prefix > 4 || (before != "@" && before != "." && before != "/")
        else { return nil }
        guard text.at(start + prefix).isLetterOrDigit || text.at(start + prefix) >= 0xC3 else { return nil }
        var (end, depth) = (start + prefix, 0)
        while end < text.count, text[end] > 32, !"<>\"`".utf8.contains(text[end]) {
            let (scalar, length) = text.scalar(at: end)
            if !scalar.isASCII, !scalar.properties.isAlphabetic { break }
            depth += scalar == "(" || scalar == "[" ? 1 : scalar == ")" || scalar == "]" ? -1 : 0
            if depth < 0, scalar == "]" || before == "(" { break }
            end += length
        }
        if text.at(end) == ")" || text.at(end) == "]" { depth += 1 }
        // Punctuation at the end is the sentence's, and so is what looks like an entity.
        while end > start + prefix, ".,;:!?'*".utf8.contains(text[end - 1]) || (text[end - 1] == ")" && depth < 0) {
            end -= 1
            if text[end] == ")" { depth += 1 }
            if text[end] == ";", let sign = text[start..<end].lastIndex(where: { !$0.isLetterOrDigit }),
                text[sign] == "&"
            {
                end = sign
            }
        }
        return end > start + prefix ? end : nil
    }

    private static let dangerousSchemes: Set = [
        "javascript", "vbscript", "livescript", "data", "blob", "filesystem", "view-source", "jar",
    ]
}
