import OutlineBytes
import OutlineInput
import OutlinePlatform

/// Makes the front page of a site: its folders, its pages and all their rows as one outline.
struct SiteIndex {
    private let builder = DocumentBuilder()
    private let folderIDs: [String: String]
    /// The folders that the page being added stands in.
    private var open: [Page.Link] = []

    /// The front page and then the others, which know their neighbours.
    static func pages(resolvedBy links: inout LinkResolver, tree: SourceTree, options: SiteOptions) -> [Page] {
        let folders = links.files.flatMap {
            Path.folders(above: $0.url)
        }
        let folderIDs = Dictionary(
            folders.map { ($0, $0.split(whereSeparator: \.isWhitespace).joined(separator: "-") + "/") }
        ) { $1 }
        var pages = links.resolve(folderIDs: folderIDs)
        let home = pages.firstIndex { $0.path == "index.html" }.map { pages.remove(at: $0) }
        let folderName =
            tree.roots.count == 1 ? Document.title(forFileName: Path.name(of: tree.roots[0].resolved)) : "Contents"
        let front = Page.Link(title: options.title ?? home?.document.title ?? folderName, path: "index.html")

        var index = SiteIndex(folderIDs: folderIDs)
        if let home { index.addHome(home) }
        let neighbours = pages.map { Page.Link(title: $0.document.title, path: $0.path) }
        for position in pages.indices {
            pages[position].breadcrumb = [front] + index.add(pages[position])
            pages[position].previous = position > 0 ? neighbours[position - 1] : nil
            pages[position].next = neighbours.dropFirst(position + 1).first
        }
        var document = index.builder.finish()
        document.title = front.title
        var page = Page(document: document, path: front.path)
        page.isSiteIndex = true
        return [page] + pages
    }

    /// The folder's own `index` file opens the front page, as it was written.
    private func addHome(_ home: Page) {
        let document = home.document
        builder.adoptHead(of: document, titleRow: home.isTitledByRow ? 0 : nil)
        // The filter finds only rows, so the text above them gets one.
        if !home.introText.trimmed.isEmpty {
            addRow(title: "Introduction", id: "index", level: 0, note: home.introText, page: home.path)
        }
        for row in document.rows.indices.dropFirst(home.isTitledByRow ? 1 : 0) {
            builder.copy(row, of: document, level: document.hierarchy.level(of: row) - (home.isTitledByRow ? 1 : 0)) {
                copy, _ in
                copy.sourceID = builder.store(home.ids[row].string)
                copy.isExpanded = copy.isExpanded ?? (document.isProse ? true : nil)
            }
        }
    }

    /// - Returns: the folders above the page.
    private mutating func add(_ page: Page) -> [Page.Link] {
        let isFolderPage = Path.name(of: page.path) == "index.html"
        let folders = Path.folders(above: page.path)
        open = Array(zip(open, folders).prefix { $0.folder == $1 }.map(\.0))
        for folder in folders.dropFirst(open.count).dropLast(isFolderPage ? 1 : 0) {
            let title = Document.title(forFileName: Path.name(of: folder))
            addRow(title: title, id: folderIDs[folder]!, level: open.count)
            open.append(Page.Link(title: title, path: "index.html", id: folderIDs[folder], folder: folder))
        }
        let (above, document) = (open, page.document)
        let skipped = page.isTitledByRow ? 1 : 0
        addRow(
            title: document.title, id: isFolderPage ? folderIDs[folders.last!]! : Path.droppingSuffix(page.path),
            level: above.count,
            note: page.introText, summary: page.summary,
            page: page.path.percentEncoded,
            isExpanded: isFolderPage ? nil : false)
        for row in document.rows.indices.dropFirst(skipped) {
            builder.copy(row, of: document, level: above.count + 1 + document.hierarchy.level(of: row) - skipped) {
                copy, details in
                // The title becomes a link to the row, and the note shows only as an excerpt around a match.
                let (title, note) = (
                    document[document.rows[row].title.plain], document[document.details(of: row).note.plain]
                )
                copy = Row.titled(builder.inertText(title), isChecked: copy.isChecked, isExpanded: false)
                (details.note, details.lead, details.after) = (builder.inertText(note), .empty, .empty)
                (details.link, details.feed) = (.empty, .empty)
                details.page = builder.store(page.path.percentEncoded + "#" + page.ids[row].string.percentEncoded)
            }
        }
        if isFolderPage { open.append(Page.Link(title: document.title, path: page.path, folder: folders.last)) }
        return above
    }

    private func addRow(
        title: String, id: String, level: Int, note: String = "", summary: String = "", page: String = "",
        isExpanded: Bool? = nil
    ) {
        var (row, details) = (
            Row.titled(title.withBytes(builder.inertText), isChecked: nil, isExpanded: isExpanded), RowDetails.empty
        )
        (row.sourceID, details.note, details.page) = (
            builder.store(id), note.withBytes(builder.inertText), builder.store(page)
        )
        details.lead = summary.withBytes(builder.inertText)
        builder.append(row, details: details, level: level)
    }
}
