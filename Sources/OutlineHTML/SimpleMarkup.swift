import OutlineBytes

/// A short cut past `Sanitizer` for what outliners mostly write: words with a little tidy formatting and web links.
///
/// It gives what the sanitizer and `CleanHTML.writePlainText` would, and declines anything that needs judgement.
package final class SimpleMarkup {
    private static let stops = ByteSet("<>&@:.", controls: true)
    private static let addressStops = ByteSet(" \"<>&@?", controls: true)
    private static let linkStart: StaticString = "<a href=\""

    package let html = ByteBuffer()
    package let plain = ByteBuffer()

    package init() {}

    /// - Parameter text: with no space at either end.
    /// - Returns: whether `html` and `plain` hold the text.
    package func read(_ text: ByteView) -> Bool {
        html.removeAll()
        plain.removeAll()
        // `open` holds the numbers of the open tags, a byte each.
        var (open, isInLink, index) = (0 as UInt64, false, 0)
        while true {
            let stop = Self.stops.firstIndex(in: text, from: index)
            if plain.isEmpty, text.at(index) == " " { return false }
            html.append(text.part(index..<stop))
            plain.append(text.part(index..<stop))
            if stop == text.count { break }
            index = stop + 1
            switch text[stop] {
            case ":", ".":
                if !isInLink, text.has("://", at: stop) || text.has("www.", at: stop - 3) { return false }
                html.append(text[stop])
                plain.append(text[stop])
            case ">": write(">", as: "&gt;")
            case "&" where text.at(index) == " ": write("&", as: "&amp;")
            case "&":
                guard let (byte, length) = Entities.basic(in: text, at: stop), byte != "\n" else { return false }
                html.append(text.part(stop..<stop + (byte == "\"" ? 0 : length)))
                if byte == "\"" { html.append(byte) }
                plain.append(byte)
                index = stop + length
            case "\n" where !plain.isEmpty: write("\n", as: "<br>")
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
        while plain.last?.isSpace == true { plain.removeLast() }
        return open == 0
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
        if name.spells("a"), !isClosing {
            let address = start + linkStart.utf8CodeUnitCount
            guard text.has(linkStart, at: start), text.has("https://", at: address) || text.has("http://", at: address),
                case let quote = addressStops.firstIndex(in: text, from: address), text.has("\">", at: quote),
                !text.part(start..<address).contains(where: { $0 != $0.lowercased })
            else { return nil }
            return (link, quote + 2)
        }
        guard text.at(end) == ">" else { return nil }
        if name.count == 1, "abius".utf8.contains(name[0]) { return (UInt64(name[0] - 96), end + 1) }
        return name.spells("em")
            ? (27, end + 1) : name.spells("strong") ? (28, end + 1) : name.spells("code") ? (29, end + 1) : nil
    }
}
