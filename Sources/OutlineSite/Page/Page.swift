import OutlineBytes
import OutlineCore
import OutlineHTML
import OutlineInput

/// A document and its place in the site.
struct Page: Sendable {
    struct Link: Sendable {
        let title: String
        let path: String
        /// A row of that page.
        var id: String?
    }

    var document: Document
    /// The path in the site, such as `guide/setup.html`.
    let path: String
    let ids: RowIDs
    var breadcrumb: [Link] = []
    var previous: Link?
    var next: Link?
    /// Its place in the project's navigation, if it is listed there.
    var entry: Int?
    /// The pages that link to it, where the project shows them.
    var backlinks: [Link] = []
    /// The address at which its source can be edited.
    var editAddress: String?
    var isSiteIndex = false

    /// - Parameter aliases: further names that links from elsewhere may know rows by.
    init(document: consuming Document, path: String, aliases: [(name: String, row: Int)] = []) {
        (self.path, ids) = (path, document.makeRowIDs())
        self.document = document
        guard self.document.isProse || !aliases.isEmpty else { return }
        let rowIDs = Set(self.document.rows.indices.map { [ids] in ids[$0].string })
        let names = (self.document.prose.anchors + aliases).filter { !rowIDs.contains($0.name) }
        let owners = Dictionary(names.map { ($0.name, $0.row) }) { first, _ in first }
        self.document.giveIDsToAnchors(adding: names) { name, row in
            !rowIDs.contains(name) && !name.hasPrefix("tp:") && !name.isEmpty && (owners[name] ?? row) == row
        }
    }

    /// Whether the only root repeats the title, as the first heading of a Markdown file does.
    var isTitledByRow: Bool {
        guard let first = document.rows.first, document.hierarchy.end(of: 0) == document.rows.count else {
            return false
        }
        let title = document.prose.firstHeading ?? document.string(first.title.plain).squeezed
        return first.isChecked == nil && (first.title.isEmpty ? document.isProse : title == document.title)
    }

    /// The text that belongs to the page as a whole.
    var introText: String {
        document.string(document.intro.plain) + "\n"
            + (isTitledByRow ? document.string(document.details(of: 0).note.plain) : "")
    }

    /// The front matter's description, else the first paragraph, in at most 160 characters.
    var summary: String {
        let html = document[
            (document.intro.isEmpty && isTitledByRow ? document.details(of: 0).note : document.intro).html]
        let start = html.find("<p>") ?? (document.isProse ? html.count : 0)
        let paragraph = html.part(start..<(html.find("</p>", from: start) ?? html.count))
        let text =
            document.metadata(named: "description") ?? String.build { CleanHTML.writePlainText(of: paragraph, to: $0) }
        return text.squeezed.shortened(to: 160)
    }

    /// Whether most of the first titles are in a script that is written from right to left.
    var readsRightToLeft: Bool {
        let letters = document.rows.prefix(200).compactMap { row -> UInt8? in
            document[row.title.plain].first { $0.isLetter || (0xC3...0xE1).contains($0) || (0xE3...0xED).contains($0) }
        }
        // These bytes lead the UTF-8 of Hebrew, Arabic, Syriac and Thaana.
        return letters.count { (0xD7...0xDE).contains($0) } * 2 > letters.count
    }
}
