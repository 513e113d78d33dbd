import OutlineBytes
import OutlineInput
import OutlinePlatform

extension SitePlan {
    /// Files that hosts read from the top of a site, and that no page links to.
    static let hostFiles = ["CNAME", "_redirects", "_headers", "robots.txt"]

    /// One file as the front page.
    static func single(_ path: String, settings: Settings) -> SitePlan {
        var plan = SitePlan(shape: .singlePage)
        plan.addNamedFile(path, settings: settings)
        plan.sources[0].url = SiteURL.front
        plan.warnings = FolderScan(settings: settings).warningsOfUnusedExcludes(file: path)
        return plan
    }

    /// Files and folders that belong to no other generator. Each document's path is its URL.
    static func plain(_ paths: [String], settings: Settings) throws(BuildError) -> SitePlan {
        var plan = SitePlan(shape: .folder)
        var scan = FolderScan(settings: settings)
        let published = ReadOptions.Format.published(asked: settings.reading.format)
        scan.isWanted = {
            ReadOptions.Format.publishing(suffix: Path.suffix(of: $0), asked: settings.reading.format) != nil
                || hostFiles.contains($0) || Path.name(of: $0) == SiteURL.front
        }
        scan.followOrder()
        var readmes: [Int] = []
        for path in paths {
            guard Files.isFolder(path), Document.contents(ofPackage: path) == nil, let resolved = Files.resolved(path)
            else {
                plan.addNamedFile(path, settings: settings)
                continue
            }
            let root = SourceRoot(path: path, prefix: paths.count == 1 ? "" : Path.name(of: resolved))
            plan.roots.append(root)
            readmes += plan.add(try scan.files(in: root), in: root, settings: settings)
        }
        guard !plan.sources.isEmpty else {
            let formats = ReadOptions.Format.titles(of: published, joinedBy: "or")
            throw BuildError(
                "found no \(formats) files here; --from adds another format, such as org or text",
                file: paths.first ?? ".")
        }
        plan.navigation = plan.entriesByFolder(of: plan.sources.indices) {
            $0.url == Path.join($0.root.prefix, Path.join(Path.folder(of: $0.inner), SiteURL.front))
        }
        plan.keepOldURLs(ofReadmesAt: readmes)
        plan.warnings = scan.warnings + scan.warningsOfUnusedExcludes(file: paths[0])
        for entry in settings.order
        where !plan.roots.contains(where: { Files.status(Path.join($0.path, entry)) != nil }) {
            plan.warnings.append(
                Diagnostic(.warning, "'order' names '\(entry)', which is not in this folder", file: paths[0]))
        }
        return plan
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
    private mutating func add(_ found: [String], in root: SourceRoot, settings: Settings) -> [Int] {
        let (paths, promoted) = Self.promotingReadmes(in: found)
        var readmes: [Int] = []
        for inner in paths where Path.name(of: inner) != SiteURL.front {
            guard !Self.hostFiles.contains(inner) else {
                assets[inner] = assets[inner] ?? Path.join(root.path, inner)
                continue
            }
            if promoted.contains(inner) { readmes.append(sources.count) }
            let url = Self.plainURL(
                of: inner, isIndex: Path.isIndex(inner) || promoted.contains(inner), settings: settings)
            sources.append(PageSource(inner, in: root, url: Path.join(root.prefix, url)))
        }
        return readmes
    }

    private static func plainURL(of inner: String, isIndex: Bool, settings: Settings) -> String {
        let stem = isIndex ? Path.join(Path.folder(of: inner), "index") : Path.droppingSuffix(inner)
        return SiteURL.of(stem: stem, asFolder: settings.usesDirectoryURLs)
    }

    private mutating func addNamedFile(_ path: String, settings: Settings) {
        let root = SourceRoot(path: Path.folder(of: path))
        let name = path == "-" ? "stdin" : Path.name(of: path)
        let url = Self.plainURL(of: name, isIndex: Path.isIndex(name), settings: settings)
        var source = PageSource(name, in: root, url: url, path: path)
        source.isNamed = true
        roots.append(root)
        sources.append(source)
    }

    /// Links from elsewhere know a README by its own name, as a page and as a row of the site's outline.
    private mutating func keepOldURLs(ofReadmesAt readmes: [Int]) {
        for (position, entry) in navigation.enumerated() {
            guard let page = entry.page, readmes.contains(page) else { continue }
            let stem = Path.join(sources[page].root.prefix, Path.droppingSuffix(sources[page].inner))
            sources[page].formerURL = stem + ".html"
            navigation[position].aliases = [stem]
        }
    }
}
