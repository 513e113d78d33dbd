import OutlineBytes
import OutlineInput
import OutlinePlatform

package struct OutputSummary: Sendable {
    package var written = 0
    package var unchanged = 0
    package var removed = 0
    package var warnings: [Diagnostic] = []
}

/// Brings a folder up to date without ever touching a file that treepress did not write.
///
/// Changed files are first written whole to a staging folder. Only when all are there does the manifest claim them
/// and do they move into place. So a failure leaves the old site, and a kill leaves one that the next build mends.
struct OutputFolder: Sendable {
    let path: String
    var progress: (@Sendable (String, Int) -> Void)?
    var isAbandoned: @Sendable () -> Bool = { false }
    /// Whether the files are only some of the site's.
    var keepsOthers = false

    func write(_ files: [OutputFile]) throws(BuildError) -> OutputSummary { try write { _ in files } }

    /// - Parameter list: gives all the files. It may stage some early, so as not to hold what they are made from.
    func write(listing list: (Stage) throws(BuildError) -> [OutputFile]) throws(BuildError) -> OutputSummary {
        let isNew = Files.status(path) == nil
        do { try Files.makeFolders(path) } catch { throw BuildError(writing: error) }
        return try Files.withLock(on: path) { () throws(BuildError) in
            let clear = Staging(in: path).clear
            defer {
                clear()
                if isNew { Files.removeFolderIfEmpty(path) }
            }
            let old = try Manifest(in: path)
            clear()
            let stage = Stage(for: self, over: old)
            let files = try stage(list(stage))
            do throws(FileError) { return try commit(files, from: stage.staging, over: old) } catch {
                throw BuildError(writing: error)
            }
        }
    }

    private func commit(_ files: [OutputFile], from staging: Staging, over old: Manifest) throws(FileError)
        -> OutputSummary
    {
        var new = keepsOthers ? old : Manifest()
        for file in files { if let hash = file.staged?.hash.nonEmpty { new.hashes[file.path] = [hash] } }
        var both = new
        both.hashes.merge(old.hashes) { $0 == $1 ? $0 : Set($0 + $1).sorted() }
        if both != old { try both.write(in: path) }

        var summary = OutputSummary()
        let folders = files.folders
        let stale = old.hashes.filter { new.hashes[$0.key] == nil }.sorted { $0.key < $1.key }
        // Stale files go last, so that the site works throughout, unless a file and a folder are changing places.
        let isInTheWay = { (file: String) in
            folders.contains(file) || Path.folders(above: file).contains { new.hashes[$0] != nil }
        }
        for (file, hashes) in stale where isInTheWay(file) { try remove(file, hashes: hashes, summary: &summary) }
        for folder in folders where !staging.isNew(folder) { try Files.makeFolders(Path.join(path, folder)) }
        let changed = files.compactMap { file in file.staged?.number.map { (file.path, $0) } }
        try staging.move(changed)
        summary.written = changed.count
        for (file, hashes) in stale where !isInTheWay(file) {
            try remove(file, hashes: hashes, summary: &summary)
        }
        if new != both { try new.write(in: path) }
        summary.unchanged = files.count - summary.written
        return summary
    }

    private func remove(_ file: String, hashes: [String], summary: inout OutputSummary) throws(FileError) {
        let target = Path.join(path, file)
        guard let status = Files.status(target, followingLinks: false) else { return }
        let isInside = Files.resolved(target) == Files.resolved(path).map { Path.join($0, file) }
        guard status.kind == .file, isInside, hashes.contains(try Files.read(target).withView(Manifest.hash)) else {
            let message = "this is no longer part of the site, but it has changed since treepress wrote it, so it stays"
            return summary.warnings.append(Diagnostic(.warning, message, file: target))
        }
        try Files.remove(target)
        summary.removed += 1
        for folder in Path.folders(above: file).reversed() { Files.removeFolderIfEmpty(Path.join(path, folder)) }
    }
}
