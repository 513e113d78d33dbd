import OutlineBytes

/// A site's colours and type: one of the sets in `styles/looks/`, and the site's own changes to that.
package struct Look {
    /// The first is what `variables.css` itself has.
    package static let names = ["paper", "plain", "ink", "terminal"]

    package var name: String?
    /// Whether the site is another generator's project, which looks plain unless it is told otherwise.
    package var isForeign = false
    package var accent: Colour?
    package var header: Colour?
    /// Names of families, with commas between.
    package var font: String?
    package var codeFont: String?

    package init() {}

    func sheet(in files: ThemeFiles) -> String? {
        // A theme's own colours must not be covered unasked.
        let isThemed = ["styles/variables.css", "styles/main.css"].contains { files.userFile($0) != nil }
        let chosen = name ?? (isForeign && !isThemed ? "plain" : Self.names[0])
        return chosen == Self.names[0] ? nil : "styles/looks/\(chosen).css"
    }

    var rules: String {
        let fonts = [
            Self.declaration("--tp-font", families: font, or: "system-ui,-apple-system,\"Segoe UI\",sans-serif"),
            Self.declaration(
                "--tp-font-code", families: codeFont, or: "ui-monospace,Menlo,\"DejaVu Sans Mono\",monospace"),
        ].joined()
        return (accent?.accentRule ?? "") + (header?.headerRule ?? "") + (fonts.isEmpty ? "" : ":root{\(fonts)}")
    }

    private static func declaration(_ property: String, families: String?, or usual: String) -> String {
        let generic = ["serif", "sans-serif", "monospace", "system-ui", "ui-monospace", "ui-serif", "-apple-system"]
        let names = (families ?? "").pieces(between: ",").compactMap { name in
            name.filter { $0.isLetter || $0.isNumber || " -_.+".contains($0) }.trimmed.nonEmpty
        }
        let list = names.map { generic.contains($0) ? $0 : "\"\($0)\"" }
        return list.isEmpty ? "" : "\(property):\((list + [usual]).joined(separator: ","));"
    }
}
