import OutlineInput
import Testing

@Suite struct ApplicationJSONTests {
    @Test(arguments: [
        #"{"meta": {"name": "m"}, "format": "node_tree", "data": {"id": "r", "topic": "a", "children": [{"topic": "b", "direction": "left"}]}}"#,
        #"{"meta": {"name": "m"}, "format": "node_array", "data": [{"id": "r", "isroot": true, "topic": "a"}, {"id": "s", "parentid": "r", "topic": "b"}]}"#,
        #"{"nodeData": {"topic": "a", "children": [{"topic": "b"}]}, "theme": {"name": "Latte"}}"#,
        #"{"title": "a", "children": {"attached": [{"title": "b"}], "detached": []}}"#,
        #"{"title": "a", "children": {"nodes": [{"title": "b"}]}}"#,
        #"{"rootTopic": {"title": "a", "children": {"callout": [{"title": "b"}]}}}"#,
    ])
    func wrappersAreNotRows(file: String) throws {
        let document = try read(file)
        #expect(document.lines == ["a", " b"] && document.shownNames == [] && document.diagnostics.isEmpty)
    }

    @Test func namedGroupsAndTreesCalledMetaAreRows() throws {
        #expect(try read(#"{"title": "a", "children": {"Fruit": [{"title": "b"}]}}"#).lines == ["a", " Fruit", "  b"])
        let file = #"{"meta": {"name": "a", "children": ["b"]}, "data": {"name": "c", "children": ["d"]}}"#
        #expect(try read(file).lines == ["a", " b", "c", " d"])
    }

    @Test func xmindTopics() throws {
        let file = """
            [{"id": "s", "class": "sheet", "title": "Sheet", "theme": {"map": {"properties": {"fill": "#fff"}}},
              "relationships": [{"title": "needs"}],
              "rootTopic": {"id": "r", "title": "<b> `x`", "branch": "folded", "href": "https://e.org",
                "labels": ["p", "q"], "notes": {"plain": {"content": "one\\ntwo"}, "html": {"content": {}}},
                "children": {"attached": [{"id": "a", "href": "xap:x"}], "detached": [{"id": "d", "title": "Free"}]}}}]
            """
        let document = try read(file)
        #expect(document.lines == ["Sheet", " <b> `x`", "  ", "  Free"])
        var topic = Entry(id: "r", title: "<b> `x`", note: "one\ntwo", link: "https://e.org")
        (topic.isExpanded, topic.attributes) = (false, ["labels": "p, q"])
        #expect(document.entries[1] == topic && document.entries[2].link == nil)
        #expect(document.entries[0].attributes == ["relationships": "needs"])
    }

    @Test func numbersAreAsWritten() throws {
        let entry = try read(#"{"name": 1.10, "n": 123456789012345678901234567890, "m": {"x": 0.1}, "note": "\ud83d"}"#)
            .entries[0]
        #expect(entry.title == "1.10" && entry.note == "\u{FFFD}")
        #expect(entry.attributes == ["n": "123456789012345678901234567890", "m.x": "0.1"])
    }
}
