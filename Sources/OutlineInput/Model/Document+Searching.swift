import OutlineBytes
import OutlineHTML

extension Document {
    /// All that words are looked for in, beside a row's title.
    package func forEachSearchedDetail(of row: Int, _ body: (ByteView) -> Void) {
        guard rows[row].hasDetails else { return }
        let (details, text) = (details(of: row), allText)
        body(text[details.note.plain])
        if !details.link.isEmpty { body(Address.host(of: text[details.link])) }
        if !details.feed.isEmpty { body(Address.host(of: text[details.feed])) }
        forEachField(of: row) { body(text[$0.value.plain]) }
    }

    /// Takes away the words that a site's search passes over. Each row keeps its place.
    /// - Returns: whether there were any.
    package mutating func emptyUnsearchedText() -> Bool {
        let isMarked = allText.find(CleanHTML.unsearchedMark.description) != nil
        guard isMarked || rows.contains(where: \.isUnsearched) else { return false }
        rewriteTexts(CleanHTML.withoutUnsearchedText)
        for row in rows.indices where rows[row].isUnsearched { (rows[row].title, rows[row].details) = (.empty, 0) }
        return true
    }
}
