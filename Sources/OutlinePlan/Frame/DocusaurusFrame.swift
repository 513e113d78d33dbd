import OutlineBytes
import OutlineHTML
import OutlinePlatform

/// The navbar, the footer and the colours of a Docusaurus site.
extension DocusaurusSite {
    private var theme: Setting { config["themeConfig"] }

    mutating func readFrame() {
        let links = theme["footer", "links"].elements
        plan.frame.header = theme["navbar", "items"].elements.compactMap { link(for: $0) }
        plan.frame.columns = links.compactMap { link(for: $0) }
        plan.frame.footer = plan.cleanHTML(theme["footer", "copyright"].text ?? "")
        plan.frame.announcement = plan.cleanHTML(theme["announcementBar", "content"].text ?? "")
        if theme["footer", "copyright"].isUnread {
            plan.warnings.append(theme["footer", "copyright"].warning("this is worked out by code, which is not run"))
        }
        // Without a navbar, nothing else would lead from one sidebar to another.
        if !plan.frame.header.contains(where: { ($0.children + [$0]).contains { $0.address?.hasPrefix("/") == true } })
        {
            for position in plan.navigation.indices { plan.navigation[position].section = nil }
        }
        readAppearance()
    }

    /// An item of the navbar or the footer, or a column of that.
    private func link(for item: Setting, isInMenu: Bool = false) -> SiteFrame.Link? {
        let type = item["type"].text ?? ""
        guard ["", "default", "dropdown", "doc", "docSidebar", "docsVersion"].contains(type) else { return nil }
        var link = SiteFrame.Link(label: item["label"].text ?? item["title"].text, setting: item)
        link.children = isInMenu ? [] : item["items"].elements.compactMap { self.link(for: $0, isInMenu: true) }
        if type.hasPrefix("doc") {
            let plugin = item["docsPluginId"].text.flatMap { $0 == "default" ? nil : $0 + "_" } ?? ""
            let name = type == "doc" ? "doc " + (item["docId"].text ?? "") : "sidebar " + (item["sidebarId"].text ?? "")
            link.address = docAddresses[plugin + name]
            return link.address == nil ? nil : link
        }
        link.address = (item["to"].address ?? item["href"].address).map {
            $0.withBytes(Address.isLocal) && !Path.isAbsolute($0) ? "/" + $0 : $0
        }
        return (link.label != nil && link.address != nil) || !link.children.isEmpty ? link : nil
    }

    /// The project's sheet is written for Docusaurus's own markup, so only its colours and fonts are taken.
    private mutating func readAppearance() {
        let paths = settings.preset["theme", "customCss"].texts.compactMap { Files.resolved(path($0)) }
        let own = paths.filter { Path.isWithin($0, folder: SitePlan.boundary(around: folder)) }
        let styles = ProjectStyles(sheets: own.compactMap { try? Files.read($0).string })
        var appearance = Appearance(accent: styles["--ifm-color-primary"])
        appearance.headerColour =
            ["primary": appearance.accent ?? "#3578e5", "dark": "#242526"][theme["navbar", "style"].text ?? ""]
            ?? styles["--ifm-navbar-background-color"]
        if theme["colorMode", "respectPrefersColorScheme"].bool != true {
            appearance.scheme = theme["colorMode", "defaultMode"].text
        }
        (appearance.font, appearance.codeFont) = (
            styles["--ifm-font-family-base"], styles["--ifm-font-family-monospace"]
        )
        plan.metadata.appearance = appearance
        plan.metadata.darkLogo = plan.url(ofAsset: theme["navbar", "logo", "srcDark"])
        let faces = styles.fontFaces.compactMap(fontFace)
        guard !faces.isEmpty else { return }
        plan.generatedFiles["project-fonts.css"] = faces.joined()
        plan.metadata.styleSheets.append("project-fonts.css")
    }

    /// The rule for a sheet at the top of the site, if all its files are among the static ones.
    private func fontFace(_ declarations: String) -> String? {
        let pieces = declarations.pieces(between: "url(")
        var rule = "@font-face {" + pieces[0]
        for piece in pieces.dropFirst() {
            guard let (written, rest) = piece.cut(at: ")"), case let path = LocalAddress(written.trimmed.unquoted).path,
                let url = Path.confined(path.cut(at: "static/")?.after ?? path), plan.assets[url] != nil
            else { return nil }
            rule += "url(\"\(url.percentEncoded)\")" + rest
        }
        return rule + "}\n"
    }
}
