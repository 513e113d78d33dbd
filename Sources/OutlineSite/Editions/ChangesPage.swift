import OutlineBytes
import OutlineCompare
import OutlineContent
import OutlineInput
import OutlinePlan
import OutlinePlatform
import OutlineTheme

/// "What changed since v1.3": an outline of the pages and rows that differ between an old version and the current one.
struct ChangesPage {
    private let builder: DocumentBuilder
    private let strings: StringTable
    /// The way from the old version's top to the current one's.
    private let wayToCurrent: String

    /// - Returns: nil unless the site is an old version.
    static func page(from old: Site, to pages: [Page]) -> Page? {
        let (linked, edition) = (old.linked, old.linked.plan.edition)
        guard let url = linked.changesURL,
            let current = linked.editions.member(version: nil, language: edition.language?.code)
        else { return nil }
        let strings = old.theme.translation(for: linked.language).strings
        let way = edition.wayUp + (current.edition.prefix.nonEmpty.map { $0.percentEncoded + "/" } ?? "")
        let outline = ChangesPage(
            builder: DocumentBuilder(language: linked.language), strings: strings, wayToCurrent: way)
        let (news, olds) = (pages.filter(\.isSearched), linked.pages.filter(\.isSearched))
        let successor = { (old: Page) in
            let url = Path.join(current.base, old.url)
            return current.page(at: url) ?? url
        }
        let oldAt = Dictionary(olds.map { (successor($0), $0) }) { first, _ in first }
        let pairs = news.map { (url: Path.join(current.edition.prefix, $0.url), page: $0) }
            .filter { Path.isWithin($0.url, folder: current.base) || current.base.isEmpty }
        outline.add(group: strings["rowAdded"], pages: pairs.filter { oldAt[$0.url] == nil }.map { ($1, way) })
        outline.addChanged(pairs.compactMap { url, page in oldAt[url].map { ($0, page) } })
        let kept = Set(pages.map { Path.join(current.edition.prefix, $0.url) })
        let gone = olds.filter { !kept.contains(successor($0)) }
        outline.add(group: strings["rowRemoved"], pages: gone.map { ($0, "") })
        if outline.builder.isEmpty { outline.add(strings["noChanges"], level: 0) }
        var document = outline.builder.finish()
        document.title = strings["changesSince"].replacingEach("{label}", with: edition.version?.label ?? "")
        return Page(document, url: url, language: linked.language)
    }

    private func add(_ title: String, level: Int, address: String = "", change: RowChange = []) {
        var row = Row.titled(
            title.squeezed.shortened(to: 160).withBytes(builder.inertText), isChecked: nil, isExpanded: true)
        var details = RowDetails.empty
        (row.change, details.page) = (change, builder.store(address))
        builder.append(row, details: details, level: level)
    }

    private func add(group: String, pages: [(page: Page, way: String)]) {
        if !pages.isEmpty { add(group, level: 0) }
        for (page, way) in pages { add(page.document.title, level: 1, address: way + page.url.percentEncoded) }
    }

    private func add(_ row: Int, of page: Page, way: String, level: Int, change: RowChange = []) {
        let address = way + page.url.percentEncoded + "#" + page.ids[row].string.percentEncoded
        add(page.document.string(page.document.rows[row].title.plain), level: level, address: address, change: change)
    }

    /// A branch that has come or gone is named once, by its head.
    private func addChanged(_ pairs: [(old: Page, new: Page)]) {
        let comparisons = parallelMap(count: pairs.count) {
            Comparison(from: pairs[$0].old.document, to: pairs[$0].new.document)
        }
        var hasHeading = false
        for ((old, new), comparison) in zip(pairs, comparisons) {
            let changes = new.document.rows.indices.map(comparison.changeOfWords)
            let rows = changes.indices.filter { row in
                !changes[row].isEmpty
                    && !(changes[row] == .added && new.document.hierarchy.parent(of: row).map { changes[$0] } == .added)
            }
            let gone = Set(comparison.removed)
            let removed = comparison.removed.filter { !gone.contains(old.document.hierarchy.parent(of: $0) ?? -1) }
            guard !rows.isEmpty || !removed.isEmpty || old.introText != new.introText else { continue }
            if !hasHeading { add(strings["rowChanged"], level: 0) }
            hasHeading = true
            add(
                new.document.title, level: 1, address: wayToCurrent + new.url.percentEncoded,
                change: old.introText == new.introText ? [] : .changed)
            for row in rows where row > 0 || !new.isTitledByRow {
                add(row, of: new, way: wayToCurrent, level: 2, change: changes[row])
            }
            if !removed.isEmpty { add(strings["rowRemoved"], level: 2) }
            for row in removed { add(row, of: old, way: "", level: 3) }
        }
    }
}
