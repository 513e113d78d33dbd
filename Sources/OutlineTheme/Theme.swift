import OutlineBytes
import OutlineInput
import OutlinePlatform

/// Parsed templates, and the words, styles and scripts that go with them, for one site.
package final class Theme: Sendable {
    /// What the user has changed or added.
    package struct Options {
        package var folder: String?
        package var styleSheets: [String] = []
        package var scripts: [String] = []
        package var strings = InterfaceStrings()
        package var look = Look()

        package init() {}
    }

    /// What the site needs of it.
    package struct Needs {
        package var hasSearch = false
        /// Whether pages have a header and a sidebar around them.
        package var hasFrame = false
        package var hasProse = false
        package var hasDiagrams = false
        /// Whether pages have links in a header, a footer or an announcement, as a single one may too.
        package var hasBars = false
        package var hasAnnouncement = false
        package var hasEditions = false
        package var hasLanding = false
        package var hasSymbols = false
        package var expectsMaterial = false
        package var hasNotFoundPage = false
        package var reloadsLive = false
        /// Nil stands for pages that name no language.
        package var languages: Set<String?> = []

        package init() {}
    }

    package let warnings: [Diagnostic]
    private let translations: [String: Translation]
    private let styles: ThemeStyles
    private let scripts: ThemeScripts
    private let namedFiles: [(path: String, bytes: [UInt8])]

    /// - Throws: The first fault in the theme.
    package init(_ options: Options, for needs: Needs) throws(Diagnostic) {
        let files = ThemeFiles(folder: options.folder)
        try files.checkFolder()
        // A test checks the built-in templates, so only a theme's are parsed as they are written.
        warnings = files.folder == nil ? [] : try PageTemplates.warnings(in: files)
        scripts = try ThemeScripts(for: needs, userPaths: options.scripts)
        namedFiles = try files.assetPaths.map { path throws(Diagnostic) in (path, try files.bytes(of: path) ?? []) }

        var byLocale: [String: Translation] = [:]
        var byLanguage: [String: Translation] = [:]
        for language in needs.languages.map({ $0 ?? StringTable.fallback }).sorted() {
            let locale = StringTable.locale(for: language, in: files, overrides: options.strings)
            if byLocale[locale] == nil {
                let strings = try StringTable(language: language, in: files, overrides: options.strings)
                let templates = try PageTemplates(in: files, strings: strings, hasNotFoundPage: needs.hasNotFoundPage)
                byLocale[locale] = Translation(strings: strings, templates: templates, scriptKeys: scripts.stringKeys)
            }
            byLanguage[language] = byLocale[locale]
        }
        translations = byLanguage

        let wordRules = byLocale.sorted { $0.key < $1.key }.map(\.value.strings.styleRule)
        styles = try ThemeStyles(
            in: files, for: needs, parts: scripts.parts, look: options.look, rules: wordRules.joined(),
            userPaths: options.styleSheets)
    }

    /// - Parameter language: one of those that were needed.
    package func translation(for language: String?) -> Translation { translations[language ?? StringTable.fallback]! }

    /// Whether the reader may choose light or dark. A sheet that asks only the system would not follow.
    package var hasSchemeSwitch: Bool { !styles.main.followsSystemSchemeOnly }

    package func assets(areInline: Bool) -> Assets {
        var assets = Assets(areInline: areInline)
        assets.add(sheet: styles.main)
        scripts.add(to: &assets, styles: styles.parts)
        for (path, bytes) in namedFiles { assets.add(named: path, bytes: bytes) }
        return assets
    }
}
