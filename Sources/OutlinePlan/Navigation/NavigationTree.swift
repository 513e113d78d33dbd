import OutlineBytes
import OutlineCore
import OutlineHTML
import OutlineInput
import OutlineMarkdown
import OutlinePlatform

/// Puts a site's navigation together from the files in its folders.
struct NavigationTree {
    private typealias Entries = [NavigationEntry]

    private(set) var warnings: [Diagnostic] = []
    /// The files that were read.
    private(set) var paths: [String] = []

    private let plan: SitePlan
    private let kind: NavigationFileKind
    private let options: Setting
    private let unlisted: IgnorePatterns
    private let pages: [String: Int]
    /// The pages and folders in each folder.
    private var contents: [String: [String]] = ["": []]
    /// What no pattern may list again.
    private var taken = Set<String>()
    /// A folder's file is followed once, so that files which name each other's folders end.
    private var opened = Set<String>()
    private var promotesIndexes = false

    init(of plan: SitePlan, kind: NavigationFileKind, options: Setting, unlisted: IgnorePatterns) {
        (self.plan, self.kind, self.options, self.unlisted) = (plan, kind, options, unlisted)
        pages = Dictionary(zip(plan.sources.map(\.inner), 0...)) { first, _ in first }
        for source in plan.sources where !source.isNotFoundPage {
            for folder in Path.folders(above: source.inner) where contents[folder] == nil {
                contents[folder] = []
                contents[Path.folder(of: folder), default: []].append(folder)
            }
            contents[Path.folder(of: source.inner), default: []].append(source.inner)
        }
    }

    /// - Parameter nav: that of the project's own settings.
    mutating func entries(nav: Setting, promotesIndexes: Bool) throws(BuildError) -> [NavigationEntry] {
        self.promotesIndexes = promotesIndexes
        var top = try file(in: "", inheriting: kind.style)
        top.items = kind.items(nav, top.items != nil) ?? top.items
        return try entries(of: top)
    }

    private mutating func file(in folder: String, inheriting style: NavigationStyle) throws(BuildError)
        -> NavigationFile
    {
        var file = NavigationFile(folder: folder, inherited: style)
        let path = Path.join(Path.join(plan.roots[0].path, folder), kind.fileName(options))
        let isRead = Files.isFile(path) && opened.insert(folder).inserted
        if isRead { paths.append(path) }
        try kind.read(isRead ? path : nil, options, &file)
        return file
    }

    private mutating func entries(of file: NavigationFile, fitting filter: Glob? = nil) throws(BuildError) -> Entries {
        var items = file.items.map { $0 + (file.inherited.appendsRest ? [.everything] : []) } ?? [.everything]
        var pending = items
        while let item = pending.popLast() {
            if case .address(let address) = item.kind, let path = path(of: address, in: file) { taken.insert(path) }
            pending += item.children
        }
        if file.listsIndexFirst, let index = contents[file.folder]?.first(where: isIndex), taken.insert(index).inserted
        {
            items.insert(NavigationItem(kind: .address(Path.name(of: index))), at: 0)
        }
        return try entries(for: items, of: file, fitting: filter)
    }

    private func isIndex(_ path: String) -> Bool { pages[path] != nil && (Path.isIndex(path) || Path.isReadme(path)) }

    private func path(of address: String, in file: NavigationFile) -> String? {
        [address, address.percentDecoded].compactMap { Path.confined(Path.join(file.folder, $0)) }.first {
            pages[$0] != nil || (contents[$0] != nil && $0 != file.folder && !$0.isEmpty)
                || plan.withholds($0, in: plan.roots[0])
        }
    }

    private mutating func entries(for items: [NavigationItem], of file: NavigationFile, fitting filter: Glob?)
        throws(BuildError) -> Entries
    {
        var all: Entries = []
        for item in items {
            let below = try entries(for: item.children, of: file, fitting: filter)
            switch item.kind {
            case .heading: all += section(NavigationEntry(level: 0, target: .group, label: item.label), over: below)
            case .pattern(let pattern, let others, let options):
                var style = file.inherited
                style.adopt(options, in: file.folder)
                all += try entries(matching: pattern, except: others, in: file.folder, style: style, fitting: filter)
            case .rest(let pattern):
                all += try entries(
                    matching: "*", except: [], in: file.folder, style: file.inherited, fitting: Glob(pattern))
            case .address(let address):
                let path = path(of: address, in: file)
                if let path, contents[path] != nil {
                    all += try entries(ofFolder: path, label: item.label, style: file.inherited, fitting: filter) ?? []
                } else if let target = path.map({ pages[$0].map(NavigationEntry.Target.page) ?? .withheld })
                    ?? link(address, in: file)
                {
                    let label = item.label ?? (path == nil ? address : nil)
                    all += [NavigationEntry(level: 0, target: target, label: label)] + below.indented
                } else {
                    warnings += [item.warning].compactMap(\.self)
                    all += below
                }
            }
        }
        return all
    }

