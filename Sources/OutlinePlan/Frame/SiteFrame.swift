import OutlineBytes
import OutlineHTML
import OutlineMarkdown

/// What stands around a site's pages. Its addresses are written as in a page at the top of the site.
package struct SiteFrame: Sendable {
    /// A link, or a menu or column of links.
    package struct Link: Sendable {
        /// Nil for the title of its page.
        package var label: String?
        package var address: String?
        /// A name such as `fontawesome/brands/github`.
        package var icon: String?
        package var children: [Link] = []
        /// Where it was written.
        package var setting = Setting()
    }

    package internal(set) var header: [Link] = []
    /// Whether the top entries of the navigation stand in the header, and the sidebar has only the current one.
    package internal(set) var hasTabs = false
    package internal(set) var columns: [Link] = []
    package internal(set) var social: [Link] = []
    /// These two are clean HTML.
    package internal(set) var footer = ""
    package internal(set) var announcement = ""

    /// The paths of the pages and files that it links to.
    package var linkedPaths: Set<String> {
        let links = header + columns + social
        var addresses = (links + links.flatMap(\.children)).compactMap(\.address).filter {
            $0.withBytes(Address.isLocal)
        }
        _ = (footer + announcement).withBytes {
            CleanHTML.rewritingLocalAddresses(in: $0) { address, _ in
                addresses.append(address)
                return nil
            }
        }
        return Set(addresses.map { LocalAddress($0).path }).subtracting([""])
    }

    /// Links in the form of `nav`: addresses, and labels with an address or a list. A deeper list joins its menu.
    static func links(listedIn list: Setting) -> [Link] {
        (list.isList ? list.elements : [list]).flatMap { item in
            (item.isMap ? item.pairs.map { ($0, $1) } : [(String?.none, item)]).compactMap { label, value in
                guard value.isList || value.isMap else {
                    return value.address.map { Link(label: label, address: $0, setting: value) }
                }
                let inner = links(listedIn: value).flatMap { $0.children.isEmpty ? [$0] : $0.children }
                return Link(label: label, children: inner, setting: value)
            }
        }
    }
}

extension SitePlan {
    /// The page that the frame's addresses start from.
    package var frameSource: PageSource {
        var source = PageSource("_", in: roots[0], url: SiteURL.front)
        source.linkBase = ""
        return source
    }

    /// The source of a front page that has no file.
    package var frontPageSource: PageSource {
        var source = frameSource
        source.text = ""
        return source
    }

    func cleanHTML(_ html: String) -> String {
        let sanitizer = Sanitizer()
        sanitizer.policy = prose.policy
        return withExtendedLifetime(sanitizer) {
            html.withBytes { sanitizer.clean($0, as: .flowingHTML, place: .note).string }
        }
    }

    /// Lets treepress.json replace each part of the frame.
    mutating func applyFrame(_ file: Setting) {
        func html(_ markdown: Setting) -> String {
            cleanHTML(markdown.text?.withBytes(MarkdownFile.html(ofNote:)) ?? "")
        }
        if file["header"].exists { frame.header = SiteFrame.links(listedIn: file["header"]) }
        frame.hasTabs = file["tabs"].bool ?? frame.hasTabs
        if case let footer = file["footer"], footer.exists {
            frame.footer = html(footer.isMap ? footer["text"] : footer)
            frame.columns = footer.isString ? [] : SiteFrame.links(listedIn: footer.isMap ? footer["columns"] : footer)
            frame.social = []
        }
        if file["announcement"].exists { frame.announcement = html(file["announcement"]) }
    }
}
