import OutlineBytes
import OutlineCore
import OutlineInput
import OutlineOutput
import OutlinePlatform

/// Lists the files of input folders that the policy lets through, in natural order.
package struct FolderScan {
    private(set) var warnings: [Diagnostic] = []
    private(set) var withheld: [WithheldFile] = []
    /// Orders a folder's entries ahead of their names: lower first.
    var rank: (_ inner: String, _ isFolder: Bool) -> Int = { _, _ in 0 }
    /// A translation is ranked as its original.
    var translations: Translations?
    /// What a file would become. One that would become nothing by itself is left out.
    var use: (_ inner: String) -> Candidate.Use? = { Path.isMarkdown($0) ? .page : .copy }

    private let policy: PublicationPolicy
    /// The real folders that have been listed, and how many entries were in those that were listed again.
    private var (listed, repeatedEntries) = (Set<String>(), 0)
    /// Links that lead to each other's folders can multiply them beyond any use.
    private static let mostRepeatedEntries = 20_000
    private var unusedExcludes: [String]
    private let (output, theme, settingsFile): (String?, String?, String?)

    package init(_ policy: PublicationPolicy) {
        let settings = policy.settings
        (self.policy, unusedExcludes) = (policy, settings.excludes)
        (output, theme) = (settings.outputFolder.flatMap(Files.resolved), settings.themeFolder.flatMap(Files.resolved))
        settingsFile = settings.path.flatMap(Files.resolved)
    }

    /// A folder's own page first, then what `order` names, then folders, then files.
    mutating func followOrder() {
        rank = { [order = policy.settings.order] inner, isFolder in
            if !isFolder, Path.isIndex(inner) { return -1 }
            return order.firstIndex { Path.confined($0) == inner } ?? order.count + (isFolder ? 0 : 1)
        }
    }

    /// The paths inside the root of the files under one of its folders.
    package mutating func files(in root: SourceRoot, under folder: String = "") throws(BuildError) -> [String] {
        guard root.resolved != output else {
            throw BuildError("this folder is both input and output; name another with -o", file: root.path)
        }
        let start = Files.resolved(Path.join(root.resolved, folder)) ?? root.resolved
        let found = try scan(folder, in: root, above: [root.resolved, start], written: []).compactMap { file in
            use(file.inner).map { (inner: file.inner, resolved: file.resolved, use: $0) }
        }
        let verdicts = parallelMap(count: found.count, if: found.count > 50) { [policy] in
            let (inner, resolved, use) = found[$0]
            return policy.verdict(
                on: Candidate(Path.join(root.resolved, inner), as: use, within: root.resolved, resolved: resolved))
        }
        return zip(found, verdicts).compactMap { file, verdict in
            if let verdict { withheld.append(WithheldFile(PageSource(file.inner, in: root, url: ""), verdict)) }
            return verdict == nil ? file.inner : nil
        }
    }

    /// Whether a file that the user named may be published.
    mutating func admits(_ source: PageSource) -> Bool {
        guard source.path != "-" else { return true }
        let file = Candidate(source.absolutePath, as: .page, within: source.root.resolved, naming: source.naming)
        _ = isExcluded(file)
        // Its settings may have been written for its whole folder.
        for rules in policy.rules(around: file.path).settingsFiles {
            unusedExcludes.removeAll { Files.status(Path.join(Path.folder(of: rules.path), $0)) != nil }
        }
        guard let verdict = policy.verdict(on: file), Files.status(source.path) != nil else { return true }
        withheld.append(WithheldFile(source, verdict))
        return false
    }

    /// - Parameters:
    ///   - above: the real folders on the way here, which a symbolic link must not lead back to. The last is this one.
    ///   - written: files that other builds wrote among the sources.
    private mutating func scan(_ folder: String, in root: SourceRoot, above: [String], written: Set<String>)
        throws(BuildError) -> [(inner: String, resolved: String)]
    {
        let listing: [(name: String, isPlainFile: Bool)]
        do { listing = try Files.entries(in: Path.join(root.path, folder)) } catch {
            if isExcluded(folder, in: root) { return [] }
            throw BuildError("cannot read the folder: \(error.reason)", file: error.path)
        }
        if !listed.insert(above[above.count - 1]).inserted { repeatedEntries += listing.count }
        guard repeatedEntries <= Self.mostRepeatedEntries else {
            let message =
                "symbolic links repeat more than the limit of \(Self.mostRepeatedEntries.grouped) files and folders; remove some"
            throw BuildError(message, file: Path.join(root.path, folder))
        }
        var written = written
        if listing.contains(where: { $0.name == Manifest.name }) {
            guard let manifest = try? Manifest(in: Path.join(root.path, folder)) else {
                warn(
                    "this folder's manifest cannot be read, so its sources cannot be told from its output, and it is skipped",
                    folder, in: root)
                return []
            }
            written.formUnion(manifest.hashes.keys.map { Path.join(folder, $0) })
        }
        var entries: [(inner: String, isFolder: Bool, isPlainFile: Bool, rank: Int, key: [UInt8])] = []
        for (name, isPlainFile) in listing {
            let inner = Path.join(folder, name)
            if !unusedExcludes.isEmpty { _ = isExcluded(inner, in: root) }
            guard !Path.isHidden(name), name != "node_modules", name != Settings.fileName, !written.contains(inner)
            else { continue }
            let isFolder = !isPlainFile && Files.isFolder(Path.join(root.path, inner))
            if Files.isMisspelled(Path.join(root.path, inner)) {
                if !isPlainFile || use(inner) != nil {
                    warn(Files.misspelling + ", so it is skipped; rename it", inner, in: root)
                }
                continue
            }
            guard isFolder || use(inner) != nil else { continue }
            entries.append(
                (
                    inner, isFolder, isPlainFile, rank(translations?.parts(of: inner).inner ?? inner, isFolder),
                    NaturalOrder.key(name)
                ))
        }
        entries.sort { $0.rank != $1.rank ? $0.rank < $1.rank : $0.key.lexicographicallyPrecedes($1.key) }
        var found: [(inner: String, resolved: String)] = []
        for (inner, isFolder, isPlainFile, _, _) in entries {
            // A file that is no link is as safe as its folder, which spares asking the disk about each.
            let own = Path.join(above[above.count - 1], Path.name(of: inner))
            guard let resolved = isPlainFile ? own : Files.resolved(own),
                isPlainFile || (Path.isWithin(resolved, folder: root.boundary) && !above.contains(resolved))
            else {
                warn(
                    "this symbolic link is broken, circular or leads outside the folder, so it is skipped", inner,
                    in: root)
                continue
            }
            if !isPlainFile, root.hides(resolved) { continue }
            if !isFolder {
                if isPlainFile || Files.isFile(resolved), resolved != settingsFile { found.append((inner, resolved)) }
            } else if resolved == output {
                let suffixes = ((try? Files.names(in: resolved)) ?? []).map(Path.suffix)
                if suffixes.contains(where: Document.markdownSuffixes.contains) {
                    warn("this is the output folder, so the Markdown in it is not read", inner, in: root)
                }
            } else if resolved != theme {
                found += try scan(inner, in: root, above: above + [resolved], written: written)
            }
        }
        return found
    }

    private mutating func isExcluded(_ inner: String, in root: SourceRoot) -> Bool {
        let path = Path.join(root.resolved, inner)
        return isExcluded(Candidate(path, as: .page, within: root.resolved, resolved: path))
    }

    private mutating func isExcluded(_ file: Candidate) -> Bool {
        let fitting = policy.exclusions(fitting: file)
        unusedExcludes.removeAll(where: fitting.contains)
        return !fitting.isEmpty
    }

    private mutating func warn(_ message: String, _ inner: String, in root: SourceRoot) {
        guard !isExcluded(inner, in: root) else { return }
        warnings.append(Diagnostic(.warning, message, file: Path.join(root.path, inner)))
    }

    /// A pattern that fits nothing may be publishing what it was meant to keep back.
    func warningsOfUnusedExcludes(file: String) -> [Diagnostic] {
        unusedExcludes.map {
            let message = "'exclude' has '\($0)', which fits nothing; it leaves out files and folders, not rows"
            return Diagnostic(.warning, message, file: file, kind: SitePlan.unusedPatternKind)
        }
    }
}
