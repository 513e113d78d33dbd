import OutlineBytes
import OutlineHTML
import OutlineInput
import OutlineMarkdown
import OutlinePlatform

extension ProjectKind {
    static let mdBook = ProjectKind(
        name: "mdbook", title: "mdBook", markers: ["book.toml"], restrictions: BookFiles.restrictions
    ) {
        path, policy throws(BuildError) in
        var reader = Book(files: try BookFiles(path), plan: SitePlan(policy: policy))
        return try reader.read()
    }
}

private struct Book {
    let files: BookFiles
    var plan: SitePlan

    private var folder: String { files.folder }
    private var config: Setting { files.config }
    private var html: Setting { config["output", "html"] }
    private func path(_ name: String) -> String { Path.tidied(name, in: folder) }

    mutating func read() throws(BuildError) -> SitePlan {
        let root = try plan.addRoot(files.sources, of: folder)
        var scan = FolderScan(plan.policy)
        let built = path(config["build", "build-dir"].text ?? "book")
        let found = try scan.files(in: root).filter {
            !Path.isWithin(Path.tidied(Path.join(root.path, $0)), folder: built)
        }
        for inner in found where !Path.isMarkdown(inner) { plan.assets[inner] = Path.join(root.path, inner) }
        plan.finish(scan)
        plan.withheld.removeAll { $0.withholding.reason == Withholding.navigation.reason }
        try addChapters(in: root, found: Set(found))
        let missing = files.notFoundPage
        if found.contains(missing), !plan.sources.contains(where: { $0.inner == missing }) {
            plan.sources.append(PageSource(missing, in: root, url: SiteURL.notFound))
        }
        readMetadata(root)
        plan.addRedirects(html["redirect"].pairs, areRelative: true, usesDirectoryURLs: false)
        plan.redirects += ["print.html", "toc.html"].map { Redirect(origin: $0, target: .outline) }
        if plan.policy.settings.runsCommands { try MdBookPreprocessors(files: files).run(on: &plan) }
        for (name, value) in config["preprocessor"].pairs
        where !MdBookPreprocessors.builtIn.contains(name) && !plan.policy.settings.runsCommands {
            plan.warnings.append(value.warning("the preprocessor '\(name)' is not run; --run-commands runs it"))
        }
        for (name, value) in config["output"].pairs where !["html", "linkcheck", "linkcheck2"].contains(name) {
            plan.warnings.append(value.warning("the renderer '\(name)' is not run"))
        }
        plan.prose.dialect = .mdBook(
            curlsPunctuation: html["smart-punctuation"].bool ?? html["curly-quotes"].bool ?? true,
            hiddenPrefixes: Dictionary(html["code", "hidelines"].pairs.map { ($0, $1.text ?? "#") }) { $1 },
            hasDollarMaths: config["preprocessor", "katex"].exists, hasMathJax: html["mathjax-support"].bool == true)
        plan.prose.resolver = ProjectResolver(for: plan, folder: folder)
        return plan
    }

    private mutating func addChapters(in root: SourceRoot, found: Set<String>) throws(BuildError) {
        let path = files.summaryPath
        plan.settingsPaths = [config.path, path].filter { !$0.isEmpty }
        var (numbers, pages, isInPart) = ([Int](), [String: Int](), false)
        for line in try files.summary().shown {
            guard case .chapter(let address, let isNumbered) = line.kind else {
                if case .part = line.kind { isInPart = true } else { isInPart = false }
                plan.navigation.append(
                    NavigationEntry(level: 0, target: isInPart ? .group : .separator, label: line.label))
                continue
            }
            isInPart = isInPart && isNumbered
            var entry = NavigationEntry(level: line.level + (isInPart ? 1 : 0), target: .placeholder, label: line.label)
            entry.level = min(entry.level, (plan.navigation.last?.level ?? -1) + 1)
            if isNumbered {
                numbers = (numbers + Array(repeating: 0, count: line.level + 1)).prefix(line.level + 1).map(\.self)
                numbers[line.level] += 1
                if html["no-section-label"].bool != true {
                    entry.number = numbers.map(String.init).joined(separator: ".")
                }
            }
            if let inner = Path.confined(address.before("#")), found.contains(inner), Path.isMarkdown(inner) {
                if pages[inner] == nil {
                    pages[inner] = plan.sources.count
                    var file = PageSource(inner, in: root, url: SiteURL.of(markdown: inner, asFolder: false))
                    (file.title, file.linkBase) = (line.label, Path.folder(of: inner))
                    plan.sources.append(file)
                }
                entry.target = .page(pages[inner]!)
            } else if address.holds("://"), address.withBytes(Address.isUsable) {
                entry.target = .link(
                    (address.withBytes { AddressesInText.withoutCredentials($0) } ?? address).asAddress)
            } else if !address.isEmpty {
                if let inner = Path.confined(address.before("#")), Files.isFile(Path.join(root.path, inner)) {
                    (entry.target, entry.label) = (.withheld, nil)
                    plan.navigation.append(entry)
                    continue
                }
                plan.warnings.append(
                    Diagnostic(
                        .warning, "there is no chapter '\(address)' in the book's folder", file: path, line: line.line))
            }
            plan.navigation.append(entry)
        }
    }

    private mutating func readMetadata(_ root: SourceRoot) {
        let book = config["book"]
        var metadata = SiteMetadata(
            title: book["title"].text, description: book["description"].text, language: book["language"].text,
            repository: html["git-repository-url"].address)
        metadata.setAddress(html["site-url"])
        let sources = Path.tidied(book["src"].text ?? "src")
        metadata.editURL = html["edit-url-template"].address?.replacingEach(
            "{path}", with: Path.join(sources, "{path}"))
        func copies(_ key: String) -> [String] {
            html[key].elements.compactMap { setting in
                let name = setting.text ?? ""
                return plan.addAsset(
                    path(name), as: Path.confined(name) ?? Path.name(of: name), within: root.boundary, for: setting)
            }
        }
        (metadata.styleSheets, metadata.scripts) = (
            copies("additional-css"), copies("additional-js").map { ($0, false) }
        )
        let theme = path(html["theme"].text ?? "theme")
        if let name = ["favicon.svg", "favicon.png"].first(where: { Files.isFile(Path.join(theme, $0)) }) {
            metadata.favicon = plan.addAsset(Path.join(theme, name), as: name, within: root.boundary, for: config)
        }
        for name in ((try? Files.names(in: theme)) ?? []).sorted() where name.hasSuffix(".hbs") {
            plan.warnings.append(Diagnostic(.warning, "this template is not used", file: Path.join(theme, name)))
        }
        if ["coal", "navy", "ayu"].contains(html["default-theme"].text?.lowercased()) {
            metadata.appearance.scheme = "dark"
        }
        if let host = html["cname"].text { plan.generatedFiles["CNAME"] = host + "\n" }
        if config["preprocessor", "mermaid"].exists { metadata.drawDiagrams() }
        plan.metadata = metadata
    }
}
