import pytest
from playwright.sync_api import expect
from reading import (
    PHONE,
    at,
    choose_view,
    overflows,
    press,
    printed,
    search,
    start_selecting,
    violations,
)

from outlines import ROOT, TRIP, deep, opml, row, siblings

VIEWS = ["outline", "columns", "chain"]


@pytest.mark.parametrize("scheme", ["light", "dark"])
@pytest.mark.parametrize("view", VIEWS)
def test_no_axe_violations(build, visit, view, scheme):
    page = visit(f"{build()}?view={view}#tickets-sam", color_scheme=scheme)
    assert violations(page) == []
    search(page, "a")
    start_selecting(page)
    page.get_by_label("More", exact=True).click()
    assert violations(page) == []
    press(page, "Keyboard help")
    assert violations(page) == []


@pytest.mark.parametrize(
    "address",
    [
        "index.html",
        "site-outline.html?q=link",
        "formats.html",
        "formats.html?view=columns#json",
        "formats.html?view=chain",
    ],
)
def test_no_axe_violations_in_a_site(run, visit, tmp_path, address):
    run("build", ROOT / "docs", "-o", "site")
    assert violations(visit(f"{tmp_path.as_uri()}/site/{address}")) == []


@pytest.mark.parametrize(
    ("view", "steps"),
    [
        (
            "outline",
            "Down:pack Down:clothes Left:clothes Down:passport Up:clothes Right:clothes Right:socks-wool Left:clothes End:news Home:pack Enter:pack Down:go",
        ),
        (
            "columns",
            "Down:pack Right:clothes Down:passport End:tickets-sam Home:clothes Right:socks-wool Left:clothes Left:pack Down:go",
        ),
        ("chain", "Right:pack Right:go Down:train Right:walk Up:go End:news Home:pack Enter:clothes"),
    ],
)
def test_keys_move_the_focus(build, visit, view, steps):
    page = visit(f"{build()}?view={view}")
    for step in steps.split():
        key, row_id = step.split(":")
        page.keyboard.press(key if key in ("Home", "End", "Enter") else "Arrow" + key)
        expect(at(page, row_id)).to_be_focused()
        assert page.evaluate("getComputedStyle(document.activeElement).outlineStyle") == "solid"


def test_other_keys(build, visit):
    page = visit(build(), "addEventListener('keydown', (event) => (window.taken = event.defaultPrevented));")
    page.keyboard.press("Control+f")
    assert page.evaluate("taken") is False
    page.keyboard.type("/walk")
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Enter")
    expect(at(page, "go")).to_be_focused()
    page.keyboard.press("Escape")
    expect(page.locator("input[type=search]")).to_have_value("")
    for key in "21zZ":
        page.keyboard.press(key)
        expect(at(page, "go")).to_be_focused()
    page.keyboard.press("?")
    expect(page.get_by_role("dialog")).to_be_visible()
    page.keyboard.press("Escape")
    expect(at(page, "go")).to_be_focused()


def test_tab_goes_on_from_a_feed_link(build, visit):
    page = visit(build())
    for key in ["End", "Tab"]:
        page.keyboard.press(key)
    for name in ["Feed of News", "Zoom in", "Copy link"]:
        page.keyboard.press("Tab")
        expect(page.get_by_label(name)).to_be_focused()
    expect(page.locator(".row-tools")).to_have_css("opacity", "1")


def test_the_placeholder_follows_the_page_and_a_query_its_own_script(build, visit):
    page = visit(build(opml(row("אב", row("בן")))))
    expect(page.locator("input[type=search]")).to_have_css("direction", "rtl")
    search(page, "abc")
    expect(page.locator("input[type=search]")).to_have_css("direction", "ltr")


def test_right_to_left_mirrors_the_page_and_its_keys(build, visit):
    page = visit(build(opml(row("אב", row("בן")))))
    assert at(page, "בן").locator(".title").bounding_box()["x"] > 600
    for key in ["ArrowDown", "ArrowLeft"]:
        page.keyboard.press(key)
    expect(at(page, "בן")).to_be_focused()


def test_reduced_motion_and_forced_colours(build, visit):
    motion = "getComputedStyle(document.querySelector('.stage summary'), '::before').transitionDuration"
    assert visit(build()).evaluate(motion) != "0s"
    page = visit(build() + "#hat", reduced_motion="reduce", forced_colors="active")
    page.locator("input[type=search]").focus()
    assert page.evaluate(motion) == "0s"
    expect(at(page, "hat")).to_have_css("outline-style", "solid")


@pytest.mark.parametrize("view", VIEWS)
def test_nothing_overflows_on_a_phone(build, visit, view):
    wide = row("w" * 300, _note="```\n" + "c" * 300 + "\n```", url="https://" + "h" * 200 + ".org", Field="v" * 300)
    assert not overflows(visit(f"{build(opml(wide), '--title', 't' * 99)}?view={view}", **PHONE))
    address = build(deep(1000), "--expand", "all")
    for rest in ["", "#level-999-of-a-deep-outline", "&q=999"]:
        page = visit(f"{address}?view={view}{rest}", **PHONE)
        assert (
            not overflows(page)
            and page.evaluate("Math.min(...[...document.querySelectorAll('.row')].map((row) => row.offsetWidth))") > 140
        )
    page.locator("input[type=search]").press("Enter")
    expect(at(page, "level-999-of-a-deep-outline")).to_be_in_viewport()


def test_printing(build, visit):
    page = visit(build(TRIP))
    at(page, "clothes").click()
    text = printed(page)
    assert text.count("Passport") == 1 and " ".join(text.split()).count("A long way.") == 90
    assert not any(word in text for word in ["Socks", "Filter", "Whole note"])
    choose_view(page, "columns")
    search(page, "socks", "1 match")
    text = printed(page)
    assert "Socks" in text and "Passport" not in text
    expect(page.locator(".columns")).to_be_visible()
    assert "Item 2999" in printed(visit(build(siblings(3000))))
