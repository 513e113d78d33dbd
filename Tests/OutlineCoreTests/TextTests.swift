import OutlineBytes
import OutlineCore
import TestSupport
import Testing

private func ids(_ rows: [(level: Int, title: String)], sourceIDs: [Int: String] = [:]) -> [String] {
    let texts = (rows.map(\.title) + rows.indices.map { sourceIDs[$0] ?? "" }).map { text in
        let buffer = ByteBuffer()
        buffer.append(text)
        return buffer
    }
    let ids = RowIDs(
        Hierarchy(levels: rows.map { Int32($0.level) }), title: { texts[$0].view },
        sourceID: { texts[rows.count + $0].view })
    return rows.indices.map { ids[$0].string }
}

@Test(arguments: [
    ("Sow indoors", "sow-indoors"), ("  C++ (part 2)! ", "c-part-2"), ("It’s Ann's Café", "its-anns-café"),
    ("東京の地図", "東京の地図"),
    ("", "row"), ("🌧", "row"), ("a b c d e f g h i", "a-b-c-d-e-f-g-h"),
    (String(repeating: "x", count: 99), String(repeating: "x", count: 60)),
])
func anIDComesFromTheTitle(title: String, id: String) { #expect(ids([(0, title)]) == [id]) }

@Test func onlyRowsThatCollideGetASuffix() {
    let first = ids([(0, "A"), (1, "Notes"), (0, "B"), (1, "Notes"), (1, "Notes")])
    #expect(first == ["a", "notes--lfn3g", "b", "notes--40zxk", "notes--40zxk-2"])
    let reordered = ids([(0, "New"), (0, "B"), (1, "Notes"), (0, "A"), (1, "Other"), (1, "Notes")])
    #expect([reordered[5], reordered[2]] == [first[1], first[3]])
}

@Test func aSourceKeepsItsID() {
    let made = ids([(0, "Intro"), (0, "X"), (0, "Y"), (0, "Z")], sourceIDs: [1: "intro", 2: "tp:config", 3: "a b"])
    #expect(made[0].hasPrefix("intro--") && made[1...] == ["intro", "row-tp:config", "a-b"])
}

@Test(arguments: 0..<40) func idsAreAlwaysDistinct(seed: Int) {
    var random = Seeded(seed)
    let rows = random.levels(upTo: 200).map { ($0, random.pick(["a", "A", "a!", "b", "", "row"])) }
    let sourceIDs = Dictionary(uniqueKeysWithValues: rows.indices.map { ($0, random.pick(["", "", "", "a", "x"])) })
    #expect(Set(ids(rows, sourceIDs: sourceIDs)).count == rows.count)
}

@Test func queriesSplitIntoWordsAndPhrases() {
    #expect(TextQuery(#"  Éa  "b   C" d"e f"#).terms == ["ea", "b c", "d", "e f"])
    #expect(TextQuery(#" "" "#).isEmpty)
}

@Test(arguments: 0..<20) func anyQueryFindsItself(seed: Int) {
    var random = Seeded(seed)
    for _ in 0..<100 {
        let text = String(
            decoding: random.mutated("\"Łódź café\" 東京 ß", pieces: ["\"", " ", "\u{301}", "\0", "“", "İ", "🌧"]),
            as: UTF8.self)
        #expect(TextQuery(text).matches(text))
    }
}
