import OutlineBytes
import OutlineInput
import OutlinePlatform

/// Parsed templates, and the style sheet and scripts that go with them, for one site.
final class Theme: Sendable {
    /// What the site needs of it.
    struct Needs {
        var hasSeveralPages = false
        var hasProse = false
        var languages: Set<String> = []
        var accent: String?
        var hasNotFoundPage = false
    }

    final class Translation: Sendable {
        let strings: StringTable
        let templates: PageTemplates
        /// The element that holds the words that scripts use.
        let scriptStrings: String

        init(strings: StringTable, templates: PageTemplates, scriptKeys: [String]) {
            (self.strings, self.templates, scriptStrings) = (strings, templates, strings.element(holding: scriptKeys))
        }
    }

    /// Whether pages get a header and a sidebar. A theme from before those has the outline for its front page.
    let drawsSite: Bool
    /// What the page's template asks for. It is given no arrangement that it does not know of.
    let pageVariables: Set<String>
    let views: [ViewKind]
    let warnings: [Diagnostic]
    private let translations: [String: Translation]
    private let styles: ThemeStyles
    private let scripts: [(place: Assets.Place, bundle: ScriptBundle)]
    private let reloadScript: ScriptBundle?
    private let hostScript: ScriptBundle
    private let named: [(path: String, bytes: [UInt8])]

    /// - Throws: The first fault in the theme.
    init(_ options: SiteOptions, for needs: Needs, scripts pending: ThemeScripts) throws(Diagnostic) {
        if let folder = options.themeFolder, !Files.isFolder(folder) {
            let message = "there is no such theme folder; 'treepress theme \(folder)' makes one"
            throw Diagnostic(.error, message, file: folder)
        }
        let files = ThemeFiles(folder: options.themeFolder)
        let join = { @Sendable (drawsSite: Bool) in
            Result { () throws(Diagnostic) in
                let main = try pending.main()
                return (main, try ThemeStyles(for: main, in: files, hasProse: needs.hasProse, drawsSite: drawsSite))
            }
        }
        // Only the templates can tell whether the theme draws a site, but most do.
        let likely = Pending { join(needs.hasSeveralPages) }
        // A test checks the built-in templates, so only a theme's are parsed as they are written.
        warnings = files.folder == nil ? [] : try PageTemplates.warnings(in: files)
        var (locales, byLocale) = ([String: String](), [String: (strings: StringTable, templates: PageTemplates)]())
        for language in needs.languages.sorted() {
            let locale = StringTable.locale(for: language, in: files, overrides: options.strings)
            locales[language] = locale
            guard byLocale[locale] == nil else { continue }
            let strings = try StringTable(language: language, in: files, overrides: options.strings)
            byLocale[locale] = (strings, try PageTemplates(in: files, strings: strings, for: needs))
        }
        let templates = byLocale.values.first?.templates
        pageVariables = templates?.pageVariables ?? []
        views = ViewKind.supported(by: files, listsViews: templates?.page.names.contains { $0.name == "views" } == true)
        drawsSite = needs.hasSeveralPages && pageVariables.contains("site")
        reloadScript = options.reloadsLive ? try pending.bundle(.reload) : nil
        hostScript = try pending.bundle(.host)
        named = try files.assetPaths.map { path throws(Diagnostic) in (path, try files.bytes(of: path) ?? []) }
        let others = try pending.others(drawsSite: drawsSite, hasProse: needs.hasProse)
        let (main, themeStyles) = try (drawsSite == needs.hasSeveralPages ? likely.value : join(drawsSite)).get()
        scripts = [(.body, main)] + others

        let keys = Set(scripts.flatMap(\.bundle.stringKeys)).filter(StringTable.has).sorted()
        let spoken = byLocale.mapValues {
            Translation(strings: $0.strings, templates: $0.templates, scriptKeys: keys)
        }
        translations = locales.mapValues { spoken[$0]! }
        let rules =
            byLocale.keys.sorted().map { byLocale[$0]!.strings.styleRule } + [needs.accent.map(Accent.rule) ?? ""]
        var styles = themeStyles
        try styles.add(rules: rules.joined(), styleSheets: options.styleSheets)
        self.styles = styles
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
            styles: styles, scripts: scripts + (reloadsLive ? reloadScript.map { [(.body, $0)] } ?? [] : []),
            named: named,
            isInline: inline)
    }
}
