import OutlineBytes
import OutlineInput
import OutlineMarkdown
import OutlinePlatform

extension ProjectKind {
    static let vault = ProjectKind(
        name: "vault", title: "Obsidian, Foam or Logseq", markers: [], isGenerator: false,
        findGoverning: { VaultRules.isVault($0) ? [$0] : [] },
        settingsFiles: [VaultRules.obsidianFile, VaultRules.logseqFile],
        restrictions: VaultRules.restrictions,
        read: { path, policy throws(BuildError) in
            var vault = Vault(
                folder: path, plan: SitePlan(policy: policy, metadata: SiteMetadata(showsBacklinks: true)))
            return try vault.read(policy.settings)
        })
}

private struct Vault {
    let folder: String
    var plan: SitePlan

    private var isLogseq: Bool { VaultRules.isLogseq(folder) }

    mutating func read(_ settings: Settings) throws(BuildError) -> SitePlan {
        let root = try plan.addRoot(folder, of: folder)
        var scan = FolderScan(plan.policy)
        scan.followOrder()
        let found = try scan.files(in: root)
        plan.finish(scan)
        let journals =
            isLogseq ? LogseqJournals(try? LogseqSettings(path: Path.join(folder, VaultRules.logseqFile))) : nil
        addNotes(found, in: root, journals: journals, settings: settings)
        // A link to a note that is withheld is no broken link, so those have names too.
        let withheld = plan.withheld.compactMap { $0.absolutePath.inside(root.resolved) }.filter(Path.isMarkdown)
        let notes = plan.sources + withheld.map { PageSource($0, in: root, url: "") }
        let hidden = Set(plan.policy.restrictions(on: Path.join(root.resolved, "_")).flatMap(\.hiddenProperties))
        let previews = SitePlan.preview(notes) { MarkdownPreview($0, hiddenProperties: hidden) }
        let published = publishedNotes(previews.prefix(plan.sources.count).map(\.marks), root: root)
        var resolver = ProjectResolver(for: plan, folder: folder)
        resolver.names = PageNameIndex(
            files: notes, previews: previews, others: found, isPublished: Set(published).contains)
        resolver.hideDroppedRows(of: plan.sources)
        if let journals {
            addBlocks(of: previews, to: &resolver.names)
            addDays(of: journals, to: &resolver.names)
        }
        addPermalinks(of: published, previews: previews, settings: settings)
        plan.navigation = plan.entriesByFolder(
            of: published, isFolderPage: { $0.url == Path.join(Path.folder(of: $0.inner), SiteURL.front) },
            label: { $0.holds(" ") ? $0 : Document.title(forFileName: $0) })
        plan.navigation = plan.navigation.keeping(published)
        plan.sources = published.map { plan.sources[$0] }
        let app = try? Setting(contentsOf: Path.join(folder, ".obsidian/app.json"))
        let breaksLines =
            isLogseq || (Files.isFolder(Path.join(folder, ".obsidian")) && app?["strictLineBreaks"].bool != true)
        (plan.prose.dialect, plan.prose.resolver) = (
            .vault(breaksLines: breaksLines, isLogseq: isLogseq), resolver
        )
        return plan
    }

    private mutating func addNotes(
        _ found: [String], in root: SourceRoot, journals: LogseqJournals?, settings: Settings
    ) {
        for suffix in [".canvas", ".base", ".excalidraw.md", ".org"] {
            plan.warn(ofUnrendered: "'\(suffix)' files", found.filter { $0.hasSuffix(suffix) }, in: root)
        }
        for name in found where Path.isForHosts(name) { plan.assets[name] = Path.join(root.path, name) }
        let notes = found.filter { Path.isMarkdown($0) && !Path.isForHosts($0) && !$0.hasSuffix(".excalidraw.md") }
        let (paths, readmes) = SitePlan.promotingReadmes(in: notes)
        for inner in paths {
            let stem = Path.droppingSuffix(inner)
            let isIndex = readmes.contains(inner) || Path.isIndex(inner)
            let own = isIndex ? Path.join(Path.folder(of: inner), "index") : stem
            var file = PageSource(
                inner, in: root, url: SiteURL.of(stem: own, asFolder: settings.usesDirectoryURLs))
            file.formerURLs = own == stem ? [] : [stem + ".html"]
            let name = Path.name(of: stem)
            // In Logseq, `a___b` is the page `a/b`.
            let logseqTitle = journals.map {
                $0.titles(ofFile: name).first ?? name.replacingEach("___", with: "/").percentDecoded
            }
            file.title = isIndex ? nil : logseqTitle ?? name
            plan.sources.append(file)
        }
    }

