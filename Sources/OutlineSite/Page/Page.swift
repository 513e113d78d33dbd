import OutlineBytes
import OutlineCore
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
    private(set) var ids: RowIDs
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
    var language = StringTable.fallback
    /// The front matter's description, else the first paragraph, in at most 160 characters.
    private(set) var summary = ""
    /// One past the last row under the heading that repeats the title, or 0 if the first row is not such a heading.
    var titleEnd: Int { Self.isTitle(document.prose.firstHeading, of: document) ? document.hierarchy.end(of: 0) : 0 }

    /// - Parameter aliases: further names that links from elsewhere may know rows by.
    init(document: consuming Document, path: String, aliases: [(name: String, row: Int)] = []) {
        (self.path, ids) = (path, document.makeRowIDs())
        self.document = document
        summary = self.document.summary(readsFirstRow: isTitledByRow)
        guard self.document.isProse || !aliases.isEmpty else { return }
        // Nearly every heading's anchor is its row's own id, and few pages have any other.
        let others = (self.document.prose.anchors + aliases).filter { [ids] other in
            !other.name.withBytes { ids[other.row].equals($0) }
        }
        guard !others.isEmpty || self.document.hasAnchorsInText else { return }
        let rowIDs = Set(self.document.rows.indices.map { [ids] in ids[$0].string })
        let names = others.filter { !rowIDs.contains($0.name) }
        let owners = Dictionary(names.map { ($0.name, $0.row) }) { first, _ in first }
        self.document.giveIDsToAnchors(adding: names) { name, row in
            !rowIDs.contains(name) && !name.hasPrefix("tp:") && !name.isEmpty && (owners[name] ?? row) == row
        }
    }

    /// Keeps its place in the site.
    mutating func takeText(of other: Page) { (document, ids, summary) = (other.document, other.ids, other.summary) }

    /// Keeps its place and its summary.
    mutating func dropText(for blank: Page) { (document, ids) = (blank.document, blank.ids) }

    /// Whether the only root repeats the title, as the first heading of a Markdown file does.
    var isTitledByRow: Bool {
        guard let first = document.rows.first, document.hierarchy.end(of: 0) == document.rows.count else {
            return false
        }
        let title = document.prose.firstHeading ?? document.string(first.title.plain).squeezed
        return first.isChecked == nil && (first.title.isEmpty ? document.isProse : title == document.title)
    }

    private static func isTitle(_ heading: String?, of document: Document) -> Bool {
        guard document.isProse, let heading, !heading.isEmpty else { return false }
        return heading == document.title || heading.shortened(to: 120) == document.title
    }

    /// Whether it is for reading: Markdown whose paragraphs are more than the odd remark in a list.
    var isMostlyText: Bool {
        guard document.isProse else { return false }
        let rows = document.rows.indices.prefix(PageLayout.rowsPerPage)
        let text = rows.reduce(Int(document.intro.plain.count)) { $0 + Int(document.details(of: $1).note.plain.count) }
        return text > rows.reduce(0) { $0 + Int(document.rows[$1].title.plain.count) }
    }

    /// The text that belongs to the page as a whole.
    var introText: String {
        document.string(document.intro.plain) + "\n"
            + (isTitledByRow ? document.string(document.details(of: 0).note.plain) : "")
    }

    /// Whether most of the first titles are in a script that is written from right to left.
    var readsRightToLeft: Bool {
        let text = document.allText
        var lead = 0
        for row in document.rows.indices.prefix(200) {
            let letter = text[document.rows[row].title.plain].first {
                $0.isLetter || (0xC3...0xE1).contains($0) || (0xE3...0xED).contains($0)
            }
            // These bytes lead the UTF-8 of Hebrew, Arabic, Syriac and Thaana.
            if let letter { lead += (0xD7...0xDE).contains(letter) ? 1 : -1 }
        }
        return lead > 0
    }
}

extension Document {
    var language: String? { metadata(named: "lang") ?? metadata(named: "language") }
}
