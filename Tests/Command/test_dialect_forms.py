"""The less usual ways to write what each tool renders."""

import json
import re

import pytest
from projects import Built, expect

OBSIDIAN = {".obsidian/app.json": "{}", "treepress.json": '{"publishUnmarked": true}'}
LOGSEQ = {"logseq/config.edn": "{}", "treepress.json": '{"publishUnmarked": true}'}
BOOK = {"book.toml": "", "src/SUMMARY.md": "- [A](a.md)"}
DOCUSAURUS = {"docusaurus.config.js": "module.exports = {presets: [['classic', {docs: {}}]]};"}
CATALOG = {"Pool.docc/Pool.md": "# Pool\n\n@Metadata {\n  @TechnologyRoot\n}\n"}


def mkdocs(settings=""):
    return {"mkdocs.yml": f"site_name: A\n{settings}\n", "docs/index.md": "# Home"}


@pytest.mark.parametrize(
    ("block", "wanted"),
    [
        ("> [!tip] Hot\n> One\n>\n> Two ^x", ["admonition", "One", "Two"]),
        ("> [!tip]- Hot\n> One\n^x", ["<summary>Hot", "One"]),
        ("> One\n>\n> Two\n\n^x", ["One", "Two"]),
        ("| h |\n| - |\n| One |\n^x", ["<td>One</td></tr></tbody>"]),
        ("| h |\n| - |\n| One |\n\n^x", ["<td>One"]),
        ("```mermaid\nOne\n```\n\n^x", ["mermaid'>One"]),
        ("- Other\n- One ^x\n  - Two", ["One", "Two", "!Other"]),
        ("## One ^x", ["One</h2>"]),
    ],
)
def test_any_block_is_embedded_by_its_id(tmp_path, block, wanted):
    site = Built(tmp_path, OBSIDIAN | {"a.md": "![[b#^x]]\n\n[[b#^x]]", "b.md": f"Before\n\n{block}\n\nAfter"})
    expect(site.html("a.html"), [*wanted, "!Before", "!After"])
    assert site.warnings == site.warned("Mermaid") and "^x<" not in site.html("b.html")


def test_an_embed_brings_the_footnotes_and_definitions_that_it_uses(tmp_path):
    note = (
        "## One\n\na[^1] ![[Missing]]\n\n## Two\n\nb[^2]^[Inline] [c][site]\n\n"
        "[^1]: Stray\n[^2]: Cited[^3]\n[^3]: Further\n\n[site]: https://example.org/\n"
    )
    site = Built(tmp_path, OBSIDIAN | {"a.md": "![[b#Two]]\n\n![[b#Two]]\n\nOwn[^1]\n\n[^1]: Mine", "b.md": note})
    html = site.html("a.html")
    expect(html, ["Cited", "Further", "Inline", "Mine", "https://example.org/", "!Stray", "![4]", "!Missing"])
    ids = re.findall(r" id='([^']*fn[^']*)'", html)
    assert len(ids) == len(set(ids)) == 14 and len(site.warnings) == 1


def test_a_path_of_headings(tmp_path):
    note = "# Year\n\n## Spring\n\n### Jobs\n\nSow\n\n## Autumn\n\n### Beds\n\n#### Jobs\n\nRake\n\n## C# tips\n\nCode"
    site = Built(tmp_path, OBSIDIAN | {"a.md": "![[b#Year#Autumn#Jobs]] [[b#C# tips]] [[b#Jobs]]", "b.md": note})
    expect(site.html("a.html"), ["Rake", "!Sow", "b.html#jobs-1'", "b.html#c-tips'", "b.html#jobs'"])
    assert site.warnings == []


def test_an_embedded_section_does_not_bring_its_notes_other_embeds(tmp_path):
    days = {f"d{i}.md": f"![[d{i - 1}#A]] ![[d{i - 1}#B]]\n\n## A\n\na{i}.\n\n## B\n\nb{i}." for i in range(1, 30)}
    site = Built(tmp_path, OBSIDIAN | days | {"d0.md": "## A\n\n## B"})
    expect(site.html("d29.html"), ["a28.", "b28.", "!a27."])
    assert site.warnings == []


