import Mustache
import OutlineBytes
import OutlineHTML
import OutlinePlan
import OutlinePlatform
import OutlineTheme

/// What is the same on all the pages at one depth of a site.
final class SharedPageValues: Sendable {
    let site: Site
    /// The way from such a page up to the top of the site.
    let root: String
    /// The same for the theme's files, which all editions share.
    let assetRoot: String
    /// The tags of scripts that stand in the head, and of those at the end of the body.
    let headScripts: (ofFile: String, ofFolder: String)
    let bodyScripts: String
    /// Nil unless the site draws diagrams.
    let diagramScript: String?
    let variables: TemplateObject
    /// Members of `site`.
    let siteVariables: TemplateObject
    let frame: FrameValues
    /// Asking the site for these would copy it, for every page.
    let hasFrame: Bool
    let hasOtherEditions: Bool
    /// The path of each `SharedScript` that has been written.
    let scriptOfKind = Locked([String: String]())

    init(_ site: Site, root: String) {
        let edition = site.linked.plan.edition
        let assetRoot = root + edition.wayUp
        (self.site, self.root, self.assetRoot) = (site, root, assetRoot)
        (hasFrame, hasOtherEditions) = (site.linked.hasFrame, site.linked.hasOtherEditions)
        let (assets, metadata, urls) = (site.assets, site.linked.metadata, site.linked.addresses)
        /// - Parameter url: a URL in the site, or a full address.
        @Sendable func address(of url: String) -> String {
            if assets.areInline, let contents = site.linked.copies[url].flatMap({ try? Files.read($0) }) {
                return contents.withView { Assets.dataURL($0, name: url) }
            }
            return url.withBytes(Address.isLocal) && !Path.isAbsolute(url) ? root + url.percentEncoded : url
        }
        let quoted = { Escaping.html.quoted(address(of: $0)) }
        let sheets = metadata.styleSheets.map { "\n<link rel=\"stylesheet\" href=\(quoted($0))>" }
        let scripts = metadata.scripts.map {
            "\n<script src=\(quoted($0)) \($1 ? "type=\"module\"" : "defer")></script>"
        }
        let firstScripts = assets.scriptTags(.first, root: assetRoot)
        let feedLinks = (assets.areInline ? [] : site.linked.feeds).map { feed in
            let title = Escaping.html.quoted(feed.title ?? site.title)
            return "<link rel=\"alternate\" type=\"application/atom+xml\" href=\(quoted(feed.path)) title=\(title)>\n"
        }
        func head(_ attributes: String) -> String {
            feedLinks.joined()
                + assets.scriptTags(.first, root: assetRoot, attributes: metadata.keepsIndexNames ? "" : attributes)
                + assets.scriptTags(.head, root: assetRoot)
        }
        headScripts = (head(OwnAddress.ofFile), head(OwnAddress.ofFolder(in: metadata)))
        bodyScripts = assets.scriptTags(.body, root: assetRoot) + scripts.joined()
        diagramScript = metadata.mermaidScript.map {
            "\n" + assets.scriptTags(.diagrams, root: assetRoot, attributes: " data-mermaid=" + quoted($0))
        }

        var addresses: TemplateObject = [:]
        for (name, address) in assets.addresses(root: assetRoot) {
            addresses += [.init(stringLiteral: name): .text(address)]
        }
        if let icon = metadata.favicon { addresses += ["icon": .text(address(of: icon))] }
        let outline = root + urls.outline.percentEncoded
        frame = FrameValues(site) { encoded in
            guard encoded.withBytes(Address.isLocal), !Path.isAbsolute(encoded) else { return encoded }
            let link = LocalAddress(encoded)
            // A file that stands alone may have any name.
            let isItself = assets.areInline && link.path == SiteURL.front
            let end = link.query + link.hash(link.fragment?.percentEncoded)
            return isItself ? end.nonEmpty ?? "#" : address(of: link.path) + end
        }
        var variables: TemplateObject = [
            "siteTitle": .text(site.title), "root": .text(root), "headScripts": .text(firstScripts),
            "styles": .text(assets.styleTags(root: assetRoot) + sheets.joined()), "outlineUrl": .text(outline),
            "assets": .object(addresses), "logo": .optional(metadata.logo.map(address)),
            "darkLogo": .optional(metadata.darkLogo.map(address)),
            "logoIcon": .optional(metadata.logoIcon.flatMap(Icons.name(like:)).flatMap(Icons.html)),
            "scheme": .optional(metadata.appearance.scheme),
        ]
        variables += frame.variables
        self.variables = variables
        // A project's own version of its docs is only a part of the site.
        let top =
            edition.version?.isRevision == false
            ? assetRoot + Path.join(edition.language?.path ?? "", SiteURL.front) : nil
        let repository = metadata.repository.flatMap { $0.withBytes(Address.isUsable) ? $0 : nil }
        siteVariables = [
            "home": .text(top ?? root + urls.home.percentEncoded),
            "outline": .optional(urls.outline == urls.home ? nil : outline),
            "logo": .optional(metadata.logo.map(address)), "repository": .optional(repository),
            "repositoryName": .optional(repository.map(Self.name(ofRepository:))),
            "entries": .optional(site.sidebar.map { root + $0.script.path }),
            "hasSchemeSwitch": .flag(site.theme.hasSchemeSwitch),
        ]
    }

    /// The owner and name that follow the host, else the host.
    private static func name(ofRepository address: String) -> String {
        let names = Path.names(in: address.before("?").before("#")).dropFirst(2).prefix(2).joined(separator: "/")
        return (names.before(suffix: ".git") ?? names).percentDecoded.nonEmpty
            ?? address.withBytes { Address.host(of: $0).string }.nonEmpty ?? address
    }
}
