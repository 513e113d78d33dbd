import OutlineBytes
import OutlineContent

/// Works out how much each term says about each page and section: BM25 for the text, and more for a word in a name.
///
/// Each page takes a place, and then each of its sections does. A posting's value is twice its weight, plus 1 for a page.
///
/// A word in a page's names or a section's title counts a little in all the sections below. A second posting at the same
/// place says so, and not one for each: its value is the least that they have, plus `sectionsUnit` times their number.
struct TermScorer: ~Copyable {
    /// A weight of 1 is stored as this.
    private static let scale: Float = 20

    /// How much more the name of a symbol counts, so that it comes before the texts that mention it.
    private static let ofSymbol: Float = 3

    /// How much a word counts for what stands under the page or the title that has it.
    private static let fromAbove: Float = 0.35
    private static let sectionsUnit: Int32 = 16

    /// What is known of each term in one page or section. If private, it crashes a debug build of Swift 6.3.
    struct Tally: ~Copyable {
        struct Entry {
            var inText: Float = 0
            var inHeadings: Float = 0
            var inNames: Float = 0
            var isSeen = false
        }

        private var entries = PlainList<Entry>()
        private var seen = PlainList<Int32>()
        var length = 0

        @inline(never) mutating func makeRoom(forTerms count: Int) { entries.extend(to: count, with: Entry()) }

        @inline(__always) mutating func change(_ term: Int32, _ body: (inout Entry) -> Void) {
            seen.append(term, if: !entries[Int(term)].isSeen)
            entries[Int(term)].isSeen = true
            body(&entries[Int(term)])
        }

        /// Changes only a term that has been seen.
        @inline(__always) mutating func raise(_ term: Int32, inNamesTo least: Float) {
            if entries[Int(term)].isSeen { entries[Int(term)].inNames = max(entries[Int(term)].inNames, least) }
        }

        @inline(__always) mutating func drain(_ body: (Int32, Entry) -> Void) {
            for index in seen.indices {
                let term = seen[index]
                body(term, entries[Int(term)])
                entries[Int(term)] = Entry()
            }
            seen.removeAll()
            length = 0
        }
    }

    private(set) var vocabulary = SearchVocabulary()
    /// Of the pages that name none.
    private let language: String
    let lists: PostingLists
    private(set) var placeCount: Int32 = 0
    private var whole = Tally()
    private var part = Tally()
    /// These wait, since the page's own postings come first.
    private var ofSections = PlainList<(term: Int32, place: Int32, value: Int32)>()
    /// The words of the page's names, of the titles on the way to a section, and then those of the text last read.
    private var words = PlainList<SearchVocabulary.Use>()
    /// Words are found quicker in one long text than in many short ones.
    private let gathered = ByteBuffer(capacity: 4000)

    init(language: String, textBytes: Int) {
        self.language = language
        lists = PostingLists(capacity: 2 * textBytes)
    }

    mutating func add(_ searched: SearchedPage) {
        vocabulary.speak(searched.page.document.language ?? language)
        let place = placeCount
        words.removeAll()
        for (text, weight) in [
            (searched.page.document.title, 1), (searched.label, 1), (searched.fileName, 0.7 as Float),
        ] {
            _ = text.withBytes { addName($0, weight: weight) }
        }
        for label in searched.path { _ = label.withBytes { addName($0, weight: 0.25) } }
        for key in ["description", "keywords", "tags"] {
            _ = searched.page.document.metadata(named: key)?.withBytes { addName($0, weight: 0.4) }
        }
        let ofPage = words.indices
        for index in ofPage {
            whole.change(words[index].term) { [word = words[index]] in $0.inNames = max($0.inNames, word.share) }
        }
        // The rows that lead to a section, and where the words of their titles are.
        var (way, titles) = ([Int](), [Range<Int>]())
        for (number, section) in searched.sections.enumerated() {
            placeCount += 1
            titles.removeLast(titles.count - searched.follow(section, along: &way))
            words.truncate(to: (titles.last ?? ofPage).upperBound)
            for row in way[titles.count...] { titles.append(addName(searched.title(of: row), weight: 1)) }
            if section.head == nil { note(ofPage, share: 1) }
            if let row = section.head ?? section.rows.first, searched.page.document.rows[row].isSymbol {
                note(addName(searched.title(of: row), weight: 1), share: Self.ofSymbol)
            }
            let title = titles.last ?? ofPage.upperBound..<ofPage.upperBound
            note(title, share: 1)
            for index in title {
                let word = words[index]
                whole.change(word.term) { $0.inHeadings += word.share }
                part.change(word.term) { $0.inHeadings = max($0.inHeadings, word.share) }
            }
            searched.forEachText(in: section) { [gathered] in
                gathered.append($0)
                gathered.append(" ")
            }
            if !gathered.isEmpty { countGathered() }
            for index in 0..<title.lowerBound {
                part.raise(words[index].term, inNamesTo: words[index].share * Self.fromAbove)
            }
            finishSection(withBelow: searched.sectionCount(below: number))
        }
        finishPage(at: place)
    }

