import OutlineBytes
import OutlineInput
import OutlinePlan
import OutlinePlatform

/// Looks on the disk for what pages link to, so that linking them need not.
struct LinkedFileFinder {
    /// The files that a link named, and that the policy kept back.
    private(set) var withheld: [WithheldFile] = []
    private let plan: SitePlan
    private let pages: [PageSource]
    private let externalLinks: [String]
    private lazy var pagePaths = Set(pages.map(\.absolutePath))
    private lazy var assetURLs = plan.assetURLsByPath
    /// By URL and absolute path, since two roots may hold one file.
    private var known: [[String]: LinkedFile] = [:]
    private var listings: [String: [String]] = [:]

    init(_ plan: SitePlan, pages: [PageSource], settings: Settings) {
        (self.plan, self.pages) = (plan, pages)
        externalLinks = settings.externalLinks
    }

    /// - Returns: by each of the paths that is not that of a page's source.
    mutating func files(at paths: Set<String>, from page: PageSource) -> [String: LinkedFile] {
        var files: [String: LinkedFile] = [:]
        for path in paths { files[path] = file(at: path, from: page) }
        return files
    }

    private mutating func file(at path: String, from page: PageSource) -> LinkedFile? {
        if isExternal(path) { return LinkedFile(finding: .external) }
        let source = page.absolutePath(of: path)
        if pagePaths.contains(source) { return nil }
        guard let root = ([page.root] + plan.roots).first(where: { Path.isWithin(source, folder: $0.resolved) }) else {
            let assetURL = Files.resolved(source).flatMap { assetURLs[$0] }
            return LinkedFile(finding: .outside(assetURL: assetURL), isFile: Files.isFile(source))
        }
        let inner = Path.names(in: source).dropFirst(Path.names(in: root.resolved).count).joined(separator: "/")
        let url = Path.join(root.prefix, inner)
        if let file = known[[url, source]] { return file }
        let file = LinkedFile(finding: finding(at: inner, in: root), isFile: Files.isFile(source), url: url)
        known[[url, source]] = file
        return file
    }

    private func isExternal(_ path: String) -> Bool {
        // A lone page may stand among others on its host, and only its author knows them.
        if plan.shape == .singlePage, Path.isAbsolute(path) { return true }
        return externalLinks.contains { path.hasPrefix($0) || Path.matches(path, pattern: $0) }
    }

    private mutating func finding(at inner: String, in root: SourceRoot) -> LinkedFile.Finding {
        guard let spelled = Files.spelling(of: inner, in: root.resolved) else {
            return .missing(neighbours: names(in: Path.folder(of: Path.join(root.resolved, inner))))
        }
        let path = Path.join(root.resolved, spelled)
        let hasOwnPage = !spelled.isEmpty && Files.isFile(Path.join(path, SiteURL.front))
        if !hasOwnPage, Files.isFolder(path) { return .folder }
        let file = hasOwnPage ? Path.join(spelled, SiteURL.front) : spelled
        if let reason = objection(toCopying: file, in: root) { return .refused(reason: reason) }
        guard pages.readyMadeFolder(at: path) != nil else { return .file(copy(of: file, in: root), companions: []) }
        // Its page needs its styles, scripts and other pages.
        var scan = FolderScan(plan.policy)
        let others = (try? scan.files(in: root, under: Path.folder(of: file))) ?? []
        let companions = others.filter { objection(toCopying: $0, in: root) == nil }.map { copy(of: $0, in: root) }
        return .file(copy(of: file, in: root), companions: companions)
    }

    private mutating func names(in folder: String) -> [String] {
        let names = listings[folder] ?? (try? Files.names(in: folder)) ?? []
        listings[folder] = names
        return names
    }

    private func copy(of inner: String, in root: SourceRoot) -> LinkedFile.Copy {
        let path = Path.join(root.path, inner)
        return LinkedFile.Copy(
            url: Path.join(root.prefix, inner), path: path, resolvedPath: Files.resolved(path) ?? path)
    }

    private mutating func objection(toCopying inner: String, in root: SourceRoot) -> String? {
        guard let resolved = Files.resolved(Path.join(root.path, inner)), Files.isFile(resolved) else {
            return "there is no such file"
        }
        guard Path.isWithin(resolved, folder: root.boundary) else { return "it leads outside the input's folder" }
        if root.hides(resolved) { return "hidden files are not published" }
        let file = Candidate(Path.join(root.resolved, inner), as: .copy, within: root.resolved, resolved: resolved)
        if let verdict = plan.policy.verdict(on: file) {
            withheld.append(
                WithheldFile(path: Path.join(root.path, inner), url: Path.join(root.prefix, inner), verdict))
            return "that file is withheld: \(verdict.reason)"
        }
        // An OPML file may hold its owner's email address and comments, so it is never copied as it is.
        let suffix = Path.suffix(of: inner)
        let isOPML = suffix == "opml" || (suffix == "xml" && (try? Document(contentsOf: resolved))?.isOPML == true)
        return isOPML || Path.isMarkdown(inner) || suffix == "mdx" ? "that document is not among the inputs" : nil
    }
}

extension Document {
    /// The path of each relative address that leads out of the document.
    var linkedPaths: Set<String> { Set(localAddresses.map(\.path)).subtracting([""]) }
}
