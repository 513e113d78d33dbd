import OutlineInput

/// How a site looks and what goes into it. The defaults need no change.
public struct SiteOptions: Sendable {
    /// A way to show an outline. It is a structure so that more can be added.
    public struct View: Sendable, Hashable {
        package let name: String

        /// Indented rows that fold.
        public static let outline = View(name: "outline")
        /// One column for each level.
        public static let columns = View(name: "columns")
        /// A row's children as cards joined by arrows.
        public static let chain = View(name: "chain")
        /// The rows with a column for each field. A page with no fields shows the outline instead.
        public static let table = View(name: "table")
        /// A mind map.
        public static let map = View(name: "map")

        package static let all = ViewKind.all.map { View(name: $0.name) }
    }

    /// The site's title, or nil for the document's own.
    public var title: String?
    /// The language of the text, such as "de", or nil for the document's own, else English.
    public var language: String?
    /// How many levels are open at first (`Int.max` for all), or nil for the author's folds.
    public var openLevels: Int?
    /// The view that readers get first, or nil for a chain if the input is a linked list, else the outline.
    public var view: View?
    /// A folder whose files replace those of the default theme.
    public var themeFolder: String?
    /// Paths of style sheets to add after the theme's.
    public var styleSheets: [String] = []
    /// The address where the site will stand. It adds canonical links, Open Graph tags, a sitemap and a 404 page.
    public var baseURL: String?
    /// Paths inside a folder that come first among their siblings, in this order.
    public var order: [String] = []
    /// Shell patterns for files and folders that are not made into pages.
    public var excludes: [String] = []
    /// How input files are read.
    public var reading = ReadOptions()

    /// The part of the documents that is published.
    package var selection = Selection()
    /// The folder that the site will be written to, which is never an input.
    package var outputFolder: String?
    /// The file that these options were read from, which is never a page.
    package var settingsPath: String?
    package static let settingsName = "treepress.json"
    /// What that file says of the site beyond these.
    var settings = Setting()
    /// The generator whose project the input is, or nil to tell from the input's name.
    package var projectKind: String?
    /// Whether `a.md` is published as `a/index.html`.
    package var usesDirectoryURLs = false
    /// The starts of links, or shell patterns for them, that leave the site on purpose and so are not checked.
    package var externalLinks: [String] = []
    /// Whether pages show only their text, for a frame in another site's page.
    package var isEmbedded = false
    /// Words that replace those of the interface.
    package var strings = InterfaceStrings()
    /// Whether open pages reload when the site is built again.
    package var reloadsLive = false
    /// Whether nothing but `publishOnce` will be asked of the site.
    package var isWrittenOnce = false
    /// The text, in bytes, past which a site spends time to save memory.
    package var largeSiteBytes = 32_000_000
    /// Asked now and then whether to stop, which throws an error with no diagnostics and changes nothing.
    package var isAbandoned: @Sendable () -> Bool = { false }
    /// Told of each step done in a long stage.
    package var progress: (@Sendable (_ stage: String, _ total: Int) -> Void)?

    /// The defaults.
    public init() {}
}

/// Why a site could not be built. Nothing has been written when one is thrown for a fault in the input.
public struct BuildError: Error, CustomStringConvertible {
    /// At least one error, with the warnings found on the way.
    public let diagnostics: [Diagnostic]

    package init(_ diagnostics: [Diagnostic]) { self.diagnostics = diagnostics }

    init(_ message: String, file: String) { self.init([Diagnostic(.error, message, file: file)]) }

    /// One diagnostic on each line.
    public var description: String { diagnostics.map(\.description).joined(separator: "\n") }
}
