import json
import random
import re
import unicodedata

from playwright.sync_api import expect
from reading import (
    at,
    expect_shown,
    press,
    search,
    shown,
)

from outlines import ROOT, TRIP, opml, row

VECTORS = json.loads((ROOT / "Tests/Fixtures/filter-vectors.json").read_text("utf-8"))


def exported(run, *flags):
    return [
        json.loads(line)["id"] for line in run("export", "outline", "--to", "jsonl", *flags).stdout.split("\n")[:-1]
    ]


def test_the_vectors_shared_with_swift(build, visit):
    page = visit(build(json.dumps(VECTORS["outline"])))
    for vector in VECTORS["queries"]:
        search(page, vector["query"], f"{vector['count']} match" + "es" * (vector["count"] != 1))
        expect_shown(page, vector["shown"], vector["query"])
        assert (page.locator("mark").count() > 0) == (vector["count"] > 0), vector["query"]


def test_random_queries_agree_with_the_command(build, visit, run):
    seeded = random.Random(1)
    pieces = ["a", "b", "É", "e", "ß", "s", "ж", " ", " ", "<b>", "</b>", "&", "\n", "<br>", "’"]

    def text(most):
        return "".join(seeded.choices(pieces, k=seeded.randint(1, most)))

    def tree(depth):
        return row(text(8), *(tree(depth - 1) for _ in range(seeded.randint(0, depth))), _note=text(6), Field=text(3))

    page = visit(build(opml(*(tree(3) for _ in range(6)))))
    for _ in range(60):
        query = seeded.choice(["", '"']) + text(4).replace("\n", " ")
        search(page, query)
        expect_shown(page, exported(run, "--filter", query), query)


def test_every_letter_folds_and_slugs_as_in_swift(build, visit, run, write):
    letters = [chr(code) for code in range(0xA1, 0xFFFD) if unicodedata.category(chr(code))[0] in "LMNPS"]
    letters = [c for c in letters if not 0x3400 < ord(c) < 0xD7FF or ord(c) % 97 == 0]
    rows = [row(f"x{''.join(letters[start : start + 7])}y") for start in range(0, len(letters), 7)]
    # Finding a font for every script is slow, so the rows are drawn but never laid out.
    unseen = ("--css", write("unseen.css", ".stage, input { display: none !important }"))
    page = visit(build(opml(*rows[:2000]), *unseen))
    page.evaluate("document.querySelector('.row').marker = true")
    press(page, "Collapse all")
    assert not page.evaluate("document.querySelector('.row').marker")
    assert page.evaluate("[...document.querySelectorAll('[data-row]')].map((row) => row.id)") == exported(run)

    # A query in the browser's own decomposition must find the composed title in Swift, and the reverse here.
    widths = [c for c in letters if "\uff02" < c <= "\uffee" and c != "\uffe3"]
    composed = "x".join(c for c in letters if unicodedata.normalize("NFD", c) != c or c.lower() != c)
    query = page.evaluate("text => text.normalize('NFD').toLowerCase()", composed)
    query += page.evaluate("text => text.normalize('NFKD')", "x".join(widths))
    page = visit(build(opml(row("All", Letters=composed + "x".join(widths))), *unseen))
    page.locator("input[type=search]").evaluate(
        "(box, query) => { box.value = query; box.dispatchEvent(new Event('input')); }", query
    )
    expect(page.get_by_role("status")).to_have_text("1 match")
    assert len(exported(run, "--filter", query)) == 1


def test_marks_counts_and_the_empty_state(build, visit):
    page = visit(build(json.dumps(VECTORS["outline"])))
    search(page, "kery cafe", "0 matches")
    expect(page.get_by_text("No rows match")).to_be_visible()
    for query, marked in [
        ("aker", ["ak", "er"]),
        ("muller", ["Müller"]),
        ("stras", ["straß"]),
        ("creme", ["Cre\u0300me"]),
    ]:
        search(page, query, "1 match")
        expect(page.locator("mark")).to_have_text(marked)


def test_a_match_opens_to_all_children_and_clearing_restores_folds(build, visit):
    page = visit(build())
    at(page, "go").click()
    before = shown(page)
    search(page, "clothes", "1 match")
    at(page, "clothes").click()
    expect_shown(page, ["pack", "clothes", "socks-wool", "hat"])
    at(page, "pack").click()
    expect_shown(page, ["pack"])
    page.keyboard.press("Escape")
    expect_shown(page, before)


def test_a_click_on_a_tag_matches_that_tag_only(build, visit):
    page = visit(build(opml(row("a #work"), row("b #workshop"), row("c #workshop #Work"))))
    at(page, "a-work").get_by_role("link").click()
    expect(page.get_by_role("status")).to_have_text("2 matches")
    expect(page.locator("mark")).to_have_text(["#work", "#Work"])
    expect(page).to_have_url(re.compile("q=%22%23work%22"))
    assert shown(visit(page.url)) == ["a-work", "c-workshop-work"]


def test_the_enter_that_ends_a_composition_is_not_a_step(build, visit):
    page = visit(build())
    search(page, "hat", "2 matches")
    send = """keyCode => document.activeElement.dispatchEvent(
        new KeyboardEvent('keydown', { key: 'Enter', keyCode, bubbles: true, cancelable: true }))"""
    assert [page.evaluate(send, code) for code in [229, 13]] == [True, False]
    expect(page.locator(".target")).to_have_id("hat")


def test_tags_addresses_and_stepping(build, visit):
    page = visit(build(TRIP))
    page.get_by_role("link", name="#wool").click()
    expect(page.get_by_role("status")).to_have_text("1 match")
    expect(page).to_have_url(re.compile("q=%22%23wool%22"))
    assert shown(visit(page.url)) == ["pack", "clothes", "socks-wool"]
    page.go_back()
    expect(at(page, "go")).to_be_visible()
    search(page, "hat", "2 matches")
    for key, row_id in [
        ("Enter", "hat"),
        ("Enter", "read-about-hats-first"),
        ("Enter", "hat"),
        ("Shift+Enter", "read-about-hats-first"),
    ]:
        page.keyboard.press(key)
        expect(page.locator(".target")).to_have_id(row_id)
