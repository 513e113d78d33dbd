import OutlineBytes
import OutlineInput
import OutlinePlatform

/// A `mkdocs.yml` with what it inherits, or the same settings under another tool's name.
struct MkDocsSettings: Sendable {
    struct Plugin: Sendable {
        let name: String
        let options: Setting
        /// Whether it runs where no environment variable is set. If not, it may still run elsewhere.
        let isOnByDefault: Bool

        /// The name without its theme, and in one spelling.
        var word: String {
            let plain = Path.name(of: name).replacingEach("_", with: "-")
            return plain.after(prefix: "mkdocs-") ?? plain
        }
    }

    /// Where a project has several, the first counts.
    static let names = ["mkdocs.yml", "mkdocs.yaml", "properdocs.yml", "properdocs.yaml", "zensical.toml"]
    /// What Zensical turns on where a project names no extension.
    private static let zensicalExtensions = "arithmatex attr_list caret emoji mark smartsymbols tilde superfences".words

    private(set) var config = Setting()
    private(set) var paths: [String] = []
    let folder: String

    init(_ path: String) throws(BuildError) {
        folder = Path.folder(of: path)
        var next: String? = path
        while let path = next {
            guard !paths.contains(path) else { throw BuildError("INHERIT leads back here", file: path) }
            let file = try Setting(contentsOf: path)
            let layer = Path.suffix(of: path) == "toml" && file["project"].exists ? file["project"] : file
            guard layer.isMap else { throw BuildError("the settings must be a YAML map", file: path) }
            (config, next) = (config.inheriting(from: layer), layer["INHERIT"].file())
            paths.append(path)
        }
    }

    mutating func override(with overrides: Setting) { config = overrides.inheriting(from: config) }

    var docs: String { Path.tidied(config["docs_dir"].text ?? "docs", in: folder) }

    /// Those that may run, with the members of Material's groups.
    var plugins: [Plugin] {
        // Zensical has macros as an extension.
        let macros = extensions.filter { $0.name.hasSuffix("extensions.macros") }
        return Self.plugins(in: config["plugins"], isOnByDefault: true)
            + macros.map { Plugin(name: "macros", options: $0.options, isOnByDefault: true) }
    }

    /// In TOML, a dotted name is a table inside a table.
    var extensions: [(name: String, options: Setting)] {
        guard !isZensical || config["markdown_extensions"].exists else {
            return Self.zensicalExtensions.map { ($0, Setting()) }
        }
        var (found, pending) = ([(name: String, options: Setting)](), config["markdown_extensions"].named[...])
        while let (name, options) = pending.popFirst() {
            let last = name.pieces(between: ".").last!
            if isZensical, ["pymdownx", "zensical", "markdown", "material", "extensions", "blocks"].contains(last) {
                pending += options.pairs.map { (name + "." + $0, $1) }
            } else {
                found.append((name, options))
            }
        }
        return found
    }

    var isZensical: Bool { Path.suffix(of: paths[0]) == "toml" }

    var themeName: String {
        config["theme", "name"].text ?? config["theme"].text ?? (isZensical ? "material" : "mkdocs")
    }

    var drawsDiagrams: Bool {
        (isZensical && !config["markdown_extensions"].exists) || plugins.contains { $0.word.hasPrefix("mermaid") }
            || extensions.contains { $0.options["custom_fences"].elements.contains { $0["name"].text == "mermaid" } }
    }

    private static func plugins(in list: Setting, isOnByDefault: Bool) -> [Plugin] {
        list.named.flatMap { name, options -> [Plugin] in
            let enabled = options["enabled"]
            guard enabled.bool != false || enabled.dependsOnEnvironment else { return [] }
            let plugin = Plugin(name: name, options: options, isOnByDefault: isOnByDefault && enabled.bool != false)
            return [plugin]
                + (plugin.word == "group" ? plugins(in: options["plugins"], isOnByDefault: plugin.isOnByDefault) : [])
        }
    }
}
