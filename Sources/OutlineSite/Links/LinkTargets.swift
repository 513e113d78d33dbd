import OutlineBytes
import OutlineInput
import OutlinePlatform

/// Finds what the path of a link means in a project, and collects the files to copy for it.
struct LinkTargets {
    enum Target {
        case page(Int)
        /// A row of the site's outline, or its top for an empty id.
        case outline(id: String)
        /// A copied file or a redirect.
        case file(url: String)
        /// Its author has said that it leads out of the site.
        case external
        case missing(String)
    }

    /// The source of each file to copy, by its URL.
    private(set) var copies: [String: String]
    private(set) var diagnostics: [Diagnostic] = []
    /// The sources that links named in vain.
    private(set) var missingPaths: [String] = []
    private let project: Project
    private let options: SiteOptions
    let pageBySource: [String: Int]
    private let pageByURL: [String: Int]
    private let folderIDs: [String: String]
    private lazy var assetBySource = Dictionary(
        project.assets.compactMap { url, path in Files.resolved(path).map { ($0, url) } }, uniquingKeysWith: min)
    private var copiedFolders = Set<String>()
    private var suggestionsLeft = 100

    init(_ project: Project, options: SiteOptions) {
        (self.project, self.options, copies) = (project, options, project.assets)
        pageBySource = Dictionary(zip(project.files.map(\.absolutePath), 0...)) { $1 }
        pageByURL = Dictionary(zip(project.files.map(\.url), 0...)) { $1 }
        folderIDs = Dictionary(project.navigation.compactMap { entry in entry.folder.map { ($0, entry.id) } }) { $1 }
    }

    /// A suggestion compares a name with all its neighbours, so only the first broken links get one.
    mutating func spendSuggestion() -> Bool {
        suggestionsLeft -= 1
        return suggestionsLeft >= 0
    }

    mutating func target(of path: String, from file: Project.File) -> Target {
        if options.externalLinks.contains(where: { path.hasPrefix($0) || Path.matches(path, pattern: $0) }) {
            return .external
        }
        // A lone page may stand among others on its host, and only its author knows them.
        if project.isSinglePage, Path.isAbsolute(path) { return .external }
        let source = file.absolutePath(of: path)
        if let page = pageBySource[source] { return .page(page) }
        let isFolder = path.hasSuffix("/") || Path.name(of: path).allSatisfy { $0 == "." }
        if let base = file.linkBase, !Files.isFile(source) {
            for url in urls(of: path, from: base) {
                if let found = target(atURL: url, isFolder: isFolder) { return found }
            }
            if let page = pageBySource[file.absolutePath(of: "/" + path)] { return .page(page) }
        }
        guard let root = ([file.root] + project.roots).first(where: { Path.isWithin(source, folder: $0.resolved) })
        else {
            if let url = Files.resolved(source).flatMap({ assetBySource[$0] }) { return .file(url: url) }
            return .missing("it leads outside the input's folder; if that is meant, list it under 'externalLinks'")
        }
        let inner = Path.names(in: source).dropFirst(Path.names(in: root.resolved).count).joined(separator: "/")
        return target(atSource: inner, in: root, isFolder: isFolder)
    }

    /// What a path would mean to a browser. One from the top may or may not include the site's own place on its host.
    private func urls(of path: String, from base: String) -> [String] {
        guard Path.isAbsolute(path) else { return Path.confined(Path.join(base, path)).map { [$0] } ?? [] }
        let withinSite = project.basePath.flatMap { (path + "/").after(prefix: $0) }
        return [withinSite, path].compactMap { $0.flatMap(Path.confined) }
    }

    /// What a finished URL leads to, with or without its suffix.
    private func target(atURL url: String, isFolder: Bool) -> Target? {
        let (asFile, asFolder) = (url + ".html", Path.join(url, Project.frontURL))
        let stem = url.before(suffix: ".html").flatMap {
            project.files[0].linkBase == nil ? nil : Path.join($0, Project.frontURL)
        }
        let candidates = (isFolder ? [asFolder] : [url, asFile, asFolder]) + [stem].compactMap(\.self)
        if let page = candidates.lazy.compactMap({ pageByURL[$0] }).first { return .page(page) }
        if let target = candidates.lazy.compactMap({ project.redirects[$0] }).first, let page = pageByURL[target] {
            return .page(page)
        }
        if let url = candidates.first(where: { project.assets[$0] != nil || project.redirects[$0] != nil }) {
            return .file(url: url)
        }
        return !project.isSinglePage && candidates.contains(project.outlineURL) ? .outline(id: "") : nil
    }

    private mutating func target(atSource inner: String, in root: Project.Root, isFolder: Bool) -> Target {
        let (url, source) = (Path.join(root.prefix, inner), Path.join(root.resolved, inner))
        let names = ["index.md", "README.md"].map { Path.join(source, $0) }
        if let page = (isFolder ? nil : pageBySource[source + ".md"]) ?? pageBySource[names[0]] { return .page(page) }
        if let found = target(atURL: url, isFolder: isFolder) { return found }
        if let page = pageBySource[names[1]] ?? source.before(suffix: ".html").flatMap({ pageBySource[$0 + ".md"] }) {
            return .page(page)
        }
        guard let spelled = Files.spelling(of: inner, in: root.resolved) else {
            if isFolder, let found = target(atURL: url, isFolder: false) { return found }
            missingPaths.append(source)
            let siblings = spendSuggestion() ? (try? Files.names(in: Path.folder(of: source))) ?? [] : []
            return .missing("there is no such file" + Path.name(of: source).suggestion(among: siblings))
        }
        let path = Path.join(root.resolved, spelled)
        let isReadyMade = !spelled.isEmpty && Files.isFile(Path.join(path, Project.frontURL))
        guard isReadyMade || !Files.isFolder(path) else {
            return folderIDs[url].map { .outline(id: $0) } ?? target(atURL: url, isFolder: false)
                ?? .missing("that folder has no page")
        }
        let copied = copy(isReadyMade ? Path.join(spelled, Project.frontURL) : spelled, in: root)
        if case .file = copied, let folder = project.readyMadeFolder(at: path), copiedFolders.insert(folder).inserted {
            // Its page needs its styles, scripts and other pages.
            var scan = FolderScan(options: options)
            for inner in (try? scan.files(in: root, under: isReadyMade ? spelled : Path.folder(of: spelled))) ?? [] {
                _ = copy(inner, in: root)
            }
        }
        return copied
    }

    private mutating func copy(_ inner: String, in root: Project.Root) -> Target {
        let (url, source) = (Path.join(root.prefix, inner), Path.join(root.path, inner))
        guard let resolved = Files.resolved(source), Files.isFile(resolved) else {
            return .missing("there is no such file")
        }
        guard Path.isWithin(resolved, folder: root.boundary) else {
            return .missing("it leads outside the input's folder")
        }
        if FolderScan.isHidden(inner) || root.hides(resolved) { return .missing("hidden files are not published") }
        // An OPML file may hold its owner's email address and comments, so it is never copied as it is.
        let suffix = Path.suffix(of: inner)
        if suffix == "opml" || Project.isMarkdown(inner) || suffix == "mdx"
            || (suffix == "xml" && (try? Document(contentsOf: resolved))?.isOPML == true)
        {
            return .missing("that document is not among the inputs")
        }
        if let other = copies.updateValue(source, forKey: url), Files.resolved(other) != resolved {
            diagnostics.append(
                Diagnostic(.error, "this and \(other) both want the URL '\(url)'; rename one", file: source))
        }
        return .file(url: url)
    }
}
