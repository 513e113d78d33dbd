import OutlineBytes
import OutlineInput
import OutlineMarkdown
import OutlinePlatform

extension ProjectKind {
    static let mkDocs = ProjectKind(name: "mkdocs", title: "MkDocs", markers: ["mkdocs.yml", "mkdocs.yaml"]) {
        path, options throws(BuildError) in
        guard !Files.isFolder(path) else { throw BuildError("there is no mkdocs.yml here", file: path) }
        var reader = try MkDocsProject(path)
        return try reader.read(options)
    }
}

private struct MkDocsProject {
    private var project = Project()
    private var settings = Setting()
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
            guard !project.settingsPaths.contains(path) else { throw BuildError("INHERIT leads back here", file: path) }
            let layer = try Setting(contentsOf: path)
            guard layer.isMap else { throw BuildError("the settings must be a YAML map", file: path) }
            (settings, next) = (settings.inheriting(from: layer), layer["INHERIT"].file())
            project.settingsPaths.append(path)
        }
    }

    mutating func read(_ options: SiteOptions) throws(BuildError) -> Project {
        try listAdditions()
        let usesDirectoryURLs = settings["use_directory_urls"].bool ?? true
        try addFiles(options, usesDirectoryURLs: usesDirectoryURLs)
        if case let nav = settings["nav"].exists ? settings["nav"] : settings["pages"], nav.exists {
            let promotes =
                settings["theme", "features"].texts.contains("navigation.indexes") || plugins["section-index"] != nil
            project.navigation = project.entries(listedIn: nav, promotesIndexes: promotes)
        } else {
            project.navigation = project.entriesByFolder(of: project.files.indices) {
                Project.isIndex($0.inner) || Project.isReadme($0.inner)
            }
        }
        readIdentity()
        for (old, new) in plugins["redirects"]?["redirect_maps"].pairs ?? [] {
            project.addRedirect(from: old, to: new, usesDirectoryURLs: usesDirectoryURLs)
        }
        readMarkdownSettings()
        return project
    }

    private func path(_ name: String) -> String { Path.tidied(name, in: folder) }

    private mutating func listAdditions() throws(BuildError) {
        for (name, value) in settings["plugins"].named where value["enabled"].bool != false {
            let word = Path.name(of: name)
            plugins[word] = value
            // Without these, what they keep back would be published.
            if word == "encryptcontent" || (word == "exclude" && value["regex"].exists) {
                throw value.failure(
                    "the plugin '\(name)' keeps pages private in a way that treepress cannot; list them under exclude_docs instead"
                )
            }
            if !Self.coveredPlugins.contains(word) {
                project.warnings.append(value.warning("the plugin '\(name)' is not run"))
            }
        }
        for (name, value) in settings["markdown_extensions"].named {
            let word = name.before(":").pieces(between: ".").last!
            extensions[word] = value
            if !Dialect.mkDocsExtensions.contains(word) {
                project.warnings.append(value.warning("the Markdown extension '\(name)' is not rendered"))
            }
        }
        for hook in settings["hooks"].elements {
            project.warnings.append(hook.warning("the hook '\(hook.text ?? "")' is not run"))
        }
        if case let overrides = settings["theme", "custom_dir"], let name = overrides.text {
            project.warnings.append(overrides.warning("the templates in '\(name)' are not used"))
        }
    }

    private mutating func addFiles(_ options: SiteOptions, usesDirectoryURLs: Bool) throws(BuildError) {
        let root = try project.addRoot(path(settings["docs_dir"].text ?? "docs"), of: folder)
        let lines = ["exclude_docs", "draft_docs"].flatMap { settings[$0].texts.flatMap { $0.pieces(between: "\n") } }
        let patterns = lines.map { $0.before(" #").trimmed }.filter { !$0.isEmpty && !$0.hasPrefix("#") }
        let ignored = PathPatterns(["/templates/"] + patterns + (plugins["exclude"]?["glob"].texts ?? []))
        var scan = FolderScan(options: options)
        scan.rank = { inner, isFolder in isFolder ? 2 : Project.isIndex(inner) || Project.isReadme(inner) ? 0 : 1 }
        let found = try scan.files(in: root).filter { !ignored.ignores($0) }
        let indexed = Set(found.filter { Path.name(of: $0) == "index.md" }.map(Path.folder))
        for inner in found where !Project.isReadme(inner) || !indexed.contains(Path.folder(of: inner)) {
            guard Project.isMarkdown(inner) else {
                project.assets[inner] = Path.join(root.path, inner)
                continue
            }
            var file = Project.File(inner, in: root, url: Project.url(forSource: inner, asFolder: usesDirectoryURLs))
            file.linkBase = Path.folder(of: file.url)
            if inner == "404.md", usesDirectoryURLs { file.formerURL = "404/index.html" }
            project.files.append(file)
        }
        project.finish(scan)
    }

    private mutating func readIdentity() {
        let theme = settings["theme"]
        var identity = Project.Identity(
            title: settings["site_name"].text, description: settings["site_description"].text,
            language: (theme["language"].text ?? theme["locale"].text)?.replacingEach("_", with: "-"),
            baseURL: settings["site_url"].address.flatMap { $0.holds("://") ? $0 : nil },
            repository: settings["repo_url"].address)
        let template = settings["edit_uri_template"].address?.replacingEach("{path!q}", with: "{path}")
        let isKnownHost = ["github.com", "gitlab.com"].contains { identity.repository?.holds($0) == true }
        let edit =
            template
            ?? (settings["edit_uri"].exists ? settings["edit_uri"].address : isKnownHost ? "edit/master/docs/" : nil)
        identity.editURL = edit.flatMap { uri in
            uri.holds("://") ? uri : identity.repository.map { Path.join($0, uri.after(prefix: "/") ?? uri) }
        }
        let palette = theme["palette"].isList ? theme["palette"].elements : [theme["palette"]]
        identity.accent =
            palette.lazy.compactMap {
                Self.colours[($0["primary"].text ?? "").words.last?.pieces(between: "-").last ?? ""]
            }.first
        (identity.logo, identity.favicon) = (
            project.url(ofAsset: theme["logo"]), project.url(ofAsset: theme["favicon"])
        )
        identity.styleSheets = settings["extra_css"].elements.compactMap { project.url(ofAsset: $0) }
        identity.scripts = settings["extra_javascript"].elements.compactMap { script in
            project.url(ofAsset: script.isMap ? script["path"] : script).map {
                ($0, $0.hasSuffix(".mjs") || script["type"].text == "module")
            }
        }
        project.identity = identity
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
        var resolver = ProjectResolver(folder: folder, boundary: project.roots[0].boundary)
        let bases = [snippets, extensions["include"], extensions["mdx_include"]].flatMap {
            $0?["base_path"].texts ?? []
        }
        let docs = project.roots[0].path
        resolver.includeFolders = bases.map { $0 == "$docs_dir" ? docs : path($0) } + [folder, docs]
        (project.prose.dialect, project.prose.resolver) = (.mkDocs(options), resolver)
    }
}
