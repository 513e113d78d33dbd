import OutlineBytes
import OutlineHTML
import OutlinePlatform

/// The frame and the colours that a MkDocs theme would give a project.
extension SitePlan {
    mutating func readFrame(of settings: MkDocsSettings) {
        let (config, theme) = (settings.config, settings.config["theme"])
        frame.hasTabs = theme["features"].texts.contains("navigation.tabs")
        if settings.themeName == "material" { foldNavigation(by: theme["features"].texts) }
        frame.footer = cleanHTML(config["copyright"].text ?? "")
        frame.social = config["extra", "social"].elements.compactMap { item in
            item["link"].address.map { address in
                let host = address.withBytes { Address.host(of: $0).string }.nonEmpty
                let label = item["name"].text ?? host ?? address
                return SiteFrame.Link(label: label, address: address, icon: item["icon"].text ?? "link", setting: item)
            }
        }
        if let path = theme["custom_dir"].text.map({ Path.join(Path.tidied($0, in: settings.folder), "main.html") }) {
            readAnnouncement(in: path)
        }
        if metadata.logo == nil { metadata.logoIcon = theme["icon", "logo"].text }
        let sheets = metadata.styleSheets.compactMap { assets[$0] }.compactMap { try? Files.read($0).string }
        metadata.appearance = Appearance(settings, styles: ProjectStyles(sheets: sheets))
    }

    /// Material opens only the way to the current page, unless the project asks for more.
    private mutating func foldNavigation(by features: [String]) {
        let openLevels =
            features.contains("navigation.expand")
            ? .max : (frame.hasTabs ? 1 : 0) + (features.contains("navigation.sections") ? 1 : 0)
        for index in navigation.indices { navigation[index].isOpen = navigation[index].level < openLevels }
    }

    /// Material's block, unless it needs the template to be run.
    private mutating func readAnnouncement(in path: String) {
        guard let resolved = Files.resolved(path), Path.isWithin(resolved, folder: roots[0].boundary),
            let text = try? Files.read(path).string.squeezed, !text.holds("{#"),
            let (before, rest) = text.cut(at: "{% block announce %}"), let (block, _) = rest.cut(at: "{% endblock"),
            before.pieces(between: "<!--").count == before.pieces(between: "-->").count
        else { return }
        settingsPaths.append(path)
        let pieces = block.pieces(between: "{% include \".icons/")
        let html = pieces[0] + pieces.dropFirst().map { $0.cut(at: "%}")?.after ?? "" }.joined()
        if !html.holds("{%"), !html.holds("{{") { frame.announcement = cleanHTML(html) }
    }
}

extension Appearance {
    /// Material's primary colours.
    private static let colours = Dictionary(
        uniqueKeysWithValues: """
            red:#ef5552 pink:#e92063 purple:#ab47bd deep-purple:#7e56c2 indigo:#4051b5 blue:#2094f3 light-blue:#02a6f2 \
            cyan:#00bdd6 teal:#009485 green:#4cae4f light-green:#8bc34b lime:#cbdc38 yellow:#ffec3d amber:#ffc105 \
            orange:#ffa724 deep-orange:#ff6e42 brown:#795649 grey:#757575 blue-grey:#546d78 black:#14151a white:#ffffff
            """.words.compactMap { $0.cut(at: ":") })

    fileprivate init(_ settings: MkDocsSettings, styles: ProjectStyles) {
        self.init()
        let (theme, name) = (settings.config["theme"], settings.themeName)
        guard name == "material" else {
            headerColour = ["mkdocs": "#1a7fc1", "readthedocs": "#2980b9"][name]
            (accent, scheme) = (headerColour, theme["color_mode"].text == "dark" ? "dark" : nil)
            return
        }
        let palettes = theme["palette"].isList ? theme["palette"].elements : [theme["palette"]]
        func named(_ key: String) -> String? {
            palettes.lazy.compactMap { $0[key].text }.first.flatMap { Self.colours[$0.words.joined(separator: "-")] }
        }
        let primary = styles["--md-primary-fg-color"] ?? named("primary") ?? Self.colours["indigo"]
        // Zensical's own look has a plain header.
        let isPlain = (theme["variant"].text ?? (settings.isZensical ? "modern" : "")) == "modern"
        headerColour = isPlain || primary == Self.colours["white"] ? nil : primary
        let isGrey = ["white", "black", "grey", "blue-grey"].contains { Self.colours[$0] == primary }
        accent = styles["--md-typeset-a-color"] ?? (isGrey ? named("accent") ?? Self.colours["indigo"] : primary)
        if let first = palettes.first, !first["media"].exists {
            scheme = first["scheme"].text.flatMap { ["slate": "dark", "default": "light"][$0] }
        }
        font = styles["--md-text-font"] ?? theme["font", "text"].text
        codeFont = styles["--md-code-font"] ?? theme["font", "code"].text
    }
}
