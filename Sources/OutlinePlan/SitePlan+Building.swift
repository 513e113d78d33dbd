import OutlineBytes
import OutlineInput
import OutlineMarkdown
import OutlinePlatform

/// The steps that the kinds of project share.
extension SitePlan {
    /// The real folder that nothing may be read from outside of: the repository, or without one the folder itself.
    static func boundary(around folder: String) -> String {
        let above = folders(around: folder)
        return above.first { Files.status(Path.join($0, ".git")) != nil } ?? above[0]
    }

    /// The real folder, and then each one above it.
    static func folders(around folder: String) -> [String] {
        let start = Files.resolved(folder) ?? folder
        return Array(sequence(first: start) { Path.names(in: $0).count > 1 ? Path.folder(of: $0) : nil })
    }

    /// Adds a folder of sources that the project in `folder` names. Outside a repository, it may stand beside that.
    mutating func addRoot(_ path: String, prefix: String = "", of folder: String) throws(BuildError) -> SourceRoot {
        guard let resolved = Files.resolved(path), Files.isFolder(resolved) else {
            throw BuildError("the project's pages should be in this folder, but there is none", file: path)
        }
        let boundary = Self.boundary(around: folder)
        let isRepository = Files.status(Path.join(boundary, ".git")) != nil
        guard Path.isWithin(resolved, folder: isRepository ? boundary : Path.folder(of: boundary)) else {
            throw BuildError("the project's pages are outside its repository", file: path)
        }
        roots.append(SourceRoot(path: path, prefix: prefix, boundary: boundary))
        return roots[roots.count - 1]
    }

    mutating func finish(_ scan: FolderScan, of path: String? = nil) {
        withheld += scan.withheld
        warnings +=
            scan.warnings + scan.withheld.diagnostics + scan.warningsOfUnusedExcludes(file: path ?? roots[0].path)
    }

    mutating func warn(ofUnrendered what: String, _ found: [String], in root: SourceRoot) {
        guard let first = found.first else { return }
        let message = "\(what) are not rendered (\(found.count.counting("file")))"
        warnings.append(Diagnostic(.warning, message, file: Path.join(root.path, first), line: 1))
    }

    /// The start of each Markdown page, read on all cores.
    func previews(from first: Int = 0) -> [MarkdownPreview] {
        Self.preview(Array(sources[first...])) { MarkdownPreview($0) }
    }

    /// A file that cannot be read counts as empty, and is left for its own reading to report.
    static func preview<Found: Sendable>(_ files: [PageSource], with look: @Sendable (ByteView) -> Found) -> [Found] {
        parallelMap(count: files.count) { index in
            let source = try? Source(path: files[index].path, encoding: nil)
            return withExtendedLifetime(source) { look(source?.bytes ?? .empty) }
        }
    }

    /// Copies a file that a setting names.
    /// - Returns: its URL, or nil after a warning.
    mutating func addAsset(_ path: String, as url: String, within boundary: String, for setting: Setting) -> String? {
        guard let resolved = Files.resolved(path), Files.isFile(resolved), let url = Path.confined(url),
            let inner = resolved.after(prefix: Path.join(boundary, "") + (boundary.hasSuffix("/") ? "" : "/")),
            !Path.names(in: inner).contains(".git")
        else {
            warnings.append(setting.warning("there is no file '\(path)' in the project"))
            return nil
        }
        if let verdict = policy.verdict(
            on: Candidate(resolved, as: .copy, within: roots[0].resolved, naming: .amongOthers))
        {
            warnings.append(setting.warning("'\(path)' is withheld: \(verdict.reason)"))
            return nil
        }
        assets[url] = path
        return url
    }

    /// Whether other pages may show a source's title, which they may not if its marks or a query will withhold it.
    func mayQuote(_ source: PageSource) -> Bool {
        source.text != nil || mayQuote(fileAt: source.file, within: source.root.resolved)
    }

    func mayQuote(fileAt path: String, within top: String) -> Bool {
        let file = Candidate(path, as: .include, within: top)
        return policy.verdict(on: file) == nil && !policy.dropsHead(of: file)
    }

    /// Whether the policy has kept back the file at a path inside a root.
    func withholds(_ inner: String, in root: SourceRoot) -> Bool {
        let path = Path.join(root.resolved, inner)
        return withheld.contains { $0.absolutePath == path }
    }

    /// The URL of a file that is copied already, or a full address.
    mutating func url(ofAsset setting: Setting) -> String? {
        guard let name = setting.address, !name.holds("//") else { return setting.address }
        if let url = Path.confined(name.before("?").before("#")), assets[url] != nil { return url }
        warnings.append(setting.warning("there is no file '\(name)' among the project's"))
        return nil
    }
}
