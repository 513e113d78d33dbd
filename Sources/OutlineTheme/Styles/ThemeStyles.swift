import OutlineInput
import OutlinePlatform

/// A theme's styles, divided between the page and the parts of its script that load on first use.
struct ThemeStyles: Sendable {
    private(set) var main: StyleBundle
    /// By the name of each part that has any.
    private(set) var parts: [String: StyleBundle] = [:]

    /// - Parameter rules: the site's own, which follow the theme's and come before the user's sheets.
    init(
        in files: ThemeFiles, for needs: Theme.Needs, parts: [ScriptBundle.Part], look: Look, rules: String,
        userPaths: [String]
    )
        throws(Diagnostic)
    {
        // `main.css` may import these to give them their place. Each is added once, and only where it is needed.
        let optional = [
            (path: "styles/article/main.css", isNeeded: needs.hasProse || needs.hasFrame),
            (path: "styles/site/main.css", isNeeded: needs.hasFrame),
            (path: "styles/link-menus.css", isNeeded: needs.hasBars || needs.hasEditions),
            (path: "styles/bars.css", isNeeded: needs.hasBars),
            (path: "styles/editions.css", isNeeded: needs.hasEditions),
            (path: "styles/landing.css", isNeeded: needs.hasLanding),
            (path: "styles/symbols.css", isNeeded: needs.hasSymbols),
            (path: "styles/material.css", isNeeded: needs.expectsMaterial),
            (path: "styles/embedded.css", isNeeded: true),
        ]
        main = StyleBundle(omitting: Set(optional.filter { !$0.isNeeded }.map(\.path)))
        try main.add("styles/main.css", in: files)
        for sheet in optional where sheet.isNeeded { try main.add(sheet.path, in: files) }
        if let sheet = look.sheet(in: files) { try main.add(sheet, in: files) }
        main.add(rules: rules + look.rules)
        for path in userPaths { try main.add(Path.name(of: path), in: ThemeFiles(folder: Path.folder(of: path))) }
        for part in parts {
            for sheet in part.sheets { try self.parts[part.name, default: StyleBundle()].add(sheet, in: files) }
        }
    }
}
