import OutlineBytes
import OutlineInput
import OutlineMarkdown
import OutlinePlatform

extension ProjectKind {
    static let docC = ProjectKind(
        name: "docc", title: "DocC", markers: ["*.docc"],
        findBelow: { folder in
            let sources = Path.tidied(Path.join(folder, "Sources"))
            return ((try? Files.names(in: sources)) ?? []).sorted().map { Path.join(sources, $0) }.flatMap { target in
                ((try? Files.names(in: target)) ?? []).filter { $0.hasSuffix(".docc") }.map { Path.join(target, $0) }
            }
        },
        findGoverning: { $0.hasSuffix(".docc") ? [$0] : [] },
        restrictions: { path in
            var restriction = Restriction(of: path)
            restriction.hiddenText = [.docCComments]
            return [restriction]
        },
        read: { path, policy throws(BuildError) in
            var catalog = Catalog(policy: policy)
            return try catalog.read(path)
        })
}

private struct Catalog {
    private var plan: SitePlan
    private var previews: [MarkdownPreview] = []
    private var names = PageNameIndex()
    /// Each page by the names that Topics may list it under, in lower case.
    private var pages: [String: Int] = [:]

    init(policy: PublicationPolicy) { plan = SitePlan(policy: policy) }

    mutating func read(_ path: String) throws(BuildError) -> SitePlan {
        let root = try plan.addRoot(path, of: path)
        var scan = FolderScan(plan.policy)
        let found = try scan.files(in: root)
        plan.finish(scan)
        plan.sources = found.filter(Path.isMarkdown).map { PageSource($0, in: root, url: "") }
        guard !plan.sources.isEmpty else { return plan }
        previews = plan.previews()
        plan.warn(ofUnrendered: "tutorials", found.filter { $0.hasSuffix(".tutorial") }, in: root)
        let top = topPage
        names = PageNameIndex(files: plan.sources, previews: previews, others: []) { _ in true }
        addPages(top: top, module: moduleName(top: top, root: root))
        addImages(found, in: root)
        addNavigation(top: top)
        plan.metadata.title =
            top.flatMap { plan.mayQuote(plan.sources[$0]) ? previews[$0].title : nil }
            ?? moduleName(top: top, root: root)
        var resolver = ProjectResolver(for: plan, folder: path)
        resolver.names = names
        (plan.prose.dialect, plan.prose.resolver) = (.docC, resolver)
        return plan
    }

    /// The path of the symbol that a page adds to, if its title is one.
    private func symbol(of page: Int) -> String? {
        previews[page].lines.first { $0.hasPrefix("# ") }?.trimmed.after(prefix: "# ``")?.before(suffix: "``")
    }

    private func stem(of page: Int) -> String { Path.droppingSuffix(Path.name(of: plan.sources[page].inner)) }

    /// DocC puts a hyphen for each character that an address cannot hold, and that includes all beyond ASCII.
    private static func hyphenated(_ name: String, keepsLetters: Bool = false) -> String {
        name.unicodeScalars.map { scalar in
            guard scalar.isASCII else { return keepsLetters && !scalar.properties.isWhitespace ? String(scalar) : "-" }
            let byte = UInt8(scalar.value)
            return byte.isLetterOrDigit || "!$&'()*+,-./:=@_~".utf8.contains(byte) ? String(scalar) : "-"
        }.joined()
    }

    /// The ways in which a link may write a name.
    private static func spellings(of name: String) -> [String] {
        [name, name.words.joined(separator: "-"), hyphenated(name, keepsLetters: true), hyphenated(name)]
    }

    private var topPage: Int? {
        let all = previews.indices
        let modules = all.filter { symbol(of: $0)?.holds("/") == false }
        let catalog = Path.droppingSuffix(Path.name(of: plan.roots[0].resolved))
        return all.first { previews[$0].lines.contains { $0.holds("@TechnologyRoot") } }
            ?? modules.first { symbol(of: $0) == catalog } ?? modules.first { !plan.sources[$0].inner.holds("/") }
            ?? all.first { stem(of: $0) == catalog } ?? (all.count == 1 ? 0 : nil)
    }

    private func moduleName(top: Int?, root: SourceRoot) -> String {
        let list = (try? Files.read(Path.join(root.path, "Info.plist")))?.string
        let shown = list?.cut(at: "<key>CFBundleDisplayName</key>")?.after.cut(at: "<string>")?.after.before("<")
        return top.flatMap(symbol) ?? shown?.nonEmpty ?? Path.droppingSuffix(Path.name(of: root.resolved))
    }

