"""Ranked results in a site, questions about the tree, and what a long page loads for them."""

import json
import random
import re

import pytest
from playwright.sync_api import expect
from reading import (
    PHONE,
    at,
    overflows,
    search,
    shown,
)

from outlines import ROOT, opml, row

VECTORS = json.loads((ROOT / "Tests/Fixtures/query-vectors.json").read_text("utf-8"))
RESULTS = "[data-result] a"
WATCH_LOADS = """window.loads = [];
new MutationObserver((changes) => {
  for (const node of changes.flatMap((change) => [...change.addedNodes]))
    if (node.src) loads.push(node.src.split("/").at(-1).split(".")[0]);
}).observe(document, { childList: true, subtree: true });"""

PAGES = {
    "index.md": "# Garden\n\nWelcome to the quokka.",
    "tools/sharpening.md": "# Sharpening\n\nKeep a stone wet.\n\n## Spades\n\nFile the edge.\n\n## Shears\n\nOil them.",
    "tools/storage.md": "# Storage\n\nHang spades up after sharpening.\n\n## Winter\n\nA wet stone cracks.",
    "watering.md": "# Watering\n\nCancel it in rain.\n\n## Timer\n\nSet `DRIP_RATE_LIMIT`, `flowWidth` or `--no-mist`.",
    "notes.md": "# Notes\n\nMist, no drip: the rate, limit, flow and width. Check it. Frost, frost.\n\n## Last\n\nEnd.",
    "marks.md": "# Marks\n\nUse `@frost`, `--check` and C++. <b>Bold</b> &lt;img src=x onerror=alert(1)&gt; tag.",
    "japan.md": "# 庭\n\n東京の盆栽ガイドを読む。",
    "404.md": "# Lost\n\nThe wombat is gone.",
}


@pytest.fixture
def site(run, write, server):
    for name, text in PAGES.items():
        write("docs/" + name, text)
    run("build", "docs")
    return server


def first_result(page, query):
    search(page, "")
    expect(page.locator(RESULTS)).to_have_count(0)
    search(page, query)
    return re.sub(r".*/site/|\?[^#]*", "", page.locator(RESULTS).first.get_attribute("href"))


def test_what_finds_a_page_first(site, visit):
    page = visit(site + "notes.html")
    for query, address in {
        "sharpening": "tools/sharpening.html",
        "spade": "tools/sharpening.html#spades",
        "tools winter": "tools/storage.html#winter",
        "sharpening oil": "tools/sharpening.html#shears",
        "cancelling": "watering.html",
        "shea": "tools/sharpening.html#shears",
        "sheers": "tools/sharpening.html#shears",
        "ztorage": "tools/storage.html",
        "shears xylophone": "tools/sharpening.html#shears",
        "drip_rate_limit": "watering.html#timer",
        "DRIP_RATE_L": "watering.html#timer",
        "flowWidth": "watering.html#timer",
        "--no-mist": "watering.html#timer",
        "--check": "marks.html",
        "@frost": "marks.html",
        "frost": "notes.html",
        "c++": "marks.html",
        '"wet stone"': "tools/storage.html#winter",
        '"stone wet"': "tools/sharpening.html",
        "盆栽": "japan.html",
        "ｶﾞｲﾄﾞ": "japan.html",
        "quokka": "index.html",
    }.items():
        assert first_result(page, query) == address, query
        expect(page.locator(RESULTS).first.locator("mark").first).to_be_visible()
    for query, words in [
        ("wombat", "No pages"),
        ('"stone cracks wet"', "No pages"),
        ("stone NOT wet", "No rows match"),
    ]:
        first_result(page, "stone")
        search(page, query)
        expect(page.locator(RESULTS)).to_have_count(0)
        expect(page.get_by_text(words)).to_be_visible()


def test_a_result_has_its_path_and_keeps_text_as_text(site, visit):
    page = visit(site + "notes.html", **PHONE)
    first_result(page, "shears")
    assert re.split("\n+", page.inner_text(".results > ol")) == ["Tools › Sharpening", "Shears", "Oil them."]
    expect(page.get_by_text("No rows match")).to_be_hidden()
    first_result(page, "onerror")
    expect(page.locator(RESULTS)).to_contain_text("Bold <img src=x onerror=alert(1)> tag.")
    assert not overflows(page)


def test_keys_lead_to_a_section_whose_words_stay_marked(site, visit):
    page = visit(site + "notes.html")
    page.keyboard.type("/spades")
    links = page.locator(RESULTS)
    expect(links).to_have_count(2)
    for key, element in [("ArrowDown", links.first), ("ArrowDown", links.last), ("ArrowUp", links.first)]:
        page.keyboard.press(key)
        expect(element).to_be_focused()
    page.keyboard.type(" filing")
    expect(page.locator("input[type=search]")).to_have_value("spades filing")
    page.keyboard.press("Enter")
    expect(page).to_have_url(re.compile("sharpening.html.*#spades"))
    expect(page.locator("mark")).to_have_text(["Spades", "File"])
    expect(at(page, "shears")).to_be_visible()
    page.keyboard.press("Escape")
    expect(page.locator("mark")).to_have_count(0)
    expect(page).to_have_url(site + "tools/sharpening.html#spades")
    page.go_back()
    expect(links.first).to_contain_text("Spades")


