import OutlineBytes
import OutlineHTML
import OutlineInput

extension Document {
    /// The front matter's description, else the first paragraph, in at most 160 characters.
    /// - Parameter readsFirstRow: whether the first row's note belongs to the whole.
    func summary(readsFirstRow: Bool) -> String {
        if let description = metadata(named: "description") { return Self.shortened(description.squeezed) }
        if let text = firstParagraph(of: self[intro.html]) { return Self.shortened(text) }
        for row in rows.indices.prefix(12) where (row == 0 && readsFirstRow) || (isProse && rows[row].heading > 0) {
            if let text = firstParagraph(of: self[details(of: row).note.html]) { return Self.shortened(text) }
        }
        return ""
    }

    /// What a link to a row's own page says of it.
    func gist(ofNoteOf row: Int) -> String {
        let note = details(of: row).note
        return isProse
            ? firstParagraph(of: self[note.html]).map(Self.shortened) ?? "" : string(note.plain).shortened(to: 420)
    }

    /// Cut between words, unless the script has no spaces.
    private static func shortened(_ text: String) -> String {
        let cut = text.withBytes { bytes -> String? in
            guard bytes.count > 160, bytes.prefix(161).allSatisfy({ $0 < 0x80 }) else { return nil }
            return (120..<160).last { bytes[$0] == " " }.map { bytes.part(0..<$0).string }
        }
        if let cut { return cut + "…" }
        guard text.utf8.count > 160, !text.dropFirst(160).isEmpty else { return text }
        return text.prefix(160).dropFirst(120).lastIndex(of: " ").map { text[..<$0] + "…" } ?? text.shortened(to: 160)
    }

    private static func words(in html: ByteView) -> String { CleanHTML.plainText(of: html).squeezed }

    /// Passes over admonitions, if it can, and rows of badges or links.
    private func firstParagraph(of html: ByteView) -> String? {
        guard isProse else {
            let start = html.find("<p>") ?? 0
            return Self.words(in: html.part(start..<(html.find("</p>", from: start) ?? html.count))).nonEmpty
        }
        var (index, depth, inner) = (0, 0, String?.none)
        // Clean HTML has no other angle bracket than those of its tags.
        while case let start = html.offset(of: "<", from: index), start < html.count {
            index = start + 1
            let name = index + (html.at(index) == "/" ? 1 : 0)
            if html.has("div", at: name) || html.has("details", at: name) || html.has("blockquote", at: name) {
                depth += name == index ? 1 : -1
            }
            guard html.has("p>", at: index) || html.has("p align", at: index) else { continue }
            index = html.find("</p>", from: index) ?? html.count
            guard Self.hasUnlinkedLetters(html.part(start..<index)) else { continue }
            if depth == 0 { return Self.words(in: html.part(start..<index)) }
            inner = inner ?? Self.words(in: html.part(start..<index))
        }
        return inner
    }

    private static func hasUnlinkedLetters(_ html: ByteView) -> Bool {
        var index = 0
        while index < html.count {
            let byte = html[index]
            // Bytes C2 and E2 lead the UTF-8 of punctuation and signs.
            if byte.isLetter || (byte > 0xC2 && byte != 0xE2 && byte < 0xF0) { return true }
            if html.has("<a ", at: index) { index = html.find("</a>", from: index) ?? html.count }
            if byte == "<" || byte == "&" { index = html.offset(of: byte == "<" ? ">" : ";", from: index) }
            index += 1
        }
        return false
    }
}