    /// - Returns: where its words are in `words`, and its length.
    private mutating func read(_ text: ByteView) -> (words: Range<Int>, length: Int) {
        let start = words.count
        let length = vocabulary.addUses(in: text, to: &words)
        whole.makeRoom(forTerms: vocabulary.stems.count)
        part.makeRoom(forTerms: vocabulary.stems.count)
        return (start..<words.count, length)
    }

    /// A word says more of a name that has few others.
    /// - Returns: where its words are in `words`.
    private mutating func addName(_ text: ByteView, weight: Float) -> Range<Int> {
        let (name, length) = read(text)
        let share = 0.5 + 0.5 / Float(length)
        for index in name { words[index].share = weight * words[index].share * share }
        return name
    }

    private mutating func note(_ name: Range<Int>, share: Float) {
        for index in name {
            let word = words[index]
            part.change(word.term) { $0.inNames = max($0.inNames, word.share * share) }
        }
    }

    @inline(never) private mutating func countGathered() {
        // The table of words is quickest with this much to read past each.
        gathered.append("               ")
        let (found, length) = read(gathered.view)
        gathered.removeAll()
        for index in found { part.change(words[index].term) { [word = words[index]] in $0.inText += word.share } }
        part.length += length
    }

    /// Lengths are set against usual ones, and not the site's mean, so that each page can be weighed by itself.
    private static func damping(_ strength: Float, length: Int, usual: Float) -> Float {
        strength * (0.4 + 0.6 * Float(length) / usual)
    }

    private static func value(_ weight: Float) -> Int32 { 2 * max(Int32(weight * scale + 0.5), 1) }

    private static func value(passingOn share: Float, to sectionCount: Int32) -> Int32 {
        value(share * fromAbove) + sectionsUnit * sectionCount
    }

    /// - Parameter sectionCount: how many stand below it.
    private mutating func finishSection(withBelow sectionCount: Int) {
        let damping = Self.damping(1.5, length: part.length, usual: 150)
        whole.length += part.length
        part.drain { term, entry in
            whole.change(term) { $0.inText += entry.inText }
            let weight = entry.inText / (entry.inText + damping) + entry.inNames
            ofSections.append((term, placeCount, Self.value(weight)))
            guard entry.inHeadings > 0, sectionCount > 0 else { return }
            ofSections.append((term, placeCount, Self.value(passingOn: entry.inHeadings, to: Int32(sectionCount))))
        }
    }

    private mutating func finishPage(at place: Int32) {
        let damping = Self.damping(3, length: whole.length, usual: 1200)
        whole.drain { term, entry in
            let ofHeadings = 0.5 * entry.inHeadings / (entry.inHeadings + 1)
            let weight = entry.inText / (entry.inText + damping) + ofHeadings + entry.inNames
            lists.add(Int(term), in: place, value: Self.value(weight) + 1)
            guard entry.inNames > 0 else { return }
            lists.add(Int(term), in: place, value: Self.value(passingOn: entry.inNames, to: placeCount - place))
        }
        for index in ofSections.indices {
            lists.add(Int(ofSections[index].term), in: ofSections[index].place, value: ofSections[index].value)
        }
        ofSections.removeAll()
        placeCount += 1
    }
}
