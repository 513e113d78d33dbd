import OutlineBytes
import OutlineContent
import OutlineInput
import OutlinePlan

/// The newest dated rows and pages of a site, or of a part of it.
struct Feed: Sendable {
    struct Entry: Sendable {
        let page: Int
        /// Nil for the page itself.
        let row: Int?
        /// In days since 1970.
        let date: Double
        /// What follows its document's address in its id. It stays when the words change, or the row moves.
        let name: String
    }

    private static let mostEntries = 50

    let path: String
    /// Nil for the site's.
    var title: String?
    let entries: [Entry]

    /// - Parameter chosen: the pages that it covers.
    init(path: String, of chosen: some Sequence<Int>, in pages: [Page], sources: [PageSource]) {
        var all: [Entry] = []
        // The branches of a split outline count as the one document that they were.
        let documents = Dictionary(grouping: chosen.filter { pages[$0].isIndexed }) { sources[$0].absolutePath }
        for parts in documents.values.sorted(by: { $0[0] < $1[0] }) {
            if let date = pages[parts[0]].document.date {
                all.append(Entry(page: parts[0], row: nil, date: date, name: ""))
            } else {
                all += Self.entries(ofRowsIn: parts, among: pages)
            }
        }
        (self.path, entries) = (path, Array(all.sorted { $0.date > $1.date }.prefix(Self.mostEntries)))
    }

    /// A feed needs the site's address, so without that a blog has none.
    static func ofBlogs(in plan: SitePlan, pages: [Page], sources: [PageSource]) -> [Feed] {
        (plan.metadata.siteAddress == nil ? [] : plan.blogs).compactMap { blog in
            let posts = sources.indices.filter { blog.posts[sources[$0].absolutePath] != nil }
            var feed = Feed(path: blog.feedPath, of: posts, in: pages, sources: sources)
            feed.title = blog.title
            return feed.entries.isEmpty ? nil : feed
        }
    }

    private static func entries(ofRowsIn parts: [Int], among pages: [Page]) -> [Entry] {
        var dated = parts.flatMap { page in pages[page].document.posts.map { (page: page, row: $0.row, date: $0.date) }
        }
        // Rows of one moment are numbered from the outline's older end, so that a new one renames none.
        if let first = dated.first, let last = dated.last, first.date > last.date { dated.reverse() }
        var counts: [Double: Int] = [:]
        let entries = dated.map { page, row, date in
            let record = pages[page].document.rows[row]
            guard record.sourceID.isEmpty else {
                return Entry(page: page, row: row, date: date, name: pages[page].document.string(record.sourceID))
            }
            counts[date, default: 0] += 1
            let number = counts[date] == 1 ? "" : "-\(counts[date] ?? 0)"
            return Entry(page: page, row: row, date: date, name: CalendarDay.text(ofDays: date) + number)
        }
        return entries.reversed()
    }

    func fault(of plan: SitePlan) -> Diagnostic? {
        guard plan.metadata.siteAddress != nil else {
            return Diagnostic(.error, "a feed needs the site's address; give it with --base-url", file: plan.inputName)
        }
        let message = "the feed is empty, since no row has 'created' or a date field, and no page has a 'date'"
        return entries.isEmpty ? Diagnostic(.warning, message, file: plan.inputName) : nil
    }
}

extension Document {
    /// The dated rows. In a blog's calendar, months and days are no posts, and nor are a post's own paragraphs.
    fileprivate var posts: [(row: Int, date: Double)] {
        let dates = rowDates
        let isCalendar = { (row: Int) in
            attributes(of: row).contains { self[$0.name].spells("type") && self[$0.value.plain].has("calendar") }
        }
        var endOfPost = 0
        return dates.keys.sorted().compactMap { row in
            guard row >= endOfPost, !isCalendar(row), details(of: row).page.isEmpty, let date = dates[row] else {
                return nil
            }
            if hierarchy.parent(of: row).map(isCalendar) == true { endOfPost = hierarchy.end(of: row) }
            return (row, date)
        }
    }
}
