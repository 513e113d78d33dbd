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
    /// Each batch learns its words afresh, so there are only enough to share the work and to bound its memory. A form
    /// takes the stem of its first spelling in a batch, so their number must not depend on the machine.
    private static let batchBytes = 400_000...8_000_000
    private static let passageRunBytes = 500_000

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
        let (passages, terms) = (passageShards(sizes: sizes, areKept: isModest), MergedTerms(batches))
        let counts = terms.indices.map(terms.postingCount)
        let initial = { terms.stem(of: $0).scalar(at: 0).value.value }

        let byInitial = Self.cut(
            terms.indices, size: { 12 + 8 * terms.formCount(of: $0) }, mayStart: { initial($0) != initial($0 - 1) })
        let initials = byInitial.map { initial($0.lowerBound) }
        let dictionary = Self.shards("terms", byInitial, areKept: true) { term, text in
            text.append(decimal: counts[term])
            text.append(" ")
            text.append(terms.stem(of: term))
            for form in terms.forms(of: term) {
                text.append(" ")
                text.append(form)
            }
        }
        let postings = Self.shards(
            "postings", Self.cut(terms.indices, size: { 1 + 3 * counts[$0] }), areKept: isModest,
            writeLine: terms.writePostings)
        func table(_ shards: [(Int, OutputFile)]) -> String {
            "{\"starts\":\(shards.map(\.0)),\"hashes\":\(Shard.hashes(of: shards.map(\.1)))}"
        }
        let catalogue = Shard.catalogue([
            "pageCount": "\(pages.count)", "sectionCount": "\(pages.reduce(0) { $0 + $1.sections.count })",
            "language": Escaping.json.quoted(language), "initials": "\(initials)", "terms": table(dictionary),
            "postings": table(postings), "passages": table(passages),
        ])
        return (dictionary + postings + passages).map(\.1) + [OutputFile(path: Self.cataloguePath, text: catalogue)]
    }

    private func batchRanges(sizes: [Int]) -> [Range<Int>] {
        let total = sizes.reduce(0, +)
        let count = max(total < Self.batchBytes.lowerBound ? 1 : 2, total / Self.batchBytes.upperBound + 1)
        return Self.cut(pages.indices, every: total / count + 1, size: { sizes[$0] })
    }

    private func batch(of pages: ArraySlice<SearchedPage>) -> IndexBatch {
        var weigher = PageWeigher(
            language: language, textBytes: pages.reduce(0) { $0 + $1.page.document.allText.count })
        for page in pages { weigher.add(page) }
        let vocabulary = weigher.vocabulary
        return IndexBatch(
            stems: vocabulary.stems, forms: vocabulary.forms, termOfForm: vocabulary.termOfForm, lists: weigher.lists,
            placeCount: Int(weigher.placeCount))
    }

    /// Each shard, with the place of its first line.
    private func passageShards(sizes: [Int], areKept: Bool) -> [(Int, OutputFile)] {
        let runs = Self.cut(pages.indices, every: Self.passageRunBytes, size: { sizes[$0] })
        let starts = pages.reduce(into: [0]) { $0.append($0[$0.count - 1] + 1 + $1.sections.count) }
        return parallelMap(count: runs.count) { run in
            Passages(pages: Array(pages[runs[run]])).shards(areKept: areKept).map {
                ($0 + starts[runs[run].lowerBound], $1)
            }
        }.flatMap(\.self)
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
