import OutlineBytes
import OutlineInput
import OutlineMarkdown
import OutlinePlatform

extension ProjectKind {
    static let docusaurus = ProjectKind(name: "docusaurus", title: "Docusaurus", markers: ["docusaurus.config.*s"]) {
        path, settings throws(BuildError) in
        let config = Files.isFolder(path) ? Setting() : try Setting(contentsOf: path)
        var site = DocusaurusSite(
            folder: Files.isFolder(path) ? path : Path.folder(of: path), config: config,
            scan: FolderScan(settings: settings))
        return try site.read()
    }
}

struct DocusaurusSite {
    let folder: String
    let config: Setting
    var scan: FolderScan
    var plan = SitePlan()

    func path(_ name: String) -> String { Path.tidied(name, in: folder) }

    /// Each preset, plugin or theme, with its options.
    private func additions(_ key: String) -> [(name: Setting, options: Setting)] {
        config[key].elements.filter(\.exists).map {
            ($0.elements.first ?? $0, $0.elements.dropFirst().first ?? Setting())
        }
    }

    fileprivate mutating func read() throws(BuildError) -> SitePlan {
        let preset = additions("presets").first?.options ?? Setting()
        let plugins = additions("plugins") + additions("themes")
        let own = plugins.filter { $0.name.text?.hasSuffix("content-docs") == true }.map(\.options)
        let hasDefault = preset["docs"].bool != false && own.allSatisfy { $0["id"].text ?? "default" != "default" }
        for options in (hasDefault ? [preset["docs"]] : []) + own { try addVersions(options) }
        guard !plan.roots.isEmpty else { throw BuildError("the settings list no docs", file: config.path) }
        try addPages()
        try addStaticFiles()
        plan.finish(scan)
        plan.settingsPaths += [config.path].filter { !$0.isEmpty }
        readMetadata(preset)
        for (name, options) in plugins { read(plugin: name, options) }
        for name in ["blog", "i18n"] where Files.isFolder(path(name)) {
            plan.warnings.append(Diagnostic(.warning, "this folder is not published", file: path(name)))
        }
        var resolver = ProjectResolver(folder: folder, boundary: plan.roots[0].boundary)
        // Without a repository, the docs may stand beside the site's folder.
        if !Path.isWithin(Files.resolved(folder) ?? folder, folder: resolver.boundary) {
            resolver.boundary = Path.folder(of: resolver.boundary)
        }
        resolver.children = childrenOfPages()
        let hasMaths = (try? Files.read(config.path))?.string.holds("remark-math") == true
        (plan.prose.dialect, plan.prose.resolver) = (.docusaurus(hasMaths: hasMaths), resolver)
        return plan
    }

    /// The docs of one plugin. Where they have versions, the latest answers at the route and the folder at `next`.
    private mutating func addVersions(_ options: Setting) throws(BuildError) {
        // A guess at these could publish what they keep back.
        for key in ["include", "exclude"] where options[key].isUnread {
            throw options[key].failure("the docs' '\(key)' is worked out by code, which treepress does not run")
        }
        let parts = ["path", "routeBasePath", "sidebarPath", "lastVersion", "onlyIncludeVersions", "..."]
        for part in [config["presets"], options] + parts.map({ options[$0] }) where part.isUnread {
            plan.warnings.append(
                part.warning("this is worked out by code, which is not run, so the default is used"))
        }
        let prefix = options["id"].text.flatMap { $0 == "default" ? nil : $0 + "_" } ?? ""
        let hasVersions = Files.isFile(path(prefix + "versions.json")) && options["disableVersioning"].bool != true
        let released = hasVersions ? try Setting(contentsOf: path(prefix + "versions.json")).texts : []
        var versions = released.filter { Files.isFolder(path("\(prefix)versioned_docs/version-\($0)")) }
        if options["includeCurrentVersion"].bool != false { versions.append("current") }
        if options["onlyIncludeVersions"].isList {
            versions = versions.filter(options["onlyIncludeVersions"].texts.contains)
        }
        let latest = options["lastVersion"].text.flatMap { versions.contains($0) ? $0 : nil } ?? versions.first
        for version in versions.filter({ $0 == latest }) + versions.filter({ $0 != latest }) {
            let own =
                options["versions", version, "path"].text
                ?? (version == latest ? "" : version == "current" ? "next" : version)
            let route = Path.confined((options["routeBasePath"].text ?? "docs") + "/" + own) ?? ""
            var (source, sidebars) = (
                path("\(prefix)versioned_docs/version-\(version)"),
                [path("\(prefix)versioned_sidebars/version-\(version)-sidebars.json")]
            )
            if version == "current" {
                source =
                    options["path"].text.map(path)
                    ?? (Files.isFolder(path("docs")) || !Files.isFolder(path("../docs"))
                        ? path("docs") : path("../docs"))
                let usual = ["js", "ts", "json", "mjs", "cjs"].map { "sidebars." + $0 }
                let named = options["sidebarPath"].text.map { [$0, $0 + ".js", $0 + ".ts"] }
                sidebars = options["sidebarPath"].bool == false ? [] : (named ?? usual).map(path)
            }
            _ = try plan.addRoot(source, prefix: route, of: folder)
            let inner = Path.relative(plan.roots.last!.resolved + "/", from: Files.resolved(folder) ?? folder)
            plan.roots[plan.roots.count - 1].editURL = options["editUrl"].address.map { Path.join($0, inner) }
            var docs = try DocusaurusDocs(root: plan.roots.last!, options: options, site: &self)
            let label =
                version == latest
                ? prefix.before(suffix: "_")?.withCapital
                : options["versions", version, "label"].text ?? own.withCapital
            try docs.addSidebars(
                from: sidebars.first(where: Files.isFile), under: label, to: &plan,
                navbar: config["themeConfig", "navbar", "items"])
        }
    }

