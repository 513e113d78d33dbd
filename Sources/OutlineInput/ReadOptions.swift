/// How to read a file. The defaults suit nearly all of them.
public struct ReadOptions: Sendable {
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
    /// The key or column that holds a row's title, or nil to infer it.
    public var titleKey: String?
    /// The JSON key that holds a row's children, or nil to infer it.
    public var childrenKey: String?
    /// The key or column that holds a row's id, or nil to infer it.
    public var idKey: String?
    /// The key or column that holds the id of a row's parent, or nil to infer it.
    public var parentKey: String?
    /// The columns of a spreadsheet that group its rows, outermost first, or none to infer how they nest.
    public var levelColumns: [String] = []
    /// A language such as "de", or nil for the file's own. It chooses the labels of SKOS, and says what "1,240" and
    /// "3/1/2026" mean where a field's other values do not.
    public var language: String?
    /// Whether a Markdown file's prose is also kept as Markdown, which only an export needs.
    package var keepsMarkdown = false
    /// Why an OPML include or link may not bring in the rows of a file, if so. It then stays a link.
    package var objectionToInlining: @Sendable (_ path: String, _ isLink: Bool) -> String? = { _, _ in nil }
    package var prose = ProseOptions()

    /// The defaults.
    public init() {}
}
