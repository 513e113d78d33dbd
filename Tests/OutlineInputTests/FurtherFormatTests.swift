import Foundation
import OutlineInput
import TestSupport
import Testing

extension Document {
    /// "Name=value" for each field on the page.
    func shown(_ row: Int) -> [String] {
        attributes(of: row).filter { $0.visibility == .shown }.map { string($0.name) + "=" + string($0.value.plain) }
    }
    var messages: String { diagnostics.map(\.description).joined(separator: "\n") }
}

@Suite struct ExampleFiles {
    static let rows: [String: [String]] = [
        "packing.txt": ["Packing for the hills", " Shelter", "  Tent", "  Pegs", " Kitchen", "  Stove", "  Matches"],
        "move.taskpaper": [
            "Moving house", " Book the van @due(2027-03-01)", " Read the meters", " Kitchen",
            "  Defrost the freezer @today",
        ],
        "shop.paths": ["Tools", " Digging", "  Spades", "Seeds", " Beans"],
        "boat.csv": ["1 Hull", " 1.1 Planks", " 1.2 Rivets", "2 Rig", " 2.1 Mast"],
        "teas.yaml": ["Green", " Sencha", " Longjing", "Black", " Assam", "  Second flush"],
        "bees.org": ["Spring", " First inspection", " Order foundation", "  Brood", "  Super", "Swarms"],
        "clouds.ttl": ["Low clouds", " Cb Cumulonimbus", " St Stratus", "Towering clouds", " Cb Cumulonimbus"],
        "bookmarks.html": ["Specifications", " OPML 2.0", " SKOS"],
        "picnic.xmind": ["Picnic", " Food", "  Pie", " Rug"],
        "concert.oo3": ["First half", " Overture"],
    ]

    private func example(_ name: String) throws -> Document {
        try Document(contentsOf: Repository.root + "/Examples/Formats/" + name)
    }

    @Test(arguments: rows.keys.sorted()) func readWithNoFlag(name: String) throws {
        #expect(try example(name).lines == Self.rows[name] && example(name).messages == "")
    }

    @Test func keepTheirDetails() throws {
        let move = try example("move.taskpaper").entries
        #expect(move.map(\.isChecked) == [nil, false, true, nil, false] && move[1].note == "Ask for one with a lift.")
        #expect(try example("shop.paths").shown(2) == ["ID=3"] && example("boat.csv").shown(1) == ["Cost=1,240"])
        let bees = try example("bees.org")
        #expect(bees.title == "A year with bees" && bees.shown(0) == ["Tags=#hives"] && bees.shown(2) == ["State=WAIT"])
        #expect(
            bees.string(bees.details(of: 1).note.html)
                == ##"<p>Look for <b>eggs</b>, and see <a href="#swarms">swarms</a>.</p>"##)
        let bookmark = try example("bookmarks.html").entries[1]
        #expect(bookmark.link == "https://opml.org/spec2.opml" && bookmark.note == "Outlines & feed lists.")
        let concert = try example("concert.oo3")
        #expect(
            concert.shown(1) == ["Minutes=9"] && concert.entries[1].note == "With the repeat."
                && concert.entries[1].isChecked == true)
    }

    @Test(arguments: rows.keys.sorted().filter { !$0.hasSuffix("oo3") })
    func damageGivesRowsOrAnError(name: String) throws {
        let bytes = try Data(contentsOf: URL(fileURLWithPath: Repository.root + "/Examples/Formats/" + name))
        var random = Seeded(name.count)
        let pieces = [
            "\n", "\t", "\"", ",", "[", "]]", "*", ":", "\\", "<", "é", "  ", "#+begin_quote\n", "<DL>", "</DL>", "- ",
            ".",
        ]
        for _ in 0..<300 {
            var damaged = Array(bytes)
            damaged[random.below(damaged.count)] = UInt8(random.below(256))
            if !name.hasSuffix("xmind") {
                damaged = random.mutated(String(decoding: bytes, as: UTF8.self), pieces: pieces)
            }
            guard let document = try? Document(bytes: damaged, name: name) else { continue }
            #expect(Set(document.entries.map(\.id)).count == document.rows.count)
        }
    }
}

