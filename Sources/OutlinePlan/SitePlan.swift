import OutlineBytes
import OutlineInput
import OutlinePlatform
import OutlineSymbols

/// What a site would be: its candidate sources, the URLs proposed for them, its navigation and its Markdown.
///
/// A kind of project fills this in, from listings, the project's own files and front matter. Later stages only read it.
package struct SitePlan: Sendable {
    package enum Shape: Sendable {
        /// One file, which is the front page.
        case singlePage
        /// Files and folders that belong to no other generator.
        case folder
        /// Another generator's project, whose pages are Markdown whatever their suffix.
        case project
    }

    package let policy: PublicationPolicy
    package internal(set) var shape = Shape.project
    package internal(set) var roots: [SourceRoot] = []
    package internal(set) var sources: [PageSource] = []
    package internal(set) var navigation: [NavigationEntry] = []
    package internal(set) var metadata = SiteMetadata()
    package internal(set) var frame = SiteFrame()
    /// Whether a front page is made if there is none, since the project's own is a template or a program.
    package internal(set) var makesFrontPage = false
    /// The path of that program, if it is known.
    package internal(set) var frontPageProgram: String?
    package internal(set) var prose = ProseOptions()
    /// Files that are copied whether or not a page links to them: the source of each, by its URL.
    package internal(set) var assets: [String: String] = [:]
    /// The URLs of those among them that are copied only if a page uses them after all.
    package internal(set) var optionalAssets = Set<String>()
    /// What the policy has kept back for its place. A page's own marks are seen when it is read.
    package internal(set) var withheld: [WithheldFile] = []
    /// Files that the settings spell out: the text of each, by its URL.
    package internal(set) var generatedFiles: [String: String] = [:]
    package internal(set) var python: PythonReference?
    var hasSwiftSymbols = false
    /// The files of `--symbols`, if the project's kind has read them already. They go once the generators have run.
    var symbolFiles: SymbolFiles?
    /// In the order of their switchers. Each is empty unless there are several.
    package internal(set) var versions: [SiteVersion] = []
    package internal(set) var languages: [SiteLanguage] = []
    var translations: Translations?
    /// The files in every language but the first.
    package internal(set) var translationFiles: [(source: PageSource, code: String)] = []
    /// This edition's words for labels of the navigation.
    package internal(set) var labels: [String: String] = [:]
    package internal(set) var blogs: [Blog] = []
    package internal(set) var redirects: [Redirect] = []
    /// The files beside its pages that the plan was read from.
    package internal(set) var settingsPaths: [String] = []
    package internal(set) var warnings: [Diagnostic] = []
    /// Advice that is no warning, and so never fails a strict build.
    package internal(set) var hint: String?

    /// The first input, to name in what is said of them all.
    package var inputName: String { sources.first?.isNamed == true ? sources[0].path : roots[0].path }
}

extension SitePlan {
    package init(paths: [String], settings: Settings) throws(BuildError) {
        var settings = settings
        let areSymbols =
            settings.reading.format == nil && !settings.readsPlainFolder && paths.allSatisfy(SymbolFiles.isAll)
        if areSymbols { settings.symbols += paths.filter { !settings.symbols.contains($0) } }
        let project = areSymbols ? (.api, paths[0]) : try ProjectKind.chosen(for: paths, settings: settings)
        let policy = PublicationPolicy(settings: settings, project: project)
        if let (kind, path) = project {
            self = try kind.read(path, policy)
            separateSharedURLs()
            prose.policy.keepsClasses = true
            prose.policy.loadsRemoteImages = true
            if settings.projectKind == nil, Files.isFolder(paths[0]), !areSymbols, !kind.isMarker(paths[0]) {
                keepPlainURLs(in: paths[0])
            }
        } else if paths.count == 1, !Files.isFolder(paths[0]) || Document.contents(ofPackage: paths[0]) != nil {
            self = try SitePlan(fileAt: paths[0], settings: settings)
        } else {
            self = try .plain(paths, policy: policy)
            hint = settings.readsPlainFolder ? nil : ProjectKind.hint(for: paths)
        }
        if warnings.hasErrors { throw BuildError(warnings) }
        if let files = symbolFiles.take() {
            try generate(from: files)
        } else if !settings.symbols.isEmpty {
            try generate(from: SymbolFiles(at: settings.symbols))
        }
        guard !sources.isEmpty || !versions.isEmpty else { throw BuildError(warnings + [emptiness(of: paths[0])]) }
        apply(settings)
    }

    /// One file as the only page, if the policy lets it be one.
    package init(fileAt path: String, settings: Settings) throws(BuildError) {
        self = .single(path, policy: PublicationPolicy(settings: settings))
        if let file = withheld.first { throw BuildError([file.withholding.refusal(of: path)]) }
    }

    /// The plan for a document that has been read already.
    package init(documentAt path: String, settings: Settings) {
        self = .single(path, policy: PublicationPolicy(settings: settings))
        apply(settings)
    }

    private func emptiness(of input: String) -> Diagnostic {
        if let error = withheld.filter({ shape == .folder || Path.isMarkdown($0.path) }).errorOfNothingLeft(in: input) {
            return error
        }
        guard shape == .folder else { return Diagnostic(.error, "found no pages here", file: input) }
        let published = ReadOptions.Format.published(asked: policy.settings.reading.format)
        let formats = ReadOptions.Format.titles(of: published, joinedBy: "or")
        return Diagnostic(
            .error, "found no \(formats) files here; --from adds another format, such as org or text", file: input)
    }
}

extension [Diagnostic] {
    package var hasErrors: Bool { contains { $0.severity == .error } }
}
