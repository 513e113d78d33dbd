import OutlineBytes
import OutlinePlatform
import Testing

@Test func escapesForEachPlace() {
    #expect(Escaping.html("<a href='x'>&\"") == "&lt;a href=&#39;x&#39;&gt;&amp;&quot;")
    #expect(Escaping.xml("a\n\u{1}b") == "a&#10;b")
    #expect(Escaping.scriptJSON("</script>\"\\\u{1}") == #"\u003c/script>\"\\\u0001"#)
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
