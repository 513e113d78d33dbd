import OutlineBytes
import OutlineCore

/// An outline read from a file, in the compact form that is published.
///
/// Use ``outline`` to look at the rows or edit them, and ``init(_:title:)`` to make a document from the result.
public struct Document: @unchecked Sendable {
    // `text` is a class, but it is only added to while the builder or a single document owns it.
    @usableFromInline var text: ByteBuffer
    /// While this holds, the builder shares `text` and must see what is added to it.
    var isBeingBuilt = true
    @usableFromInline var details = DetailsTable()
    @usableFromInline var attributes: [Attribute] = []
    @usableFromInline package internal(set) var rows: [Row] = []
    package internal(set) var hierarchy = Hierarchy()

    /// The document's own title, else one made from its only root or its file name.
    public package(set) var title = ""
    /// Warnings from reading: repairs, missing includes and the like.
    public internal(set) var diagnostics: [Diagnostic] = []

    /// The path that the document was read from, or empty.
    package internal(set) var path = ""
    /// Local files that were inlined.
    package internal(set) var includedPaths: [String] = []
    /// Text that stands above the rows.
    package internal(set) var intro = RichText()
    /// Facts about the whole, such as `ownerName`, and XML namespace declarations.
    package internal(set) var metadata: [(name: String, value: String)] = []
    /// Whether the notes are the main text, as in Markdown.
    package internal(set) var isProse = false
    package internal(set) var prose = ProseFacts()
    package internal(set) var isOPML = false
    /// False for JSON or XML that was read only because any such file can be, as a program's settings are.
    package internal(set) var hasOutlineShape = true
    /// Whether the file holds something that its page keeps back, so that a copy of it would give that away.
    package internal(set) var withholdsText = false

    /// What the cells of a workbook hold.
    var savedValues: [SavedValue] = []
    /// The fields that are not text, by name.
    var columnDecisions: [String: ColumnDecision] = [:]

    /// For each column, the sums of the branches that stand on other pages.
    var linkedSums: [LinkedSums] = []

    /// How many rows of its branches stand on other pages.
    package internal(set) var linkedRowCount = 0
    /// The ids that its rows have in the outline that was split. No row is added or moved once it has these.
    package var idsInWhole: RowIDs?

    /// The kind of the error for JSON in which no rows can be found, such as a list of records without titles.
    package static let noOutlineKind = "no outline"

    /// All the text, valid while the document is. A hot loop keeps this, and so counts no references to the buffer.
    @inlinable package var allText: ByteView { text.view }
    @inlinable package subscript(span: Span) -> ByteView { text.view(span.range) }
    package func string(_ span: Span) -> String { self[span].string }
    @inlinable @inline(__always) package func details(of row: Int) -> RowDetails { details[Int(rows[row].details)] }

    package func attributes(of row: Int) -> ArraySlice<Attribute> {
        let range = details(of: row).attributes
        return attributes[Int(range.lowerBound)..<Int(range.upperBound)]
    }

    /// For a loop over many rows, which a slice for each would slow.
    @inlinable @inline(__always) package func forEachAttribute(of row: Int, _ visit: (Attribute) -> Void) {
        for index in details.attributes(at: Int(rows[row].details)) { visit(attributes[Int(index)]) }
    }

    /// The attributes that show on the page.
    package func fields(of row: Int) -> [Attribute] { attributes(of: row).filter { $0.visibility == .shown } }

    @inlinable @inline(__always) package func forEachField(of row: Int, _ visit: (Attribute) -> Void) {
        forEachAttribute(of: row) { if $0.visibility == .shown { visit($0) } }
    }

    package func metadata(named name: String) -> String? { metadata.first { $0.name.lowercased() == name }?.value }
    package var language: String? { metadata(named: "lang") ?? metadata(named: "language") }
    package var hasFeeds: Bool { details.hasFeeds }
    package var hasAttributes: Bool { !attributes.isEmpty }
    package var attributeCount: Int { attributes.count }

    package mutating func mark(_ changes: [RowChange]) {
        for (row, change) in changes.enumerated() where !change.isEmpty { rows[row].change = change }
    }

    package func makeRowIDs() -> RowIDs {
        if let idsInWhole { return idsInWhole }
        return rows.withUnsafeBufferPointer { [text = allText] rows in
            RowIDs(hierarchy, title: { text[rows[$0].title.plain] }, sourceID: { text[rows[$0].sourceID] })
        }
    }
}
