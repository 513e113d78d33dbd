import OutlineBytes
import OutlineInput
import OutlinePlatform

/// A `mkdocs.yml`, with what it inherits.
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

    private(set) var config = Setting()
    private(set) var paths: [String] = []
    let folder: String

    init(_ path: String) throws(BuildError) {
        folder = Path.folder(of: path)
        var next: String? = path
        while let path = next {
            guard !paths.contains(path) else { throw BuildError("INHERIT leads back here", file: path) }
            let layer = try Setting(contentsOf: path)
            guard layer.isMap else { throw BuildError("the settings must be a YAML map", file: path) }
            (config, next) = (config.inheriting(from: layer), layer["INHERIT"].file())
            paths.append(path)
        }
    }

    var docs: String { Path.tidied(config["docs_dir"].text ?? "docs", in: folder) }

    /// Those that may run, with the members of Material's groups.
    var plugins: [Plugin] { Self.plugins(in: config["plugins"], isOnByDefault: true) }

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
