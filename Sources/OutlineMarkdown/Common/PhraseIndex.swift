import OutlineBytes

/// Finds any phrase in a long text without reading all of it, by the places of each run of a few bytes.
struct PhraseIndex: Sendable {
    private static let runLength = 6
    /// Reading a text shorter than this is quicker than asking an index.
    private static let shortestIndexed = 8000

    /// For each bucket of runs, how many it has and the first of them. `next` leads from each to the one after.
    private var counts: [Int32]
    private var firsts: [Int32]
    private var next: [Int32]

    /// The offset of the first use of a phrase in a file.
    static func find(_ phrase: String, in file: IncludedFile, from start: Int) -> Int? {
        file.text.withBytes { text in
            guard text.count >= shortestIndexed, phrase.utf8.count >= runLength else {
                return text.find(phrase, from: start)
            }
            let index = file.index(named: "phrases") { PhraseIndex(text) }
            return phrase.withBytes { index.find($0, in: text, from: start) }
        }
    }

    private init(_ text: ByteView) {
        counts = Array(repeating: 0, count: text.count / 4)
        firsts = Array(repeating: -1, count: text.count / 4)
        next = Array(repeating: -1, count: text.count)
        for offset in (0...text.count - Self.runLength).reversed() {
            let bucket = bucket(of: text, at: offset)
            (next[offset], firsts[bucket]) = (firsts[bucket], Int32(offset))
            counts[bucket] += 1
        }
    }

    private func bucket(of text: ByteView, at offset: Int) -> Int {
        let hash = text[offset..<offset + Self.runLength].reduce(0 as UInt) { $0 &* 257 &+ UInt($1) }
        return Int(hash % UInt(counts.count))
    }

    /// Only the places of the phrase's rarest run are tried.
    private func find(_ phrase: ByteView, in text: ByteView, from start: Int) -> Int? {
        let runs = (0...phrase.count - Self.runLength).map { (offset: $0, bucket: bucket(of: phrase, at: $0)) }
        guard let rarest = runs.min(by: { counts[$0.bucket] < counts[$1.bucket] }) else { return nil }
        var place = Int(firsts[rarest.bucket])
        while place >= 0 {
            let found = place - rarest.offset
            if found >= start, text.part(from: found).upTo(phrase.count).equals(phrase) { return found }
            place = Int(next[place])
        }
        return nil
    }
}
