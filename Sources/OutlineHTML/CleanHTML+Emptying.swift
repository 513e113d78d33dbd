import OutlineBytes

extension CleanHTML {
    /// The attribute by which Material and Zensical keep an element out of a site's search.
    package static let unsearchedMark: StaticString = "data-search-exclude"

    /// The HTML without the words that are marked so, or nil if it has none.
    package static func withoutUnsearchedText(_ html: ByteView) -> String? {
        emptyingElements(in: html) { $0.has(unsearchedMark, in: html) }
    }

    /// The HTML without the numbers that cite footnotes, or nil if it has none.
    package static func withoutFootnoteMarks(_ html: ByteView) -> String? {
        emptyingElements(in: html) { $0.name == "sup" && $0.value(of: "class", in: html) == "footnote-ref" }
    }

    /// The tags stay, since a block parts the words around it.
    private static func emptyingElements(in html: ByteView, where isChosen: (HTMLTag) -> Bool) -> String? {
        var (kept, copied, name, depth) = ("", 0, "", 0)
        HTMLTag.scan(html) { tag, start in
            if depth > 0, tag.name == name {
                depth += tag.isClosing ? -1 : 1
                copied = start
            } else if depth == 0, isChosen(tag), tag.name != "img", tag.name != "source" {
                kept += html.part(copied..<tag.end).string
                (copied, name, depth) = (tag.end, tag.name, 1)
            }
        }
        return copied == 0 ? nil : kept + html.part(from: copied).string
    }
}
