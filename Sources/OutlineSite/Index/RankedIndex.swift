import OutlineBytes
import OutlinePlatform

/// The index behind a site's ranked results. `Templates/scripts/search/site-index.js` reads it.
///
/// - `search.js`: the catalogue. Its name has no hash, so that a change to one page does not change every other.
/// - `terms`: a line for each stem, in order: how many postings it has, the stem, and its forms, with spaces between.
///   All the stems that start with one character are in one shard.
/// - `postings`: a line for each stem. See `PageWeigher`.
/// - `passages`: see `Passages`.
struct RankedIndex: Sendable {
    static let cataloguePath = Assets.folder + "/search.js"
    private static let shardBytes = 16_000
    /// Each batch learns its words afresh, so there are only enough to share the work and to bound its memory.
    private static let batchBytes = 400_000...8_000_000
    /// Passages are cut in runs of this much text, however many cores there are.
    private static let passageRunBytes = 500_000

    /// A run of pages, indexed by itself.
    private struct Batch: Sendable {
        let stems: WordTable
        let forms: WordTable
        let termOfForm: [Int32]
        let lists: PostingLists
        let placeCount: Int
    }

    /// A stem, with its number in each batch that has it.
    private struct Term: Sendable {
        let stem: Int
        var sources: [(batch: Int, term: Int)] = []
        var forms: [Int] = []
    }

    private let pages: [SearchedPage]
    private let language: String

    /// Makes the files on another core, if the site has several pages.
    static func start(_ project: Project, pages: [Page]) -> Pending<[OutputFile]>? {
        project.isSinglePage ? nil : Pending { files(of: project, pages: pages) }
    }

    static func files(of project: Project, pages: [Page]) -> [OutputFile] { RankedIndex(project, pages: pages).files() }

    private init(_ project: Project, pages: [Page]) {
        self.pages = SearchedPage.all(of: project, pages: pages)
        let own = pages.compactMap { $0.document.language }
        language = project.identity.language ?? (own.count * 2 > pages.count ? own[0] : "en")
    }

    private func files() -> [OutputFile] {
        let sizes = pages.map(\.page.document.allText.count)
        let (ranges, isModest) = (batchRanges(sizes: sizes), sizes.reduce(0, +) < Shard.keptBytes)
        let batches = parallelMap(count: ranges.count) { batch(of: pages[ranges[$0]]) }
        let offsets = batches.reduce(into: [0]) { $0.append($0[$0.count - 1] + $1.placeCount) }
        let passages = passageShards(sizes: sizes, areKept: isModest)
        let (terms, stems, forms) = Self.merge(batches)
        let counts = terms.map { $0.sources.reduce(0) { $0 + batches[$1.batch].lists.count(of: $1.term) } }
        let initial = { (term: Int) in stems[terms[term].stem].scalar(at: 0).value.value }

        let byInitial = Self.cut(
            terms.indices, size: { 12 + 8 * terms[$0].forms.count }, mayStart: { initial($0) != initial($0 - 1) })
        let initials = byInitial.map { initial($0.lowerBound) }
        let dictionary = Self.shards("terms", byInitial, areKept: true) { number, text in
            text.append(decimal: counts[number])
            let spellings = terms[number].forms.map { forms[$0] }.sorted { $0.precedes($1) }
            for word in [stems[terms[number].stem]] + spellings {
                text.append(UInt8(ascii: " "))
                text.append(word)
            }
        }
        let postings = Self.shards("postings", Self.cut(terms.indices, size: { 1 + 3 * counts[$0] }), areKept: isModest)
        {
            var previous = 0
            for (batch, term) in terms[$0].sources {
                batches[batch].lists.write(term, shiftedBy: offsets[batch], after: &previous, to: $1)
            }
        }
        func table(_ shards: [(Int, OutputFile)]) -> String {
            "{\"starts\":\(shards.map(\.0)),\"hashes\":\(Shard.hashes(of: shards.map(\.1)))}"
        }
        let catalogue = Shard.catalogue([
            "pageCount": "\(pages.count)", "sectionCount": "\(offsets[batches.count] - pages.count)",
            "language": Escaping.json.quoted(language), "initials": "\(initials)", "terms": table(dictionary),
            "postings": table(postings), "passages": table(passages),
        ])
        return (dictionary + postings + passages).map(\.1) + [OutputFile(path: Self.cataloguePath, text: catalogue)]
    }

