"""An outline that is split into pages, as its readers meet it."""

import re

import pytest
from playwright.sync_api import expect
from reading import at, choose_view, search, violations

from outlines import opml, row

PLAN = opml(
    row(
        "Garden", row("Beds", row("Peas", Cost="£3"), row("Kale", Cost="£4")), row("Shed", Cost="£90"), _note="Outside"
    ),
    row("House", row("Sink", Cost="£20"), row("Tap", Cost="£5"), Cost="£25"),
)


@pytest.mark.parametrize(
    ("old", "new"), [("kale", "beds.html#kale"), ("garden", "garden.html#garden"), ("none", "site-outline.html#none")]
)
def test_an_old_link_leads_to_the_rows_page(build, visit, old, new):
    front = build(PLAN, "--split", "2")
    expect(visit(f"{front}#{old}", waits=False)).to_have_url(front.replace("index.html", new))


def test_an_old_link_into_a_folders_outline_does_too(run, write, visit, server):
    write("in/index.md", "# Home")
    write("in/plan.opml", PLAN)
    run("build", "in", "--split", "1")
    page = visit(server + "plan.html#tap", waits=False)
    expect(page).to_have_url(server + "plan/house.html#tap")
    expect(at(page, "tap")).to_be_in_viewport()


def test_sums_count_the_rows_on_other_pages(build, visit):
    page = visit(build(PLAN, "--split", "2"))
    choose_view(page, "table")
    page.get_by_label("Add up Cost").click()
    expect(page.locator(".sum")).to_have_text(["£122", "£97"])
    expect(at(page, "garden").locator(".count")).to_have_text("2")


def test_search_finds_a_row_once_on_its_own_page(build, visit, server):
    build(PLAN, "--split", "2")
    page = visit(server + "house.html")
    assert violations(page) == []
    page.locator("main input[type=search]").fill("beds")
    expect(page.locator("[data-result]").first).to_contain_text("Beds")
    assert all(
        "beds.html" in address
        for address in page.locator("[data-result] a").evaluate_all("links => links.map((a) => a.href)")
    )


def test_it_reads_without_scripts(build, visit):
    page = visit(build(PLAN, "--split", "2"), java_script_enabled=False)
    for name in ["Garden", "Beds"]:
        page.locator(".stage").get_by_role("link", name=name, exact=True).click()
    expect(at(page, "kale")).to_be_visible()


def test_a_result_leads_to_its_row_whatever_its_id(build, visit):
    rows = [row("Yak’s wool, Ünal's"), row("Yak"), row("Yak"), row("Yak hay", id="own/1"), row("<b>Yak</b> &amp; ox")]
    front = build(opml(*(row(f"Farm {n}", each) for n, each in enumerate(rows))), "--split", "1")
    page = visit(front)
    search(page, "yak")
    expect(page.locator("[data-result] a")).to_have_count(len(rows))
    for address in page.locator("[data-result] a").evaluate_all("links => links.map((a) => a.href)"):
        page.goto(address)
        expect(page.locator(".row:target")).to_contain_text("Yak")


@pytest.mark.parametrize("rule", ["1", "2"])
def test_a_name_counts_for_the_rows_below_it_and_for_no_others(build, visit, rule):
    farms = [
        row(name, *(row(part, id=name + part) for part in ["barn", "gate", "well"]))
        for name in ["hill", "dale", "moor"]
    ]
    page = visit(build(opml(row("North", *farms), row("South", row("gate"))), "--split", rule))
    for farm, part in [("dale", "well"), ("moor", "barn"), ("hill", "gate")]:
        search(page, f"{farm} {part}")
        expect(page.locator("[data-result] a").first).to_have_attribute("href", re.compile(f"#{farm}{part}$"))


@pytest.mark.parametrize(("row_id", "branch"), [("tap", "house"), ("garden", "garden")])
def test_an_old_zoom_into_a_folders_outline_leads_to_the_rows_page(run, write, visit, server, row_id, branch):
    write("in/index.md", "# Home")
    write("in/plan.opml", PLAN)
    run("build", "in", "--split", "1")
    page = visit(f"{server}plan.html?zoom={row_id}", waits=False)
    expect(page).to_have_url(re.compile(rf"plan/{branch}\.html"))


def test_a_note_is_drawn_again_as_it_was(build, visit, server):
    build(opml(row("Code", row("Lines", _note="<pre>\n\n a\n  b</pre>")), row("B", row("C"))), "--split", "1")
    page = visit(server + "code.html")
    before = at(page, "lines").locator("pre").text_content()
    for view in ["columns", "outline"]:
        choose_view(page, view)
    assert at(page, "lines").locator("pre").text_content() == before


def test_a_word_copied_from_a_title_finds_it(build, visit):
    titles = {
        "CO₂ level": "CO₂",
        "E = mc²": "mc²",
        "The ﬁnal word": "ﬁnal",
        "An oﬃce": "office",
        "Wide ｆｏｒｍ": "ｆｏｒｍ",
    }
    page = visit(build(opml(*(row(f"Part {n}", row(title)) for n, title in enumerate(titles))), "--split", "1"))
    for title, word in titles.items():
        search(page, word)
        expect(page.locator("[data-result]").first).to_contain_text(title)
