import OutlineBytes
import OutlinePlatform

/// When each file was last committed. One `git log` serves a site and all its translations.
package final class GitHistory: Sendable {
    package struct Change: Sendable {
        /// The author's day, such as 2026-03-01.
        package let day: String
        /// How many commits are newer.
        package let age: Int
    }

    private let known = Locked([[String]: [String: Change]?]())

    /// The last change of each file of a plan, by its real path.
    /// - Returns: nil without a repository, and for a shallow clone, in which every file would seem to be new.
    package func changes(in plan: SitePlan) -> ((_ path: String) -> Change?)? {
        let tree = plan.edition.tree
        let working = { (path: String) in tree?.workingPath(of: path) ?? path }
        let (repository, revision) = (
            tree?.repository ?? SitePlan.boundary(around: plan.roots[0].resolved), tree?.commit ?? "HEAD"
        )
        let folders = plan.roots.map { Path.names(in: working($0.resolved)) }
        let common =
            "/" + folders.reduce(folders[0]) { zip($0, $1).prefix { $0 == $1 }.map(\.0) }.joined(separator: "/")
        let key = [repository, revision, common.inside(repository) ?? "."]
        let changes = known.withLock { known in
            let changes = known[key] ?? Self.log(of: key[2], at: revision, in: repository)
            // A revision's are needed only once.
            if tree == nil { known[key] = .some(changes) }
            return changes
        }
        return changes.map { changes in { working($0).inside(repository).flatMap { changes[$0] } } }
    }

    private static func log(of folder: String, at revision: String, in repository: String) -> [String: Change]? {
        let git = Git(in: repository)
        let words = [
            "--literal-pathspecs", "log", "--format=%x01%as", "--name-only", "--no-renames", "-z", revision, "--",
            folder,
        ]
        guard (try? git.run(["rev-parse", "--is-shallow-repository"]))?.string.trimmed == "false",
            let log = try? git.run(words)
        else { return nil }
        var changes: [String: Change] = [:]
        for (age, commit) in log.string.pieces(between: "\u{1}").dropFirst().enumerated() {
            let fields = commit.pieces(between: "\0")
            for field in fields.dropFirst() {
                let path = field.after(prefix: "\n") ?? field
                if changes[path] == nil { changes[path] = Change(day: fields[0].trimmed, age: age) }
            }
        }
        return changes
    }
}
