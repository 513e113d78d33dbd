import Mustache
import OutlineBytes
import OutlineInput

/// What stands around a page in a site of several.
extension PageFiles {
    /// A list of contents drops its deeper level to stay within this, and is left out if it cannot.
    private static let mostContents = 400

    var isHome: Bool { page.path == Project.frontURL }

    var siteVariables: TemplateValue {
        guard site.sidebar != nil else { return .flag(false) }
        var members: TemplateObject = [
            "isHome": .flag(isHome),
            "navigation": .written { [self] in
                frame.site.sidebar?.lists.writeHTML(at: page.entry, root: root, strings: strings, to: $0)
            },
        ]
        members += frame.siteVariables
        return .object(members)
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
}
