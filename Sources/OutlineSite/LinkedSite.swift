import OutlineContent
import OutlineInput
import OutlinePlan
import OutlinePlatform
import OutlineSearch

/// The final pages, with one table of addresses and every link resolved. Making it needs no disk and no theme.
struct LinkedSite: Sendable {
    let plan: SitePlan
    let metadata: SiteMetadata
    let editions: EditionTable
    /// `pages` and `places` are in the same order.
    let sources: [PageSource]
    var pages: [Page]
    let places: [PagePlace]
    /// Every entry has a label and an id.
    let navigation: [NavigationEntry]
    let frame: LinkedFrame
    let addresses: SiteAddresses
    let linkTargets: LinkTargets
    /// For each page whose rows have moved to pages of their own, where those are.
    let movedRows: [String: MovedRows]
    /// Whether there is a page that holds the whole site as one outline, and with it a ranked index.
    let hasOutline: Bool
    /// Whether the site is one file that has been split, and its last page is that file whole.
    let isOneOutline: Bool
    let changeCounts: ChangeCounts
    let feeds: [Feed]
    /// The files to copy: the path of the source, by its URL.
    let copies: [String: String]
    /// The sources that links named in vain.
    let missingPaths: [String]
    /// Nil for several inputs that give none.
    let title: String?
    /// Of what belongs to no one page.
    let language: String?
    /// Each file once.
    let withheld: [WithheldFile]
    let droppedRowCount: Int?
    let diagnostics: [Diagnostic]

    init(_ read: consuming Content, plan: SitePlan, editions: EditionTable, settings: Settings) {
        var content = read
        var pages = content.pages
        content.pages = []
        (self.plan, metadata, self.editions) = (plan, plan.metadata, editions)
        sources = content.sources
        droppedRowCount = content.droppedRowCount
        hasOutline = plan.shape != .singlePage || !content.splits.isEmpty
        isOneOutline = hasOutline && plan.shape == .singlePage
        let whole = isOneOutline ? [pages.count - 1] : []
        var entries = content.navigation.completed(
            for: sources, titles: pages.map(\.document.title),
            unlisted: Set(pages.indices.filter { !pages[$0].isListed } + whole))
        entries.translateLabels(by: plan.labels)
        navigation = plan.frame.hasTabs ? entries.inTabs : entries
        addresses = SiteAddresses(
            plan, content: content, pages: pages, navigation: navigation, editions: editions, settings: settings)

        linkTargets = LinkTargets(
            sources: sources, navigation: navigation, addresses: addresses, hasOutline: hasOutline,
            elsewhere: { [edition = plan.edition] in editions.url(at: $0, from: edition, linkBase: $1) })
        var resolver = LinkResolver(linkTargets, splits: content.splits)
        for index in pages.indices { resolver.resolve(index, in: &pages, linkedFiles: content.linkedFiles[index]) }
        var frameLinker = FrameLinker(
            plan, content: content, targets: linkTargets, titles: pages.map(\.document.title), editions: editions)
        frame = frameLinker.link(tabsOf: navigation)
        let linkedCopies = resolver.copies.values + frameLinker.copies
        copies = addresses.assets.merging(linkedCopies.map { ($0.url, $0.path) }) { first, _ in first }
        // A file that is no page may still be a download.
        var seen =
            content.withheld.isEmpty
            ? [] : Set(sources.map(\.absolutePath) + linkedCopies.map(\.resolvedPath))
        withheld = content.withheld.filter { seen.insert($0.absolutePath).inserted }
        missingPaths = resolver.missingPaths
        movedRows = Dictionary(
            uniqueKeysWithValues: content.splits.map { (pages[$0.top].url, MovedRows($0, among: pages)) })
        let found =
            plan.warnings + content.warnings + addresses.diagnostics + resolver.diagnostics + frameLinker.diagnostics

        let front = pages.first { $0.url == SiteURL.front }
        language = plan.metadata.language ?? front?.language
        title = plan.metadata.title ?? front?.document.title ?? Self.title(ofOnlyRootIn: plan)
        places = PagePlace.all(
            of: pages, sources: sources, navigation: navigation, addresses: addresses, linkers: resolver.linkers)
        if plan.shape == .singlePage, let title { for index in [0] + whole { pages[index].document.title = title } }
        for index in whole { pages[index].isSiteOutline = true }
        let own = pages.dropLast(whole.count)
        changeCounts = ChangeCounts(settings.since == nil ? [] : own, countsLinks: false)
        let asked = settings.writesFeed ? [Feed(path: "feed.xml", of: own.indices, in: pages, sources: sources)] : []
        let ofBlogs = Feed.ofBlogs(in: plan, pages: pages, sources: sources)
        feeds = asked + ofBlogs.filter { $0.path != asked.first?.path }
        diagnostics = found + asked.compactMap { $0.fault(of: plan) }
        self.pages = pages
    }

    private static func title(ofOnlyRootIn plan: SitePlan) -> String? {
        plan.roots.count == 1 ? Document.title(forFileName: Path.name(of: plan.roots[0].resolved)) : nil
    }

    var hasOtherEditions: Bool { !editions.members.isEmpty || metadata.usesMike || !metadata.alternates.isEmpty }

    /// Whether pages have a header and a sidebar around them.
    var hasFrame: Bool { sources.contains { $0.url != addresses.outline } }

    /// Where an old version lists what has changed since.
    var changesURL: String? {
        guard plan.edition.version?.standing == .old else { return nil }
        return sequence(first: "what-changed") { $0 + "-since" }.lazy.map { $0 + ".html" }.first {
            linkTargets.pageByURL[$0] == nil && copies[$0] == nil
        }
    }

    /// The file that has been split, if that is the whole site.
    var wholePage: Page? { isOneOutline ? pages.last : nil }

    /// The pages that are written as they are. A home page that the outline opens with is not.
    var ownPages: [Int] { sources.indices.filter { !hasOutline || sources[$0].url != addresses.outline } }

    /// Leaves the caller as their only owner, unless the site has been copied.
    mutating func takePages() -> [Page] {
        defer { pages = [] }
        return pages
    }
}
