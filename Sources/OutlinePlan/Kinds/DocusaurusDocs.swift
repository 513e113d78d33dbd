import OutlineBytes
import OutlineInput
import OutlineMarkdown
import OutlinePlatform

/// One folder of Docusaurus docs: the id and address of each, and its sidebars.
struct DocusaurusDocs {
    private struct Doc {
        let page: Int
        let inner: String
        let label: String
        let position: Double?
        /// Drafts and unlisted pages stand in no sidebar.
        let isListed: Bool
    }

    private let root: SourceRoot
    private var docs: [Doc] = []
    private var byID: [String: Int] = [:]
    private let withheldIDs: Set<String>
    private var entries: [NavigationEntry] = []
    /// The translations of its sidebars' words, by Docusaurus's keys, and the sidebar that is being read.
    var messages: [String: String] = [:]
    private var sidebar = "defaultSidebar"
    private var firstPages: [(sidebar: String, page: Int)] = []

    /// The pages that the navbar can name: "doc ID", "sidebar ID", and "sidebar " for the first.
    var namedPages: [(name: String, page: Int)] {
        byID.map { ("doc " + $0, docs[$1].page) } + firstPages.map { ("sidebar " + $0, $1) }
            + firstPages.prefix(1).map { ("sidebar ", $1) }
    }

    static func isPage(_ inner: String) -> Bool { ["md", "mdx"].contains(Path.suffix(of: inner)) }

    init(_ found: [String], in root: SourceRoot, options: Setting, site: inout DocusaurusSite) {
        self.root = root
        let first = site.plan.sources.count
        withheldIDs = Set(
            site.scan.withheld.compactMap { $0.absolutePath.inside(root.resolved) }.map(Path.droppingSuffix))
        site.plan.sources += found.map { PageSource($0, in: root, url: "") }
        for (index, preview) in site.plan.previews(from: first).enumerated() {
            let (inner, fields) = (found[index], preview.fields)
            let keepsNumbers =
                fields.isOn("parse_number_prefixes") == false || options["numberPrefixParser"].bool == false
            let names = Path.names(in: Path.droppingSuffix(inner)).map { keepsNumbers ? (nil, $0) : Self.numbered($0) }
            let (folder, name) = (names.dropLast().map(\.1).joined(separator: "/"), fields.field("id") ?? names.last!.1)
            let slug = fields.field("slug") ?? (Self.isIndex(inner) ? "./" : name)
            let route = Path.join(root.prefix, Path.confined(Path.join(folder, slug)) ?? name)
            let hasSlash = site.config["trailingSlash"].bool ?? (slug.hasSuffix("/") || route == root.prefix)
            var file = site.plan.sources[first + index]
            file.url = route.hasSuffix(".html") ? route : Path.join(route, SiteURL.front)
            (file.title, file.linkBase) = (name, hasSlash ? route : Path.folder(of: route))
            if site.config["trailingSlash"].bool == false, !route.isEmpty, file.url != route {
                file.formerURLs = [route + ".html"]
            }
            site.plan.sources[first + index] = file
            if preview.lines.contains(where: { $0.holds("<DocCardList") }) { site.cardPages.insert(file.path) }
            byID[Path.join(folder, name)] = docs.count
            docs.append(
                Doc(
                    page: first + index, inner: inner,
                    label: fields.field("sidebar_label") ?? fields.field("title") ?? preview.title ?? name,
                    position: fields.field("sidebar_position").flatMap(Double.init) ?? names.last!.0,
                    isListed: preview.marks.withholding == nil && !preview.marks.isUnlisted))
        }
    }

    /// `02-setup` is `setup`, in second place. A date or a version is no such number.
    private static func numbered(_ name: String) -> (Double?, String) {
        let digits = name.prefix { $0.isASCII && $0.isNumber }
        let signs = name.dropFirst(digits.count).prefix { "-_. ".contains($0) }
        let rest = name.dropFirst(digits.count + signs.count)
        let isDate = signs.count == 1 && rest.first?.isNumber == true
        return digits.isEmpty || signs.allSatisfy { $0 == " " } || rest.isEmpty || isDate
            ? (nil, name) : (Double(digits), String(rest))
    }

