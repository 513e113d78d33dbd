import OutlineBytes
import OutlineHTML

/// A name and value as a reader found them.
struct Field {
    var name: ByteView
    var value: ByteView
    var meaning: FieldMeaning
    /// How the value is written, where the format says so.
    var syntax: TextSyntax?
    /// See `Document.savedValue(at:)`.
    var saved: Int32 = 0
}

extension DocumentBuilder {
    /// Adds the row that `fields` describe.
    /// - Returns: false if the row is left out, as a comment or under one.
    @discardableResult
    func addRow(_ fields: [Field], level: Int, line: Int, cutsTokens: Bool = true) throws(Diagnostic) -> Bool {
        if level > commentLevel { return false }
        commentLevel = .max
        var row = Row(line: Int32(truncatingIfNeeded: line))
        var winners = Winners()
        for (index, field) in fields.enumerated() {
            try check(field.value, line: line)
            winners.consider(field, at: index)
            if case .comment = field.meaning, Self.truth(field.value) == true { row.isComment = true }
        }
        if row.isComment, !options.keepsComments {
            (commentLevel, document.withholdsText) = (level, true)
            return false
        }
        if cutsTokens, winners.feed.index != nil || winners.link.index != nil,
            case let tokens = feedTokens(among: fields),
            !tokens.isEmpty
        {
            return try cutting(tokens, from: fields).addRow(to: self, level: level, line: line, cutsTokens: false)
        }
        if let index = winners.title.index {
            row.title = read(fields[index].value, as: fields[index].syntax ?? TextSyntax(markup), place: .title)
            row.heading = headingOfLastTitle
        }
        // Most rows are only a title.
        if fields.count == 1, winners.title.index != nil {
            try add(row, level: level)
            return true
        }
        var details: RowDetails?
        for index in fields.indices where index != winners.title.index {
            apply(index, of: fields, winners: winners, to: &row, details: &details)
        }
        try add(row, details: details, level: level)
        return true
    }

    /// Gives a row the note that a format puts after it.
    func setNote(of row: Int, to note: String) throws(Diagnostic) {
        let line = Int(document.rows[row].line)
        try note.withBytes { note throws(Diagnostic) in
            try check(note, line: line)
            let text = read(note, as: TextSyntax(markup), place: .note)
            setDetails(of: row) { $0.note = text }
        }
        reportFindings(at: .line(line))
    }

    private func apply(
        _ index: Int, of fields: [Field], winners: Winners, to row: inout Row, details: inout RowDetails?
    ) {
        let (field, value) = (fields[index], fields[index].value.trimmed)
        func change(_ body: (inout RowDetails) -> Void) {
            if details == nil { details = RowDetails() }
            body(&details!)
        }
        func prose() -> RichText { read(field.value, as: field.syntax ?? TextSyntax(markup), place: .note) }
        func repeats(_ winner: Winner) -> Bool { winner.index.map { fields[$0].value.trimmed.equals(value) } ?? false }
        var hasLogin: Bool { secretName(field.name) == .doubtful && fields.contains { SecretName.namesLogin($0.name) } }
        let truth = Self.truth(value)
        switch field.meaning {
        case .lead: return change { $0.lead = prose() }
        case .other: if isImplied(field, winners: winners) { return }
        case _ where value.isEmpty: return
        case .column:
            return change {
                addAttribute(
                    named: field.name, value: value, isColumn: true, hasLogin: hasLogin, saved: field.saved, to: &$0)
            }
        case .title where repeats(winners.title): return
        // Feed readers fill `description` with the title when a feed has none.
        case .note where repeats(winners.title) && field.name.spells("description"): return
        case .note where index == winners.note.index: return change { $0.note = prose() }
        case .link where index == winners.link.index: return change { $0.link = storeAddress(value) }
        case .feed where index == winners.feed.index: return change { $0.feed = storeAddress(value) }
        case .link where repeats(winners.link): return
        case .link, .feed:
            // An address that would run code is kept for exports, under a name that is never published.
            if Address.isSafe(value) { break }
            return ("_" + field.name.string).withBytes { name in
                change { addAttribute(named: name, value: value, isFeed: false, to: &$0) }
            }
        case .id where index == winners.id.index:
            row.sourceID = storeID(value)
            return
        case .after: return change { $0.after = prose() }
        case .checked where truth != nil:
            row.isChecked = truth! || row.isChecked == true
            return
        case .completedAt:
            row.isChecked = true
            return
        case .checkbox where truth != nil:
            row.isChecked = row.isChecked ?? (truth! ? false : nil)
            return
        case .expanded where truth != nil:
            row.isExpanded = truth
            return
        case .collapsed where truth != nil:
            row.isExpanded = !truth!
            return
        case .comment where truth != nil: return
        case .chained where truth != nil:
            row.isChained = truth!
            return
        case .heading where value.count == 1 && value[0] &- 48 <= 6:
            row.heading = value[0] - 48
            return
        case .number: if let number = Int32(value.string) { return change { $0.number = number } }
        default: break
        }
        change {
            addAttribute(
                named: field.name, value: field.value, isFeed: winners.feed.index != nil, hasLogin: hasLogin, to: &$0)
        }
    }

