import OutlineBytes
import OutlineData
import OutlineInput
import OutlineMarkdown
import OutlinePlatform

/// The keys of treepress.json that describe a site and have no flag.
package enum SiteSettings {
    private typealias Rule = (key: String, expected: String, accepts: @Sendable (Setting) -> Bool)

    private static let rules: [Rule] = [
        ("nav", "a list of pages, and of labels each with a page or a list", { $0.isList }),
        ("directoryUrls", "true or false", isSwitch),
        ("redirects", "an object of old and new addresses", { $0.isMap && $0.pairs.allSatisfy { $1.address != nil } }),
        (
            "dialect", "one of " + Dialect.all.map(\.name).joined(separator: ", "),
            { Dialect.all.map(\.name).contains($0.text ?? "") }
        ),
        ("externalLinks", "a list of strings", { $0.isString || ($0.isList && $0.elements.allSatisfy(\.isString)) }),
        ("remoteImages", "true or false", isSwitch),
        ("publishUnmarked", "true or false", isSwitch),
        ("logo", "a path or an address", { $0.address != nil }),
        ("favicon", "a path or an address", { $0.address != nil }),
        ("accent", "a colour such as #0b6bcb", { $0.isString }),
        ("repository", "an address", { $0.address?.holds("://") == true }),
        ("editUrl", "an address", { $0.address?.holds("://") == true }),
        ("strings", "an object of keys and texts", { $0.isMap }),
    ]

    package static var keys: [String] { rules.map(\.key) }

    @Sendable private static func isSwitch(_ setting: Setting) -> Bool { !setting.isString && setting.bool != nil }

    package static func apply(_ root: DataValue, in source: Source, to options: inout SiteOptions) throws(Diagnostic) {
        let settings = Setting(root, in: source)
        for rule in rules where root[rule.key] != nil && !rule.accepts(settings[rule.key]) {
            throw source.diagnostic(
                .error, "'\(rule.key)' takes \(rule.expected)", offset: root.offset(ofKey: rule.key) ?? 0)
        }
        (options.settings, options.externalLinks) = (settings, settings["externalLinks"].texts)
        if let strings = root["strings"] { options.strings = try InterfaceStrings(strings, in: source) }
        options.usesDirectoryURLs = settings["directoryUrls"].bool ?? false
    }
}

extension Project {
    /// Lets the user's options override what the project says.
    mutating func apply(_ options: SiteOptions) throws(BuildError) {
        let settings = options.settings
        identity.title = options.title ?? identity.title
        identity.language = options.language ?? identity.language
        identity.baseURL = options.baseURL ?? identity.baseURL
        identity.accent = settings["accent"].text ?? identity.accent
        identity.repository = settings["repository"].address ?? identity.repository
        identity.editURL = settings["editUrl"].address ?? identity.editURL
        identity.logo = addPicture(settings["logo"]) ?? identity.logo
        identity.favicon = addPicture(settings["favicon"]) ?? identity.favicon
        prose.policy.loadsRemoteImages = settings["remoteImages"].bool ?? prose.policy.loadsRemoteImages
        if let name = settings["dialect"].text, let dialect = Dialect.all.first(where: { $0.name == name }) {
            adopt(dialect, options)
        }
        guard !isSinglePage else { return }
        if settings["nav"].exists { navigation = entries(listedIn: settings["nav"], promotesIndexes: true) }
        for (old, new) in settings["redirects"].pairs {
            addRedirect(from: old, to: new, usesDirectoryURLs: options.usesDirectoryURLs)
        }
    }

    private mutating func addPicture(_ setting: Setting) -> String? {
        guard let name = setting.address, !name.holds("//"), let path = setting.file() else { return setting.address }
        let inner = Files.resolved(path).flatMap { $0.after(prefix: roots[0].resolved + "/") }
        let boundary = Self.boundary(around: Path.folder(of: setting.path))
        return addAsset(path, as: inner ?? Path.name(of: path), within: boundary, for: setting)
    }

    /// A plain folder in another Markdown has includes and names too.
    private mutating func adopt(_ dialect: Dialect, _ options: SiteOptions) {
        (prose.dialect, prose.policy.keepsClasses) = (dialect, !dialect.isDefault)
        guard prose.resolver == nil, !dialect.isDefault else { return }
        let folder = Path.folder(of: options.settings.path)
        var resolver = ProjectResolver(folder: folder, boundary: Self.boundary(around: folder))
        if dialect.name == Dialect.mkDocs().name { resolver.includeFolders = [folder] }
        if dialect.name == Dialect.vault().name || dialect.name == Dialect.docC.name {
            var scan = FolderScan(options: options)
            let found = isSinglePage ? [] : (try? scan.files(in: roots[0])) ?? []
            resolver.names = PageNameIndex(
                files: files, previews: previews(), others: found, in: roots[0], isPublished: { _ in true })
        }
        prose.resolver = resolver
    }
}
