"""What stands around a site's pages, and its front page."""

import json

import pytest
from playwright.sync_api import expect
from reading import (
    at,
    filter_page,
    follow,
    reload,
    violations,
)

from outlines import ROOT

DOT = '<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="{0}"/>'
TEXT = "A paragraph of text.\n\n" * 30
DARK, LIGHT = "rgb(23, 24, 22)", "rgb(252, 251, 248)"


@pytest.fixture
def site(run, write, server):
    def site(*flags, **settings):
        write("docs/index.md", "# Home\n\nWelcome.\n\n## Start\n\nHere.")
        write("docs/guide.md", f"# Guide\n\n## One\n\n{TEXT}### Inner\n\n{TEXT}## Two\n\n- Pack\n  - Wool")
        write("docs/treepress.json", json.dumps(settings))
        run("build", "docs", "--strict", *flags)
        return server

    return site


def test_the_home_page_is_the_front_page_and_passes_outline_links_on(site, visit):
    address = site()
    page = visit(address + "index.html#start")
    expect(page.locator(".target")).to_have_id("start")
    expect(page.get_by_role("heading", level=1)).to_have_text("Home")
    filter_page(page, "here", "1 match")
    page.wait_for_url("**/site/?q=here")
    reload(page)
    expect(page).to_have_url(address + "?q=here")
    for rest in ["?q=wool", "#wool", "?view=columns#wool"]:
        page.goto(address + "guide.html")
        page.goto(address + rest)
        expect(page).to_have_url(f"{address}site-outline.html{rest}")
        expect(at(page, "wool")).to_be_visible()
    page.goto(address)
    page.evaluate("location.hash = 'wool'")
    expect(page).to_have_url(address + "site-outline.html#wool")


def test_folds_saved_for_the_front_page_stay_with_the_outline(site, visit):
    folds = json.dumps({"version": 1, "folds": [["", 0], ["guide", True]], "hidesDone": False})
    page = visit(site(), f"localStorage['treepress:/site/'] = '{folds}';")
    expect(at(page, "start")).to_be_visible()
    page.get_by_role("link", name="Site outline").click()
    expect(at(page, "one")).to_be_visible()


def test_the_whole_outline_can_be_the_front_page(site, visit, tmp_path):
    page = visit(site(frontPage="outline"))
    welcome, guide = page.get_by_text("Welcome.", exact=True), at(page, "guide")
    for part in [welcome, guide, page.locator(".tp-header"), page.locator(".tp-sidebar")]:
        expect(part).to_be_visible()
    assert welcome.bounding_box()["y"] < guide.bounding_box()["y"]
    assert not (tmp_path / "site/site-outline.html").exists()
    filter_page(page, "wool", "1 match")
    page.goto(page.url.split("?")[0] + "guide.html")
    expect(page.locator("h1")).to_have_count(1)


def test_a_page_template_made_of_partials_keeps_the_frame(site, write, visit):
    write("theme/page.mustache", "{{> body}}")
    write("theme/body.mustache", (ROOT / "Templates/page.mustache").read_text("utf-8"))
    page = visit(site("--theme", "theme"))
    expect(page.get_by_role("heading", level=1)).to_have_text("Home")
    follow(page, page.locator(".tp-sidebar").get_by_role("link", name="Guide"))
    expect(page.locator(".tp-sidebar [aria-current=page]")).to_have_text("Guide")
    expect(page.locator(".tp-sidebar")).to_have_css("position", "sticky")
    page.get_by_label("Filter pages").fill("gui")
    expect(page.locator(".tp-sidebar mark")).to_have_text("Gui")


def test_contents_follow_the_scroll(site, visit):
    page = visit(site() + "guide.html", viewport={"width": 1400, "height": 700})
    contents = page.get_by_role("navigation", name="On this page")
    expect(contents.get_by_role("link")).to_have_text(["One", "Inner", "Two"])
    contents.get_by_role("link", name="Inner").click()
    expect(contents.locator("[aria-current]")).to_have_text("Inner")
    assert 56 < at(page, "inner").bounding_box()["y"] < 140
    page.mouse.move(700, 400)
    page.mouse.wheel(0, -300)
    expect(contents.locator("[aria-current]")).to_have_text("One")
    page.mouse.wheel(0, 9000)
    expect(contents.locator("[aria-current]")).to_have_text("Two")


