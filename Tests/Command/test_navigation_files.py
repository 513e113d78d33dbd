"""The plugins with which each folder has a say in the navigation. Each order is the real plugin's."""

import pytest
from projects import Built

PAGES = "index a10 a2 zoo guide/index guide/saw guide/axe lone/only notes/b notes/a"
CASES = {
    "awesome-nav, by itself": ("awesome-nav", "", {}, "a2 a10 zoo guide guide/axe guide/saw lone/only notes/a notes/b"),
    "awesome-nav": (
        "awesome-nav",
        "",
        {
            ".nav.yml": "sort: {sections: first}\nignore: a10.md\nnav: [index.md, {Last: [zoo.md]}, '*']",
            "guide/.nav.yml": "nav: [saw.md, index.md]\nappend_unmatched: true",
            "lone/.nav.yml": "hide: true",
            "notes/.nav.yml": "sort: {direction: desc}",
        },
        "zoo guide/saw guide guide/axe notes/b notes/a a2",
    ),
    "awesome-nav, deep": (
        "awesome-nav",
        "",
        {".nav.yml": "nav: [index.md, '**/a*.md', notes]"},
        "a2 a10 guide/axe notes/a notes/b",
    ),
    "awesome-pages": (
        "awesome-pages",
        "",
        {
            ".pages": "nav: [index.md, notes, ..., {Last: ['... | a*.md']}]",
            "notes/.pages": "order: desc",
            "lone/.pages": "hide: true",
        },
        "notes/b notes/a zoo guide guide/axe guide/saw a10 a2",
    ),
    "awesome-pages, in the settings": (
        "awesome-pages",
        "nav: [index.md, zoo.md, '... | guide/*.md', {More: ['... | flat | notes/*.md']}]",
        {},
        "zoo guide guide/axe guide/saw notes/a notes/b",
    ),
    "literate-nav": (
        "literate-nav",
        "",
        {
            "SUMMARY.md": "* [Home](index.md)\n* Words\n    * [Zoo](zoo.md)\n    * a*.md\n* [Guide](guide/)\n* */",
            "guide/SUMMARY.md": "* [Saw](saw.md)\n* *.md",
        },
        "zoo a10 a2 guide/saw guide guide/axe lone/only notes/a notes/b",
    ),
    "literate-nav, from the settings": (
        "literate-nav: {nav_file: NAV.md, implicit_index: true}",
        "nav: [index.md, {Guide: guide/}, {Notes: notes/}]",
        {"guide/NAV.md": "Words.\n\n- [Saw](saw.md)\n- [Axe](axe.md)"},
        "guide guide/saw guide/axe notes/a notes/b",
    ),
}


def files(plugin, settings, own):
    pages = {f"{name}.md": f"# {name}" for name in PAGES.split()} | own
    return {"mkdocs.yml": f"site_name: S\nplugins:\n- {plugin}\n{settings}"} | {
        f"docs/{name}": text for name, text in pages.items()
    }


@pytest.mark.parametrize("name", CASES)
def test_the_order_of_the_pages(tmp_path, name):
    *project, order = CASES[name]
    site = Built(tmp_path, files(*project))
    assert [url.removesuffix("/index.html") for url in site.order("index.html")[1:]] == order.split()
    assert site.warnings == []


def test_titles_links_and_withheld_pages(tmp_path):
    nav = "nav: [index.md, guide, {Shop: 'https://example.org/'}, {zzlabel: own.md}, gone.md, lone]\nflatten_single_child_sections: true"
    own = {".nav.yml": nav, "guide/.nav.yml": "title: How to", "own.md": "---\ndraft: true\n---"}
    site = Built(tmp_path, files("awesome-nav", "", own))
    page = site.text("index.html")
    assert "How to" in page and 'href="https://example.org/"' in page and "zzlabel" not in page and ">Lone<" not in page
    assert site.warnings == ["docs/.nav.yml:1: the navigation names 'gone.md', which is not a page"]


def test_zensical_and_one_way_to_find_a_root(run, write, tmp_path):
    write(
        "website/zensical.toml",
        '[project]\nsite_name = "Shed"\nnav = [{"Start" = "index.md"}]\n[project.markdown_extensions.pymdownx.mark]',
    )
    write("website/docs/index.md", "==Oil== ^it^")
    run("build", "--strict")
    assert '<span class="highlight">Oil</span> ^it^' in (tmp_path / "site/index.html").read_text()
    assert run("check").stderr.endswith("1 of 1 page is complete\n")
    run("init")
    assert "build website --from mkdocs" in (tmp_path / ".github/workflows/pages.yml").read_text()
    write("Kit.docc/Kit.md", "# Kit\n\nWords.")
    write("Kit.docc/More/Start.md", "# Start\n\nWords.")
    for folder, words in [("Kit.docc/More", []), ("Kit.docc", ["."])]:
        assert "documentation/kit/start/" in run("check", "--list", *words, cwd=tmp_path / folder).stdout


def test_check_says_what_the_pages_lose(run, write):
    write("properdocs.yml", "site_name: S")
    for name, text in {"index": "Whole.", "a": "::: shed", "b": "::: saw\n\n<form action=x></form>"}.items():
        write(f"docs/{name}.md", text)
    assert run("check").stderr.splitlines()[-3:] == [
        "1 of 3 pages are complete. The others lose:",
        "  2  the generated reference ':::'",
        "  1  the HTML element <form>",
    ]