    /// Whether a file is its folder's own page.
    private static func isIndex(_ inner: String) -> Bool {
        let name = Path.droppingSuffix(Path.name(of: inner)).lowercased()
        return ["index", "readme", Path.name(of: Path.folder(of: inner)).lowercased()].contains(name)
    }

    /// - Parameter group: a label for them all, if these are not the site's main docs.
    mutating func addSidebars(from path: String?, under group: String?, to plan: inout SitePlan, navbar: Setting)
        throws(BuildError)
    {
        if let group { entries.append(NavigationEntry(level: 0, target: .group, label: group)) }
        let level = entries.count
        if let path {
            plan.settingsPaths.append(path)
            let sidebars = try Setting(contentsOf: path).pairs
            for (name, items) in sidebars {
                let words = (name.before(suffix: "Sidebar") ?? name).withCapital
                let label = navbar.elements.first { $0["sidebarId"].text == name }?["label"].text ?? words
                let start = entries.count
                sidebar = name
                defer { finishSidebar(name, from: start, isOwnSection: group == nil) }
                if sidebars.count > 1 { entries.append(NavigationEntry(level: level, target: .group, label: label)) }
                try add(items, level: level + (sidebars.count > 1 ? 1 : 0), to: &plan)
            }
        } else {
            try addFolder("", docs: Array(docs.indices), level: level, to: &plan)
            finishSidebar("defaultSidebar", from: level, isOwnSection: group == nil)
        }
        if group != nil { entries[0].section = root.prefix }
        plan.navigation += entries
    }

    private mutating func finishSidebar(_ name: String, from start: Int, isOwnSection: Bool) {
        if let page = entries[start...].lazy.compactMap(\.page).first { firstPages.append((name, page)) }
        for position in entries.indices[start...] where isOwnSection { entries[position].section = name }
    }

    private mutating func add(_ item: Setting, level: Int, to plan: inout SitePlan) throws(BuildError) {
        guard level < 64 else { throw item.failure("the sidebar is nested more than 64 deep") }
        switch item.isString ? "doc" : item["type"].text {
        case _ where item.isUnread:
            plan.warnings.append(item.warning("this part of the sidebar is worked out by code, which is not run"))
        case "doc", "ref":
            guard let doc = doc(named: item.isString ? item : item["id"], &plan), doc.isListed else { return }
            entries.append(
                NavigationEntry(
                    level: level, target: .page(doc.page),
                    label: item["label"].text.map { translated("doc." + $0) ?? $0 } ?? doc.label))
        case "link":
            guard let address = item["href"].address else { return }
            let page =
                Path.isAbsolute(address)
                ? plan.sources.firstIndex { $0.url == Path.join(Path.confined(address) ?? "", SiteURL.front) } : nil
            entries.append(
                NavigationEntry(
                    level: level, target: page.map { .page($0) } ?? .link(address.asAddress),
                    label: item["label"].text.map { translated("link." + $0) ?? $0 })
            )
        case "category":
            addCategory(item, label: item["label"].text ?? "", index: nil, folder: nil, level: level, to: &plan)
            try add(item["items"], level: level + 1, to: &plan)
        case "autogenerated":
            let folder = Path.confined(item["dirName"].text ?? "") ?? ""
            try addFolder(
                folder, docs: docs.indices.filter { Path.isWithin(docs[$0].inner, folder: folder) }, level: level,
                to: &plan)
        case nil:
            for element in item.elements { try add(element, level: level, to: &plan) }
            for (label, items) in item.pairs {
                entries.append(NavigationEntry(level: level, target: .group, label: label))
                try add(items, level: level + 1, to: &plan)
            }
        case let type?: plan.warnings.append(item.warning("a sidebar item of the type '\(type)' is not rendered"))
        }
    }

    private func translated(_ key: String) -> String? { messages["sidebar.\(sidebar).\(key)"] }

