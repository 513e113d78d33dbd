import OutlineBytes
import OutlineInput
import OutlinePlatform

/// Brings a folder up to date without ever touching a file that treepress did not write.
///
/// Changed files are first written whole to a staging folder. Only when all are there does the manifest claim them
/// and do they move into place. So a failure leaves the old site, and a kill leaves one that the next build mends.
package struct FolderSink: Sink {
    private let path: String
    private let monitor: BuildMonitor
    /// Whether the files are only some of the site's.
    private let keepsOthers: Bool
    /// Paths at which an earlier build may have written what must no longer be published.
    private let withheld: Set<String>

    package init(
        path: String, monitor: BuildMonitor = BuildMonitor(), keepsOthers: Bool = false, withheld: Set<String> = []
    ) {
        (self.path, self.monitor, self.keepsOthers, self.withheld) = (path, monitor, keepsOthers, withheld)
    }

    package func receive(_ emit: (Output) throws(BuildError) -> Void) throws(BuildError) -> OutputSummary {
        let isNew = Files.status(path) == nil
        do { try Files.makeFolders(path) } catch { throw BuildError(writing: error) }
        return try Files.withLock(on: path) { () throws(BuildError) in
            defer {
                Staging(in: path).clear()
                if isNew { Files.removeFolderIfEmpty(path) }
            }
            let old = isNew ? Manifest() : try ownFiles()
            Staging(in: path).clear()
            let writer = StagingWriter(in: path, over: old, monitor: monitor)
            try Output.run(emit, take: writer.stage)
            try monitor.checkAbandoned()
            do throws(FileError) { return try commit(writer.staged, from: writer.staging, over: old) } catch {
                throw BuildError(writing: error)
            }
        }
    }

    /// The manifest, with the files that it has lost track of.
    private func ownFiles() throws(BuildError) -> Manifest {
        var manifest = try Manifest(in: path)
        let lost =
            manifest.hashes.isEmpty
            ? OwnFiles.all(in: path)
            : withheld.filter { manifest.hashes[$0] == nil && OwnFiles.isPage(at: Path.join(path, $0)) }.sorted()
        for file in lost {
            manifest.hashes[file] = Manifest.hash(ofFile: Path.join(path, file)).map { [$0] }
        }
        return manifest
    }

    private func commit(_ files: [Staging.Entry], from staging: Staging, over old: Manifest) throws(FileError)
        -> OutputSummary
    {
        var new = keepsOthers ? old : Manifest()
        for file in files { if let hash = file.hash { new.hashes[file.path] = [hash] } }
        var both = new
        both.hashes.merge(old.hashes) { $0 == $1 ? $0 : Set($0 + $1).sorted() }
        if both != old { try both.write(in: path) }

        var summary = OutputSummary()
        let folders = Path.folders(holding: files.map(\.path))
        let stale = old.hashes.filter { new.hashes[$0.key] == nil }.sorted { $0.key < $1.key }
        // Stale files go last, so that the site works throughout, unless a file and a folder are changing places.
        let isInTheWay = { (file: String) in
            folders.contains(file) || Path.folders(above: file).contains { new.hashes[$0] != nil }
        }
        for (file, hashes) in stale where isInTheWay(file) { try remove(file, hashes: hashes, summary: &summary) }
        for folder in folders where !staging.isNew(folder) { try Files.makeFolders(Path.join(path, folder)) }
        let changed = files.compactMap { file in file.number.map { (file.path, $0) } }
        try staging.move(changed)
        summary.written = changed.count
        for (file, hashes) in stale where !isInTheWay(file) {
            try remove(file, hashes: hashes, summary: &summary)
        }
        if new != both { try new.write(in: path) }
        summary.unchanged = files.count - summary.written
        if new.hashes["llms.txt"] == nil, let warning = warningOfOldList() { summary.warnings.append(warning) }
        return summary
    }

    /// `llms.txt` has no generator tag, so without the manifest it counts as the user's own.
    private func warningOfOldList() -> Diagnostic? {
        let target = Path.join(path, "llms.txt")
        guard !withheld.isEmpty, let text = (try? Files.read(target))?.string,
            let url = withheld.sorted().first(where: { text.holds("/" + $0) || text.holds("(" + $0) })
        else { return nil }
        let message = "this lists '\(url)', which is withheld, and nothing shows that treepress wrote it; delete it"
        return Diagnostic(.warning, message, file: target)
    }

    private func remove(_ file: String, hashes: [String], summary: inout OutputSummary) throws(FileError) {
        let target = Path.join(path, file)
        guard let status = Files.status(target, followingLinks: false) else { return }
        let isInside = Files.resolved(target) == Files.resolved(path).map { Path.join($0, file) }
        // What has changed may now be the user's own, unless it is plainly ours or must not stay.
        let isOurs = { withheld.contains(file) || OwnFiles.isAsset(file) || OwnFiles.isPage(at: target) }
        let isUnchanged = { Manifest.hash(ofFile: target).map(hashes.contains) == true }
        guard status.kind == .file, isInside, isUnchanged() || isOurs() else {
            let message = "this is no longer part of the site, but it has changed since treepress wrote it, so it stays"
            return summary.warnings.append(Diagnostic(.warning, message, file: target))
        }
        try Files.remove(target)
        summary.removed += 1
        for folder in Path.folders(above: file).reversed() { Files.removeFolderIfEmpty(Path.join(path, folder)) }
    }
}
