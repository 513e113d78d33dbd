import OutlineBytes
import OutlineHTML
import OutlineInput
import OutlineMarkdown
import OutlinePlatform

/// The steps that the kinds of project share.
extension Project {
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
    mutating func addRoot(_ path: String, prefix: String = "", of folder: String) throws(BuildError) -> Root {
        guard let resolved = Files.resolved(path), Files.isFolder(resolved) else {
            throw BuildError("the project's pages should be in this folder, but there is none", file: path)
        }
        let boundary = Self.boundary(around: folder)
        let isRepository = Files.status(Path.join(boundary, ".git")) != nil
        guard Path.isWithin(resolved, folder: isRepository ? boundary : Path.folder(of: boundary)) else {
            throw BuildError("the project's pages are outside its repository", file: path)
        }
        roots.append(Root(path: path, prefix: prefix, boundary: boundary))
        return roots[roots.count - 1]
    }

    mutating func finish(_ scan: FolderScan) {
        warnings += scan.warnings + scan.warningsOfUnusedExcludes(file: roots[0].path)
    }

    mutating func warn(ofUnrendered what: String, _ found: [String], in root: Root) {
        guard let first = found.first else { return }
        let message = "\(what) are not rendered (\(found.count.counting("file")))"
        warnings.append(Diagnostic(.warning, message, file: Path.join(root.path, first), line: 1))
    }

    /// The start of each Markdown page, read on all cores.
    func previews(from first: Int = 0) -> [MarkdownPreview] {
        Self.preview(Array(files[first...])) { MarkdownPreview($0, hidesPercentComments: true) }
    }

    /// A file that cannot be read counts as empty, and is left for its own reading to report.
    static func preview<Found: Sendable>(_ files: [File], with look: @Sendable (ByteView) -> Found) -> [Found] {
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
        assets[url] = path
        return url
    }

    /// The URL of a file that is copied already, or a full address.
    mutating func url(ofAsset setting: Setting) -> String? {
        guard let name = setting.address, !name.holds("//") else { return setting.address }
        if let url = Path.confined(name.before("?").before("#")), assets[url] != nil { return url }
        warnings.append(setting.warning("there is no file '\(name)' among the project's"))
        return nil
    }

    /// - Parameters:
    ///   - old: a URL, or the path of a Markdown file that is gone.
    ///   - base: the folder of the site that a relative `new` starts from.
    mutating func addRedirect(from old: String, to new: Setting, base: String = "", usesDirectoryURLs: Bool) {
        func url(_ written: String) -> String? {
            guard let path = Path.confined(written.percentDecoded) else { return nil }
            if let file = files.first(where: { $0.inner == path }), !Path.suffix(of: path).isEmpty { return file.url }
            if Self.isMarkdown(path) { return Self.url(forSource: path, asFolder: usesDirectoryURLs) }
            let isFile = !written.hasSuffix("/") && (Path.suffix(of: path).hasPrefix("htm") || assets[path] != nil)
            return isFile ? path : Path.join(path, Self.frontURL)
        }
        guard let target = new.address, let origin = url(old), !old.holds("#") else {
            return warnings.append(new.warning("cannot redirect '\(old)': only whole pages inside the site can be"))
        }
        guard !files.contains(where: { $0.url == origin }) else {
            return warnings.append(new.warning("'\(old)' is a page, so it is not redirected"))
        }
        let (path, fragment) = (target.before("#"), target.cut(at: "#").map { "#" + $0.after } ?? "")
        let inner = basePath.flatMap { path.after(prefix: $0) } ?? Path.join(base, path)
        guard target.withBytes(Address.isLocal), let local = url(inner) else {
            // It leaves the site, by a full address or by climbing out.
            let climbs = target.withBytes(Address.isLocal)
            redirects[origin] = climbs ? Path.tidied(inner) + fragment : target
            return
        }
        redirects[origin] = local + fragment
        expectedURLs.append((local, new))
    }

    /// The URL of a Markdown file, where a README is its folder's page.
    static func url(forSource inner: String, asFolder: Bool) -> String {
        let stem = isReadme(inner) ? Path.join(Path.folder(of: inner), "index") : Path.droppingSuffix(inner)
        return url(forStem: stem, asFolder: asFolder)
    }

    /// A page wins over a copied file or a redirect, as it did under its old generator.
    mutating func settleAddresses() {
        separateOutline()
        for url in outlineAliases where redirects[url] == nil { redirects[url] = outlineURL }
        for file in files { (assets[file.url], redirects[file.url]) = (nil, nil) }
        for url in assets.keys { (redirects[url], generatedFiles[url]) = (nil, nil) }
    }

    var warningsOfRedirects: [Diagnostic] {
        let urls = expectedURLs.isEmpty ? [] : Set(files.map(\.url) + assets.keys + redirects.keys + [outlineURL])
        return expectedURLs.filter { !urls.contains($0.url) }.map {
            $0.setting.warning("this redirect leads to '\($0.url)', which is not in the site")
        }
    }
}