def test_notes_that_all_embed_each_other_end(tmp_path):
    notes = {f"n{own}.md": "\n\n".join(f"![[n{i}]]" for i in range(8) if i != own) for own in range(8)}
    site = Built(tmp_path, OBSIDIAN | notes)
    assert site.warned("includes itself") and len(site.text("n0.html")) < 1_000_000


def test_a_note_that_is_shared_by_pages_hides_what_each_must(tmp_path):
    files = {"a.md": "![[b#One]] ![[b#Gone]] [[b#Gone#Deep]]", "b.md": "## One\n\n%%\n## Gone\n### Deep\nhunter2\n%%"}
    assert "hunter2" not in Built(tmp_path, OBSIDIAN | files).everything()


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("a^[See [[a|this]] and *[b]*] c[^x]\n\n[^x]: Named", ["[1]</a></sup> c", ">this</a> and <em>[b]</em>", "[2]"]),
        ("`^[code]` and \\^[plain]", ["<code>^[code]</code> and ^[plain]"]),
        ("![A *b*|20x10](p.png) ![30](p.png) ![a|b](p.png)", ["'A b' width='20' height='10'", "'30'>", "alt='a|b'"]),
        ("| h |\n| - |\n| ![a\\|40](p.png) |", ["alt='a' width='40'"]),
        ("![[p.png|A pot|50x25]]", ["alt='A pot' width='50' height='25'"]),
        ("> - [>] One\n> - [~] Two\n> - [ ] Three", ["☑ One", "☑ Two", "☐ Three"]),
        ("1. [?] One\n2. [→] Two\n3. [ab] Three\n4. [c](a.md)", ["![?]", "![→]", "[ab] Three", ">c</a>"]),
    ],
)
def test_obsidian(tmp_path, text, wanted):
    site = Built(tmp_path, OBSIDIAN | {"a.md": text, "p.png": "p"})
    expect(site.html("a.html"), wanted)
    assert site.warnings == []


def test_the_front_page_by_permalink(tmp_path):
    files = {"README.md": "Readme [[Hello]]", "in/Hello.md": "---\npermalink: /index.html\n---\nWelcome"}
    site = Built(tmp_path, OBSIDIAN | files)
    assert "Welcome" in site.html("index.html") and "href='index.html'>Hello" in site.html("README.html")
    assert site.redirect("in/Hello.html") == "../index.html"
    assert Built(tmp_path, {"index.md": "Own"}).warned("this permalink is not used")


NUMBERED = "logseq.order-list-type:: number"


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("- a\n\t- b\n\t  #+begin_example\n\t  - *x* [[y]]\n\t  ```\n\t  #+end_example\n- c", ["- *x* [[y]]\n```\n"]),
        ("- #+BEGIN_TIP\n  *a*\n  #+BEGIN_SRC sh\n  ls *a*\n  #+END_SRC\n  #+END_TIP", ["'tip'", "<em>a", "ls *a*"]),
        ("- #+BEGIN_QUOTE\n  Said\n  #+END_QUOTE", ["<blockquote><p>Said"]),
        ('- a ![](../p.png){:width "30px"} b', ["width='30'> b"]),
        ("- ![](../p.png){:height 20.5 :width 40}", ["width='40' height='20'"]),
        ("- (#Heap), #mulch. #none `#heap` a#heap", ["heap.html'>#Heap</a>)", "heap.html'>#mulch</a>.", "!'>#heap"]),
    ],
)
def test_logseq(tmp_path, text, wanted):
    site = Built(tmp_path, LOGSEQ | {"pages/a.md": text, "pages/heap.md": "alias:: mulch\n\n- b", "p.png": "p"})
    expect(site.html("pages/a.html"), wanted)
    assert site.warnings == []


