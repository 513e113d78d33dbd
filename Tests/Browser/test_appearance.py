"""The header, the front page, annotations and switchers, as a reader meets them."""

import json

import pytest
from playwright.sync_api import expect
from reading import PHONE, follow, overflows, printed, reload, violations

HERO = """---
hero: {name: Kettle, text: Hot in a minute, tagline: And quiet., actions: [{text: Start, link: use.md}, {text: Shop, link: "https://example.org/"}]}
features: [{title: Safe, details: It turns itself off., link: use.md}, {title: Small, details: One cup.}]
---
"""
CODE = "# Use\n\n```python\nboil()  # (1)!\n```\n\n1. Fill it *first*.\n"
FRAME = {
    "header": ["use.md", {"More": [{"Shop": "https://example.org/"}]}],
    "footer": {"text": "By [us](use.md).", "columns": [{"Help": ["use.md"]}]},
    "announcement": "Now in [green](use.md).",
}


@pytest.fixture
def site(run, write, server):
    def site(theme="", more="", **settings):
        extensions = "markdown_extensions: [pymdownx.superfences]"
        write(
            "mkdocs.yml",
            f"site_name: Kettle\n{extensions}\ntheme: {{name: material, features: [content.code.annotate], {theme}}}\n{more}",
        )
        write("docs/index.md", HERO)
        write("docs/use.md", CODE)
        write("treepress.json", json.dumps(FRAME | settings))
        run("build")
        return server

    return site


@pytest.mark.parametrize("scheme", ["light", "dark"])
@pytest.mark.parametrize(
    ("look", "colour"), [("plain", "yellow"), ("paper", "white"), ("ink", "black"), ("terminal", "light blue")]
)
def test_every_look_and_colour_passes_axe(site, visit, look, colour, scheme):
    address = site(f"palette: {{primary: {colour}}}", look=look, languages=["en", "de"])
    assert violations(visit(address, color_scheme=scheme)) == []
    page = visit(address + "de/use/", color_scheme=scheme, **PHONE)
    assert violations(page) == [] and not overflows(page)


def test_a_dark_site_stays_dark_until_the_reader_chooses(site, visit):
    page = visit(site("palette: {scheme: slate}"), color_scheme="light")
    expect(page.locator("html")).to_have_attribute("data-scheme", "dark")
    page.get_by_label("Colours").select_option("light")
    reload(page)
    expect(page.locator("html")).to_have_attribute("data-scheme", "light")


def test_an_announcement_stays_dismissed_until_it_changes(site, visit):
    page = visit(site())
    bar = page.locator(".tp-announcement")
    bar.get_by_role("button").click()
    follow(page, page.get_by_role("link", name="Start"))
    expect(bar).to_be_hidden()
    site(announcement="Now in red.")
    reload(page)
    expect(bar).to_be_visible()


def test_an_annotation_opens_in_place_and_is_a_list_elsewhere(site, visit):
    address = site() + "use/"
    page = visit(address)
    words, marker = page.get_by_text("Fill it first.").filter(visible=True), page.locator("pre .annotation")
    expect(words).to_have_count(0)
    marker.focus()
    page.keyboard.press("Enter")
    expect(page.locator(".tp-annotation")).to_have_text("Fill it first.")
    page.keyboard.press("Escape")
    expect(words).to_have_count(0)
    expect(marker).to_be_focused()
    assert "Fill it first." in printed(page)
    expect(visit(address, java_script_enabled=False).get_by_text("Fill it first.")).to_be_visible()


def test_a_script_for_material_finds_its_document(site, write, visit):
    write("docs/own.js", "document$.subscribe(() => { document.title = 'Ran'; });")
    expect(visit(site(more="extra_javascript: [own.js]"))).to_have_title("Ran")


def test_a_language_switches_on_the_same_page_and_has_its_own_search(site, write, visit):
    write("docs/use.de.md", "# Gebrauch\n\nAlte Häuser.")
    page = visit(site(languages=["en", "de"]) + "use/")
    page.locator(".tp-languages summary").click()
    follow(page, page.get_by_role("link", name="Deutsch"))
    page.keyboard.type("/Haus")
    expect(page.locator("[data-result]")).to_have_count(1)
    assert "/site/de/use/" in page.locator("[data-result] a").get_attribute("href")


def test_a_site_in_mikes_folders_keeps_its_switcher(site, run, write, visit):
    address = site(more="extra: {version: {provider: mike}}")
    for name in ["1.0", "2.0"]:
        run("build", "-o", f"site/{name}")
    versions = [{"version": "2.0", "title": "Two", "aliases": ["latest"]}, {"version": "1.0", "title": "<One>"}]
    write("site/versions.json", json.dumps(versions))
    page = visit(address + "1.0/use/")
    expect(page.locator(".tp-other-version")).to_contain_text("<One>")
    page.locator(".tp-versions summary").click()
    follow(page, page.get_by_role("link", name="Two"))
    expect(page).to_have_url(address + "2.0/use/")
    expect(page.locator(".tp-versions summary")).to_have_text("Two")
    expect(page.locator(".tp-other-version")).to_have_count(0)
