import OutlineBytes
import OutlineContent
import OutlineCore
import OutlineInput
import OutlineOutput
import OutlinePlatform

/// Says which parts of a long page's `FilterIndex` hold a word or an id, so that the page can load only those.
/// `Templates/scripts/model/search/lookup.js` reads it.
///
/// - `lookup`: the catalogue, with the first word of each `words` shard and the names of the outline's fields.
/// - `words`: a line for each word in a range of the alphabet. After a tab come pairs of packed numbers: the step to
///   the next group of five parts that has the word, and a bit for each of the five.
/// - `ids`: a line for each part, with 18 bits of the hash of each of its ids whose other bits choose this shard.
struct PartLookup: Sendable {
    private static let partsPerGroup = 5
    private static let entriesPerShard = 12_000
    private static let idsPerShard = 8000
    private static let gatheredBytes = 8000

    /// Words, each with a bit for every part that holds it.
    private struct Occurrences: Sendable {
        var words = WordTable()
        var masks: [UInt8] = []

        @inline(never) mutating func add(runsOf text: ByteView, mask: UInt8) {
            for range in Words.Runs(text) {
                let number = words.number(of: range, in: text)
                if number == masks.count { masks.append(mask) } else { masks[number] |= mask }
            }
        }
    }

    private struct Group: Sendable {
        var found = Occurrences()
        var fields = WordTable()
    }

    let index: FilterIndex

    /// The catalogue comes first.
    func files() -> [OutputFile] {
        let groups = parallelMap(count: (index.partCount - 1) / Self.partsPerGroup + 1, group)
        let starts = Self.shardStarts(groups)
        let (words, ids) = (Self.wordShards(groups, starts: starts), idShards())
        let names = groups.flatMap { group in (0..<group.fields.count).map { group.fields[$0].string } }
        let catalogue = ByteBuffer()
        catalogue.append(
            Shard.catalogue([
                "starts": Shard.list((0..<starts.count).map { Escaping.json.quoted(starts[$0].string) }),
                "words": Shard.hashes(in: words.map(\.path)), "ids": Shard.hashes(in: ids.map(\.path)),
                "fields": Shard.list(Set(names).sorted().map(Escaping.json.quoted)),
            ]))
        return [OutputFile(asset: "lookup.js", contents: catalogue)] + words + ids
    }

    @Sendable private func group(_ number: Int) -> Group {
        let (document, text) = (index.page.document, index.page.document.allText)
        var (group, runs) = (Group(), Occurrences())
        // Words are found quicker in one long text than in many short ones.
        let gathered = ByteBuffer(capacity: 2 * Self.gatheredBytes)
        func gather(_ piece: ByteView) {
            gathered.append(piece)
            gathered.append(" ")
        }
        for place in 0..<Self.partsPerGroup {
            let rows = index.rows(ofPart: number * Self.partsPerGroup + place)
            for row in rows {
                gather(text[document.rows[row].title.plain])
                document.forEachSearchedDetail(of: row, gather)
                document.forEachField(of: row) { _ = group.fields.number(of: text[$0.name]) }
                guard gathered.count > Self.gatheredBytes || row == rows.last else { continue }
                runs.add(runsOf: gathered.view, mask: 1 << place)
                gathered.removeAll()
            }
        }
        let (folder, folded) = (TextFolder(), ByteBuffer())
        for (number, mask) in runs.masks.enumerated() {
            let run = runs.words[number]
            folded.removeAll()
            if run.isASCII {
                for index in run.indices { folded.append(run[index].lowercased) }
                group.found.add(runsOf: folded.view, mask: mask)
            } else {
                folder.fold(run, into: folded)
                Words.forEach(inFolded: folded.view) { group.found.add(runsOf: $0, mask: mask) }
            }
        }
        return group
    }

    /// Cuts the alphabet by a sample of the words, which spares sorting them all.
    private static func shardStarts(_ groups: [Group]) -> WordTable {
        let step = 97
        let sample = groups.flatMap { group in
            stride(from: 0, to: group.found.words.count, by: step).map { group.found.words[$0] }
        }
        .sorted { $0.precedes($1) }
        var starts = WordTable()
        _ = starts.number(of: .empty)
        for place in stride(from: 0, to: sample.count, by: entriesPerShard / step).dropFirst() {
            _ = starts.number(of: sample[place])
        }
        return starts
    }

    private static func wordShards(_ groups: [Group], starts: WordTable) -> [OutputFile] {
        // For each group, the words that go to each shard.
        let members = parallelMap(count: groups.count) { number in
            let (words, bounds) = (groups[number].found.words, (0..<starts.count).map { starts[$0] })
            var members = [[Int32]](repeating: [], count: bounds.count)
            for word in 0..<words.count {
                var (low, high) = (0, bounds.count)
                while high - low > 1 {
                    let middle = (low + high) / 2
                    if words[word].precedes(bounds[middle]) { high = middle } else { low = middle }
                }
                members[low].append(Int32(word))
            }
            return members
        }
        return parallelMap(count: starts.count) { shard in
            var words = WordTable()
            let (lists, text) = (PostingLists(), ByteBuffer())
            for (number, group) in groups.enumerated() {
                for word in members[number][shard].lazy.map(Int.init) {
                    lists.add(
                        words.number(of: group.found.words[word]), in: Int32(number),
                        value: Int32(group.found.masks[word]))
                }
            }
            for word in 0..<words.count {
                text.append(words[word])
                text.append(UInt8(ascii: "\t"))
                lists.writeLine(of: word, to: text)
            }
            return text.withView { Shard.file("words", text: $0) }
        }
    }

    private func idShards() -> [OutputFile] {
        let count = min((index.page.document.rows.count - 1) / Self.idsPerShard + 1, 1 << 10)
        // For each part, its line of each shard.
        let lines = parallelMap(count: index.partCount) { [ids = index.page.ids] part in
            var lines = [[UInt8]](repeating: [], count: count)
            for row in index.rows(ofPart: part) {
                let hash = Self.hash(ofID: ids[row])
                let shard = Int(UInt32(hash >> 18) % UInt32(count))
                for place in 0..<3 { lines[shard].append(UInt8(63 + (hash >> (6 * place)) & 63)) }
            }
            return lines
        }
        return parallelMap(count: count) { shard in
            var text: [UInt8] = []
            for part in lines { text += part[shard] + [UInt8(ascii: "\n")] }
            return text.withBytes { Shard.file("ids", text: $0) }
        }
    }

    /// FNV-1a, which is short in JavaScript too, with its weak low bits mixed.
    static func hash(ofID id: ByteView) -> Int {
        var hash: UInt32 = 0x811C_9DC5
        for index in 0..<id.count { hash = (hash ^ UInt32(id[index])) &* 0x100_0193 }
        hash = (hash ^ hash >> 15) &* 0x9E37_79B1
        return Int(hash ^ hash >> 16)
    }
}