    private func batchRanges(sizes: [Int]) -> [Range<Int>] {
        let total = sizes.reduce(0, +)
        let count = max(min(total / Self.batchBytes.lowerBound + 1, coreCount), total / Self.batchBytes.upperBound + 1)
        return Self.cut(pages.indices, every: total / count + 1, size: { sizes[$0] })
    }

    private func batch(of pages: ArraySlice<SearchedPage>) -> Batch {
        var weigher = PageWeigher(
            language: language, textBytes: pages.reduce(0) { $0 + $1.page.document.allText.count })
        for page in pages { weigher.add(page) }
        let vocabulary = weigher.vocabulary
        return Batch(
            stems: vocabulary.stems, forms: vocabulary.forms, termOfForm: vocabulary.termOfForm, lists: weigher.lists,
            placeCount: Int(weigher.placeCount))
    }

    /// Each shard, with the place of its first line.
    private func passageShards(sizes: [Int], areKept: Bool) -> [(Int, OutputFile)] {
        let runs = Self.cut(pages.indices, every: Self.passageRunBytes, size: { sizes[$0] })
        let starts = pages.reduce(into: [0]) { $0.append($0[$0.count - 1] + 1 + $1.sections.count) }
        return parallelMap(count: runs.count) { run in
            Passages(pages: Array(pages[runs[run]])).shards(areKept: areKept).map { ($0 + starts[runs[run].lowerBound], $1) }
        }.flatMap(\.self)
    }

    /// The terms of all the batches, in the order of their stems.
    private static func merge(_ batches: [Batch]) -> (terms: [Term], stems: WordTable, forms: WordTable) {
        var (terms, stems, forms) = ([Term](), WordTable(), WordTable())
        for (number, batch) in batches.enumerated() {
            let merged = (0..<batch.stems.count).map { term in
                let stem = stems.number(of: batch.stems[term])
                if stem == terms.count { terms.append(Term(stem: stem)) }
                terms[stem].sources.append((number, term))
                return stem
            }
            for (form, term) in batch.termOfForm.enumerated() {
                let (form, stem) = (forms.number(of: batch.forms[form]), merged[Int(term)])
                if !terms[stem].forms.contains(form) { terms[stem].forms.append(form) }
            }
        }
        let keys = terms.map { (text: stems[$0.stem], term: $0.stem) }.sorted { $0.text.precedes($1.text) }
        return (keys.map { terms[$0.term] }, stems, forms)
    }

    /// Runs of about `limit` in size, each of which starts where `mayStart` allows.
    private static func cut(
        _ items: Range<Int>, every limit: Int = shardBytes, size: (Int) -> Int, mayStart: (Int) -> Bool = { _ in true }
    ) -> [Range<Int>] {
        var (starts, filled) = ([Int](), limit)
        for item in items {
            if filled >= limit, starts.isEmpty || mayStart(item) {
                starts.append(item)
                filled = 0
            }
            filled += size(item)
        }
        return zip(starts, starts.dropFirst() + [items.upperBound]).map { $0..<$1 }
    }

    private static func shards(
        _ kind: String, _ ranges: [Range<Int>], areKept: Bool, writeLine: @escaping @Sendable (Int, ByteBuffer) -> Void
    ) -> [(Int, OutputFile)] {
        parallelMap(count: ranges.count) { shard in
            let file = OutputFile(asset: kind + ".js", isKept: areKept) {
                let text = ByteBuffer(capacity: 2 * shardBytes)
                for item in ranges[shard] {
                    writeLine(item, text)
                    text.append(UInt8(ascii: "\n"))
                }
                return text.withView(Shard.script)
            }
            return (ranges[shard].lowerBound, file)
        }
    }
}
