import OutlineBytes
import OutlineData
import OutlineInput
import OutlinePlan
import OutlinePlatform

/// treepress.json: the flags of `build` under camel-case keys, with `version`, `order` and `FileOnlyKeys`.
struct Configuration {
    static let flags = Command.build.flags.filter { ![.config, .runCommands, .watch, .poll, .help].contains($0) }

    private let source: Source
    private let root: DataValue

    /// The file that `--config` names, else the one in the only input folder or beside the only input file, else
    /// the one in the current folder.
    static func places(for invocation: Invocation) -> [String] {
        let inputs = invocation.operands.count == 1 ? invocation.operands : []
        let folders = inputs.map { Files.isFolder($0) ? $0 : Path.folder(of: $0) } + [""]
        return invocation[.config].map { [$0] } ?? folders.map { Path.join($0, Settings.fileName) }
    }

    private static func path(for invocation: Invocation) -> String? {
        invocation[.config] ?? places(for: invocation).first(where: Files.isFile)
    }

    private init(path: String) throws(Diagnostic) {
        source = try Source(path: path, encoding: nil)
        root = try source.data(as: .json)
    }

    /// The command line with its settings under it, if it has any.
    static func applied(to typed: Invocation) throws(BuildError) -> Invocation {
        var invocation = typed
        guard let path = path(for: typed) else { return typed }
        do { try Configuration(path: path).apply(to: &invocation) } catch { throw BuildError([error]) }
        return invocation
    }

    /// Fills in what the command line left out.
    private func apply(to invocation: inout Invocation) throws(Diagnostic) {
        guard root.isObject else {
            throw source.diagnostic(.error, "the settings must be one JSON object", line: 1)
        }
        if let version = root["version"], version.text != String(Settings.fileVersion) {
            throw error(
                "this treepress reads version \(Settings.fileVersion) of the settings, not \(version.text)",
                key: "version")
        }
        invocation.file = try FileOnlyKeys.checked(root, in: source)
        for (key, value) in root.pairs {
            if key == "version" || key == "$schema" || FileOnlyKeys.keys.contains(key) { continue }
            if key == "order" {
                invocation.order = try texts(value, key: key, isList: true)
                continue
            }
            guard let flag = Self.flags.first(where: { $0.configurationKey == key }) else {
                let keys = Self.flags.map(\.configurationKey) + ["version", "order"] + FileOnlyKeys.keys
                throw error("unknown key '\(key)'\(key.suggestion(among: keys))", key: key)
            }
            let values = try values(of: flag, in: value)
            // One more thing to leave out must not bring back what the settings keep private.
            if flag == .where { invocation.standingRows.matching = values ?? [] }
            if flag == .root { invocation.standingRows.roots = values ?? [] }
            if flag == .without { invocation.standingRows.without = values ?? [] }
            if [.export, .diff].contains(invocation.command), ![.exclude, .publishUnmarked].contains(flag) {
                continue
            }
            if [.without, .exclude, .include].contains(flag) {
                invocation.values[flag.name, default: []] += values ?? []
            }
            if !invocation.has(flag) { invocation.values[flag.name] = values }
        }
    }

    private func values(of flag: Flag, in value: DataValue) throws(Diagnostic) -> [String]? {
        let key = flag.configurationKey
        guard flag.value != .none else {
            guard let isOn = value.bool else { throw error("'\(key)' takes true or false", key: key) }
            return isOn ? [""] : nil
        }
        let values =
            [.expand, .split].contains(flag) && !value.isArray
            ? [value.text] : try texts(value, key: key, isList: flag.isRepeatable)
        if let objection = values.compactMap(flag.objection).first { throw error("'\(key)' \(objection)", key: key) }
        // Paths start from the file that holds them, so a build gives the same result from any folder.
        let isPath = flag.value == .file || flag.value == .folder
        return values.map { value in
            let path = Path.join(Path.folder(of: source.name), value)
            return (isPath && value != "-") || (flag == .since && Files.status(path) != nil) ? path : value
        }
    }

    private func texts(_ value: DataValue, key: String, isList: Bool) throws(Diagnostic) -> [String] {
        let items = isList && value.isArray ? value.elements : [value]
        guard items.allSatisfy(\.isString) else {
            throw error("'\(key)' takes \(isList ? "a list of strings" : "a string")", key: key)
        }
        return items.map(\.text)
    }

    private func error(_ message: String, key: String) -> Diagnostic {
        source.diagnostic(.error, message, offset: root.offset(ofKey: key) ?? 0)
    }
}
