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
    private struct Staged {
        let hash: String
        let isChanged: Bool
    }

    let path: String
    var progress: (@Sendable (String, Int) -> Void)?
    var isAbandoned: @Sendable () -> Bool = { false }
    /// Whether the files are only some of the site's.
    var keepsOthers = false

    func write(_ files: [OutputFile]) throws(BuildError) -> OutputSummary {
        let isNew = Files.status(path) == nil
        do { try Files.makeFolders(path) } catch { throw BuildError(writing: error) }
        return try Files.withLock(on: path) { () throws(BuildError) in
            var staging = Staging(in: path)
            defer {
                staging.clear()
                if isNew { Files.removeFolderIfEmpty(path) }
            }
            let old = try Manifest(in: path)
            staging.clear()
            let folders = Set(Set(files.map { Path.folder(of: $0.path) }).flatMap { Path.folders(above: $0 + "/_") })
            let missing = try missing(of: folders, over: old)
            do throws(FileError) { try staging.prepare(missing: missing) } catch { throw BuildError(writing: error) }
            let staged = try stage(files, in: staging, over: old)
            do throws(FileError) {
                return try commit(files, in: folders, staged: staged, from: staging, over: old)
            } catch {
                throw BuildError(writing: error)
            }
        }
    }

    private func stage(_ files: [OutputFile], in staging: Staging, over old: Manifest) throws(BuildError) -> [Staged] {
        // Backwards, so that the front page, which takes longest, is not left to finish alone.
        let results = parallelMap(count: files.count) { step in
            let index = files.count - 1 - step
            defer { progress?("Writing", files.count) }
            return Result { () throws(BuildError) in
                if isAbandoned() { throw BuildError([]) }
                return try stage(files[index], at: index, in: staging, over: old)
            }
        }
        let errors = results.reversed().flatMap { result -> [Diagnostic] in
            if case .failure(let error) = result { error.diagnostics } else { [] }
        }
        // A full disk fails every file alike, and once is enough to say so.
        var faults = Set<String>()
        guard errors.isEmpty else {
            throw BuildError(
                errors.filter { !$0.message.hasPrefix(BuildError.cannotWrite) || faults.insert($0.message).inserted })
        }
        return try results.reversed().map { result throws(BuildError) in try result.get() }
    }

    private func stage(_ file: OutputFile, at index: Int, in staging: Staging, over old: Manifest) throws(BuildError)
        -> Staged
    {
        let (contents, target) = (try file.contents(), Path.join(path, file.path))
        let (hash, isOurs) = (Manifest.hash(of: contents.view), old.hashes[file.path] != nil)
        if !staging.isNew(Path.folder(of: file.path)), let status = Files.status(target, followingLinks: false) {
            if status.kind == .file, status.size == contents.count,
                (try? Files.read(target))?.withView(contents.view.equals) == true
            {
                // Someone else's file that happens to be right stays theirs.
                return Staged(hash: isOurs ? hash : "", isChanged: false)
            }
            if file.givesWay, !isOurs { return Staged(hash: "", isChanged: false) }
            guard status.kind == .folder ? holdsOnlyOurs(file.path, old) : isOurs && status.kind == .file else {
                throw Self.inTheWay(target)
            }
        }
        do { try Files.create(staging.place(of: file.path, numbered: index), contents: contents.view) } catch {
            throw BuildError(BuildError.cannotWrite + error.reason, file: target)
        }
        return Staged(hash: hash, isChanged: true)
    }

    /// Whether a folder will go by itself when the last build's files do.
    private func holdsOnlyOurs(_ folder: String, _ old: Manifest) -> Bool {
        let entries = ((try? Files.names(in: Path.join(path, folder))) ?? []).map { Path.join(folder, $0) }
        return !entries.isEmpty
            && entries.allSatisfy {
                Files.status(Path.join(path, $0), followingLinks: false)?.kind == .folder
                    ? holdsOnlyOurs($0, old) : old.hashes[$0] != nil
            }
    }

    /// A file or a symbolic link where a folder must be would stop the build halfway, or lead it elsewhere.
    private func missing(of folders: Set<String>, over old: Manifest) throws(BuildError) -> [String] {
        var missing: [String] = []
        for folder in folders.sorted() {
            let kind = Files.status(Path.join(path, folder), followingLinks: false)?.kind
            guard kind == nil || kind == .folder || (kind == .file && old.hashes[folder] != nil) else {
                throw Self.inTheWay(Path.join(path, folder))
            }
            if kind == nil { missing.append(folder) }
        }
        return missing
    }

    private static func inTheWay(_ target: String) -> BuildError {
        let message =
            "treepress did not write this and will not replace it; move it away, or choose another folder with -o"
        return BuildError(message, file: target)
    }

    private func commit(
        _ files: [OutputFile], in folders: Set<String>, staged: [Staged], from staging: Staging, over old: Manifest
    ) throws(FileError) -> OutputSummary {
        var new = keepsOthers ? old : Manifest()
        for (file, result) in zip(files, staged) where !result.hash.isEmpty { new.hashes[file.path] = [result.hash] }
        var both = new
        both.hashes.merge(old.hashes) { $0 == $1 ? $0 : Set($0 + $1).sorted() }
        if both != old { try both.write(in: path) }

        var summary = OutputSummary()
        let stale = old.hashes.filter { new.hashes[$0.key] == nil }.sorted { $0.key < $1.key }
        // Stale files go last, so that the site works throughout, unless a file and a folder are changing places.
        let isInTheWay = { (file: String) in
            folders.contains(file) || Path.folders(above: file).contains { new.hashes[$0] != nil }
        }
        for (file, hashes) in stale where isInTheWay(file) { try remove(file, hashes: hashes, summary: &summary) }
        for folder in folders where !staging.isNew(folder) { try Files.makeFolders(Path.join(path, folder)) }
        let changed = files.indices.filter { staged[$0].isChanged }
        try staging.move(changed.map { (files[$0].path, $0) })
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
