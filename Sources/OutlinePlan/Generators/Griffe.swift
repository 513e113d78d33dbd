import OutlineBytes
import OutlineData
import OutlineInput
import OutlineMarkdown
import OutlinePlatform
import OutlineSymbols

/// Asks griffe for each Python package once. It reads their sources, and imports nothing.
final class Griffe: Sendable {
    static let absence = """
        the API reference needs griffe; install it with 'pip install "treepress[python]"', or give its JSON with --symbols
        """

    private let given: PythonObjects
    private let folder: String
    private let searchWords: [String]
    /// The real folder outside which a file that `given` names is not read.
    private let boundary: String
    private let dumps = Locked([[String]: Result<PythonObjects, SymbolFault>]())
    private let files = Locked([String: [String]?]())

    /// - Parameter isRevision: whether the folder is an earlier version, for which what is installed must not stand in.
    init(given: PythonObjects, folder: String, searchPaths: [String] = [], isRevision: Bool = false) {
        (self.given, self.folder) = (given, folder)
        searchWords = searchPaths.map { "--search=" + $0 } + [isRevision ? "--search=src" : "--sys-path"]
        boundary = SitePlan.boundary(around: folder)
    }

    var reference: PythonReference { PythonReference(objects: objects, lines: lines) }

    @Sendable private func objects(of package: String, style: String) -> Result<PythonObjects, SymbolFault> {
        if given.packages.contains(package) { return .success(given) }
        return dumps.withLock { dumps in
            let result =
                dumps[[package, style]] ?? Result { () throws(SymbolFault) in try dump(package, style: style) }
            dumps[[package, style]] = result
            return result
        }
    }

    private func dump(_ package: String, style: String) throws(SymbolFault) -> PythonObjects {
        let words =
            ["dump", package, "-X", "-f", "-r", "-L", "ERROR"] + (style.isEmpty ? [] : ["-d", style]) + searchWords
        // pip puts it beside treepress, in a folder that need not be on the path.
        let beside = Files.resolved(Path.folder(of: CommandLine.arguments[0]).nonEmpty ?? "/").map {
            Path.join($0, "griffe")
        }
        let outcome: Program.Outcome
        do {
            outcome = try Program.run(
                [beside.flatMap { Files.isFile($0) ? $0 : nil } ?? "griffe"] + words, in: folder, seconds: 600)
        } catch {
            throw SymbolFault(error == .notFound ? Self.absence : "griffe did not finish")
        }
        guard let root = outcome.output.withView({ try? DataValue(parsing: $0, as: .json) }) else {
            throw SymbolFault("griffe failed: " + (outcome.errors.string.trimmed.pieces(between: "\n").last ?? ""))
        }
        return root.count == 0 ? PythonObjects() : try PythonObjects(dump: root)
    }

    @Sendable private func lines(of path: String) -> [String]? {
        if let known = files.withLock({ $0[path] }) { return known }
        guard let resolved = Files.resolved(path), ["py", "pyi"].contains(Path.suffix(of: resolved)),
            given.packages.isEmpty || Path.isWithin(resolved, folder: boundary)
        else { return nil }
        let lines = (try? Files.read(resolved))?.string.replacingEach("\r\n", with: "\n").pieces(between: "\n")
        files.withLock { $0[path] = lines }
        return lines
    }
}

extension SitePlan {
    /// Reads the settings of mkdocstrings, and the packages that the pages name.
    mutating func addPython(_ plugin: Setting, folder: String) throws(BuildError) {
        let (handler, files) = (plugin["handlers", "python"], try SymbolFiles(at: policy.settings.symbols))
        if !files.paths.isEmpty { symbolFiles = files }
        let paths = handler["paths"].exists ? handler["paths"].texts : ["."]
        var reference = Griffe(given: files.python, folder: folder, searchPaths: paths, isRevision: edition.tree != nil)
            .reference
        for setting in ["selection", "rendering", "options"].map({ handler[$0] }) {
            let options = setting.json?.withBytes { try? DataValue(parsing: $0, as: .json) }
            do {
                warnings += try reference.options.apply(options).map {
                    setting[$0].warning(PythonReference.warning(ofOption: $0))
                }
            } catch { throw setting.failure(error.message) }
        }
        let isPython = plugin["default_handler"].text ?? "python" == "python"
        guard isPython else {
            return warnings.append(plugin["default_handler"].warning("only the Python handler is followed"))
        }
        let named = zip(sources, previews()).filter { $1.marks.withholding == nil }.flatMap(\.1.pythonObjects)
        for package in Set(named.map { $0.before(".") }).sorted() {
            switch reference.objects(package, reference.options.docstringStyle) {
            case .success(let objects):
                settingsPaths += objects.files.filter { Path.isWithin($0, folder: roots[0].boundary) }
            case .failure(let error): throw plugin.failure(error.message)
            }
        }
        python = reference
    }
}

extension Generator {
    /// Without mkdocstrings, each public module gets a page.
    static let pythonPages = Generator { plan, files in
        guard plan.python == nil, !files.python.packages.isEmpty else { return }
        var options = Dialect.MkDocsOptions()
        options.enabled = ["arithmatex"]
        options.python = Griffe(given: files.python, folder: plan.roots[0].path).reference
        options.python?.options = .ofModulePage
        plan.python = options.python
        for module in files.python.modules {
            let names = module.pieces(between: ".")
            guard let stem = Path.confined("api/" + names.joined(separator: "/")), stem.hasPrefix("api/") else {
                continue
            }
            var source = PageSource(stem + "/index.md", in: plan.roots[0], url: Path.join(stem, SiteURL.front))
            (source.text, source.dialect) = ("::: \(module)\n", .mkDocs(options))
            plan.navigation.append(
                NavigationEntry(level: names.count - 1, target: .page(plan.sources.count), label: names.last))
            plan.sources.append(source)
        }
    }
}