def test_a_word_in_a_tab_or_a_closed_block_is_shown_on_arrival(run, write, visit, server):
    write("mkdocs.yml", "site_name: x\nmarkdown_extensions: [pymdownx.details, pymdownx.tabbed]")
    write("docs/index.md", "# Home")
    blocks = '=== "Sun"\n\n    Fetch a hat.\n\n=== "Rain"\n\n    Fetch galoshes.\n\n??? note\n\n    A sou.'
    write("docs/kit.md", "# Kit\n\n" + "Text.\n\n" * 60 + "## Wear\n\n" + blocks)
    run("build")
    for query, word in [("fetch galoshes", "galoshes"), ("sou", "sou")]:
        page = visit(server)
        first_result(page, query)
        page.keyboard.press("Enter")
        expect(page.locator("mark.found", has_text=word)).to_be_in_viewport()


@pytest.mark.parametrize("source", ["docs", "docs/long.md"])
def test_a_search_begun_and_given_up_leaves_the_reader_in_place(run, write, visit, server, source):
    write("docs/index.md", "# Home")
    write("docs/long.md", "# Long\n\n" + "".join(f"## Part {number}\n\nText.\n\n" for number in range(100)))
    run("build", source)
    page = visit(server + ("long.html" if source == "docs" else ""))
    page.evaluate("scrollTo(0, 3000)")
    for key in ["/", "Tab", "Shift+Tab"]:
        page.keyboard.press(key)
        assert page.evaluate("scrollY") == 3000, key
    page.keyboard.type("7")
    expect(page.locator("mark").first).to_be_visible()
    page.keyboard.press("Escape")
    expect(page.locator("mark")).to_have_count(0)
    assert page.evaluate("scrollY") == pytest.approx(3000, abs=2)


def test_stems_follow_the_sites_language(run, write, visit, tmp_path):
    write("docs/a.md", "# Eins\n\nAlte Häuser.")
    write("docs/b.md", "# Zwei\n\nEin Haus.")
    for flags, count in [(["--lang", "de"], 2), (["--lang", "xx"], 1)]:
        run("build", "docs", *flags)
        page = visit((tmp_path / "site/a.html").as_uri())
        search(page, "Häuser")
        expect(page.locator(RESULTS)).to_have_count(count)


def test_an_edit_changes_no_other_page_and_an_open_one_searches_on(site, run, write, browser, tmp_path):
    before = (tmp_path / "site/notes.html").read_bytes()
    with browser.new_page() as page:
        page.goto(site + "notes.html")
        with page.expect_response(re.compile(r"search\.js")):
            page.focus("input[type=search]")
        write("docs/marks.md", "# Marks\n\nA numbat.")
        run("build", "docs")
        assert (tmp_path / "site/notes.html").read_bytes() == before
        assert first_result(page, "numbat") == "marks.html"
        (tmp_path / "site/_treepress/search.js").write_text("document.currentScript.holds = {version: 99}")
        page.goto(site + "notes.html?search=numbat")
        expect(page.locator(".results")).to_contain_text("could not be loaded", use_inner_text=True)


def count_of(number):
    return f"{number:,} match" + "es" * (number != 1)


def test_the_questions_shared_with_swift(build, visit):
    parents, pending = {}, [(None, node) for node in VECTORS["outline"]]
    for parent, node in pending:
        parents[node["id"]] = parent
        pending += [(node["id"], child) for child in node.get("children", [])]
    page = visit(build(json.dumps(VECTORS["outline"])))
    for vector in VECTORS["queries"]:
        ask(page, vector["query"], len(vector["matches"]))
        wanted = list(vector["matches"])
        for row_id in wanted:
            wanted += filter(None, [parents[row_id]])
        assert set(shown(page)) == set(wanted), vector["query"]


def ask(page, query, count=None):
    """Waits for the query's final count, and gives it."""
    found = page.evaluate(
        """(query) => new Promise((done) => {
            addEventListener("treepress:filter", ({ detail }) => detail.query === query && done(detail.count));
            const box = document.querySelector("input[type=search]");
            box.value = query;
            box.dispatchEvent(new Event("input"));
        })""",
        query,
    )
    assert count in (None, found), query
    expect(page.get_by_role("status")).to_have_text(count_of(found))
    return found


