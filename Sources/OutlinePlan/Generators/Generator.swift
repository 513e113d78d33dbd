import OutlineBytes
import OutlineData
import OutlineInput
import OutlinePlatform
import OutlineSymbols

/// Adds pages that are made from symbols, where the project's own kind has not used those.
struct Generator: Sendable {
    static let all: [Generator] = [.swiftPages, .pythonPages]

    let add: @Sendable (inout SitePlan, SymbolFiles) throws(BuildError) -> Void
}

/// The symbol graphs and griffe's dumps that a site is given.
struct SymbolFiles: Sendable {
    private(set) var paths: [String] = []
    private(set) var graphs: [SymbolGraph] = []
    private(set) var python = PythonObjects()

    /// - Parameters:
    ///   - places: files, folders of graphs, or the folder in which SwiftPM has built them.
    ///   - target: the one whose graphs are wanted of all that SwiftPM has made.
    init(at places: [String], target: String? = nil) throws(BuildError) {
        for place in places {
            let found = Files.isFolder(place) ? Self.graphs(in: place, target: target) : [place]
            guard !found.isEmpty else {
                throw BuildError("there is no file here that ends in '\(SymbolGraph.suffix)'", file: place)
            }
            paths += found
        }
        let read = parallelMap(count: paths.count) { [paths] index in
            Result { () throws(Diagnostic) in try Source(path: paths[index], encoding: nil).symbols() }
        }
        for result in read {
            switch result {
            case .failure(let error): throw BuildError([error])
            case .success(.swift(let graph)): graphs.append(graph)
            case .success(.python(let objects)): python.add(objects)
            }
        }
    }

    private static func graphs(in folder: String, target: String?) -> [String] {
        func files(in folder: String) -> [String] {
            ((try? Files.names(in: folder)) ?? []).sorted().map { Path.join(folder, $0) }
        }
        let own = files(in: folder).filter { $0.hasSuffix(SymbolGraph.suffix) }
        guard own.isEmpty else { return own }
        let built = files(in: folder).flatMap { files(in: Path.join($0, "symbolgraph")) }.filter {
            $0.hasSuffix(SymbolGraph.suffix)
        }
        let wanted = built.filter { Path.name(of: $0).before(".").before("@") == target }
        return wanted.isEmpty ? built.filter { !Path.name(of: $0).before(".").before("@").hasSuffix("Tests") } : wanted
    }

    /// Whether an input is a file of symbols, or a folder of nothing else.
    static func isAll(at path: String) -> Bool {
        guard Files.isFolder(path) else {
            guard !path.hasSuffix(SymbolGraph.suffix) else { return true }
            return Path.suffix(of: path) == "json"
                && Files.start(of: path, count: 100_000)?.withView(ReadOptions.Format.holdsSymbols) == true
        }
        let names = ((try? Files.names(in: path)) ?? []).filter { !Path.isHidden($0) }
        return !names.isEmpty && names.allSatisfy { $0.hasSuffix(SymbolGraph.suffix) }
    }
}

extension ProjectKind {
    /// Symbols with no other pages, or a Swift package with no catalog.
    static let api = ProjectKind(
        name: "api", title: "API", markers: [], findGoverning: { _ in [] }, restrictions: { _ in [] },
        read: { path, policy throws(BuildError) in
            var plan = SitePlan(policy: policy)
            guard Files.status(path) != nil else { throw BuildError("there is no such file or folder", file: path) }
            plan.roots = [SourceRoot(path: Files.isFolder(path) ? path : Path.folder(of: path).nonEmpty ?? ".")]
            guard policy.settings.symbols.isEmpty else { return plan }
            guard let package = SwiftPackage(in: path) else {
                throw BuildError("there are no symbols and no Package.swift here", file: path)
            }
            guard policy.settings.runsCommands else { throw BuildError(SwiftPackage.advice, file: package.manifest) }
            try plan.generate(from: SymbolFiles(at: [package.makeGraphs()]))
            return plan
        })
}

extension SitePlan {
    mutating func generate(from files: SymbolFiles) throws(BuildError) {
        let isAlone = sources.isEmpty
        for generator in Generator.all { try generator.add(&self, files) }
        keepBack(files)
        if isAlone { metadata.title = navigation.first?.label ?? navigation.first?.page.flatMap { sources[$0].title } }
        if shape == .singlePage, sources.count > 1 { shape = .folder }
    }

    /// They hold the paths of the machine that made them, and what is not public.
    mutating func keepBack(_ files: SymbolFiles) {
        let resolved = Set(files.paths.compactMap(Files.resolved))
        settingsPaths += files.paths
        assets = assets.filter { Path.suffix(of: $1) != "json" || !resolved.contains(Files.resolved($1) ?? "") }
    }
}
