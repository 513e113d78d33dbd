import OutlineBytes
import OutlineHTML
import OutlinePlatform

/// What a site says of itself.
package struct SiteMetadata: Sendable {
    package enum Mermaid: Sendable, Equatable {
        case unset
        /// The author wants diagrams to show as their source.
        case off
        /// A URL in the site, or a full address.
        case script(String)
    }

    /// The copy that Material for MkDocs loads.
    static let publicMermaid = "https://unpkg.com/mermaid@11/dist/mermaid.min.js"
    static let usualFullTextPath = "llms-full.txt"

    package internal(set) var title: String?
    package internal(set) var description: String?
    package internal(set) var language: String?
    /// As it was written. See `siteAddress`.
    var baseURL: String?
    /// Where the site stands on its host, if only that is known of its address.
    var hostPath: String?
    /// Whether a folder's page is known as `index.html`, as in a site that is made to be read from a disk.
    package internal(set) var keepsIndexNames = false
    package internal(set) var repository: String?
    /// The address that a page's `inner` path is added to, or that holds `{path}`, to edit its source.
    var editURL: String?
    package internal(set) var appearance = Appearance()
    /// The name of an icon that stands in for a logo.
    package internal(set) var logoIcon: String?
    /// Each is a URL in the site, or a full address.
    package internal(set) var logo: String?
    package internal(set) var darkLogo: String?
    package internal(set) var favicon: String?
    package internal(set) var styleSheets: [String] = []
    package internal(set) var scripts: [(url: String, isModule: Bool)] = []
    package internal(set) var showsBacklinks = false
    /// Whether each page says when it was last committed.
    package internal(set) var showsDates = false
    /// Whether it is one of several versions that mike lists beside it, and the names of those that are not old.
    package internal(set) var usesMike = false
    package internal(set) var mikeDefaults: [String] = []
    /// The same site in other languages, which are built by themselves.
    package internal(set) var alternates: [(label: String, address: String, code: String?)] = []
    /// Whether those sheets and scripts may expect what Material's own give them.
    package internal(set) var expectsMaterial = false
    package internal(set) var mermaid = Mermaid.unset
    /// Where all the pages stand as one text, if each is also written as Markdown.
    package internal(set) var fullTextPath: String?

    /// Shell patterns for the sources that get such a copy, if not all do.
    var copiedPatterns: [String] = []

    package func hasMarkdownCopy(_ source: PageSource) -> Bool {
        fullTextPath != nil
            && (copiedPatterns.isEmpty || copiedPatterns.contains { Path.matches(source.inner, pattern: $0) })
    }

    /// The files that every page may load.
    package var frameURLs: [String] { [logo, darkLogo, favicon].compactMap(\.self) + styleSheets + scripts.map(\.url) }

    /// For an edition that uses those of the site above it.
    mutating func moveFiles(by wayUp: String) {
        let moved = { (url: String) in url.withBytes(Address.isLocal) && !Path.isAbsolute(url) ? wayUp + url : url }
        (logo, darkLogo, favicon, styleSheets) = (
            logo.map(moved), darkLogo.map(moved), favicon.map(moved), styleSheets.map(moved)
        )
        scripts = scripts.map { (moved($0), $1) }
        mermaid = mermaidScript.map { .script(moved($0)) } ?? mermaid
    }

    package var mermaidScript: String? { if case .script(let url) = mermaid { url } else { nil } }

    /// For a project that has turned Mermaid on. Its own copy is then loaded only where a page needs it.
    mutating func drawDiagrams() {
        let own = scripts.first { Path.name(of: $0.url.before("?")) == "mermaid.min.js" }?.url
        // The second is written for mdBook's own theme, and fails in any other.
        scripts.removeAll { $0.url == own || Path.name(of: $0.url) == "mermaid-init.js" }
        mermaid = .script(own ?? Self.publicMermaid)
    }

    /// The full address of the top of the site, which ends in a slash.
    package var siteAddress: String? { baseURL.map { ($0.hasSuffix("/") ? $0 : $0 + "/").asAddress } }

    /// The way from the top of the host to the top of the site, with a slash at each end.
    package var basePath: String? {
        let folders =
            siteAddress.map { Path.names(in: $0).dropFirst(2) } ?? hostPath.map { Path.names(in: $0.asAddress)[...] }
        return folders.map { "/" + $0.map { $0 + "/" }.joined() }
    }

    /// Takes a full address, or only a path from the top of the host.
    mutating func setAddress(_ setting: Setting) {
        guard let address = setting.address else { return }
        if address.holds("://") { baseURL = address } else if Path.isAbsolute(address) { hostPath = address }
    }

    package func editAddress(of source: PageSource) -> String? {
        guard source.text == nil, let base = source.root.editURL ?? editURL else { return nil }
        let inner = source.file.inside(source.root.resolved) ?? Path.relative(source.file, from: source.root.resolved)
        let path = inner.percentEncoded
        return base.holds("{path}") ? base.replacingEach("{path}", with: path) : Path.join(base, path)
    }
}
