/// A document's `RowDetails`, in about half the room: the pieces of a cut note, which few rows have, are kept apart.
struct DetailsTable: RandomAccessCollection, MutableCollection, Sendable {
    private struct Entry {
        var note = RichText()
        var hasLead = false
        var holdsLink = false
        var link = Span()
        var feed = Span()
        var page = Span()
        var attributes: Range<Int32> = 0..<0
        /// An index into `pieces`, whose first is empty.
        var pieces: Int32 = 0
        var number: Int32?
    }

    private var entries = [Entry()]
    private var pieces = [(lead: RichText(), after: RichText())]

    var startIndex: Int { 0 }
    var endIndex: Int { entries.count }

    subscript(index: Int) -> RowDetails {
        @inline(__always) get {
            let entry = entries[index]
            let (lead, after) = entry.pieces == 0 ? (RichText(), RichText()) : pieces[Int(entry.pieces)]
            return RowDetails(
                note: entry.note, lead: entry.hasLead ? lead : nil, after: after, link: entry.link, feed: entry.feed,
                page: entry.page, holdsLink: entry.holdsLink, number: entry.number, attributes: entry.attributes)
        }
        set {
            var place = entries[index].pieces
            let own = (lead: newValue.lead ?? RichText(), after: newValue.after)
            if place != 0 {
                pieces[Int(place)] = own
            } else if own.lead != RichText() || own.after != RichText() {
                place = Int32(pieces.count)
                pieces.append(own)
            }
            entries[index] = Entry(
                note: newValue.note, hasLead: newValue.lead != nil, holdsLink: newValue.holdsLink, link: newValue.link,
                feed: newValue.feed, page: newValue.page, attributes: newValue.attributes, pieces: place,
                number: newValue.number)
        }
    }

    mutating func append(_ details: RowDetails) {
        entries.append(Entry())
        self[entries.count - 1] = details
    }

    mutating func removeLast(_ count: Int) { entries.removeLast(count) }
    mutating func reserveCapacity(_ count: Int) { entries.reserveCapacity(count) }

    /// Gives back the room that is not used.
    mutating func shrink() { (entries, pieces) = (entries.map { $0 }, pieces.map { $0 }) }
}
