import OutlineBytes
import OutlineInput
import OutlinePlatform

/// The versions and the `i18n` folder of a Docusaurus site.
extension DocusaurusSite {
    /// The versions of one plugin's docs, newest first. One whose folder is absent keeps its place, and has no pages.
    mutating func versions(of options: Setting) throws(BuildError) -> [SiteVersion] {
        for part in ["routeBasePath", "sidebarPath", "lastVersion", "path"].map({ options[$0] }) where part.isUnread {
            plan.warnings.append(part.warning("this is worked out by code, which is not run, so the default is used"))
        }
        let names = try settings.versions(of: options).published
        let latest = options["lastVersion"].text.flatMap { names.contains($0) ? $0 : nil } ?? names.first
        let newestFirst = names.filter { $0 == "current" } + names.filter { $0 != "current" }
        return newestFirst.enumerated().compactMap { position, name in
            let folder = settings.folder(ofVersion: name, in: options)
            guard name == "current" || Files.isFolder(folder) else {
                plan.warnings.append(
                    Diagnostic(
                        .warning, "the version '\(name)' is listed, but this folder is absent, so it has no pages",
                        file: folder))
                return nil
            }
            let own =
                options["versions", name, "path"].text ?? (name == latest ? "" : name == "current" ? "next" : name)
            let label = messages(in: settings.folderName(ofVersion: name, in: options) + ".json")["version.label"]
            let isNewer = position < newestFirst.firstIndex { $0 == latest } ?? 0
            return SiteVersion(
                name: name,
                label: options["versions", name, "label"].text ?? label ?? (name == "current" ? "Next" : name),
                standing: name == latest ? .current : isNewer ? .unreleased : .old,
                path: Path.confined((options["routeBasePath"].text ?? "docs") + "/" + own) ?? "")
        }
    }

    mutating func readLanguages() throws(BuildError) {
        let i18n = config["i18n"]
        if i18n["locales"].isUnread {
            plan.warnings.append(i18n["locales"].warning("these are worked out by code, which is not run"))
        }
        guard let first = i18n["defaultLocale"].text, i18n["locales"].texts.count > 1 else { return }
        let codes = [first] + i18n["locales"].texts.filter { $0 != first }
        guard codes.allSatisfy(SiteLanguage.isCode) else {
            throw i18n["locales"].failure("a locale is a code such as de or pt-BR")
        }
        plan.languages = codes.map {
            SiteLanguage($0, isFirst: $0 == first, label: i18n["localeConfigs", $0, "label"].text)
        }
    }

    /// A file or folder of this edition's translation.
    private func translated(_ name: String) -> String? {
        plan.edition.language.map { settings.path(name, translatedInto: $0.path) }
    }

    /// The translation of each key in one of this edition's JSON files.
    func messages(in name: String) -> [String: String] {
        guard let path = translated(name), Files.isFile(path), let file = try? Setting(contentsOf: path) else {
            return [:]
        }
        return Dictionary(file.pairs.compactMap { key, value in value["message"].text.map { (key, $0) } }) { first, _ in
            first
        }
    }

    /// The pages of a root, each from the folder of its translations if that has it.
    mutating func pages(in root: inout SourceRoot, translatedIn name: String) throws(BuildError) -> [String] {
        let found = try scan.files(in: root)
        guard let path = translated(name), let code = plan.edition.language?.path else { return found }
        // Its pictures stand apart from those of the originals, which may have the same names.
        let mirror =
            Files.isFolder(path) ? try plan.addRoot(path, prefix: Path.join(root.prefix, code), of: folder) : nil
        let present = Set(try mirror.map { mirror throws(BuildError) in try scan.files(in: mirror) } ?? [])
        root.mirror = mirror?.resolved
        for inner in found {
            let translation = mirror.flatMap { present.contains(inner) ? TranslatedFile(inner, in: $0) : nil }
            root.translated[inner] = plan.choose(
                original: TranslatedFile(inner, in: root), translation: translation, for: inner, in: root)
        }
        return found
    }

    /// Gives the navbar and the footer this edition's words.
    mutating func translateFrame() {
        let (navbar, footer) = (
            messages(in: "docusaurus-theme-classic/navbar.json"), messages(in: "docusaurus-theme-classic/footer.json")
        )
        func translated(_ links: [SiteFrame.Link], by messages: [String: String], keys: [String]) -> [SiteFrame.Link] {
            links.map { link in
                var link = link
                link.label = link.label.map { label in keys.lazy.compactMap { messages[$0 + label] }.first ?? label }
                link.children = translated(link.children, by: messages, keys: keys.reversed())
                return link
            }
        }
        plan.frame.header = translated(plan.frame.header, by: navbar, keys: ["item.label."])
        plan.frame.columns = translated(plan.frame.columns, by: footer, keys: ["link.title.", "link.item.label."])
        plan.frame.footer = footer["copyright"].map(plan.cleanHTML) ?? plan.frame.footer
        if plan.metadata.title == config["themeConfig", "navbar", "title"].text {
            plan.metadata.title = navbar["title"] ?? plan.metadata.title
        }
    }
}
