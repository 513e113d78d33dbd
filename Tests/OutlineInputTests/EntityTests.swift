import OutlineInput
import TestSupport
import Testing

@Suite struct EntityTests {
    private func file(_ declarations: String, _ body: String) -> String {
        "<?xml version='1.0'?><!-- c --><!DOCTYPE r [\(declarations)]>\(body)"
    }

    @Test(arguments: [
        (#"<!ENTITY nbsp "&#160;">"#, #"<map><node TEXT="a&nbsp;b"/></map>"#, ["a\u{A0}b"]),
        (#"<!ENTITY q '"x" > ]'><!ENTITY b "&q;&amp;"><!ENTITY b "no">"#, #"<r title="&b;"/>"#, [#""x" > ]&"#]),
        ("<!ENTITY e '<b\ntitle=\"&t;\">x</b>'><!ENTITY t \"it's\">", "<r>&e;&e;</r>", ["r", " it's", " it's"]),
        (#"<!ENTITY l "&#38;#60;"><!ENTITY amp "no">"#, "<r>&l;&amp;<![CDATA[&l;]]><!-- &l; --></r>", ["r: <&&l;"]),
        (#"<!-- <!ENTITY a "no"> ' --><!ELEMENT r ANY><!ENTITY a "yes">"#, "<r>&a;</r>", ["r: yes"]),
        (#"<!ENTITY logo SYSTEM "logo.png" NDATA png>"#, "<r/>", ["r"]),
    ])
    func internalEntitiesAreWrittenOut(declarations: String, body: String, lines: [String]) throws {
        let document = try read(file(declarations, body))
        #expect(document.lines == lines && document.diagnostics.isEmpty)
    }

    @Test func linesStayTrueAndRepairStillWorks() throws {
        let document = try read(
            file("\n<!ENTITY a 'x\ny'>\n", opml("<outline text='&a;'/>\n<outline text='&a; & z'/>")))
        #expect(document.lines == ["x y", "x y & z"] && document.rows.map(\.line) == [5, 6])
        #expect(document.diagnostics.map(\.line) == [6])
    }

    @Test func otherFilesAreNeverRead() throws {
        let folder = try Folder(["secret.txt": "hidden", "more.ent": "<!ENTITY a 'hidden'>"])
        let direct = file("<!ENTITY s SYSTEM '\(folder["secret.txt"])'><!ENTITY a '&s;'>", "\n<r>&a;</r>")
        #expect(failure { try read(direct) }.hasPrefix("test:2:4: error: the entity &s; is another file"))
        let document = try read(file("<!ENTITY % m SYSTEM '\(folder["more.ent"])'>%m;", "<r>&a;</r>"))
        #expect(document.lines == ["r: &a;"] && document.diagnostics.first?.kind == "parameter entity")
    }

    @Test func multiplyingIsRefused() {
        let doubling = (1...30).map { "<!ENTITY a\($0) '&a\($0 - 1);&a\($0 - 1);'>" }.joined()
        let long = String(repeating: "x", count: 50_000)
        let files = [
            file("<!ENTITY a0 '\(long.prefix(500))'>" + doubling, "<r>&a30;</r>"),
            file("<!ENTITY a '\(long)'>", "<r t='\(String(repeating: "&a;", count: 50_000))'/>"),
            file("<!ENTITY a '&b;'><!ENTITY b '&a;'>", "<r>&a;</r>"),
        ]
        for file in files { #expect(failure { try read(file) }.contains("limit")) }
    }

    @Test(arguments: 0..<10) func damagedDeclarationsGiveRowsOrAnError(seed: Int) {
        var random = Seeded(seed)
        let text = file(#"<!ENTITY a "<b c='&d;'/>&#65;"><!ENTITY d 'e'>%p;<?x?>"#, "<r f='&d;'>&a;</r>")
        for _ in 0..<200 {
            let bytes = random.mutated(text, pieces: ["\"", "'", "<", ">", "&", "]", "[", "%", ";", "<!--", "&a;"])
            do {
                #expect(try !Document(bytes: bytes, name: "a.xml").rows.isEmpty)
            } catch { #expect(error.line == 1) }
        }
    }
}