def test_the_readers_colours_stay_and_pictures_follow(site, write, visit):
    write("docs/light.svg", DOT.format(5))
    write("docs/dark.svg", DOT.format(9))
    write(
        "docs/pictures.md",
        "# Pictures\n\n![day](light.svg#only-light) ![night](dark.svg#gh-dark-mode-only)\n\n"
        '<picture><source media="(prefers-color-scheme: dark)" srcset="dark.svg"><img alt="both" src="light.svg"></picture>',
    )
    page = visit(site() + "pictures.html", color_scheme="dark")
    for choice, background, shown, width in [("System", DARK, "night", 9), ("Light", LIGHT, "day", 5)]:
        page.get_by_label("Colours").select_option(label=choice)
        for _ in ["at once", "after a reload"]:
            expect(page.locator("html")).to_have_css("background-color", background)
            expect(page.locator("img[src*='#']:visible")).to_have_attribute("alt", shown)
            expect(page.get_by_alt_text("both")).to_have_js_property("naturalWidth", width)
            reload(page)
    page.emulate_media(color_scheme="light")
    page.get_by_label("Colours").select_option(label="Dark")
    expect(page.locator("html")).to_have_css("background-color", DARK)
    page.emulate_media(media="print")
    expect(page.locator("html")).to_have_css("color", "rgb(36, 35, 31)")


def test_a_sheet_that_cannot_follow_the_switch_removes_it(site, write, visit):
    write("docs/brand.css", "@media (prefers-color-scheme: dark) { :root { --tp-background: black } }")
    page = visit(site(css="brand.css"), """localStorage['treepress-scheme'] = '{"version":1,"scheme":"dark"}';""")
    expect(page.get_by_label("Colours")).to_have_count(0)
    expect(page.locator("html")).to_have_css("background-color", LIGHT)


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_a_sites_own_marks_and_a_colour_that_would_be_hard_to_read(site, write, visit, scheme):
    write("docs/logo.svg", DOT.format(40))
    repository = "https://example.org/field/notes.git"
    accent = "yellow" if scheme == "light" else "#001"
    address = site(
        logo="logo.svg", favicon="logo.svg", accent=accent, repository=repository, editUrl=repository + "/e/"
    )
    page = visit(address + "guide.html", color_scheme=scheme)
    expect(page.locator(".tp-brand img")).to_have_js_property("naturalWidth", 40)
    expect(page.locator("link[rel=icon]")).to_have_attribute("href", "logo.svg")
    expect(page.get_by_role("link", name="field/notes")).to_have_attribute("href", repository)
    expect(page.get_by_role("link", name="Edit this page")).to_have_attribute("href", repository + "/e/guide.md")
    assert page.locator("[rel=prev]").evaluate("link => getComputedStyle(link).color").startswith("oklch")
    assert violations(page) == []


def test_an_accent_that_is_no_colour_is_refused(run, write):
    write("docs/a.md", "# A")
    write("docs/treepress.json", json.dumps({"accent": "red}body{display:none"}))
    assert "is not a colour" in run("build", "docs", "--strict", code=1).stderr


def test_descriptions_and_the_index_for_machines(run, write, tmp_path):
    write("docs/index.md", "# Home\n\n[![b](https://e.org/b.svg)](https://e.org) [Docs](a.md)\n\nWelcome [in](a.md).")
    write("docs/a.md", "---\ndescription: Told.\n---\n# A [1]\n\nNot this.")
    write("docs/guide/b.md", "# B\n\n> [!NOTE]\n> Aside.\n\n" + "Word " * 50)
    write("docs/guide/draft.md", "---\ndraft: true\n---\n# Secret")
    run("build", "docs", "--base-url", "https://e.org/d/")
    assert (tmp_path / "site/llms.txt").read_text("utf-8").split("\n\n") == [
        "# Home",
        "> Welcome in.",
        "## Pages",
        "- [Home](https://e.org/d/): Welcome in.\n- [A &#91;1&#93;](https://e.org/d/a.html): Told.",
        "## Guide",
        f"- [B](https://e.org/d/guide/b.html): {'Word ' * 31}Word…\n",
    ]
    assert '<meta name="description" content="Told.">' in (tmp_path / "site/a.html").read_text("utf-8")
    write("out/llms.txt", "mine")
    run("build", "docs", "-o", "out", "--strict")
    assert (tmp_path / "out/llms.txt").read_text("utf-8") == "mine"
