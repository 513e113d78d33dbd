import OutlineBytes
import OutlineInput
import OutlinePlatform

/// The literal parts of a Docusaurus config that say where its pages are.
struct DocusaurusSettings: Sendable {
    static let names = ["js", "ts", "mjs", "cjs", "mts", "cts"].map { "docusaurus.config." + $0 }

    let folder: String
    let config: Setting

    /// - Parameter path: the config, or the root of a site that has none.
    init(_ path: String) throws(BuildError) {
        folder = Files.isFolder(path) ? path : Path.folder(of: path)
        config = Files.isFolder(path) ? Setting() : try Setting(contentsOf: path)
    }

    func path(_ name: String) -> String { Path.tidied(name, in: folder) }

    /// Each preset, plugin or theme, with its options.
    private func additions(_ key: String) -> [(name: Setting, options: Setting)] {
        config[key].elements.filter(\.exists).map {
            ($0.elements.first ?? $0, $0.elements.dropFirst().first ?? Setting())
        }
    }

    var preset: Setting {
        let presets = additions("presets")
        return (presets.first { $0.name.text?.holds("classic") == true } ?? presets.first)?.options ?? Setting()
    }

    var plugins: [(name: Setting, options: Setting)] { additions("plugins") + additions("themes") }

    private func options(ofPlugins ending: String) -> [Setting] {
        plugins.filter { $0.name.text?.hasSuffix(ending) == true }.map(\.options)
    }

    /// The options of each folder of docs.
    var docsOptions: [Setting] {
        let own = options(ofPlugins: "content-docs")
        let hasDefault = preset["docs"].bool != false && own.allSatisfy { !prefix(of: $0).isEmpty }
        return (hasDefault ? [preset["docs"]] : []) + own
    }

    /// The options of each blog.
    var blogOptions: [Setting] {
        let own = options(ofPlugins: "content-blog")
        return (preset["blog"].bool != false && own.allSatisfy { !prefix(of: $0).isEmpty } ? [preset["blog"]] : [])
            + own
    }

    func folder(ofBlog options: Setting) -> String { path(options["path"].text ?? "blog") }

    var pagesOptions: Setting {
        options(ofPlugins: "content-pages").first { prefix(of: $0).isEmpty } ?? preset["pages"]
    }
    var pagesFolder: String { path(pagesOptions["path"].text ?? "src/pages") }

    /// What the names of a plugin's files start with.
    func prefix(of options: Setting) -> String { options["id"].text.flatMap { $0 == "default" ? nil : $0 + "_" } ?? "" }

    func versions(of options: Setting) throws(BuildError) -> (published: [String], others: [String]) {
        let list = path(prefix(of: options) + "versions.json")
        let released = Files.isFile(list) ? try Setting(contentsOf: list).texts : []
        let all = released + ["current"]
        let published = all.filter { version in
            let isOn =
                version == "current"
                ? options["includeCurrentVersion"].bool != false : options["disableVersioning"].bool != true
            return isOn
                && (!options["onlyIncludeVersions"].isList || options["onlyIncludeVersions"].texts.contains(version))
        }
        return (published, all.filter { !published.contains($0) })
    }

    func folder(ofVersion version: String, in options: Setting) -> String {
        guard version == "current" else { return path("\(prefix(of: options))versioned_docs/version-\(version)") }
        let isBeside = !Files.isFolder(path("docs")) && Files.isFolder(path("../docs"))
        return path(options["path"].text ?? (isBeside ? "../docs" : "docs"))
    }

    var i18nFolder: String { config["i18n", "path"].text ?? "i18n" }

    /// A file or folder in the `i18n` folder.
    func path(_ name: String, translatedInto locale: String) -> String {
        let own = config["i18n", "localeConfigs", locale, "path"].text ?? locale
        return path([i18nFolder, own, name].joined(separator: "/"))
    }

    /// What a plugin's folder is called there.
    func folderName(of plugin: String, options: Setting) -> String {
        "docusaurus-plugin-content-" + plugin + (prefix(of: options).before(suffix: "_").map { "-" + $0 } ?? "")
    }

    func folderName(ofVersion name: String, in options: Setting) -> String {
        folderName(of: "docs", options: options) + (name == "current" ? "/current" : "/version-" + name)
    }
}
