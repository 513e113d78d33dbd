import OutlineBytes
import OutlineInput
import OutlinePlan
import OutlinePlatform

/// What each edition of a site must know of the others. It holds their addresses, and none of their text.
struct EditionTable: Sendable {
    struct Member: Sendable {
        let edition: Edition
        /// These are from the top of the whole site.
        let pages: Set<String>
        let unlisted: Set<String>
        private(set) var otherURLs: Set<String>
        /// The page that each redirect leads to.
        private(set) var moved: [String: String] = [:]
        /// The title of each page that its header or footer links to.
        private(set) var titles: [String: String] = [:]
        let home: String
        /// Where the pages start that each version has.
        let base: String
        /// The real paths of each translation and of its original, and how many pages have none.
        let translations: [(path: String, file: String, original: String)]
        let untranslatedCount: Int
        let folders: [String]
        let unusedPatterns: Set<String>

        init(_ plan: SitePlan) {
            let (prefix, sources) = (plan.edition.prefix, plan.likelyPages)
            (edition, unusedPatterns) = (plan.edition, plan.unusedPatterns)
            let made = plan.blogs.map { $0.source(at: "").url } + (plan.makesFrontPage ? [SiteURL.front] : [])
            pages = Set((sources.map(\.url) + made).map { Path.join(prefix, $0) })
            let isUnlisted = parallelMap(count: sources.count) { plan.policy.isUnlisted(sources[$0]) }
            unlisted = Set(zip(sources, isUnlisted).filter(\.1).map { Path.join(prefix, $0.0.url) })
            otherURLs = Set(
                (plan.assets.keys + plan.redirects.map(\.origin) + [SiteURL.front]).map { Path.join(prefix, $0) })
            home = Path.join(prefix, SiteURL.front)
            base = Path.join(
                prefix, edition.version == nil ? plan.versions.first { $0.standing == .current }?.path ?? "" : "")
            translations =
                edition.version != nil
                ? [] : sources.compactMap { source in source.original.map { (source.path, source.file, $0) } }
            untranslatedCount = sources.count(where: \.isUntranslated)
            folders = edition.tree == nil ? plan.roots.map(\.path) : []
        }

        /// Takes what has really been published, which later editions link to.
        mutating func learn(from site: LinkedSite) {
            let urls =
                site.sources.map(\.url) + site.copies.keys + site.addresses.redirects.keys + [site.addresses.outline]
            otherURLs = Set(urls.map { Path.join(edition.prefix, $0) })
            for link in (site.frame.header + site.frame.columns).flatMap({ [$0] + $0.children }) {
                if let page = link.page {
                    titles[Path.join(edition.prefix, site.sources[page].url)] = site.pages[page].document.title
                }
            }
            for (origin, target) in site.addresses.redirects where origin != SiteURL.front {
                moved[Path.join(edition.prefix, origin)] = Path.join(edition.prefix, target.before("#"))
            }
        }

        /// The page that answers at a URL.
        func page(at url: String) -> String? { [url, moved[url]].compactMap(\.self).first(where: pages.contains) }
    }

    /// The first is the top of the site. A site of one edition has none.
    var members: [Member] = []
    let versions: [SiteVersion]
    let languages: [SiteLanguage]
    /// The full address of the top, if that is known.
    let siteAddress: String?
    private let basePath: String?
    private let inputs: [String]
    private let settings: Settings

    /// Plans every edition, and keeps only what is asked of it later.
    init(of top: SitePlan, inputs: [String] = [], settings: Settings) throws(BuildError) {
        (versions, languages, siteAddress, basePath) = (
            top.versions, top.languages, top.metadata.siteAddress, top.metadata.basePath
        )
        (self.inputs, self.settings) = (inputs, settings)
        guard !inputs.isEmpty, case let editions = try top.allEditions(), editions.count > 1 else { return }
        members =
            [Member(top)]
            + (try editions.dropFirst().map { edition throws(BuildError) in try plan(of: edition).map(Member.init) })
            .compactMap(\.self)
    }

    func plan(of edition: Edition) throws(BuildError) -> SitePlan? {
        try SitePlan.of(edition, paths: inputs, settings: settings)
    }

    /// The titles of the pages that other editions' frames link to, by their addresses from the top of one.
    func titles(from edition: Edition) -> [String: String] {
        Dictionary(members.flatMap(\.titles).map { ((edition.wayUp + $0).percentEncoded, $1) }) { first, _ in first }
    }

    /// The file of each page that comes from git, as git names it, and its address.
    var pagesOfRevisions: [(path: String, fate: String)] {
        members.map(\.edition).flatMap { edition -> [(path: String, fate: String)] in
            guard let tree = edition.tree, let plan = try? plan(of: edition) else { return [] }
            return plan.likelyPages.filter { $0.text == nil }.map {
                (tree.placing($0.file), Path.join(edition.prefix, $0.url))
            }
        }
    }

    /// - Parameter version: its name, or nil for the current one.
    func member(version: String?, language: String?) -> Member? {
        members.first { $0.edition.version?.name == version && $0.edition.language?.code == language }
    }

    func member(for edition: Edition) -> Member? {
        member(version: edition.version?.name, language: edition.language?.code)
    }

    /// The same page in another edition, if that has it. Both URLs are from the top of the whole site.
    /// Only a page that is unlisted leads to another that is.
    func counterpart(of url: String, from own: Member, in other: Member) -> String? {
        let (start, otherStart) =
            own.edition.version?.name == other.edition.version?.name
            ? (own.edition.prefix, other.edition.prefix) : (own.base, other.base)
        let inner = start.isEmpty ? url : url.after(prefix: start + "/")
        let page = inner.map { Path.join(otherStart, $0) }.flatMap(other.page)
        return page.flatMap { other.unlisted.contains($0) && !own.unlisted.contains(url) ? nil : $0 }
    }

    /// What a browser would find in any edition, as a URL that starts from the top of one.
    /// - Parameter path: a link's, on a page whose links start from `linkBase`.
    func url(at path: String, from edition: Edition, linkBase: String) -> String? {
        guard !members.isEmpty else { return nil }
        var paths = [Path.join(Path.join(edition.prefix, linkBase), path)]
        if let inner = path.after(prefix: SitePlan.startOfOtherEdition) {
            let place = Path.join(edition.version?.path ?? "", inner)
            paths = [SiteURL.of(markdown: place, asFolder: false), SiteURL.of(markdown: place, asFolder: true)]
        } else if Path.isAbsolute(path) {
            let inner = basePath.flatMap { (path + "/").after(prefix: $0) } ?? path
            paths = [(edition.language?.path ?? "") + "/" + inner, inner]
            if Path.isMarkdown(inner) {
                paths = paths.flatMap { path in [false, true].map { SiteURL.of(markdown: path, asFolder: $0) } }
            }
        }
        let urls = paths.compactMap(Path.confined).flatMap { [$0, $0 + ".html", Path.join($0, SiteURL.front)] }
        // What this edition has itself is known better there.
        let others = members.filter { $0.edition.prefix != edition.prefix }
        return urls.first { url in others.contains { $0.pages.contains(url) || $0.otherURLs.contains(url) } }.map {
            edition.wayUp + $0
        }
    }
}