def test_random_questions_agree_with_the_command(build, visit, run):
    seeded = random.Random(2)
    words = ["ab", "Éb", "ж", "#ab", "1", "12", "a-b", "東京"]
    pieces = [*words, *words, "OR", "NOT", ">", '"', "is:done", "is:open", "has:note", "tag:ab", "f:a", "F:1", 'f:"ab"']

    def text():
        return " ".join(seeded.choices(words, k=seeded.randint(1, 3)))

    def tree(depth):
        extras = {"_note": text(), "F": text(), "_complete": seeded.choice(["true", "false"])}
        extras = {name: value for name, value in extras.items() if seeded.random() < 0.5}
        return row(text(), *(tree(depth - 1) for _ in range(seeded.randint(0, depth))), **extras)

    page = visit(build(opml(*(tree(3) for _ in range(8)))))

    def exported(*flags):
        rows = map(json.loads, run("export", "outline", "--to", "jsonl", *flags).stdout.splitlines())
        return {row["id"]: (row["level"], row["title"], row.get("note")) for row in rows}

    # A part has ids of its own, since a twin's suffix would tell of a row that was dropped.
    whole = exported()
    for _ in range(50):
        query = " ".join([*seeded.choices(pieces, k=seeded.randint(1, 3)), seeded.choice(words)])
        ask(page, query)
        assert [whole[name] for name in shown(page)] == list(exported("--where", query).values()), query


@pytest.fixture
def long_page(build):
    """Twelve parts, since long notes make short parts."""
    special = {300: "unicorns", 1400: "Unicorn’s horn", 2900: "Semiunicorn", 2000: "東京都の地図", 2300: "<b>Ło</b>dź"}

    def item(number):
        extras = {"Owner": "Ann"} if number == 1800 else {"_complete": "true"} if number == 2600 else {}
        return row(special.get(number, f"Item {number}"), _note="plain words " * 70, **extras)

    return build(opml(*(row(f"Shelf{shelf}", *map(item, range(shelf * 10, shelf * 10 + 10))) for shelf in range(300))))


def parts_loaded(page):
    """Without the shape and the top."""
    return page.evaluate("loads").count("rows") - 2


def test_a_long_page_loads_only_the_parts_that_can_match(long_page, visit):
    page = visit(long_page, WATCH_LOADS)
    page.focus("input[type=search]")
    page.wait_for_function("loads.includes('lookup')")
    loaded = parts_loaded(page)
    assert loaded <= 1
    for query, count, parts in [
        ("is:done", 1, 1),
        ("nothing", 0, 0),
        ("京都", 1, 1),
        ("lodz OR owner:ann", 2, 2),
        ("nicorn", 3, 3),
        ("shelf140 > horn", 1, 0),
    ]:
        ask(page, query, count)
        assert parts_loaded(page) - loaded <= parts, query
        loaded = parts_loaded(page)
    ask(page, "NOT plain", 300)


def test_first_matches_come_before_the_count_which_is_never_partial(long_page, visit):
    watch = """window.moments = [];
    new MutationObserver(() => {
      if (document.querySelector("mark")) moments.push(document.querySelector("[role=status]").textContent
        || (document.querySelector(".filter progress").hidden ? "nothing" : "progress"));
    }).observe(document, { childList: true, subtree: true });"""
    page = visit(long_page + "?q=unicorn", watch)
    expect(page.get_by_role("status")).to_have_text("3 matches")
    assert list(dict.fromkeys(page.evaluate("moments"))) == ["progress", "3 matches"]
    expect(page.locator("mark")).to_have_count(3)
    assert page.evaluate("seen") == [["filter", {"query": "unicorn", "count": 3}]]


@pytest.mark.parametrize("row_id", ["item-2999", "東京都の地図"])
def test_a_link_loads_the_parts_around_its_row(long_page, visit, row_id):
    page = visit(f"{long_page}#{row_id}", WATCH_LOADS)
    expect(at(page, row_id)).to_be_in_viewport()
    assert parts_loaded(page) <= 3


def test_what_a_long_page_preloads_is_used_and_fetched_once(long_page, visit, server):
    page = visit(server + "?q=horn", WATCH_LOADS)
    expect(page.get_by_role("status")).to_have_text("1 match")
    preloaded = page.evaluate("[...document.querySelectorAll('link[rel=preload]')].map((link) => link.href)")
    fetched = page.evaluate("performance.getEntriesByType('resource').map((entry) => entry.name)")
    assert [fetched.count(address) for address in preloaded] == [1, 1, 1, 1]
    assert page.evaluate("loads").count("lookup") == 1


def test_a_row_folds_before_its_part_has_loaded(build, visit):
    page = visit(build(opml(*(row(f"Shelf {n}", row(f"Book {n}", _note="word " * 900)) for n in range(60)))))
    at(page, "shelf-1").click()
    expect(at(page, "book-1")).to_be_hidden()
    expect(at(page, "book-2")).to_be_visible()


def test_a_single_file_answers_questions(run, write, visit, tmp_path):
    run("build", write("a.json", json.dumps(VECTORS["outline"])), "-o", "a.html")
    ask(visit((tmp_path / "a.html").as_uri()), "garden > is:open owner:ann", 1)
