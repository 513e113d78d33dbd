import OutlineBytes
import OutlineHTML
import OutlineInput
import TestSupport
import Testing

private func html(_ text: String, as part: String = "text", markup: ReadOptions.Markup = .auto) throws -> String {
    let document = try read(opml("<outline \(part)=\(Escaping.xml.quoted(text))/>")) { $0.markup = markup }
    return document.string(part == "text" ? document.rows[0].title.html : document.details(of: 0).note.html)
}

@Test(arguments: [
    ("<b>bold <I onclick='x()'>both", "<b>bold <i>both</i></b>"),
    ("List<String> Box<B> Set<time>", "List&lt;String&gt; Box&lt;B&gt; Set&lt;time&gt;"),
    ("if a<b and c>d", "if a&lt;b and c&gt;d"), ("<script>x()</script>", "&lt;script&gt;x()&lt;/script&gt;"),
    ("<a href=' jAva&#9;script:x()'>go</a>", "go"), ("[go](javascript:a.b)", "go"),
    ("<a href='data:text/html,x'>go</a>", "go"),
    ("<a href='zotero://x\"y' target=_blank>go</a>", "<a href=\"zotero://x&quot;y\">go</a>"),
    ("<mark>m</mark>", "<span class=\"highlight\">m</span>"),
    ("<time startYear=\"2024\">Mon</time> &lt; &copy=1", "Mon &lt; &amp;copy=1"), ("<p>a</p><p>b</p>", "a<br>b"),
    (
        "(see https://e.org/a_(b)?c&d).",
        "(see <a href=\"https://e.org/a_(b)?c&amp;d\">https://e.org/a_(b)?c&amp;d</a>)."
    ),
    ("www.e.org。次", "<a href=\"https://www.e.org\">www.e.org</a>。次"),
    ("<img src=a.png onerror=x() alt=A>", "<img src=\"a.png\" alt=\"A\" loading=\"lazy\">"),
    (
        "<img src=//e.org/a.png alt=A>B",
        "<a href=\"//e.org/a.png\"><span class=\"image\" role=\"img\" aria-label=\"image\"></span>A</a> B"
    ),
    ("1. **a** `b<c>`", "1. <strong>a</strong> <code>b&lt;c&gt;</code>"),
    ("2 * 3 * 4, __init__, a[0](b.c), **kwargs", "2 * 3 * 4, __init__, a[0](b.c), **kwargs"),
    ("# of items", "# of items"), ("### Monday", "Monday"),
])
func titles(written: String, clean: String) throws { #expect(try html(written) == clean) }

@Test(arguments: [
    ("a\n  b\n# c\n- d", "a<br>  b<br># c<br>- d"),
    ("I lived here *once*.\n\nLoved it.", "<p>I lived here <em>once</em>.</p><p>Loved it.</p>"),
    ("</div></ul><li>x", "<p>x</p>"), ("<ul><li>a<li>b</ul>", "<ul><li>a</li><li>b</li></ul>"),
    ("```\na\n\tb\n```", "<pre tabindex=\"0\"><code>a&#10;&#9;b&#10;</code></pre>"),
])
func notes(written: String, clean: String) throws { #expect(try html(written, as: "_note") == clean) }

@Test(arguments: 0..<20) func cleanHTMLIsBalancedAndHarmless(seed: Int) throws {
    var random = Seeded(seed)
    let sample =
        "<b>a</b> <a href=\"https://e.org\">l</a><table><tr><td>c</td></tr></table><ul><li>i</li></ul> **m** [x](a.md) &amp;"
    let pieces = [
        "<", ">", "\"", "'", "</", "<a href=javascript:x>", " onload=x ", "<img src=", "<svg>", "&#", "\n", "<li>",
        "<p>", "<td>", "`", "http://", "<!--",
    ]
    for _ in 0..<150 {
        let text = String(decoding: random.mutated(sample, pieces: pieces), as: UTF8.self)
        let clean = try html(text, as: random.pick(["text", "_note"]), markup: random.pick([.auto, .html, .markdown]))
        var (open, length) = ([String](), 0)
        clean.withBytes { bytes in
            HTMLTag.scan(bytes) {
                length += $0.count
            } tag: { tag, start in
                length += tag.end - start
                let raw = bytes.part(start..<tag.end).string
                #expect(
                    raw.wholeMatch(
                        of:
                            /<\/?(?!svg)[a-z]+( (href|src|alt|loading|class|role|aria-label|tabindex)="(?!javascript:)[^"<>]*")*>/
                    ) != nil, "\(text)")
                if tag.isClosing {
                    #expect(open.popLast() == tag.name, "\(text)")
                } else if !["br", "hr", "img"].contains(tag.name) {
                    open.append(tag.name)
                }
            }
        }
        #expect(open.isEmpty && length == clean.utf8.count && !clean.utf8.contains { $0 < 32 }, "\(text)")
    }
}
