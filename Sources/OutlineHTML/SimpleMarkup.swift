import OutlineBytes

/// A short cut past `Sanitizer` for what outliners mostly write: words with a little tidy formatting and web links.
///
/// It gives what the sanitizer and `CleanHTML.writePlainText` would, and declines anything that needs judgement.
package final class SimpleMarkup {
    private static let stops = ByteSet("<>&@%:.", controls: true)
    private static let addressStops = ByteSet(" \"<>&@%?", controls: true)
    private static let linkStart: StaticString = "<a href=\""

    package let html = ByteBuffer()
    package let plain = ByteBuffer()

    package init() {}

    /// - Parameter text: with no space at either end.
    /// - Returns: whether `html` and `plain` hold the text.
    package func read(_ text: ByteView) -> Bool {
        html.removeAll()
        plain.removeAll()
        guard add(text, isFlowing: false) else { return false }
        while plain.last?.isSpace == true { plain.removeLast() }
        return true
    }

    /// As `read`, for the HTML that Markdown becomes: paragraphs or, in a title, one paragraph or heading.
    package func read(flowing text: ByteView, place: TextPlace) -> Bool {
        html.removeAll()
        plain.removeAll()
        guard place == .note else {
            let length = text.has("<p>") ? 3 : text.has("<h") && text.at(2) &- 49 < 6 && text.at(3) == ">" ? 4 : 0
            let end = text.count - length - 1
            return length > 0 && end > length && text.has("</", at: end)
                && text.part(from: end + 2).equals(text.part(1..<length)) && add(block: text.part(length..<end))
        }
        var start = 0
        while start < text.count {
            guard text.has("<p>", at: start), let end = text.find("</p>", from: start) else { return false }
            if start > 0 { plain.append("\n\n") }
            html.append("<p>")
            guard add(block: text.part(start + 3..<end)) else { return false }
            html.append("</p>")
            start = text.skipSpaces(from: end + 4)
        }
        return true
    }

    private func add(block text: ByteView) -> Bool {
        let start = plain.count
        return text.trimmed.count == text.count && !CleanTextWriter.blanks.repeats(in: text)
            && add(text, isFlowing: true)
            && plain.count > start && plain.last != 32
    }

    private func add(_ text: ByteView, isFlowing: Bool) -> Bool {
        let start = plain.count
        // `open` holds the numbers of the open tags, a byte each.
        var (open, isInLink, index) = (0 as UInt64, false, 0)
        while true {
            let stop = Self.stops.firstIndex(in: text, from: index)
            if plain.count == start, text.at(index) == " " { return false }
            html.append(text.part(index..<stop))
            plain.append(text.part(index..<stop))
            if stop == text.count { return open == 0 }
            index = stop + 1
            switch text[stop] {
            case ":", ".":
                if !isInLink, text.has("://", at: stop) || text.has("www.", at: stop - 3) { return false }
                html.append(text[stop])
                plain.append(text[stop])
            // Only before a digit can it be an encoded `@`.
            case "%" where !text.at(index).isDigit: write("%", as: "%")
            case ">": write(">", as: "&gt;")
            case "&" where text.at(index) == " ": write("&", as: "&amp;")
            case "&":
                guard let (byte, length) = Entities.basic(in: text, at: stop), byte != "\n", byte > 32 || !isFlowing
                else { return false }
                html.append(text.part(stop..<stop + (byte == "\"" ? 0 : length)))
                if byte == "\"" { html.append(byte) }
                plain.append(byte)
                index = stop + length
            case "\n" where plain.count > start: isFlowing ? write(" ", as: " ") : write("\n", as: "<br>")
            case "<":
                guard let (tag, end) = Self.tag(in: text, at: stop) else { return false }
                if text[index] == "/" {
                    guard open & 0xFF == tag else { return false }
                    (open, isInLink) = (open >> 8, isInLink && tag != Self.link)
                } else {
                    guard open >> 56 == 0, !isInLink || tag != Self.link else { return false }
                    (open, isInLink) = (open << 8 | tag, isInLink || tag == Self.link)
                }
                html.append(text.part(stop..<end))
                index = end
            default: return false
            }
        }
    }

    private func write(_ character: StaticString, as markup: StaticString) {
        plain.append(character)
        html.append(markup)
    }

    private static let link: UInt64 = 1

    /// A number for a tag that is already as the sanitizer would write it, and where the tag ends.
    private static func tag(in text: ByteView, at start: Int) -> (number: UInt64, end: Int)? {
        let isClosing = text.at(start + 1) == "/"
        let first = start + (isClosing ? 2 : 1)
        let name = text.part(first..<text.skip(from: first) { $0 &- 97 < 26 })
        let end = first + name.count
        if name.count == 1, name[0] == "a", !isClosing {
            let address = start + linkStart.utf8CodeUnitCount
            guard text.begins(linkStart, at: start),
                text.begins("https://", at: address) || text.begins("http://", at: address),
                case let quote = addressStops.firstIndex(in: text, from: address), text.begins("\">", at: quote)
            else { return nil }
            return (link, quote + 2)
        }
        guard text.at(end) == ">" else { return nil }
        if name.count == 1 {
            let letter = name[0]
            let isKnown = letter == "a" || letter == "b" || letter == "i" || letter == "u" || letter == "s"
            return isKnown ? (UInt64(letter - 96), end + 1) : nil
        }
        return name.spells("em")
            ? (27, end + 1) : name.spells("strong") ? (28, end + 1) : name.spells("code") ? (29, end + 1) : nil
    }
}
