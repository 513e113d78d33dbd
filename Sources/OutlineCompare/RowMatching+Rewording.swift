import OutlineBytes
import OutlineCore

extension RowMatching {
    /// A word that more rows than this have does not help to find one.
    private static let mostRowsOfWord = 40
    /// Of the siblings that are gone, so many are tried whatever their words.
    private static let mostSiblings = 40

    /// Pairs rows whose titles are nearly the same. One that has moved too must be nearer, and not short.
    /// - Returns: the new rows that it paired.
    mutating func matchReworded() -> [Int] {
        let (gone, come) = (unmatchedOld, unmatchedNew)
        guard !gone.isEmpty, !come.isEmpty else { return [] }
        let wordings = Dictionary(uniqueKeysWithValues: gone.map { ($0, Wording(old.title(of: $0))) })
        let siblings = Dictionary(grouping: gone, by: old.parent)
        var rowsOfWord: [UInt64: [Int]] = [:]
        for row in gone { for word in wordings[row]?.words ?? [] { rowsOfWord[word, default: []].append(row) } }

        var candidates: [(merit: Double, new: Int, old: Int)] = []
        for row in come {
            let (wording, parent, note) = (
                Wording(new.title(of: row)), partner(of: new.parent(of: row)), new.note(of: row)
            )
            let near = siblings[parent].flatMap { $0.count <= Self.mostSiblings ? $0 : nil } ?? []
            let alike = wording.words.compactMap { rowsOfWord[$0] }.filter { $0.count <= Self.mostRowsOfWord }.joined()
            for other in Set(near + alike) {
                guard let former = wordings[other] else { continue }
                if old.parent(of: other) == parent {
                    let hasSameNote = note.utf8.count > 10 && old.note(of: other) == note
                    let likeness = max(wording.likeness(to: former), hasSameNote ? 0.7 : 0)
                    if likeness >= 0.6 { candidates.append((1 + likeness, row, other)) }
                } else if wording.words.count > 2, case let share = wording.shareOfWords(with: former), share >= 0.75 {
                    candidates.append((share, row, other))
                }
            }
        }
        candidates.sort { ($1.merit, $0.new, $0.old) < ($0.merit, $1.new, $1.old) }
        return candidates.compactMap { _, row, other in
            guard oldOfNew[row] == Self.none, newOfOld[other] == Self.none else { return nil }
            pair(row, with: other)
            return row
        }
    }
}

/// A title without its case and accents, as sorted hashes of its words and as sorted pairs of its bytes.
private struct Wording {
    let words: [UInt64]
    private let pairs: [UInt16]

    init(_ title: String) {
        let folded = Array(TextFolder.folded(title).utf8.prefix(2000))
        let pieces = folded.split { $0 < 0x80 && !$0.isLetterOrDigit }
        words = Set(pieces.map { Array($0).withBytes { stableHash($0) } }).sorted()
        let spaced = [32] + pieces.joined(separator: [32]) + [32]
        pairs = zip(spaced, spaced.dropFirst()).map { UInt16($0) << 8 | UInt16($1) }.sorted()
    }

    func shareOfWords(with other: Wording) -> Double { Self.share(words, other.words) }

    /// From 0 to 1. "Peas" is like "Sow the peas" too, since all its words are there.
    func likeness(to other: Wording) -> Double {
        let (shared, fewer, more) = (
            Self.overlap(words, other.words), min(words.count, other.words.count), max(words.count, other.words.count)
        )
        let isWithin = shared > 0 && shared == fewer && more <= 3 * fewer
        return max(Self.share(pairs, other.pairs), isWithin ? 0.6 : 0)
    }

    private static func share<Item: Comparable>(_ first: [Item], _ second: [Item]) -> Double {
        2 * Double(overlap(first, second)) / Double(max(first.count + second.count, 1))
    }

    private static func overlap<Item: Comparable>(_ first: [Item], _ second: [Item]) -> Int {
        var (left, right, count) = (0, 0, 0)
        while left < first.count, right < second.count {
            let (one, other) = (first[left], second[right])
            if one == other { count += 1 }
            if one <= other { left += 1 }
            if one >= other { right += 1 }
        }
        return count
    }
}
