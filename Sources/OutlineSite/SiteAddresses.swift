import OutlineBytes
import OutlineContent
import OutlineInput
import OutlinePlan
import OutlinePlatform

/// The final URL of everything that the sources give a site, and the ways between them.
struct SiteAddresses: Sendable {
    let metadata: SiteMetadata
    /// The whole site as one outline. Where that is the front page, the author's own opens it.
    private(set) var outline = SiteURL.front
    /// Where a reader starts.
    private(set) var home = SiteURL.front
    /// The source of each file that is copied whether or not a page links to it.
    private(set) var assets: [String: String]
    /// The text of each file that the settings spell out.
    private(set) var generatedFiles: [String: String]
    /// Where each old URL leads: a URL in the site, perhaps with a fragment, or a full address.
    private(set) var redirects: [String: String] = [:]
    private(set) var diagnostics: [Diagnostic] = []
    private let siteAddress: String?
    let basePath: String?

    init(
        _ plan: SitePlan, content: Content, pages: [Page], navigation: [NavigationEntry], editions: EditionTable,
        settings: Settings
    ) {
        metadata = plan.metadata
        (siteAddress, basePath) = (metadata.siteAddress, metadata.basePath)
        (assets, generatedFiles) = (content.assets, plan.generatedFiles)
        let urls = content.sources.map(\.url)
        // A redirect would tell the name of a page that is withheld.
        let withheld =
            content.withheld.isEmpty ? [] : Set(content.withheld.flatMap(\.urls)).subtracting(urls + assets.keys)
        for redirect in plan.redirects {
            if case .address(let target) = redirect.target, !withheld.contains(target.before("#")) {
                redirects[redirect.origin] = target
            }
        }
        for source in content.sources {
            for former in source.formerURLs where redirects[former] == nil { redirects[former] = source.url }
        }
        let isSplit = Set(content.splits.map(\.top))
        let hasHome =
            pages.count > 1
            && pages.indices.contains {
                urls[$0] == SiteURL.front && (pages[$0].document.isProse || isSplit.contains($0))
            }
        if plan.shape == .singlePage, hasHome {
            outline = SiteURL.outline
        } else if !settings.putsOutlineFirst, plan.shape == .project || hasHome {
            separateOutline(from: urls, firstPage: navigation.lazy.compactMap(\.page).first.map { urls[$0] })
        }
        for redirect in plan.redirects {
            if case .outline = redirect.target, redirects[redirect.origin] == nil {
                redirects[redirect.origin] = outline
            }
        }
        if plan.shape == .project { letPagesWin(urls + [outline]) }
        let written = plan.redirects.filter { $0.next != nil && redirects[$0.origin] != nil }
        warnOfRedirectsToNothing(
            written.filter { editions.url(at: $0.next ?? "", from: plan.edition, linkBase: "") == nil }, pages: urls)
        refuseLoops(among: written)
    }

    /// Gives the whole outline a page of its own, and makes sure that something answers at the front.
    private mutating func separateOutline(from pages: [String], firstPage: String?) {
        let taken = Set((pages + assets.keys + redirects.keys).map { $0.lowercased() })
        var name = Path.droppingSuffix(SiteURL.outline)
        while taken.contains(name + ".html") { name += "-all" }
        outline = name + ".html"
        guard !pages.contains(SiteURL.front), assets[SiteURL.front] == nil else { return }
        home = firstPage ?? outline
        if !taken.contains(SiteURL.front) { redirects[SiteURL.front] = home }
    }

    /// A page wins over a copied file or a redirect, as it did under its old generator.
    private mutating func letPagesWin(_ pages: [String]) {
        for url in pages { (assets[url], redirects[url]) = (nil, nil) }
        for url in assets.keys { (redirects[url], generatedFiles[url]) = (nil, nil) }
    }

    private mutating func warnOfRedirectsToNothing(_ planned: [Redirect], pages: [String]) {
        guard !planned.isEmpty else { return }
        let urls = Set(pages + assets.keys + redirects.keys + [outline])
        for redirect in planned where redirect.expectsNext {
            guard let url = redirect.next, !urls.contains(url), let setting = redirect.setting else { continue }
            diagnostics.append(setting.warning("this redirect leads to '\(url)', which is not in the site"))
        }
    }

    private mutating func refuseLoops(among planned: [Redirect]) {
        // Each is taken out as it is passed, so none is followed twice.
        var waiting = Dictionary(planned.map { ($0.origin, $0) }) { $1 }
        for first in planned {
            var chain: [Redirect] = []
            while let redirect = waiting.removeValue(forKey: chain.last?.next ?? first.origin) {
                chain.append(redirect)
            }
            guard let start = chain.firstIndex(where: { $0.origin == chain.last?.next }),
                let setting = chain[start].setting
            else { continue }
            let way = (chain[start...].prefix(10) + [chain[start]]).map { "'\($0.origin)'" }.joined(separator: " → ")
            diagnostics +=
                setting.failure("these redirects go round for ever: \(way); let one lead to a page").diagnostics
        }
    }

    /// The address of a URL from anywhere, if the site's own is known.
    func full(_ url: String) -> String? { siteAddress.map { Self.full(url, at: $0) } }

    static func full(_ url: String, at siteAddress: String) -> String {
        siteAddress
            + (Path.name(of: url) == SiteURL.front ? url.before(suffix: SiteURL.front) ?? url : url).percentEncoded
    }

    /// How the page at `origin` links to a URL.
    func link(to url: String, from origin: String) -> String {
        if origin == SiteURL.notFound, let basePath { return basePath + url.percentEncoded }
        return Path.relative(url, from: Path.folder(of: origin)).percentEncoded
    }

    /// The way from the page at `origin` up to the top of the site.
    func root(from origin: String) -> String {
        if origin == SiteURL.notFound, let basePath { return basePath }
        return String(repeating: "../", count: Path.names(in: origin).count - 1)
    }
}
