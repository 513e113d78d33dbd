import OutlineBytes
import OutlineContent
import OutlineInput
import OutlineOutput
import OutlinePlan
import OutlinePlatform
import OutlineTheme

@_exported import struct OutlineInput.BuildError

/// Documents that have been read and linked, ready to be written as static files.
public struct Site: Sendable {
    /// What a build has made.
    package struct Summary {
        package var pageCount: Int
        package var editionCount = 1
        /// The rows of the front page, or in a site of several those of its outline.
        package var rowCount: Int
        package let droppedRowCount: Int?
        package let withheldCount: Int
        package var files = OutputSummary()

        init(of site: LinkedSite) {
            pageCount = site.ownPages.count + (site.hasOutline ? 1 : 0)
            rowCount = (site.wholePage ?? site.pages[0]).document.rows.count
            droppedRowCount = site.droppedRowCount
            withheldCount = site.withheld.count
        }
    }

    /// Warnings about the inputs, their links and the theme.
    public let diagnostics: [Diagnostic]

    var linked: LinkedSite
    let settings: Settings
    let theme: Theme
    private(set) var assets: Assets
    let title: String
    /// The navigation and the file that holds it whole, if pages have any.
    let sidebar: (lists: Sidebar, script: OutputFile)?

    /// Reads files and folders. One file becomes the front page; anything more gets an index of the whole.
    /// - Throws: All the errors found, not just the first.
    public init(paths: [String], options: SiteOptions = SiteOptions()) throws(BuildError) {
        try self.init(paths: paths, settings: options.settings)
    }

    /// A site of one page.
    public init(_ document: Document, options: SiteOptions = SiteOptions()) throws(BuildError) {
        let settings = options.settings
        let plan = SitePlan(documentAt: document.path, settings: settings)
        let content = Content(document, plan: plan, settings: settings)
        try self.init(
            LinkedSite(content, plan: plan, editions: EditionTable(of: plan, settings: settings), settings: settings),
            settings: settings)
    }

    /// Gives the linked pages their theme and its words.
    init(_ untranslated: consuming LinkedSite, settings: Settings) throws(BuildError) {
        var linked = untranslated
        let (theme, warnings) = try Theme.load(for: linked, settings: settings)
        diagnostics = warnings + linked.diagnostics
        if diagnostics.hasErrors { throw BuildError(diagnostics) }
        linked.pages = parallelMap(taking: linked.takePages()) { $1.translated(by: theme) }
        (self.settings, self.theme) = (settings, theme)
        assets = theme.assets(areInline: false)
        title = linked.title ?? theme.translation(for: linked.metadata.language).strings["contents"]
        sidebar = (linked.hasFrame ? Sidebar(linked) : nil).map { ($0, $0.script) }
        self.linked = linked
    }

    /// Writes the site, creating the folder if need be.
    ///
    /// Files that an earlier build wrote there are replaced or removed. Any other file that is in the way is an
    /// error, and then nothing changes.
    public func write(to folder: String) throws(BuildError) {
        _ = try emit(to: FolderSink(path: folder, withheld: withheldURLs))
    }

    /// The site as one self-contained HTML file.
    /// - Throws: If the site has more than one page.
    public func singlePage() throws(BuildError) -> String {
        var html = ""
        _ = try emit(to: SingleFileSink { html = $0.string })
        return html
    }

    mutating func becomeSelfContained() throws(BuildError) {
        guard Summary(of: linked).pageCount == 1 else {
            let message = "one self-contained file holds one document; give a single input, or write to a folder"
            throw BuildError(message, file: linked.plan.inputName)
        }
        assets = theme.assets(areInline: true)
    }

    /// The way from the top of the host to the top of the site, if that is known.
    package var basePath: String? { linked.metadata.basePath }
}
