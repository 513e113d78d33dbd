import OutlineBytes
import OutlineInput
import OutlineMarkdown
import OutlinePlatform

extension ProjectKind {
    static let mkDocs = ProjectKind(
        name: "mkdocs", title: "MkDocs", markers: MkDocsSettings.names,
        // MkDocs's manual shows settings in a folder beside the documents.
        findGoverning: { folder in
            (MkDocsSettings.names + ["config/mkdocs.yml"]).map { Path.join(folder, $0) }.filter(Files.isFile)
        },
        restrictions: MkDocsRules.restrictions,
        read: { path, policy throws(BuildError) in
            guard !Files.isFolder(path) else { throw BuildError("there is no mkdocs.yml here", file: path) }
            var reader = MkDocsProject(try MkDocsSettings(path), policy: policy)
            return try reader.read()
        })
}

private struct MkDocsProject {
    private var plan: SitePlan
    private var settings: MkDocsSettings
    /// By the last word of their names.
    private var plugins: [String: Setting] = [:]
    private var extensions: [String: Setting] = [:]

    private var config: Setting { settings.config }
    private var folder: String { settings.folder }
    /// Material's `offline` plugin turns them off, since a folder on a disk has no page.
    private var usesDirectoryURLs: Bool { config["use_directory_urls"].bool != false && plugins["offline"] == nil }

    /// The plugins whose work treepress does, or that change nothing a reader sees.
    private static let coveredPlugins: Set = [
        "search", "redirects", "section-index", "include-markdown", "group", "exclude-search", "minify", "offline",
        "optimize", "autorefs", "roamlinks", "ezlinks", "callouts", "typeset", "info", "htmlproofer", "spellcheck",
        "exclude", "file-filter", "exclude-unused-files", "literate-nav", "awesome-nav", "awesome-pages", "macros",
        "meta", "blog", "llmstxt", "mermaid2", "mkdocstrings", "i18n", "mike", "git-revision-date",
        "git-revision-date-localized",
    ]

    init(_ settings: MkDocsSettings, policy: PublicationPolicy) {
        (self.settings, plan) = (settings, SitePlan(policy: policy, settingsPaths: settings.paths))
    }

    mutating func read() throws(BuildError) -> SitePlan {
        listAdditions()
        try readLanguages()
        try addFiles()
        try readNavigation()
        readMetadata()
        plan.readFrame(of: settings)
        plan.readOtherEditions(in: config)
        plan.makesFrontPage = true
        plan.addRedirects(plugins["redirects"]?["redirect_maps"].pairs ?? [], usesDirectoryURLs: usesDirectoryURLs)
        try readMarkdownSettings()
        for plugin in settings.plugins where plugin.word == "blog" && plugin.isOnByDefault {
            MaterialBlog(plugin.options).add(to: &plan, usesDirectoryURLs: usesDirectoryURLs)
        }
        return plan
    }

    private mutating func readLanguages() throws(BuildError) {
        guard let plugin = plugins["i18n"] else { return plan.adoptListedLanguages() }
        let i18n = try StaticI18n(plugin)
        (plan.languages, plan.translations, plan.labels) = (
            i18n.languages, i18n.translations, i18n.labels(in: plan.edition)
        )
        settings.override(with: i18n.overrides(in: plan.edition))
    }

    private var navigationFile: String? { plugins["literate-nav"].map { $0["nav_file"].text ?? "SUMMARY.md" } }

    private mutating func readNavigation() throws(BuildError) {
        let nav = config["nav"].exists ? config["nav"] : config["pages"]
        let promotes =
            config["theme", "features"].texts.contains("navigation.indexes") || plugins["section-index"] != nil
        if let kind = NavigationFileKind.all.first(where: { plugins[$0.plugin] != nil }) {
            let unlisted = IgnorePatterns(config["not_in_nav"].texts.joined(separator: "\n"))
            var tree = NavigationTree(
                of: plan, kind: kind, options: plugins[kind.plugin] ?? Setting(), unlisted: unlisted)
            plan.navigation = try tree.entries(nav: nav, promotesIndexes: promotes)
            plan.warnings += tree.warnings
            plan.settingsPaths += tree.paths
        } else if nav.exists {
            plan.navigation = plan.entries(listedIn: nav, promotesIndexes: promotes)
        } else {
            plan.navigation = plan.entriesByFolder(of: plan.sources.indices) {
                Path.isIndex($0.inner) || Path.isReadme($0.inner)
            }
        }
    }

    private func path(_ name: String) -> String { Path.tidied(name, in: folder) }

