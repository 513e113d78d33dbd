"""`--split`: a page for each branch."""

import json
import random
import re

import pytest
from projects import Built, expect

from outlines import opml, row

PLAN = opml(
    row("Garden", row("Beds", row("Peas", _note="See <a href='#sink'>the sink</a>")), row("Notes"), _note="Outside"),
    row("House #page", row("Sink"), row("Notes #page")),
    row("Loose end"),
)
BOOK = """# Pots

A foreword.[^1] See [glazes](#dipping) and [firing](#firing).

- [A list](#clay)
  - that is no chapter

## Clay

Dig it.[^2] Then see ![a wheel](wheel.svg).

### Wedging

Push.

## Glazes

### Dipping

Dip.[^2]

## Firing

Only text.

[^1]: Short.
[^2]: Deep.
"""


def pages(site):
    return sorted(str(path.relative_to(site.out)) for path in site.out.rglob("*.html"))


def ids(site, url, kind=r'class="row(?![^"]*linked)[^"]*"'):
    return re.findall(kind + r' id="([^"]*)"', site.text(url))


@pytest.mark.parametrize(
    ("rule", "names"),
    [
        ("1", ["garden", "house-page"]),
        ("2", ["garden", "beds", "house-page"]),
        ("tag:page", ["house-page", "notes-page"]),
    ],
)
def test_rows_get_pages_in_order(tmp_path, rule, names):
    site = Built(
        tmp_path, {"a.opml": PLAN}, "a.opml", "--split", rule, "--strict", "--base-url", "https://example.org/"
    )
    urls = [f"{name}.html" for name in names]
    assert site.order("index.html") == ["index.html", *urls]
    assert pages(site) == sorted(["404.html", "index.html", "site-outline.html", *urls])
    assert all(url in site.text("sitemap.xml") for url in urls)


def test_a_branch_is_a_link_with_its_note_and_count(tmp_path):
    site = Built(tmp_path, {"a.opml": PLAN, "treepress.json": '{"split": 2}'}, "a.opml")
    expect(
        site.html("index.html"),
        ["<a href='garden.html'>Garden</a>", "<span class='count'>2</span>", "Outside", "Loose end", "!Beds"],
    )
    expect(site.html("beds.html"), ["<a href='house-page.html#sink'>the sink</a>"])
    expect(site.html("site-outline.html"), ["<a href='#sink'>the sink</a>"])
    assert re.search(r'class="breadcrumb".*href="garden.html"', site.text("beds.html"), re.DOTALL)


def test_one_markdown_file_is_a_book(tmp_path):
    site = Built(tmp_path, {"a.md": BOOK, "wheel.svg": "<svg/>"}, "a.md", "--split", "1", "--strict")
    assert site.order("index.html") == ["index.html", "clay.html", "glazes.html", "firing.html"]
    expect(site.html("index.html"), ["href='glazes.html#dipping'", "href='firing.html'", "Short.", "!Deep.", "!Push"])
    expect(site.html("clay.html"), ["<h1 class='title'", "src='wheel.svg'", "href='#fn-2'", "Deep.", "!Short."])


def test_an_outline_in_a_folder_has_its_branches_below_it(tmp_path):
    files = {
        "index.md": "# Home\n\n## Start\n\nA long paragraph, with [the sink](plans/a.opml#sink) in it.",
        "plans/a.opml": PLAN.replace("#sink", "../index.md"),
        "pots.md": "---\nsplit: 1\n---\n" + BOOK,
        "wheel.svg": "<svg/>",
    }
    site = Built(tmp_path, files, ".", "--split", "1", "--strict")
    assert site.order("index.html")[:5] == [
        "index.html",
        "plans/a.html",
        "plans/a/garden.html",
        "plans/a/house-page.html",
        "pots.html",
    ]
    expect(site.html("index.html"), ["href='plans/a/house-page.html#sink'"])
    expect(site.html("plans/a/garden.html"), ["href='../../index.html'"])
    expect(site.html("pots/clay.html"), ["src='../wheel.svg'"])


def test_any_id_gives_a_safe_name_of_its_own(tmp_path):
    names = ["index", "../up", "A", "a", "404", "x?y#z", ".hidden", "_treepress/x", "é" * 200, "index.part-1"]
    rows = [{"id": name, "name": f"Row {place}", "children": ["x"]} for place, name in enumerate(names)]
    site = Built(tmp_path, {"a.json": json.dumps(rows)}, "a.json", "--split", "1", "--strict")
    urls = site.order("index.html")
    assert len({url.lower() for url in urls}) == len(names) + 1 and not any("/" in url or url[0] == "." for url in urls)


