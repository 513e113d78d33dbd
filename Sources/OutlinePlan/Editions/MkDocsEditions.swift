import OutlineBytes
import OutlineInput

/// The settings of mkdocs-static-i18n.
struct StaticI18n {
    private let plugin: Setting
    /// The default comes first.
    private let all: [(code: String, options: Setting)]

    init(_ plugin: Setting) throws(BuildError) {
        self.plugin = plugin
        // Before its version 1, they were a map.
        let listed =
            plugin["languages"].pairs.map { ($0, $1) }
            + plugin["languages"].elements.map { ($0["locale"].text ?? "", $0) }
        let known = listed.filter { $0.0 != "null" && $0.0 != "default" }
        if let wrong = known.first(where: { !SiteLanguage.isCode($0.0) }) {
            throw wrong.1.failure("a language needs a 'locale' such as de")
        }
        guard
            let first = known.first(where: { $1["default"].bool == true || $0 == plugin["default_language"].text })
                ?? known.first
        else {
            throw plugin.failure("the plugin 'i18n' lists no languages")
        }
        all = [first] + known.filter { $0.0 != first.0 }
    }

    var languages: [SiteLanguage] {
        all.enumerated().filter { $0 == 0 || $1.options["build"].bool != false }.map { position, language in
            SiteLanguage(
                language.code, isFirst: position == 0, label: language.options["name"].text ?? language.options.text)
        }
    }

    var translations: Translations {
        let hasFolders = plugin["docs_structure"].text == "folder"
        return Translations(
            codes: all.map(\.code), hasSuffixes: !hasFolders, hasFolders: hasFolders,
            fallsBack: plugin["fallback_to_default"].bool != false)
    }

    private func own(in edition: Edition) -> (code: String, options: Setting) {
        all.first { $0.code == edition.language?.path } ?? all[0]
    }

    /// What a language sets in place of the project's own settings, such as its `site_name`.
    func overrides(in edition: Edition) -> Setting {
        own(in: edition).options.isMap ? own(in: edition).options : Setting()
    }

    func labels(in edition: Edition) -> [String: String] {
        let (code, options) = own(in: edition)
        let pairs = options["nav_translations"].pairs + plugin["nav_translations", code].pairs
        return Dictionary(pairs.compactMap { label, value in value.text.map { (label, $0) } }) { first, _ in first }
    }
}

extension SitePlan {
    /// Material's links to editions that are built by themselves.
    mutating func readOtherEditions(in config: Setting) {
        metadata.usesMike = config["extra", "version", "provider"].text == "mike"
        metadata.mikeDefaults = config["extra", "version", "default"].texts
        metadata.alternates = config["extra", "alternate"].elements.compactMap { item in
            item["link"].address.map {
                (label: item["name"].text ?? $0, address: $0.asAddress, code: item["lang"].text)
            }
        }
    }
}
