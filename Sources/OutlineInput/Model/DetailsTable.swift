/// A document's `RowDetails`, in about half the room: what few rows have, such as the pieces of a cut note, is kept apart.
@usableFromInline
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

    private struct Pieces: Equatable {
        var lead = RichText()
        var after = RichText()
        var linkedCount: Int32 = 0
    }

    private var entries = [Entry()]
    private var pieces = [Pieces()]

    @usableFromInline var startIndex: Int { 0 }
    @usableFromInline var endIndex: Int { entries.count }

    @usableFromInline subscript(index: Int) -> RowDetails {
        @inline(__always) get {
            let entry = entries[index]
            let rare = entry.pieces == 0 ? Pieces() : pieces[Int(entry.pieces)]
            return RowDetails(
                note: entry.note, lead: entry.hasLead ? rare.lead : nil, after: rare.after, link: entry.link,
                feed: entry.feed,
                page: entry.page, linkedCount: rare.linkedCount, holdsLink: entry.holdsLink, number: entry.number,
                attributes: entry.attributes)
        }
        set { entries[index] = entry(for: newValue, pieces: entries[index].pieces) }
    }

    var hasFeeds: Bool { entries.contains { !$0.feed.isEmpty } }
    @usableFromInline func attributes(at index: Int) -> Range<Int32> { entries[index].attributes }

    mutating func append(_ details: RowDetails) { entries.append(entry(for: details, pieces: 0)) }

    /// - Parameter place: where the row's pieces are, if it has had any.
    @inline(__always) private mutating func entry(for details: RowDetails, pieces place: Int32) -> Entry {
        var place = place
        let own = Pieces(lead: details.lead ?? RichText(), after: details.after, linkedCount: details.linkedCount)
        if place != 0 {
            pieces[Int(place)] = own
        } else if own != Pieces() {
            place = Int32(pieces.count)
            pieces.append(own)
        }
        return Entry(
            note: details.note, hasLead: details.lead != nil, holdsLink: details.holdsLink, link: details.link,
            feed: details.feed, page: details.page, attributes: details.attributes, pieces: place,
            number: details.number)
    }

    mutating func removeLast(_ count: Int) { entries.removeLast(count) }
    mutating func reserveCapacity(_ count: Int) { entries.reserveCapacity(count) }

    /// Gives back the room that is not used.
    mutating func shrink() { (entries, pieces) = (entries.map { $0 }, pieces.map { $0 }) }
}
