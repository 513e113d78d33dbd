import Mustache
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
        /// The toolbar's buttons.
        let views: TemplateValue
        let viewsWithoutTable: TemplateValue

        init(strings: StringTable, templates: PageTemplates, scriptKeys: [String], views: [ViewKind]) {
            func button(_ view: ViewKind) -> TemplateValue {
                .object([
                    "name": .text(view.name), "label": .text(strings[view.name + "View"]), "icon": .text(view.icon),
                ])
            }
            self.views = .list(views.map(button))
            viewsWithoutTable = .list(views.filter { $0.name != "table" }.map(button))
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
    private let code: ThemeCode
    /// The theme's, with the site's rules and the user's sheets.
    private let sheet: StyleBundle
    private let reloadScript: ScriptBundle?

    /// - Throws: The first fault in the theme.
    init(_ options: SiteOptions, for needs: Needs, scripts pending: ThemeScripts) throws(Diagnostic) {
        if let folder = options.themeFolder, !Files.isFolder(folder) {
            let message = "there is no such theme folder; 'treepress theme \(folder)' makes one"
            throw Diagnostic(.error, message, file: folder)
        }
        let files = ThemeFiles(folder: options.themeFolder)
        let kind = { @Sendable in
            ThemeCode.Kind(isSinglePage: pending.isSinglePage, hasProse: needs.hasProse, drawsSite: $0)
        }
        let join = { @Sendable (drawsSite: Bool) in
            Result { () throws(Diagnostic) in try ThemeCode(kind(drawsSite), joining: pending, in: files) }
        }
        // Only the templates can tell whether the theme draws a site, but most do.
        let likely = files.folder == nil && PreparedTheme.isLinked ? nil : Pending { join(needs.hasSeveralPages) }
        // A test checks the built-in templates, so only a theme's are parsed as they are written.
        warnings = files.folder == nil ? [] : try PageTemplates.warnings(in: files)
        var (locales, byLocale) = ([String: String](), [String: (strings: StringTable, templates: PageTemplates)]())
        for language in needs.languages.sorted() {
            let locale = StringTable.locale(for: language, in: files, overrides: options.strings)
            locales[language] = locale
            guard byLocale[locale] == nil else { continue }
            let strings = try StringTable(language: language, in: files, overrides: options.strings)
            byLocale[locale] = (strings, try PageTemplates.of(files, strings: strings, for: needs))
        }
        let templates = byLocale.values.first?.templates
        pageVariables = templates?.pageVariables ?? []
        views = ViewKind.supported(by: files, listsViews: templates?.page.names.contains { $0.name == "views" } == true)
        drawsSite = needs.hasSeveralPages && pageVariables.contains("site")
        reloadScript = options.reloadsLive ? try pending.bundle(.reload) : nil
        if likely == nil, var packed = PreparedTheme.unpacker(of: .code(kind(drawsSite))) {
            code = ThemeCode(from: &packed)
        } else {
            code = try ((drawsSite == needs.hasSeveralPages ? likely?.value : nil) ?? join(drawsSite)).get()
        }

        let spoken = byLocale.mapValues { [code, views] in
            Translation(strings: $0.strings, templates: $0.templates, scriptKeys: code.stringKeys, views: views)
        }
        translations = locales.mapValues { spoken[$0]! }
        let rules =
            byLocale.keys.sorted().map { byLocale[$0]!.strings.styleRule } + [needs.accent.map(Accent.rule) ?? ""]
        var sheet = code.sheet
        sheet.add(rules: rules.joined())
        for path in options.styleSheets {
            try sheet.add(Path.name(of: path), in: ThemeFiles(folder: Path.folder(of: path)))
        }
        self.sheet = sheet
    }

    /// - Parameter language: one of those that were needed.
    func translation(for language: String) -> Translation { translations[language]! }

    /// Whether the reader may choose light or dark. A sheet that asks only the system would not follow.
    var hasSchemeSwitch: Bool { !sheet.followsSystemSchemeOnly }

    func assets(inline: Bool, reloadsLive: Bool) -> Assets {
        var assets = code.assets(inline)
        assets.add(sheet: sheet)
        if reloadsLive, let reloadScript { assets.add(reloadScript, at: .body) }
        return assets
    }
}
