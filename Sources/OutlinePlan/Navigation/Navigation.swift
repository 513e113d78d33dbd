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
        /// The place of a page that is kept back. It goes before anything is shown.
        case withheld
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
    /// The sidebar that a top entry stands in, where the site has several.
    package internal(set) var section: String?
    /// Whether readers are led to it. The others are only linked to and searched.
    package internal(set) var isListed = true

    // Inlined into a loop over entries, this crashes the optimizer of Swift 6.3.
    @inline(never) package var page: Int? { if case .page(let index) = target { index } else { nil } }
    @inline(never) package var link: String? { if case .link(let address) = target { address } else { nil } }
    package var isSeparator: Bool { if case .separator = target { true } else { false } }
}

extension NavigationEntry {
    package init(page: Int, level: Int) { self.init(level: level, target: .page(page)) }
    package init(group label: String, level: Int) { self.init(level: level, target: .group, label: label) }
}

extension [NavigationEntry] {
    /// Puts entries straight after a page's own, if that is listed.
    package mutating func insert(_ entries: [NavigationEntry], under page: Int, isNested: Bool) {
        guard let position = firstIndex(where: { $0.page == page }) else { return }
        let hasChildren = position + 1 < count && self[position + 1].level > self[position].level
        let level = self[position].level + (isNested || hasChildren ? 1 : 0)
        let moved = entries.map { entry in
            var entry = entry
            entry.level += level
            return entry
        }
        insert(contentsOf: moved, at: position + 1)
    }

    /// The entries once only some of the sources are pages.
    /// - Parameter kept: indices into the sources, which are numbered anew in this order.
    package func keeping(_ kept: [Int]) -> [NavigationEntry] {
        let places = Dictionary(uniqueKeysWithValues: zip(kept, kept.indices))
        return removingPages { places[$0] == nil }.map { entry in
            var entry = entry
            if let page = entry.page.flatMap({ places[$0] }) { entry.target = .page(page) }
            return entry
        }
    }

    /// A page that goes leaves no label, and what stood under it moves up. Only a folder stays, under its own name.
    package func removingPages(where goes: (Int) -> Bool) -> [NavigationEntry] {
        var (kept, gone) = ([NavigationEntry](), [Int]())
        for var entry in self {
            while let last = gone.last, last >= entry.level { gone.removeLast() }
            if entry.target == .withheld || entry.page.map(goes) == true {
                guard let folder = entry.folder else {
                    gone.append(entry.level)
                    continue
                }
                (entry.target, entry.label) = (.group, Document.title(forFileName: Path.name(of: folder)))
            }
            entry.level -= gone.count
            kept.append(entry)
        }
        var backwards: [NavigationEntry] = []
        for entry in kept.reversed() where entry.target != .group || backwards.last?.level ?? 0 > entry.level {
            backwards.append(entry)
        }
        return backwards.reversed()
    }

    /// A link's label would name the page that it leads to.
    package func withholdingLinks(where goes: (String) -> Bool) -> [NavigationEntry] {
        map { entry in
            var entry = entry
            if entry.link.map(goes) == true { entry.target = .withheld }
            return entry
        }
    }

    package mutating func translateLabels(by translations: [String: String]) {
        for position in indices where !translations.isEmpty {
            self[position].label = self[position].label.map { translations[$0] ?? $0 }
        }
    }

    /// The entries with each top one in a sidebar of its own.
    package var inTabs: [NavigationEntry] {
        map { entry in
            var entry = entry
            if entry.level == 0 { entry.section = entry.id }
            return entry
        }
    }

    /// For each entry, the position of the top one that it stands under, or its own.
    package var tops: [Int] {
        var top = 0
        return indices.map { position in
            if self[position].level == 0 { top = position }
            return top
        }
    }

    /// An entry, and those under it.
    package func branch(at position: Int) -> ArraySlice<NavigationEntry> {
        self[position..<(self[(position + 1)...].firstIndex { $0.level <= self[position].level } ?? count)]
    }

    /// The first page of an entry, or of those under it.
    package func firstPage(from position: Int) -> Int? {
        self[position].page ?? branch(at: position).lazy.compactMap(\.page).first
    }

    /// For each entry, its label and those of the entries above it.
    package var labelPaths: [[String]] {
        var above: [(level: Int, label: String?)] = []
        return map { entry in
            while let last = above.last, last.level >= entry.level { above.removeLast() }
            above.append((entry.level, entry.label))
            return above.compactMap(\.label)
        }
    }

    /// The entries with those of the pages that they leave out, each with a label and an id.
    /// - Parameter unlisted: the pages that get no entry at all.
    package func completed(for sources: [PageSource], titles: [String], unlisted: Set<Int>) -> [NavigationEntry] {
        var entries = unlisted.isEmpty ? self : removingPages(where: unlisted.contains)
        let listed = unlisted.union(compactMap(\.page))
        for index in sources.indices where !listed.contains(index) && !sources[index].isNotFoundPage {
            entries.append(NavigationEntry(level: 0, target: .page(index), isListed: false))
        }
        var taken = Set(entries.map(\.id))
        for (position, entry) in entries.enumerated() {
            entries[position].label = entry.label?.unlessBlank ?? entry.page.map { titles[$0] } ?? entry.link ?? ""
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

extension String {
    package var unlessBlank: String? { trimmed.isEmpty ? nil : self }
}
