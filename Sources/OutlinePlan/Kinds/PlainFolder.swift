import OutlineBytes
import OutlineInput
import OutlinePlatform

extension SitePlan {
    /// One file as the front page.
    static func single(_ path: String, policy: PublicationPolicy) -> SitePlan {
        var (plan, scan) = (SitePlan(policy: policy, shape: .singlePage), FolderScan(policy))
        var source = plan.namedFile(path, naming: .alone)
        _ = scan.admits(source)
        plan.adoptListedLanguages()
        if let code = policy.settings.edition.language?.path {
            let names = plan.translations?.names(of: source.inner, in: code) ?? []
            var root = source.root
            let present = names.filter {
                Files.isFile(Path.join(root.path, $0)) && scan.admits(PageSource($0, in: root, url: ""))
            }
            _ = plan.translate([source.inner] + present, in: &root)
            source = PageSource(source.inner, in: root, url: "")
            source.naming = .alone
        }
        source.url = SiteURL.front
        (plan.roots, plan.sources) = ([source.root], [source])
        plan.finish(scan, of: path)
        return plan
    }

    /// Files and folders that belong to no other generator. Each document's path is its URL.
    static func plain(_ paths: [String], policy: PublicationPolicy) throws(BuildError) -> SitePlan {
        var (plan, scan, settings) = (SitePlan(policy: policy, shape: .folder), FolderScan(policy), policy.settings)
        scan.use = { [format = settings.reading.format] inner in
            if Path.isForHosts(inner) || Path.name(of: inner) == SiteURL.front { return .copy }
            let suffix = Path.suffix(of: inner)
            return ReadOptions.Format.publishing(suffix: suffix, asked: format) != nil || Rules.isOfFurtherFormat(inner)
                ? .page : nil
        }
        scan.followOrder()
        plan.adoptListedLanguages()
        scan.translations = plan.translations
        var readmes: [Int] = []
        for path in paths {
            guard Files.isFolder(path), Document.contents(ofPackage: path) == nil, let resolved = Files.resolved(path)
            else {
                let source = plan.namedFile(path, naming: .amongOthers)
                plan.roots.append(source.root)
                if scan.admits(source) { plan.sources.append(source) }
                continue
            }
            var root = SourceRoot(path: path, prefix: paths.count == 1 ? "" : Path.name(of: resolved))
            plan.roots.append(root)
            let found = plan.translate(try scan.files(in: root), in: &root)
            readmes += plan.add(found, in: root)
        }
        plan.navigation = plan.entriesByFolder(of: plan.sources.indices) {
            $0.url == Path.join($0.root.prefix, Path.join(Path.folder(of: $0.inner), SiteURL.front))
        }
        plan.keepOldURLs(ofReadmesAt: readmes)
        plan.finish(scan, of: paths[0])
        for entry in settings.order
        where !plan.roots.contains(where: { Files.status(Path.join($0.path, entry)) != nil }) {
            plan.warnings.append(
                Diagnostic(.warning, "'order' names '\(entry)', which is not in this folder", file: paths[0]))
        }
        return plan
    }

    /// Has a project's pages also answer where they would if its root were a plain folder.
    mutating func keepPlainURLs(in folder: String) {
        guard let top = Files.resolved(folder) else { return }
        for (index, source) in sources.enumerated() where source.text == nil && Path.isMarkdown(source.inner) {
            guard let inner = source.absolutePath.inside(top) else { continue }
            let urls = Set(
                [Path.isIndex(inner), Path.isIndex(inner) || Path.isReadme(inner)].map {
                    plainURL(of: inner, isIndex: $0)
                })
            sources[index].formerURLs += urls.subtracting([source.url]).sorted()
        }
    }

    /// The paths, with each README that stands in for a missing index moved to the head of its folder.
    static func promotingReadmes(in paths: [String]) -> (paths: [String], promoted: Set<String>) {
        guard paths.contains(where: Path.isReadme) else { return (paths, []) }
        var indexed = Set(paths.filter { Path.isIndex($0) && $0 != SiteURL.front }.map(Path.folder))
        let promoted = paths.filter { Path.isReadme($0) && indexed.insert(Path.folder(of: $0)).inserted }
        var waiting = Dictionary(uniqueKeysWithValues: promoted.map { (Path.folder(of: $0), $0) })
        let moved = Set(promoted)
        let ordered = paths.flatMap { path in
            ([""] + Path.folders(above: path)).compactMap { waiting.removeValue(forKey: $0) }
                + (moved.contains(path) ? [] : [path])
        }
        return (ordered, moved)
    }

    /// - Returns: the files that are a README standing in for an index.
    private mutating func add(_ found: [String], in root: SourceRoot) -> [Int] {
        let (paths, promoted) = Self.promotingReadmes(in: found)
        var readmes: [Int] = []
        for inner in paths where Path.name(of: inner) != SiteURL.front || Path.isForHosts(inner) {
            guard !Path.isForHosts(inner) else {
                assets[inner] = assets[inner] ?? Path.join(root.path, inner)
                continue
            }
            if promoted.contains(inner) { readmes.append(sources.count) }
            let url = plainURL(of: inner, isIndex: Path.isIndex(inner) || promoted.contains(inner))
            sources.append(PageSource(inner, in: root, url: Path.join(root.prefix, url)))
        }
        return readmes
    }

    private func plainURL(of inner: String, isIndex: Bool) -> String {
        let stem = isIndex ? Path.join(Path.folder(of: inner), "index") : Path.droppingSuffix(inner)
        return SiteURL.of(stem: stem, asFolder: policy.settings.usesDirectoryURLs)
    }

    private func namedFile(_ path: String, naming: Candidate.Naming) -> PageSource {
        let name = path == "-" ? "stdin" : Path.name(of: path)
        var source = PageSource(
            name, in: SourceRoot(path: Path.folder(of: path)), url: plainURL(of: name, isIndex: Path.isIndex(name)),
            path: path)
        source.naming = naming
        return source
    }

    /// Links from elsewhere know a README by its own name, as a page and as a row of the site's outline.
    private mutating func keepOldURLs(ofReadmesAt readmes: [Int]) {
        for (position, entry) in navigation.enumerated() {
            guard let page = entry.page, readmes.contains(page) else { continue }
            let stem = Path.join(sources[page].root.prefix, Path.droppingSuffix(sources[page].inner))
            sources[page].formerURLs = [stem + ".html"]
            navigation[position].aliases = [stem]
        }
    }
}
