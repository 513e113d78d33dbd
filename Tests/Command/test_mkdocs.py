import pytest
from projects import Built, expect

SETTINGS = """
site_name: Kiln
site_url: https://example.org/kiln/
repo_url: https://github.com/example/kiln
markdown_extensions: [admonition, attr_list, def_list, abbr, md_in_html, footnotes, pymdownx.caret, pymdownx.tilde,
  pymdownx.mark, pymdownx.keys, pymdownx.emoji, pymdownx.arithmatex, pymdownx.details, pymdownx.superfences,
  pymdownx.snippets, pymdownx.smartsymbols,
  pymdownx.blocks.admonition, pymdownx.blocks.tab, pymdownx.tabbed: {alternate_style: true}]
"""

CASES = {
    "admonition": (
        '!!! tip "Mind *this*"\n\n    One\n\n    - a\n    - b\n\nAfter',
        "data-kind='tip'><p class='admonition-title'>Mind <em>this</em></p><p>One</p><ul><li>a</li><li>b</li></ul></div>",
    ),
    "untitled": ('!!! note ""\n    Bare', "data-kind='note'><p>Bare</p>"),
    "folding": (
        "???+ warning\n    In\n\n??? note\n    Shut",
        "data-kind='warning' open><summary>Warning",
        "'note'><sum",
    ),
    "tabs": (
        '=== "A"\n\n    ```sh\n    ls\n    ```\n\n=== "B"\n\n    !!! note\n        Deep\n\n===! "C"\n    c',
        "<div class='tabs'><div class='tab'><p class='tab-label'>A</p><pre><code class='language-sh'>ls",
        "<p>Deep</p></div></div></div><div class='tabs'>",
    ),
    "slashes": (
        "//// tab | A\n/// tip | Hot\nInner\n///\n////\n\n/// details | More\n    open: True\n\nBody\n///",
        "tab-label'>A</p><div class='admonition' data-kind='tip'><p class='admonition-title'>Hot</p><p>Inner</p>",
        "open><summary>More</summary><p>Body</p>",
    ),
    "in-list": ("1. Step\n\n    !!! note\n\n        Held\n\n2. Next", "<p>Held</p></div>", "!<pre"),
    "indentation": ("- a\n\n      prose\n\n- b\n\n        code", "<p>prose</p>", "<code>code"),
    "fence-in-code": ('```text\n!!! note\n=== "A"\n```', "!admonition", "=== "),
    "attributes": (
        '[Go](https://example.org){ .md-button } ![p](p.png){ width="30" }\n\nText\n{ #mark }\n\n[](){#here}',
        "class='md-button'",
        "width='30'",
        "id='mark'",
        "id='here'",
        "!{",
    ),
    "references": ("See [it][a] (tm).\n[a]: https://example.org\n\n## 9.0 {: #\\9.0}", "org'>it</a> ™", "id='9.0'"),
    "braces": ("Use {name} and {a, b}.", "Use {name} and {a, b}."),
    "definitions": (
        "`Cone`\n:   Bends\n\n    when hot\n\nSlip\n: Clay",
        "<dt><code>Cone</code></dt><dd><p>Bends</p><p>when",
    ),
    "abbreviations": ("The UV and UVA.\n\n*[UV]: Ultraviolet", "<abbr title='Ultraviolet'>UV</abbr> and UVA", "!*["),
    "keys": ("++ctrl+alt+del++ in C++ and C++", "<kbd>Ctrl</kbd>+<kbd>Alt</kbd>+<kbd>Del</kbd>", "C++ and C++"),
    "marks": ("H~2~O x^2^ ==m== ~~d~~ ^^i^^", "<sub>2</sub>", "<sup>2</sup>", "highlight'>m", "<del>d", "<ins>i"),
    "emoji": (":tada: :material-arrow-right:{ .lg } a:b:c :nothing:", "🎉 <span", "</svg></span> a:b:c :nothing:"),
    "html": (
        (
            '<div class="grid cards" markdown>\n- **One**\n- Two\n</div>\n\n<figure markdown="span">\n  ![p](p.png)\n'
            "  <figcaption>Pot</figcaption>\n</figure>"
        ),
        "<div class='grid cards'><ul><li><strong>One</strong></li><li>Two</li></ul></div>",
        "<img src='../p.png'",
        "<figcaption>Pot",
    ),
    "code": (
        '``` py title="a.py" hl_lines="2" linenums="5"\nx\ny\n```',
        "<figcaption>a.py</figcaption>",
        "<span class='line-marked' data-line='6'>y\n",
    ),
    "maths": ("$a_b*c*$ costs $5 or $6 \\(x_1\\)\n\n$$\na\\\\b\n$$", "\\(a_b*c*\\)", "$5 or $6", "\\(x_1\\)", "a\\\\b"),
    "mermaid": ("```mermaid\na --> b\n```", "<pre class='mermaid'>a --&gt; b"),
    "snippets": (
        '--8<-- "parts/a.txt:2:2"\n\n```\n--8<-- "parts/a.txt:mid"\n;--8<-- "shown"\n```',
        "<p>two</p>",
        "<code>four\n--8&lt;-- ",
        "!>one",
    ),
    "anchors": (
        "## Crème -- brûlée!\n## Twin\n## Twin\n## 日本\n## Own { #mine }\n\n#Tight",
        *[f"id='{name}'" for name in ["creme-brulee", "twin", "twin_1", "_1", "mine", "tight"]],
    ),
    "raw-links": (
        '<img src="../p.png" alt="p"> [k](../keys/) [s](a b.md)',
        "src='../p.png'",
        "href='../a%20b/index.html'",
    ),
    "plugin": (
        "::: kiln.fire\n    options: {}\n\n<script>alert(1)</script>\n\n<x-y>kept</x-y>",
        "::: kiln",
        "kept",
        "!alert",
        "!x-y",
    ),
}
PARTS = {
    "parts/a.txt": "one\ntwo\n# --8<-- [start:mid]\nfour\n# --8<-- [end:mid]\n",
    "docs/p.png": "p",
    "docs/a b.md": "spaced",
}


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    pages = {f"docs/{name}.md": f"# Page\n\n{case[0]}\n" for name, case in CASES.items()}
    return Built(tmp_path_factory.mktemp("mkdocs"), {"mkdocs.yml": SETTINGS, **PARTS, **pages})


