import Mustache
import OutlineBytes
import OutlineContent
import OutlineHTML
import OutlineInput
import OutlinePlan
import OutlinePlatform
import OutlineTheme

/// The variables of `page.mustache`. `PageVariables` lists their names.
extension PageEmitter {
    /// A list of contents drops its deeper level to stay within this, and is left out if it cannot.
    private static let mostContents = 400

    var isHome: Bool { page.url == SiteURL.front }

    /// Whether it has the site's header and sidebar around it.
    var isFramed: Bool { site.sidebar != nil && !site.settings.isEmbedded }

    /// It goes with `headScripts`, so that no theme can forget it.
    var robotsTag: String { page.isIndexed ? "" : "<meta name=\"robots\" content=\"noindex\">\n" }

    func pageVariables() -> TemplateObject {
        var variables = textVariables
        variables += placeVariables
        variables += shared.variables
        variables += editionValues?.variables ?? [:]
        variables += Self.languageVariables(page.language, guessedFrom: page, strings: strings)
        return variables
    }

    /// - Parameter page: says by its script which way the text runs, if no language does.
    static func languageVariables(_ language: String?, guessedFrom page: Page, strings: StringTable) -> TemplateObject {
        let direction = language.map(StringTable.direction) ?? (page.readsRightToLeft ? "rtl" : "ltr")
        return [
            "language": .text(language ?? StringTable.fallback), "direction": .text(direction),
            "stringsDirection": .text(StringTable.direction(of: strings.locale)),
        ]
    }

    private var textVariables: TemplateObject {
        let (document, contents, changes) = (page.document, contents, changes)
        let opensWithTitle = page.isTitledByRow && document.intro.isEmpty
        return [
            "title": .text(document.title),
            "intro": .text(document.string(document.intro.html)),
            "description": .optional(page.summary.nonEmpty ?? site.linked.metadata.description),
            "author": .optional(document.metadata(named: "ownername") ?? document.metadata(named: "author")),
            "rowCount": .text(strings("rowCount", count: document.rows.count + document.linkedRowCount)),
            "isProse": .flag(document.isProse),
            "isTitledByRow": .flag(document.isProse && opensWithTitle && !document.rows[0].title.isEmpty),
            "hasTitleRoot": .flag(!document.isProse && opensWithTitle),
            "isHeadedByRow": .flag(titleEnd > 0),
            "isArticle": .flag(isArticle),
            "hasPlainLists": .flag(hasPlainLists),
            "hasCheckboxes": .flag(hasCheckboxes),
            "views": translation.views(hasTable: !columns.isEmpty),
            "hasSymbols": .flag(page.hasSymbols),
            "isLanding": .flag(page.isLanding),
            "hidesSidebar": .flag(page.hides("navigation")),
            "hidesContents": .flag(page.hides("toc")),
            "contents": .list(contents),
            "hasContents": .flag(!contents.isEmpty),
            "changes": .list(changes),
            "hasChanges": .flag(!changes.isEmpty),
        ]
    }

    private var placeVariables: TemplateObject {
        let addresses = site.linked.addresses
        let breadcrumb =
            place.map {
                [PagePlace.Link(title: site.title, url: addresses.home)]
                    + $0.ancestors.drop { $0.url == addresses.home && $0.title == site.title }
            } ?? []
        let backlinks = place?.backlinks ?? []
        return [
            "canonical": .optional(
                page.url == SiteURL.notFound
                    ? nil : editionValues.flatMap { $0.currentPage.flatMap($0.full) } ?? addresses.full(page.url)),
            "updated": page.updatedDay.map { .object(["day": .text($0), "label": .text(dayInWords($0))]) }
                ?? .flag(false),
            "editUrl": .optional(place?.editAddress.flatMap { $0.withBytes(Address.isUsable) ? $0 : nil }),
            "isSiteTitle": .flag(page.document.title == site.title),
            "isSiteIndex": .flag(page.isSiteOutline),
            "isEmbedded": .flag(site.settings.isEmbedded),
            "inSite": .flag(place != nil),
            "site": isFramed ? .object(siteVariables) : .flag(false),
            "headerLinks": shared.frame.headerLinks(on: site.linked.linkTargets.pageByURL[page.url]),
            "breadcrumb": .list(breadcrumb.map(value)),
            "previous": place?.previous.map(value) ?? .flag(false),
            "next": place?.next.map(value) ?? .flag(false),
            "backlinks": .list(backlinks.map(value)),
            "hasBacklinks": .flag(!backlinks.isEmpty),
        ]
    }