    /// `--from vault` on a folder that no application has made one publishes every note, until one is marked.
    private mutating func publishedNotes(_ marks: [PageMarks], root: SourceRoot) -> [Int] {
        let isRealVault = SitePlan.folders(around: folder).contains(where: VaultRules.isVault)
        let choice = isRealVault ? true : plan.policy.publishesUnmarked(at: Path.join(root.resolved, "_"))
        let firstChosen = marks.firstIndex { $0.isChosen && $0.withholding == nil }
        let verdicts = zip(plan.sources, marks).map { source, marks in
            marks.withholding.map { Withholding($0, of: source.path) }
                ?? (marks.isChosen || choice ?? (firstChosen == nil) ? nil : .unmarked)
        }
        let withheld = zip(plan.sources, verdicts).compactMap { source, verdict in
            verdict.map { WithheldFile(source, $0) }
        }
        plan.withheld += withheld
        plan.warnings += withheld.diagnostics
        return verdicts.indices.filter { verdicts[$0] == nil }
    }

    /// A permalink leads to its note. One to the top of the site makes its note the front page.
    private mutating func addPermalinks(of published: [Int], previews: [MarkdownPreview], settings: Settings) {
        var hasFront = false
        for note in published {
            guard let link = previews[note].fields.field("permalink").flatMap(Path.confined) else { continue }
            let origin = link.hasSuffix(".html") ? link : Path.join(link, SiteURL.front)
            guard origin == SiteURL.front else {
                plan.redirects.append(Redirect(origin: origin, target: .address(plan.sources[note].url)))
                continue
            }
            let rival = published.first { $0 != note && plan.sources[$0].url == SiteURL.front }
            if let rival, hasFront || !Path.isReadme(plan.sources[rival].inner) {
                let message = "\(plan.sources[rival].path) is the front page, so this permalink is not used"
                plan.warnings.append(Diagnostic(.warning, message, file: plan.sources[note].path, line: 1))
                continue
            }
            if let rival {
                let stem = Path.droppingSuffix(plan.sources[rival].inner)
                plan.sources[rival].url = SiteURL.of(stem: stem, asFolder: settings.usesDirectoryURLs)
            }
            if plan.sources[note].url != SiteURL.front { plan.sources[note].formerURLs.append(plan.sources[note].url) }
            (plan.sources[note].url, hasFront) = (SiteURL.front, true)
        }
    }

    private func addDays(of journals: LogseqJournals, to names: inout PageNameIndex) {
        for file in plan.sources {
            guard let target = names.target(named: "", from: file.path) else { continue }
            for title in journals.titles(ofFile: Path.droppingSuffix(Path.name(of: file.inner))) {
                names.add(alias: title, target)
            }
        }
    }

    /// Lets `((id))` find the block that has that id.
    private func addBlocks(of previews: [MarkdownPreview], to names: inout PageNameIndex) {
        for (file, preview) in zip(plan.sources, previews) {
            guard var target = names.target(named: "", from: file.path), target.path != nil else { continue }
            for line in preview.lines.map(\.trimmed) {
                if let title = line.after(prefix: "- ") { target.title = title }
                if let id = line.after(prefix: "id:: ") { names.add(alias: "((\(id)))", target) }
            }
        }
    }
}
