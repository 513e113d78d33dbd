import OutlineBytes
import TestSupport
import Testing

@testable import OutlineSearch

/// A word is hashed in one way in the middle of a text, and in another by itself.
@Test(arguments: 0..<10) func aWordHasOneNumberWhereverItStands(seed: Int) {
    var (random, table, numbers) = (Seeded(seed), WordTable(), [String: Int]())
    let words = (0..<3000).map { _ in "a" + random.text(from: ["a", "b", "é", "1234567"], upTo: 8) }
    words.joined(separator: " ").withBytes { text in
        for (word, range) in zip(words, Words.Runs(text)) {
            let number =
                random.below(2) == 0 ? table.number(of: range, in: text) : word.withBytes { table.number(of: $0) }
            if numbers[word] == nil { numbers[word] = numbers.count }
            #expect(number == numbers[word] && table[number].string == word)
        }
    }
    #expect(table.count == Set(words).count)
}

@Test(arguments: 0..<10) func postingListsHoldWhatWasAdded(seed: Int) {
    var (random, place) = (Seeded(seed), 0)
    var (expected, last) = (Array(repeating: [UInt8](), count: 6), Array(repeating: 0, count: 6))
    let lists = PostingLists()
    for _ in 0..<1000 {
        place += 1 + random.below(random.pick([3, 40, 2000, 1_000_000]))
        let (term, value) = (random.pick([0, 1, 1, 4]), random.below(random.pick([40, 2000, 1 << 31])))
        lists.add(term, in: Int32(place), value: Int32(value))
        for number in [place - last[term], value] { number.pack { expected[term].append($0) } }
        last[term] = place
    }
    for term in 0..<6 {
        #expect(Array(String.build { lists.writeLine(of: term, to: $0) }.utf8) == expected[term] + [10])
    }
}