def test_a_tag_that_is_a_link_still_withholds(tmp_path):
    files = {"pages/a.md": "- Kept #gone\n- hunter2 #inner", "pages/inner.md": "- b", "pages/gone.md": "public:: false"}
    site = Built(tmp_path, LOGSEQ | files, "--without", "tag:inner")
    assert "hunter2" not in site.everything() and "gone.html" not in site.everything()


def test_logseq_numbers_each_run_of_blocks(run, write):
    titles = [("a", True), ("b", True), ("c", False), ("d", True)]
    write("page.md", "".join(f"- {title}\n" + f"  {NUMBERED}\n" * is_numbered for title, is_numbered in titles))
    children = [{"id": t, "content": t + f"\n{NUMBERED}" * is_numbered, "children": []} for t, is_numbered in titles]
    write("graph.json", json.dumps({"version": 1, "blocks": [{"id": "p", "page-name": "P", "children": children}]}))
    for name in ["page.md", "graph.json"]:
        text = run("export", name, "--to", "markdown").stdout
        assert re.findall(r"(\d\.|-) ([a-d])$", text, re.MULTILINE) == [
            ("1.", "a"),
            ("2.", "b"),
            ("-", "c"),
            ("1.", "d"),
        ]


@pytest.mark.parametrize(
    ("settings", "name", "title"),
    [
        (':journal/page-title-format "EEEE, dd.MM.yyyy"', "2024_02_29", "Thursday, 29.02.2024"),
        (':journal/page-title-format "do MMMM yyyy"', "2026_03_22", "22nd March 2026"),
        (':journal/page-title-format "E, yyyy/M/d" :journal/file-name-format "yyyyMMdd"', "20270103", "Sun, 2027/1/3"),
        (':journal/file-name-format "yyyy-MM-dd"', "2026-12-11", "Dec 11th, 2026"),
    ],
)
def test_a_journals_title(tmp_path, settings, name, title):
    files = {"logseq/config.edn": f"{{{settings}}}", f"journals/{name}.md": "- a", "pages/a.md": f"- [[{title}]]"}
    site = Built(tmp_path, LOGSEQ | files)
    assert f"{name}.html'>{title}<" in site.html("pages/a.html")
    assert f"<title>{title}" in site.text(f"journals/{name}.html")


PROJECTS = {
    "mkdocs": (mkdocs(), "docs/a.md"),
    "mdbook": (BOOK | {"src/SUMMARY.md": "- [B](b.md)\n- [A](a.md)", "src/b.md": "# B"}, "src/a.md"),
    "docc": (CATALOG, "Pool.docc/a.md"),
    "docusaurus": (DOCUSAURUS | {"docs/b.md": "# B"}, "docs/a.md"),
    "vault": (OBSIDIAN | {"b.md": "![[a]]"}, "a.md"),
}


@pytest.mark.parametrize("kind", PROJECTS)
@pytest.mark.parametrize(
    ("front", "is_published"),
    [
        ('---\ntitle: "Public" speaking: a draft\ndraft: false\n---', True),
        ("+++\ntitle = nope nope\n+++", True),
        ('---\ntitle: "a\n  Private : yes\n---', False),
        ('---\ntitle: "a\ndraft true\n---', False),
        ('---\ntitle: "a\nx: {"password": b\n---', False),
        ("+++\ntitle = nope nope\npublish = false\n+++", False),
        ("---\ndraft: true", False),
        ("---\n<%* if (a) { %>\ndraft: true\n<%* } %>\n---", False),
    ],
)
def test_broken_front_matter_stops_no_project(tmp_path, kind, front, is_published):
    files, page = PROJECTS[kind]
    site = Built(tmp_path, files | {page: f"{front}\n\n# Title hunter2\n\nhunter2"})
    assert ("hunter2" in site.everything()) == is_published
    assert site.warned("front matter")


