import OutlineBytes
import OutlineInput
import OutlineMarkdown
import OutlinePlatform

extension ProjectKind {
    static let mkDocs = ProjectKind(name: "mkdocs", title: "MkDocs", markers: ["mkdocs.yml", "mkdocs.yaml"]) {
        path, settings throws(BuildError) in
        guard !Files.isFolder(path) else { throw BuildError("there is no mkdocs.yml here", file: path) }
        var reader = try MkDocsProject(path)
        return try reader.read(settings)
    }
}

private struct MkDocsProject {
    private var plan = SitePlan()
    private var config = Setting()
    private let folder: String
    /// By the last word of their names.
    private var plugins: [String: Setting] = [:]
    private var extensions: [String: Setting] = [:]

    /// The plugins whose work treepress does, or that change nothing a reader sees.
    private static let coveredPlugins: Set = [
        "search", "redirects", "section-index", "include-markdown", "exclude", "minify", "offline", "optimize",
        "autorefs", "roamlinks", "ezlinks", "callouts", "typeset", "info", "htmlproofer", "spellcheck",
    ]

    init(_ path: String) throws(BuildError) {
        folder = Path.folder(of: path)
        var next: String? = path
        while let path = next {
            guard !plan.settingsPaths.contains(path) else { throw BuildError("INHERIT leads back here", file: path) }
            let layer = try Setting(contentsOf: path)
            guard layer.isMap else { throw BuildError("the settings must be a YAML map", file: path) }
            (config, next) = (config.inheriting(from: layer), layer["INHERIT"].file())
            plan.settingsPaths.append(path)
        }
    }

    mutating func read(_ settings: Settings) throws(BuildError) -> SitePlan {
        try listAdditions()
        let usesDirectoryURLs = config["use_directory_urls"].bool ?? true
        try addFiles(settings, usesDirectoryURLs: usesDirectoryURLs)
        if case let nav = config["nav"].exists ? config["nav"] : config["pages"], nav.exists {
            let promotes =
                config["theme", "features"].texts.contains("navigation.indexes") || plugins["section-index"] != nil
            plan.navigation = plan.entries(listedIn: nav, promotesIndexes: promotes)
        } else {
            plan.navigation = plan.entriesByFolder(of: plan.sources.indices) {
                Path.isIndex($0.inner) || Path.isReadme($0.inner)
            }
        }
        readMetadata()
        for (old, new) in plugins["redirects"]?["redirect_maps"].pairs ?? [] {
            plan.addRedirect(from: old, to: new, usesDirectoryURLs: usesDirectoryURLs)
        }
        readMarkdownSettings()
        return plan
    }

    private func path(_ name: String) -> String { Path.tidied(name, in: folder) }

    private mutating func listAdditions() throws(BuildError) {
        for (name, value) in config["plugins"].named where value["enabled"].bool != false {
            let word = Path.name(of: name)
            plugins[word] = value
            // Without these, what they keep back would be published.
            if word == "encryptcontent" || (word == "exclude" && value["regex"].exists) {
                throw value.failure(
                    "the plugin '\(name)' keeps pages private in a way that treepress cannot; list them under exclude_docs instead"
                )
            }
            if !Self.coveredPlugins.contains(word) {
                plan.warnings.append(value.warning("the plugin '\(name)' is not run"))
            }
        }
        for (name, value) in config["markdown_extensions"].named {
            let word = name.before(":").pieces(between: ".").last!
            extensions[word] = value
            if !Dialect.mkDocsExtensions.contains(word) {
                plan.warnings.append(value.warning("the Markdown extension '\(name)' is not rendered"))
            }
        }
        for hook in config["hooks"].elements {
            plan.warnings.append(hook.warning("the hook '\(hook.text ?? "")' is not run"))
        }
        if case let overrides = config["theme", "custom_dir"], let name = overrides.text {
            plan.warnings.append(overrides.warning("the templates in '\(name)' are not used"))
        }
    }

