import OutlineBytes
import OutlinePlatform
import TestSupport
import Testing

@Test func escapesForEachPlace() {
    #expect(Escaping.html("<a href='x'>&\"") == "&lt;a href=&#39;x&#39;&gt;&amp;&quot;")
    #expect(Escaping.xml("a\n\u{1}b") == "a&#10;b")
    #expect(Escaping.scriptJSON("</script>\"\\\u{1}") == #"\u003c/script>\"\\\u0001"#)
}

/// Long runs of signs outgrow the room that is first made for them.
@Test(arguments: 0..<20) func escapingReplacesEachSignAtAnyLength(seed: Int) {
    var random = Seeded(seed)
    let spellings = ["\"": #"\""#, "<": #"\u003c"#, "\n": #"\n"#, "\u{1}": #"\u0001"#]
    let pieces = random.pick([["a", "é", "seventeen letters", "\"", "<", "\n", "\u{1}"], ["<"]])
    for length in [0, 5, 20, 100, 2000] {
        let text = random.text(from: pieces, upTo: length)
        #expect(Escaping.scriptJSON(text) == text.map { spellings[String($0)] ?? String($0) }.joined())
    }
}

@Test(arguments: 0..<10) func aPlainListAgreesWithAnArray(seed: Int) {
    var (random, expected) = (Seeded(seed), [Int]())
    var list = PlainList<Int>()
    for step in 0..<500 {
        let (choice, length) = (random.below(10), random.below(expected.count + 40))
        if choice == 0 {
            list.extend(to: length, with: step)
            expected += Array(repeating: step, count: max(length - expected.count, 0))
        } else if choice == 1 {
            list.truncate(to: length)
            expected = Array(expected.prefix(length))
        } else {
            list.append(step, if: choice > 3)
            expected += choice > 3 ? [step] : []
        }
    }
    var found: [Int] = []
    for index in list.indices { found.append(list[index]) }
    #expect(found == expected)
}

@Test(arguments: ["a b/ü.md", "100%", "a#b?c", ""]) func percentEncodingGoesThereAndBack(path: String) {
    #expect(path.percentEncoded.percentDecoded == path)
    #expect(!path.percentEncoded.contains { " #?ü".contains($0) })
}

@Test func wordsForPeople() {
    #expect([0, 999, 1000, 1_204_005].map(\.grouped) == ["0", "999", "1,000", "1,204,005"])
    #expect(" a \n\t b ".squeezed == "a b")
    #expect("--titel".suggestion(among: ["--theme", "--title"]) == "; did you mean '--title'?")
    #expect("--banana".suggestion(among: ["--theme", "--title"]) == "")
}

/// Row ids and manifests store these.
@Test func theHashNeverChanges() {
    let hashes = ["", "a", "twelve bytes", String(repeating: "long ", count: 100)].map {
        hexadecimal($0.withBytes { stableHash($0) }, digits: 16)
    }
    #expect(hashes == ["ebdfa8a828ed702a", "7350100e3c4dabab", "734db12b2e9e2036", "caf28fc39d96a763"])
}

@Test func paths() {
    #expect(Path.relative("a/b/c.html", from: "a/d") == "../b/c.html")
    #expect(Path.confined("a/./b/../c") == "a/c")
    #expect(Path.confined("a/../../c") == nil)
    #expect(!Path.isWithin("/docs-old/a", folder: "/docs"))
    #expect(Path.suffix(of: "a.b/Notes.OPML") == "opml")
    #expect(Path.name(of: "a/\u{301}b") == "\u{301}b")
}