/// Writes a random forest in each way that a format allows.
@Test(arguments: 0..<25) func everyShapeGivesItsTreeBack(seed: Int) throws {
    var random = Seeded(seed)
    let levels = [0, 1, 1, 2] + random.levels(upTo: 30)
    let rows = levels.indices
    let titles = rows.map { random.pick(["Oak", "Ash tree", "Érable", "松"]) + "_\($0)" }
    let parents = rows.map { row in (0..<row).last { levels[$0] < levels[row] } }
    let paths = rows.map { sequence(first: $0) { parents[$0] }.reversed() }
    func lines(_ line: (Int) -> String) -> String { rows.map { line($0) + "\n" }.joined() }
    func indented(_ step: String, _ row: Int) -> String { String(repeating: step, count: levels[row]) }
    let header = (0...levels.max()!).map { "Level \($0 + 1)" }.joined(separator: ",") + "\n"
    let isParent = { (row: Int) in parents.contains(row) }
    let files = [
        ("a.txt", lines { indented("\t", $0) + titles[$0] }),
        ("a.txt", lines { indented(" ", $0) + "• " + titles[$0] + "\r" }),
        ("a", lines { indented("│   ", $0) + "├── " + titles[$0] }),
        ("a.txt", lines { paths[$0].map { titles[$0] }.joined(separator: " > ") }),
        ("a", lines { paths[$0].map { titles[$0] }.joined(separator: "\\") }),
        (
            "a.csv",
            "Staff no;Who;Answers to\n"
                + lines { "E\($0);\(titles[$0]);\(parents[$0].map { "E\($0)" } ?? "")" }.replacing(";\n", with: ";\r\n")
        ),
        ("a.csv", header + lines { indented(",", $0) + titles[$0] }),
        ("a.csv", header + lines { paths[$0].map { titles[$0] }.joined(separator: ",") }),
        ("a.tsv", "Depth\tName\n" + lines { "\(levels[$0] + 1)\t\(titles[$0])" }),
        ("a.csv", "Path,Size\n" + lines { paths[$0].map { titles[$0] }.joined(separator: "/") + ",3" }),
        (
            "a.yaml",
            lines { indented("  ", $0) + "- " + titles[$0] + (isParent($0) || seed.isMultiple(of: 2) ? ":" : "") }
        ),
        ("a.org", lines { indented("*", $0) + "* " + titles[$0] }),
        ("a.org", lines { indented("  ", $0) + "- " + titles[$0] }),
        (
            "a.json",
            "["
                + rows.map {
                    #"{"code": "c\#($0)", "who": "\#(titles[$0])", "parent_code": "\#(parents[$0].map { "c\($0)" } ?? "")"}"#
                }.joined(separator: ",") + "]"
        ),
        (
            "a.ttl",
            "PREFIX s: <http://www.w3.org/2004/02/skos/core#>\n"
                + lines {
                    "<#\($0)> a s:Concept; s:prefLabel '\(titles[$0])'\(parents[$0].map { "; s:broader <#\($0)>" } ?? "")."
                }
        ),
        (
            "a.html",
            "<!DOCTYPE NETSCAPE-Bookmark-file-1><DL>"
                + lines { row in
                    "<DT><H3>\(titles[row])</H3><DL><p>"
                        + String(repeating: "</DL>", count: levels[row] + 1 - (levels.dropFirst(row + 1).first ?? -1))
                }
        ),
    ]
    for (name, file) in files where parents.count(where: { $0 != nil }) * 2 >= rows.count {
        let document = try read(file, name: name)
        #expect(document.lines == rows.map { indented(" ", $0) + titles[$0] } && document.messages == "", "\(file)")
    }
}