    private mutating func addPages(top: Int?, module: String) {
        func address(_ inner: String) -> String {
            "documentation/" + (Path.confined(inner.lowercased()) ?? "") + "/index.html"
        }
        let prefixes = Set([module, Self.hyphenated(module)]).flatMap {
            ["\($0)/", "/\($0)/", "/documentation/\($0)/"]
        }
        for page in plan.sources.indices {
            let path = symbol(of: page).map { Path.names(in: $0).drop { $0 == module }.joined(separator: "/") }
            let inner = page == top ? path == nil ? stem(of: page) : module : module + "/" + (path ?? stem(of: page))
            let plain = address(inner.words.joined(separator: "-"))
            // Names in other scripts would all be hyphens, so the page keeps its letters, and DocC's address leads there.
            let url = path == nil ? address(Self.hyphenated(inner, keepsLetters: true)) : plain
            plan.sources[page].url = url
            if path == nil {
                plan.sources[page].formerURLs = Set([address(Self.hyphenated(inner)), plain]).subtracting([url])
                    .sorted()
            }
            // A link to a heading shows its words, unless the page may lose it.
            names.update(plan.sources[page]) { [dropsRows = plan.policy.dropsRows(of: plan.sources[page])] target in
                guard target.address != nil, !dropsRows else { return }
                target.headings = Dictionary(previews[page].headings.map { (AnchorStyle.docC.name($1), $1) }) {
                    first, _ in
                    first
                }
            }
            guard let target = names.target(named: "", from: plan.sources[page].path) else { continue }
            let written = [stem(of: page), path].compactMap { $0?.nonEmpty } + (page == top ? [module] : [])
            for name in written.flatMap(Self.spellings) {
                pages[name.lowercased()] = pages[name.lowercased()] ?? page
                for prefix in [""] + prefixes {
                    names.add(alias: prefix + name, target)
                }
            }
            for line in previews[page].lines where line.holds("@Redirected") {
                guard let old = line.trimmed.withBytes(Directive.init)?["from"].flatMap(Path.confined) else { continue }
                plan.redirects.append(Redirect(origin: Path.join(old, SiteURL.front), target: .address(url)))
            }
        }
    }

    /// `name~dark@2x.png` is the dark form of `name`, at twice the size that it shows at.
    private mutating func addImages(_ found: [String], in root: SourceRoot) {
        let images = found.filter { ["png", "jpg", "jpeg", "gif", "svg", "webp"].contains(Path.suffix(of: $0)) }
        // The sharpest comes first, and so wins.
        for inner in images.sorted(by: { $0.holds("@2x") && !$1.holds("@2x") }) {
            let stem = Path.droppingSuffix(Path.name(of: inner))
            var target = NamedTarget(address: "/" + inner.percentEncoded)
            if let scale = stem.cut(at: "@").flatMap({ Int($0.after.prefix(1)) }), scale > 1 {
                target.width = Self.widthOfPNG(at: Path.join(root.path, inner)).map { $0 / scale }
            }
            let name = stem.before("@").before("~")
            for written in [name, name + "." + Path.suffix(of: inner), Path.name(of: inner), stem] {
                names.add(alias: (stem.holds("~dark") ? "dark:" : "image:") + written, target)
            }
        }
    }

    private static func widthOfPNG(at path: String) -> Int? {
        (try? Files.read(path))?.withView {
            $0.has("ihdr", at: 12) && $0.count > 20 ? $0[16..<20].reduce(0) { $0 << 8 | Int($1) } : nil
        }
    }

    /// The groups and pages under a page's Topics.
    private func topics(of page: Int) -> [(group: String?, page: Int)] {
        var group: String?
        let section = previews[page].lines.drop { $0.trimmed != "## Topics" }.dropFirst().prefix {
            !$0.hasPrefix("## ")
        }
        return section.compactMap { line in
            if let heading = MarkdownPreview.heading(in: line) { group = heading.text }
            guard let item = ["- ", "* ", "+ "].lazy.compactMap({ line.trimmed.after(prefix: $0)?.trimmed }).first,
                let name =
                    (item.after(prefix: "<doc:")?.before(">").before("#") ?? item.after(prefix: "``")?.before("``"))?
                    .percentDecoded.lowercased()
            else { return nil }
            return (pages[name] ?? pages[Path.name(of: name)]).map { (group, $0) }
        }
    }

    private mutating func addNavigation(top: Int?) {
        let all = plan.sources.indices.map(topics)
        let curated = Set(all.joined().map(\.page))
        var seen = Set<Int>()
        // What no Topics lists comes last, as DocC has it.
        let starts = (top.map { [$0] } ?? []) + all.indices.filter { !curated.contains($0) } + all.indices
        var pending = starts.reversed().map { NavigationEntry(level: 0, target: .page($0)) }
        while let entry = pending.popLast() {
            if let page = entry.page, !seen.insert(page).inserted { continue }
            plan.navigation.append(entry)
            guard let page = entry.page else { continue }
            let level = page == top ? 0 : entry.level + 1
            var (below, current) = ([NavigationEntry](), String?.none)
            // The groups of a page that is withheld are its words.
            let topics = plan.mayQuote(plan.sources[page]) ? all[page] : all[page].map { (nil, $0.page) }
            for (group, child) in topics {
                if let group, group != current {
                    below.append(NavigationEntry(level: level, target: .group, label: group))
                }
                below.append(NavigationEntry(level: level + (group == nil ? 0 : 1), target: .page(child)))
                current = group
            }
            pending += below.reversed()
        }
    }
}
