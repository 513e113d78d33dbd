import OutlineBytes
import OutlineInput
import OutlinePlatform

/// Writes the files that have changed to an output folder's `Staging`, as they come. Several cores may call it at once.
final class StagingWriter: Sendable {
    private let folder: String
    private let old: Manifest
    private let monitor: BuildMonitor
    private let shared: Locked<Staging>
    private let entries = Locked((namedByHash: [Staging.Entry](), others: [Staging.Entry]()))

    init(in folder: String, over old: Manifest, monitor: BuildMonitor) {
        (self.folder, self.old, self.monitor) = (folder, old, monitor)
        shared = Locked(Staging(in: folder))
    }

    var staging: Staging { shared.withLock { $0 } }
    /// Those with a hash in their names, and then the others as they came, so that no file is named before it is there.
    var staged: [Staging.Entry] { entries.withLock { $0.namedByHash + $0.others } }

    /// - Returns: what went wrong.
    @Sendable func stage(_ files: [OutputFile]) -> [Diagnostic] {
        let room: (firstNumber: Int, staging: Staging)
        do { room = try makeRoom(for: files) } catch { return error.diagnostics }
        // Starting a thread takes longer than writing a page and its assets.
        let isShared = files.count > 40 || files.count { !$0.isSlight } > 1
        let results = parallelMap(count: files.count, if: isShared) { index in
            Result { () throws(BuildError) in
                try monitor.checkAbandoned()
                defer { monitor.advance("Writing", room.staging.numbersTaken) }
                return try stage(files[index], numbered: room.firstNumber + index, in: room.staging)
            }
        }
        var faults: [Diagnostic] = []
        entries.withLock { entries in
            for (file, result) in zip(files, results) {
                switch result {
                case .success(let entry) where file.knownHash != nil: entries.namedByHash.append(entry)
                case .success(let entry): entries.others.append(entry)
                case .failure(let error): faults += error.diagnostics
                }
            }
        }
        return faults
    }

    private func makeRoom(for files: [OutputFile]) throws(BuildError) -> (firstNumber: Int, staging: Staging) {
        let missing = try missing(of: Path.folders(holding: files.map(\.path)))
        let room = shared.withLock { staging in
            Result { () throws(FileError) in
                try staging.prepare(missing: missing)
                return (staging.takeNumbers(files.count), staging)
            }
        }
        return try room.mapError(BuildError.init(writing:)).get()
    }

    private func stage(_ file: OutputFile, numbered number: Int, in staging: Staging) throws(BuildError)
        -> Staging.Entry
    {
        let (contents, target) = (try StagedContents(file), Path.join(folder, file.path))
        let isOurs = old.hashes[file.path] != nil
        if !staging.isNew(Path.folder(of: file.path)), let status = Files.status(target, followingLinks: false) {
            if status.kind == .file, let hash = contents.hash(ifSameAs: target, ofSize: status.size) {
                // Someone else's file that happens to be right stays theirs.
                return Staging.Entry(path: file.path, hash: isOurs ? Manifest.spelling(of: hash) : nil, number: nil)
            }
            if file.givesWay, !isOurs { return Staging.Entry(path: file.path, hash: nil, number: nil) }
            let mayReplace = status.kind == .folder ? holdsOnlyOurs(file.path) : isOurs && status.kind == .file
            guard mayReplace else { throw Self.inTheWay(target) }
        }
        do {
            let hash = try contents.write(to: staging.makePlace(of: file.path, numbered: number))
            return Staging.Entry(path: file.path, hash: Manifest.spelling(of: hash), number: number)
        } catch {
            guard error.path == file.copiedPath else {
                throw BuildError(BuildError.cannotWrite + error.reason, file: target)
            }
            throw BuildError("cannot read the file: \(error.reason)", file: error.path)
        }
    }

    /// Whether a folder will go by itself when the last build's files do.
    private func holdsOnlyOurs(_ inner: String) -> Bool {
        let paths = ((try? Files.names(in: Path.join(folder, inner))) ?? []).map { Path.join(inner, $0) }
        return !paths.isEmpty
            && paths.allSatisfy { kind(of: $0) == .folder ? holdsOnlyOurs($0) : old.hashes[$0] != nil }
    }

    /// A file or a symbolic link where a folder must be would stop the build halfway, or lead it elsewhere.
    private func missing(of folders: Set<String>) throws(BuildError) -> [String] {
        var missing: [String] = []
        for inner in folders.sorted() {
            switch kind(of: inner) {
            case nil: missing.append(inner)
            case .folder: break
            case .file where old.hashes[inner] != nil: break
            default: throw Self.inTheWay(Path.join(folder, inner))
            }
        }
        return missing
    }

    private func kind(of inner: String) -> FileStatus.Kind? {
        Files.status(Path.join(folder, inner), followingLinks: false)?.kind
    }

    private static func inTheWay(_ target: String) -> BuildError {
        let message =
            "treepress did not write this and will not replace it; move it away, or choose another folder with -o"
        return BuildError(message, file: target)
    }
}

extension Path {
    /// The folders that some files are in, and all above them.
    static func folders(holding files: [String]) -> Set<String> {
        Set(Set(files.map(folder)).flatMap { folders(above: $0 + "/_") })
    }
}
