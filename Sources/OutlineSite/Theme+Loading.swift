import OutlineContent
import OutlineInput
import OutlinePlan
import OutlineTheme

extension Theme {
    /// The theme that a site needs, with what is wrong with it or with what the settings ask of it.
    static func load(for site: LinkedSite, settings: Settings) throws(BuildError) -> (Theme, warnings: [Diagnostic]) {
        var options = Options()
        options.folder = settings.themeFolder
        options.styleSheets = settings.styleSheets
        options.scripts = settings.scripts
        var warnings: [Diagnostic] = []
        func colour(_ text: String?, as name: String) -> Colour? {
            guard let text, Colour(text) == nil else { return text.flatMap(Colour.init) }
            let message = "the \(name) '\(text)' is not a colour such as #a23 or teal, so it is not used"
            warnings.append(Diagnostic(.warning, message, file: settings.path ?? site.plan.settingsPaths.first ?? "."))
            return nil
        }
        let appearance = site.metadata.appearance
        (options.look.name, options.look.isForeign) = (appearance.look, site.plan.policy.isOfGenerator)
        (options.look.font, options.look.codeFont) = (appearance.font, appearance.codeFont)
        options.look.accent = colour(appearance.accent, as: "accent")
        options.look.header = colour(appearance.headerColour, as: "header's colour")
        let theme: Theme
        do {
            if let (table, source) = try settings.file["strings"].valueInSource() {
                options.strings = try InterfaceStrings(table, in: source)
            }
            theme = try Theme(options, for: needs(of: site, settings: settings))
        } catch {
            throw BuildError([error])
        }
        warnings = theme.warnings + warnings
        if settings.view == "table", site.pages.allSatisfy({ $0.document.columns { _, place in place == 0 }.isEmpty }) {
            let message = "the table view is not shown, since no row has a field"
            warnings.append(Diagnostic(.warning, message, file: site.plan.inputName))
        }
        return (theme, warnings)
    }

    private static func needs(of site: LinkedSite, settings: Settings) -> Needs {
        var needs = Needs()
        needs.hasSearch = site.hasOutline
        needs.hasFrame = site.hasFrame
        needs.hasProse = site.pages.contains { $0.document.isProse || $0.document.prose.hasProseMarkup }
        needs.hasDiagrams = site.metadata.mermaidScript != nil && site.pages.contains(where: \.document.hasDiagrams)
        needs.hasBars = !site.frame.isEmpty
        needs.hasEditions = site.hasOtherEditions
        needs.hasAnnouncement = !site.frame.announcement.isEmpty
        needs.hasLanding = site.pages.contains {
            $0.isLanding || $0.document.allText.find("class=\"hero-features") != nil
        }
        needs.hasSymbols = site.pages.contains {
            $0.document.isProse && ($0.hasSymbols || !$0.document.prose.symbols.isEmpty)
        }
        needs.expectsMaterial = site.metadata.expectsMaterial
        needs.hasNotFoundPage = site.metadata.basePath != nil
        needs.reloadsLive = settings.reloadsLive
        needs.languages = Set(
            site.pages.map(\.language) + [site.metadata.language] + site.editions.languages.map(\.code))
        return needs
    }
}

extension Page {
    /// The page with the labels that reading gave it, such as an admonition's, in its own language.
    consuming func translated(by theme: Theme) -> Page {
        document.replaceInHTML(theme.translation(for: language).labelReplacements)
        return self
    }
}
