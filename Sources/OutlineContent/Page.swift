import OutlineBytes
import OutlineCore
import OutlineInput
import OutlineMarkdown
import OutlinePlan

/// A document with the ids of its rows, ready to be linked.
package struct Page: Sendable {
    package var document: Document
    /// The path in the site, such as `guide/setup.html`.
    package let url: String
    package let ids: RowIDs
    /// The site's language, else the document's own, if either says.
    package let language: String?
    /// The front matter's description, else the first paragraph, in at most 160 characters.
    package private(set) var summary = ""
    /// Whether it is the whole site as one outline.
    package var isSiteOutline = false
    /// Whether it stands in the navigation and the site's outline, and whether other pages list it as linking to them.
    package private(set) var isListed = true
    /// Whether search engines are led to it.
    package private(set) var isIndexed = true
    /// Whether the site's own search finds its text.
    package private(set) var isSearched = true

    init(_ document: consuming Document, of source: PageSource, language: String?) {
        let marks = document.marks
        self.init(document, url: source.url, language: language)
        isListed = !marks.isUnlisted
        isIndexed = isListed && !marks.isNoindex
        isSearched = isListed && !marks.isUnsearched && source.isSearched
    }

    /// - Parameter aliases: further names that links from elsewhere may know rows by.
    package init(
        _ document: consuming Document, url: String, language: String?, aliases: [(name: String, row: Int)] = []
    ) {
        self.url = url
        self.language = language ?? document.language
        ids = document.makeRowIDs()
        self.document = document
        summary = self.document.summary(readsFirstRow: isTitledByRow)
        if self.document.isProse || self.document.prose.hasProseMarkup || !aliases.isEmpty {
            giveIDsToAnchors(aliases: aliases)
        }
    }

    private mutating func giveIDsToAnchors(aliases: [(name: String, row: Int)]) {
        // Nearly every heading's anchor is its row's own id, and few pages have any other.
        let others = (document.prose.anchors + aliases).filter { other in
            !other.name.withBytes { ids[other.row].equals($0) }
        }
        guard !others.isEmpty || document.hasAnchorsInText else { return }
        let rowIDs = Set(document.rows.indices.map { ids[$0].string })
        let names = others.filter { !rowIDs.contains($0.name) }
        let owners = Dictionary(names.map { ($0.name, $0.row) }) { first, _ in first }
        document.giveIDsToAnchors(adding: names) { name, row in
            !rowIDs.contains(name) && !name.hasPrefix("tp:") && !name.isEmpty && (owners[name] ?? row) == row
        }
    }

    /// What the site's own search finds of it, if anything.
    package var searched: Page? {
        guard isSearched, !(isTitledByRow && document.rows[0].isUnsearched) else { return nil }
        var page = self
        if page.document.emptyUnsearchedText() { page.summary = page.document.summary(readsFirstRow: isTitledByRow) }
        return page
    }

    /// One past the last row under the heading that repeats the title, or 0 if the first row is not such a heading.
    package var titleEnd: Int {
        guard document.isProse, let heading = document.prose.firstHeading, !heading.isEmpty else { return 0 }
        let repeatsTitle = heading == document.title || heading.shortened(to: 120) == document.title
        return repeatsTitle ? document.hierarchy.end(of: 0) : 0
    }

    /// Whether the only root repeats the title, as the first heading of a Markdown file does.
    package var isTitledByRow: Bool {
        guard let first = document.rows.first, document.hierarchy.end(of: 0) == document.rows.count else {
            return false
        }
        let title = document.prose.firstHeading ?? document.string(first.title.plain).squeezed
        return first.isChecked == nil && (first.title.isEmpty ? document.isProse : title == document.title)
    }

    /// Whether it is for reading: Markdown whose paragraphs are more than the odd remark in a list.
    package var isMostlyText: Bool {
        guard document.isProse else { return false }
        let rows = document.rows.indices.prefix(2000)
        let text = rows.reduce(Int(document.intro.plain.count)) { $0 + Int(document.details(of: $1).note.plain.count) }
        return text > rows.reduce(0) { $0 + Int(document.rows[$1].title.plain.count) }
    }

    package var hasSymbols: Bool { document.isProse && document.rows.contains(where: \.isSymbol) }

    /// Whether it is a front page with a hero, as VitePress has them.
    package var isLanding: Bool { document.metadata(named: "layout") == "home" }

    /// Whether its front matter asks for no "navigation" or no "toc", in the words of Material or Docusaurus.
    package func hides(_ part: String) -> Bool {
        isLanding || document.metadata(named: "hide")?.pieces(between: ", ").contains(part) == true
            || (part == "toc" && document.metadata.isOn("hide_table_of_contents") == true)
    }

    /// The text that belongs to the page as a whole.
    package var introText: String {
        document.string(document.intro.plain) + "\n"
            + (isTitledByRow ? document.string(document.details(of: 0).note.plain) : "")
    }

    /// Whether most of the first titles are in a script that is written from right to left.
    package var readsRightToLeft: Bool {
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

extension RowDetails {
    /// Whether a note of an outline is clamped until the reader opens it.
    package func hasLongNote(in text: ByteView) -> Bool {
        page.isEmpty && (note.plain.count > 420 || text[note.plain].lineCount > 5)
    }
}
