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
    private var positions: [String: [Int]] = [:]
    /// Files that were read ahead, on all cores. A fault waits until its file's turn.
    private var read: [String: Result<ScriptModule?, Diagnostic>] = [:]

    /// - Parameter unused: paths that the page will never give to `import()`.
    init(entry: String, in files: ThemeFiles, unused: Set<String>) throws(Diagnostic) {
        self.files = files
        _ = try module(at: entry, in: files)
        var next = 0
        while next < modules.count {
            let wave = modules[next...].map { module in
                (
                    imports: module.imports.map { module.resolve($0.address) },
                    later: module.laterImports.flatMap { files.paths(fitting: $0.pattern) }.filter {
                        module.isOwn || !unused.contains($0)
                    }
                )
            }
            readAhead(wave.flatMap { $0.imports.compactMap(\.self) + $0.later })
            for (imports, later) in wave {
                try follow(next, imports: imports, later: later)
                next += 1
            }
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

    private static func isSheet(_ path: String) -> Bool { path.withBytes { $0.has(".css", at: $0.count - 4) } }

    private mutating func readAhead(_ paths: [String]) {
        var seen = Set<String>()
        let new = paths.filter { positions[$0] == nil && !Self.isSheet($0) && seen.insert($0).inserted }
        let results = parallelMap(count: new.count) { [files] index in
            Result { () throws(Diagnostic) in try Self.read(new[index], in: files) }
        }
        for (path, result) in zip(new, results) { read[path] = result }
    }

    private mutating func follow(_ index: Int, imports: [String?], later: [String]) throws(Diagnostic) {
        for (statement, path) in zip(modules[index].imports, imports) {
            if let path, Self.isSheet(path), files.has(path) {
                sheets[index].append(path)
                continue
            }
            guard let path, var target = try module(at: path, in: files) else {
                throw error("the theme has no script '\(statement.address)' to import", in: index, line: statement.line)
            }
            // A theme's file may be older than a built-in one of the same name, and have nothing to do with it.
            if modules[target].isOwn, !modules[index].isOwn, !ReleasedTheme.scripts.contains(path),
                statement.names.contains(where: { modules[target].exports[$0.name] == nil })
            {
                target = try module(at: path, in: ThemeFiles(folder: nil)) ?? target
            }
            edges[index].append((target, statement))
        }
        for path in later {
            if let entry = try module(at: path, in: files), !laterEntries.contains(entry) { laterEntries.append(entry) }
        }
    }

    private mutating func module(at path: String, in files: ThemeFiles) throws(Diagnostic) -> Int? {
        let isOwn = files.isOwn(path)
        if let known = positions[path]?.first(where: { modules[$0].isOwn == isOwn }) { return known }
        let result =
            read.removeValue(forKey: path) ?? Result { () throws(Diagnostic) in try Self.read(path, in: files) }
        guard let module = try result.get() else { return nil }
        positions[path, default: []].append(modules.count)
        modules.append(module)
        edges.append([])
        sheets.append([])
        return modules.count - 1
    }

    private static func read(_ path: String, in files: ThemeFiles) throws(Diagnostic) -> ScriptModule? {
        guard let source = try files.bytes(of: path) else { return nil }
        do {
            return try ScriptModule(path: path, isOwn: files.isOwn(path), source: source) {
                !files.paths(fitting: $0).isEmpty
            }
        } catch {
            throw Diagnostic(.error, error.message, file: files.location(of: path), line: error.line)
        }
    }
}