    private func doc(named id: Setting, in folder: String? = nil, _ plan: inout SitePlan) -> Doc? {
        let name = id.text ?? ""
        let prefix = Path.names(in: folder ?? "").map { Self.numbered($0).1 }.joined(separator: "/")
        if let index = byID[Path.join(prefix, name)] ?? byID[name] { return docs[index] }
        if withheldIDs.contains(name) { return nil }
        plan.warnings.append(id.warning("the sidebar names '\(name)', which is no doc's id"))
        return nil
    }

    private mutating func addCategory(
        _ category: Setting, label: String, index: Doc?, folder: String?, level: Int, to plan: inout SitePlan
    ) {
        var entry = NavigationEntry(
            level: level, target: .group, label: translated("category." + label) ?? label,
            isOpen: category["collapsed"].bool.map(!))
        let link = category["link"]
        if link["type"].text == "generated-index" {
            let words = { [self] key in translated("category.\(label).link.generated-index.\(key)") ?? link[key].text }
            let name = "category/" + AnchorStyle.gitHub.name(label)
            let inner = Path.confined(link["slug"].text ?? name) ?? name
            var file = PageSource(
                Path.join(inner, "_.md"), in: root, url: Path.join(Path.join(root.prefix, inner), SiteURL.front))
            // Categories of one name are numbered.
            let taken = Set(plan.sources.map(\.url))
            if let free = (1...).lazy.map({ "\(inner)-\($0)" }).first(where: {
                !taken.contains(Path.join(root.prefix, $0 + "/index.html"))
            }), taken.contains(file.url) {
                file = PageSource(free + "/_.md", in: root, url: Path.join(root.prefix, free + "/index.html"))
            }
            file.text =
                PageSource.frontMatter(title: words("title") ?? entry.label ?? label) + (words("description") ?? "")
                + "\n\n<DocCardList />\n"
            entry.target = .page(plan.sources.count)
            plan.sources.append(file)
        } else if let doc = link["id"].exists ? doc(named: link["id"], in: folder, &plan) : index, doc.isListed {
            entry.target = .page(doc.page)
        }
        entries.append(entry)
    }

    /// The items of a folder, by their positions and then by name.
    private mutating func addFolder(_ folder: String, docs members: [Int], level: Int, to plan: inout SitePlan)
        throws(BuildError)
    {
        let depth = Path.names(in: folder).count
        let groups = Dictionary(grouping: members.filter { docs[$0].isListed }) {
            Path.names(in: docs[$0].inner)[depth]
        }
        var items: [(name: String, position: Double?, category: Setting?, index: Int?)] = []
        for (name, inside) in groups {
            let inner = Path.join(folder, name)
            guard docs[inside[0]].inner != inner else {
                items.append((name, docs[inside[0]].position, nil, inside[0]))
                continue
            }
            var category = Setting()
            if let path = ["json", "yml", "yaml"].map({ Path.join(root.path, inner + "/_category_." + $0) }).first(
                where: Files.isFile)
            {
                category = try Setting(contentsOf: path)
                plan.settingsPaths.append(path)
            }
            let own = inside.filter { Path.folder(of: docs[$0].inner) == inner }
            let named = category["link", "id"].text.map { id in
                own.first { $0 == byID[id] || Path.droppingSuffix(Path.name(of: docs[$0].inner)) == id }
            }
            let index = named ?? (category["link"].exists ? nil : own.first { Self.isIndex(docs[$0].inner) })
            items.append(
                (
                    name, category["position"].number ?? index.flatMap { docs[$0].position } ?? Self.numbered(name).0,
                    category, index
                ))
        }
        items.sort { ($0.position ?? .infinity, $0.name) < ($1.position ?? .infinity, $1.name) }
        for (name, _, category, index) in items {
            guard let category else {
                entries.append(
                    NavigationEntry(level: level, target: .page(docs[index!].page), label: docs[index!].label))
                continue
            }
            let (inner, own) = (Path.join(folder, name), index.map { docs[$0] })
            let label = category["label"].text ?? own?.label ?? Self.numbered(name).1
            addCategory(category, label: label, index: own, folder: inner, level: level, to: &plan)
            try addFolder(inner, docs: groups[name]!.filter { $0 != index }, level: level + 1, to: &plan)
        }
    }
}
