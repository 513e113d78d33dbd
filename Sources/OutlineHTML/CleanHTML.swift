import OutlineBytes

/// Reads and rewrites the HTML that `Sanitizer` writes.
package enum CleanHTML {
    private static let attribute = Escaping(
        ["&": "&amp;", "<": "&lt;", ">": "&gt;", "\"": "&quot;"], control: { _ in "" })

    static func quoted(_ value: String) -> String { attribute.quoted(value) }

    /// The text that a reader sees, with line breaks between blocks.
    package static func writePlainText(of html: ByteView, to output: ByteBuffer) {
        let start = output.count
        var owed = ""
        HTMLTag.scan(html) { text in
            // Code ends with a line break of its own.
            if owed == "\n\n", output.last == 10 { owed = "\n" }
            if output.count > start { output.append(owed) }
            owed = ""
            Entities.decode(text, into: output)
        } tag: { tag, _ in
            switch tag.name {
            case "a", "b", "i", "em", "strong", "code", "span": break
            case "br": owed += "\n"
            case "td", "th": owed = owed.isEmpty ? "\t" : owed
            case "li", "dt", "dd", "tr", "thead", "tbody", "tfoot": owed = owed == "\n\n" ? owed : "\n"
            default: if tag.isBlock { owed = "\n\n" }
            }
        }
        while output.count > start, output.last!.isSpace { output.removeLast() }
    }

    /// The HTML with relative addresses replaced, or nil if `replacement` changed none.
    package static func rewritingLocalAddresses(in html: ByteView, _ replacement: (String, _ isImage: Bool) -> String?)
        -> String?
    {
        guard mayHoldLocalAddress(html) else { return nil }
        var (rewritten, copied) = ("", 0)
        func replace(_ range: Range<Int>, with new: String) {
            rewritten += html.part(copied..<range.lowerBound).string + attribute(new)
            copied = range.upperBound
        }
        HTMLTag.scan(html) { tag, _ in
            let name: StaticString = tag.name == "img" ? "src" : "href"
            if let range = tag.range(of: name, in: html), Address.isLocal(html.part(range)),
                let new = replacement(tag.value(of: name, in: html)!, tag.name == "img")
            {
                replace(range, with: new)
            }
            guard let range = tag.range(of: "srcset", in: html) else { return }
            let written = candidates(in: tag.value(of: "srcset", in: html)!).map { address, size in
                "\((address.withBytes(Address.isLocal) ? replacement(address, true) : nil) ?? address) \(size)".trimmed
            }
            replace(range, with: written.joined(separator: ", "))
        }
        return copied == 0 ? nil : rewritten + html.part(from: copied).string
    }

    /// The images of a `srcset`, each with its size such as "2x".
    static func candidates(in list: String) -> [(address: String, size: String)] {
        var (candidates, isOpen) = ([(address: String, size: String)](), false)
        for word in list.words.flatMap({
            $0.holds("x,") || $0.holds("w,") ? $0.replacingEach(",", with: ", ").words : [$0]
        }) {
            let text = word.before(suffix: ",") ?? word
            if isOpen {
                candidates[candidates.count - 1].size = text
            } else if !text.isEmpty {
                candidates.append((text, ""))
            }
            isOpen = text == word && !isOpen
        }
        return candidates
    }

    /// Quick to say no, which is the answer for nearly all text.
    private static func mayHoldLocalAddress(_ html: ByteView) -> Bool {
        var index = 0
        while let quote = html.find("=\"", from: index) {
            if !html.has("https://", at: quote + 2), !html.has("http://", at: quote + 2) { return true }
            index = quote + 2
        }
        return false
    }

    package static func anchor(_ name: String) -> String { anchorStart + quoted(name) + "></span>" }
    private static let anchorStart = "<span data-anchor="

    /// The HTML with an id on each anchor that `isFree` accepts, or nil if it has no anchors.
    package static func givingIDs(toAnchorsIn html: ByteView, isFree: (String) -> Bool) -> String? {
        var (rewritten, copied, index) = ("", 0, 0)
        while let start = html.find(anchorStart, from: index), let tag = HTMLTag(in: html, at: start) {
            index = tag.end
            guard let name = tag.value(of: "data-anchor", in: html), isFree(name) else { continue }
            rewritten += html.part(copied..<tag.end - 1).string + " id=" + quoted(name)
            copied = tag.end - 1
        }
        return copied == 0 ? nil : rewritten + html.part(from: copied).string
    }
}
