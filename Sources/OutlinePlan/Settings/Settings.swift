import OutlineInput

/// What the user has asked for: flags over treepress.json, or the library's `SiteOptions`.
package struct Settings: Sendable {
    package static let fileName = "treepress.json"
    package static let fileVersion = 1

    // What is read.

    package var reading = ReadOptions()
    /// The generator whose project the input is, or nil to tell from the input's name.
    package var projectKind: String?
    /// Whether the input is a plain folder, even if it is a project's root.
    package var readsPlainFolder = false
    /// Shell patterns for files and folders that are not published.
    package var excludes: [String] = []
    /// Shell patterns for files that a folder would skip, and that are published all the same.
    package var includes: [String] = []
    /// Whether a vault's notes are published with no mark, if the user has said.
    package var publishesUnmarked: Bool?
    /// Symbol graphs and griffe's JSON, as files or folders.
    package var symbols: [String] = []
    /// The part of the documents that is published.
    package var selection = Selection()
    /// The rows that treepress.json keeps back besides.
    package var standingRows = RowRules()
    /// Whether a project's own programs may run. Only a flag says so.
    package var runsCommands = false
    /// The folder that the site will be written to, which is never an input.
    package var outputFolder: String?

    // What the site says of itself, in place of what its sources do.

    package var title: String?
    package var language: String?
    package var baseURL: String?
    /// Paths inside a folder that come first among their siblings, in this order.
    package var order: [String] = []

    // How it is shown.

    /// A number of levels, or a query, that says which rows get pages of their own.
    package var split: String?
    /// A file, a folder or a git revision, against which rows are marked as added, moved or changed.
    package var since: String?
    package var writesFeed = false
    /// How many levels are open at first, or nil for the author's folds.
    package var openLevels: Int?
    /// The name of the view that readers get first.
    package var view: String?
    /// The name of one of the theme's sets of colours and type.
    package var look: String?
    package var themeFolder: String?
    package var styleSheets: [String] = []
    package var scripts: [String] = []
    /// Whether pages show only their text, for a frame in another site's page.
    package var isEmbedded = false
    /// Whether open pages reload when the site is built again.
    package var reloadsLive = false

    /// treepress.json, for the keys that have no flag. `FileOnlyKeys` has checked them.
    package var file = Setting()

    /// The same file in the revision that is being built.
    var fileOfRevision: Setting?
    package var edition = Edition()
    /// Whether a warning about any edition stops the build.
    package var isStrict = false

    package init() {}

    /// The file for the keys that name pages, which must be as old as those.
    var pagesFile: Setting { fileOfRevision ?? file }

    /// The path of treepress.json, which is never a page.
    package var path: String? { file.exists ? file.path : nil }
    /// Whether `a.md` is published as `a/index.html`.
    var usesDirectoryURLs: Bool { file["directoryUrls"].bool ?? false }
    /// Whether the whole site's outline is the front page, even where the author wrote a home page.
    package var putsOutlineFirst: Bool { file["frontPage"].text == "outline" }
    /// The starts of links, or shell patterns for them, that leave the site on purpose and so are not checked.
    package var externalLinks: [String] { file["externalLinks"].texts }
}
