import OutlineBytes
import OutlinePlatform

/// The parts of a `.git` folder that say what is ignored.
final class GitRepository: Sendable {
    private let top: String
    private let folder: String
    private let tracked = Locked(Set<String>?.none)

    init?(at top: String) {
        let path = Path.join(top, ".git")
        guard let kind = Files.status(path)?.kind else { return nil }
        // A worktree or a submodule has a file that names the folder.
        let named = kind == .file ? Self.text(of: path)?.after(prefix: "gitdir:")?.trimmed : nil
        (self.top, folder) = (top, named.map { Path.join(top, $0) } ?? path)
    }

    private static func text(of path: String) -> String? { (try? Files.read(path))?.string }

    /// The user's own list, and then the repository's.
    var ignoreFiles: [String] {
        let shared = Self.text(of: Path.join(folder, "commondir")).map { Path.join(folder, $0.trimmed) } ?? folder
        let home = Console.environment("HOME") ?? "/nonexistent"
        let settings = Path.join(Console.environment("XDG_CONFIG_HOME") ?? Path.join(home, ".config"), "git")
        let configs = [Path.join(settings, "config"), Path.join(home, ".gitconfig"), Path.join(shared, "config")]
        let lines = configs.compactMap(Self.text).flatMap { $0.pieces(between: "\n") }
        let named = lines.compactMap { $0.cut(at: "=") }.last { $0.before.trimmed.lowercased() == "excludesfile" }?
            .after.trimmed.unquoted
        let own = named.map { $0.after(prefix: "~/").map { Path.join(home, $0) } ?? Path.join(top, $0) }
        return [own ?? Path.join(settings, "ignore"), Path.join(shared, "info/exclude")]
    }

    /// Git does not ignore a file that was added in spite of a pattern.
    func tracks(_ path: String) -> Bool {
        tracked.withLock { paths in
            if paths == nil { paths = (try? Files.read(Path.join(folder, "index")))?.withView(Self.paths) ?? [] }
            return path.inside(top).map { paths?.contains($0) == true } == true
        }
    }

    /// The paths in an index of version 2, 3 or 4, with SHA-1 names. See gitformat-index(5).
    private static func paths(in index: ByteView) -> Set<String> {
        guard index.has("dirc"), index.count > 12 else { return [] }
        let (version, count) = (index[7], index[8..<12].reduce(0) { $0 << 8 | Int($1) })
        var (paths, name, start) = (Set<String>(), [UInt8](), 12)
        for _ in 0..<min(count, index.count / 62) where start + 64 < index.count {
            var place = start + (index[start + 60] & 0x40 == 0 ? 62 : 64)
            var replaced = name.count
            if version == 4 {
                // How many bytes of the last name this one does not share.
                replaced = -1
                repeat {
                    replaced = min(replaced + 1, 1 << 20) << 7 | Int(index.at(place) & 0x7F)
                    place += 1
                } while index.at(place - 1) >= 0x80
            }
            guard place < index.count else { break }
            let end = index.skip(from: place) { $0 != 0 }
            name = name.dropLast(replaced) + index[place..<end]
            paths.insert(String(decoding: name, as: UTF8.self))
            start = version == 4 ? end + 1 : start + (end - start + 8) / 8 * 8
        }
        return paths
    }
}
