import OutlineInput

/// A theme's styles, divided between the page and the parts of its script that load on first use.
struct ThemeStyles: Sendable {
    private static let entry = "styles/main.css"

    private(set) var main: StyleBundle
    /// By the path of each part that has any.
    private(set) var parts: [String: StyleBundle] = [:]

    init(for script: ScriptBundle, in files: ThemeFiles, hasProse: Bool, drawsSite: Bool) throws(Diagnostic) {
        var later = Set<String>()
        for part in script.parts {
            for sheet in part.sheets where !script.sheets.contains(sheet) {
                // Where a theme has changed one of these or main.css, its rules keep the place that main.css gives them.
                if ReleasedTheme.viewSheets.contains(sheet), files.isOwn(sheet) || files.isOwn(Self.entry) { continue }
                later.insert(sheet)
                try parts[part.path, default: StyleBundle()].add(sheet, in: files)
            }
        }
        let optional = [
            ("styles/article/main.css", hasProse || drawsSite), ("styles/site/main.css", drawsSite),
            ("styles/embedded.css", true),
        ]
        main = StyleBundle(
            omitting: later.intersection(ReleasedTheme.viewSheets).union(optional.filter { !$1 }.map(\.0)))
        // As when they load later, a script's sheets come first, so that the theme's own rules win.
        for sheet in script.sheets where !ReleasedTheme.viewSheets.contains(sheet) { try main.add(sheet, in: files) }
        try main.add(Self.entry, in: files)
        // An older main.css does not import these. No sheet is added twice.
        for (sheet, isNeeded) in optional where isNeeded { try main.add(sheet, in: files) }
    }
}
