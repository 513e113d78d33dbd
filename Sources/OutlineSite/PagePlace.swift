import OutlineContent
import OutlinePlan

/// Where a page stands among the others.
struct PagePlace: Sendable {
    struct Link: Sendable {
        let title: String
        let url: String
        /// A row of that page.
        var id: String?
    }

    /// Its position in the navigation, if it is listed there.
    var entry: Int?
    /// The position of the top entry that it stands under.
    var top: Int?
    /// The nearest entries above it, outermost first.
    var ancestors: [Link] = []
    var previous: Link?
    var next: Link?
    /// The pages that link to it, where the site shows them.
    var backlinks: [Link] = []
    /// The address at which its source can be edited.
    var editAddress: String?

    /// How many of the entries above it a page names, here and in the search. A chain would otherwise list itself on each.
    static let namedAncestors = 12

    /// - Parameter linkers: for each page, the others that link to it.
    static func all(
        of pages: [Page], sources: [PageSource], navigation: [NavigationEntry], addresses: SiteAddresses,
        linkers: [Int: [Int]]
    ) -> [PagePlace] {
        /// An entry with no page leads to its row in the site's outline.
        func link(to entry: NavigationEntry) -> Link {
            let title = entry.label ?? ""
            guard let page = entry.page else { return Link(title: title, url: addresses.outline, id: entry.id) }
            return Link(title: title, url: pages[page].url)
        }
        var places = sources.map { PagePlace(editAddress: addresses.metadata.editAddress(of: $0)) }
        for (page, others) in linkers where addresses.metadata.showsBacklinks {
            places[page].backlinks = others.filter { pages[$0].isListed }.map {
                Link(title: pages[$0].document.title, url: pages[$0].url)
            }
        }
        let tops = navigation.tops
        var above: [NavigationEntry] = []
        var previous: (page: Int, link: Link)?
        for (position, entry) in navigation.enumerated() where entry.isListed {
            above.removeLast(max(above.count - entry.level, 0))
            defer { above.append(entry) }
            guard let page = entry.page, places[page].entry == nil, pages[page].url != addresses.outline else {
                continue
            }
            (places[page].entry, places[page].top) = (position, tops[position])
            places[page].ancestors = above.suffix(namedAncestors).map(link)
            places[page].previous = previous?.link
            if let previous { places[previous.page].next = link(to: entry) }
            previous = (page, link(to: entry))
        }
        return places
    }
}
