import OutlineBytes
import OutlineInput
import OutlinePlatform

/// Documents that have been read and linked, ready to be written as static files.
public struct Site: Sendable {
    /// Warnings about the inputs, their links and the theme.
    public private(set) var diagnostics: [Diagnostic]

    let options: SiteOptions
    let theme: Theme
    /// The first input, to name in an error about them all.
    let inputName: String
    /// The front page comes first.
    private(set) var pages: [Page]
    /// Linked files: the path of the source, by its path in the site.
    let copies: [String: String]

    /// Reads files and folders. One file becomes the front page; anything more gets an index of the whole.
    /// - Throws: All the errors found, not just the first.
    public init(paths: [String], options: SiteOptions = SiteOptions()) throws(BuildError) {
        let tree = try SourceTree(paths: paths, options: options)
        let results = parallelMap(count: tree.files.count) { index in
            defer { options.progress?("Reading", tree.files.count) }
            return Result { () throws(Diagnostic) in
                try Document(contentsOf: tree.files[index].path, options: options.reading)
            }
        }
        try self.init(tree: tree, results: results, options: options)
    }

    /// A site of one page.
    public init(_ document: Document, options: SiteOptions = SiteOptions()) throws(BuildError) {
        try self.init(
            tree: SourceTree(file: document.path, options: options), results: [.success(document)], options: options)
    }

    private init(tree: SourceTree, results: [Result<Document, Diagnostic>], options: SiteOptions) throws(BuildError) {
        (self.options, theme) = (options, try Theme(folder: options.themeFolder, styleSheets: options.styleSheets))
        var links = try LinkResolver(tree: tree, results: results)
        pages =
            tree.isSinglePage
            ? links.resolve(folderIDs: [:]) : SiteIndex.pages(resolvedBy: &links, tree: tree, options: options)
        (copies, inputName) = (links.copies, tree.files[0].isNamed ? tree.files[0].path : tree.roots[0].path)
        diagnostics = theme.warnings + tree.warnings + links.diagnostics
        if diagnostics.contains(where: { $0.severity == .error }) { throw BuildError(diagnostics) }
        if let title = options.title { pages[0].document.title = title }
    }

    /// Writes the site, creating the folder if need be.
    ///
    /// Files that an earlier build wrote there are replaced or removed. Any other file that is in the way is an
    /// error, and then nothing changes.
    public func write(to folder: String) throws(BuildError) { _ = try publish(to: folder) }

    /// The site as one self-contained HTML file.
    /// - Throws: If the site has more than one page.
    public func singlePage() throws(BuildError) -> String { try renderSinglePage().string }

    package func publish(to folder: String) throws(BuildError) -> OutputSummary {
        try OutputFolder(path: folder, progress: options.progress).write(try files())
    }

    /// Finds what only the list of output files shows, such as two inputs that want one path.
    package func check() throws(BuildError) { _ = try files() }

    package var pageCount: Int { pages.count }
    /// The rows of the front page, which in a site of several holds them all.
    package var rowCount: Int { pages[0].document.rows.count }

    /// Every file that the site was made from.
    package var sourcePaths: [String] {
        pages.flatMap { [$0.document.path] + $0.document.includedPaths } + copies.values
    }
}
