import OutlineBytes
import OutlineInput
import OutlinePlatform

/// One line of a site's navigation. Entries are in preorder, as rows are.
package struct NavigationEntry: Sendable {
    package enum Target: Sendable, Equatable {
        /// An index into the site's sources.
        case page(Int)
        case link(String)
        /// A heading over the entries below it, which goes when they do.
        case group
        /// A chapter that is not written yet.
        case placeholder
        case separator
    }

    package internal(set) var level: Int
    package internal(set) var target: Target
    /// The author's words for it. A page without any goes by its title.
    package internal(set) var label: String?
    /// The id of its row in the site's outline, and others that links may know that row by.
    package internal(set) var id = ""
    package internal(set) var aliases: [String] = []
    /// A chapter's number, such as "2.1".
    package internal(set) var number: String?
    /// Whether the author wants it open at first, if they have said.
    package internal(set) var isOpen: Bool?
    /// The folder of sources that it stands for, as a path in the site.
    package internal(set) var folder: String?
    /// Whether readers are led to it. The others are only linked to and searched.
    package internal(set) var isListed = true

    // Inlined into a loop over entries, this crashes the optimizer of Swift 6.3.
    @inline(never) package var page: Int? { if case .page(let index) = target { index } else { nil } }
    @inline(never) package var link: String? { if case .link(let address) = target { address } else { nil } }
    package var isSeparator: Bool { if case .separator = target { true } else { false } }
}

extension [NavigationEntry] {
    /// The entries once only some of the sources are pages. One whose page has gone is a group while anything is under it.
    /// - Parameter kept: indices into `sources`, which are numbered anew in this order.
    package func keeping(_ kept: [Int], of sources: [PageSource]) -> [NavigationEntry] {
        let places = Dictionary(uniqueKeysWithValues: zip(kept, kept.indices))
        var backwards: [NavigationEntry] = []
        for var entry in reversed() {
            if let page = entry.page {
                entry.target = places[page].map(NavigationEntry.Target.page) ?? .group
                if entry.target == .group, entry.label == nil {
                    let name = Path.name(of: entry.folder ?? Path.droppingSuffix(sources[page].inner))
                    entry.label = Document.title(forFileName: name)
                }
            }
            let hasChildren = backwards.last?.level ?? 0 > entry.level
            if entry.target != .group || hasChildren { backwards.append(entry) }
        }
        return backwards.reversed()
    }

    /// The entries with those of the pages that they leave out, each with a label and an id.
    package func completed(for sources: [PageSource], titles: [String]) -> [NavigationEntry] {
        var entries = self
        let listed = Set(compactMap(\.page))
        for index in sources.indices where !listed.contains(index) && !sources[index].isNotFoundPage {
            entries.append(NavigationEntry(level: 0, target: .page(index), isListed: false))
        }
        var taken = Set(entries.map(\.id))
        for (position, entry) in entries.enumerated() {
            entries[position].label = entry.label ?? entry.page.map { titles[$0] } ?? ""
            guard entry.id.isEmpty else { continue }
            let id = entry.proposedID(among: sources)
            entries[position].id = taken.insert(id).inserted ? id : "\(id)\(position)"
        }
        return entries
    }
}

extension NavigationEntry {
    fileprivate func proposedID(among sources: [PageSource]) -> String {
        guard let page else { return (label ?? "").lowercased().words.joined(separator: "-") + "/" }
        let url = sources[page].url
        return url.before(suffix: "/" + SiteURL.front) ?? Path.droppingSuffix(url)
    }
}
