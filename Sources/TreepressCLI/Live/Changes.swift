import OutlineBytes
import OutlineInput
import OutlinePlatform

/// Picks, from all that happens in the folders around a site, the changes that can alter it.
final class Changes {
    private var events: any FolderEvents
    /// The resolved path of each file that matters, by the path that the build used.
    private var known: [String: [String]] = [:]
    /// Those files, and the folders on the way to them.
    private var wanted = Set<String>()
    private var roots: [String] = []
    /// The folders in those, and all that stood in them as the last build began.
    private var (inputs, entries) = (Set<String>(), Set<String>())
    private var watched = Set<String>()
    private var (output, theme): (String?, String?)
    private(set) var pending = Set<String>()

    /// An editor may save in several steps.
    private static let settlingMilliseconds = 10

    init(polls: Bool) { events = (polls ? nil : systemFolderEvents()) ?? PolledFolders() }

    /// A path with its folders resolved, even if it does not exist yet.
    static func absolute(_ path: String) -> String {
        let folder = Path.folder(of: path)
        return Path.tidied(Path.join(Files.resolved(folder) ?? absolute(folder), Path.name(of: path)))
    }

    /// - Parameter start: when the build began. A file that has changed since, unwatched, counts as a change.
    func follow(folders: [String], files: [String], theme: String?, output: String, since start: Int) {
        (self.output, self.theme) = (Files.resolved(output) ?? Self.absolute(output), theme.flatMap(Files.resolved))
        for path in files where !path.isEmpty && !(known[path]?.allSatisfy(isWatched) ?? false) {
            known[path] = [Self.absolute(path), Files.resolved(path)].compactMap(\.self)
            if (start...max(start, Files.now)).contains(Files.status(path)?.modified ?? 0), !Files.isOwnLog(path) {
                pending.insert(known[path]![0])
            }
        }
        let roots = (folders + [theme].compactMap(\.self)).compactMap(Files.resolved)
        wanted = Set(files.flatMap { known[$0] ?? [] } + roots)
        var around = Set(wanted.map(Path.folder))
        if roots != self.roots {
            self.roots = roots
            listInputs(since: start)
        }
        around.subtract(inputs)
        for var folder in around {
            while !Files.isFolder(folder) {
                wanted.insert(folder)
                folder = Path.folder(of: folder)
            }
            watch(folder)
        }
    }

    /// Notes what stands in the inputs. Done before a build, it makes whatever comes during the build a change.
    /// - Parameter start: when a build began that these folders were not watched for.
    func listInputs(since start: Int? = nil) {
        (inputs, entries) = ([], [])
        var unvisited = roots
        while let folder = unvisited.popLast() {
            guard folder != output, inputs.insert(folder).inserted else { continue }
            watch(folder)
            for name in (try? Files.names(in: folder)) ?? [] where !Self.isIgnored(name) {
                let path = Path.join(folder, name)
                entries.insert(path)
                guard let status = Files.status(path, followingLinks: false), path != output else { continue }
                if status.kind == .folder { unvisited.append(path) }
                if let start, (start...max(start, Files.now)).contains(status.modified), !Files.isOwnLog(path) {
                    pending.insert(path)
                }
            }
        }
    }

    private func isWatched(_ path: String) -> Bool { watched.contains(Path.folder(of: path)) }

    private func watch(_ folder: String) {
        watched.insert(folder)
        guard !events.watch(folder) else { return }
        Console.printError("treepress: note: the system will watch no more folders, so they are polled")
        events = PolledFolders()
        pending.insert("")
    }

    /// Hidden files, and those that editors leave.
    private static func isIgnored(_ name: String) -> Bool {
        name.hasPrefix(".") || name.hasPrefix("#") || name.hasSuffix("~") || name == "node_modules"
    }

    /// Such as `.meta.yml`, which may keep a folder's pages back from the moment that it is written.
    private static func isFolderSettings(_ name: String) -> Bool {
        name.hasPrefix(".") && [".yml", ".yaml", ".pages", ".gitignore"].contains(where: name.hasSuffix)
    }

    private func matters(_ path: String) -> Bool {
        if path.isEmpty { return true }
        guard path != output, !Files.isOwnLog(path) else { return false }
        if wanted.contains(path) { return true }
        guard inputs.contains(Path.folder(of: path)) else { return false }
        if Self.isIgnored(Path.name(of: path)) { return Self.isFolderSettings(Path.name(of: path)) }
        let exists = Files.status(path, followingLinks: false) != nil
        // A draft has no page now, but an edit may give it one.
        let mayBePage =
            Path.suffix(of: path) == "mdx"
            || ReadOptions.Format.publishing(suffix: Path.suffix(of: path), asked: nil) != nil
        return exists != entries.contains(path)
            || (exists && (mayBePage || theme.map { Path.isWithin(path, folder: $0) } == true))
    }

    /// Adds to `pending` what has happened, waiting at most so long for anything to.
    func gather(waiting milliseconds: Int) {
        var paths = events.changes(waiting: milliseconds)
        guard !paths.isEmpty else { return }
        for _ in 0..<20 {
            guard case let more = events.changes(waiting: Self.settlingMilliseconds), !more.isEmpty else { break }
            paths += more
        }
        pending.formUnion(Set(paths).filter(matters))
    }

    /// Waits for changes that matter.
    /// - Returns: their resolved paths, or none if the time has passed.
    func next(within limit: Duration?) -> Set<String> {
        let start = ContinuousClock.now
        while pending.isEmpty, limit.map({ ContinuousClock.now - start < $0 }) ?? true {
            gather(waiting: limit == nil ? .max : 500)
        }
        defer { pending = [] }
        return pending
    }
}
