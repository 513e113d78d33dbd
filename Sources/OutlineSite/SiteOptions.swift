import OutlineInput
import OutlinePlan

/// How a site looks and what goes into it. The defaults need no change.
public struct SiteOptions: Sendable {
    /// A way to show an outline. It is a structure so that more can be added.
    public struct View: Sendable, Hashable {
        let name: String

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
    }

    /// The site's title, or nil for the document's own.
    public var title: String?
    /// The language of the text, such as "de", or nil for the document's own, else English.
    public var language: String?
    /// How many levels are open at first (`Int.max` for all), or nil for the author's folds.
    public var openLevels: Int?
    /// The view that readers get first, or nil for a chain if the input is a linked list, else the outline.
    public var view: View?
    /// Gives branches pages of their own: a number of levels, such as "1", or a query, such as "tag:page".
    public var split: String?
    /// A file, a folder or a git revision, against which rows are marked as added, moved or changed.
    public var since: String?
    /// Whether to write `feed.xml` from the newest dated rows or pages. It needs `baseURL`.
    public var writesFeed = false
    /// The name of a set of colours and type: "paper", "plain", "ink" or "terminal".
    public var look: String?
    /// A folder whose files replace those of the default theme.
    public var themeFolder: String?
    /// Paths of style sheets to add after the theme's.
    public var styleSheets: [String] = []
    /// Paths of scripts that pages run before their own.
    public var scripts: [String] = []
    /// The address where the site will stand. It adds canonical links, Open Graph tags, a sitemap and a 404 page.
    public var baseURL: String?
    /// Paths inside a folder that come first among their siblings, in this order.
    public var order: [String] = []
    /// Shell patterns for files and folders that are not published.
    public var excludes: [String] = []
    /// Shell patterns for files that a folder would skip, because git ignores them or they are no outline.
    public var includes: [String] = []
    /// Swift symbol graphs or griffe's JSON, as files or folders, from which an API reference is made.
    public var symbols: [String] = []
    /// Whether a vault's notes are published with no mark, or nil to leave that to the vault's settings.
    public var publishesUnmarked: Bool?
    /// Whether a project's root is read as a plain folder. What the project withholds is still withheld.
    public var readsPlainFolder = false
    /// How input files are read.
    public var reading = ReadOptions()

    /// The defaults.
    public init() {}

    var settings: Settings {
        var settings = Settings()
        settings.title = title
        settings.language = language
        settings.openLevels = openLevels
        settings.split = split
        settings.since = since
        settings.writesFeed = writesFeed
        settings.view = view?.name
        settings.look = look
        settings.themeFolder = themeFolder
        settings.styleSheets = styleSheets
        settings.scripts = scripts
        settings.baseURL = baseURL
        settings.order = order
        settings.excludes = excludes
        settings.includes = includes
        settings.symbols = symbols
        settings.publishesUnmarked = publishesUnmarked
        settings.readsPlainFolder = readsPlainFolder
        settings.reading = reading
        return settings
    }
}
