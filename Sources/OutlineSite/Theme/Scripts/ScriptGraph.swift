import OutlineInput
import OutlinePlatform

/// The modules that a script reaches, and which imports which. A module is its position.
struct ScriptGraph {
    private(set) var modules: [ScriptModule] = []
    /// For each module, the target of each of its imports of a script.
    private(set) var edges: [[(target: Int, statement: ScriptModule.Import)]] = []
    /// For each module, the style sheets that it imports.
    private(set) var sheets: [[String]] = []
    /// The modules that are given to `import()`.
    private(set) var laterEntries: [Int] = []
    private let files: ThemeFiles

    init(entry: String, in files: ThemeFiles) throws(Diagnostic) {
        self.files = files
        _ = try module(at: entry, in: files)
        var next = 0
        while next < modules.count {
            try follow(next)
            next += 1
        }
    }

    func error(_ message: String, in module: Int, line: Int) -> Diagnostic {
        Diagnostic(.error, message, file: files.location(of: modules[module].path), line: line)
    }

    /// Adds what `start` needs and then itself, in the order that they run.
    func addInOrder(_ start: Int, to order: inout [Int], seen: inout Set<Int>) {
        guard seen.insert(start).inserted else { return }
        for edge in edges[start] { addInOrder(edge.target, to: &order, seen: &seen) }
        order.append(start)
    }

    private mutating func follow(_ index: Int) throws(Diagnostic) {
        for statement in modules[index].imports {
            let path = modules[index].resolve(statement.address)
            if let path, Path.suffix(of: path) == "css", files.has(path) {
                sheets[index].append(path)
                continue
            }
            guard let path, var target = try module(at: path, in: files) else {
                throw error("the theme has no script '\(statement.address)' to import", in: index, line: statement.line)
            }
            // A theme's file may be older than a built-in one of the same name, and have nothing to do with it.
            if !modules[index].isOwn, !ReleasedTheme.scripts.contains(path),
                statement.names.contains(where: { modules[target].exports[$0.name] == nil })
            {
                target = try module(at: path, in: ThemeFiles(folder: nil)) ?? target
            }
            edges[index].append((target, statement))
        }
        for path in modules[index].laterImports.flatMap({ files.paths(fitting: $0.pattern) }) {
            if let entry = try module(at: path, in: files), !laterEntries.contains(entry) { laterEntries.append(entry) }
        }
    }

    private mutating func module(at path: String, in files: ThemeFiles) throws(Diagnostic) -> Int? {
        let isOwn = files.isOwn(path)
        if let known = modules.firstIndex(where: { $0.path == path && $0.isOwn == isOwn }) { return known }
        guard let source = try files.bytes(of: path) else { return nil }
        do {
            modules.append(
                try ScriptModule(path: path, isOwn: isOwn, source: source) { !files.paths(fitting: $0).isEmpty })
        } catch {
            throw Diagnostic(.error, error.message, file: files.location(of: path), line: error.line)
        }
        edges.append([])
        sheets.append([])
        return modules.count - 1
    }
}