def test_a_rule_that_splits_nothing_is_named_and_a_broken_link_is_named_once(tmp_path):
    assert Built(tmp_path, {"a.opml": PLAN}, "a.opml", "--split", "tag:none").warned("gives no row a page")
    assert len(Built(tmp_path, {"a.opml": PLAN.replace("#sink", "#none")}, "a.opml", "--split", "1").warnings) == 1


@pytest.mark.parametrize("seed", range(10))
def test_every_row_stands_once_under_its_own_id(run, tmp_path, seed):
    pick, level, lines = random.Random(seed), -1, ["First"]
    for _ in range(80):
        level = pick.randint(0, level + 1)
        lines.append("  " * level + pick.choice(["Notes", "Plan #page", "Index", "Tools #private", "Seeds"]))
    flags = ["--from", "text", "--without", "tag:private"]
    site = Built(tmp_path, {"a.txt": "\n".join(lines)}, "a.txt", "--split", pick.choice(["1", "3", "tag:page"]), *flags)
    whole = [json.loads(line)["id"] for line in run("export", "a.txt", "--to", "jsonl", *flags).stdout.splitlines()]
    assert sorted(id for url in site.order("index.html") for id in ids(site, url)) == sorted(whole)
    assert ids(site, "site-outline.html") == whole and "Tools" not in site.everything()


def test_a_chapter_ends_with_its_own_footnotes(run, write, tmp_path):
    write("a.md", "# Book\n\n## One\n\nA[^a]\n\n## Two\n\nB[^b]\n\n- item\n\nLast\n\n[^a]: Aside\n[^b]: Besides")
    run("build", "a.md", "--split", "1", "--strict")
    page = (tmp_path / "site/two.html").read_text().split("<main")[1]
    assert page.index("Last") < page.index('<li value="2">') < page.index("Besides") and "Aside" not in page


def test_the_further_pages_of_the_unsplit_outline_lead_to_the_front_page(tmp_path):
    long = opml(*(row(f"Part {part}", *(row(f"Row {part} {n}") for n in range(1100))) for part in range(2)))
    site = Built(tmp_path, {"a.opml": long}, "a.opml", "--split", "1")
    assert [site.redirect(f"index.part-{number}.html") for number in [1, 2]] == ["index.html"] * 2


def test_a_footnote_brings_those_that_it_cites(tmp_path):
    text = "# A\n\nx[^1]\n\n# B\n\ny[^4]\n\n[^1]: See[^2]\n[^2]: Further[^3]\n[^3]: Furthest[^1]\n[^4]: Other"
    site = Built(tmp_path, {"a.md": text}, "a.md", "--split", "1", "--strict")
    expect(site.html("a.html"), ["Further", "Furthest", "!Other"])


@pytest.mark.parametrize("text", ["# Peas[^1]\n\nSow\n\n# Kale\n\nCut", "- Peas[^1]\n  - Sow\n- Kale\n  - Cut"])
def test_a_branch_is_named_without_the_footnote_that_its_title_cites(tmp_path, text):
    site = Built(tmp_path, {"a.md": text + "\n\n[^1]: Aside"}, "a.md", "--split", "1", "--strict")
    page = site.order("index.html")[1]
    assert "<title>Peas" in site.text(page) and ">Peas[1]" not in site.text(page) + site.text("index.html")
    expect(site.html(page), ["href='#fn-1'", "Aside"])


def test_without_scripts_the_whole_leads_to_the_page_of_each_row_that_it_lacks(tmp_path):
    long = opml(*(row(f"Part {part}", *(row(f"Row {part} {n}") for n in range(1100))) for part in range(3)))
    site = Built(tmp_path, {"a.opml": long}, "a.opml", "--split", "1")
    more = re.findall(r"href='([^'#]*)#([^']*)'[^>]*>[\d,]+ more", site.html("site-outline.html"))
    assert more and all(f'id="{id}"' in site.text(url) for url, id in more)


def test_a_branch_with_no_title_goes_by_its_first_row(tmp_path):
    site = Built(tmp_path, {"a.opml": opml(row("", row("Peas")), row("B", row("Kale")))}, "a.opml", "--split", "1")
    assert "<bdi>Peas …</bdi>" in site.text("b.html")
