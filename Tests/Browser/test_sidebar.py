"""The navigation on every page of a site."""

import re

import pytest
from playwright.sync_api import expect
from reading import (
    PHONE,
    follow,
    overflows,
)

ENTRIES = "(list) => [...list.querySelectorAll('a, summary:not(:empty)')].filter((e) => e.checkVisibility()).map((e) => e.textContent)"


@pytest.fixture
def site(run, write, tmp_path):
    """Builds folders of numbered pages, and gives the site's address."""

    def site(folders, pages, name="site"):
        write(f"{name}-docs/index.md", "# Home\n\nWelcome.")
        for folder in range(folders):
            for page in range(pages):
                write(f"{name}-docs/part{folder}/p{page}.md", f"# Page {folder}.{page}\n\nText.")
        run("build", f"{name}-docs", "-o", name)
        return f"{(tmp_path / name).as_uri()}/"

    return site


def sidebar(page):
    return page.get_by_role("navigation", name="Site", exact=True)


def entries(page):
    return page.locator(".tp-entries:visible").evaluate(ENTRIES)


def test_it_opens_to_the_page_and_folds_without_scripts(site, visit):
    page = visit(site(3, 30) + "part1/p2.html", java_script_enabled=False)
    expect(page.locator("nav [aria-current=page]")).to_have_text("Page 1.2")
    expect(sidebar(page).get_by_role("link", name="Page 2.4")).to_be_hidden()
    sidebar(page).get_by_text("Part2").click()
    sidebar(page).get_by_role("link", name="Page 2.4").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Page 2.4")


def test_folds_and_scroll_stay_from_page_to_page(site, visit, server):
    site(3, 30)
    page = visit(server + "part0/p1.html")
    sidebar(page).get_by_text("Part2").click()
    link = sidebar(page).get_by_role("link", name="Page 2.20")
    link.scroll_into_view_if_needed()
    before = (link.bounding_box(), entries(page))
    follow(page, link)
    expect(page.locator("nav [aria-current=page]")).to_have_text("Page 2.20")
    assert (link.bounding_box(), entries(page)) == before
    sidebar(page).get_by_text("Part0").click()
    follow(page, page.get_by_role("link", name="Next"))
    expect(page.locator("nav [aria-current=page]")).to_have_text("Page 2.21")
    expect(page.locator("nav [aria-current=page]")).to_be_in_viewport()
    assert "Page 0.1" not in entries(page)


def test_a_page_holds_a_bounded_part_and_draws_the_rest_alike(site, visit, tmp_path):
    whole = visit(site(2, 60, "small") + "part0/p0.html")
    address = site(2, 200)
    site(2, 400, "large")
    sizes = [(tmp_path / name / "part0/p100.html").stat().st_size for name in ["site", "large"]]
    assert sizes[1] - sizes[0] in range(10)

    page = visit(address + "part0/p100.html")
    assert page.locator("script[src*=navigation]").count() == 0
    assert entries(page)[2:4] == ["70 more", "Page 0.70"]
    for words, reached in [("70 more", "Page 0.0"), ("70 more", "Page 0.130")]:
        sidebar(page).get_by_role("link", name=words).first.click()
        expect(sidebar(page).get_by_role("link", name=reached, exact=True)).to_be_focused()
    assert entries(page)[2:-1] == [f"Page 0.{number}" for number in range(200)]
    sidebar(page).get_by_text("Part1").click()
    drawn = "li:has(> a[href$='part1/p7.html'])"
    assert page.locator(drawn).inner_html() == whole.locator(drawn).inner_html()
    follow(page, page.get_by_role("link", name="Next"))
    expect(sidebar(page).get_by_role("link", name="Page 1.7", exact=True)).to_be_visible()

    plain = visit(address + "part0/p100.html", java_script_enabled=False)
    sidebar(plain).get_by_role("link", name="70 more").last.click()
    expect(plain.locator("nav [aria-current=page]")).to_have_text("Page 0.130")


def test_the_filter_keeps_ancestors_and_text_stays_text(site, write, visit):
    write("site-docs/part1/deep/x.md", "# Café `<img src=x>` & co")
    page = visit(site(3, 70) + "index.html")
    before = entries(page)
    box = page.get_by_label("Filter pages")
    box.fill("CAFE img")
    expect(sidebar(page).locator("mark")).to_have_text(["Café", "img"])
    assert entries(page) == ["Part1", "Deep", "Café <img src=x> & co"]
    box.fill("zzz")
    expect(sidebar(page).get_by_text("No pages match.")).to_be_visible()
    box.press("Escape")
    expect(sidebar(page).get_by_text("Part2")).to_be_visible()
    assert entries(page) == before
    box.fill("2.69")
    expect(sidebar(page).locator("mark")).to_have_count(1)
    box.press("Enter")
    expect(page).to_have_url(re.compile("part2/p69.html$"))


def test_arrows_move_and_fold(site, visit):
    page = visit(site(3, 30) + "index.html")
    page.get_by_label("Filter pages").focus()
    for key, words in [
        ("Down", "Home"),
        ("Down", "Part0"),
        ("Right", "Part0"),
        ("Down", "Page 0.0"),
        ("Left", "Part0"),
    ]:
        page.keyboard.press("Arrow" + key)
        expect(page.locator(":focus")).to_have_text(words)
    page.keyboard.press("ArrowLeft")
    assert entries(page) == ["Home", "Part0", "Part1", "Part2"]


@pytest.mark.parametrize("has_scripts", [True, False])
def test_on_a_phone_it_is_a_drawer(site, visit, has_scripts):
    page = visit(site(2, 3) + "part1/p1.html", java_script_enabled=has_scripts, **PHONE)
    current = page.locator("nav [aria-current=page]")
    expect(current).to_be_hidden()
    page.get_by_label("Menu").tap()
    expect(current).to_be_in_viewport(ratio=1)
    assert not overflows(page)
    page.touchscreen.tap(350, 400)
    expect(current).to_be_hidden()
    if has_scripts:
        page.get_by_label("Menu").press("Enter")
        expect(page.locator(".tp-text")).to_have_attribute("inert", "")
        page.keyboard.press("Tab")
        expect(page.get_by_label("Filter pages")).to_be_focused()
        page.keyboard.press("Escape")
        expect(page.get_by_label("Menu")).to_be_focused()
        expect(current).to_be_hidden()
