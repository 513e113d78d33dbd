import OutlineBytes
import OutlineContent
import OutlineHTML
import OutlineInput
import OutlinePlan
import OutlinePlatform

/// The whole site as one outline: its navigation, with all the rows of each page under that page's entry.
struct SiteOutline {
    /// How many pages are freed before their memory is handed back, from which the outline's large buffers are made.
    private static let pagesPerReturn = 250

    private let builder: DocumentBuilder
    private let addresses: SiteAddresses
    private var aliases: [(name: String, row: Int)] = []
    private var rowCount = 0

    /// Takes the site's pages, and lets each go once the outline has its rows.
    static func page(taking site: inout LinkedSite, title: String) -> Page {
        var outline = SiteOutline(builder: DocumentBuilder(language: site.language), addresses: site.addresses)
        outline.builder.reserveCapacity(for: site.pages.lazy.map(\.document))
        var pages: [Page?] = site.takePages()
        let home = site.sources.firstIndex { $0.url == site.addresses.outline }
        if let home, let page = pages[home].take() {
            outline.addHome(page, entry: site.navigation.first { $0.page == home })
        }
        for (position, (entry, level)) in entries(of: site.navigation, without: home).enumerated() {
            // A page that is listed twice has its rows under the first entry.
            let page = entry.page.flatMap { pages[$0].take() }?.searched
            outline.add(entry, url: entry.page.map { site.sources[$0].url }, textOf: page, level: level)
            if let page { outline.addRows(of: page, level: level + 1) }
            if (position + 1).isMultiple(of: pagesPerReturn) { Allocator.returnFreeMemory() }
        }
        var document = outline.builder.finish()
        document.title = title
        var page = Page(document, url: site.addresses.outline, language: site.language, aliases: outline.aliases)
        page.isSiteOutline = true
        return page
    }

    /// What stood under the home page's own entry moves up in its place.
    private static func entries(of navigation: [NavigationEntry], without home: Int?) -> [(NavigationEntry, level: Int)]
    {
        var homeLevel = Int.max
        return navigation.filter { !$0.isSeparator }.compactMap { entry in
            if entry.level <= homeLevel { homeLevel = .max }
            guard home == nil || entry.page != home else {
                homeLevel = entry.level
                return nil
            }
            return (entry, entry.level > homeLevel ? entry.level - 1 : entry.level)
        }
    }

    /// Where the outline is the front page, the author's own opens it as it was written.
    private mutating func addHome(_ home: Page, entry: NavigationEntry?) {
        let (document, skipped) = (home.document, home.isTitledByRow ? 1 : 0)
        // The filter finds only rows, so the text above them becomes one, with no title.
        var row = Row.titled(.empty, isChecked: nil, isExpanded: nil)
        row.sourceID = builder.store("index")
        var details = RowDetails.empty
        details.note = builder.adoptHead(of: document, titleRow: skipped == 1 ? 0 : nil)
        if !details.note.isEmpty { append(row, details: details, level: 0, aliases: entry?.aliases ?? []) }
        for row in document.rows.indices.dropFirst(skipped) where document.details(of: row).page.isEmpty {
            rowCount += 1
            builder.copy(row, of: document, level: document.hierarchy.level(of: row) - skipped) { copy, _ in
                copy.sourceID = builder.store(home.ids[row].string)
                copy.isExpanded = copy.isExpanded ?? (document.isProse ? true : nil)
            }
        }
    }

    private mutating func add(_ entry: NavigationEntry, url: String?, textOf page: Page?, level: Int) {
        let title = (entry.label ?? "").withBytes(builder.inertText)
        var row = Row.titled(title, isChecked: nil, isExpanded: url != nil && entry.folder == nil ? false : nil)
        let isSymbol = page?.isTitledByRow == true && page?.document.rows[0].isSymbol == true
        var details = page.flatMap { isSymbol ? builder.details(copyingFieldsOf: 0, in: $0.document) : nil } ?? .empty
        row.sourceID = builder.store(entry.id)
        details.lead = .empty
        if case .link(let address) = entry.target { details.link = builder.store(address) }
        if let url { details.page = builder.store(addresses.link(to: url, from: addresses.outline)) }
        if let page {
            if page.isTitledByRow { row.change = page.document.rows[0].change }
            // A label may leave out words of the title, which must still find the page.
            let words =
                page.document.title == entry.label ? page.introText : page.document.title + "\n" + page.introText
            details.note = words.withBytes(builder.inertText)
            details.lead = page.summary.withBytes(builder.inertText)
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
        let (text, listings) = (document.allText, page.hasSymbols ? document.listings : [])
        (addresses.link(to: page.url, from: addresses.outline) + "#").withBytes { address in
            for row in document.rows.indices.dropFirst(skipped) where document.details(of: row).page.isEmpty {
                if listings.contains(row) || document.rows[row].isUnsearched { continue }
                rowCount += 1
                // The title becomes a link to the row, and the note shows only as an excerpt around a match.
                let title = builder.inertText(text[document.rows[row].title.plain])
                var details = builder.details(copyingFieldsOf: row, in: document)
                if document.rows[row].hasDetails {
                    details.note = builder.inertText(text[document.details(of: row).note.plain])
                }
                (details.lead, details.holdsLink) = (.empty, document.hasLink(row))
                details.page = builder.store(address, followedByEncoded: page.ids[row])
                var copy = Row.titled(title, isChecked: document.rows[row].isChecked, isExpanded: false)
                copy.change = document.rows[row].change
                builder.append(
                    copy, details: details, level: level + document.hierarchy.level(of: row) - skipped)
            }
        }
    }
}

extension Document {
    /// The headings that only group links to members, which have their own entries in the outline.
    fileprivate var listings: Set<Int> {
        var found = Set<Int>()
        for row in rows.indices.reversed()
        where !hierarchy.isLeaf(row) && !rows[row].isSymbol && details(of: row).note.isEmpty {
            let isListing = hierarchy.children(of: row).allSatisfy {
                found.contains($0) || !details(of: $0).page.isEmpty
            }
            if isListing { found.insert(row) }
        }
        return found
    }
}
