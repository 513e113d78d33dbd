import OutlineBytes
import OutlineInput
import OutlinePlatform

/// What git ignores in a folder. It reads git's files, since a build machine need not have the program.
struct GitIgnore: Sendable {
    /// Those that count most come last.
    private var files: [(folder: String, patterns: IgnorePatterns)] = []
    private var repository: GitRepository?

    func entering(_ folder: String) -> GitIgnore {
        var inner = self
        if let repository = GitRepository(at: folder) {
            (inner.repository, inner.files) = (
                repository, repository.ignoreFiles.compactMap { Self.read($0, for: folder) }
            )
        }
        if let file = Self.read(Path.join(folder, ".gitignore"), for: folder) { inner.files.append(file) }
        return inner
    }

    private static func read(_ path: String, for folder: String) -> (String, IgnorePatterns)? {
        guard Files.isFile(path), let source = try? Source(path: path, encoding: nil) else { return nil }
        return (folder, IgnorePatterns(source.bytes.string))
    }

    func hasFile(in folder: String) -> Bool { files.last?.folder == folder }

    /// - Parameter top: the input. If git ignores all that is in it, only the files further in count.
    func ignores(_ path: String, within top: String) -> Bool {
        // Outside a repository, a file far above the input is likely someone else's.
        var own = files.filter {
            repository != nil || Path.isWithin($0.folder, folder: top) || $0.folder == Path.folder(of: top)
        }
        guard Self.ignores(path, by: own) else { return false }
        if Self.ignores(Path.join(top, "any file"), by: own) { own.removeAll { $0.folder.inside(top) == nil } }
        return Self.ignores(path, by: own) && repository?.tracks(path) != true
    }

    private static func ignores(_ path: String, by files: [(folder: String, patterns: IgnorePatterns)]) -> Bool {
        guard !files.isEmpty else { return false }
        let names = Path.names(in: path)
        let starts = files.map { path.inside($0.folder) == nil ? Int.max : Path.names(in: $0.folder).count }
        return names.indices.contains { last in
            files.indices.reversed().lazy.filter { starts[$0] <= last }.compactMap {
                files[$0].patterns.ignores(Array(names[starts[$0]...last]), isFolder: last < names.count - 1)
            }.first == true
        }
    }
}
