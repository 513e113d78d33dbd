import OutlineBytes
import OutlineInput
import OutlinePlatform

extension Project {
    /// Files that hosts read from the top of a site, and that no page links to.
    static let hostFiles = ["CNAME", "_redirects", "_headers", "robots.txt"]

    /// One file as the front page.
    static func single(_ path: String, options: SiteOptions) -> Project {
        var project = Project(isSinglePage: true)
        project.addNamedFile(path, options: options)
        project.files[0].url = frontURL
        project.warnings = FolderScan(options: options).warningsOfUnusedExcludes(file: path)
        return project
    }

    /// Files and folders that belong to no other generator. Each document's path is its URL.
    static func plain(_ paths: [String], options: SiteOptions) throws(BuildError) -> Project {
        var (project, scan) = (Project(), FolderScan(options: options))
        let published = ReadOptions.Format.published(asked: options.reading.format)
        scan.isWanted = {
            ReadOptions.Format.publishing(suffix: Path.suffix(of: $0), asked: options.reading.format) != nil
                || hostFiles.contains($0) || Path.name(of: $0) == frontURL
        }
        scan.followOrder()
        var readmes: [Int] = []
        for path in paths {
            guard Files.isFolder(path), Document.contents(ofPackage: path) == nil, let resolved = Files.resolved(path)
            else {
                project.addNamedFile(path, options: options)
                continue
            }
            let root = Root(path: path, prefix: paths.count == 1 ? "" : Path.name(of: resolved))
            project.roots.append(root)
            readmes += project.add(try scan.files(in: root), in: root, options: options)
        }
        guard !project.files.isEmpty else {
            let formats = ReadOptions.Format.titles(of: published, joinedBy: "or")
            throw BuildError(
                "found no \(formats) files here; --from adds another format, such as org or text",
                file: paths.first ?? ".")
        }
        project.navigation = project.entriesByFolder(of: project.files.indices) {
            $0.url == Path.join($0.root.prefix, Path.join(Path.folder(of: $0.inner), frontURL))
        }
        project.keepOldURLs(ofReadmesAt: readmes)
        project.warnings = scan.warnings + scan.warningsOfUnusedExcludes(file: paths[0])
        for entry in options.order
        where !project.roots.contains(where: { Files.status(Path.join($0.path, entry)) != nil }) {
            project.warnings.append(
                Diagnostic(.warning, "'order' names '\(entry)', which is not in this folder", file: paths[0]))
        }
        return project
    }

    static func isIndex(_ path: String) -> Bool {
        let stem = Path.droppingSuffix(Path.name(of: path))
        return stem == "index" || stem == "_index"
    }

    static func isMarkdown(_ path: String) -> Bool { Document.markdownSuffixes.contains(Path.suffix(of: path)) }

    static func isReadme(_ path: String) -> Bool {
        Path.droppingSuffix(Path.name(of: path)).withBytes(\.lowercasedString) == "readme" && isMarkdown(path)
    }

    /// The paths, with each README that stands in for a missing index moved to the head of its folder.
    static func promotingReadmes(in paths: [String]) -> (paths: [String], promoted: Set<String>) {
        guard paths.contains(where: isReadme) else { return (paths, []) }
        var indexed = Set(paths.filter { isIndex($0) && $0 != frontURL }.map(Path.folder))
        let promoted = paths.filter { isReadme($0) && indexed.insert(Path.folder(of: $0)).inserted }
        var waiting = Dictionary(uniqueKeysWithValues: promoted.map { (Path.folder(of: $0), $0) })
        let moved = Set(promoted)
        let ordered = paths.flatMap { path in
            ([""] + Path.folders(above: path)).compactMap { waiting.removeValue(forKey: $0) }
                + (moved.contains(path) ? [] : [path])
        }
        return (ordered, moved)
    }

    /// - Returns: the files that are a README standing in for an index.
    private mutating func add(_ found: [String], in root: Root, options: SiteOptions) -> [Int] {
        let (paths, promoted) = Self.promotingReadmes(in: found)
        var readmes: [Int] = []
        for inner in paths where Path.name(of: inner) != Self.frontURL {
            guard !Self.hostFiles.contains(inner) else {
                assets[inner] = assets[inner] ?? Path.join(root.path, inner)
                continue
            }
            if promoted.contains(inner) { readmes.append(files.count) }
            let url = Self.plainURL(
                of: inner, isIndex: Self.isIndex(inner) || promoted.contains(inner), options: options)
            files.append(File(inner, in: root, url: Path.join(root.prefix, url)))
        }
        return readmes
    }

    private static func plainURL(of inner: String, isIndex: Bool, options: SiteOptions) -> String {
        let stem = isIndex ? Path.join(Path.folder(of: inner), "index") : Path.droppingSuffix(inner)
        return url(forStem: stem, asFolder: options.usesDirectoryURLs)
    }

    private mutating func addNamedFile(_ path: String, options: SiteOptions) {
        let (root, name) = (Root(path: Path.folder(of: path)), path == "-" ? "stdin" : Path.name(of: path))
        roots.append(root)
        files.append(
            File(
                name, in: root, url: Self.plainURL(of: name, isIndex: Self.isIndex(name), options: options), path: path)
        )
        files[files.count - 1].isNamed = true
    }

    /// Links from elsewhere know a README by its own name, as a page and as a row of the site's outline.
    private mutating func keepOldURLs(ofReadmesAt readmes: [Int]) {
        for (position, entry) in navigation.enumerated() {
            guard let page = entry.page, readmes.contains(page) else { continue }
            let stem = Path.join(files[page].root.prefix, Path.droppingSuffix(files[page].inner))
            files[page].formerURL = stem + ".html"
            navigation[position].aliases = [stem]
        }
    }
}