@pytest.mark.parametrize("name", CASES)
def test_markdown(site, name):
    expect(site.html(f"{name}/index.html"), CASES[name][1:])


def test_each_thing_not_rendered_is_said_once(site):
    assert sorted(warning.split(": ", 1)[0] for warning in site.warnings) == [
        "docs/mermaid.md:3",
        *[f"docs/plugin.md:{line}" for line in (3, 6, 8)],
    ]
    assert site.warned("(3 uses in 1 file)") == site.warned("KaTeX")


def test_settings(tmp_path):
    site = Built(
        tmp_path,
        {
            "base.yml": SETTINGS + "docs_dir: src\ntheme: {logo: logo.svg}\nplugins: [search]",
            "mkdocs.yml": """
INHERIT: base.yml
theme: {name: material, features: [navigation.indexes]}
extra: {key: !ENV KEY, hook: !!python/name:os.system ''}
extra_css: [x.css]
extra_javascript: [katex.js]
exclude_docs: |
  private/
  *.bak
plugins:
  - redirects: {redirect_maps: {old.md: 'guide/b.md#top', gone/README.md: 'https://example.org/'}}
  - social
nav:
  - index.md
  - Guide: [guide/README.md, Second: guide/b.md]
  - Elsewhere: https://user:hunter2@example.org/
  - a.md
  - missing.md
""",
            **{f"src/{name}": "$x$" for name in ["index.md", "a.md", "guide/README.md", "guide/b.md", "loose.md"]},
            **{f"src/{name}": "" for name in ["logo.svg", "x.css", "katex.js", "data.json"]},
            **{f"src/{name}": "hunter2" for name in ["private/p.md", "a.bak", ".env"]},
        },
    )
    assert site.order("index.html") == ["index.html", "guide/index.html", "guide/b/index.html", "a/index.html"]
    assert site.has("loose/index.html") and site.has("data.json") and "hunter2" not in site.everything()
    assert site.redirect("old/index.html") == "../guide/b/index.html#top"
    assert site.redirect("gone/index.html") == "https://example.org/"
    assert site.warnings == [
        "mkdocs.yml:12: the plugin 'social' is not run",
        "mkdocs.yml:18: the navigation names 'missing.md', which is not a page",
    ]