    private func link(_ address: String, in file: NavigationFile) -> NavigationEntry.Target? {
        guard address.withBytes(Address.isUsable) else { return nil }
        if !address.withBytes(Address.isLocal) || Path.isAbsolute(address) { return .link(address.asAddress) }
        let path = Path.confined(Path.join(file.folder, address)) ?? address
        // A folder whose pages are all kept back leaves no label.
        if Files.isFolder(Path.join(plan.roots[0].path, path)), plan.assets[Path.join(path, SiteURL.front)] == nil {
            return .withheld
        }
        return plan.assets[path] != nil || (!Path.isMarkdown(path.before("#")) && address.holds("/"))
            ? .link((path + (address.hasSuffix("/") ? "/" : "")).asAddress) : nil
    }

    /// An index that opens a section is the section's own page.
    private func section(_ head: NavigationEntry, over below: Entries) -> Entries {
        guard let first = below.first else { return [] }
        var head = head
        guard let page = first.page, isIndex(plan.sources[page].inner), promotesIndexes || first.label == nil,
            below.dropFirst().first?.level ?? 0 == 0
        else { return [head] + below.indented }
        head.target = first.target
        return [head] + Array(below.dropFirst()).indented
    }

    /// - Parameter isMatch: whether a pattern led here, which a hidden folder does not answer.
    private mutating func entries(
        ofFolder folder: String, label: String?, style: NavigationStyle, fitting filter: Glob?, isMatch: Bool = false
    ) throws(BuildError) -> Entries? {
        let file = try file(in: folder, inheriting: style)
        guard !file.isHidden || !isMatch else { return nil }
        var below = try entries(of: file, fitting: filter)
        if file.isCollapsed ?? file.inherited.collapsesLoneChildren, below.count(where: { $0.level == 0 }) == 1 {
            below[0].label = label ?? below[0].label
            return below
        }
        let name = Path.name(of: folder)
        let usual = file.inherited.keepsFolderNames ? name : Document.title(forFileName: name)
        var all = section(NavigationEntry(level: 0, target: .group, label: label ?? file.title ?? usual), over: below)
        if all.first?.page != nil, file.inherited.usesIndexTitles, label ?? file.title == nil { all[0].label = nil }
        if !all.isEmpty { all[0].folder = folder }
        return all
    }

    private mutating func entries(
        matching pattern: String, except others: [String], in folder: String, style: NavigationStyle,
        fitting filter: Glob?
    ) throws(BuildError) -> Entries {
        func fits(_ patterns: [String], from base: String) -> (String) -> Bool {
            let globs = patterns.flatMap { pattern in
                Glob.all(spelledBy: Path.tidied(base + "/" + pattern)).map {
                    ($0, isForFolders: pattern.hasSuffix("/"))
                }
            }
            return { [pages] path in globs.contains { $0.matches(path) && (!$1 || pages[path] == nil) } }
        }
        let (isWanted, isOthers, isIgnored) = (
            fits([pattern], from: folder), fits(others, from: folder), fits(style.ignored, from: "")
        )
        let isDeep = (pattern.before(suffix: "/") ?? pattern).holds("/") || pattern.holds("**")
        let found = (isDeep ? contents.values.flatMap(\.self) : contents[folder] ?? []).filter { path in
            isWanted(path) && !taken.contains(path) && !isOthers(path) && !isIgnored(path)
                && (pages[path] == nil || (filter?.matches(path) != false && !unlisted.ignores(file: path)))
        }
        taken.formUnion(found.filter { filter == nil || pages[$0] != nil })
        var parts: [(path: String, entries: Entries)] = []
        for path in found.sorted() {
            let page = pages[path].map { [NavigationEntry(page: $0, level: 0)] }
            let entries =
                page != nil
                ? page : try entries(ofFolder: path, label: nil, style: style, fitting: filter, isMatch: true)
            if let entries, !entries.isEmpty { parts.append((path, entries)) }
        }
        let keys = parts.map { (rank: rank(of: $0, style: style), name: key(of: $0, label: $1[0].label, style: style)) }
        return parts.indices.sorted { first, second in
            let (one, two) = style.isDescending ? (keys[second], keys[first]) : (keys[first], keys[second])
            return one.rank != two.rank
                ? keys[first].rank < keys[second].rank : one.name.lexicographicallyPrecedes(two.name)
        }.flatMap { parts[$0].entries }
    }

    private func rank(of path: String, style: NavigationStyle) -> Int {
        pages[path] == nil ? style.rankOfFolders : style.putsIndexFirst && isIndex(path) ? -2 : 0
    }

    private func key(of path: String, label: String?, style: NavigationStyle) -> [UInt8] {
        var name = style.key == .path ? path : Path.name(of: path)
        if style.key == .title {
            let titles = SitePlan.preview(pages[path].map { [plan.sources[$0]] } ?? []) { text in
                MarkdownPreview(text).fields.field("title")
            }
            name = (titles.first ?? label) ?? name
        }
        return style.isNatural ? NaturalOrder.key(name) : Array((style.ignoresCase ? name.lowercased() : name).utf8)
    }
}

extension [NavigationEntry] {
    fileprivate var indented: Self {
        map { entry in
            var entry = entry
            entry.level += 1
            return entry
        }
    }
}
