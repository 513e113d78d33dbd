import OutlineBytes
import OutlineInput
import OutlinePlatform

/// The files that a build reads, in the order of the site.
struct SourceTree: Sendable {
    /// A folder that links may reach into, and where it stands in the site.
    struct Root: Sendable {
        let path: String
        let resolved: String
        let prefix: String
    }

    struct File: Sendable {
        let root: Root
        /// The path inside the root.
        let inner: String
        /// The path as the user would type it.
        let path: String
        /// The page's path in the site.
        var url: String
        /// Whether the user named the file, rather than a folder that holds it.
        let isNamed: Bool
    }

    private(set) var files: [File] = []
    private(set) var roots: [Root] = []
    private(set) var warnings: [Diagnostic] = []
    let isSinglePage: Bool
    private let options: SiteOptions
    private let skippedFolders: [String]

    static let configurationName = "treepress.json"

    init(file path: String, options: SiteOptions) {
        (self.options, isSinglePage, skippedFolders) = (options, true, [])
        addNamedFile(path)
        files[0].url = "index.html"
    }

    init(paths: [String], options: SiteOptions) throws(BuildError) {
        if paths.count == 1, !Files.isFolder(paths[0]) {
            self.init(file: paths[0], options: options)
        } else {
            try self.init(several: paths, options: options)
        }
    }

    private init(several paths: [String], options: SiteOptions) throws(BuildError) {
        (self.options, isSinglePage) = (options, false)
        skippedFolders = [options.outputFolder, options.themeFolder].compactMap { $0.flatMap(Files.resolved) }
        for path in paths {
            guard Files.isFolder(path), let resolved = Files.resolved(path) else {
                addNamedFile(path)
                continue
            }
            guard resolved != options.outputFolder.flatMap(Files.resolved) else {
                throw BuildError("this folder is both input and output; name another with -o", file: path)
            }
            roots.append(Root(path: path, resolved: resolved, prefix: paths.count == 1 ? "" : Path.name(of: resolved)))
            try scan("", in: roots.last!, above: [resolved])
        }
        guard !files.isEmpty else {
            throw BuildError("found no OPML, XML, JSON or Markdown files here", file: paths.first ?? ".")
        }
        for entry in options.order where !roots.contains(where: { Files.status(Path.join($0.path, entry)) != nil }) {
            warnings.append(
                Diagnostic(.warning, "'order' names '\(entry)', which is not in this folder", file: paths[0]))
        }
    }

    private mutating func addNamedFile(_ path: String) {
        let folder = Path.folder(of: path)
        roots.append(Root(path: folder, resolved: Files.resolved(folder) ?? folder, prefix: ""))
        add(path == "-" ? "stdin" : Path.name(of: path), in: roots.last!, path: path, isNamed: true)
    }

    private mutating func add(_ inner: String, in root: Root, path: String, isNamed: Bool) {
        let stem = Self.isFolderPage(inner) ? Path.join(Path.folder(of: inner), "index") : Path.droppingSuffix(inner)
        let url = Path.join(root.prefix, stem + ".html")
        files.append(File(root: root, inner: inner, path: path, url: url, isNamed: isNamed))
    }

    /// - Parameter above: the real folders on the way here, which a symbolic link must not lead back to.
    private mutating func scan(_ folder: String, in root: Root, above: [String]) throws(BuildError) {
        let names: [String]
        do { names = try Files.names(in: Path.join(root.path, folder)) } catch {
            throw BuildError("cannot read the folder: \(error.reason)", file: error.path)
        }
        // Another build's output is not a source, wherever it lies.
        if !folder.isEmpty, names.contains(Manifest.name) { return }
        let entries = names.map { Path.join(folder, $0) }.filter {
            !isHidden($0) && !isExcluded($0) && Path.name(of: $0) != "node_modules"
        }
        .map { (inner: $0, isFolder: Files.isFolder(Path.join(root.path, $0))) }
        .map { (entry: $0, rank: rank(of: $0.inner, isFolder: $0.isFolder)) }
        .sorted { $0.rank != $1.rank ? $0.rank < $1.rank : NaturalOrder.precedes($0.entry.inner, $1.entry.inner) }
        for (inner, isFolder) in entries.map(\.entry) where isFolder || Self.isDocument(inner) {
            let path = Path.join(root.path, inner)
            guard let resolved = Files.resolved(path), Path.isWithin(resolved, folder: root.resolved),
                !above.contains(resolved)
            else {
                let message = "this symbolic link is broken, circular or leads outside the folder, so it is skipped"
                warnings.append(Diagnostic(.warning, message, file: path))
                continue
            }
            if !isFolder {
                if Files.isFile(path) { add(inner, in: root, path: path, isNamed: false) }
            } else if !skippedFolders.contains(resolved) {
                try scan(inner, in: root, above: above + [resolved])
            }
        }
    }

    /// A folder's own page first, then what `order` names, then folders, then files.
    private func rank(of inner: String, isFolder: Bool) -> Int {
        if !isFolder, Self.isFolderPage(inner) { return -1 }
        return options.order.firstIndex { Path.confined($0) == inner } ?? options.order.count + (isFolder ? 0 : 1)
    }

    private static func isFolderPage(_ path: String) -> Bool {
        ["index", "_index"].contains(Path.droppingSuffix(Path.name(of: path)))
    }

    static func isDocument(_ path: String) -> Bool {
        let suffix = Path.suffix(of: path)
        return (Document.markdownSuffixes.contains(suffix) || Document.dataSuffixes.contains(suffix))
            && Path.name(of: path) != configurationName
    }

    func isHidden(_ inner: String) -> Bool { Path.names(in: inner).contains { $0.utf8.first == UInt8(ascii: ".") } }

    /// As in .gitignore, a pattern with no slash fits a name at any depth.
    private func isExcluded(_ inner: String) -> Bool {
        options.excludes.contains { written in
            let names = Path.names(in: written).filter { $0 != "." }
            let isAnywhere = names.first == "**" || (names.count == 1 && !Path.isAbsolute(written))
            let pattern = names.drop { $0 == "**" }.joined(separator: "/")
            return Path.matches(inner, pattern: pattern) || (isAnywhere && Path.matches(inner, pattern: "*/" + pattern))
        }
    }
}