    private mutating func listAdditions() {
        for plugin in settings.plugins where plugin.isOnByDefault {
            plugins[plugin.word] = plugin.options
            if !Self.coveredPlugins.contains(plugin.word) {
                plan.warnings.append(plugin.options.warning("the plugin '\(plugin.name)' is not run"))
            }
        }
        for (name, value) in settings.extensions {
            let word = name.before(":").pieces(between: ".").last!
            extensions[word] = value
            if !Dialect.mkDocsExtensions.contains(word), plugins[word] == nil {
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

    private mutating func addFiles() throws(BuildError) {
        var root = try plan.addRoot(settings.docs, of: folder)
        var scan = FolderScan(plan.policy)
        scan.translations = plan.translations
        scan.rank = { inner, isFolder in isFolder ? 2 : Path.isIndex(inner) || Path.isReadme(inner) ? 0 : 1 }
        let found = plan.translate(try scan.files(in: root), in: &root)
        let indexed = Set(found.filter { Path.name(of: $0) == "index.md" }.map(Path.folder))
        for inner in found where !Path.isReadme(inner) || !indexed.contains(Path.folder(of: inner)) {
            guard Path.isMarkdown(inner) else {
                plan.assets[inner] = root.path(of: inner)
                continue
            }
            // It has the labels of the pages that are withheld.
            if Path.name(of: inner) == navigationFile, !Path.isIndex(inner), !Path.isReadme(inner) { continue }
            var file = PageSource(inner, in: root, url: SiteURL.of(markdown: inner, asFolder: usesDirectoryURLs))
            file.linkBase = Path.folder(of: file.url)
            if inner == "404.md", usesDirectoryURLs { file.formerURLs = ["404/index.html"] }
            plan.sources.append(file)
        }
        plan.optionalAssets = Set(plan.assets.keys.filter(MkDocsRules.removableIfUnused(by: settings)))
        plan.finish(scan)
    }

    private mutating func readMetadata() {
        let theme = config["theme"]
        var metadata = SiteMetadata(
            title: config["site_name"].text, description: config["site_description"].text,
            language: (plan.languages.first?.code ?? theme["language"].text ?? theme["locale"].text)?.replacingEach(
                "_", with: "-"),
            repository: config["repo_url"].address)
        metadata.setAddress(config["site_url"])
        metadata.showsDates = plugins.keys.contains { $0.hasPrefix("git-revision-date") }
        metadata.keepsIndexNames = !usesDirectoryURLs
        let template = config["edit_uri_template"].address?.replacingEach("{path!q}", with: "{path}")
        let isKnownHost = ["github.com", "gitlab.com"].contains { metadata.repository?.holds($0) == true }
        let edit =
            template
            ?? (config["edit_uri"].exists ? config["edit_uri"].address : isKnownHost ? "edit/master/docs/" : nil)
        metadata.editURL = edit.flatMap { uri in
            uri.holds("://") ? uri : metadata.repository.map { Path.join($0, uri.after(prefix: "/") ?? uri) }
        }
        (metadata.logo, metadata.favicon) = (
            plan.url(ofAsset: theme["logo"]), plan.url(ofAsset: theme["favicon"])
        )
        metadata.styleSheets = config["extra_css"].elements.compactMap { plan.url(ofAsset: $0) }
        metadata.scripts = config["extra_javascript"].elements.compactMap { script in
            plan.url(ofAsset: script.isMap ? script["path"] : script).map {
                ($0, $0.hasSuffix(".mjs") || script["type"].text == "module")
            }
        }
        metadata.expectsMaterial = !metadata.scripts.isEmpty || !metadata.styleSheets.isEmpty
        metadata.fullTextPath = plugins["llmstxt"].map {
            $0["full_output"].text.flatMap(Path.confined) ?? SiteMetadata.usualFullTextPath
        }
        metadata.copiedPatterns = (plugins["llmstxt"]?["sections"].pairs ?? []).flatMap { $1.named.map(\.key) }
        if settings.drawsDiagrams { metadata.drawDiagrams() }
        plan.metadata = metadata
    }

    private mutating func readMarkdownSettings() throws(BuildError) {
        var options = Dialect.MkDocsOptions()
        options.enabled = Set(extensions.keys).union(plugins.keys)
        if extensions["tilde"]?["subscript"].bool == false { options.enabled.remove("tilde") }
        let (toc, snippets) = (extensions["toc"] ?? Setting(), extensions["snippets"] ?? Setting())
        (options.slugFunction, options.separator) = (toc["slugify"].tag, toc["separator"].text ?? "-")
        options.slugKeepsCase =
            options.slugFunction.holds("cased")
            || (options.slugFunction.holds("apply:pymdownx") && toc["slugify", "kwds", "case"].text ?? "none" == "none")
        options.annotatesCode = config["theme", "features"].texts.contains("content.code.annotate")
        options.appended = snippets["auto_append"].texts
        options.dedentsSnippets = snippets["dedent_subsections"].bool == true
        var resolver = ProjectResolver(for: plan, folder: folder)
        let bases = [snippets, extensions["include"], extensions["mdx_include"]].flatMap {
            $0?["base_path"].texts ?? []
        }
        let docs = plan.roots[0].path
        resolver.includeFolders = bases.map { $0 == "$docs_dir" ? docs : path($0) } + [folder, docs]
        // Even macros that only some environments turn on may keep text back.
        if let macros = settings.plugins.first(where: { $0.word == "macros" }) {
            options.macros = try MacroOptions(macros.options, of: settings, resolver: resolver, tree: plan.edition.tree)
            options.macros?.leavesIncludeTags = plugins["include-markdown"] != nil
        }
        if let plugin = plugins["mkdocstrings"] { try plan.addPython(plugin, folder: folder) }
        options.python = plan.python
        (plan.prose.dialect, plan.prose.resolver) = (.mkDocs(options), resolver)
    }
}
