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
    /// Stages files, and returns them without their contents. Several threads may use it at once.
    struct Stage: Sendable {
        fileprivate let folder: OutputFolder
        fileprivate let staging: Locked<Staging>
        fileprivate let old: Manifest

        func callAsFunction(_ files: [OutputFile]) throws(BuildError) -> [OutputFile] {
            try folder.stage(files, in: staging, over: old)
        }

        /// What cannot be staged yet is left for the last round, which reports any fault.
        @Sendable func keep(_ files: [OutputFile]) -> [OutputFile] {
            let results = (try? folder.tryStaging(files, in: staging, over: old)) ?? []
            return results.isEmpty ? files : zip(files, results).map { (try? $1.get()) ?? $0 }
        }
    }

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
            let staging = Locked(Staging(in: path))
            defer {
                Staging(in: path).clear()
                if isNew { Files.removeFolderIfEmpty(path) }
            }
            let old = try Manifest(in: path)
            Staging(in: path).clear()
            let stage = Stage(folder: self, staging: staging, old: old)
            let files = try stage(list(stage))
            do throws(FileError) { return try commit(files, from: staging.withLock { $0 }, over: old) } catch {
                throw BuildError(writing: error)
            }
        }
    }

    private static func folders(of files: [OutputFile]) -> Set<String> {
        Set(Set(files.map { Path.folder(of: $0.path) }).flatMap { Path.folders(above: $0 + "/_") })
    }

    private func tryStaging(_ files: [OutputFile], in shared: Locked<Staging>, over old: Manifest) throws(BuildError)
        -> [Result<OutputFile, BuildError>]
    {
        let missing = try missing(of: Self.folders(of: files), over: old)
        let count = files.count { $0.staged == nil }
        let (first, staging) = try shared.withLock { staging throws(BuildError) in
            do throws(FileError) { try staging.prepare(missing: missing) } catch { throw BuildError(writing: error) }
            return (staging.takeNumbers(files.count, ofNewFiles: count), staging)
        }
        // Starting a thread takes longer than writing a page and its assets.
        let isShared = count > 40 || files.count { !$0.isSlight } > 1
        // Backwards, so that the front page, which takes longest, is not left to finish alone.
        return parallelMap(count: files.count, if: isShared) { step in
            let index = files.count - 1 - step
            return Result { () throws(BuildError) in
                if files[index].staged != nil { return files[index] }
                if isAbandoned() { throw BuildError([]) }
                defer { progress?("Writing", staging.fileCount) }
                return files[index].emptied(as: try stage(files[index], at: first + index, in: staging, over: old))
            }
        }.reversed()
    }

    private func stage(_ files: [OutputFile], in shared: Locked<Staging>, over old: Manifest) throws(BuildError)
        -> [OutputFile]
    {
        let results = try tryStaging(files, in: shared, over: old)
        let errors = results.flatMap { result -> [Diagnostic] in
            if case .failure(let error) = result { error.diagnostics } else { [] }
        }
        // A full disk fails every file alike, and once is enough to say so.
        var faults = Set<String>()
        guard errors.isEmpty else {
            throw BuildError(
                errors.filter { !$0.message.hasPrefix(BuildError.cannotWrite) || faults.insert($0.message).inserted })
        }
        return try results.map { result throws(BuildError) in try result.get() }
    }

    private func stage(_ file: OutputFile, at index: Int, in staging: Staging, over old: Manifest) throws(BuildError)
        -> Staging.Entry
    {
        let (contents, target) = (try file.contents(), Path.join(path, file.path))
        let hash = file.knownHash.map(Manifest.spelling) ?? Manifest.hash(of: contents.view)
        let isOurs = old.hashes[file.path] != nil
        if !staging.isNew(Path.folder(of: file.path)), let status = Files.status(target, followingLinks: false) {
            if status.kind == .file, status.size == contents.count,
                (try? Files.read(target))?.withView(contents.view.equals) == true
            {
                // Someone else's file that happens to be right stays theirs.
                return Staging.Entry(hash: isOurs ? hash : "", number: nil)
            }
            if file.givesWay, !isOurs { return Staging.Entry(hash: "", number: nil) }
            guard status.kind == .folder ? holdsOnlyOurs(file.path, old) : isOurs && status.kind == .file else {
                throw Self.inTheWay(target)
            }
        }
        do { try Files.create(staging.place(of: file.path, numbered: index), contents: contents.view) } catch {
            throw BuildError(BuildError.cannotWrite + error.reason, file: target)
        }
        return Staging.Entry(hash: hash, number: index)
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

    private func commit(_ files: [OutputFile], from staging: Staging, over old: Manifest) throws(FileError)
        -> OutputSummary
    {
        var new = keepsOthers ? old : Manifest()
        for file in files { if let hash = file.staged?.hash.nonEmpty { new.hashes[file.path] = [hash] } }
        var both = new
        both.hashes.merge(old.hashes) { $0 == $1 ? $0 : Set($0 + $1).sorted() }
        if both != old { try both.write(in: path) }

        var summary = OutputSummary()
        let folders = Self.folders(of: files)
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
