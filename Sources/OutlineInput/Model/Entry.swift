import OutlineBytes
import OutlineCore
import OutlineHTML

/// One row of a document, as plain values.
public struct Entry: Identifiable, Sendable, Equatable {
    /// The row's id, which is also its anchor on a published page.
    public var id: String
    /// The title, without markup.
    public var title: String
    /// The note, without markup but with its line breaks.
    public var note: String?
    /// The address that the row links to.
    public var link: String?
    /// The address of the row's feed.
    public var feed: String?
    /// The state of the row's checkbox, or nil if it has none.
    public var isChecked: Bool?
    /// Whether the author left the row open, or nil if the file does not say.
    public var isExpanded: Bool?
    /// The row's other attributes, less those that are private to the application that wrote it.
    public var attributes: [String: String] = [:]

    /// Where the entry came from, so that formatting survives for the parts that are not changed.
    fileprivate var origin = Origin()

    /// Makes an entry with no attributes.
    public init(id: String, title: String, note: String? = nil, link: String? = nil) {
        (self.id, self.title, self.note, self.link) = (id, title, note, link)
    }
}

private struct Origin: Sendable, Equatable {
    final class Shared: Sendable {
        let document: Document
        init(_ document: Document) { self.document = document }
    }

    var shared: Shared?
    var row = 0

    static func == (_: Origin, _: Origin) -> Bool { true }
}

extension Document {
    /// The rows as plain values, to ask about, edit or show. Each use builds them anew, so keep the result.
    public var outline: Outline<Entry> {
        let (ids, shared) = (makeRowIDs(), Origin.Shared(self))
        let entries = rows.indices.map { row in
            var entry = entry(row, id: ids[row].string)
            entry.origin = Origin(shared: shared, row: row)
            return entry
        }
        return Outline(hierarchy: hierarchy, distinct: entries)
    }

    private func entry(_ row: Int, id: String) -> Entry {
        let details = details(of: row)
        let optional = { (span: Span) in span.isEmpty ? nil : string(span) }
        var entry = Entry(
            id: id, title: string(rows[row].title.plain), note: optional(details.note.plain),
            link: optional(details.link))
        (entry.feed, entry.isChecked, entry.isExpanded) = (
            optional(details.feed), rows[row].isChecked, rows[row].isExpanded
        )
        for attribute in attributes(of: row) where attribute.visibility != .confidential {
            entry.attributes[string(attribute.name)] = string(attribute.value.plain)
        }
        return entry
    }

    /// Makes a document to publish.
    ///
    /// Titles and notes are plain text. Those that were read from a file and not changed keep their formatting.
    public init(_ outline: Outline<Entry>, title: String) {
        let builder = DocumentBuilder()
        for row in outline.rows {
            let entry = row.element
            if let source = entry.origin.shared?.document {
                (builder.document.isProse, builder.document.path) = (source.isProse, source.path)
                builder.copy(entry.origin.row, of: source, level: row.level) {
                    builder.apply(entry, over: source.entry(entry.origin.row, id: entry.id), to: &$0, details: &$1)
                }
            } else {
                var (new, details) = (Row(), RowDetails())
                builder.apply(entry, over: Entry(id: entry.id, title: ""), to: &new, details: &details)
                builder.append(new, details: details, level: row.level)
            }
        }
        builder.document.title = title
        let path = builder.document.path
        self = builder.finish()
        self.path = path
    }
}

extension DocumentBuilder {
    fileprivate func apply(_ entry: Entry, over old: Entry, to row: inout Row, details: inout RowDetails) {
        func address(_ value: String?) -> Span {
            (value ?? "").withBytes { Address.isUsable($0) ? storeAddress($0) : Span() }
        }
        (row.sourceID, row.isChecked, row.isExpanded) = (entry.id.withBytes(storeID), entry.isChecked, entry.isExpanded)
        let token = entry.feed?.withBytes(FeedToken.init)
        if let token { findings.append(token.finding) }
        (details.link, details.feed) = (address(entry.link), address(token?.publicAddress ?? entry.feed))
        if entry.title != old.title { row.title = entry.title.withBytes { plainText($0, place: .title) } }
        if entry.note != old.note { details.note = (entry.note ?? "").withBytes { plainText($0, place: .note) } }
        // Rows may have moved, so a note that was woven between them is shown in one piece.
        (details.lead, details.after) = (nil, RichText())
        guard entry.attributes != old.attributes else { return }
        details.attributes = 0..<0
        for (name, value) in entry.attributes.sorted(by: <) {
            name.withBytes { name in
                value.withBytes { addAttribute(named: name, value: $0, isFeed: entry.feed != nil, to: &details) }
            }
        }
    }
}
