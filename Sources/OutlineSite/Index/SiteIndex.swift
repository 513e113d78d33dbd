import OutlineBytes
import OutlineHTML
import OutlineInput
import OutlinePlatform

/// The whole site as one outline: its navigation, with all the rows of each page under that page's entry.
struct SiteIndex {
    private let builder = DocumentBuilder()
    private let project: Project
    private var aliases: [(name: String, row: Int)] = []
    private var rowCount = 0

    /// - Parameters:
    ///   - pages: one for each of the project's files.
    ///   - spendsPages: whether each page but the front one loses its text once the outline has it.
    static func page(of project: Project, pages: inout [Page], title: String, spendsPages: Bool) -> Page {
        var index = SiteIndex(project: project)
        let blank = spendsPages ? Page(document: DocumentBuilder().finish(), path: "") : nil
        index.builder.reserveCapacity(for: pages.lazy.map(\.document))
        var seen = Set<Int>()
        let home = pages.firstIndex { $0.path == project.outlineURL }
        if let home { index.addHome(pages[home], entry: project.navigation.first { $0.page == home }) }
        var skippedLevel = Int.max
        for entry in project.navigation where !entry.isSeparator {
            // What stood under the home page's own entry moves up in its place.
            if entry.level <= skippedLevel { skippedLevel = .max }
            if entry.page != nil, entry.page == home { skippedLevel = entry.level }
            guard entry.level != skippedLevel else { continue }
            let page = entry.page.map { pages[$0] }
            let level = entry.level - (entry.level > skippedLevel ? 1 : 0)
            let isFirstUse = entry.page.map { seen.insert($0).inserted } ?? false
            index.add(entry, page: page, level: level, withText: isFirstUse)
            guard let page, let number = entry.page, isFirstUse else { continue }
            index.addRows(of: page, level: level + 1)
            guard let blank, page.path != Project.frontURL else { continue }
            pages[number].dropText(for: blank)
            if seen.count.isMultiple(of: 250) { Allocator.returnFreeMemory() }
        }
        if spendsPages { Allocator.returnFreeMemory() }
        var document = index.builder.finish()
        document.title = title
        var page = Page(document: document, path: project.outlineURL, aliases: index.aliases)
        page.isSiteIndex = true
        return page
    }

    /// Where the outline is the front page, the author's own opens it as it was written.
    private mutating func addHome(_ home: Page, entry: NavigationEntry?) {
        let (document, skipped) = (home.document, home.isTitledByRow ? 1 : 0)
        // The filter finds only rows, so the text above them becomes one, with no title.
        var (row, details) = (Row.titled(.empty, isChecked: nil, isExpanded: nil), RowDetails.empty)
        (row.sourceID, details.note) = (
            builder.store("index"), builder.adoptHead(of: document, titleRow: skipped == 1 ? 0 : nil)
        )
        if !details.note.isEmpty { append(row, details: details, level: 0, aliases: entry?.aliases ?? []) }
        for row in document.rows.indices.dropFirst(skipped) {
            rowCount += 1
            builder.copy(row, of: document, level: document.hierarchy.level(of: row) - skipped) { copy, _ in
                copy.sourceID = builder.store(home.ids[row].string)
                copy.isExpanded = copy.isExpanded ?? (document.isProse ? true : nil)
            }
        }
    }

    private mutating func add(_ entry: NavigationEntry, page: Page?, level: Int, withText: Bool) {
        let title = (entry.label ?? "").withBytes(builder.inertText)
        var row = Row.titled(title, isChecked: nil, isExpanded: page != nil && entry.folder == nil ? false : nil)
        var details = RowDetails.empty
        row.sourceID = builder.store(entry.id)
        details.lead = .empty
        if case .link(let address) = entry.target { details.link = builder.store(address) }
        if let page { details.page = builder.store(project.address(of: page.path, from: project.outlineURL)) }
        if let page, withText {
            // A label may leave out words of the title, which must still find the page.
            let words =
                page.document.title == entry.label ? page.introText : page.document.title + "\n" + page.introText
            (details.note, details.lead) = (
                words.withBytes(builder.inertText), page.summary.withBytes(builder.inertText)
            )
        }
        append(row, details: details, level: level, aliases: entry.aliases)
    }

    private mutating func append(_ row: Row, details: RowDetails, level: Int, aliases names: [String]) {
        aliases += names.map { ($0, rowCount) }
        builder.append(row, details: details, level: level)
        rowCount += 1
    }

    private mutating func addRows(of page: Page, level: Int) {
        let (document, skipped) = (page.document, page.isTitledByRow ? 1 : 0)
        let text = document.allText
        (project.address(of: page.path, from: project.outlineURL) + "#").withBytes { address in
            for row in document.rows.indices.dropFirst(skipped) {
                // The title becomes a link to the row, and the note shows only as an excerpt around a match.
                let title = builder.inertText(text[document.rows[row].title.plain])
                var details = builder.details(copyingFieldsOf: row, in: document)
                if document.rows[row].hasDetails {
                    details.note = builder.inertText(text[document.details(of: row).note.plain])
                }
                (details.lead, details.holdsLink) = (.empty, document.hasLink(row))
                details.page = builder.store(address, followedByEncoded: page.ids[row])
                builder.append(
                    Row.titled(title, isChecked: document.rows[row].isChecked, isExpanded: false), details: details,
                    level: level + document.hierarchy.level(of: row) - skipped)
            }
        }
        rowCount += document.rows.count - skipped
    }
}
