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
}
