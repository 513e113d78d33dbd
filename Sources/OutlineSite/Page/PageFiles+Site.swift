import Mustache
import OutlineBytes
import OutlineHTML
import OutlineInput
import OutlinePlatform

/// What stands around a page in a site of several.
extension PageFiles {
    /// A list of contents drops its deeper level to stay within this, and is left out if it cannot.
    private static let mostContents = 400

    var isHome: Bool { page.path == Project.frontURL }

    var siteVariables: TemplateValue {
        guard let (sidebar, script) = site.sidebar else { return .flag(false) }
        let project = site.project
        let repository = project.identity.repository.flatMap { $0.withBytes(Address.isUsable) ? $0 : nil }
        return .object([
            "home": .text(root + project.homeURL.percentEncoded),
            "outline": .optional(
                project.outlineURL == project.homeURL ? nil : root + project.outlineURL.percentEncoded),
            "isHome": .flag(isHome), "logo": .optional(project.identity.logo.map { address(of: $0, root: root) }),
            "repository": .optional(repository), "repositoryName": .optional(repository.map(Self.name(ofRepository:))),
            "navigation": .text(sidebar.html(at: page.entry, root: root, strings: strings)),
            "entries": .text(root + script.path), "hasSchemeSwitch": .flag(site.theme.hasSchemeSwitch),
        ])
    }

    /// The owner and name that follow the host, else the host.
    private static func name(ofRepository address: String) -> String {
        let names = Path.names(in: address.before("?").before("#")).dropFirst(2).prefix(2).joined(separator: "/")
        return (names.before(suffix: ".git") ?? names).percentDecoded.nonEmpty
            ?? address.withBytes { Address.host(of: $0).string }.nonEmpty ?? address
    }

    /// The page's first two levels of headings, below its title.
    var contents: [TemplateValue] {
        let (document, titleEnd) = (page.document, page.titleEnd)
        guard document.isProse, !page.isSiteIndex else { return [] }
        let depth = { (row: Int) in document.hierarchy.level(of: row) - (row < titleEnd ? 1 : 0) }
        var headings = document.rows.indices.filter {
            document.rows[$0].heading > 0 && !document.rows[$0].title.plain.isEmpty && (0...1).contains(depth($0))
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

    /// - Parameter url: a URL in the site, or a full address.
    func address(of url: String, root: String) -> String {
        url.withBytes(Address.isLocal) && !Path.isAbsolute(url) ? root + url.percentEncoded : url
    }

    func projectStyleTags(root: String) -> String {
        site.project.identity.styleSheets.map {
            "\n<link rel=\"stylesheet\" href=\(Escaping.html.quoted(address(of: $0, root: root)))>"
        }.joined()
    }

    var projectScriptTags: String {
        site.project.identity.scripts.map { url, isModule in
            "\n<script src=\(Escaping.html.quoted(address(of: url, root: root))) "
                + "\(isModule ? "type=\"module\"" : "defer")></script>"
        }.joined()
    }
}
