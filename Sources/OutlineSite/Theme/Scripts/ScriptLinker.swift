import OutlineInput

/// Decides where each module's names live, and writes the code that passes them from one scope to another.
///
/// The built-in released modules share the outer scope, where themes have always seen their names. Every other module
/// is a generator inside it: up to its `yield` it offers its functions, so that imports may be circular, and then it runs.
struct ScriptLinker {
    private struct Binding {
        let local: String
        let source: Int
        /// The source's own name for it, or `*`.
        let name: String
    }

    private let graph: ScriptGraph
    private let main: [Int]
    private let shared: Set<Int>
    private var outerNames = Set<String>()
    private var outerBindings: [Binding] = []
    private var bindings: [[Binding]]
    /// For each module, the local name of each thing that others take from it.
    private var offers: [[String: String]]
    /// For each module, the places of the `let` keywords whose variables have moved to the outer scope.
    private var moved: [Set<Int>]

    /// - Parameter main: the modules that load with the page, in the order that they run.
    init(_ graph: ScriptGraph, main: [Int]) throws(Diagnostic) {
        let modules = graph.modules
        (self.graph, self.main) = (graph, main)
        shared = Set(main.filter { !modules[$0].isOwn && ReleasedTheme.scripts.contains(modules[$0].path) })
        (bindings, offers, moved) = (modules.map { _ in [] }, modules.map { _ in [:] }, modules.map { _ in [] })
        for module in main where shared.contains(module) {
            for name in modules[module].declarations.keys { try claim(name, for: module, line: 1) }
        }
        for module in modules.indices {
            for (target, statement) in graph.edges[module] {
                for (name, local) in statement.names {
                    try bind(local, in: module, to: name, of: target, line: statement.line)
                }
            }
        }
        for module in main where modules[module].isOwn { try bindUnimportedNames(in: module) }
        for entry in graph.laterEntries { try offerAll(of: entry, to: entry, line: 1) }
    }

    private mutating func claim(_ name: String, for module: Int, line: Int) throws(Diagnostic) {
        guard outerNames.insert(name).inserted else {
            throw graph.error(
                "the name '\(name)' is taken by a built-in script; choose another", in: module, line: line)
        }
    }

    private mutating func offerAll(of source: Int, to module: Int, line: Int) throws(Diagnostic) {
        for (name, local) in graph.modules[source].exports {
            if case .variable = graph.modules[source].declarations[local] {
                throw changing(name, in: module, line: line)
            }
            offers[source][name] = local
        }
    }

    private func changing(_ name: String, in module: Int, line: Int) -> Diagnostic {
        graph.error("'\(name)' can change, so it cannot be passed on this way; make it a const", in: module, line: line)
    }

    private mutating func bind(_ local: String, in module: Int, to name: String, of source: Int, line: Int)
        throws(Diagnostic)
    {
        let origin = graph.modules[source]
        if name == "*" {
            try offerAll(of: source, to: module, line: line)
        } else {
            let own = origin.exports[name] ?? name
            guard let declaration = origin.declarations[own] else {
                // In one scope, it did not matter which file a name was imported from.
                if graph.modules[module].isOwn, main.contains(module), local == name, outerNames.contains(name) {
                    return
                }
                throw graph.error("\(origin.path) does not export '\(name)'", in: module, line: line)
            }
            let couldShare = local == own && main.contains(module)
            if couldShare, shared.contains(source) { return }
            if case .variable(let keyword) = declaration {
                guard couldShare else { throw changing(name, in: module, line: line) }
                return try moveOut(keyword, of: source, for: module, line: line)
            }
            offers[source][name] = own
        }
        let binding = Binding(local: local, source: source, name: name)
        if !shared.contains(module) {
            bindings[module].append(binding)
        } else if !outerBindings.contains(where: { ($0.local, $0.source, $0.name) == (local, source, name) }) {
            try claim(local, for: module, line: line)
            outerBindings.append(binding)
        }
    }

    /// A copy of a variable would go stale, so one that is imported lives in the outer scope.
    private mutating func moveOut(_ keyword: Int, of source: Int, for module: Int, line: Int) throws(Diagnostic) {
        guard moved[source].insert(keyword).inserted else { return }
        for name in variables(at: keyword, of: source) { try claim(name, for: module, line: line) }
    }

    private func variables(at keyword: Int, of module: Int) -> [String] {
        graph.modules[module].declarations.filter { if case .variable(keyword) = $0.value { true } else { false } }
            .keys.sorted()
    }

    /// Themes written for one scope may use, unasked, the released modules' exports and the names of files that they import.
    private mutating func bindUnimportedNames(in module: Int) throws(Diagnostic) {
        let (modules, imported) = (graph.modules, graph.edges[module].map(\.target))
        var free = modules[module].mentions.subtracting(modules[module].declarations.keys).subtracting(outerNames)
        free.subtract(bindings[module].map(\.local))
        for source in main where modules[source].isOwn {
            let isReleased = ReleasedTheme.scripts.contains(modules[source].path)
            guard isReleased || imported.contains(source) else { continue }
            let names = isReleased ? Array(modules[source].exports.values) : Array(modules[source].declarations.keys)
            for name in names.sorted() where free.remove(name) != nil {
                try bind(name, in: module, to: name, of: source, line: 1)
            }
        }
    }

    /// The code of the modules that load with the page.
    var mainCode: String {
        let variables = main.flatMap { module in moved[module].sorted().flatMap { self.variables(at: $0, of: module) } }
        let steps = main.map {
            shared.contains($0) ? body(of: $0) + "\n;" + offer(of: $0) { _ in true } : "$run(\($0));"
        }
        return variables.map { "let \($0);" }.joined() + link(outerBindings)
            + definitions(of: main.filter { !shared.contains($0) }) + "$link();" + steps.joined()
    }

    func definitions(of modules: [Int]) -> String {
        modules.map { module in
            let early = offer(of: module) { if case .function = $0 { true } else { false } }
            let late = offer(of: module) { if case .function = $0 { false } else { true } }
            return
                "$define(\(module),function*(){\(link(bindings[module]))\(early)yield;\(body(of: module))\n;\(late)});\n"
        }.joined()
    }

    private func body(of module: Int) -> String {
        guard !moved[module].isEmpty else { return graph.modules[module].body.string }
        var code = Array(graph.modules[module].body.view)
        // What is left of the declaration is a list of assignments.
        for keyword in moved[module] { code.replaceSubrange(keyword..<keyword + 3, with: "0, ".utf8) }
        return String(decoding: code, as: UTF8.self)
    }

    private func offer(of module: Int, where isWanted: (ScriptModule.Declaration) -> Bool) -> String {
        let names = offers[module].sorted(by: <).filter { isWanted(graph.modules[module].declarations[$0.value]!) }
        return names.isEmpty ? "" : "$offer(\(module),{\(names.map(Self.property).joined(separator: ","))});"
    }

    private func link(_ bindings: [Binding]) -> String {
        guard !bindings.isEmpty else { return "" }
        let groups = Dictionary(grouping: bindings.filter { $0.name != "*" }, by: \.source).sorted { $0.key < $1.key }
        let assignments =
            groups.map { "{\($1.map { Self.property($0.name, $0.local) }.joined(separator: ","))}=$offers[\($0)]" }
            + bindings.filter { $0.name == "*" }.map { "\($0.local)=$offers[\($0.source)]" }
        return
            "let \(bindings.map(\.local).joined(separator: ","));$links.push(()=>(\(assignments.joined(separator: ","))));"
    }

    private static func property(_ name: String, _ local: String) -> String {
        name == local ? name : "\(name):\(local)"
    }
}