    /// `type="rss"` beside a feed and `type="link"` beside a link say nothing more; an export writes them again.
    private func isImplied(_ field: Field, winners: Winners) -> Bool {
        guard field.name.spells("type") else { return false }
        return winners.feed.index != nil
            ? field.value.spells("rss") : winners.link.index != nil && field.value.spells("link")
    }

    private static func truth(_ value: ByteView) -> Bool? {
        if value.spells("true") || value.spells("yes") || value.spells("checked") || value.spells("1") { return true }
        let isFalse = value.spells("false") || value.spells("no") || value.spells("0")
        return isFalse || value.spells("unchecked") || value.spells("indeterminate") ? false : nil
    }
}

private struct Winner {
    var index: Int?
    var rank = Int.max

    mutating func consider(_ index: Int, rank: Int) { if rank < self.rank { (self.index, self.rank) = (index, rank) } }
}

/// Which field supplies each part of a row.
private struct Winners {
    var title = Winner()
    var note = Winner()
    var link = Winner()
    var feed = Winner()
    var id = Winner()

    mutating func consider(_ field: Field, at index: Int) {
        let value = field.value.trimmed
        guard !value.isEmpty else { return }
        switch field.meaning {
        case .title(let rank): title.consider(index, rank: rank)
        case .note(let rank): note.consider(index, rank: rank)
        case .id(let rank): id.consider(index, rank: rank)
        case .link(let rank) where Address.isUsable(value): link.consider(index, rank: rank)
        // Some readers put a keyword here, such as "vfolder".
        case .feed(let rank) where Address.isUsable(value) && value.contains(where: "./:".utf8.contains):
            feed.consider(index, rank: rank)
        default: break
        }
    }
}

/// Gathers fields whose names or values have no lasting bytes of their own.
final class FieldList {
    private let storage = ByteBuffer()
    private var pending: [(name: Span, value: Span, meaning: FieldMeaning, syntax: TextSyntax?, saved: Int32)] = []
    private var fields: [Field] = []

    var count: Int { pending.count }

    func add(_ name: ByteView, _ value: ByteView, _ meaning: FieldMeaning, syntax: TextSyntax? = nil, saved: Int32 = 0)
    {
        pending.append((storage.store(name), storage.store(value), meaning, syntax, saved))
    }

    func add(_ name: String, _ value: String?, _ meaning: FieldMeaning, syntax: TextSyntax? = nil, saved: Int32 = 0) {
        guard let value else { return }
        name.withBytes { name in value.withBytes { add(name, $0, meaning, syntax: syntax, saved: saved) } }
    }

    /// Makes a row of the fields gathered, and starts afresh.
    @discardableResult
    func addRow(to builder: DocumentBuilder, level: Int, line: Int, cutsTokens: Bool = true) throws(Diagnostic) -> Bool
    {
        defer {
            storage.removeAll()
            pending.removeAll(keepingCapacity: true)
            fields.removeAll(keepingCapacity: true)
        }
        for (name, value, meaning, syntax, saved) in pending {
            fields.append(
                Field(
                    name: storage.view(name.range), value: storage.view(value.range), meaning: meaning, syntax: syntax,
                    saved: saved))
        }
        return try builder.addRow(fields, level: level, line: line, cutsTokens: cutsTokens)
    }
}
