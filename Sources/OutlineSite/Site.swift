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
    /// The whole outline comes first.
    let pages: [Page]
    /// The navigation and the file that holds it whole, if pages have any.
    let sidebar: (lists: Sidebar, script: OutputFile)?
    /// The files of the ranked index. A site of one page has only its filter.
    let search: Pending<[OutputFile]>?
    /// The files to copy: the path of the source, by its URL.
    let copies: [String: String]
    /// Kept only while watching.
    let links: LinkResolver?

    /// Reads files and folders. One file becomes the front page; anything more gets an index of the whole.
    /// - Throws: All the errors found, not just the first.
    public init(paths: [String], options: SiteOptions = SiteOptions()) throws(BuildError) {
        var project = try Project(paths: paths, options: options)
        let scripts = ThemeScripts(folder: options.themeFolder, isSinglePage: project.isSinglePage)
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
        // The index needs no links. But linking copies a page that is still being read, which a large site cannot afford.
        let earlySearch = unlinked.count < 500 ? RankedIndex.start(project, pages: unlinked) : nil
        let links = LinkResolver(project, pages: consume unlinked, options: options)
        diagnostics = theme.warnings + project.warnings + links.diagnostics
        if diagnostics.contains(where: { $0.severity == .error }) { throw BuildError(diagnostics) }
        (self.options, self.theme, self.project, copies) = (options, theme, project, links.targets.copies)
        self.links = options.reloadsLive ? links : nil
        let language = project.identity.language
        search = earlySearch ?? RankedIndex.start(project, pages: links.pages)
        var pages = Self.arrange(
            links, in: project, strings: theme.translation(for: language ?? StringTable.fallback).strings)
        if pages[0].isSiteIndex { pages[0].language = language ?? homeLanguage ?? StringTable.fallback }
        self.pages = pages
        sidebar = (theme.drawsSite ? Sidebar(project) : nil).map { ($0, $0.script) }
        if let viewWarning { diagnostics.append(viewWarning) }
    }

    private static func needs(of project: Project, documents: [Document]) -> Theme.Needs {
        let languages =
            project.identity.language.map { [$0] } ?? documents.compactMap(\.language) + [StringTable.fallback]
        return Theme.Needs(
            hasSeveralPages: project.files.contains { $0.url != project.outlineURL },
            hasProse: documents.contains(where: \.isProse), languages: Set(languages), accent: project.identity.accent,
            hasNotFoundPage: project.baseURL != nil)
    }

    private static func arrange(_ links: LinkResolver, in project: Project, strings: StringTable) -> [Page] {
        var pages = links.pages
        guard !project.isSinglePage else {
            pages[0].document.title = project.identity.title ?? pages[0].document.title
            return pages
        }
        let folder =
            project.roots.count == 1 ? Document.title(forFileName: Path.name(of: project.roots[0].resolved)) : nil
        let title =
            project.identity.title ?? pages.first { $0.path == Project.frontURL }?.document.title ?? folder
            ?? strings["contents"]
        pages.place(in: project, siteTitle: title)
        for index in pages.indices {
            pages[index].editAddress = project.editAddress(of: project.files[index])
            guard project.showsBacklinks else { continue }
            pages[index].backlinks = links.linkers[index, default: []].map {
                Page.Link(title: links.pages[$0].document.title, path: links.pages[$0].path)
            }
        }
        return [SiteIndex.page(of: project, pages: pages, title: title)]
            + pages.filter { $0.path != project.outlineURL }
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

    package func publish(to folder: String) throws(BuildError) -> OutputSummary {
        try OutputFolder(path: folder, progress: options.progress, isAbandoned: options.isAbandoned).write(try files())
    }

    /// Finds what only the list of output files shows, such as two inputs that want one path.
    package func check() throws(BuildError) { _ = try files() }

    package var hint: String? { project.hint }
    package var droppedRowCount: Int { project.droppedRowCount }
    package var pageCount: Int { pages.count }
    /// The rows of the front page, which in a site of several holds them all.
    package var rowCount: Int { pages[0].document.rows.count }
}
