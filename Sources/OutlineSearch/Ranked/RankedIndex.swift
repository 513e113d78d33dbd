import OutlineBytes
import OutlineContent
import OutlineOutput
import OutlinePlatform

/// The index behind a site's ranked results. `Templates/scripts/model/search/site-index.js` reads it.
///
/// - `search.js`: the catalogue. Its name has no hash, so that a change to one page does not change every other.
/// - `terms`: a line for each stem, in order: how many postings it has, the stem, and its forms, with spaces between.
///   All the stems that start with one character are in one shard.
/// - `postings`: a line for each stem. See `TermScorer`.
/// - `passages`: see `Passages`.
package struct RankedIndex: Sendable {
    package static let cataloguePath = OutputFile.assetFolder + "/search.js"
    private static let shardBytes = 16_000
    /// Each batch learns its words afresh, so there are only enough to share the work and to bound its memory. A form
    /// takes the stem of its first spelling in a batch, so their number must not depend on the machine.
    private static let batchBytes = 400_000...8_000_000
    /// Shards are made and handed on in runs of about this size.
    private static let runBytes = 500_000

    /// Shards that have been emitted: the number of the first line of each, and its path.
    private typealias Shards = (starts: [Int], paths: [String])

    private let pages: [SearchedPage]
    private let sizes: [Int]
    private let language: String
    private let terms: MergedTerms

    /// - Parameter language: whose stems the words are cut to.
    package init(_ pages: [SearchedPage], language: String) {
        (self.pages, self.language) = (pages, language)
        sizes = pages.map(\.page.document.allText.count)
        let ranges = Self.batchRanges(sizes: sizes)
        terms = MergedTerms(parallelMap(count: ranges.count) { Self.batch(of: pages[ranges[$0]], in: language) })
    }

    package func emit(to output: Output) {
        let counts = terms.indices.map(terms.postingCount)
        let initial = { terms.stem(of: $0).scalar(at: 0).value.value }
        let byInitial = Self.cut(
            terms.indices, size: { 12 + 8 * terms.formCount(of: $0) }, mayStart: { initial($0) != initial($0 - 1) })
        let dictionary = Self.emitShards("terms", byInitial, to: output) { [terms] term, text in
            text.append(decimal: counts[term])
            text.append(" ")
            text.append(terms.stem(of: term))
            for form in terms.forms(of: term) {
                text.append(" ")
                text.append(form)
            }
        }
        let postings = Self.emitShards(
            "postings", Self.cut(terms.indices, size: { 1 + 3 * counts[$0] }), to: output,
            writeLine: terms.writePostings)
        let passages = emitPassages(to: output)
        func table(_ shards: Shards) -> String {
            "{\"starts\":\(shards.starts),\"hashes\":\(Shard.hashes(in: shards.paths))}"
        }
        let catalogue = Shard.catalogue([
            "pageCount": "\(pages.count)", "sectionCount": "\(pages.reduce(0) { $0 + $1.sections.count })",
            "language": Escaping.json.quoted(language), "initials": "\(dictionary.starts.map(initial))",
            "terms": table(dictionary), "postings": table(postings), "passages": table(passages),
        ])
        output.add(OutputFile(path: Self.cataloguePath, text: catalogue))
    }

    private static func batchRanges(sizes: [Int]) -> [Range<Int>] {
        let total = sizes.reduce(0, +)
        let count = max(total < batchBytes.lowerBound ? 1 : 2, total / batchBytes.upperBound + 1)
        return cut(sizes.indices, every: total / count + 1, size: { sizes[$0] })
    }

    private static func batch(of pages: ArraySlice<SearchedPage>, in language: String) -> IndexBatch {
        var scorer = TermScorer(
            language: language, textBytes: pages.reduce(0) { $0 + $1.page.document.allText.count })
        for page in pages { scorer.add(page) }
        let vocabulary = scorer.vocabulary
        return IndexBatch(
            stems: vocabulary.stems, forms: vocabulary.forms, termOfForm: vocabulary.termOfForm, lists: scorer.lists,
            placeCount: Int(scorer.placeCount))
    }

    private func emitPassages(to output: Output) -> Shards {
        let runs = Self.cut(pages.indices, every: Self.runBytes, size: { sizes[$0] })
        // Each page takes a place, and so does each of its sections.
        let places = pages.reduce(into: [0]) { starts, page in starts.append(starts.last! + 1 + page.sections.count) }
        let made = parallelMap(count: runs.count) { run -> Shards in
            let shards = Passages(pages: Array(pages[runs[run]])).shards()
            output.add(shards.map(\.file))
            return (shards.map { $0.start + places[runs[run].lowerBound] }, shards.map(\.file.path))
        }
        return (made.flatMap(\.starts), made.flatMap(\.paths))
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

    private static func emitShards(
        _ kind: String, _ ranges: [Range<Int>], to output: Output,
        writeLine: @escaping @Sendable (Int, ByteBuffer) -> Void
    ) -> Shards {
        @Sendable func script(_ shard: Int) -> ByteBuffer {
            let text = ByteBuffer(capacity: 2 * shardBytes)
            for item in ranges[shard] {
                writeLine(item, text)
                text.append(UInt8(ascii: "\n"))
            }
            return text.withView(Shard.script)
        }
        let runs = cut(ranges.indices, every: runBytes, size: { _ in shardBytes })
        let paths = parallelMap(count: runs.count) { run in
            let files = runs[run].map { shard in
                OutputFile(asset: kind + ".js", contents: script(shard)) { script(shard) }
            }
            output.add(files)
            return files.map(\.path)
        }
        return (ranges.map(\.lowerBound), paths.flatMap(\.self))
    }
}
