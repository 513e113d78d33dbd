import OutlineBytes

/// What an attribute or key says about its row. OPML, XML and JSON share this vocabulary.
package enum FieldMeaning: Equatable, Sendable {
    /// Of several candidates for one of these, the lowest rank that has a value wins.
    case title(rank: Int)
    case note(rank: Int)
    case link(rank: Int)
    case feed(rank: Int)
    case id(rank: Int)
    case checked, completedAt, checkbox, expanded, collapsed, comment, chained, heading, number, lead, after
    case other
    /// A column that is known to be the author's, whatever applications use its name for.
    case column

    /// Lower case, without hyphens or inner underscores, so that `site_url` and `siteUrl` are one name.
    static func normalized(_ name: ByteView) -> String {
        let kept = name.enumerated().filter { $0.element != "-" && ($0.element != "_" || $0.offset == 0) }
        return String(decoding: kept.map(\.element.lowercased), as: UTF8.self)
    }

    package static func inOPML(_ name: String) -> FieldMeaning { opml[name.withBytes(normalized)] ?? .other }

    static let opml = table(titles: ["text", "title", "name"], notes: [], links: [], ids: ["id"])
    static let json = table(
        titles: [
            "title", "name", "text", "label", "pagename", "content", "string", "nm", "topic", "caption", "data",
            "value",
        ],
        notes: ["no", "summary"], links: ["uri", "permalink"], ids: ["id", "key", "uid", "uuid", "guid"]
    ).merging(["cp": .completedAt, "completedat": .completedAt]) { $1 }

    private static func table(titles: [String], notes: [String], links: [String], ids: [String]) -> [String:
        FieldMeaning]
    {
        var table: [String: FieldMeaning] = [
            "checkbox": .checkbox, "iscomment": .comment, "_chained": .chained, "_heading": .heading,
            "heading": .heading, "_number": .number, "_lead": .lead, "_after": .after,
        ]
        func add(_ names: [String], _ meaning: (Int) -> FieldMeaning) {
            for (rank, name) in names.enumerated() { table[name] = meaning(rank) }
        }
        add(titles, title)
        add(["_note", "note", "notes", "description"] + notes, note)
        add(["htmlurl", "url", "link", "href", "siteurl"] + links, link)
        add(["xmlurl", "feed", "feedurl"], feed)
        add(ids, id)
        add(["_complete", "_status", "complete", "completed", "checked", "done"]) { _ in .checked }
        add(["expanded", "opened", "isexpanded"]) { _ in .expanded }
        add(["collapsed", "collapse", "folded"]) { _ in .collapsed }
        return table
    }
}

/// Looks up field names.
final class Vocabulary {
    private let table: [String: FieldMeaning]
    /// Names that the user chose. Each displaces the usual names for its meaning.
    private let chosen: [String: FieldMeaning]
    private var recent = NameCache<FieldMeaning>()

    init(_ table: [String: FieldMeaning], titleKey: String? = nil, idKey: String? = nil) {
        self.table = table.filter {
            switch $0.value {
            case .title: titleKey == nil
            case .id: idKey == nil
            default: true
            }
        }
        let pairs = [(titleKey, FieldMeaning.title(rank: 0)), (idKey, .id(rank: 0))]
        chosen = Dictionary(pairs.compactMap { key, meaning in key.map { ($0, meaning) } }) { first, _ in first }
    }

    func meaning(of name: ByteView) -> FieldMeaning {
        recent.value(for: name) { chosen[name.string] ?? table[FieldMeaning.normalized(name)] ?? .other }
    }
}
