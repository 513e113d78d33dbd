import OutlineInput
import TestSupport
import Testing

@Test func keepsEveryPartOfARow() throws {
    let row =
        #"<OUTLINE Text="A" _Note="x&#10;y" XMLURL="https://e.org/f?a=1&amp;b=2" htmlurl="https://e.org" _status="checked" Due="May" created="now" _mubu_text="%3C" app:icon="i" password="p"/>"#
    let document = try read(opml(row, head: "<title>T</title><ownerEmail>owner@example.org</ownerEmail>"))
    var expected = Entry(id: "a", title: "A", note: "x\ny", link: "https://e.org")
    (expected.feed, expected.isChecked, expected.attributes) = (
        "https://e.org/f?a=1&b=2", true, ["Due": "May", "created": "now"]
    )
    #expect(document.entries == [expected])
    #expect(document.title == "T" && document.shownNames == ["Due"] && document.metadata.isEmpty)
}

private let nested =
    #"<outline text="a"><outline text="b"><outline text="c"/></outline></outline><outline text="d"><outline text="e"/></outline>"#

@Test(arguments: [
    ("1, 2", ["a", "b"]), ("2", ["d"]), ("1,3,99", ["a", "d"]), ("0,3", ["a", "d"]), ("0,1", ["a", "b"]),
    ("", []), (" ", []),
])
func expansionState(list: String, open: [String]) throws {
    let entries = try read(opml(nested, head: "<expansionState>\(list)</expansionState>")).entries
    #expect(entries.filter { $0.isExpanded! }.map(\.title) == open)
}

@Test func commentsGoWithTheirDescendantsButStillCount() throws {
    let file = opml(
        #"<outline text="x" isComment="true"><outline text="y"/></outline>"# + nested,
        head: "<expansionState>2</expansionState>")
    #expect(try read(file).lines == ["a", " b", "  c", "d", " e"])
    #expect(try read(file).entries[0].isExpanded == true)
    #expect(try read(file) { $0.keepsComments = true }.lines.prefix(2) == ["x", " y"])
}

