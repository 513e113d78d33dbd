import OutlineBytes
import OutlineCore
import OutlineInput
import OutlineOutput
import OutlinePlatform

/// Lists the files of input folders that may be published, in natural order.
package struct FolderScan {
    private(set) var warnings: [Diagnostic] = []
    /// Orders a folder's entries ahead of their names: lower first.
    var rank: (_ inner: String, _ isFolder: Bool) -> Int = { _, _ in 0 }
    /// Whether a file is of interest. Others are not even checked.
    var isWanted: (_ inner: String) -> Bool = { _ in true }

    private let settings: Settings
    private let excludes: PathPatterns
    private var usedExcludes = Set<String>()
    /// Folders that were passed over, in which a pattern may still fit something.
    private var unvisited: [(root: String, inner: String)] = []
    private let (output, theme, settingsFile): (String?, String?, String?)

    package init(settings: Settings) {
        (self.settings, excludes) = (settings, PathPatterns(settings.excludes))
        (output, theme) = (settings.outputFolder.flatMap(Files.resolved), settings.themeFolder.flatMap(Files.resolved))
        settingsFile = settings.path.flatMap(Files.resolved)
    }

    /// A folder's own page first, then what `order` names, then folders, then files.
    mutating func followOrder() {
        rank = { [order = settings.order] inner, isFolder in
            if !isFolder, Path.isIndex(inner) { return -1 }
            return order.firstIndex { Path.confined($0) == inner } ?? order.count + (isFolder ? 0 : 1)
        }
    }

    /// The paths inside the root of the files under one of its folders.
    package mutating func files(in root: SourceRoot, under folder: String = "") throws(BuildError) -> [String] {
        guard root.resolved != output else {
            throw BuildError("this folder is both input and output; name another with -o", file: root.path)
        }
        return try scan(folder, in: root, above: [root.resolved], written: [])
    }

    /// - Parameters:
    ///   - above: the real folders on the way here, which a symbolic link must not lead back to.
    ///   - written: files that other builds wrote among the sources.
    private mutating func scan(_ folder: String, in root: SourceRoot, above: [String], written: Set<String>)
        throws(BuildError) -> [String]
    {
        let listing: [(name: String, isPlainFile: Bool)]
        do { listing = try Files.entries(in: Path.join(root.path, folder)) } catch {
            throw BuildError("cannot read the folder: \(error.reason)", file: error.path)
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
            let (fitting, isFolder) = (
                excludes.fitting(inner), !isPlainFile && Files.isFolder(Path.join(root.path, inner))
            )
            usedExcludes.formUnion(fitting)
            if Path.isHidden(name) || !fitting.isEmpty || name == "node_modules" || written.contains(inner) {
                if isFolder, !fitting.isEmpty { unvisited.append((root.path, inner)) }
            } else if isFolder || (isWanted(inner) && name != Settings.fileName) {
                entries.append((inner, isFolder, isPlainFile, rank(inner, isFolder), NaturalOrder.key(name)))
            }
        }
        var found: [String] = []
        entries.sort { $0.rank != $1.rank ? $0.rank < $1.rank : $0.key.lexicographicallyPrecedes($1.key) }
        // A file that is no link is as safe as its folder, which spares asking the disk about each.
        let safeFolder = Files.resolved(Path.join(root.path, folder)).flatMap {
            Path.isWithin($0, folder: root.boundary) && !root.hides($0 + "/_") ? $0 : nil
        }
        for (inner, isFolder, isPlainFile, _, _) in entries {
            if isPlainFile, let safeFolder {
                if Path.join(safeFolder, Path.name(of: inner)) != settingsFile { found.append(inner) }
                continue
            }
            guard let resolved = Files.resolved(Path.join(root.path, inner)),
                Path.isWithin(resolved, folder: root.boundary), !above.contains(resolved)
            else {
                warn(
                    "this symbolic link is broken, circular or leads outside the folder, so it is skipped", inner,
                    in: root)
                continue
            }
            if !isFolder {
                if Files.isFile(resolved), resolved != settingsFile, !root.hides(resolved) { found.append(inner) }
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

    private mutating func warn(_ message: String, _ inner: String, in root: SourceRoot) {
        warnings.append(Diagnostic(.warning, message, file: Path.join(root.path, inner)))
    }

    /// A pattern that fits nothing may be publishing what it was meant to keep back.
    func warningsOfUnusedExcludes(file: String) -> [Diagnostic] {
        var (unused, pending) = (settings.excludes.filter { !usedExcludes.contains($0) }, unvisited)
        while !unused.isEmpty, let (root, folder) = pending.popLast() {
            for inner in ((try? Files.names(in: Path.join(root, folder))) ?? []).map({ Path.join(folder, $0) }) {
                let fitting = PathPatterns(unused).fitting(inner)
                unused.removeAll(where: fitting.contains)
                if Files.status(Path.join(root, inner), followingLinks: false)?.kind == .folder {
                    pending.append((root, inner))
                }
            }
        }
        return unused.map {
            let message =
                "'exclude' has '\($0)', which fits nothing; it leaves out files and folders inside an input folder, not rows"
            return Diagnostic(.warning, message, file: file, kind: "unused pattern")
        }
    }
}
