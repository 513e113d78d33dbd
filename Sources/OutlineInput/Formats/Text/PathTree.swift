import OutlineBytes
import OutlineCore

/// Joins paths into a tree, in the order in which their names are first met. Missing parents are implied.
struct PathTree {
    struct Node {
        let name: String
        /// The first record whose path leads through the node.
        let origin: Int
        /// The record whose path ends there.
        var record: Int?
    }

    private struct Key: Hashable {
        let parent: Int?
        let name: String
    }

    private(set) var nodes: [Node] = []
    private var parents: [Int?] = []
    private var indexes: [Key: Int] = [:]

    /// - Parameter repeats: whether a path that was given before makes another row.
    /// - Returns: what is wrong, if a limit is passed.
    mutating func add(_ path: [String], record: Int, repeats: Bool) -> String? {
        guard path.count <= Limits.levels else { return Limits.tooDeep }
        var parent: Int?
        for (step, name) in path.enumerated() {
            let key = Key(parent: parent, name: name)
            if let known = indexes[key], !(repeats && step == path.count - 1 && nodes[known].record != nil) {
                parent = known
                continue
            }
            nodes.append(Node(name: name, origin: record))
            parents.append(parent)
            (indexes[key], parent) = (nodes.count - 1, nodes.count - 1)
        }
        if let parent, nodes[parent].record == nil { nodes[parent].record = record }
        return nodes.count > Limits.rows ? Limits.tooManyRows : nil
    }

    var preorder: [(node: Node, level: Int)] {
        let (order, levels) = Hierarchy.preorder(parents: parents)
        return zip(order, levels).map { (nodes[$0], Int($1)) }
    }

    /// Sibling groups whose names differ only in case, accents, width or a last full stop.
    var nearTwins: [(Node, Node)] {
        let (folder, folded) = (TextFolder(), ByteBuffer())
        var seen: [Key: Int] = [:]
        return Set(parents.compactMap(\.self)).sorted().compactMap { index in
            folded.removeAll()
            (nodes[index].name.before(suffix: ".") ?? nodes[index].name).withBytes { folder.fold($0, into: folded) }
            let other = seen.updateValue(index, forKey: Key(parent: parents[index], name: folded.string))
            return other.flatMap { nodes[$0].name == nodes[index].name ? nil : (nodes[index], nodes[$0]) }
        }
    }

    /// The separator that most of the paths have. One with spaces wins, since a name between two may hold a slash.
    static func separator(of paths: some Collection<ByteView>) -> String? {
        let counts = [" > ", " › ", " » ", " / ", "/", "\\", ">"].map { sign in
            (sign, paths.count { $0.find(sign) != nil } * (sign.utf8.count > 1 ? 3 : 1))
        }
        return counts.filter { $0.1 > 0 }.max { $0.1 < $1.1 }?.0
    }

    static func names(in path: String, separator: String) -> [String] {
        path.replacingEach("\u{A0}", with: " ").pieces(between: separator).map(\.trimmed).filter {
            !$0.isEmpty && $0 != "."
        }
    }

    /// Whether some start is shared, as it is not among dates or fractions.
    static func branches(_ paths: some Collection<ByteView>, separator: String) -> Bool {
        let starts = paths.compactMap { names(in: $0.string, separator: separator).first }
        return Set(starts).count < starts.count && starts.count { Int($0) == nil } * 2 > starts.count
    }
}