@Test(arguments: [
    ("Apples\nPears\nPlums", ["Apples", "Pears", "Plums"]),
    ("[ ] a\n  [x] b", ["a", " b"]),
    ("a\n    b\n  c\nd", ["a", " b", " c", "d"]),
    ("a\n  \n    b\n  c\n", ["a", " ", "  b", " c"]),
    ("Fruit\n  - Apple\n  - Pear", ["Fruit", " Apple", " Pear"]),
    (".\n|-- a\n|   `-- b\n`-- c\n\n1 directory, 2 files", ["a", " b", "c"]),
    ("C:.\n│   a.txt\n│\n└───b\n        c.txt", ["a.txt", "b", " c.txt"]),
    ("README.md\n\"caf\\303\\251/a\"\n./src/b.c\nsrc/c.c", ["README.md", "café", " a", "src", " b.c", " c.c"]),
    ("id\tparent\tname\n1\t\ta\n2\t1\tb", ["a", " b"]),
    // These are Markdown, as they were.
    ("# Title\n\nText\n\n    code\n    more\n\n## Part", ["Title", " Part"]),
    ("- **a**\n  - b\n    goes on\n- c", ["a", " b goes on", "c"]),
    ("A paragraph of prose that someone wrapped at a fixed\nwidth, as people do in a letter or a licence.", [""]),
])
func textIsToldByItsLines(file: String, lines: [String]) throws {
    #expect(try read(file, name: "a.txt").lines == lines)
}

@Suite struct Sheets {
    @Test(arguments: [
        ("Our parts\n\nid,parent,name\n1,0,a\n,,\n2,1,\"b, \"\"c\"\"\nd\"", ["a", " b, \"c\"\nd"]),
        ("sep=|\nName|Reports to\nb|a\na|", ["a", " b"]),
        (
            "Seq,Code,Title\n1,31-33,a\n2,311,b\n3,3118,c\n4,321,d\n5,42,e",
            ["31-33 a", " 311 b", "  3118 c", " 321 d", "42 e"]
        ),
        ("WBS,Task\n1.0,a\n1.1,b\n1.10,c\n1.10.1,d", ["1.0 a", " 1.1 b", " 1.10 c", "  1.10.1 d"]),
        ("Account,Name\n1000,a\n1100,b\n1110,c\n2000,d", ["1000 a", " 1100 b", "  1110 c", "2000 d"]),
        ("Code,Name\nA,a\n01,b\n011,c\n012,d", ["A a", " 01 b", "  011 c", "  012 d"]),
        ("Category,Subcategory,Name\na,b,c\n,,d\n,e,f", ["a", " b", "  c", "  d", " e", "  f"]),
        ("Name,Category\nc,a > b\nd,a > b", ["a", " b", "  c", "  d"]),
        ("```csv\nDepth,Name\n1,\u{1B}[32ma\u{1B}[0m\n2,b\n```\n", ["a", " b"]),
        ("a,,\n,b,\n,,c\n,d,", ["a", " b", "  c", " d"]),
        ("1,a,\n2,a,b\n3,a,c", ["a", " b", " c"]),
    ])
    func shapes(file: String, lines: [String]) throws {
        let document = try read(file, name: "a.csv")
        #expect(document.lines == lines && document.messages == "")
    }

    @Test(arguments: [
        ("Level 1,Level 2\nTools,a\ntools.,b\nTools,c", "a.csv:3:1: warning: 'tools.' and 'Tools' are two groups"),
        ("id,parent,name,cost\n,,,EUR\n1,,a,2\n2,1,b,3\n3,1,c,3", "a.csv:2:1: warning: this row has no title"),
    ])
    func likelySlipsGetAWarning(file: String, warning: String) throws {
        #expect(try read(file, name: "a.csv").messages.hasPrefix(warning))
    }

