import OutlineBytes
import OutlineInput
import OutlinePlatform

/// Parsed templates, and the style sheet and scripts that go with them, for one site.
struct Theme: Sendable {
    /// What the site needs of it.
    struct Needs {
        var hasSeveralPages = false
        var hasProse = false
        var languages: Set<String> = []
        var accent: String?
    }

    struct Translation: Sendable {
        let strings: StringTable
        let templates: PageTemplates
        /// The element that holds the words that scripts use.
        let scriptStrings: String
    }

    /// Whether pages get a header and a sidebar. A theme from before those has the outline for its front page.
    let drawsSite: Bool
    /// What the page's template asks for. It is given no arrangement that it does not know of.
    let pageVariables: Set<String>
    let views: [ViewKind]
    private(set) var warnings: [Diagnostic]
    private var translations: [String: Translation] = [:]
    private let styles: ThemeStyles
    private var scripts: [(place: Assets.Place, bundle: ScriptBundle)]
    private let reloadScript: ScriptBundle
    private let hostScript: ScriptBundle
    private let named: [(path: String, bytes: [UInt8])]

    /// - Throws: The first fault in the theme.
    init(_ options: SiteOptions, for needs: Needs) throws(Diagnostic) {
        if let folder = options.themeFolder, !Files.isFolder(folder) {
            let message = "there is no such theme folder; 'treepress theme \(folder)' makes one"
            throw Diagnostic(.error, message, file: folder)
        }
        let files = ThemeFiles(folder: options.themeFolder)
        let written = try PageTemplates(in: files, strings: nil)
        (warnings, pageVariables) = (written.warnings, written.pageVariables)
        drawsSite = needs.hasSeveralPages && pageVariables.contains("site")
        views = ViewKind.supported(by: files, listsViews: written.page.names.contains(where: { $0.name == "views" }))
        let main = try ScriptBundle(entry: "scripts/main.js", in: files)
        scripts = [(.body, main)]
        if drawsSite {
            scripts.append((.first, try ScriptBundle(entry: "scripts/site/early.js", in: files)))
            scripts.append((.head, try ScriptBundle(entry: "scripts/site/main.js", in: files)))
        } else if needs.hasProse {
            scripts.append((.body, try ScriptBundle(entry: "scripts/article/main.js", in: files)))
        }
        reloadScript = try ScriptBundle(entry: "scripts/reload.js", in: files)
        hostScript = try ScriptBundle(entry: "scripts/embedding/host.js", in: files)
        named = try files.assetPaths.map { path throws(Diagnostic) in (path, try files.bytes(of: path) ?? []) }

        let spoken = scripts.reduce(into: Set<String>()) { $0.formUnion($1.bundle.stringKeys) }
        let keys = StringTable.keys.filter(spoken.contains).sorted()
        var byLocale: [String: Translation] = [:]
        for language in needs.languages.sorted() {
            let locale = StringTable.locale(for: language, in: files, overrides: options.strings)
            if byLocale[locale] == nil {
                let strings = try StringTable(language: language, in: files, overrides: options.strings)
                byLocale[locale] = Translation(
                    strings: strings, templates: try PageTemplates(in: files, strings: strings),
                    scriptStrings: strings.element(holding: keys))
            }
            translations[language] = byLocale[locale]
        }
        let rules =
            byLocale.keys.sorted().map { byLocale[$0]!.strings.styleRule } + [needs.accent.map(Accent.rule) ?? ""]
        styles = try ThemeStyles(
            for: main, in: files, hasProse: needs.hasProse, drawsSite: drawsSite, rules: rules.joined(),
            adding: options.styleSheets)
    }

    /// - Parameter language: one of those that were needed.
    func translation(for language: String) -> Translation { translations[language]! }

    /// Whether the reader may choose light or dark. A sheet that asks only the system would not follow.
    var hasSchemeSwitch: Bool { !styles.main.followsSystemSchemeOnly }

    /// The script with which another site fits its frames to these pages. That site names it, so it has no hash.
    var embedScript: OutputFile {
        OutputFile(path: Assets.folder + "/embed.js", text: hostScript.text { _ in (nil, nil) })
    }

    func assets(inline: Bool, reloadsLive: Bool) -> Assets {
        Assets(
            styles: styles, scripts: scripts + (reloadsLive ? [(.body, reloadScript)] : []), named: named,
            isInline: inline)
    }
}
