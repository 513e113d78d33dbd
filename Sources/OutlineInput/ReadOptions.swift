/// How to read a file. The defaults suit nearly all of them.
public struct ReadOptions: Sendable {
    /// A kind of file. It is a structure so that more can be added.
    public struct Format: Sendable, Hashable {
        package let name: String

        /// OPML 1 or 2.
        public static let opml = Format(name: "opml")
        /// Any XML, OPML included.
        public static let xml = Format(name: "xml")
        /// JSON, nested or flat.
        public static let json = Format(name: "json")
        /// Markdown.
        public static let markdown = Format(name: "markdown")

        package static let all = [opml, xml, json, markdown]
    }

    /// How titles and notes in OPML, XML and JSON are formatted.
    public enum Markup: String, Sendable, CaseIterable {
        /// Markdown where the producer or the text plainly uses it, else HTML.
        case auto
        /// A safe subset of HTML.
        case html
        /// Markdown, which may hold that subset.
        case markdown
        /// No formatting: every character is shown.
        case plain
    }

    /// The kind of file, or nil to tell from its content.
    public var format: Format?
    /// The file's encoding, such as "windows-1252", or nil for the one that XML declares, else UTF-8.
    public var encoding: String?
    /// How titles and notes are formatted.
    public var markup = Markup.auto
    /// Whether rows marked as comments are kept.
    public var keepsComments = false
    /// The JSON key that holds a row's title, or nil to infer it.
    public var titleKey: String?
    /// The JSON key that holds a row's children, or nil to infer it.
    public var childrenKey: String?
    /// The JSON key that holds a row's id, or nil to infer it.
    public var idKey: String?
    /// The JSON key that holds the id of a row's parent, or nil to infer it.
    public var parentKey: String?
    /// Whether a Markdown file's prose is also kept as Markdown, which only an export needs.
    package var keepsMarkdown = false

    /// The defaults.
    public init() {}
}
