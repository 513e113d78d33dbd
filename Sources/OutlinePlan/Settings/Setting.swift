import Jinja
import OutlineBytes
import OutlineData
import OutlineHTML
import OutlineInput
import OutlineMarkdown
import OutlinePlatform

/// A value in a project's settings, which may be absent, and which knows where it was written.
package struct Setting: Sendable {
    private struct Layer: Sendable {
        let value: DataValue
        package let path: String
        let source: String
        /// Whether the value was worked out from a script, so that its offsets are not the source's.
        let isDerived: Bool
        /// Whether it is only the default of an environment variable.
        var isDefault = false
    }

    /// The value that counts, then the maps that it inherits from.
    private var layers: [Layer] = []

    package init() {}

    init(_ value: DataValue, in source: Source, isDerived: Bool = false) {
        layers = [Layer(value: value, path: source.name, source: source.bytes.string, isDerived: isDerived)]
    }

    /// Reads YAML, TOML, JSON or the literal that a script exports, by the file's suffix.
    init(contentsOf path: String) throws(BuildError) {
        do {
            let source = try Source(path: path, encoding: nil)
            switch Path.suffix(of: path) {
            case "js", "mjs", "cjs", "ts", "mts", "cts":
                self.init(try ScriptLiteral.exported(by: source), in: source, isDerived: true)
            case let suffix:
                let syntax: DataValue.Syntax = suffix == "toml" ? .toml : suffix == "json" ? .json : .yaml
                self.init(try source.data(as: syntax, allowingRepeatedKeys: true), in: source)
            }
        } catch {
            throw BuildError([error])
        }
    }

    func inheriting(from parent: Setting) -> Setting { Setting(layers + parent.layers) }

    private init(_ layers: [Layer]) { self.layers = layers }

    private func child(_ value: DataValue, of layer: Layer) -> Layer {
        // `!ENV [NAME, default]` gives its default, so that a build is the same anywhere.
        let fallback = value.tag == "!ENV" && value.count > 1 ? value.elements.last : nil
        return Layer(
            value: fallback ?? value, path: layer.path, source: layer.source, isDerived: layer.isDerived,
            isDefault: fallback != nil)
    }

    package subscript(keys: String...) -> Setting {
        keys.reduce(self) { setting, key in
            let maps = setting.layers.prefix { $0.value.isObject }
            return Setting(maps.compactMap { layer in layer.value[key].map { child($0, of: layer) } })
        }
    }

    private var value: DataValue? { layers.first.flatMap { $0.value.tag == "!ENV" || isUnread ? nil : $0.value } }
    var path: String { layers.first?.path ?? "" }
    package var exists: Bool { layers.first?.value.isNull == false }
    var isList: Bool { value?.isArray == true }
    var isMap: Bool { value?.isObject == true }
    var isString: Bool { value?.isString == true }
    /// Whether it is code that would have to be run.
    var isUnread: Bool { layers.first?.value[ScriptLiteral.unreadKey] != nil }
    /// Whether it, or anything in it, is `!ENV` and so may be different where the project is really built.
    var dependsOnEnvironment: Bool {
        layers.first?.isDefault == true || tag == "!ENV"
            || (elements + pairs.map(\.value)).contains(where: \.dependsOnEnvironment)
    }
    var tag: String { layers.first?.value.tag ?? "" }
    package var text: String? { value.flatMap { $0.isContainer || $0.isNull ? nil : $0.text } }
    var bool: Bool? { text?.asSwitch }
    var number: Double? { text.flatMap(Double.init) }
    var elements: [Setting] { isList ? layers[0].value.elements.map { Setting([child($0, of: layers[0])]) } : [] }
    /// One word, or a list of them.
    package var texts: [String] { text.map { [$0] } ?? elements.compactMap(\.text) }

    /// Every word in it, at any depth.
    var allTexts: [String] {
        var (texts, pending) = ([String](), [self])
        while let next = pending.popLast() {
            if let text = next.text { texts.append(text) }
            pending += next.elements + next.pairs.map(\.value)
        }
        return texts
    }

    /// The files that a `nav` may name.
    var navigatedPaths: Set<String> { Set(allTexts.compactMap { Path.confined($0.percentDecoded) }) }

    var pairs: [(key: String, value: Setting)] {
        guard isMap else { return [] }
        guard layers.count > 1 else { return layers[0].value.pairs.map { ($0, Setting([child($1, of: layers[0])])) } }
        var seen = Set<String>()
        let keys = layers.prefix { $0.value.isObject }.reversed().flatMap { $0.value.pairs.map(\.key) }
        return keys.filter { seen.insert($0).inserted }.map { ($0, self[$0]) }
    }

    /// The value as a template sees it.
    var templateValue: Value {
        guard let layer = layers.first else { return .map([]) }
        if isMap, layers.count > 1 { return .map(pairs.map { ($0, $1.templateValue) }) }
        return layer.isDefault ? .guess(Value(layer.value)) : Value(layer.value)
    }

    var pageFields: [PageField] { PageField.all(in: value) }

    /// The value as JSON, if it is a map or a list.
    var json: String? { value.flatMap { $0.isContainer ? $0.text : nil } }

    /// Names with their options, written as a map or as a list of names and one-key maps.
    var named: [(key: String, value: Setting)] {
        pairs + elements.flatMap { item in item.text.map { [($0, item)] } ?? item.pairs }
    }

    /// The text, if a page may link to it, without any credentials in it.
    var address: String? {
        text?.nonEmpty?.withBytes { Address.isUsable($0) ? AddressesInText.withoutCredentials($0) ?? $0.string : nil }
    }

    /// The path that it names, which starts from the folder of its file.
    func file(_ name: String? = nil) -> String? {
        (name ?? text).map { Path.tidied(Path.join(Path.folder(of: path), $0)) }
    }

    /// The value with its file, for a reader that reports its own faults.
    package func valueInSource() throws(Diagnostic) -> (value: DataValue, source: Source)? {
        guard let layer = layers.first else { return nil }
        let contents = ByteBuffer()
        contents.append(layer.source)
        return (layer.value, try Source(name: layer.path, contents: contents, encoding: nil))
    }

    package func warning(_ message: String) -> Diagnostic { Diagnostic(.warning, message, file: path, line: line) }
    package func failure(_ message: String) -> BuildError {
        BuildError([Diagnostic(.error, message, file: path, line: line)])
    }

    private var line: Int? {
        guard let layer = layers.first else { return nil }
        if let line = layer.value[ScriptLiteral.unreadKey] { return Int(line.text) }
        return layer.source.withBytes { source in
            let offset = layer.isDerived ? source.find(text ?? pairs.first?.value.text ?? "") ?? 0 : layer.value.offset
            return source.upTo(offset).lineCount + 1
        }
    }
}
