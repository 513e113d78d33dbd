import OutlineBytes
import OutlineInput
import OutlineMarkdown
import OutlinePlatform
import TestSupport
import Testing

@Test(arguments: [
    ("~a~ ~~b~~ ~~c~ \\~d~ ~5 to ~10 `~e~`", "<p><del>a</del> <del>b</del> ~~c~ ~d~ ~5 to ~10 <code>~e~</code></p>"),
    ("a.b@e.org. tool@1.2 git@e.org:x", "<p><a href='mailto:a.b@e.org'>a.b@e.org</a>. tool@1.2 git@e.org:x</p>"),
    ("https://e.org/_a_/~b~/c", "<p><a href='https://e.org/_a_/~b~/c'>https://e.org/_a_/~b~/c</a></p>"),
    (
        "**https://e.org/a** (ftp://e.org/b)",
        "<p><strong><a href='https://e.org/a'>https://e.org/a</a></strong> (<a href='ftp://e.org/b'>ftp://e.org/b</a>)</p>"
    ),
    ("[a](b.md \"c\") ![*d*](e.png)", "<p><a href='b.md' title='c'>a</a> <img src='e.png' alt='d'></p>"),
    ("```unknown x\na<b\n```", "<pre><code class='language-unknown'>a&lt;b&#10;</code></pre>"),
    ("<img src=a.png height=20px width='50%' class=row>", "<img src='a.png' alt='' width='50%' height='20'>"),
    ("<input type=checkbox checked> <input type=checkbox>", "<p>☑ ☐</p>"),
    ("<style>\np { color: red }\n</style>\n\na", "<p>a</p>"),
    ("<div>\n<style>p{}</style>a</div>", "<p>a</p>"),
    (
        "<picture><source srcset='a.png 1x,https://e.org/b.png 2x' media=m><img src=c.png></picture>",
        "<p><picture><source srcset='a.png 1x' media='m'><img src='c.png' alt=''></picture></p>"
    ),
    (
        "<table id=t><tr><td colspan=2 onclick=x>a",
        "<table><tr><td colspan='2'><span data-anchor='t'></span>a</td></tr></table>"
    ),
    ("> [!tip]\n> a", "<div class='admonition' data-kind='tip'><p class='admonition-title'>Tip</p><p>a</p></div>"),
    ("数据\n库 **和**\n日志 a\nb 한\n글", "<p>数据库 <strong>和</strong>日志 a b 한 글</p>"),
    (
        "https://me:pw@e.org/a <https://me:p#w@e.org>",
        "<p><a href='https://e.org/a'>https://e.org/a</a> <a href='https://e.org'>https://e.org</a></p>"
    ),
])
func gitHubsMarkdown(written: String, clean: String) throws { #expect(try html(written) == clean) }

@Test(arguments: [
    (
        "<details>\n<summary>S</summary>\n\n- [x] a\n\n</details>\n\n- row",
        "<details><summary>S</summary><ul><li>☑ <span data-anchor='a'></span>a</li></ul></details>| row"
    ),
    (
        "<table><tr><td>\n\n## a\n\n</td></tr></table>",
        "<table><tr><td><h2 class='subhead'><span data-anchor='a'></span>a</h2></td></tr></table>"
    ),
    (
        "> - a\n> ## b",
        "<blockquote><ul><li>a</li></ul><h2 class='subhead'><span data-anchor='b'></span>b</h2></blockquote>"
    ),
    ("<div align=center>\n\n## row\n\n</div>", "<div align='center'></div>| row"),
])
func containersKeepTheirListsAndHeadings(written: String, clean: String) throws { #expect(try html(written) == clean) }

@Test func footnotesLinkThereAndBack() throws {
    let clean = try html("a[^x:y] b[^x:y]\n\n[^x:y]: c")
    for part in [
        "data-anchor='fnref-1'", "data-anchor='fnref-1-2'", "data-anchor='fn-1'", "href='#fn-1'>[1]",
        "href='#fnref-1-2'",
    ] {
        #expect(clean.holds(part), "\(part)")
    }
}

@Test func headingsHaveGitHubsAnchors() throws {
    let headings = [
        "Week", "Week 1", "Week", "A [![b](c)](d)", "⚠️ Don't `x_y`!", "Year[^a]", "<b>Raw</b> &amp; more", "Été",
    ]
    let document = try read(headings.map { "## \($0)\n" }.joined() + "> ## Week\n\n## Week\n\n[^a]: b")
    #expect(
        document.prose.anchors.map(\.name) == [
            "week", "week-1", "week-2", "a-", "\u{FE0F}-dont-x_y", "year1", "raw--more", "été", "week-4",
        ])
}

@Test func aRowsIDDoesNotDependOnHowItsTitleIsShown() throws {
    let document = try read("## In 2019[^a]\n- H~2~O\n- 数据\n  库\n## Fire { #f }\n## Water {#w}\n\n[^a]: b")
    #expect(document.ids == ["in-20191", "h-2-o", "数据-库", "f", "w"])
    #expect(document.prose.anchors.contains { $0 == ("fire-f", 3) })
}

@Test(arguments: [
    ("## One\n## Two", "One"), ("Text\n\n## One\n## Two", "A"), ("# ![Logo](l.png)\n", "Logo"),
    ("# Name ![badge](https://e.org/b.svg)[^a]\n\n[^a]: b", "Name"), ("<h1 align=center>Raw</h1>", "Raw"),
    ("---\nms.date: 1\ntitle: >-\n  Two\n  lines\n---\n# b", "Two lines"),
    ("---\r\ntitle: Part 1: Setup\r\n---\r\nb", "Part 1: Setup"),
    ("+++\ntitle = 'T'\n[x]\ntitle = 'no'\n+++\nb", "T"), ("title:: Page\n\n- a", "Page"),
])
func titles(file: String, title: String) throws { #expect(try read(file).title == title) }

@Test(arguments: [
    "---\ndraft: True\n---", "---\ndraft: yes\n---", "---\npublished: false\n---",
    "---\n\"a b\": 1\ndraft: 'true'\n---",
    "---\nms.date: 1\nDraft: on # soon\n---", "+++\ndraft = true\n+++", "\u{FEFF}---\n# comment\ndraft: true\n---",
    "---\n{draft: true}\n---",
    "---\ntitle: [WIP] a\ndraft:true\n---", "---\rdraft: true\r---", "---\n\ndraft: true\n\n---", "public:: false\n",
])
func drafts(front: String) throws {
    let document = try read(front + "\n# a")
    #expect(document.marks.withholding != nil && document.lines == ["a"])
}

@Test func whatIsNoDraftOrNoFrontMatter() throws {
    #expect(try read("---\nseries:\n  draft: true\n---\na").marks.withholding == nil)
    #expect(try read("---\n\n# One\n\nText\n\n---\n\n# Two").lines == ["One", "Two"])
    #expect(failure { try read("---\ntitle: \"a\ndraft: true\n---\nb") }.holds("error: in the front matter"))
}

@Test func logseqsPropertiesAreFields() throws {
    let rows = try read("- a\n  collapsed:: true\n  owner:: me\n  - b\n    id:: x1\n- rating:: 5").outline.rows.map(
        \.element)
    #expect(rows.map(\.title) == ["a", "b", "rating:: 5"] && rows[1].id == "x1")
    #expect(rows[0].isExpanded == false && rows[0].attributes == ["owner": "me"])
}

@Test func whatIsLargeButHarmlessIsRead() throws {
    let cells = String(repeating: "<tr><td>a</td><td>b</td></tr>\n", count: 4000)
    let code = "````\n```\n" + String(repeating: "a[i] = b * c_d;\n", count: 9000) + "````"
    func table(_ columns: Int) -> String {
        ["|a", "|-", "|b"].map { String(repeating: $0, count: columns) + "|\n" }.joined()
    }
    for file in ["<table>\n\(cells)</table>", code, table(1000)] { #expect(try read(file).rows.count == 1) }
    #expect(failure { try read(table(1001)) }.holds("limit of 1,000 columns"))
}

@Test func linesAreTrueWhateverEndsThem() throws {
    for end in ["\n", "\r\n", "\r"] {
        let document = try read(
            ["---", "a: b", "---", "# A", "x\\", "`y", "z` [l](m)", "", "- b"].joined(separator: end))
        #expect(document.rows.map(\.line) == [4, 9] && document.prose.links["m"]?.map(\.line) == [7])
    }
}

/// cmark's extensions edit a table that all its parsers share, which made tildes come and go.
@Test func manyThreadsGiveOneResult() throws {
    let file = String(repeating: "a ~~b~~ *~c~* &eacute; https://e.org/~d\n\n| e |\n|-|\n| ~~f~~ |\n\n", count: 40)
    let expected = try html(file)
    #expect(parallelMap(count: 200) { _ in try? html(file) }.allSatisfy { $0 == expected })
}
