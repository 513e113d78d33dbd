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
        try readLanguages()
        // A version of the docs stands under the site, and has nothing else of it.
        let ownVersion = plan.edition.version.flatMap { $0.isRevision ? nil : $0 }
        var blogs: [Blog] = []
        if let ownVersion {
            try addOnly(ownVersion)
        } else {
            for options in settings.docsOptions { try addVersions(options) }
            for options in settings.blogOptions { blogs += [try readBlog(options)].compactMap(\.self) }
            guard !plan.roots.isEmpty || !plan.versions.isEmpty else {
                throw BuildError("the settings list no docs", file: config.path)
            }
            try addPages()
        }
        try addStaticFiles()
        if plan.roots.isEmpty { _ = try plan.addRoot(folder.nonEmpty ?? ".", of: folder) }
        plan.finish(scan)
        plan.settingsPaths += [config.path].filter { !$0.isEmpty }
        readMetadata()
        readFrame()
        translateFrame()
        plan.makesFrontPage = ownVersion == nil
        if let ownVersion {
            plan.metadata.moveFiles(by: String(repeating: "../", count: Path.names(in: ownVersion.path).count))
            (plan.assets, plan.generatedFiles) = ([:], [:])
        } else {
            for (name, options) in settings.plugins { read(plugin: name, options) }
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

    /// The docs of one plugin. The first that has versions makes editions of them, and any other lists its own.
    private mutating func addVersions(_ options: Setting) throws(BuildError) {
        let all = try versions(of: options)
        let makesEditions =
            plan.versions.isEmpty && plan.edition.tree == nil && all.contains { $0.standing != .current }
        if makesEditions { plan.versions = all }
        for version in all.filter({ $0.standing == .current })
            + all.filter({ $0.standing != .current && !makesEditions })
        {
            let first = plan.sources.count
            try add(version, of: options, at: version.path, isMain: version.standing == .current)
            for index in plan.sources.indices[first...] where version.standing != .current {
                plan.sources[index].isSearched = false
            }
        }
    }

    private mutating func addOnly(_ version: SiteVersion) throws(BuildError) {
        for options in settings.docsOptions {
            if plan.versions.isEmpty, case let all = try versions(of: options),
                all.contains(where: { $0.standing != .current })
            {
                plan.versions = all
                try add(version, of: options, at: "", isMain: true)
                continue
            }
            // The navbar also leads to the docs of other plugins.
            var other = self
            try other.addVersions(options)
            docAddresses = other.docAddresses
        }
    }

    private mutating func add(_ version: SiteVersion, of options: Setting, at route: String, isMain: Bool)
        throws(BuildError)
    {
        let (prefix, name) = (settings.prefix(of: options), version.name)
        var sidebars = [path("\(prefix)versioned_sidebars/version-\(name)-sidebars.json")]
        if name == "current" {
            let usual = ["js", "ts", "json", "mjs", "cjs"].map { "sidebars." + $0 }
            let named = options["sidebarPath"].text.map { [$0, $0 + ".js", $0 + ".ts"] }
            sidebars = options["sidebarPath"].bool == false ? [] : (named ?? usual).map(path)
        }
        var root = try plan.addRoot(settings.folder(ofVersion: name, in: options), prefix: route, of: folder)
        let inner = Path.relative(root.resolved + "/", from: Files.resolved(folder) ?? folder)
        root.editURL = options["editUrl"].address.map { Path.join($0, inner) }
        let found = try pages(in: &root, translatedIn: settings.folderName(ofVersion: name, in: options))
        var docs = DocusaurusDocs(found, in: root, options: options, site: &self)
        docs.messages = messages(in: settings.folderName(ofVersion: name, in: options) + ".json")
        try docs.addSidebars(
            from: sidebars.first(where: Files.isFile),
            under: isMain ? prefix.before(suffix: "_")?.withCapital : version.label,
            to: &plan, navbar: config["themeConfig", "navbar", "items"])
        for (name, page) in docs.namedPages where isMain {
            docAddresses[prefix + name] = "/" + plan.sources[page].url.percentEncoded
        }
    }

    /// The Markdown in `src/pages`, which stands in no sidebar.
    private mutating func addPages() throws(BuildError) {
        guard Files.isFolder(settings.pagesFolder) else { return }
        var root = try plan.addRoot(settings.pagesFolder, of: folder)
        scan.use = { ["md", "mdx", "js", "jsx", "ts", "tsx"].contains(Path.suffix(of: $0)) ? .page : nil }
        let found = try pages(in: &root, translatedIn: settings.folderName(of: "pages", options: settings.pagesOptions))
        for inner in found where DocusaurusDocs.isPage(inner) {
            var file = PageSource(
                inner, in: root, url: SiteURL.of(stem: Path.droppingSuffix(inner), asFolder: true))
            file.linkBase = Path.folder(of: inner)
            plan.sources.append(file)
        }
        // The front page has its own warning.
        let scripts = found.filter { !DocusaurusDocs.isPage($0) && Path.droppingSuffix($0) != "index" }
        plan.frontPageProgram = found.first { !DocusaurusDocs.isPage($0) && !scripts.contains($0) }.map {
            Path.join(root.path, $0)
        }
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
        metadata.showsDates = settings.docsOptions.contains { $0["showLastUpdateTime"].bool == true }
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
