import OutlineBytes

/// The half of the sanitizer that writes: it escapes text, settles space and line breaks, and links bare URLs.
final class CleanTextWriter {
    let output = ByteBuffer()
    /// Decoded text that has not been written yet.
    let pending = ByteBuffer()
    /// Whether line breaks in the source are only space, as in a web page.
    private(set) var collapsesSpace = false
    /// Whether nothing stands on the current line, so that space would be wasted.
    private var isAtBlockStart = true
    private var owesLineBreak = false
    var findings: [AddressFinding] = []
    private var paragraphStart: Range<Int>?

    private static let special = ByteSet("&<>", controls: true)
    private static let specialOrURLStart = ByteSet("&<>hHwWfF ", controls: true)
    static let blanks = ByteSet(" ", controls: true)
    private static let urlMarks = ByteSet(":.")

    func start(collapsingSpace: Bool) {
        output.removeAll()
        (collapsesSpace, isAtBlockStart, owesLineBreak, paragraphStart) = (collapsingSpace, true, false, nil)
    }

    func writeTag(_ tag: String) {
        if owesLineBreak { writeLineBreak() }
        output.append(tag)
    }

    func writeEndTag(_ element: String) {
        output.append("</")
        output.append(element)
        output.append(">")
    }

    func writeContent(_ html: String) {
        writeTag(html)
        isAtBlockStart = false
    }

    /// Stands for an image or player that is not loaded. The theme draws it, so it adds no word to the text.
    func writePlaceholder(_ label: String) {
        writeContent("<span class=\"\(label)\" role=\"img\" aria-label=\"\(label)\"></span>")
    }

    func dropTrailingSpace() {
        while output.last == 32 || output.view.has("&#9;", at: output.count - 4) {
            output.removeLast(output.last == 32 ? 1 : 4)
        }
    }

    func writeLineBreak() {
        if collapsesSpace { dropTrailingSpace() }
        output.append("<br>")
        (owesLineBreak, isAtBlockStart) = (false, collapsesSpace)
    }

    /// Keeps apart what stood in separate blocks, where no block can be written.
    func separate() {
        if !isAtBlockStart { (owesLineBreak, isAtBlockStart) = (true, true) }
    }

    func writeBlockTag(_ tag: String) {
        (owesLineBreak, isAtBlockStart) = (false, true)
        dropTrailingSpace()
        if tag == "</p>", let empty = paragraphStart, empty.upperBound == output.count {
            output.truncate(to: empty.lowerBound)
            paragraphStart = nil
            return
        }
        output.append(tag)
        paragraphStart = tag == "<p>" ? output.count - 3..<output.count : nil
    }

    /// The address without a user name and password, which are noted in `findings`.
    func cleaned(address: String, warnsOfSecrets: Bool = true) -> String {
        address.withBytes { bytes in
            guard Self.privateSigns.firstIndex(in: bytes) < bytes.count else { return address }
            let without = Address.withoutCredentials(bytes)
            findings += Address.findings(in: bytes).prefix(warnsOfSecrets ? 2 : without == nil ? 0 : 1)
            // An address may hold another, as a proxy's does.
            let outer = without ?? address
            return outer.withBytes { AddressesInText.withoutCredentials($0) { findings.append($0) } } ?? outer
        }
    }

    private static let privateSigns = ByteSet("@?%")

    /// Does the same for addresses that are written out in the pending text.
    func dropCredentials() {
        guard let cleaned = AddressesInText.withoutCredentials(pending.view, found: { findings.append($0) }) else {
            return
        }
        pending.removeAll()
        pending.append(cleaned)
    }

    func flush(isPreformatted: Bool, findsLinks: Bool, beforeBlock: Bool) {
        defer { pending.removeAll() }
        var text = pending.view
        if !isPreformatted {
            if isAtBlockStart { text = text.part(from: text.skip(from: 0) { $0 <= 32 }) }
            while beforeBlock, let last = text.last, last <= 32 { text = text.part(0..<text.count - 1) }
        }
        guard !text.isEmpty else { return }
        if owesLineBreak { writeLineBreak() }
        isAtBlockStart = false
        write(text, isPreformatted: isPreformatted, findsLinks: findsLinks)
    }

    private static func mayHoldURL(_ text: ByteView) -> Bool {
        var index = urlMarks.firstIndex(in: text)
        while index < text.count, !text.has("://", at: index), !text.has("www.", at: index - 3) {
            index = urlMarks.firstIndex(in: text, from: index + 1)
        }
        return index < text.count
    }

    private static func hasRunOfSpace(_ text: ByteView, after last: UInt8?) -> Bool {
        max(last ?? 33, text.first ?? 33) <= 32 || blanks.repeats(in: text)
    }

    private func write(_ text: ByteView, isPreformatted: Bool, findsLinks: Bool) {
        let isSimple =
            !(findsLinks && Self.mayHoldURL(text)) && !(collapsesSpace && Self.hasRunOfSpace(text, after: output.last))
        let stops = isSimple ? Self.special : Self.specialOrURLStart
        var index = 0
        while true {
            let stop = stops.firstIndex(in: text, from: index)
            output.append(text.part(index..<stop))
            guard stop < text.count else { return }
            index = stop + 1
            switch text[stop] {
            case "&": output.append("&amp;")
            case "<": output.append("&lt;")
            case ">": output.append("&gt;")
            case let byte where byte.isSpace && collapsesSpace && !isPreformatted:
                if output.last != 32 { output.append(32 as UInt8) }
            case "\r" where text.at(index) == "\n": break
            case "\n", "\r", 11, 12: output.append(isPreformatted ? "&#10;" : "<br>")
            case "\t": output.append("&#9;")
            case ..<32: break
            case let byte:
                guard findsLinks, byte != 32, let end = Address.endOfBareURL(in: text, at: stop) else {
                    output.append(byte)
                    continue
                }
                let address = text.part(stop..<end)
                let target = cleaned(address: (address.has("www.") ? "https://" : "") + address.string)
                output.append("<a href=\(CleanHTML.quoted(target))>")
                write(address, isPreformatted: false, findsLinks: false)
                output.append("</a>")
                index = end
            }
        }
    }
}
