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
    /// For each stem, the numbers in `forms` of those that lead to it.
    private let formsOfStem: [[Int]]

    init(_ batches: [IndexBatch]) {
        var (stems, forms, sources, formsOfStem) = (WordTable(), WordTable(), [Int32](), [[Int]]())
        for (number, batch) in batches.enumerated() {
            let merged = (0..<batch.stems.count).map { term in
                let stem = stems.number(of: batch.stems[term])
                if stem == formsOfStem.count {
                    formsOfStem.append([])
                    sources += repeatElement(-1, count: batches.count)
                }
                sources[stem * batches.count + number] = Int32(term)
                return stem
            }
            for (form, term) in batch.termOfForm.enumerated() {
                let (form, stem) = (forms.number(of: batch.forms[form]), merged[Int(term)])
                if !formsOfStem[stem].contains(form) { formsOfStem[stem].append(form) }
            }
        }
        order = formsOfStem.indices.map { (text: stems[$0], stem: $0) }.sorted { $0.text.precedes($1.text) }.map(\.stem)
        (self.batches, self.stems, self.forms, self.sources) = (batches, stems, forms, sources)
        self.formsOfStem = formsOfStem
    }

    var indices: Range<Int> { order.indices }

    func stem(of term: Int) -> ByteView { stems[order[term]] }
    func formCount(of term: Int) -> Int { formsOfStem[order[term]].count }

    /// In order.
    func forms(of term: Int) -> [ByteView] { formsOfStem[order[term]].map { forms[$0] }.sorted { $0.precedes($1) } }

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
