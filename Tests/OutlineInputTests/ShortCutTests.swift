import OutlineBytes
import OutlineHTML
import OutlineInput
import TestSupport
import Testing

// The quick paths through a file give what the full ones would.

private let usual = [
    "word", "é", " ", " ", "\n", "<b>b</b>", "<i><u>u </u></i>", "<em>\n</em>", "<code>a.b</code>", "<s></s>",
    "<a href=\"https://e.org/a\">www.e.org</a>", " & ", "&amp;", "&lt;", "&quot;", "&#39;", ">", ":", ".", "'", "\"",
]
private let odd = [
    "<b>", "</b>", "<B>", "<strong>", "</strong>", "<a href=\"http://e.org\">", "</a>", "<a>", "<", "&", "\t", "\r",
    "www.", "://", "https://e.org", "a@e.org", "javascript:", "&#10;", "&nbsp;", "<br>", "\u{1}", "\"", " ", "&#9;",
    "<p>", "</p>", "<P>", "</h2>", "<!--", "<A HREF=\"https://e.org\">", "<a href=\"a.md\">",
]

@Test(arguments: 0..<20) func simpleMarkupAgreesWithTheSanitizer(seed: Int) {
    var random = Seeded(seed)
    let (simple, sanitizer) = (SimpleMarkup(), Sanitizer())
    var accepted = 0
    for _ in 0..<400 {
        let tidy = random.text(from: usual, upTo: 7)
        let text = random.below(2) == 0 ? tidy : String(decoding: random.mutated(tidy, pieces: odd), as: UTF8.self)
        let (syntax, place) = (random.pick([TextSyntax.auto, .html]), random.pick([TextPlace.title, .note]))
        text.withBytes { bytes in
            guard simple.read(bytes.trimmed) else { return }
            accepted += 1
            let clean = sanitizer.clean(bytes.trimmed, as: syntax, place: place)
            let plain = String.build { CleanHTML.writePlainText(of: clean, to: $0) }
            #expect(
                [simple.html.view.string, simple.plain.view.string] == [clean.string, plain], "\(text.debugDescription)"
            )
        }
    }
    #expect(accepted > 100)
}

@Test(arguments: 0..<20) func simpleParagraphsAgreeWithTheSanitizer(seed: Int) {
    var random = Seeded(seed)
    let (simple, sanitizer) = (SimpleMarkup(), Sanitizer())
    var accepted = 0
    for _ in 0..<1500 {
        let place = random.pick([TextPlace.title, .note])
        let tidy = (0...random.below(2)).map { _ in
            let name = random.pick(["p", "p", "p", "h2"])
            return "<\(name)>\(random.text(from: usual, upTo: 5))</\(name)>\n"
        }.joined()
        let text = random.below(2) == 0 ? tidy : String(decoding: random.mutated(tidy, pieces: odd), as: UTF8.self)
        text.withBytes { bytes in
            guard simple.read(flowing: bytes.trimmed, place: place) else { return }
            accepted += 1
            let clean = sanitizer.clean(bytes.trimmed, as: .flowingHTML, place: place)
            let plain = String.build { CleanHTML.writePlainText(of: clean, to: $0) }
            #expect([simple.html.string, simple.plain.string] == [clean.string, plain], "\(text.debugDescription)")
        }
    }
    #expect(accepted > 50)
}

private let references = [
    ("&lt;", "<"), ("&gt;", ">"), ("&quot;", "\""), ("&apos;", "'"), ("&amp;", "&"), ("&amp;lt;", "&lt;"), (">", ">"),
    ("&#10;x", "\nx"), ("&#38;", "&"), ("&#38;#38;", "&#38;"), ("&#x3C;", "<"), ("lt;", "lt;"), ("é", "é"),
]

/// The file is long enough for references to lie across the pieces that libxml2 is given.
@Test(arguments: [
    ("", ""), ("\u{7F}lt;", "\u{7F}lt;"), ("&#127;lt;", "\u{7F}lt;"), ("&#x007F;amp;", "\u{7F}amp;"),
])
func referencesInAttributesAreReadOnce(written: String, meant: String) throws {
    var random = Seeded(written.utf8.count)
    let values = (0..<700).map { _ in [(written, meant)] + (0..<random.below(200)).map { _ in random.pick(references) }
    }
    let rows = values.map { "<!-- <a &lt; --><outline text='a' Value='(\($0.map(\.0).joined()))'/>" }
    let document = try read(opml(rows.joined())) { $0.markup = .plain }
    #expect(rows.joined().utf8.count > 300_000 && document.diagnostics.isEmpty)
    #expect(document.entries.map { $0.attributes["Value"] } == values.map { "(\($0.map(\.1).joined()))" })
}

@Test(arguments: [
    ("a &lt;b &amp;amp; c", "a <b &amp; c"), ("<![CDATA[a <b &lt; &amp; c]]>", "a <b &lt; &amp; c"),
    ("<![CDATA[a <]]> &amp;lt;", "a < &lt;"), ("a <!-- <b &amp; --><?c <d &lt; ?>&amp;", "a &"),
])
func referencesOutsideAttributesAreLeftToTheParser(written: String, meant: String) throws {
    let file = "<list xmlns:n='urn:a&amp;b'><item><title>\(written)</title></item><item><title>z</title></item></list>"
    #expect(try read(file, name: "a.xml") { $0.markup = .plain }.lines == ["list", " " + meant, " z"])
}
