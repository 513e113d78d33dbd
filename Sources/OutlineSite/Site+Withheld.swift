import OutlineBytes
import OutlinePlan
import OutlinePlatform

/// What a site tells its author about what it keeps back.
extension Site {
    /// Advice that is no warning, and so never fails a strict build.
    package var notes: [String] {
        let skipped = linked.withheld.filter { $0.withholding.kind == .skipped }
        guard !skipped.isEmpty else { return [linked.plan.hint].compactMap(\.self) }
        // One of each suffix, so that no kind of file goes unmentioned.
        var suffixes = Set<String>()
        let examples = skipped.filter { suffixes.insert(Path.suffix(of: $0.path)).inserted }.map {
            Path.tidied($0.path)
        }
        let note =
            "skipped \(skipped.count.counting("file")) that could be \(skipped.count == 1 ? "a page" : "pages") "
            + "(\(examples.joined(separator: ", "))\(examples.count < skipped.count ? ", …" : "")); "
            + "'check --list' says why, and --include NAME or --include '*.SUFFIX' publishes them"
        return [linked.plan.hint, note].compactMap(\.self)
    }

    /// Where earlier builds may have put what is now withheld.
    package var withheldURLs: Set<String> {
        let prefixes = Set(linked.editions.members.map(\.edition.prefix) + [""])
        return Set(linked.withheld.flatMap(\.urls).flatMap { url in prefixes.map { Path.join($0, url) } })
    }

    /// Every file under the inputs, with its address or the reason why it has none.
    package func listing(of inputs: [String]) -> [(path: String, fate: String)] {
        var fates: [String: String] = [:]
        func note(_ path: String, _ fate: String) { fates[Self.place(of: path)] = fate }
        for path in linked.plan.settingsPaths + [settings.path].compactMap(\.self) {
            note(path, "withheld: it holds settings")
        }
        for file in linked.withheld { note(file.path, "withheld: " + file.withholding.reason) }
        for page in linked.pages {
            for path in page.document.includedPaths where Files.isFile(path) && !isRefused(path) {
                note(path, "included in " + page.url)
            }
        }
        for path in settings.styleSheets + settings.scripts { note(path, "part of the theme") }
        for (file, code) in linked.plan.translationFiles {
            let isWithheld = linked.plan.withholds(translation: file)
            note(file.path, isWithheld ? "withheld: it or its original is" : "a translation, for " + code + "/")
        }
        for (url, path) in linked.copies { note(path, url) }
        for source in linked.sources where !source.isBranch { note(source.path, source.url) }

        let folders = inputs.map {
            ProjectKind.isProjectFile($0) && !Files.isFolder($0) ? Path.folder(of: $0).nonEmpty ?? "." : $0
        }
        let roots = linked.plan.shape == .project ? linked.plan.roots.map(\.path) : []
        var seen = Set<String>()
        let own: [(path: String, fate: String)] = (folders + roots).flatMap { input in
            files(under: input, pages: fates).map { ($0, input) }
        }.compactMap {
            path, input in
            let place = Self.place(of: path)
            guard seen.insert(place).inserted else { return nil }
            return (
                Path.tidied(path) + (Files.isFolder(path) ? "/" : ""), fates[place] ?? fate(of: place, under: input)
            )
        }
        return own + linked.editions.pagesOfRevisions
    }

    /// The absolute path, with its folder resolved and the file itself as it is.
    private static func place(of path: String) -> String {
        Path.join(Files.resolved(Path.folder(of: path)) ?? "", Path.name(of: path))
    }

    private func isRefused(_ path: String) -> Bool {
        linked.plan.policy.verdict(
            on: Candidate(Self.place(of: path), as: .include, within: linked.plan.roots[0].resolved))?.kind ?? .partial
            != .partial
    }

    /// A folder that is never read stands for all that is in it.
    private func files(under input: String, pages: [String: String]) -> [String] {
        var (found, pending) = ([String](), [input])
        while let path = pending.popLast() {
            let isFolder =
                path == input ? Files.isFolder(path) : Files.status(path, followingLinks: false)?.kind == .folder
            guard isFolder, pages[Self.place(of: path)] == nil, path == input || unreadFolder(path) == nil else {
                found.append(path)
                continue
            }
            pending += ((try? Files.names(in: path)) ?? []).sorted(by: >).map { Path.join(path, $0) }
        }
        return found
    }

    private func unreadFolder(_ path: String) -> String? {
        if [".git", "node_modules"].contains(Path.name(of: path)) { return "withheld: this folder is never read" }
        guard let resolved = Files.resolved(path), Files.isFolder(resolved) else { return nil }
        if resolved == settings.themeFolder.flatMap(Files.resolved) { return "part of the theme" }
        return resolved == settings.outputFolder.flatMap(Files.resolved) ? "withheld: it is the output folder" : nil
    }

    /// Of a file that the build has not used.
    private func fate(of path: String, under input: String) -> String {
        if let fate = unreadFolder(path) { return fate }
        if Files.isFolder(path),
            case let pages = linked.sources.count(where: { Path.isWithin($0.absolutePath, folder: path) }), pages > 0
        {
            return "a link to a folder, with " + pages.counting("page")
        }
        let root = linked.plan.roots.first { Path.isWithin(path, folder: $0.resolved) }
        let file = Candidate(path, as: .copy, within: root?.resolved ?? Files.resolved(input) ?? input)
        if let verdict = linked.plan.policy.verdict(on: file) { return "withheld: " + verdict.reason }
        return root == nil
            ? "withheld: it is outside the project's pages" : "withheld: it is no page, and no page links to it"
    }
}
