import OutlineBytes
import OutlineInput
import OutlineMarkdown
import OutlinePlatform

extension ProjectKind {
    static let docusaurus = ProjectKind(
        name: "docusaurus", title: "Docusaurus", markers: DocusaurusSettings.names,
        // A site in `website` usually has its docs beside that.
        findGoverning: { folder in
            let folders =
                [folder] + (Files.isFolder(Path.join(folder, "website")) ? [Path.join(folder, "website")] : [])
            return folders.flatMap { folder in DocusaurusSettings.names.map { Path.join(folder, $0) } }.filter(
                Files.isFile)
        }, restrictions: DocusaurusRules.restrictions,
        read: { path, policy throws(BuildError) in
            var site = DocusaurusSite(
                settings: try DocusaurusSettings(path), scan: FolderScan(policy), plan: SitePlan(policy: policy))
            return try site.read()
        })
}

struct DocusaurusSite {
    let settings: DocusaurusSettings
    var scan: FolderScan
    var plan: SitePlan
    /// The paths of the pages that list others.
    var cardPages = Set<String>()
    /// What the navbar's items lead to, by the plugin's prefix and "doc ID" or "sidebar ID".
    var docAddresses: [String: String] = [:]

    var folder: String { settings.folder }
    var config: Setting { settings.config }
    func path(_ name: String) -> String { settings.path(name) }

    fileprivate mutating func read() throws(BuildError) -> SitePlan {
        scan.use = { DocusaurusDocs.isPage($0) ? .page : nil }
        for options in settings.docsOptions { try addVersions(options) }
        var blogs: [Blog] = []
        for options in settings.blogOptions { blogs += [try readBlog(options)].compactMap(\.self) }
        guard !plan.roots.isEmpty else { throw BuildError("the settings list no docs", file: config.path) }
        try addPages()
        try addStaticFiles()
        plan.finish(scan)
        plan.settingsPaths += [config.path].filter { !$0.isEmpty }
        readMetadata()
        readFrame()
        plan.makesFrontPage = true
        for (name, options) in settings.plugins { read(plugin: name, options) }
        if Files.isFolder(path("i18n")) {
            plan.warnings.append(Diagnostic(.warning, "this folder is not published", file: path("i18n")))
        }
        var resolver = ProjectResolver(for: plan, folder: folder)
        // Without a repository, the docs may stand beside the site's folder.
        if !Path.isWithin(Files.resolved(folder) ?? folder, folder: resolver.boundary) {
            resolver.boundary = Path.folder(of: resolver.boundary)
        }
        resolver.children = childrenOfPages()
        let hasMaths = (try? Files.read(config.path))?.string.holds("remark-math") == true
        let keepsCase = config["markdown", "anchors", "maintainCase"].bool == true
        (plan.prose.dialect, plan.prose.resolver) = (.docusaurus(hasMaths: hasMaths, keepsCase: keepsCase), resolver)
        for blog in blogs { plan.add(blog, separators: ["<!-- truncate -->"]) }
        return plan
    }

    /// The docs of one plugin. Where they have versions, the latest answers at the route and the folder at `next`.
    private mutating func addVersions(_ options: Setting) throws(BuildError) {
        for part in ["routeBasePath", "sidebarPath", "lastVersion", "path"].map({ options[$0] }) where part.isUnread {
            plan.warnings.append(part.warning("this is worked out by code, which is not run, so the default is used"))
        }
        let (prefix, versions) = (settings.prefix(of: options), try settings.versions(of: options).published)
        let latest = options["lastVersion"].text.flatMap { versions.contains($0) ? $0 : nil } ?? versions.first
        for version in versions.filter({ $0 == latest }) + versions.filter({ $0 != latest }) {
            let own =
                options["versions", version, "path"].text
                ?? (version == latest ? "" : version == "current" ? "next" : version)
            let route = Path.confined((options["routeBasePath"].text ?? "docs") + "/" + own) ?? ""
            let source = settings.folder(ofVersion: version, in: options)
            var sidebars = [path("\(prefix)versioned_sidebars/version-\(version)-sidebars.json")]
            if version == "current" {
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
            for (name, page) in docs.namedPages where version == latest {
                docAddresses[prefix + name] = "/" + plan.sources[page].url.percentEncoded
            }
        }
    }

    /// The Markdown in `src/pages`, which stands in no sidebar.
    private mutating func addPages() throws(BuildError) {
        guard Files.isFolder(settings.pagesFolder) else { return }
        let root = try plan.addRoot(settings.pagesFolder, of: folder)
        scan.use = { ["md", "mdx", "js", "jsx", "ts", "tsx"].contains(Path.suffix(of: $0)) ? .page : nil }
        let found = try scan.files(in: root)
        for inner in found where DocusaurusDocs.isPage(inner) {
            var file = PageSource(
                inner, in: root, url: SiteURL.of(stem: Path.droppingSuffix(inner), asFolder: true))
            file.linkBase = Path.folder(of: inner)
            plan.sources.append(file)
        }
        // The front page has its own warning.
        let scripts = found.filter { !DocusaurusDocs.isPage($0) && Path.droppingSuffix($0) != "index" }
        plan.frontPageProgram = found.first { !DocusaurusDocs.isPage($0) && !scripts.contains($0) }.map { Path.join(root.path, $0) }
        plan.warn(ofUnrendered: "pages written in React", scripts, in: root)
    }

    private mutating func addStaticFiles() throws(BuildError) {
        scan.use = { _ in .copy }
        let names = config["staticDirectories"].isList ? config["staticDirectories"].texts : ["static"]
        for name in names where Files.isFolder(path(name)) {
            let root = try plan.addRoot(path(name), of: folder)
            for inner in try scan.files(in: root) { plan.assets[inner] = Path.join(root.path, inner) }
        }
    }

    private mutating func readMetadata() {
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
        if config["markdown", "mermaid"].bool == true { metadata.drawDiagrams() }
        plan.metadata = metadata
    }

    private mutating func read(plugin: Setting, _ options: Setting) {
        let name = plugin.text ?? "written in the settings"
        if name.hasSuffix("client-redirects") {
            let rules = options["redirects"].elements.flatMap { rule in rule["from"].texts.map { ($0, rule["to"]) } }
            plan.addRedirects(rules, usesDirectoryURLs: true)
            for code in [options["createRedirects"], options["redirects"]] where code.isUnread {
                plan.warnings.append(code.warning("these redirects are worked out by code, which is not run"))
            }
        } else if !["content-docs", "content-blog", "search", "sitemap", "mermaid", "sass"].contains(where: name.holds)
        {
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
                let rows = plan.policy.rowRules(for: plan.sources[page].absolutePath)
                guard
                    rows.isEmpty
                        || (plan.mayQuote(plan.sources[page]) && !rows.dropsAny(ofLabels: [entries[child].label ?? ""]))
                else { return nil }
                let path = Path.relative(plan.sources[page].absolutePath, from: Path.folder(of: file.absolutePath))
                return NamedTarget(address: path.percentEncoded, title: entries[child].label ?? "")
            }
        }
        return children
    }
}