def test_broken_front_matter_may_hold_what_a_query_or_a_list_leaves_out(tmp_path):
    files = mkdocs("markdown_extensions: [pymdownx.snippets]") | {
        "docs/a.md": '---\ntitle: "a\ntags: [inner]\nunlisted: true\n---\nhunter2',
        "docs/b.md": '--8<-- "a.md"',
    }
    assert "hunter2" not in Built(tmp_path, files, "--without", "tag:inner").everything()
    site = Built(tmp_path, {})
    assert "noindex" in site.text("a/index.html") and "a/index.html" not in site.text("index.html")


def test_pages_that_want_one_url(tmp_path):
    files = {"docs/a.md": "# Short", "docs/a/README.md": "# Long", "docs/index.md": "[a](a.md)"}
    site = Built(tmp_path / "m", mkdocs() | files)
    assert "Long" in site.html("a/index.html") and "Short" in site.html("a.html") and site.warned("docs/a.md")
    files = {"docs/a.md": "# Kept", "docs/b.md": "---\nslug: a\ndraft: true\n---\n# Next"}
    site = Built(tmp_path / "d", DOCUSAURUS | files)
    assert "Kept" in site.html("docs/a/index.html") and site.warnings == []


def test_a_blank_label_gives_way_to_the_title(tmp_path):
    files = {"src/SUMMARY.md": "- [A](a.md)\n- [](b.md)", "src/a.md": "a", "src/b.md": "# The saw"}
    assert "<bdi>The saw</bdi>" in Built(tmp_path / "b", BOOK | files).text("a.html")
    files = mkdocs("nav: [index.md, {' ': saw-blades.md}]") | {"docs/saw-blades.md": "No heading"}
    assert "<bdi>Saw blades</bdi>" in Built(tmp_path / "m", files).text("index.html")


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ('> > {% include "p.txt" %}', ["<p>Two</p></blockquote></blockquote>"]),
        ('> {%\n>   include-markdown "p.txt"\n>   start="One"\n> %}', ["<blockquote><p>Two</p></blockquote>"]),
        ("> {!p.txt!}", ["<p>Two</p></blockquote>"]),
        ('a {% include "p.txt" end="e" %}, {% include "p.txt" start="T" end="o" %}.', ["a On, w."]),
        ('`{% include "p.txt" %}`', ["!Two"]),
        ('```\n{% include "c.txt" start="a\t" end="end" dedent=true %}\n```', ["<code>\nb\n  c\n"]),
        ('```\n--8<-- "c.txt:2:3"\n```', ["<code>b\n  c\n"]),
        ('{% include "long.txt" start="<!-- 77" end="<!--" %}', ["0 --&gt; n770</p>"]),
        (
            '[a](index.md){ download="b.md" } **b**{ data-x } {name}',
            ["download='b.md'>a</a> <strong>b</strong> {name}"],
        ),
        ("## GET /users/{id}\n\n## Plain { data-search-exclude }\n\n{word}", ["/users/{id}", "{word}", "!data-search"]),
    ],
)
def test_mkdocs(tmp_path, text, wanted):
    extensions = "[attr_list, markdown_include.include, {pymdownx.snippets: {dedent_subsections: true}}]"
    files = {
        "docs/a.md": text,
        "p.txt": "One\n\nTwo\n",
        "c.txt": "a\t\n    b\n      c\nend\n",
        "long.txt": "".join(f"<!-- {i} --> n{i}\n" for i in range(100, 1500)),
    }
    site = Built(tmp_path, mkdocs(f"plugins: [include-markdown]\nmarkdown_extensions: {extensions}") | files)
    expect(site.html("a/index.html"), wanted)
    assert site.warnings == []


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ('> Rule: {{#include "a b.txt"}}', ["<p>Two</p></blockquote>"]),
        ('> - {{#include "a b.txt"}}', ["Two</p></li></ul></blockquote>"]),
        ('```\n> {{#include "a b.txt"}}\n```', ["&gt; One\n\nTwo"]),
        ('{{#include "a b.txt":3}} {{#include "a b.txt:1"}}', ["<p>Two One</p>"]),
        ('```rust\n{{#rustdoc_include "a b.txt":3}}\n```', ["line-hidden'>One", "line-plain'>Two"]),
    ],
)
def test_mdbook(tmp_path, text, wanted):
    site = Built(tmp_path, BOOK | {"src/a.md": text, "src/a b.txt": "One\n\nTwo\n"})
    expect(site.html("a.html"), wanted)
    assert site.warnings == []


