import OutlineBytes
import OutlineHTML
import OutlineMarkdown
import OutlinePlatform

extension SitePlan {
    /// Lets the user's settings override what the project says.
    mutating func apply(_ settings: Settings) {
        let file = settings.file
        metadata.title = settings.title ?? metadata.title
        metadata.language = settings.language ?? metadata.language
        // An address that was copied from a browser may hold a password.
        metadata.baseURL =
            settings.baseURL?.withBytes { Address.withoutCredentials($0) ?? $0.string } ?? metadata.baseURL
        metadata.appearance.apply(settings)
        metadata.repository = file["repository"].address ?? metadata.repository
        metadata.editURL = file["editUrl"].address ?? metadata.editURL
        if let logo = addFile(file["logo"]) { (metadata.logo, metadata.darkLogo, metadata.logoIcon) = (logo, nil, nil) }
        metadata.favicon = addFile(file["favicon"]) ?? metadata.favicon
        prose.policy.loadsRemoteImages = file["remoteImages"].bool ?? prose.policy.loadsRemoteImages
        if let name = file["dialect"].text, let dialect = Dialect.all.first(where: { $0.name == name }) {
            adopt(dialect, settings)
        }
        applyFrame(file)
        applyMermaid(file["mermaid"])
        if let isOn = file["markdownCopies"].bool {
            metadata.fullTextPath = isOn ? metadata.fullTextPath ?? SiteMetadata.usualFullTextPath : nil
        }
        if shape != .singlePage {
            let pages = settings.pagesFile
            if pages["nav"].exists { navigation = entries(listedIn: pages["nav"], promotesIndexes: true) }
            addBlog(pages["blog"], usesDirectoryURLs: settings.usesDirectoryURLs)
            addRedirects(pages["redirects"].pairs, usesDirectoryURLs: settings.usesDirectoryURLs)
        }
        if file["languages"].exists, languages.isEmpty {
            warnings.append(
                file["languages"].warning("this kind of project has no translations, so these are not built"))
        }
        applyEdition(file)
    }

    private mutating func applyMermaid(_ setting: Setting) {
        guard setting.exists else { return }
        if setting.isString {
            metadata.mermaid = addFile(setting).map(SiteMetadata.Mermaid.script) ?? .unset
        } else {
            metadata.mermaid = setting.bool == true ? .script(SiteMetadata.publicMermaid) : .off
        }
    }

    private mutating func addFile(_ setting: Setting) -> String? {
        guard let name = setting.address, !name.holds("//"), let path = setting.file() else { return setting.address }
        let inner = Files.resolved(path).flatMap { $0.after(prefix: roots[0].resolved + "/") }
        let boundary = Self.boundary(around: Path.folder(of: setting.path))
        return addAsset(path, as: inner ?? Path.name(of: path), within: boundary, for: setting)
    }

    /// A plain folder in another Markdown has includes and names too.
    private mutating func adopt(_ dialect: Dialect, _ settings: Settings) {
        prose.dialect = dialect
        prose.policy.keepsClasses = !dialect.isDefault
        guard prose.resolver == nil, !dialect.isDefault else { return }
        let folder = Path.folder(of: settings.file.path)
        var resolver = ProjectResolver(for: self, folder: folder, boundary: Self.boundary(around: folder))
        if dialect.name == Dialect.mkDocs().name { resolver.includeFolders = [folder] }
        if dialect.name == Dialect.vault().name || dialect.name == Dialect.docC().name {
            var scan = FolderScan(policy)
            let found = shape == .singlePage ? [] : (try? scan.files(in: roots[0])) ?? []
            resolver.names = PageNameIndex(
                files: sources, previews: previews(), others: found, isPublished: { _ in true })
            resolver.hideDroppedRows(of: sources)
        }
        prose.resolver = resolver
    }
}
