import OutlineBytes
import OutlineInput
import OutlinePlatform

/// What has become of a revision's files in the working tree, whose rules hold for them too.
struct Today: Sendable {
    let policy: PublicationPolicy
    private let tree: RevisionTree
    /// These are all real paths in the working tree.
    private let roots: [String]
    private let renamed: [String: String]

    init(_ plan: SitePlan, after tree: RevisionTree) throws(BuildError) {
        (policy, self.tree, roots) = (plan.policy, tree, plan.roots.map(\.resolved))
        // The index is compared, since reading the working tree would run the repository's filters.
        let words = ["diff-index", "--cached", "-M30%", "-l0", "--diff-filter=R", "--name-status", "-z", tree.commit]
        let fields = try Git(in: tree.repository).run(words)?.string.pieces(between: "\0") ?? []
        let paths = fields.map { Path.join(tree.repository, $0) }
        let pairs = stride(from: 0, to: fields.count - 2, by: 3).map { (paths[$0 + 1], paths[$0 + 2]) }
        renamed = Dictionary(pairs) { first, _ in first }
    }

    /// The same path, and if that is gone, each file that it may have become.
    /// - Parameter top: the revision's input folder, if that is known.
    func files(for path: String, under top: String? = nil) -> [(path: String, top: String)] {
        guard let same = tree.workingPath(of: path) else { return [] }
        var paths = [same] + [renamed[same]].compactMap(\.self)
        if !Files.isFile(same) {
            let places = [same] + (top.flatMap(path.inside).map { inner in roots.map { Path.join($0, inner) } } ?? [])
            paths += places.flatMap(Self.spellings).filter(Files.isFile)
        }
        return paths.map { path in
            (path, roots.first { path.inside($0) != nil } ?? top.flatMap(tree.workingPath) ?? Path.folder(of: path))
        }
    }

    /// `a.md` and `a/index.md` are one page.
    private static func spellings(of path: String) -> [String] {
        guard Path.isMarkdown(path) else { return [path] }
        let stem = Path.isIndex(path) || Path.isReadme(path) ? Path.folder(of: path) : Path.droppingSuffix(path)
        return [path] + [".md", ".mdx", "/index.md", "/README.md"].map { stem + $0 }
    }

    /// Where one of today's files or folders is in the revision, under whatever name it had.
    func formerPath(of working: String) -> String? {
        let resolved = Files.resolved(working) ?? working
        let moved = renamed.compactMap { old, new in
            new == resolved ? old : new.inside(resolved).flatMap { old.before(suffix: "/" + $0) }
        }
        let commonest = Dictionary(grouping: moved, by: \.self).max {
            ($0.value.count, $0.key) < ($1.value.count, $1.key)
        }?.key
        return [resolved, commonest].compactMap { $0.map(tree.path) }.first { Files.status($0) != nil }
    }
}
