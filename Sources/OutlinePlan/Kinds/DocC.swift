import OutlineBytes
import OutlineInput
import OutlineMarkdown
import OutlinePlatform
import OutlineSymbols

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

/// A DocC catalog's articles and symbols, in the order of their Topics.
struct Catalog {
    private var plan: SitePlan
    /// Of the sources that are files, which come first.
    private var previews: [MarkdownPreview] = []
    private var placement: SymbolPlacement?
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
        previews = plan.previews()
        plan.warn(ofUnrendered: "tutorials", found.filter { $0.hasSuffix(".tutorial") }, in: root)
        let own = found.filter { $0.hasSuffix(SymbolGraph.suffix) }.map { Path.join(root.path, $0) }
        if let symbols = try symbols(in: own, of: path) { place(symbols) }
        guard !plan.sources.isEmpty else { return plan }
        let top = topPage
        names = PageNameIndex(files: Array(plan.sources[previews.indices]), previews: previews, others: []) { _ in true
        }
        addPages(top: top, module: moduleName(top: top, root: root))
        names.addImages(found, in: root)
        addNavigation(top: top)
        plan.metadata.title =
            top.flatMap { plan.sources[$0].title ?? (plan.mayQuote(plan.sources[$0]) ? previews[$0].title : nil) }
            ?? moduleName(top: top, root: root)
        var resolver = ProjectResolver(for: plan, folder: path)
        resolver.names = names
        (plan.prose.dialect, plan.prose.resolver) = (.docC(symbols: placement?.pages), resolver)
        return plan
    }

    /// The pages of symbols that have no catalog.
    mutating func read(symbols: SwiftSymbols, in root: SourceRoot) -> SitePlan {
        plan.roots = [root]
        place(symbols)
        addNavigation(top: nil)
        plan.prose.dialect = .docC(symbols: placement?.pages)
        return plan
    }

    private mutating func symbols(in own: [String], of catalog: String) throws(BuildError) -> SwiftSymbols? {
        var places = own + plan.policy.settings.symbols
        if places.isEmpty, let package = SwiftPackage(around: catalog) {
            if plan.policy.settings.runsCommands {
                places = [try package.makeGraphs()]
            } else {
                plan.hint = SwiftPackage.advice
            }
        }
        let files = try SymbolFiles(at: places, target: Path.name(of: Path.folder(of: plan.roots[0].resolved)))
        plan.keepBack(files)
        plan.hasSwiftSymbols = true
        if !plan.policy.settings.symbols.isEmpty { plan.symbolFiles = files }
        return files.graphs.isEmpty ? nil : SwiftSymbols(files.graphs)
    }

    /// An extension file of what is not among the symbols is about something that is not public.
    private mutating func place(_ symbols: SwiftSymbols) {
        var (files, kept) = ([Int: (source: Int, preview: MarkdownPreview)](), [Int]())
        for page in previews.indices {
            let found = symbol(of: page).map { symbols.matches(of: $0, from: nil) }
            if let found, found.count != 1 || files[found[0]] != nil {
                let reason =
                    found.isEmpty ? "its title is no public symbol" : "its title does not name one symbol of its own"
                plan.withheld.append(WithheldFile(plan.sources[page], Withholding(reason)))
                plan.warnings.append(
                    Diagnostic(
                        .warning, "this is not published, since " + reason, file: plan.sources[page].path, line: 1))
                continue
            }
            if let found { files[found[0]] = (kept.count, previews[page]) }
            kept.append(page)
        }
        (plan.sources, previews) = (kept.map { plan.sources[$0] }, kept.map { previews[$0] })
        placement = SymbolPlacement(symbols, files: files, in: &plan)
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
        if let placement, placement.pages.symbols.modules.count == 1, let module = placement.sourceOfSymbol[0] {
            return module
        }
        let modules = all.filter { symbol(of: $0)?.holds("/") == false }
        let catalog = Path.droppingSuffix(Path.name(of: plan.roots[0].resolved))
        return all.first { previews[$0].lines.contains { $0.holds("@TechnologyRoot") } }
            ?? modules.first { symbol(of: $0) == catalog } ?? modules.first { !plan.sources[$0].inner.holds("/") }
            ?? all.first { stem(of: $0) == catalog } ?? (all.count == 1 ? 0 : nil)
    }

    private func moduleName(top: Int?, root: SourceRoot) -> String {
        if let placement { return placement.pages.symbols.nodes[0].symbol.name }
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
        for page in previews.indices {
            let path = symbol(of: page).map { Path.names(in: $0).drop { $0 == module }.joined(separator: "/") }
            let inner = page == top ? path == nil ? stem(of: page) : module : module + "/" + (path ?? stem(of: page))
            let plain = address(inner.words.joined(separator: "-"))
            // Names in other scripts would all be hyphens, so the page keeps its letters, and DocC's address leads there.
            let url = path == nil ? address(Self.hyphenated(inner, keepsLetters: true)) : plain
            if placement?.symbolOfSource[page] == nil { plan.sources[page].url = url }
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
            for name in written.flatMap(Self.spellings) where placement?.symbolOfSource[page] == nil {
                pages[name.lowercased()] = pages[name.lowercased()] ?? page
                for prefix in [""] + prefixes {
                    names.add(alias: prefix + name, target)
                }
            }
            for line in previews[page].lines where line.holds("@Redirected") {
                guard let old = line.trimmed.withBytes(Directive.init)?["from"].flatMap(Path.confined) else { continue }
                plan.redirects.append(
                    Redirect(origin: Path.join(old, SiteURL.front), target: .address(plan.sources[page].url)))
            }
        }
    }

    /// The groups and pages under a page's Topics.
    private func topics(of page: Int) -> [(group: String?, page: Int)] {
        let (symbol, own) = (placement?.symbolOfSource[page], page < previews.count ? previews[page].lines : [])
        var group: String?
        let sections = [symbol.flatMap { placement?.commentLines[$0] } ?? [], own].flatMap { lines in
            lines.drop { $0.trimmed != "## Topics" }.dropFirst().prefix { !$0.hasPrefix("## ") }
        }
        return sections.compactMap { line in
            if let heading = MarkdownPreview.heading(in: line) { group = heading.text }
            guard let item = ["- ", "* ", "+ "].lazy.compactMap({ line.trimmed.after(prefix: $0)?.trimmed }).first,
                let name =
                    (item.after(prefix: "<doc:")?.before(">").before("#") ?? item.after(prefix: "``")?.before("``"))?
                    .percentDecoded
            else { return nil }
            let member = placement?.pages.symbols.matches(of: name, from: symbol).first.flatMap {
                placement?.sourceOfSymbol[$0]
            }
            return (member ?? pages[name.lowercased()] ?? pages[Path.name(of: name).lowercased()]).map { (group, $0) }
        }
    }

    private mutating func addNavigation(top: Int?) {
        var all = plan.sources.indices.map(topics)
        let curated = Set(all.joined().map(\.page))
        placement?.finish(curated: curated, sources: plan.sources)
        for (page, symbol) in placement?.symbolOfSource ?? [:] {
            all[page] += (placement?.pages.pages[symbol]?.others ?? []).compactMap { placement?.sourceOfSymbol[$0] }.map
            { (nil, $0) }
        }
        let listed = Set(all.joined().map(\.page))
        var seen = Set<Int>()
        // What no Topics lists comes last, as DocC has it.
        let starts = (top.map { [$0] } ?? []) + all.indices.filter { !listed.contains($0) } + all.indices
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