    @Test func columnsAreFieldsAndIDsAreShown() throws {
        let document = try read(
            "SKU,Parent SKU,Name,type,API key,Notes\nA7,,a,oak,x1,Dry\nB2,A7,b,ash,x2,", name: "a.csv")
        #expect(
            document.shown(0) == ["SKU=A7", "type=oak"] && document.entries[0].note == "Dry"
                && document.entries[1].id == "B2")
    }

    @Test func aFlatSheetNamesTheFlag() throws {
        let file =
            "n,name,region,legs\n"
            + (1...12).map { "\($0),a\($0),\($0 == 3 ? "" : ["North", "South"][$0 % 2]),\($0 % 3 == 0 ? "" : "2")\n" }
            .joined()
        #expect(try read(file, name: "a.csv").messages.contains("--levels 'region,name'"))
        let grouped = try read(file, name: "a.csv") { $0.levelColumns = ["Region", "name"] }
        #expect(grouped.lines.filter { !$0.hasPrefix(" ") } == ["South", "North", "a3"] && grouped.messages == "")
        #expect(
            failure { try read(file, name: "a.csv") { $0.levelColumns = ["regoin"] } }.contains("did you mean 'region'")
        )
    }

    @Test(arguments: [
        ("id,parent,name\n1,,a\n2,1,b\n3,1,c\n2,1,d", "a.csv:5:1: error: duplicate id '2'"),
        ("id,parent,name\n1,2,a\n2,1,b", "cycle of parents: '1' → '2' → '1'"),
        ("id,name\n1,\"a\n2,b", "a.csv:2:3: error: this quote is never closed"),
        (
            "who,mother,father\na,,\nb,a,\nc,a,b\nd,a,b",
            "'mother', 'father' could name a row's parent; choose with --parent-key"
        ),
        ("a" + String(repeating: ",", count: 10_000), "limit of 10,000 columns"),
        ("path\n" + String(repeating: "a/", count: 2001), "limit"),
    ])
    func errors(file: String, message: String) { #expect(failure { try read(file, name: "a.csv") }.contains(message)) }
}

@Test func yamlKeysAndNorway() throws {
    #expect(
        try read("Nordic:\n  - name: No\n  - Oslo:\n  - Text:\n    - x: y", name: "a.yml").lines == [
            "Nordic", " No", " Oslo", " Text", "  x",
        ])
}

@Suite struct Org {
    @Test(arguments: [
        "* a\n* b :x:noexport:\n** secret", "* a\n* TODO [#A] COMMENT secret\n** secret",
        "* a\n# secret\n#+BEGIN_COMMENT\nsecret\n#+END_COMMENT",
        "#+EXCLUDE_TAGS: mine\n* a\n* secret :mine:", "* a :export:\n* secret", "* a :ARCHIVE:\nsecret\n** secret",
        "* a\n:LOGBOOK:\n- secret\n:END:\n#+begin_src sh :exports none\nsecret\n#+end_src\n\n#+RESULTS:\n: secret",
    ])
    func whatEmacsKeepsBackStaysOut(file: String) throws {
        let document = try read(file, name: "a.org")
        #expect(document.lines == ["a"] && !document.allText.string.contains("secret"))
    }

    @Test func markup() throws {
        let file =
            "* a\nSCHEDULED: <2027-01-02 Sat>\n/i/ a/b/c ~x<y~ [[https://e.org/a_b_][=c=]] <b>\n#+begin_example\n,* d\n#+end_example\n| h |\n|---|\n| 1 |\n#+INCLUDE: x"
        let document = try read(file, name: "a.org")
        #expect(
            document.entries[0].note == "i a/b/c x<y c <b>\n\n* d\n\nh\n1"
                && document.shown(0) == ["Scheduled=2027-01-02 Sat"])
        #expect(document.messages.hasPrefix("a.org:10:1: warning: #+INCLUDE is not read"))
    }
}

@Suite struct SKOS {
    private let prefix = "@prefix : <http://www.w3.org/2004/02/skos/core#> .\n"

