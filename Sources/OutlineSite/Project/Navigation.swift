import OutlineBytes
import OutlineInput
import OutlinePlatform

/// One line of a site's navigation. Entries are in preorder, as rows are.
struct NavigationEntry: Sendable {
    enum Target: Sendable, Equatable {
        /// An index into the project's files.
        case page(Int)
        case link(String)
        /// A heading over the entries below it, which goes when they do.
        case group
        /// A chapter that is not written yet.
        case placeholder
        case separator
    }

    var level: Int
    var target: Target
    /// The author's words for it. A page without any goes by its title.
    var label: String?
    /// The id of its row in the site's outline, and others that links may know that row by.
    var id = ""
    var aliases: [String] = []
    /// A chapter's number, such as "2.1".
    var number: String?
    /// Whether the author wants it open at first, if they have said.
    var isOpen: Bool?
    /// The folder of sources that it stands for, as a path in the site.
    var folder: String?
    /// Whether readers are led to it. The others are only linked to and searched.
    var isListed = true

    // Inlined into a loop over entries, this crashes the optimizer of Swift 6.3.
    @inline(never) var page: Int? { if case .page(let index) = target { index } else { nil } }
    @inline(never) var link: String? { if case .link(let address) = target { address } else { nil } }
    var isSeparator: Bool { if case .separator = target { true } else { false } }
}

extension Project {
    /// Entries that follow the folders of `files`, in their order. A folder's own page must come first in it.
    func entriesByFolder(
        of indices: some Sequence<Int>, isFolderPage: (File) -> Bool,
        label: (String) -> String = Document.title(forFileName:)
    ) -> [NavigationEntry] {
        var (entries, open) = ([NavigationEntry](), [String]())
        for index in indices where !isNotFoundPage(files[index]) {
            let path = Path.join(files[index].root.prefix, files[index].inner)
            let folders = Path.folders(above: path)
            let titlesFolder = isFolderPage(files[index]) && !folders.isEmpty && open.last != folders.last
            open = Array(zip(open, folders).prefix { $0 == $1 }.map(\.0))
            for folder in folders.dropFirst(open.count) {
                let isOwn = titlesFolder && folder == folders.last
                entries.append(
                    NavigationEntry(
                        level: open.count, target: isOwn ? .page(index) : .group,
                        label: isOwn ? nil : label(Path.name(of: folder)),
                        id: folder.split(whereSeparator: \.isWhitespace).joined(separator: "-") + "/", folder: folder))
                open.append(folder)
            }
            if !titlesFolder { entries.append(NavigationEntry(level: open.count, target: .page(index))) }
        }
        return entries
    }

    /// Keeps some of the pages. An entry whose page has gone stays as a group while anything is under it.
    mutating func keepFiles(at kept: [Int]) {
        let places = Dictionary(uniqueKeysWithValues: zip(kept, kept.indices))
        var entries: [NavigationEntry] = []
        for var entry in navigation.reversed() {
            if let page = entry.page {
                entry.target = places[page].map(NavigationEntry.Target.page) ?? .group
                if entry.target == .group, entry.label == nil {
                    let name = Path.name(of: entry.folder ?? Path.droppingSuffix(files[page].inner))
                    entry.label = Document.title(forFileName: name)
                }
            }
            if entry.target != .group || entries.last?.level ?? 0 > entry.level { entries.append(entry) }
        }
        (files, navigation) = (kept.map { files[$0] }, entries.reversed())
    }

    /// Adds the pages that the navigation leaves out, and gives every entry a label and an id.
    mutating func completeNavigation(titles: [String]) {
        let listed = Set(navigation.compactMap(\.page))
        for index in files.indices where !listed.contains(index) && !isNotFoundPage(files[index]) {
            navigation.append(NavigationEntry(level: 0, target: .page(index), isListed: false))
        }
        var taken = Set(navigation.map(\.id))
        for (position, entry) in navigation.enumerated() {
            navigation[position].label = entry.label ?? entry.page.map { titles[$0] } ?? ""
            guard entry.id.isEmpty else { continue }
            let url = entry.page.map { files[$0].url }
            let stem =
                url.map { $0.before(suffix: "/index.html") ?? Path.droppingSuffix($0) }
                ?? (entry.label ?? "").lowercased().words.joined(separator: "-") + "/"
            navigation[position].id = taken.insert(stem).inserted ? stem : "\(stem)\(position)"
        }
    }
}
