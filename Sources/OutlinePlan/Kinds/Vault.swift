import OutlineBytes
import OutlineInput
import OutlineMarkdown
import OutlinePlatform

extension ProjectKind {
    static let vault = ProjectKind(
        name: "vault", title: "Obsidian, Foam or Logseq", markers: [".obsidian", ".foam", "logseq"],
        isChosenByMarker: false
    ) { path, settings throws(BuildError) in
        var vault = Vault(folder: path)
        return try vault.read(settings)
    }

    static func topOfVault(around folder: String) -> String? {
        SitePlan.folders(around: folder.nonEmpty ?? ".").first { above in
            [".obsidian", ".foam", "logseq/config.edn"].contains { Files.status(Path.join(above, $0)) != nil }
        }
    }

    /// Whether a vault's notes are published with no mark, if its own settings or ours say.
    static func publishesUnmarked(in vault: String, settings: Setting) -> Bool? {
        let lines = (try? Files.read(Path.join(vault, "logseq/config.edn")))?.string.pieces(between: "\n") ?? []
        let isAllPublic = lines.contains { $0.before(";").squeezed.holds(":publishing/all-pages-public? true") }
        return settings["publishUnmarked"].bool ?? (isAllPublic ? true : nil)
    }
}

extension MarkdownPreview {
    var isWithheld: Bool { fields.markDraft || fields.isOn("dg-publish") == false }
    var isMarkedPublic: Bool { ["publish", "dg-publish", "public"].contains { fields.isOn($0) == true } }
}

private struct Vault {
    let folder: String
    var plan = SitePlan(metadata: SiteMetadata(showsBacklinks: true))

    private var isLogseq: Bool { Files.isFile(Path.join(folder, "logseq/config.edn")) }

    mutating func read(_ settings: Settings) throws(BuildError) -> SitePlan {
        let root = try plan.addRoot(folder, of: folder)
        var scan = FolderScan(settings: settings)
        scan.followOrder()
        // Logseq keeps old and deleted versions of pages there.
        let found = try scan.files(in: root).filter { [isLogseq] in !isLogseq || !Path.isWithin($0, folder: "logseq") }
        plan.finish(scan)
        addNotes(found, in: root, settings: settings)
        let previews = plan.previews()
        let published = publishedNotes(previews, settings: settings.file)
        var resolver = ProjectResolver(folder: folder, boundary: root.boundary)
        resolver.names = PageNameIndex(
            files: plan.sources, previews: previews, others: found, in: root, isPublished: published.contains)
        // An embed could show rows that were dropped from its own page.
        for file in plan.sources where settings.selection.drops {
            resolver.names.update(file) { ($0.path, $0.title) = (nil, "") }
        }
        if isLogseq, !settings.selection.drops { addBlocks(of: previews, to: &resolver.names) }
        for (file, preview) in published.map({ (plan.sources[$0], previews[$0]) }) {
            guard let link = preview.fields.field("permalink").flatMap(Path.confined), !link.isEmpty else { continue }
            let origin = link.hasSuffix(".html") ? link : Path.join(link, SiteURL.front)
            plan.redirects.append(Redirect(origin: origin, target: .address(file.url)))
        }
        plan.navigation = plan.entriesByFolder(
            of: published.sorted(), isFolderPage: { $0.url == Path.join(Path.folder(of: $0.inner), SiteURL.front) },
            label: { $0.holds(" ") ? $0 : Document.title(forFileName: $0) })
        plan.navigation = plan.navigation.keeping(published.sorted(), of: plan.sources)
        plan.sources = published.sorted().map { plan.sources[$0] }
        let app = try? Setting(contentsOf: Path.join(folder, ".obsidian/app.json"))
        let breaksLines =
            isLogseq || (Files.isFolder(Path.join(folder, ".obsidian")) && app?["strictLineBreaks"].bool != true)
        (plan.prose.dialect, plan.prose.resolver) = (
            .vault(breaksLines: breaksLines, isLogseq: isLogseq), resolver
        )
        return plan
    }

    private mutating func addNotes(_ found: [String], in root: SourceRoot, settings: Settings) {
        for suffix in [".canvas", ".base", ".excalidraw.md", ".org"] {
            plan.warn(ofUnrendered: "'\(suffix)' files", found.filter { $0.hasSuffix(suffix) }, in: root)
        }
        for name in SitePlan.hostFiles where found.contains(name) { plan.assets[name] = Path.join(root.path, name) }
        let notes = found.filter { Path.isMarkdown($0) && !$0.hasSuffix(".excalidraw.md") }
        let (paths, readmes) = SitePlan.promotingReadmes(in: notes)
        for inner in paths {
            let stem = Path.droppingSuffix(inner)
            let isIndex = readmes.contains(inner) || Path.isIndex(inner)
            let own = isIndex ? Path.join(Path.folder(of: inner), "index") : stem
            var file = PageSource(
                inner, in: root, url: SiteURL.of(stem: own, asFolder: settings.usesDirectoryURLs))
            file.formerURL = own == stem ? nil : stem + ".html"
            file.title = isIndex ? nil : isLogseq ? Self.logseqTitle(Path.name(of: stem)) : Path.name(of: stem)
            plan.sources.append(file)
        }
    }

    /// Once any note is marked to be published, the others are taken to be private.
    private mutating func publishedNotes(_ previews: [MarkdownPreview], settings: Setting) -> Set<Int> {
        let allowed = previews.indices.filter { !previews[$0].isWithheld }
        let marked = allowed.filter { previews[$0].isMarkedPublic }
        let choice = ProjectKind.publishesUnmarked(in: folder, settings: settings)
        if choice ?? marked.isEmpty { return Set(allowed) }
        if choice == nil, marked.count < allowed.count {
            let message =
                "this note is marked to be published, so \((allowed.count - marked.count).counting("unmarked note")) "
                + "will not be; set 'publishUnmarked' in treepress.json to true or false"
            plan.warnings.append(Diagnostic(.warning, message, file: plan.sources[marked[0]].path, line: 1))
        }
        return Set(marked)
    }

    /// `a___b` is the page `a/b`, and a journal is named for its day as Logseq's links name it.
    private static func logseqTitle(_ name: String) -> String {
        let date = name.pieces(between: "_").compactMap { UInt16($0) }
        guard name.utf8.count == 10, date.count == 3, (1...12).contains(date[1]) else {
            return name.replacingEach("___", with: "/").percentDecoded
        }
        let ending =
            (11...13).contains(date[2]) || date[2] % 10 > 3 ? "th" : ["th", "st", "nd", "rd"][Int(date[2] % 10)]
        return
            "\("Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec".words[Int(date[1]) - 1]) \(date[2])\(ending), \(date[0])"
    }

    /// Lets `((id))` find the block that has that id.
    private func addBlocks(of previews: [MarkdownPreview], to names: inout PageNameIndex) {
        for (file, preview) in zip(plan.sources, previews) {
            guard var target = names.target(named: "", from: file.path), target.address != nil else { continue }
            for line in preview.lines.map(\.trimmed) {
                if let title = line.after(prefix: "- ") { target.title = title }
                if let id = line.after(prefix: "id:: ") { names.add(alias: "((\(id)))", target) }
            }
        }
    }
}
