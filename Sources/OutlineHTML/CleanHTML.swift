import OutlineBytes

/// Reads and rewrites the HTML that `Sanitizer` writes.
package enum CleanHTML {
    private static let attribute = Escaping(
        ["&": "&amp;", "<": "&lt;", ">": "&gt;", "\"": "&quot;"], control: { _ in "" })

    static func quoted(_ value: String) -> String { attribute.quoted(value) }

    package static func text(_ words: String, linkedTo address: String? = nil) -> String {
        address.map { "<a href=\(quoted($0))>\(attribute(words.squeezed))</a>" } ?? attribute(words.squeezed)
    }

    package static func plainText(of html: ByteView) -> String { String.build { writePlainText(of: html, to: $0) } }

    /// The text that a reader sees, with line breaks between blocks.
    package static func writePlainText(of html: ByteView, to output: ByteBuffer) {
        let start = output.count
        /// The line breaks, or else the tab, that must come before the next text.
        var owed = (breaks: 0, isTab: false)
        var index = 0
        while index < html.count {
            let open = html.offset(of: "<", from: index)
            if open > index {
                // Code ends with a line break of its own.
                if owed.breaks == 2, !owed.isTab, output.last == 10 { owed.breaks = 1 }
                if output.count > start, owed.isTab { output.append(9 as UInt8) }
                for _ in 0..<(output.count > start ? owed.breaks : 0) { output.append(10 as UInt8) }
                owed = (0, false)
                Entities.decode(html.part(index..<open), into: output)
            }
            guard open < html.count else { break }
            // Clean HTML has no other angle brackets than those of its tags.
            index = html.offset(of: ">", from: open) + 1
            let first = open + (html.at(open + 1) == "/" ? 2 : 1)
            let name = html.part(first..<html.skip(from: first, while: \.isLetterOrDigit))
            if name.spells("span") || name.spells("code") || (name.count == 1 && name[0] != "p") { continue }
            if name.spells("math"), let source = HTMLTag(in: html, at: open)?.value(of: "alttext", in: html) {
                // A formula is searched, and names its row, by its source.
                if output.count > start, owed.breaks > 0 || owed.isTab { output.append(10 as UInt8) }
                output.append(source)
                (owed, index) = ((0, false), html.find("</math>", from: index) ?? html.count)
            } else if name.spells("br") {
                owed.breaks += 1
            } else if name.spells("td") || name.spells("th") {
                owed.isTab = owed.isTab || owed.breaks == 0
            } else if name.spells("li") || name.spells("dt") || name.spells("dd") || name.spells("tr")
                || name.spells("thead") || name.spells("tbody") || name.spells("tfoot")
            {
                owed = (owed.breaks == 2 && !owed.isTab ? 2 : 1, false)
            } else if HTMLTag(in: html, at: open)?.isBlock == true {
                owed = (2, false)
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
        forEachTag(in: html, startingWith: ["a ", "img ", "source "]) { tag in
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

    /// Visits some tags of clean HTML, without the cost of reading the others.
    package static func forEachTag(in html: ByteView, startingWith starts: [StaticString], _ visit: (HTMLTag) -> Void) {
        var index = html.offset(of: "<", from: 0)
        while index < html.count {
            if starts.contains(where: { html.has($0, at: index + 1) }), let tag = HTMLTag(in: html, at: index) {
                visit(tag)
            }
            index = html.offset(of: "<", from: index + 1)
        }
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
