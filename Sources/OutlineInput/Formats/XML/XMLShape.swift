import OutlineBytes

/// Tells an outline in XML of no known dialect from a program's settings or data.
struct XMLShape {
    private let tree: XMLTree

    /// Feeds, build files and the like, whose elements have titles too.
    private static let otherRoots: Set = [
        "rss", "feed", "rdf", "project", "settings", "configuration", "config", "beans", "manifest", "resources",
        "plist", "svg", "schema", "definitions", "testsuites", "testsuite", "coverage", "component", "module",
        "stylesheet", "package", "web-app", "server",
    ]

    init(_ tree: XMLTree) { self.tree = tree }

    var isOutline: Bool {
        guard !Self.otherRoots.contains(tree.name(of: 0)) else { return false }
        var isLikely = false
        for node in 0..<tree.hierarchy.count where tree.isElement(node) {
            let titled = tree.elements(in: node).filter { titleName(of: $0) != nil }
            guard let first = titled.first else { continue }
            // The titled element may hold its children in a wrapper.
            let owner = [node, tree.hierarchy.parent(of: node) ?? node].first { titleName(of: $0) != nil }
            if let owner, titled.contains(where: { tree.name(of: $0) == tree.name(of: owner) }) { return true }
            let isRepeated = Set(titled.map(tree.name)).count < titled.count
            // A list of things that only have names may as well be of users.
            isLikely = isLikely || (isRepeated && (owner != nil || titleName(of: first) != "name"))
        }
        return isLikely && !holdsSecret
    }

    /// The attribute or child that titles an element. With a value beside its name, it is a setting.
    private func titleName(of node: Int) -> String? {
        let names = tree.attributes(of: node).map(\.name.lowercasedString) + tree.elements(in: node).map(tree.name)
        guard !names.contains("value") else { return nil }
        return names.contains("name") ? "name" : names.first(where: XMLTreeReader.titleNames.contains)
    }

    private var holdsSecret: Bool {
        tree.count { $0.withBytes(SecretName.init) != .no } > 0
            || (0..<tree.hierarchy.count).contains { node in
                tree.isElement(node) && tree.attributes(of: node).contains { SecretName($0.name) != .no }
            }
    }
}
