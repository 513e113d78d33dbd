import OutlineBytes
import OutlineInput
import OutlinePlatform

/// The files of a commit, in a private temporary folder for as long as this lasts. The repository is only read.
package final class RevisionTree: Sendable {
    private struct Entry {
        let object: String
        let size: Int
        let isLink: Bool
        let path: String
    }

    private struct Known: Sendable { weak var tree: RevisionTree? }

    /// Git is asked for about this much at a time.
    private static let batchBytes = 8_000_000
    private static let known = Locked([Known]())

    let setting: Setting
    package let commit: String
    /// The real top of the working tree.
    package let repository: String
    private let folder: TemporaryFolder
    /// Where each object that is a plain file was put. Most of them are in the next revision too.
    private let pathOfObject: [String: String]

    var name: String { setting.text ?? "" }

    /// A build that watches, and each language, gets the one that is there already.
    static func named(by setting: Setting, around inside: String) throws(BuildError) -> RevisionTree {
        let (repository, name) = (SitePlan.boundary(around: inside), setting.text ?? "")
        let git = Git(in: repository)
        // In CI, another branch is known only as the remote's.
        let commits = try [name, "origin/" + name].map(git.commit(named:))
        guard Files.status(Path.join(repository, ".git")) != nil, let commit = commits[0] ?? commits[1] else {
            throw setting.failure(
                "this repository has no tag or branch '\(name)'; in a shallow clone, run 'git fetch --unshallow --tags', or check out with 'fetch-depth: 0'"
            )
        }
        let trees = known.withLock { $0.compactMap(\.tree) }
        if let tree = trees.first(where: { ($0.commit, $0.repository, $0.name) == (commit, repository, name) }) {
            return tree
        }
        let tree = try RevisionTree(setting, commit: commit, repository: repository, sharingWith: trees.last)
        known.withLock { $0 = (trees + [tree]).map(Known.init) }
        return tree
    }

    private init(_ setting: Setting, commit: String, repository: String, sharingWith other: RevisionTree?)
        throws(BuildError)
    {
        (self.setting, self.commit, self.repository) = (setting, commit, repository)
        let git = Git(in: repository)
        let entries = try Self.entries(of: commit, in: git, setting: setting)
        do { folder = try TemporaryFolder() } catch { throw BuildError(writing: error) }
        // It keeps its name, from which a site may take its title. `.git` marks the edge of what may be read.
        let top = Path.join(folder.path, Path.name(of: repository))
        var (missing, places) = ([Entry](), [String: String]())
        do {
            for inner in Set(entries.map { Path.folder(of: $0.path) } + [".git"]) {
                try Files.makeFolders(Path.join(top, inner))
            }
        } catch { throw BuildError(writing: error) }
        for entry in entries {
            let path = Path.join(top, entry.path)
            if entry.isLink
                || other?.pathOfObject[entry.object].map({ Files.link(path, to: $0, isSymbolic: false) }) != true
            {
                missing.append(entry)
            }
            if !entry.isLink { places[entry.object] = path }
        }
        pathOfObject = places
        // Links come last, so that nothing is written through one.
        var waiting = (missing.filter { !$0.isLink } + missing.filter(\.isLink))[...]
        while !waiting.isEmpty {
            var size = 0
            let batch = waiting.prefix { entry in
                defer { size += entry.size + 100 }
                return size < Self.batchBytes
            }
            waiting = waiting.dropFirst(batch.count)
            for (entry, bytes) in zip(batch, try git.objects(batch.map(\.object))) {
                guard let bytes else {
                    throw setting.failure(
                        "this clone lacks the files of '\(setting.text ?? "")'; clone it without '--filter'")
                }
                try Self.write(bytes, as: entry, in: top)
            }
        }
    }

    private static func write(_ bytes: [UInt8], as entry: Entry, in top: String) throws(BuildError) {
        let path = Path.join(top, entry.path)
        if entry.isLink {
            _ = Files.link(path, to: String(decoding: bytes, as: UTF8.self), isSymbolic: true)
            return
        }
        do { try bytes.withBytes { bytes throws(FileError) in try Files.create(path, contents: bytes) } } catch {
            throw BuildError(writing: error)
        }
    }

    private static func entries(of commit: String, in git: Git, setting: Setting) throws(BuildError) -> [Entry] {
        guard let listing = try git.run(["ls-tree", "-r", "-l", "-z", "--full-tree", commit]) else {
            throw setting.failure(
                "git cannot list the files of '\(setting.text ?? "")'; in a partial clone, fetch them first")
        }
        // Each is "MODE KIND OBJECT SIZE", a tab and the path.
        return listing.string.pieces(between: "\0").compactMap { line in
            guard let (head, path) = line.cut(at: "\t"), case let words = head.words, words.count == 4,
                words[1] == "blob",
                Path.confined(path) == path, !Path.names(in: path.lowercased()).contains(".git")
            else { return nil }
            return Entry(object: words[2], size: Int(words[3]) ?? 0, isLink: words[0] == "120000", path: path)
        }
    }

    private var top: String { Path.join(folder.path, Path.name(of: repository)) }

    /// Where a path of the working tree is in this one.
    func path(of working: String) -> String {
        let resolved = Files.resolved(working) ?? working
        return resolved == repository ? top : Path.join(top, resolved.inside(repository) ?? ".git/outside")
    }

    /// The other way round.
    package func workingPath(of path: String) -> String? {
        path.inside(top).map { Path.join(repository, $0) } ?? (path == top ? repository : nil)
    }

    /// A text with this tree's files named as git names them.
    package func placing(_ text: String) -> String {
        text.replacingEach(top + "/", with: name + ":").replacingEach(top, with: name + ":")
    }

    package func placing(_ error: BuildError) -> BuildError {
        guard !error.isAbandoned else { return error }
        return BuildError(
            error.diagnostics.filter { $0.severity == .error }.map {
                Diagnostic(.error, placing($0.message), file: placing($0.file), line: $0.line, column: $0.column)
            })
    }
}
