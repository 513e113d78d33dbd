import OutlineBytes
import OutlineInput
import OutlinePlatform

/// Documents that have been read and linked, ready to be written as static files.
public struct Site: Sendable {
    /// Warnings about the inputs, their links and the theme.
    public private(set) var diagnostics: [Diagnostic]

    let options: SiteOptions
    let theme: Theme
    let project: Project
    let title: String
    private let language: String
    /// The whole outline comes first.
    private(set) var pages: [Page] = []
    /// One for each of the project's files, in place of `pages`, until `publishOnce` writes a large site.
    var waitingPages: [Page]?
    /// The navigation and the file that holds it whole, if pages have any.
    let sidebar: (lists: Sidebar, script: OutputFile)?
    /// A site of one page has only its filter.
    let search: Pending<RankedIndex>?
    /// Whether it has too much text to hold its indexes in memory as well.
    let isLarge: Bool
    /// The files to copy: the path of the source, by its URL.
    let copies: [String: String]
    /// Kept only while watching.
    let links: LinkResolver?

    /// Reads files and folders. One file becomes the front page; anything more gets an index of the whole.
    /// - Throws: All the errors found, not just the first.
    public init(paths: [String], options: SiteOptions = SiteOptions()) throws(BuildError) {
        var project = try Project(paths: paths, options: options)
        let scripts = ThemeScripts(folder: options.themeFolder, isSinglePage: project.isSinglePage)
        if options.isWrittenOnce, !project.isSinglePage { Allocator.hoard() }
        let documents = try project.readDocuments(options: options)
        try self.init(project, documents: consume documents, options: options, scripts: scripts)
    }

    /// A site of one page.
    public init(_ document: Document, options: SiteOptions = SiteOptions()) throws(BuildError) {
        var project = Project.single(document.path, options: options)
        try project.apply(options)
        project.warnings += document.diagnostics
        let scripts = ThemeScripts(folder: options.themeFolder, isSinglePage: true)
        try self.init(project, documents: [document], options: options, scripts: scripts)
    }

    private init(_ project: Project, documents: consuming [Document], options: SiteOptions, scripts: ThemeScripts)
        throws(BuildError)
    {
        var project = project
        if let accent = project.identity.accent, !Accent.isColour(accent) {
            let message = "the accent '\(accent)' is not a colour such as #a23 or teal, so it is not used"
            project.warnings.append(
                Diagnostic(.warning, message, file: options.settingsPath ?? project.settingsPaths.first ?? "."))
            project.identity.accent = nil
        }
        let theme: Theme
        do { theme = try Theme(options, for: Self.needs(of: project, documents: documents), scripts: scripts) } catch {
            throw BuildError([error])
        }
        let home = project.files.firstIndex { $0.url == Project.frontURL }
        if theme.drawsSite, project.outlineURL == Project.frontURL, home.map({ documents[$0].isProse }) == true {
            project.separateOutline()
        }
        project.completeNavigation(titles: documents.map(\.title))
        let homeLanguage = home.flatMap { documents[$0].language }
        let unlinked = parallelMap(taking: documents) { [project] index, document in
            var document = document
            let language = project.identity.language ?? document.language ?? StringTable.fallback
            let strings = theme.translation(for: language).strings
            if !strings.isPlainEnglish { document.translateLabels(into: strings) }
            var page = Page(document: document, path: project.files[index].url)
            page.language = language
            return page
        }
        isLarge = unlinked.reduce(0) { $0 + $1.document.allText.count } > options.largeSiteBytes
        let waits = isLarge && options.isWrittenOnce && !project.isSinglePage
        if waits { Allocator.stopHoarding() }
        // The index needs no links. But linking copies a page that is still being read, which a large site cannot afford.
        let earlySearch = isLarge ? nil : RankedIndex.start(project, pages: unlinked)
        let links = LinkResolver(project, pages: consume unlinked, options: options)
        diagnostics = theme.warnings + project.warnings + links.diagnostics
        if diagnostics.contains(where: { $0.severity == .error }) { throw BuildError(diagnostics) }
        (self.options, self.theme, self.project, copies) = (options, theme, project, links.targets.copies)
        self.links = options.reloadsLive ? links : nil
        search = earlySearch ?? (waits ? nil : RankedIndex.start(project, pages: links.pages))
        language = project.identity.language ?? homeLanguage ?? StringTable.fallback
        title = Self.title(of: project, pages: links.pages, theme: theme)
        sidebar = (theme.drawsSite ? Sidebar(project) : nil).map { ($0, $0.script) }
        var placed = Self.place(links, in: project, title: title)
        if let warning = viewWarning(for: placed) { diagnostics.append(warning) }
        if project.isSinglePage {
            pages = placed
        } else if waits {
            waitingPages = placed
        } else {
            addOutline(of: &placed, spendsPages: false)
        }
    }

    private static func needs(of project: Project, documents: [Document]) -> Theme.Needs {
        let languages =
            project.identity.language.map { [$0] } ?? documents.compactMap(\.language) + [StringTable.fallback]
        return Theme.Needs(
            hasSeveralPages: project.files.contains { $0.url != project.outlineURL },
            hasProse: documents.contains(where: \.isProse), languages: Set(languages), accent: project.identity.accent,
            hasNotFoundPage: project.baseURL != nil)
    }

    private static func title(of project: Project, pages: [Page], theme: Theme) -> String {
        if let own = project.identity.title ?? pages.first(where: { $0.path == Project.frontURL })?.document.title {
            return own
        }
        guard project.roots.count != 1 else {
            return Document.title(forFileName: Path.name(of: project.roots[0].resolved))
        }
        return theme.translation(for: project.identity.language ?? StringTable.fallback).strings["contents"]
    }

    private static func place(_ links: LinkResolver, in project: Project, title: String) -> [Page] {
        var pages = links.pages
        guard !project.isSinglePage else {
            pages[0].document.title = title
            return pages
        }
        pages.place(in: project, siteTitle: title)
        for index in pages.indices {
            pages[index].editAddress = project.editAddress(of: project.files[index])
            guard project.showsBacklinks else { continue }
            pages[index].backlinks = links.linkers[index, default: []].map {
                Page.Link(title: links.pages[$0].document.title, path: links.pages[$0].path)
            }
        }
        return pages
    }

    /// A home page that the outline opens with is no page of its own.
    func innerPages(among placed: [Page]) -> [Page] { placed.filter { $0.path != project.outlineURL } }

    mutating func addOutline(of placed: inout [Page], spendsPages: Bool) {
        var outline = SiteIndex.page(of: project, pages: &placed, title: title, spendsPages: spendsPages)
        outline.language = language
        pages = [outline] + innerPages(among: placed)
    }

    /// The first input, to name in an error about them all.
    var inputName: String { project.files[0].isNamed ? project.files[0].path : project.roots[0].path }

    /// Writes the site, creating the folder if need be.
    ///
    /// Files that an earlier build wrote there are replaced or removed. Any other file that is in the way is an
    /// error, and then nothing changes.
    public func write(to folder: String) throws(BuildError) { _ = try publish(to: folder) }

    /// The site as one self-contained HTML file.
    /// - Throws: If the site has more than one page.
    public func singlePage() throws(BuildError) -> String { try renderSinglePage().string }

    /// Finds what only the list of output files shows, such as two inputs that want one path.
    package func check() throws(BuildError) { _ = try files() }

    package var hint: String? { project.hint }
    package var droppedRowCount: Int { project.droppedRowCount }
    package var pageCount: Int { pages.count }
    /// The rows of the front page, which in a site of several holds them all.
    package var rowCount: Int { pages[0].document.rows.count }
}