    @Test func rdfXMLInALanguage() throws {
        let file = """
            <r:RDF xmlns:r="http://www.w3.org/1999/02/22-rdf-syntax-ns#" xmlns="http://www.w3.org/2004/02/skos/core#" xml:base="http://e.org/v/">
            <Concept r:about="a" xml:lang="de"><prefLabel>Baum</prefLabel><prefLabel xml:lang="en">Tree</prefLabel>
              <narrower><Concept r:ID="b"><prefLabel xml:lang="en">Oak</prefLabel></Concept></narrower></Concept>
            <r:Description r:about="c"><broader r:resource="http://e.org/v/a"/><broader r:resource="http://other.org/x"/></r:Description></r:RDF>
            """
        #expect(try read(file, name: "a.xml").lines == ["Tree", " Oak", " c"])
        #expect(try read(file, name: "a.rdf") { $0.language = "de-AT" }.lines == ["Baum", " Oak", " c"])
        #expect(try read(file, name: "a.rdf") { $0.language = "fr" }.messages.contains("--lang takes de, en"))
    }

    @Test func cyclesAreCutAndMultiplyingIsRefused() throws {
        let ring = try read(prefix + "<a> :narrower <b> . <b> :narrower <a> ; :prefLabel \"\"\"\\u00e9 \"x\"\"\"\" .")
        #expect(ring.lines == ["a", " é \"x\""] && ring.messages.contains("both broader and narrower"))
        let ladder = (0..<40).map {
            "<a\($0)> :narrower <a\($0 + 1)>, <b\($0 + 1)> . <b\($0)> :narrower <a\($0 + 1)>, <b\($0 + 1)> .\n"
        }
        #expect(failure { try read(prefix + ladder.joined()) }.contains("limit of 200 MB"))
        #expect(
            failure { try read(prefix + "<a> x:b 1 .") }.hasPrefix(
                "test:2:5: error: the Turtle is not valid: the prefix 'x:'"))
        #expect(failure { try read(prefix + String(repeating: "[ :a ", count: 100)) }.contains("limit of 64"))
    }
}

@Test func privateBookmarksStayOut() throws {
    let document = try read(
        "<!DOCTYPE NETSCAPE-Bookmark-file-1><DL><DT><A HREF='https://e.org' PRIVATE='1'>a</A><DT><A HREF='https://e.org/b'></A></DL>"
    )
    #expect(document.lines == ["https://e.org/b"] && document.messages.contains("left out as private: 1 bookmark"))
}

@Test func omniOutlinerFiveListsItsItems() throws {
    let text = { "<text><p><run><lit>\($0 as String)</lit></run></p></text>" }
    let file = """
        <outline><columns outline-column="t" note-column="n"><column id="n"/><column id="t"/></columns><items><item is-root="yes"/>
        <item id="c" rank="02"><entry/>\(text("c"))</item><item id="b" parent-id="a" rank="01">\(text("n"))\(text("b &lt;i>"))</item>
        <item id="a" rank="01"><entry/>\(text("a"))</item></items></outline>
        """
    #expect(try read(file, name: "a.ooutline").lines == ["a", " b <i>", "c"] && read(file).entries[1].note == "n")
}

@Test func roamAndLogseqBlocks() throws {
    let roam = try read(
        #"[{"title": "My page", "children": [{"uid": "u1", "string": "{{[[DONE]]}} __Sow__ `[[x]]`"}, {"uid": "u2", "string": "((u1)) in [[my page]], [[Gone]]", "refs": [{"uid": "u1"}]}]}]"#
    )
    #expect(
        roam.lines == ["My page", " Sow [[x]]", " Sow [[x]] in my page, Gone"] && roam.entries[1].isChecked == true)
    let html = roam.string(roam.rows[2].title.html)
    #expect(html.contains(##"href="#u1""##) && html.contains(##"href="#my-page""##) && roam.shownNames == [])
    let page = try read("- TODO Sow [[beans]]\n  id:: 6a\n\t- DONE After ((6a))", name: "a.md")
    #expect(page.lines == ["Sow beans", " After Sow beans"] && page.entries.map(\.isChecked) == [false, true])
    #expect(page.entries.map(\.id) == ["6a", "done-after-6a"])
    let logseq = try read(#"{"blocks": [{"page-name": "P", "children": [{"content": "TODO a\nsize:: 3\nmore"}]}]}"#)
    #expect(logseq.lines == ["P", " a"] && logseq.shown(1) == ["size=3"] && logseq.entries[1].note == "more")
}
