import OutlineBytes

/// Reads and rewrites the HTML that `Sanitizer` writes.
package enum CleanHTML {
    private static let attribute = Escaping(
        ["&": "&amp;", "<": "&lt;", ">": "&gt;", "\"": "&quot;"], control: { _ in "" })

    static func quoted(_ value: String) -> String { attribute.quoted(value) }

    /// Calls `text` for each stretch between tags, still escaped, and `tag` for each tag with its offset.
    package static func scan(_ html: ByteView, text: (ByteView) -> Void = { _ in }, tag visit: (HTMLTag, Int) -> Void) {
        var index = 0
        while index < html.count {
            let start = html.offset(of: "<", from: index)
            if start > index { text(html.part(index..<start)) }
            guard start < html.count, let tag = HTMLTag(in: html, at: start) else { return }
            visit(tag, start)
            index = tag.end
        }
    }

    /// The text that a reader sees, with line breaks between blocks.
    package static func writePlainText(of html: ByteView, to output: ByteBuffer) {
        let start = output.count
        var owed = ""
        scan(html) { text in
            // Code ends with a line break of its own.
            if owed == "\n\n", output.last == 10 { owed = "\n" }
            if output.count > start { output.append(owed) }
            owed = ""
            Entities.decode(text, into: output)
        } tag: { tag, _ in
            switch tag.name {
            case "a", "b", "i", "em", "strong", "code": break
            case "br": owed += "\n"
            case "td", "th": owed = owed.isEmpty ? "\t" : owed
            case "li", "tr", "thead", "tbody", "tfoot": owed = owed == "\n\n" ? owed : "\n"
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
        scan(
            html,
            tag: { tag, _ in
                let name: StaticString = tag.name == "img" ? "src" : "href"
                guard let range = tag.range(of: name, in: html), Address.isLocal(html.part(range)),
                    let new = replacement(tag.value(of: name, in: html)!, tag.name == "img")
                else { return }
                rewritten += html.part(copied..<range.lowerBound).string + attribute(new)
                copied = range.upperBound
            })
        return copied == 0 ? nil : rewritten + html.part(from: copied).string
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

    /// The names of hand-made anchors, such as `<a name="setup">`.
    package static func anchors(in html: ByteView) -> [String] {
        var names: [String] = []
        scan(html, tag: { tag, _ in if let name = tag.value(of: "data-anchor", in: html) { names.append(name) } })
        return names
    }
}
