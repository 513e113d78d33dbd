import Mustache
import OutlineBytes
import OutlineHTML
import OutlinePlatform

/// The header's links, the footer and the announcement, as the templates of pages at one depth see them.
final class FrameValues: Sendable {
    private let site: Site
    /// Gives the address on such a page of one that starts from the top of the site.
    private let address: @Sendable (String) -> String

    init(_ site: Site, address: @escaping @Sendable (String) -> String) { (self.site, self.address) = (site, address) }

    private var frame: LinkedFrame { site.linked.frame }

    var variables: TemplateObject {
        // Links that stand in no column make one of their own.
        let loose = frame.columns.filter(\.children.isEmpty)
        let columns =
            (loose.isEmpty ? [] : [LinkedFrame.Link(label: "", children: loose)])
            + frame.columns.filter { !$0.children.isEmpty }
        let footer: TemplateObject = [
            "columns": .list(columns.map { value(of: $0) }), "hasColumns": .flag(!columns.isEmpty),
            "social": .list(frame.social.map { value(of: $0) }), "hasSocial": .flag(!frame.social.isEmpty),
            "text": .text(html(frame.footer)),
        ]
        return [
            "siteFooter": frame.hasFooter ? .object(footer) : .flag(false),
            "announcement": .text(html(frame.announcement)),
            "hasHeaderLinks": .flag(!frame.header.isEmpty),
        ]
    }

    /// The current link is the one to the page itself, else the first into the page's section.
    func headerLinks(on page: Int?) -> TemplateValue {
        if frame.header.isEmpty { return .list([]) }
        let linked = site.linked
        func section(of page: Int?) -> String? {
            page.flatMap { linked.places[$0].top }.map { linked.navigation[$0].section ?? linked.navigation[$0].id }
        }
        func first(where fits: (LinkedFrame.Link) -> Bool) -> Int? {
            frame.header.firstIndex { fits($0) || $0.children.contains(where: fits) }
        }
        let own = section(of: page)
        let current = first { page != nil && $0.page == page } ?? first { own != nil && section(of: $0.page) == own }
        return .list(frame.header.enumerated().map { value(of: $1, isCurrent: $0 == current) })
    }

    private func value(of link: LinkedFrame.Link, isCurrent: Bool = false) -> TemplateValue {
        // A menu that is a link too has that as its first item.
        let own =
            link.address.isEmpty || link.children.isEmpty
            ? [] : [LinkedFrame.Link(label: link.label, address: link.address)]
        let picture = link.icon.flatMap { Icons.name(like: $0) ?? Icons.name(like: "link") }.flatMap(Icons.html)
        return .object([
            "label": .text(link.label), "url": .text(link.address.isEmpty ? "" : address(link.address)),
            "isCurrent": .flag(isCurrent), "isMenu": .flag(!link.children.isEmpty), "picture": .optional(picture),
            "links": .list((own + link.children).map { value(of: $0) }),
        ])
    }

    private func html(_ clean: String) -> String {
        clean.withBytes { CleanHTML.rewritingLocalAddresses(in: $0) { written, _ in address(written) } } ?? clean
    }
}