def test_includes_stay_in_the_repository(tmp_path):
    (tmp_path / "secret.txt").write_text("hunter2")
    (tmp_path / "repo/.git").mkdir(parents=True)
    (tmp_path / "repo/link.txt").symlink_to(tmp_path / "secret.txt")
    names = [
        "../secret.txt",
        "link.txt",
        str(tmp_path / "secret.txt"),
        ".git/config",
        "loop.md",
        "none.md",
        "loop.md:x",
    ]
    files = {
        "mkdocs.yml": "markdown_extensions: [pymdownx.snippets]",
        ".git/config": "hunter2",
        "loop.md": '--8<-- "loop.md"',
        "docs/index.md": "".join(f'--8<-- "{name}"\n' for name in names),
    }
    site = Built(tmp_path / "repo", files)
    assert "hunter2" not in site.everything()
    assert [len(site.warned(words)) for words in ["outside the", "itself", "no such file", "section 'x'"]] == [
        4,
        1,
        1,
        1,
    ]


def test_a_plugin_that_keeps_pages_private_stops_the_build(tmp_path):
    files = {"mkdocs.yml": "plugins: [encryptcontent]", "docs/index.md": "x"}
    assert Built(tmp_path, files, code=1).warned("'encryptcontent' keeps pages back")


def test_ways_to_name_a_project(run, write, tmp_path):
    write("mkdocs.yml", "site_name: x")
    write("docs/a.md", "# A")
    for number, arguments in enumerate([[], ["mkdocs.yml"], ["."], [".", "--from", "mkdocs"]]):
        run("build", *arguments, "-o", f"out{number}", "--strict")
        assert (tmp_path / f"out{number}/a/index.html").exists()
    assert "run 'treepress build .'" in run("build", "docs", "--strict").stderr
    assert (tmp_path / "site/a.html").exists()
    run("build", cwd=tmp_path / "docs", code=2)


def test_settings_for_a_plain_folder(tmp_path):
    settings = """{"nav": ["b.md", {"Group": [{"First": "a.md"}]}], "directoryUrls": true, "dialect": "mkdocs",
        "redirects": {"old.html": "a.md", "lost/": "nowhere/"}, "externalLinks": ["../std/"], "remoteImages": true}"""
    pages = {"docs/a.md": "!!! note\n    [s](../std/x.html) ![b](https://example.org/b.svg)", "docs/b.md": "b"}
    site = Built(tmp_path, {"docs/treepress.json": settings, **pages}, "docs")
    assert site.order("b/index.html") == ["b/index.html", "a/index.html"]
    expect(site.html("a/index.html"), ["admonition", "<img src='https://example.org/b.svg'"])
    assert site.redirect("old.html") == "a/index.html"
    assert site.warnings == [
        "docs/treepress.json:2: this redirect leads to 'nowhere/index.html', which is not in the site"
    ]
    assert Built(tmp_path, {"docs/treepress.json": '{"dialect": "rst"}'}, "docs", code=1).warned("takes one of")
