import OutlineInput
import TestSupport
import Testing

@Test(arguments: [
    (
        #"<ncx><docTitle><text>T</text></docTitle><navMap><navPoint><navLabel><text> a </text></navLabel><navPoint><navLabel><text>b</text></navLabel></navPoint></navPoint></navMap><pageList><pageTarget/></pageList></ncx>"#,
        ["a", " b"]
    ),
    (
        #"<map><node TEXT="a"><hook><stylenode TEXT="no"/></hook><node TEXT="&lt;b>b&lt;/b>"/></node></map>"#,
        ["a", " <b>b</b>"]
    ),
    (#"<xbel><folder><title>a</title><separator/><bookmark href="b"/></folder></xbel>"#, ["a", " b"]),
    (
        #"<map><topichead navtitle="a"><topicgroup><topicref keyref="b"/></topicgroup></topichead><reltable><topicref href="no"/></reltable></map>"#,
        ["a", " b"]
    ),
    (#"<html><body><ul><li><p>a <em>x</em></p><ul><li><p/></li></ul></li></ul></body></html>"#, ["a x", " "]),
    (
        #"<ScrivenerProject><Binder><BinderItem><Title>a</Title><Children><BinderItem><Title>b</Title></BinderItem></Children></BinderItem></Binder></ScrivenerProject>"#,
        ["a", " b"]
    ),
    (#"<tree><directory name="a"><file name="b"/></directory><report><files>1</files></report></tree>"#, ["a", " b"]),
    (
        #"<urlset><url><loc>https://e.org/d/a</loc></url><url><loc>https://e.org/</loc></url><url><loc>https://e.org/d/b</loc></url><url><loc>https://e.org/x/y</loc></url></urlset>"#,
        ["https://e.org/", " d/", "  https://e.org/d/a", "  https://e.org/d/b", " https://e.org/x/y"]
    ),
    (
        #"<Shelf label="a"><book><title>b</title><year>1815</year><p>An <i>odd</i> one</p></book><empty/></Shelf>"#,
        ["a", " b", "  year: 1815", "  p: An odd one", " empty"]
    ),
    ("<p>Some <em>text</em> here.<list><item>one</item></list></p>", ["p: Some text here.", " list", "  item: one"]),
])
func xml(file: String, lines: [String]) throws { #expect(try read(file).lines == lines) }

@Test(arguments: [
    (#"{"Name": "a", "Children": [{"name": "b"}, {"key": 1}, "c"]}"#, ["a", " b", " ", " c"]),
    (
        #"{"version": 1, "roots": {"bar": {"name": "a", "children": [{"name": "b"}]}, "other": {"name": "c"}}}"#,
        ["a", " b", "c"]
    ),
    (#"{"title": "a", "entries": [{"title": "b"}], "groups": [{"title": "c"}], "tags": ["x"]}"#, ["a", " b", " c"]),
    (
        #"{"Z": {"y": ["b", "a"]}, "A": [{"label": "c", "items": ["d"]}, {"e": ["f"]}], "n": 1}"#,
        ["Z", " y", "  b", "  a", "A", " c", "  d", " e", "  f", "n"]
    ),
    (#"{"Fruit": [{"name": "Apple"}], "Nuts": ["Pecan"]}"#, ["Fruit", " Apple", "Nuts", " Pecan"]),
    (
        #"{"items": [{"id": "c", "nm": "c", "prnt": "a", "pr": 2}, {"id": "b", "nm": "b", "prnt": "a", "pr": 1}, {"id": "a", "nm": "a", "prnt": null}]}"#,
        ["a", " b", " c"]
    ),
    (
        #"{"title": "T", "nodes": [{"id": "x", "content": "b"}, {"id": "r", "content": "a", "children": ["y", "x"]}, {"id": "y", "content": "c"}]}"#,
        ["a", " c", " b"]
    ),
    (#"[{"name": "a", "parent": ""}, {"name": "b", "parent": "a"}]"#, ["a", " b"]),
    (
        #"{"head": {"value": 1, "next": {"data": {"name": "b"}, "children": ["x"], "next": {"value": 3, "next": null}}}}"#,
        ["1", "b", " x", "3"]
    ),
    (#"{"id": 1, "name": "a", "children": [{"id": 2, "name": "b", "parent_id": 1}]}"#, ["a", " b"]),
    (
        #"{"Docs": {"Intro": null, "text": "x", "Guide": {"Setup": null}}}"#,
        ["Docs", " Intro", " text", " Guide", "  Setup"]
    ),
    (#"{"x": {"title": "a"}, "y": {"title": "b"}}"#, ["a", "b"]),
    (
        #"[{"title": "a", "rootTopic": {"title": "b", "children": {"attached": [{"title": "c"}]}}}]"#,
        ["a", " b", "  c"]
    ),
    (
        #"{"name": "a", "author": {"name": "no"}, "needs": {"b": {"version": 1}}}"#,
        ["a", " needs", "  b", "   version"]
    ),
    (#"{"value": 5, "left": {"value": 3, "left": {"value": 1}}, "right": {"value": 8}}"#, ["5", " 3", "  1", " 8"]),
    (#"{"nav": [{"Home": "a.md"}, {"Guide": ["b.md"]}, "c.md"]}"#, ["Home", "Guide", " b.md", "c.md"]),
    (#"[{"id": 1, "parent": null, "title": {"rendered": "a"}}]"#, ["a"]),
    (
        #"[{"id": 3, "name": "c", "next": null}, {"id": 1, "name": "a", "next": 2}, {"id": 2, "name": "b", "next": 3}]"#,
        ["a", "b", "c"]
    ),
    (#"["a", ["b", ["c"]], "d"]"#, ["a", " b", "  c", "d"]),
])
func json(file: String, lines: [String]) throws { #expect(try read(file).lines == lines) }

@Test(arguments: 0..<20) func anyShapeOfJSONGivesRowsOrAnError(seed: Int) throws {
    var random = Seeded(seed)
    func value(depth: Int) -> String {
        let keys = ["name", "children", "next", "id", "parent", "data", "left", "roots", "a"].shuffled(using: &random)
        let inner = keys.prefix(depth == 0 ? 0 : random.below(4)).map { ($0, value(depth: depth - 1)) }
        let object = "{" + inner.map { "\"\($0)\": \($1)" }.joined(separator: ",") + "}"
        return random.pick([
            object, object, "[" + inner.map(\.1).joined(separator: ",") + "]",
            random.pick(["null", "1", "\"\"", "\"a\""]),
        ])
    }
    for _ in 0..<200 {
        let file = "[\(value(depth: 4))]"
        do {
            let document = try read(file, name: "a.json")
            #expect(Set(document.entries.map(\.id)).count == document.rows.count, "\(file)")
        } catch {
            #expect((error as? Diagnostic)?.line == 1, "\(file)")
        }
    }
    #expect(try read(#"[{"name": "a"}, {"data": {"name": ""}, "next": {"name": "b"}}]"#).lines == ["a", "", "b"])
}

@Test func aLinkedListIsMarkedAsAChain() throws {
    #expect(
        try read(#"{"data": "a", "children": ["x"], "next": {"data": "b"}}"#).rows.map(\.isChained) == [
            true, false, true,
        ])
}

@Test func anOrphanBecomesARoot() throws {
    let document = try read("[{\"id\": 1, \"name\": \"{\"},\n{\"id\": 2, \"parent\": 7, \"name\": \"b\"}]")
    #expect(document.lines == ["{", "b"])
    #expect(
        document.diagnostics.map(\.description) == [
            "test:2:1: warning: the parent '7' of 'b' (id 2) is not in the table, so it is a top row"
        ])
}

@Test(arguments: [
    (
        "[{\"id\": 1, \"name\": \"a\", \"parent\": null},\n{\"id\": 1, \"name\": \"b\"}]",
        "test:2:1: error: duplicate id '1' on 'a' (id 1) and 'b' (id 1)"
    ),
    (#"[{"id": "a", "parent": "b"}, {"id": "b", "parent": "a"}]"#, "'a' → 'b' → 'a'"),
    ("{\"a\": [1],\n\"a\": [2]}", "test:2:1: error: duplicate object key"),
    (#"[{"wer": "a", "unter": [{"wer": "b"}]}]"#, "--title-key, --children-key"),
    (#"{"wer": "a", "unter": [{"wer": "b"}]}"#, "--title-key"), ("{\"name\": \"a\",\n", "cut off"),
    ("<html><body><p>Sign in</p></body></html>", "web page"), (#"["a", ]"#, "remove the comma"),
    ("[\"a\" // b\n]", "no comments"),
    (#"[{"id": 1, "next": 2}, {"id": 2, "next": 1}]"#, "ring"), ("{“a”: 1}", "straight double quotes"),
    ("{\"a\": 1}\n{\"a\": 2}", "JSON Lines"), (opml("<outline\u{A0}text='a'/>"), "no-break space"),
])
func errorsNameTheCause(file: String, message: String) { #expect(failure { try read(file) }.contains(message)) }

@Test func keysCanBeNamed() throws {
    let nested = try read(#"{"wer": "a", "name": "no", "unter": [{"wer": "b"}]}"#) {
        ($0.titleKey, $0.childrenKey) = ("wer", "unter")
    }
    #expect(nested.lines == ["a", " b"])
    let table = try read(#"[{"n": 2, "boss": 1, "name": "b"}, {"n": 1, "name": "a"}]"#) {
        ($0.idKey, $0.parentKey) = ("n", "boss")
    }
    #expect(table.lines == ["a", " b"] && table.entries[1].id == "2")
    #expect(failure { try read(#"[{"name": "a"}]"#) { $0.titleKey = "nmae" } }.contains("no object has the key 'nmae'"))
}

@Test func markdown() throws {
    let file =
        "---\ntitle: \"A: b\"\n---\nIntro\n\n# One {#first}\n\nText `List<T>`\n\n```\n# code\n```\n\n3. [x] done\n   - sub\n\n     Its note\n\nAfter\n\n### Deep\n## Two\n| a | b |\n|-|-|\n| 1 | 2 |\n"
    let document = try read(file, name: "a.md")
    #expect(document.title == "A: b" && document.string(document.intro.plain) == "Intro")
    #expect(document.lines == ["One", " done", "  sub", " Deep", " Two"])
    #expect(document.entries.map(\.note) == ["Text List<T>\n\n# code\n\nAfter", nil, "Its note", nil, "a\tb\n1\t2"])
    #expect(document.entries[0].id == "first" && document.entries[1].isChecked == true && document.rows[0].line == 6)
    #expect(document.details(of: 1).number == 3 && document.string(document.details(of: 1).after.plain) == "After")
}

@Test func gitHubsAdditionsToMarkdown() throws {
    let file =
        "<h1 align=center>Name</h1>\n\n> [!NOTE]\n> Mind[^a]\n\n[^a]: Source\n\n<details>\n<summary>More</summary>\n\n- a\n\n</details>"
    let document = try read(file, name: "README.md")
    #expect(document.title == "Name" && document.lines == ["Name"])
    #expect(document.entries[0].note == "Note\n\nMind[1]\n\nMore\n\na\n\nSource ↩\u{FE0E}")
}

@Test func aListThatIsNotReadWarns() throws {
    let document = try read(#"{"nodes": [{"id": "a", "label": "A"}], "edges": [{"source": "a"}]}"#)
    #expect(document.diagnostics.map(\.message) == ["the list 'edges' is not read, since its objects have no title"])
}

@Test func theNameSettlesOnlyWhatTheContentCannot() throws {
    #expect(try read("<p>Logo</p>\n\n# a", name: "README.md").lines == ["a"])
    #expect(try read(#"["a"]"#, name: "list.opml").lines == ["a"])
    #expect(failure { try read("404: Not Found", name: "a.opml") }.contains("not OPML"))
    #expect(try read("[a](b.md)\n\n# c").lines == ["c"])
}

@Suite struct Limits {
    private func nest(_ open: String, _ close: String, _ count: Int) -> String {
        String(repeating: open, count: count) + String(repeating: close, count: count)
    }

    @Test func aThousandLevelsAreRead() throws {
        let markdown = (0..<1000).map { String(repeating: "  ", count: $0) + "- a\n" }.joined()
        for file in [
            opml(nest("<outline text='a'>", "</outline>", 1000)), nest("<a>", "</a>", 1000),
            nest(#"{"name":"a","children":["#, "]}", 1000), markdown,
        ] {
            #expect(try read(file).hierarchy.levels.last == 999)
        }
    }

    @Test func eightMegabytesFitInAValue() throws {
        let value = String(repeating: "x", count: 8 << 20)
        for file in [opml("<outline text='\(value)'/>"), "[\"\(value)\"]"] {
            #expect(try read(file).rows[0].title.plain.count == 8 << 20)
        }
    }

    @Test func goingPastOneNamesIt() {
        let value = String(repeating: "x", count: 12 << 20)
        let files = [
            opml(nest("<outline>", "</outline>", 5000)), nest("<a>", "</a>", 50_000), nest("[", "]", 5000),
            String(repeating: "- ", count: 5000) + "a",
            opml("<outline text='\(value)'/>"), "[\"\(value)\"]", String(repeating: "![a", count: 20_000),
            String(repeating: "|a", count: 900) + "\n" + String(repeating: "|-", count: 900)
                + String(repeating: "\nx", count: 9000),
            "Text\n\n[a]: " + String(repeating: "x", count: 9000) + String(repeating: "\n\n[A]", count: 9000),
            "<!DOCTYPE opml [<!ENTITY a SYSTEM \"secret.txt\">]>" + opml("&a;"),
        ]
        for file in files { #expect(failure { try read(file) }.contains("limit"), "\(file.prefix(40))") }
    }
}
