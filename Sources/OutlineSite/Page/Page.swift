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
    var ids: RowIDs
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

    /// One past the last row under the heading that repeats the title, or 0 if the first row is not such a heading.
    var titleEnd: Int {
        guard document.isProse, !isSiteIndex, let heading = document.prose.firstHeading?.nonEmpty,
            heading.shortened(to: 120) == document.title || heading == document.title
        else { return 0 }
        return document.hierarchy.end(of: 0)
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

    /// The front matter's description, else the first paragraph, in at most 160 characters.
    var summary: String {
        if let description = document.metadata(named: "description") { return Self.shortened(description.squeezed) }
        let rows = document.rows.indices.prefix(isTitledByRow || titleEnd > 0 ? 1 : 0)
        let sections = document.isProse ? document.rows.indices.prefix(12).filter { document.rows[$0].heading > 0 } : []
        let texts = [document.intro] + (rows + sections).map { document.details(of: $0).note }
        return texts.lazy.compactMap { firstParagraph(of: document[$0.html]) }.first.map(Self.shortened) ?? ""
    }

    /// Cut between words, unless the script has no spaces.
    private static func shortened(_ text: String) -> String {
        guard !text.dropFirst(160).isEmpty, let space = text.prefix(160).dropFirst(120).lastIndex(of: " ") else {
            return text.shortened(to: 160)
        }
        return text[..<space] + "…"
    }

    /// Passes over admonitions, if it can, and rows of badges or links.
    private func firstParagraph(of html: ByteView) -> String? {
        func words(_ html: ByteView) -> String { String.build { CleanHTML.writePlainText(of: html, to: $0) }.squeezed }
        guard document.isProse else {
            let start = html.find("<p>") ?? 0
            return words(html.part(start..<(html.find("</p>", from: start) ?? html.count))).nonEmpty
        }
        var (depth, linkStart, linkedLetters) = (0, 0, 0)
        var (start, found, inner): (Int?, String?, String?)
        HTMLTag.scan(html.part(0..<min(html.count, 20_000))) { tag, offset in
            guard found == nil else { return }
            switch (tag.name, tag.isClosing) {
            case ("div", _), ("details", _), ("blockquote", _): depth += tag.isClosing ? -1 : 1
            case ("a", false): linkStart = offset
            case ("a", true): linkedLetters += words(html.part(linkStart..<offset)).count(where: \.isLetter)
            case ("p", false): (start, linkedLetters) = (tag.has("class", in: html) ? nil : tag.end, 0)
            case ("p", true):
                let text = start.map { words(html.part($0..<offset)) } ?? ""
                guard text.count(where: \.isLetter) > linkedLetters else { return }
                if depth == 0 { found = text } else { inner = inner ?? text }
            default: break
            }
        }
        return found ?? inner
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

extension Document {
    var language: String? { metadata(named: "lang") ?? metadata(named: "language") }
}
