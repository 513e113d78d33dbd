import OutlineBytes
import OutlineInput
import OutlinePlatform

/// What a site is. A kind of project only fills this in, and every URL in the site comes from it.
///
/// A URL here is a file's path in the site, such as `guide/setup.html`, and is not yet percent-encoded.
struct Project: Sendable {
    /// A folder that links may reach into, and where its files stand in the site.
    struct Root: Sendable {
        let path: String
        let resolved: String
        let prefix: String
        /// The real folder that a symbolic link may not lead out of.
        let boundary: String
        /// As the identity's, for a site with several roots.
        var editURL: String?

        init(path: String, prefix: String = "", boundary: String? = nil) {
            (self.path, resolved, self.prefix) = (path, Files.resolved(path) ?? path, prefix)
            self.boundary =
                boundary.flatMap { Path.isWithin(Files.resolved(path) ?? path, folder: $0) ? $0 : nil } ?? resolved
        }

        /// Whether a real file within the boundary is a hidden one, whatever link led to it.
        func hides(_ file: String) -> Bool {
            FolderScan.isHidden(file.after(prefix: Path.isWithin(file, folder: resolved) ? resolved : boundary) ?? file)
        }
    }

    /// The source of a page.
    struct File: Sendable {
        let root: Root
        /// The path inside the root.
        let inner: String
        /// The path as the user would type it.
        let path: String
        var url: String
        /// A URL that links from elsewhere may know the page by.
        var formerURL: String?
        /// Whether the user named the file, rather than a folder that holds it.
        var isNamed = false
        /// The title, if the text has none of its own.
        var title: String?
        /// The folder of the site from which its old generator had browsers follow its links, if not the source's.
        var linkBase: String?
        /// The Markdown of a page that has no file.
        var text: String?

        init(_ inner: String, in root: Root, url: String, path: String? = nil) {
            (self.root, self.inner, self.path, self.url) = (root, inner, path ?? Path.join(root.path, inner), url)
        }

        var absolutePath: String { Path.join(root.resolved, inner) }
    }

    /// What a site says of itself. The user's options win over these.
    struct Identity: Sendable {
        var title: String?
        var description: String?
        var language: String?
        var baseURL: String?
        var repository: String?
        /// The address that a page's `inner` path is added to, or that holds `{path}`, to edit its source.
        var editURL: String?
        var accent: String?
        /// Each is a URL in the site, or a full address.
        var logo: String?
        var favicon: String?
        var styleSheets: [String] = []
        var scripts: [(url: String, isModule: Bool)] = []
    }

    var roots: [Root] = []
    var files: [File] = []
    var navigation: [NavigationEntry] = []
    var prose = ProseOptions()
    /// Files that are copied whether or not a page links to them: the source of each, by its URL.
    var assets: [String: String] = [:]
    /// Where each old URL leads: a URL in the site, perhaps with a fragment, or a full address.
    var redirects: [String: String] = [:]
    /// Files that the settings spell out: the text of each, by its URL.
    var generatedFiles: [String: String] = [:]
    /// Old URLs that showed the whole site, and now lead to its outline.
    var outlineAliases: [String] = []
    /// The URLs that redirects lead to, which must turn out to exist.
    var expectedURLs: [(url: String, setting: Setting)] = []
    var identity = Identity()
    var showsBacklinks = false
    var warnings: [Diagnostic] = []
    /// The files beside its pages that the project was read from.
    var settingsPaths: [String] = []
    var isSinglePage = false
    /// Whether another generator's project gave the pages, which are then Markdown whatever their suffix.
    var isMarkdownOnly = false
    /// Advice that is no warning, and so never fails a strict build.
    var hint: String?
    var droppedRowCount = 0
    /// The URL of the whole site as one outline. Where that is the front page, the author's own opens it.
    var outlineURL = frontURL

    static let frontURL = "index.html"
    static let notFoundURL = "404.html"

    /// The URL of a page at `path` without a suffix, as a file or as a folder of its own.
    static func url(forStem stem: String, asFolder: Bool) -> String {
        asFolder && Path.name(of: stem) != "index" && stem != "404" ? Path.join(stem, "index.html") : stem + ".html"
    }

    /// Gives the whole outline a page of its own, and makes sure that something answers at the front.
    mutating func separateOutline() {
        let taken = Set((files.map(\.url) + assets.keys + redirects.keys).map { $0.lowercased() })
        outlineURL = sequence(first: "site-outline") { $0 + "-all" }.lazy.map { $0 + ".html" }.first {
            !taken.contains($0)
        }!
        if !taken.contains(Self.frontURL) { redirects[Self.frontURL] = homeURL }
    }

    /// Where a reader starts.
    var homeURL: String {
        if outlineURL == Self.frontURL || assets[Self.frontURL] != nil
            || files.contains(where: { $0.url == Self.frontURL })
        {
            return Self.frontURL
        }
        return navigation.lazy.compactMap(\.page).first.map { files[$0].url } ?? outlineURL
    }

    /// The host serves this page in place of any that is missing, so it stands in no list and at no fixed depth.
    func isNotFoundPage(_ file: File) -> Bool { file.url == Self.notFoundURL }

    var baseURL: String? { identity.baseURL.map { ($0.hasSuffix("/") ? $0 : $0 + "/").asAddress } }

    /// The way from the top of the host to the top of the site, with a slash at each end.
    var basePath: String? { baseURL.map { "/" + Path.names(in: $0).dropFirst(2).map { $0 + "/" }.joined() } }

    func fullAddress(of url: String) -> String? {
        let path = Path.name(of: url) == Self.frontURL ? url.before(suffix: Self.frontURL) ?? url : url
        return baseURL.map { $0 + path.percentEncoded }
    }

    func editAddress(of file: File) -> String? {
        guard file.text == nil else { return nil }
        let path = file.inner.percentEncoded
        return (file.root.editURL ?? identity.editURL).map {
            $0.holds("{path}") ? $0.replacingEach("{path}", with: path) : Path.join($0, path)
        }
    }

    /// How the page at `origin` links to a URL.
    func address(of url: String, from origin: String) -> String {
        if origin == Self.notFoundURL, let basePath { return basePath + url.percentEncoded }
        return Path.relative(url, from: Path.folder(of: origin)).percentEncoded
    }

    /// The way from the page at `origin` up to the top of the site.
    func root(from origin: String) -> String {
        (origin == Self.notFoundURL ? basePath : nil)
            ?? String(repeating: "../", count: Path.names(in: origin).count - 1)
    }
}

extension Project {
    init(paths: [String], options: SiteOptions) throws(BuildError) {
        if let (kind, path) = try ProjectKind.chosen(for: paths, named: options.projectKind) {
            self = try kind.read(path, options)
            (prose.policy.keepsClasses, prose.policy.loadsRemoteImages, isMarkdownOnly) = (true, true, true)
            guard !files.isEmpty else {
                throw BuildError(warnings + BuildError("found no pages here", file: path).diagnostics)
            }
        } else if paths.count == 1, !Files.isFolder(paths[0]) || Document.contents(ofPackage: paths[0]) != nil {
            self = .single(paths[0], options: options)
            warnings += warningsOfVaultSecrets(settings: options.settings)
        } else {
            self = try .plain(paths, options: options)
            warnings += warningsOfVaultSecrets(settings: options.settings)
            hint = ProjectKind.hint(for: paths)
        }
        try apply(options)
    }
}
