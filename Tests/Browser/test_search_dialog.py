"""A site's search, over the page."""

import os
import re
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect
from reading import PHONE, at, expect_shown, overflows, violations, wait_until_ready

DIALOG = ".tp-dialog"


@pytest.fixture
def site(run, write, server):
    write("docs/index.md", "# Garden\n\n## Peas\n\nSow *early*, `2 cm` deep & wet.\n\n## Beans\n\nSow late.")
    for number in range(30):
        write(f"docs/beds/bed{number}.md", f"# Bed {number}\n\nSow here.\n\n## North\n\nSow.\n\n## South\n\nRake.")
    run("build", "docs")
    return server


@pytest.mark.parametrize("key", ["/", "Control+k", "Meta+k"])
def test_it_opens_over_the_page_and_leaves_that_alone(site, visit, key):
    page = visit(site)
    before = at(page, "beans").bounding_box()
    page.keyboard.press(key)
    expect(page.get_by_role("dialog", name="Search")).to_be_visible()
    page.keyboard.type("early")
    expect(page.locator("[data-result]")).to_have_count(1)
    assert (
        at(page, "beans").bounding_box() == before
        and page.get_by_role("status", include_hidden=True).inner_text() == ""
    )
    page.keyboard.press("Escape")
    expect(page.locator(DIALOG)).to_have_count(0)
    expect(page.locator("input[type=search]")).to_have_value("")


def test_results_are_grouped_by_page_and_more_come_on_scrolling(site, visit):
    page = visit(site)
    page.keyboard.type("/sow")
    groups = page.locator(".results > ol > li")
    expect(groups.filter(has_text="Beds › Bed").first.locator("[data-result]")).to_have_count(2)
    while (count := groups.count()) < 31:
        groups.last.scroll_into_view_if_needed()
        expect(groups).not_to_have_count(count)
    assert len(set(groups.locator("> p").all_inner_texts())) == 31


def test_one_key_filters_the_page_and_another_the_whole_outline(site, visit):
    page = visit(site)
    page.keyboard.type("/early")
    expect(page.locator(DIALOG)).to_be_visible()
    page.keyboard.press("Shift+Enter")
    expect_shown(page, ["garden", "peas"])
    # The filter draws the row again, from the one copy of its text.
    assert re.sub("</?mark>", "", at(page, "peas").locator(".note").inner_html()).strip() == (
        "<p>Sow <em>early</em>, <code>2 cm</code> deep &amp; wet. </p>"
    )
    expect(page).to_have_url(site + "?q=early")
    page.keyboard.press("Escape")
    page.keyboard.type("rake")
    expect(page.locator(DIALOG)).to_be_visible()
    with page.expect_navigation():
        page.keyboard.press("Control+Enter")
    wait_until_ready(page)
    expect(page.get_by_role("status")).to_have_text("30 matches")


def test_a_symbols_exact_name_comes_before_the_texts_that_mention_it(run, write, visit, server, monkeypatch):
    monkeypatch.setenv("PATH", f"{Path(sys.executable).parent}:{os.environ['PATH']}")
    write("mkdocs.yml", "site_name: A\nplugins: [mkdocstrings]")
    write("jam.py", 'def stir_well():\n    """Stir, stir."""\n\ndef stir():\n    """Moves the spoon."""\n')
    write("docs/index.md", "# How to stir\n\nStir, and stir again.")
    write("docs/api.md", "# API\n\n::: jam")
    run("build")
    page = visit(server + "?search=stir")
    expect(page.locator("[data-result] a").first).to_have_attribute("href", re.compile(r"#jam\.stir$"))


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_it_fills_a_phone_and_passes_axe(site, visit, scheme):
    page = visit(site, color_scheme=scheme, **PHONE)
    page.tap("input[type=search]")
    page.keyboard.type("sow")
    expect(page.locator("[data-result]").first).to_be_visible()
    assert page.locator(DIALOG).bounding_box() == {"x": 0, "y": 0, "width": 360, "height": 700}
    assert violations(page) == [] and not overflows(page)