    /// The Markdown in `src/pages`, which stands in no sidebar.
    private mutating func addPages() throws(BuildError) {
        guard Files.isFolder(path("src/pages")) else { return }
        let root = try plan.addRoot(path("src/pages"), of: folder)
        let found = try scan.files(in: root).filter { !Path.names(in: $0).contains { $0.hasPrefix("_") } }
        for inner in found where DocusaurusDocs.isPage(inner) {
            var file = PageSource(
                inner, in: root, url: SiteURL.of(stem: Path.droppingSuffix(inner), asFolder: true))
            file.linkBase = Path.folder(of: inner)
            plan.sources.append(file)
        }
        let scripts = found.filter { ["js", "jsx", "ts", "tsx"].contains(Path.suffix(of: $0)) }
        plan.warn(ofUnrendered: "pages written in React", scripts, in: root)
    }

    private mutating func addStaticFiles() throws(BuildError) {
        let names = config["staticDirectories"].isList ? config["staticDirectories"].texts : ["static"]
        for name in names where Files.isFolder(path(name)) {
            let root = try plan.addRoot(path(name), of: folder)
            for inner in try scan.files(in: root) { plan.assets[inner] = Path.join(root.path, inner) }
        }
    }

    private mutating func readMetadata(_ preset: Setting) {
        let navbar = config["themeConfig", "navbar"]
        var metadata = SiteMetadata(
            title: config["title"].text ?? navbar["title"].text, description: config["tagline"].text,
            language: config["i18n", "defaultLocale"].text)
        if let host = config["url"].address, host.holds("://"), !config["baseUrl"].isUnread {
            metadata.baseURL = Path.join(host, Path.confined(config["baseUrl"].text ?? "") ?? "")
        }
        metadata.repository = navbar["items"].elements.compactMap { $0["href"].address }.first {
            $0.holds("//github.com/") || $0.holds("//gitlab.com/")
        }
        (metadata.logo, metadata.favicon) = (
            plan.url(ofAsset: navbar["logo", "src"]), plan.url(ofAsset: config["favicon"])
        )
        metadata.styleSheets = config["stylesheets"].elements.compactMap {
            plan.url(ofAsset: $0.isMap ? $0["href"] : $0)
        }
        metadata.scripts = config["scripts"].elements.compactMap { script in
            plan.url(ofAsset: script.isMap ? script["src"] : script).map { ($0, script["type"].text == "module") }
        }
        // The sheet itself is written for Docusaurus's own markup, so only its colour is taken.
        let sheet = preset["theme", "customCss"].texts.first.flatMap { try? Files.read(path($0)) }?.string
        let colour = sheet?.cut(at: "--ifm-color-primary:")?.after.before(";").trimmed
        metadata.accent = colour.flatMap { $0.holds("var(") ? nil : $0 }
        plan.metadata = metadata
    }

    private mutating func read(plugin: Setting, _ options: Setting) {
        let name = plugin.text ?? "written in the settings"
        if name.hasSuffix("client-redirects") {
            for rule in options["redirects"].elements {
                for old in rule["from"].texts {
                    plan.addRedirect(from: old, to: rule["to"], usesDirectoryURLs: true)
                }
            }
            for code in [options["createRedirects"], options["redirects"]] where code.isUnread {
                plan.warnings.append(code.warning("these redirects are worked out by code, which is not run"))
            }
        } else if !["content-docs", "search", "sitemap", "mermaid", "sass"].contains(where: name.holds) {
            plan.warnings.append(plugin.warning("the plugin \(plugin.text == nil ? name : "'\(name)'") is not run"))
        }
    }

    /// What `<DocCardList />` lists: the entries under a page, or else those beside it.
    private func childrenOfPages() -> [String: [NamedTarget]] {
        let entries = plan.navigation
        var (below, parents, open) = ([Int: [Int]](), [Int](), [Int]())
        for (position, entry) in entries.enumerated() {
            open.removeLast(max(open.count - entry.level, 0))
            parents.append(open.last ?? -1)
            below[open.last ?? -1, default: []].append(position)
            open.append(position)
        }
        var children: [String: [NamedTarget]] = [:]
        for (position, entry) in entries.enumerated() {
            guard let file = entry.page.map({ plan.sources[$0] }), file.text != nil || cardPages.contains(file.path)
            else { continue }
            children[file.path] = (below[position] ?? below[parents[position]] ?? []).compactMap { child in
                guard child != position, let page = entries[child...].lazy.compactMap(\.page).first else { return nil }
                let path = Path.relative(plan.sources[page].absolutePath, from: Path.folder(of: file.absolutePath))
                return NamedTarget(address: path.percentEncoded, title: entries[child].label ?? "")
            }
        }
        return children
    }

    /// The paths of the pages that list others.
    var cardPages = Set<String>()
}
