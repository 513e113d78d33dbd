import OutlineBytes
import OutlineMarkdown
import OutlinePlatform

/// Finds a page or a file by its name, wherever it is, as vaults and DocC do. Case does not matter.
struct PageNameIndex: Sendable {
    private var targets: [(inner: String, target: NamedTarget)] = []
    private var byPath: [String: Int] = [:]
    /// For each run of last names, the shortest path that ends in it.
    private var byEnding: [String: Int] = [:]
    private var byAlias: [String: NamedTarget] = [:]
    /// By the path as the user would type it.
    private var bySource: [String: Int] = [:]

    init() {}

    /// - Parameter others: the paths of all files in the root, among which are the images.
    init(
        files: [PageSource], previews: [MarkdownPreview], others: [String],
        isPublished: (Int) -> Bool
    ) {
        for (index, (file, preview)) in zip(files, previews).enumerated() {
            let isShown = isPublished(index) && preview.marks.withholding == nil
            var target = NamedTarget(address: nil)
            if isShown {
                let title = preview.title ?? preview.fields.field("title") ?? file.title ?? ""
                target = NamedTarget(address: "/" + file.inner.percentEncoded, title: title, path: file.path)
            }
            bySource[file.path] = targets.count
            add(Path.droppingSuffix(file.inner), target)
            for alias in preview.list("aliases") + preview.list("alias") + preview.list("title") + [file.title ?? ""] {
                add(alias: alias, target)
            }
        }
        for inner in others where !Path.isMarkdown(inner) {
            add(inner, NamedTarget(address: "/" + inner.percentEncoded))
        }
    }

    private mutating func add(_ inner: String, _ target: NamedTarget) {
        byPath[inner.lowercased()] = targets.count
        let names = Path.names(in: inner.lowercased())
        for start in names.indices.dropFirst() {
            let ending = names[start...].joined(separator: "/")
            if byEnding[ending].map({ targets[$0].inner.utf8.count > inner.utf8.count }) ?? true {
                byEnding[ending] = targets.count
            }
        }
        targets.append((inner.lowercased(), target))
    }

    mutating func add(alias: String, _ target: NamedTarget) {
        if byAlias[alias.lowercased()] == nil { byAlias[alias.lowercased()] = target }
    }

    mutating func update(_ file: PageSource, _ change: (inout NamedTarget) -> Void) {
        if let index = bySource[file.path] { change(&targets[index].target) }
    }

    /// A path from the file's folder wins, then one from the top, then the shortest that ends so, then an alias.
    func target(named written: String, from file: String) -> NamedTarget? {
        let own = bySource[file].map { targets[$0] }
        if written.isEmpty { return own?.target }
        let name = (Path.isMarkdown(written) ? Path.droppingSuffix(written) : written).lowercased()
        let paths = [Path.join(Path.folder(of: own?.inner ?? ""), name), name].compactMap(Path.confined)
        if let index = paths.lazy.compactMap({ byPath[$0] }).first { return targets[index].target }
        let ending = Path.names(in: name).drop { $0 == "." || $0 == ".." }.joined(separator: "/")
        return byEnding[ending].map { targets[$0].target } ?? byAlias[name]
    }
}
