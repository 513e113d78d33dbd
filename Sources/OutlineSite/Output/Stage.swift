import OutlineBytes
import OutlineInput
import OutlinePlatform

/// Writes the files that have changed to an output folder's `Staging`, in rounds. Several may run at once.
final class Stage: Sendable {
    private let output: OutputFolder
    private let old: Manifest
    private let shared: Locked<Staging>

    init(for output: OutputFolder, over old: Manifest) {
        (self.output, self.old, shared) = (output, old, Locked(Staging(in: output.path)))
    }

    var staging: Staging { shared.withLock { $0 } }

    /// - Returns: the files without their contents.
    func callAsFunction(_ files: [OutputFile]) throws(BuildError) -> [OutputFile] {
        let results = try attempt(files)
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

    /// A file that fails, as the second of two that are the same does, is given back whole for the last round.
    @Sendable func keep(_ files: [OutputFile]) -> [OutputFile] {
        guard let results = try? attempt(files) else { return files }
        return zip(files, results).map { file, result in (try? result.get()) ?? file }
    }

    private func attempt(_ files: [OutputFile]) throws(BuildError) -> [Result<OutputFile, BuildError>] {
        let missing = try missing(of: files.folders)
        // Backwards, so that the front page, which takes longest, is not left to finish alone.
        let waiting = files.indices.reversed().filter { files[$0].staged == nil }
        let prepared = shared.withLock { staging in
            Result { () throws(FileError) in
                try staging.prepare(missing: missing)
                return (first: staging.takeNumbers(waiting.count), staging: staging)
            }
        }
        let (first, staging) = try prepared.mapError(BuildError.init(writing:)).get()
        // Starting a thread takes longer than writing a page and its assets.
        let isShared = waiting.count > 40 || files.count { !$0.isSlight } > 1
        let made = parallelMap(count: waiting.count, if: isShared) { step in
            let file = files[waiting[step]]
            return Result { () throws(BuildError) in
                if output.isAbandoned() { throw BuildError([]) }
                defer { output.progress?("Writing", staging.numbersTaken) }
                return file.emptied(as: try stage(file, at: first + step, in: staging))
            }
        }
        var results = files.map(Result<OutputFile, BuildError>.success)
        for (index, result) in zip(waiting, made) { results[index] = result }
        return results
    }

    private func stage(_ file: OutputFile, at index: Int, in staging: Staging) throws(BuildError) -> Staging.Entry {
        let (contents, target) = (try file.contents(), Path.join(output.path, file.path))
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
            guard status.kind == .folder ? holdsOnlyOurs(file.path) : isOurs && status.kind == .file else {
                throw Self.inTheWay(target)
            }
        }
        do { try Files.create(staging.place(of: file.path, numbered: index), contents: contents.view) } catch {
            throw BuildError(BuildError.cannotWrite + error.reason, file: target)
        }
        return Staging.Entry(hash: hash, number: index)
    }

    /// Whether a folder will go by itself when the last build's files do.
    private func holdsOnlyOurs(_ folder: String) -> Bool {
        let entries = ((try? Files.names(in: Path.join(output.path, folder))) ?? []).map { Path.join(folder, $0) }
        return !entries.isEmpty
            && entries.allSatisfy {
                Files.status(Path.join(output.path, $0), followingLinks: false)?.kind == .folder
                    ? holdsOnlyOurs($0) : old.hashes[$0] != nil
            }
    }

    /// A file or a symbolic link where a folder must be would stop the build halfway, or lead it elsewhere.
    private func missing(of folders: Set<String>) throws(BuildError) -> [String] {
        var missing: [String] = []
        for folder in folders.sorted() {
            let kind = Files.status(Path.join(output.path, folder), followingLinks: false)?.kind
            guard kind == nil || kind == .folder || (kind == .file && old.hashes[folder] != nil) else {
                throw Self.inTheWay(Path.join(output.path, folder))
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
}

extension [OutputFile] {
    /// Those that the files are in, and all above them.
    var folders: Set<String> { Set(Set(map { Path.folder(of: $0.path) }).flatMap { Path.folders(above: $0 + "/_") }) }
}
