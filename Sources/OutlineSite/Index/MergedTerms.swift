import OutlineBytes

/// A run of pages, indexed by itself.
struct IndexBatch: Sendable {
    let stems: WordTable
    let forms: WordTable
    let termOfForm: [Int32]
    let lists: PostingLists
    let placeCount: Int
}

/// The terms of several batches, numbered in the order of their stems.
final class MergedTerms: Sendable {
    private let batches: [IndexBatch]
    private let stems: WordTable
    private let forms: WordTable
    /// Each term's number in `stems`.
    private let order: [Int]
    /// For each stem, its number in each batch, or -1.
    private let sources: [Int32]
    /// Each stem's forms are a chain of these, which `firstLinks` leads to and -1 ends.
    private let links: [(form: Int, next: Int)]
    private let firstLinks: [Int]

    init(_ batches: [IndexBatch]) {
        var (stems, forms, sources) = (WordTable(), WordTable(), [Int32]())
        var (links, firstLinks) = ([(form: Int, next: Int)](), [Int]())
        for (number, batch) in batches.enumerated() {
            let merged = (0..<batch.stems.count).map { term in
                let stem = stems.number(of: batch.stems[term])
                if stem == firstLinks.count {
                    firstLinks.append(-1)
                    for _ in batches.indices { sources.append(-1) }
                }
                sources[stem * batches.count + number] = Int32(term)
                return stem
            }
            for (form, term) in batch.termOfForm.enumerated() {
                let (form, stem) = (forms.number(of: batch.forms[form]), merged[Int(term)])
                var link = firstLinks[stem]
                while link >= 0, links[link].form != form { link = links[link].next }
                guard link < 0 else { continue }
                links.append((form, firstLinks[stem]))
                firstLinks[stem] = links.count - 1
            }
        }
        order = firstLinks.indices.map { (text: stems[$0], stem: $0) }.sorted { $0.text.precedes($1.text) }.map(\.stem)
        (self.batches, self.stems, self.forms, self.sources) = (batches, stems, forms, sources)
        (self.links, self.firstLinks) = (links, firstLinks)
    }

    var indices: Range<Int> { order.indices }

    func stem(of term: Int) -> ByteView { stems[order[term]] }

    /// In order.
    func forms(of term: Int) -> [ByteView] {
        var (found, link) = ([ByteView](), firstLinks[order[term]])
        while link >= 0 {
            found.append(forms[links[link].form])
            link = links[link].next
        }
        return found.count > 1 ? found.sorted { $0.precedes($1) } : found
    }

    func postingCount(of term: Int) -> Int {
        batches.indices.reduce(0) { $0 + (source(of: term, in: $1).map(batches[$1].lists.count) ?? 0) }
    }

    func writePostings(of term: Int, to output: ByteBuffer) {
        var (previous, firstPlace) = (0, 0)
        for batch in batches.indices {
            if let own = source(of: term, in: batch) {
                batches[batch].lists.write(own, shiftedBy: firstPlace, after: &previous, to: output)
            }
            firstPlace += batches[batch].placeCount
        }
    }

    private func source(of term: Int, in batch: Int) -> Int? {
        let own = sources[order[term] * batches.count + batch]
        return own < 0 ? nil : Int(own)
    }
}
