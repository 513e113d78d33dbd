import OutlineBytes
import OutlineContent
import OutlinePlan
import OutlinePlatform

/// Finds what the path of a link means in a site.
struct LinkTargets: Sendable {
    enum Target {
        case page(Int)
        /// A row of the site's outline, or its top for an empty id.
        case outline(id: String)
        /// A redirect, or a file that is copied in any case.
        case address(url: String)
        /// A file that is copied because of the link, with those that it needs.
        case copy(LinkedFile.Copy, companions: [LinkedFile.Copy])
        /// Its author has said that it leads out of the site.
        case external
        case refused(reason: String)
        case missing(source: String, neighbours: [String])
    }

    let sources: [PageSource]
    let addresses: SiteAddresses
    let pageBySource: [String: Int]
    let pageByURL: [String: Int]
    private let folderIDs: [String: String]
    private let hasOutline: Bool
    /// Finds a link's path in another edition, given the folder that it starts from.
    private let elsewhere: @Sendable (_ path: String, _ linkBase: String) -> String?

    init(
        sources: [PageSource], navigation: [NavigationEntry], addresses: SiteAddresses, hasOutline: Bool,
        elsewhere: @escaping @Sendable (String, String) -> String?
    ) {
        self.elsewhere = elsewhere
        (self.sources, self.addresses, self.hasOutline) = (sources, addresses, hasOutline)
        pageBySource = Dictionary(zip(sources, 0...).filter { !$0.0.isBranch }.map { ($0.absolutePath, $1) }) { $1 }
        pageByURL = Dictionary(zip(sources.map(\.url), 0...)) { $1 }
        folderIDs = Dictionary(navigation.compactMap { entry in entry.folder.map { ($0, entry.id) } }) { $1 }
    }

    /// - Parameter file: what lies at the path, unless that is a page's source.
    func target(of path: String, from page: PageSource, file: LinkedFile?) -> Target {
        let own = ownTarget(of: path, from: page, file: file)
        switch own {
        case .missing, .refused:
            return elsewhere(path, page.linkBase ?? Path.folder(of: page.url)).map { .address(url: $0) } ?? own
        default: return own
        }
    }

    private func ownTarget(of path: String, from page: PageSource, file: LinkedFile?) -> Target {
        let source = page.absolutePath(of: path)
        guard let file else { return pageBySource[source].map(Target.page) ?? .missing(source: source, neighbours: []) }
        if case .external = file.finding { return .external }
        let isFolder = path.hasSuffix("/") || Path.name(of: path).allSatisfy { $0 == "." }
        if !file.isFile, let found = target(asBrowsersRead: path, from: page, isFolder: isFolder) { return found }
        if let url = file.url, let found = target(atSource: source, url: url, isFolder: isFolder) { return found }
        // A path may end in a slash though it names no folder.
        let withoutSlash = file.url.flatMap { target(atURL: $0, isFolder: false) }
        switch file.finding {
        case .file(let copy, let companions): return .copy(copy, companions: companions)
        case .refused(let reason): return .refused(reason: reason)
        case .folder:
            if let id = file.url.flatMap({ folderIDs[$0] }) { return .outline(id: id) }
            return withoutSlash ?? .refused(reason: "that folder has no page")
        case .missing(let neighbours): return withoutSlash ?? .missing(source: source, neighbours: neighbours)
        case .outside(let url?): return .address(url: url)
        case .outside, .external:
            return .refused(
                reason: "it leads outside the input's folder; if that is meant, list it under 'externalLinks'")
        }
    }

    /// Another generator may have left a link as it was written, for the browser to follow from the page's URL.
    private func target(asBrowsersRead path: String, from page: PageSource, isFolder: Bool) -> Target? {
        guard let base = page.linkBase else { return nil }
        // A path from the top may or may not include the site's own place on its host.
        let withinSite = addresses.basePath.flatMap { (path + "/").after(prefix: $0) }
        let paths = Path.isAbsolute(path) ? [withinSite, path] : [Path.join(base, path)]
        for url in paths.compactMap({ $0.flatMap(Path.confined) }) {
            if let found = target(atURL: url, isFolder: isFolder) { return found }
        }
        return pageBySource[page.absolutePath(of: "/" + path)].map(Target.page)
    }

    /// A path may leave out a source's suffix, or name its folder or its page.
    private func target(atSource source: String, url: String, isFolder: Bool) -> Target? {
        if !isFolder, let page = pageBySource[source + ".md"] { return .page(page) }
        if let page = pageBySource[Path.join(source, "index.md")] { return .page(page) }
        if let found = target(atURL: url, isFolder: isFolder) { return found }
        if let page = pageBySource[Path.join(source, "README.md")] { return .page(page) }
        return source.before(suffix: ".html").flatMap { pageBySource[$0 + ".md"] }.map(Target.page)
    }

    /// What a finished URL leads to, with or without its suffix.
    private func target(atURL url: String, isFolder: Bool) -> Target? {
        let asFolder = Path.join(url, SiteURL.front)
        var candidates = isFolder ? [asFolder] : [url, url + ".html", asFolder]
        if sources[0].linkBase != nil, let stem = url.before(suffix: ".html") {
            candidates.append(Path.join(stem, SiteURL.front))
        }
        if let page = candidates.lazy.compactMap({ pageByURL[$0] }).first { return .page(page) }
        if let target = candidates.lazy.compactMap({ addresses.redirects[$0] }).first, let page = pageByURL[target] {
            return .page(page)
        }
        if let url = candidates.first(where: { addresses.assets[$0] != nil || addresses.redirects[$0] != nil }) {
            return .address(url: url)
        }
        return hasOutline && candidates.contains(addresses.outline) ? .outline(id: "") : nil
    }
}
