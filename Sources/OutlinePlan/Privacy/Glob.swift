import OutlineBytes
import OutlinePlatform

/// A pattern in which `*` stays within a name, and `**` stands for any number of folders.
struct Glob: Sendable {
    private let names: [String]

    init(_ pattern: String) { names = Path.names(in: pattern).filter { $0 != "." } }

    /// One for each choice that the pattern's braces give.
    static func all(spelledBy pattern: String) -> [Glob] {
        var (done, pending) = ([Glob](), [pattern])
        while let pattern = pending.popLast(), done.count < 10_000 {
            // The first to close is an innermost pair.
            guard let (head, after) = pattern.cut(at: "}"), let open = head.lastIndex(of: "{") else {
                done.append(Glob(pattern))
                continue
            }
            pending += String(head[open...].dropFirst()).pieces(between: ",").map { head[..<open] + $0 + after }
        }
        return done
    }

    func matches(_ path: String) -> Bool { matches(Path.names(in: path)) }

    func matches(_ path: [String]) -> Bool {
        // How many of the path's names may have been used so far.
        var reached = [0]
        for (index, name) in names.enumerated() {
            guard let least = reached.first else { return false }
            if name == "**" {
                // At the end it means what is inside a folder, and not the folder itself.
                reached = Array((index == names.count - 1 ? least + 1 : least)..<path.count + 1)
            } else {
                reached = reached.filter { $0 < path.count && Path.matches(path[$0], pattern: name) }.map { $0 + 1 }
            }
        }
        return reached.last == path.count
    }

    /// Whether it fits a path or a folder above it.
    func covers(_ path: String) -> Bool {
        let names = Path.names(in: path)
        return names.indices.contains { matches(Array(names[...$0])) }
    }
}

/// The lines of a .gitignore, or of a setting that is written like one.
struct IgnorePatterns: Sendable {
    private let patterns: [(glob: Glob, isNegated: Bool, isForFolders: Bool)]

    init(_ text: String) {
        patterns = text.pieces(between: "\n").compactMap { line in
            var pattern = line
            while pattern.utf8.last?.isSpace == true, !pattern.hasSuffix("\\ ") { pattern.unicodeScalars.removeLast() }
            guard !pattern.isEmpty, !pattern.hasPrefix("#") else { return nil }
            let plain = pattern.after(prefix: "!") ?? pattern
            let isAnchored = (plain.before(suffix: "/") ?? plain).holds("/")
            return (Glob(isAnchored ? plain : "**/" + plain), plain != pattern, plain.hasSuffix("/"))
        }
    }

    /// What the last pattern that fits this very path says, if any does.
    func ignores(_ path: [String], isFolder: Bool) -> Bool? {
        patterns.last { (isFolder || !$0.isForFolders) && $0.glob.matches(path) }.map { !$0.isNegated }
    }

    /// As MkDocs has it: unlike in git, a later `!` brings a file back out of an ignored folder.
    func ignores(file: String) -> Bool {
        let names = Path.names(in: file)
        let last = patterns.last { pattern in
            names.indices.dropLast(pattern.isForFolders ? 1 : 0).contains { pattern.glob.matches(Array(names[...$0])) }
        }
        return last?.isNegated == false
    }
}