@Test(arguments: [
    (#"<outline text="a">one &amp; two</outline>"#, "the text after this tag"),
    (#"<outline text="a"/><![CDATA[stray]]>"#, "the text after this tag"),
    (#"<outline text="a"><note><p>words</p></note></outline>"#, "the element <note>"),
    (#"<outlin text="typo"/><outline text="a"/>"#, "the element <outlin>"),
    (#"<outline text="a"><app:state><x>1</x></app:state></outline>"#, nil),
    ("<outline text=\"a\">\u{A0}\u{A0}<!-- c --></outline>", nil),
])
func nothingInTheBodyIsLeftOutSilently(body: String, unread: String?) throws {
    let document = try read(opml(body))
    #expect(document.lines == ["a"])
    #expect(document.diagnostics.map(\.line) == (unread == nil ? [] : [2]))
    #expect(document.diagnostics.allSatisfy { $0.message.hasPrefix(unread ?? "") })
}

@Test func unreadElementsAreOneKindOfFault() throws {
    let diagnostics = try read(opml(#"<a/><b/><outline text="a"/>"#)).diagnostics
    #expect(diagnostics.map(\.kind) == ["content that is not OPML", "content that is not OPML"])
}

@Test func aRowInTheHeadIsReported() throws {
    let document = try read(opml(#"<outline text="a"/>"#, head: #"<outline text="lost"/>"#))
    #expect(document.lines == ["a"])
    #expect(
        document.diagnostics.map(\.message) == [
            "a row inside <head> is not OPML, so it is left out; move it into <body>"
        ])
}

@Test func markupFollowsTheProducerUnlessChosen() throws {
    let row = #"<outline text="1. *a* &lt;i>b&lt;/i>"/>"#
    #expect(try read(opml(row)).lines == ["1. *a* b"])
    #expect(try read(opml(row, head: "<flavor>dynalist</flavor>")).lines == ["1. a b"])
    #expect(try read(opml(row, head: "<flavor>dynalist</flavor>")) { $0.markup = .plain }.lines == ["1. *a* <i>b</i>"])
}

@Test(arguments: [
    (#"R&D &copy &bogus; &check;"#, "R&D &copy &bogus; ✓"), (#"say "hi", "there""#, #"say "hi", "there""#),
    (#"<a href="https://e.org" rel="x">site</a>"#, "site"), (#"&lt;a href="x" title="y">site&lt;/a>"#, "site"),
    ("a<b & c", "a<b & c"), ("&#55356;&#57127; &#8;ok", "🌧 ok"), ("one\u{B}two", "one two"),
    (#"5" nails"#, #"5" nails"#),
])
func repairLosesNothing(written: String, title: String) throws {
    let document = try read(
        opml("<outline text=\"\(written)\" url=\"https://e.org/?a=1&amp;b=2\"/><outline text=\"next\"/>"))
    #expect(document.lines == [title, "next"] && document.entries[0].link == "https://e.org/?a=1&b=2")
    #expect(document.diagnostics.first?.line == 2 && document.diagnostics.first?.message.hasPrefix("repaired") == true)
}

@Test(arguments: [
    "<opml><body>\n<outline text=\"a & b\">\n", "<opml><body>\n<outline text=\"a",
    opml("<outline text=\"a/>\n<outline text=\"b\"/>"),
    opml("<outline text=\"a\" size=3 url=\"u\"/>"), opml("<outline text=\"a\">"),
    opml("<outline text=\"a\" text=\"b\"/>"),
])
func whatIsInDoubtIsAnError(file: String) { #expect(failure { try read(file) }.contains(/^test:[23]:\d+: error/)) }

@Test func anEntityUnderAnExternalDTDIsNotLost() throws {
    #expect(try read("<!DOCTYPE opml SYSTEM \"absent.dtd\">" + opml("<outline text=\"a&eacute;\"/>")).lines == ["aé"])
}

@Test(arguments: 0..<20) func repairSurvivesMutation(seed: Int) {
    var random = Seeded(seed)
    let file =
        "<?xml version=\"1.0\"?><!-- c -->"
        + opml(#"<outline text="R&D <b a="1">x</b>" _note='&nbsp;"'><![CDATA[&]]></outline>"# + nested)
    for _ in 0..<150 {
        do {
            let document = try Document(
                bytes: random.mutated(file, pieces: ["\"", "'", "<", ">", "&", "&#", "=", "\0", "<!--", "/>", "é"]),
                name: "m")
            #expect(document.hierarchy.count == document.entries.count)
        } catch {
            #expect(error.line != nil)
        }
    }
}

@Suite struct Includes {
    private func include(_ url: String) -> String { #"<outline text="\#(url)" type="INCLUDE" url="\#(url)"/>"# }

    @Test func areInlinedWithTheirLinksRebased() throws {
        let folder = try Folder([
            "a.opml": opml(include("sub/b%20b.opml") + include("https://e.org/c.opml") + "<outline text=\"&\"/>"),
            "sub/b b.opml": opml(#"<outline text="b" url="logo.png"/>"# + include("../c.opml")),
            "c.opml": opml(#"<outline text="c"/>"#),
        ])
        let document = try Document(contentsOf: folder["a.opml"])
        #expect(document.lines == ["sub/b%20b.opml", " b", " ../c.opml", "  c", "https://e.org/c.opml", "&"])
        #expect(
            document.entries.compactMap(\.link) == ["sub/logo.png", "https://e.org/c.opml"]
                && document.diagnostics.count == 1)
    }

    private func link(_ url: String) -> String { #"<outline text="\#(url)" type="link" url="\#(url)"/>"# }

    @Test func aLinkToAnOutlineIsOneWhereItCanBe() throws {
        let others = ["absent.opml", "https://e.org/c.opml", "b.opml#x", ".hidden.opml", "notes.txt"]
        let folder = try Folder([
            "a.opml": opml((["b.opml"] + others).map(link).joined()), "notes.txt": "",
            "b.opml": opml(link("a.opml") + link("b.opml")), ".hidden.opml": opml(link("x")),
        ])
        let document = try Document(contentsOf: folder["a.opml"])
        #expect(document.lines == ["b.opml", " a.opml", " b.opml"] + others && document.diagnostics.isEmpty)
        #expect(document.entries.map(\.link) == [nil, "a.opml", "b.opml"] + others)
        var options = ReadOptions()
        options.objectionToInlining = { path, _ in path.hasSuffix("/b.opml") ? "it is a page" : nil }
        #expect(try Document(contentsOf: folder["a.opml"], options: options).lines == ["b.opml"] + others)
    }

    @Test func neverLeaveTheFolder() throws {
        let folder = try Folder(["secret.opml": opml(#"<outline text="secret"/>"#)])
        try folder.write(
            "in/a.opml",
            opml(
                ["../secret.opml", "link.opml", folder["secret.opml"], "../absent.opml", "absent.opml"].map(include)
                    .joined()))
        try folder.link("in/link.opml", to: "../secret.opml")
        let document = try Document(contentsOf: folder["in/a.opml"])
        #expect(document.entries.map(\.link) == document.lines)
        #expect(document.diagnostics.map { $0.message.contains("outside") } == [true, true, true, true, false])
    }

    @Test func cyclesAndMultiplyingAreRefused() throws {
        let folder = try Folder([
            "a.opml": opml(include("b.opml")), "b.opml": opml(include("a.opml")), "9.opml": opml(""),
        ])
        #expect(failure { try Document(contentsOf: folder["a.opml"]) }.contains("a.opml → b.opml → a.opml"))
        for number in 0..<9 {
            try folder.write("\(number).opml", opml(String(repeating: include("\(number + 1).opml"), count: 10)))
        }
        #expect(failure { try Document(contentsOf: folder["0.opml"]) }.contains("limit of 10,000 includes"))
    }
}
