import OutlineBytes

// Other modules call these accessors for every row, and can inline only what is marked so.

/// A stretch of a document's text.
@usableFromInline
package struct Span: Sendable, Equatable {
    @usableFromInline var start: UInt32 = 0
    @usableFromInline package internal(set) var count: UInt32 = 0

    @inlinable package var isEmpty: Bool { count == 0 }
    @inlinable var range: Range<Int> { Int(start)..<Int(start) + Int(count) }
}

/// A title, note or value in its three forms. For text with no markup they are one span.
@usableFromInline
package struct RichText: Sendable, Equatable {
    @usableFromInline package var plain = Span()
    /// Clean HTML: see `Sanitizer`.
    @usableFromInline package var html = Span() { didSet { linksOnlyToWeb = false } }
    /// As the author wrote it, for exports.
    package var source = Span()
    package var isMarkdown = false
    /// Set where that is known, which spares searching the HTML.
    var linksOnlyToWeb = false

    /// One span for both forms means that there is no markup.
    var mayHoldLocalAddress: Bool { html != plain && !linksOnlyToWeb }
    @inlinable package var isEmpty: Bool { html.isEmpty }
}

/// What every row has. It holds no references, so a million rows are one allocation.
@usableFromInline
package struct Row: Sendable {
    package var title = RichText()
    package var sourceID = Span()
    /// The line of the source where the row starts, or 0.
    package var line: Int32 = 0
    /// An index into the document's details, whose first entry is empty.
    @usableFromInline var details: Int32 = 0
    @inlinable package var hasDetails: Bool { details != 0 }
    package var isChecked: Bool?
    /// The author's fold.
    package var isExpanded: Bool?
    /// 1 to 6 for a heading, else 0.
    package var heading: UInt8 = 0
    package var isComment = false
    /// Whether the row is a node of a linked list.
    package var isChained = false
    /// Whether it stands for a module, a type or a member of an API.
    package var isSymbol = false
    /// Whether a site's search passes over it, and so over all the rows below.
    package var isUnsearched = false
    package var change: RowChange = []
}

/// How a row differs from what it was in an earlier version.
package struct RowChange: OptionSet, Sendable {
    package let rawValue: UInt8

    package init(rawValue: UInt8) { self.rawValue = rawValue }

    package static let added = RowChange(rawValue: 1)
    package static let moved = RowChange(rawValue: 2)
    package static let changed = RowChange(rawValue: 4)
}

/// What only some rows have.
@usableFromInline
package struct RowDetails: Sendable, Equatable {
    package var note = RichText()
    /// The part of the note that comes before the row's children, when lists cut the note in pieces.
    package var lead: RichText?
    /// The piece of the parent's note that follows this row.
    package var after = RichText()
    package var link = Span()
    package var feed = Span()
    /// In a site's index, the page that the row stands on. In a branch, the page that has the rows below it.
    package var page = Span()
    /// How many children it has on that page.
    package var linkedCount: Int32 = 0
    /// In a site's index, whether the row has a link on that page.
    package var holdsLink = false
    /// The row's number in an ordered list.
    package var number: Int32?
    @usableFromInline var attributes: Range<Int32> = 0..<0

    var mayHoldLocalAddress: Bool {
        !link.isEmpty || !feed.isEmpty || note.mayHoldLocalAddress || after.mayHoldLocalAddress
            || lead?.mayHoldLocalAddress == true
    }
}

@usableFromInline
package struct Attribute: Sendable {
    @usableFromInline
    package enum Visibility: Sendable {
        /// The author's own column: shown on the page as a labelled field.
        case shown
        /// Bookkeeping, such as a creation date: exported, but not on the page.
        case kept
        /// An application's own state: only in the exports that promise to lose nothing.
        case confidential
    }

    package let name: Span
    package var value: RichText
    @usableFromInline package let visibility: Visibility
    /// See `Document.savedValue(at:)`.
    var saved: Int32 = 0
}

extension ByteView {
    /// The bytes of a span, given a document's `allText`.
    @inlinable package subscript(span: Span) -> ByteView { part(span.range) }
}

extension Span {
    package static var empty: Span { Span() }
}

extension RichText {
    package static var empty: RichText { RichText() }
}

extension Row {
    package static func titled(_ title: RichText, isChecked: Bool?, isExpanded: Bool?) -> Row {
        Row(title: title, isChecked: isChecked, isExpanded: isExpanded)
    }
}

extension RowDetails {
    package static var empty: RowDetails { RowDetails() }
}
