import OutlineBytes
import OutlineContent
import OutlineCore
import OutlineHTML
import OutlineInput
import OutlineMarkdown

/// The names by which a link may point into a page, each with the id that it leads to.
struct Anchors {
    private var ids: [String: String] = [:]

    /// A name means what its author gave it to, else a heading, else an anchor in the text, and only then a row
    /// that happens to have those words, such as the entry for it in a list of contents.
    init(_ page: Page) {
        let document = page.document
        func add(_ name: String, _ id: String) { if ids[name] == nil, !name.isEmpty { ids[name] = id } }
        func addAnchors(in text: RichText, of row: String) {
            let html = document[text.html]
            CleanHTML.forEachTag(in: html, startingWith: ["span data-anchor"]) { tag in
                if let name = tag.value(of: "data-anchor", in: html) { add(name, tag.has("id", in: html) ? name : row) }
            }
        }
        let rowIDs = document.rows.indices.map { page.ids[$0].string }
        for (row, id) in rowIDs.enumerated() where page.ids.slugLengths[row] == 0 { add(id, id) }
        for (name, row) in document.prose.anchors { add(name, rowIDs[row]) }
        var names = AnchorNames(.gitHub)
        for (row, record) in document.rows.enumerated() where record.heading > 0 && document.prose.anchors.isEmpty {
            add(names.next(for: document.string(record.title.plain)), rowIDs[row])
        }
        addAnchors(in: document.intro, of: "")
        for (row, record) in document.rows.enumerated() {
            for text in [record.title, document.details(of: row).note] { addAnchors(in: text, of: rowIDs[row]) }
        }
        for id in rowIDs { add(id, id) }
        // Rows with one title all have suffixes, and the bare name means the first.
        for (row, id) in rowIDs.enumerated() { add(page.ids[row].part(0..<Int(page.ids.slugLengths[row])).string, id) }
    }

    /// The id, or an empty one for the top of the page.
    func id(for fragment: String) -> String? {
        if fragment.isEmpty { return "" }
        // GitHub writes this before each of its ids.
        let name = fragment.after(prefix: "user-content-") ?? fragment
        if let id = ids[fragment] ?? ids[name] ?? ids[name.lowercased()] { return id }
        var slugger = Slugger()
        let slug = String.build { output in name.withBytes { slugger.write($0, to: output) } }
        return ids[slug] ?? (name == "top" || name == "readme" ? "" : nil)
    }

    func suggestion(for fragment: String) -> String { ids.count > 5000 ? "" : fragment.suggestion(among: ids.keys) }
}