@pytest.mark.parametrize(
    ("heading", "name"),
    [
        ("## *A* \\{#own\\}", "own"),
        ("A <!--#own and why-->\n---", "own"),
        ("## A {/*  #own */} ", "own"),
        ("## A {/* not an id */}", "a"),
        ("## Go :+1: `now`", "go-1-now"),
        ("## [![Big cake](https://example.org/c.png)](https://example.org) day", "big-cake-day"),
    ],
)
def test_docusaurus_anchors(tmp_path, heading, name):
    site = Built(tmp_path, DOCUSAURUS | {"docs/a.md": f"# T\n\n{heading}\n\n```\n# b {{/* #c */}}\n```"})
    expect(site.html("docs/a/index.html"), [f" id='{name}'", "# b {/* #c */}", "!{#"])


def test_docc_names_articles_as_docc_does(tmp_path):
    names = {"Two  Gaps": "two--gaps", "Q&A [1]": "q&a--1-", "Café au lait": "caf--au-lait"}
    files = {f"Pool.docc/{name}.md": "# T\n\n## More here" for name in names}
    links = "\n<doc:Two--Gaps#More-here> <doc:/Pool/Q&A--1-> <doc:Café-au-lait>\n"
    site = Built(tmp_path, files | {"Pool.docc/Pool.md": CATALOG["Pool.docc/Pool.md"] + links})
    assert all(site.has(f"documentation/pool/{url}/index.html") for url in names.values()) and site.warnings == []


def test_docc_joins_cells(tmp_path):
    table = "| H || C |\n|-|-|-:|\n| a || b |\n| ^ || c |\n| d | | ^ |\n| e |||\n| \\^ | `^` | f |\n\nx || y ^\n\n^"
    html = Built(tmp_path, CATALOG | {"Pool.docc/a.md": f"# A\n\n{table}"}).html("documentation/pool/a/index.html")
    wanted = [
        "<th colspan='2'>H</th><th align='right'>C",
        "<td colspan='2' rowspan='2'>a</td><td align='right'>b</td></tr><tr><td rowspan='2' align='right'>c</td></tr>",
        "<td>d</td><td></td></tr><tr><td colspan='3'>e</td></tr><tr><td>^</td><td><code>^</code>",
        "<p>x || y ^</p><p>^</p>",
    ]
    expect(html, wanted)


def test_a_breadcrumb_is_bounded(tmp_path):
    files = {f"Pool.docc/a{i}.md": f"# A{i}\n\n## Topics\n\n- <doc:a{i + 1}>" for i in range(40)}
    site = Built(tmp_path, CATALOG | files)
    page = site.text("documentation/pool/a39/index.html")
    passages = "".join(path.read_text() for path in site.out.glob("_treepress/passages.*"))
    assert 0 < len(re.findall(r"\bA1\b|tA1\b", passages)) < 30
    crumbs = re.search(r'class="breadcrumb".*?</nav>', page, re.DOTALL)[0]
    assert ">A38<" in crumbs and ">A20<" not in crumbs


def test_org_footnotes_and_code(tmp_path):
    text = (
        "* A[fn:cold]\n- b[fn:2][fn:none]\n#+begin_src C++ :tangle no\nreturn 1 < 2;\n#+end_src\n"
        "* Footnotes\n[fn:cold] One[fn:2]\n\n[fn:2] Two"
    )
    site = Built(tmp_path, {"a.org": text}, "a.org")
    expect(site.html("index.html"), ["href='#fn.cold'", "id='fn.cold'", "id='fn.2'", "<sup>none</sup>", "1 &lt; 2"])
    assert site.warnings == [] and '"hl-keyword">return' in site.text("index.html")
