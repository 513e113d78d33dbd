import OutlineBytes
import OutlineHTML
import OutlineInput
import OutlineMarkdown
import OutlinePlatform

extension ProjectKind {
    static let mdBook = ProjectKind(name: "mdbook", title: "mdBook", markers: ["book.toml"]) {
        path, options throws(BuildError) in
        let settings = Files.isFolder(path) ? Setting() : try Setting(contentsOf: path)
        var reader = Book(folder: Files.isFolder(path) ? path : Path.folder(of: path), settings: settings)
        return try reader.read(options)
    }
}

private struct Book {
    let folder: String
    let settings: Setting
    var project = Project()

    private var html: Setting { settings["output", "html"] }
    private func path(_ name: String) -> String { Path.tidied(name, in: folder) }

    mutating func read(_ options: SiteOptions) throws(BuildError) -> Project {
        let root = try project.addRoot(path(settings["book", "src"].text ?? "src"), of: folder)
        var scan = FolderScan(options: options)
        let built = path(settings["build", "build-dir"].text ?? "book")
        let found = try scan.files(in: root).filter {
            !Path.isWithin(Path.tidied(Path.join(root.path, $0)), folder: built)
        }
        for inner in found where !Project.isMarkdown(inner) { project.assets[inner] = Path.join(root.path, inner) }
        project.finish(scan)
        try addChapters(in: root, found: Set(found))
        let missing = html["input-404"].text ?? "404.md"
        if found.contains(missing), !project.files.contains(where: { $0.inner == missing }) {
            project.files.append(Project.File(missing, in: root, url: Project.notFoundURL))
        }
        readIdentity(root)
        for (old, new) in html["redirect"].pairs {
            let base = Path.folder(of: Path.confined(old) ?? "")
            project.addRedirect(from: old, to: new, base: base, usesDirectoryURLs: false)
        }
        project.outlineAliases = ["print.html", "toc.html"]
        let covered = ["links", "index", "admonish", "alerts", "mermaid", "katex", "html", "linkcheck", "linkcheck2"]
        for (name, value) in settings["preprocessor"].pairs + settings["output"].pairs where !covered.contains(name) {
            project.warnings.append(value.warning("the preprocessor or renderer '\(name)' is not run"))
        }
        project.prose.dialect = .mdBook(
            curlsPunctuation: html["smart-punctuation"].bool ?? html["curly-quotes"].bool ?? true,
            hiddenPrefixes: Dictionary(html["code", "hidelines"].pairs.map { ($0, $1.text ?? "#") }) { $1 },
            hasDollarMaths: settings["preprocessor", "katex"].exists)
        project.prose.resolver = ProjectResolver(folder: folder, boundary: root.boundary)
        return project
    }

    private mutating func addChapters(in root: Project.Root, found: Set<String>) throws(BuildError) {
        let path = Path.join(root.path, "SUMMARY.md")
        project.settingsPaths = [settings.path, path].filter { !$0.isEmpty }
        var (numbers, pages, isInPart) = ([Int](), [String: Int](), false)
        for line in try Self.summary(at: path) {
            guard case .chapter(let address, let isNumbered) = line.kind else {
                if case .part = line.kind { isInPart = true } else { isInPart = false }
                project.navigation.append(
                    NavigationEntry(level: 0, target: isInPart ? .group : .separator, label: line.label))
                continue
            }
            isInPart = isInPart && isNumbered
            var entry = NavigationEntry(level: line.level + (isInPart ? 1 : 0), target: .placeholder, label: line.label)
            entry.level = min(entry.level, (project.navigation.last?.level ?? -1) + 1)
            if isNumbered {
                numbers = (numbers + Array(repeating: 0, count: line.level + 1)).prefix(line.level + 1).map(\.self)
                numbers[line.level] += 1
                if html["no-section-label"].bool != true {
                    entry.number = numbers.map(String.init).joined(separator: ".")
                }
            }
            if let inner = Path.confined(address.before("#")), found.contains(inner), Project.isMarkdown(inner) {
                if pages[inner] == nil {
                    pages[inner] = project.files.count
                    var file = Project.File(inner, in: root, url: Project.url(forSource: inner, asFolder: false))
                    (file.title, file.linkBase) = (line.label, Path.folder(of: inner))
                    project.files.append(file)
                }
                entry.target = .page(pages[inner]!)
            } else if address.holds("://"), address.withBytes(Address.isUsable) {
                entry.target = .link(
                    (address.withBytes { AddressesInText.withoutCredentials($0) } ?? address).asAddress)
            } else if !address.isEmpty {
                // What was excluded leaves no trace.
                if Path.confined(address) != nil, Files.isFile(Path.join(root.path, address)) { continue }
                project.warnings.append(
                    Diagnostic(
                        .warning, "there is no chapter '\(address)' in the book's folder", file: path, line: line.line))
            }
            project.navigation.append(entry)
        }
    }

    private static func summary(at path: String) throws(BuildError) -> [SummaryEntry] {
        let source: Source
        do { source = try Source(path: path, encoding: nil) } catch { throw BuildError([error]) }
        do { return try SummaryEntry.all(in: source.bytes) } catch {
            throw BuildError([source.diagnostic(.error, error.message, line: error.line)])
        }
    }

    private mutating func readIdentity(_ root: Project.Root) {
        let book = settings["book"]
        var identity = Project.Identity(
            title: book["title"].text, description: book["description"].text, language: book["language"].text,
            baseURL: html["site-url"].address.flatMap { $0.holds("://") ? $0 : nil },
            repository: html["git-repository-url"].address)
        let sources = Path.tidied(book["src"].text ?? "src")
        identity.editURL = html["edit-url-template"].address?.replacingEach(
            "{path}", with: Path.join(sources, "{path}"))
        func copies(_ key: String) -> [String] {
            html[key].elements.compactMap { setting in
                let name = setting.text ?? ""
                return project.addAsset(
                    path(name), as: Path.confined(name) ?? Path.name(of: name), within: root.boundary, for: setting)
            }
        }
        (identity.styleSheets, identity.scripts) = (
            copies("additional-css"), copies("additional-js").map { ($0, false) }
        )
        let theme = path(html["theme"].text ?? "theme")
        if let name = ["favicon.svg", "favicon.png"].first(where: { Files.isFile(Path.join(theme, $0)) }) {
            identity.favicon = project.addAsset(Path.join(theme, name), as: name, within: root.boundary, for: settings)
        }
        for name in ((try? Files.names(in: theme)) ?? []).sorted() where name.hasSuffix(".hbs") {
            project.warnings.append(Diagnostic(.warning, "this template is not used", file: Path.join(theme, name)))
        }
        if let host = html["cname"].text { project.generatedFiles["CNAME"] = host + "\n" }
        project.identity = identity
    }
}
