import OutlineBytes

/// Works out how much each term says about each page and section: BM25 for the text, and more for a word in a name.
///
/// Each page takes a place, and then each of its sections does. A posting's value is twice its weight, plus 1 for a page.
struct PageWeigher {
    /// A weight of 1 is stored as this.
    private static let scale: Float = 20

    /// What is known of each term in one page or section.
    private struct Tally {
        struct Entry {
            var inText: Float = 0
            var inHeadings: Float = 0
            var inNames: Float = 0
            var isSeen = false
        }

        private var entries: [Entry] = []
        private var seen: [Int32] = []
        var length = 0

        @inline(__always) mutating func change(_ term: Int32, _ body: (inout Entry) -> Void) {
            while entries.count <= term { entries.append(Entry()) }
            if !entries[Int(term)].isSeen { seen.append(term) }
            entries[Int(term)].isSeen = true
            body(&entries[Int(term)])
        }

        mutating func drain(_ body: (Int32, Entry) -> Void) {
            for term in seen {
                body(term, entries[Int(term)])
                entries[Int(term)] = Entry()
            }
            seen.removeAll(keepingCapacity: true)
            length = 0
        }
    }

    private typealias Name = [(term: Int32, weight: Float)]

    private(set) var vocabulary: SearchVocabulary
    private(set) var postings: [Posting] = []
    private(set) var placeCount = 0
    private var whole = Tally()
    private var part = Tally()
    private var ofSections: [Posting] = []

    init(language: String, textBytes: Int) {
        vocabulary = SearchVocabulary(language: language)
        // Room that is never touched costs nothing, whereas growing copies every posting.
        postings.reserveCapacity(textBytes / 6)
    }

    mutating func add(_ searched: SearchedPage, sections: [SearchedPage.Section]) {
        let (document, place) = (searched.page.document, placeCount)
        var names: Name = []
        for (text, weight) in [(document.title, 1), (searched.label, 1), (searched.fileName, 0.7 as Float)] {
            names += text.withBytes { name($0, weight: weight) }
        }
        for label in searched.path { names += label.withBytes { name($0, weight: 0.25) } }
        for key in ["description", "keywords", "tags"] {
            names += document.metadata(named: key)?.withBytes { name($0, weight: 0.4) } ?? []
        }
        for (term, weight) in names { whole.change(term) { $0.inNames = max($0.inNames, weight) } }
        for section in sections {
            placeCount += 1
            note(names, share: section.head == nil ? 1 : 0.35)
            if let head = section.head {
                let title = name(searched.title(of: head), weight: 1)
                note(title, share: 1)
                for (term, weight) in title { whole.change(term) { $0.inHeadings += weight } }
                for above in searched.titles(above: head) {
                    note(name(above, weight: 1), share: 0.35)
                }
            }
            searched.forEachText(in: section) { count($0) }
            finishSection()
        }
        finishPage(at: place)
    }

    /// A word says more of a name that has few others.
    private mutating func name(_ text: ByteView, weight: Float) -> Name {
        var uses: [SearchVocabulary.Use] = []
        let length = vocabulary.forEachUse(in: text) { uses.append($0) }
        return uses.map { ($0.term, weight * $0.share * (0.5 + 0.5 / Float(length))) }
    }

    private mutating func note(_ name: Name, share: Float) {
        for (term, weight) in name { part.change(term) { $0.inNames = max($0.inNames, weight * share) } }
    }

    private mutating func count(_ text: ByteView) {
        let length = vocabulary.forEachUse(in: text) { use in part.change(use.term) { $0.inText += use.share } }
        part.length += length
    }

    /// Lengths are set against usual ones, and not the site's mean, so that each page can be weighed by itself.
    private static func damping(_ strength: Float, length: Int, usual: Float) -> Float {
        strength * (0.4 + 0.6 * Float(length) / usual)
    }

    private static func value(_ weight: Float) -> Int { 2 * max(Int(weight * scale + 0.5), 1) }

    private mutating func finishSection() {
        let damping = Self.damping(1.5, length: part.length, usual: 150)
        whole.length += part.length
        part.drain { term, entry in
            whole.change(term) { $0.inText += entry.inText }
            let weight = entry.inText / (entry.inText + damping) + entry.inNames
            ofSections.append(Posting(Int(term), in: placeCount, Self.value(weight)))
        }
    }

    private mutating func finishPage(at place: Int) {
        let damping = Self.damping(3, length: whole.length, usual: 1200)
        whole.drain { term, entry in
            let ofHeadings = 0.5 * entry.inHeadings / (entry.inHeadings + 1)
            let weight = entry.inText / (entry.inText + damping) + ofHeadings + entry.inNames
            postings.append(Posting(Int(term), in: place, Self.value(weight) + 1))
        }
        postings += ofSections
        ofSections.removeAll(keepingCapacity: true)
        placeCount += 1
    }
}