    private var siteVariables: TemplateObject {
        var members: TemplateObject = [
            "isHome": .flag(isHome),
            "navigation": .written { [self] in
                shared.site.sidebar?.lists.writeHTML(
                    at: place?.entry, folder: Path.folder(of: page.url), root: root, strings: strings, to: $0)
            },
        ]
        members += shared.siteVariables
        return members
    }

    /// Whether the page is for reading, so that the outliner's controls keep out of sight.
    var isArticle: Bool {
        site.sidebar != nil ? page.document.isProse && !page.isSiteOutline : page.isMostlyText
    }

    /// Whether an article's lists are part of its text. In plain Markdown or a vault, a page of nested lists and little
    /// else is an outline.
    private var hasPlainLists: Bool {
        guard isArticle else { return false }
        if page.hasSymbols { return true }
        let mayBeOutline = site.linked.plan.prose.dialect.isDefault || site.linked.metadata.showsBacklinks
        if !mayBeOutline || page.isMostlyText { return true }
        let document = page.document
        return !document.rows.indices.contains { document.rows[$0].heading == 0 && !document.hierarchy.isLeaf($0) }
    }

    /// How many rows are added, moved and changed, each with the query that finds them. A front page speaks for its site.
    private var changes: [TemplateValue] {
        guard site.settings.since != nil else { return [] }
        let isForSite = isHome && place != nil
        let counts = isForSite ? site.linked.changeCounts : ChangeCounts([page])
        let address = isForSite ? root + site.linked.addresses.outline.percentEncoded : ""
        let kinds = [
            (name: "added", label: strings["rowAdded"], count: counts.added),
            (name: "moved", label: strings["rowMoved"], count: counts.moved),
            (name: "changed", label: strings["rowChanged"], count: counts.changed),
        ]
        return kinds.filter { $0.count > 0 }.map { name, label, count in
            .object([
                "name": .text(name), "label": .text(label),
                "count": .text(strings.number(count)),
                "url": .text(address + "?q=is:" + name),
            ])
        }
    }

    /// The page's first two levels of headings, below its title.
    private var contents: [TemplateValue] {
        let document = page.document
        guard document.isProse, !page.isSiteOutline, !page.hides("toc") else { return [] }
        let depth = { [titleEnd] (row: Int) in document.hierarchy.level(of: row) - (row < titleEnd ? 1 : 0) }
        var headings = document.rows.indices.filter {
            document.rows[$0].heading > 0 && !document.rows[$0].title.plain.isEmpty && (0...1).contains(depth($0))
                && document.details(of: $0).page.isEmpty
        }
        if headings.count > Self.mostContents { headings.removeAll { depth($0) > 0 } }
        guard (2...Self.mostContents).contains(headings.count) else { return [] }
        return headings.map {
            .object([
                "title": .text(document.string(document.rows[$0].title.plain).squeezed.shortened(to: 120)),
                "url": .text("#" + page.ids[$0].string.percentEncoded), "isInner": .flag(depth($0) > 0),
            ])
        }
    }

    /// Only English has names for its months here.
    private func dayInWords(_ day: String) -> String {
        guard strings.locale.before("-") == "en", let days = day.withBytes(Document.days) else { return day }
        return CalendarDay(number: Int(days)).text("d MMMM yyyy")
    }

    private func value(of link: PagePlace.Link) -> TemplateValue {
        let path = site.linked.addresses.link(to: link.url, from: page.url)
        let fragment = link.id.map { "#" + $0.percentEncoded } ?? ""
        return .object(["title": .text(link.title), "url": .text(path + fragment)])
    }
}