    private mutating func addFiles(_ settings: Settings, usesDirectoryURLs: Bool) throws(BuildError) {
        let root = try plan.addRoot(path(config["docs_dir"].text ?? "docs"), of: folder)
        let lines = ["exclude_docs", "draft_docs"].flatMap { config[$0].texts.flatMap { $0.pieces(between: "\n") } }
        let patterns = lines.map { $0.before(" #").trimmed }.filter { !$0.isEmpty && !$0.hasPrefix("#") }
        let ignored = PathPatterns(["/templates/"] + patterns + (plugins["exclude"]?["glob"].texts ?? []))
        var scan = FolderScan(settings: settings)
        scan.rank = { inner, isFolder in isFolder ? 2 : Path.isIndex(inner) || Path.isReadme(inner) ? 0 : 1 }
        let found = try scan.files(in: root).filter { !ignored.ignores($0) }
        let indexed = Set(found.filter { Path.name(of: $0) == "index.md" }.map(Path.folder))
        for inner in found where !Path.isReadme(inner) || !indexed.contains(Path.folder(of: inner)) {
            guard Path.isMarkdown(inner) else {
                plan.assets[inner] = Path.join(root.path, inner)
                continue
            }
            var file = PageSource(inner, in: root, url: SiteURL.of(markdown: inner, asFolder: usesDirectoryURLs))
            file.linkBase = Path.folder(of: file.url)
            if inner == "404.md", usesDirectoryURLs { file.formerURL = "404/index.html" }
            plan.sources.append(file)
        }
        plan.finish(scan)
    }

    private mutating func readMetadata() {
        let theme = config["theme"]
        var metadata = SiteMetadata(
            title: config["site_name"].text, description: config["site_description"].text,
            language: (theme["language"].text ?? theme["locale"].text)?.replacingEach("_", with: "-"),
            baseURL: config["site_url"].address.flatMap { $0.holds("://") ? $0 : nil },
            repository: config["repo_url"].address)
        let template = config["edit_uri_template"].address?.replacingEach("{path!q}", with: "{path}")
        let isKnownHost = ["github.com", "gitlab.com"].contains { metadata.repository?.holds($0) == true }
        let edit =
            template
            ?? (config["edit_uri"].exists ? config["edit_uri"].address : isKnownHost ? "edit/master/docs/" : nil)
        metadata.editURL = edit.flatMap { uri in
            uri.holds("://") ? uri : metadata.repository.map { Path.join($0, uri.after(prefix: "/") ?? uri) }
        }
        let palette = theme["palette"].isList ? theme["palette"].elements : [theme["palette"]]
        metadata.accent =
            palette.lazy.compactMap {
                Self.colours[($0["primary"].text ?? "").words.last?.pieces(between: "-").last ?? ""]
            }.first
        (metadata.logo, metadata.favicon) = (
            plan.url(ofAsset: theme["logo"]), plan.url(ofAsset: theme["favicon"])
        )
        metadata.styleSheets = config["extra_css"].elements.compactMap { plan.url(ofAsset: $0) }
        metadata.scripts = config["extra_javascript"].elements.compactMap { script in
            plan.url(ofAsset: script.isMap ? script["path"] : script).map {
                ($0, $0.hasSuffix(".mjs") || script["type"].text == "module")
            }
        }
        plan.metadata = metadata
    }

    /// A shade of each of Material's colours that is dark enough for a link.
    private static let colours = [
        "red": "#c62828", "pink": "#c2185b", "purple": "#7b1fa2", "indigo": "#3949ab", "blue": "#1565c0",
        "cyan": "#00727d", "teal": "#00756a", "green": "#2a742e", "orange": "#b54708", "brown": "#6d4c41",
    ]

    private mutating func readMarkdownSettings() {
        var options = Dialect.MkDocsOptions()
        options.enabled = Set(extensions.keys).union(plugins.keys)
        if extensions["tilde"]?["subscript"].bool == false { options.enabled.remove("tilde") }
        let (toc, snippets) = (extensions["toc"] ?? Setting(), extensions["snippets"] ?? Setting())
        (options.slugFunction, options.separator) = (toc["slugify"].tag, toc["separator"].text ?? "-")
        options.slugKeepsCase =
            options.slugFunction.holds("cased")
            || (options.slugFunction.holds("apply:pymdownx") && toc["slugify", "kwds", "case"].text ?? "none" == "none")
        options.appended = snippets["auto_append"].texts
        var resolver = ProjectResolver(folder: folder, boundary: plan.roots[0].boundary)
        let bases = [snippets, extensions["include"], extensions["mdx_include"]].flatMap {
            $0?["base_path"].texts ?? []
        }
        let docs = plan.roots[0].path
        resolver.includeFolders = bases.map { $0 == "$docs_dir" ? docs : path($0) } + [folder, docs]
        (plan.prose.dialect, plan.prose.resolver) = (.mkDocs(options), resolver)
    }
}
