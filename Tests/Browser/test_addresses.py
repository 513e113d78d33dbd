"""Fragments, and what the page writes into the history."""

import pytest
from playwright.sync_api import expect
from reading import (
    at,
    search,
    wait_for_saved_place,
)

from outlines import opml, row, siblings

FILLER = [row(f"Filler {number}") for number in range(60)]
LONG = "<br>".join(["Line"] * 60)

# Safari before 26.2 has no scrollend, and every version limits these calls.
SAFARI = """addEventListener("scrollend", (event) => event.stopImmediatePropagation(), true);
window.calls = [];
for (const name of ["pushState", "replaceState"]) {
  const real = history[name].bind(history);
  history[name] = (...values) => (calls.push(performance.now()), real(...values));
}"""


def anchor(name):
    return f'<a name="{name}"></a>'


def is_in_sight(page, name):
    page.wait_for_function(
        """name => [...document.querySelectorAll(`[data-anchor="${name}"]`)].some((anchor) => {
            const { top, left } = anchor.getBoundingClientRect();
            return anchor.checkVisibility() && top > 0 && top < innerHeight
                && anchor.parentElement.contains(document.elementFromPoint(left + 2, top + 6)); })""",
        arg=name,
    )
    return True


@pytest.mark.parametrize("view", ["outline", "columns", "chain"])
@pytest.mark.parametrize("before", [0, 30_000])
def test_an_anchor_in_a_note_is_shown(build, visit, view, before):
    note = f"{LONG}<details><summary>More</summary>{anchor('deep')}Here</details>"
    rows = [row(f"Item {number}") for number in range(before)]
    address = build(opml(*rows, row("Outer", row("Inner", _note=note)), *FILLER), "--expand", "0")
    page = visit(f"{address}?view={view}#deep")
    expect(page.locator(".target")).to_have_id("inner")
    assert is_in_sight(page, "deep")


def test_a_row_comes_before_an_anchor_and_an_anchor_before_a_twin(build, visit):
    rows = [
        row("Twin", row("a")),
        row("Other", row("Twin")),
        row(f"{anchor('twin')}Holder"),
        row(f"{anchor('other')}x"),
    ]
    page = visit(build(opml(*rows)) + "#twin")
    expect(page.locator(".target")).to_have_id("holder")
    page.evaluate("location.hash = 'other'")
    expect(page.locator(".target")).to_have_id("other")


def test_an_anchor_in_prose_after_a_list(build, visit):
    items = "".join(f"- Item {number}\n" for number in range(3000))
    page = visit(build(f"# T\n\nText\n\n{items}\n{anchor('end')}The end\n\n- Last\n") + "#end")
    assert is_in_sight(page, "end")


@pytest.mark.parametrize("count", [200, 3000])
@pytest.mark.parametrize("start", ["#", "#item-0"])
def test_a_text_fragment_keeps_its_place(build, visit, start, count):
    page = visit(f"{build(siblings(count))}{start}:~:text=Item%20150")
    expect(at(page, "item-150")).to_be_in_viewport()
    # Nothing should happen, so there is nothing to wait for but time.
    page.wait_for_timeout(500)
    expect(at(page, "item-150")).to_be_in_viewport()


def test_back_returns_to_the_place_without_scrollend(build, visit, write):
    page = visit(build(siblings(30_000)) + "#item-20000", SAFARI)
    page.mouse.wheel(0, 3200)
    page.wait_for_function("history.state?.row > 20090")
    wait_for_saved_place(page)
    row_id = page.evaluate("history.state.id")
    page.goto(write("other.html", "Other").as_uri())
    page.go_back()
    expect(at(page, row_id)).to_be_in_viewport()


@pytest.mark.parametrize("view", ["outline", "columns"])
def test_held_keys_and_typing_stay_within_the_history_limit(build, visit, view):
    page = visit(f"{build(siblings(3000))}?view={view}", SAFARI)
    for _ in range(150):
        page.keyboard.press("ArrowDown")
    expect(at(page, "item-149")).to_be_focused()
    page.wait_for_function("history.state?.row > 100")
    for number in range(2900, 2960):
        search(page, f"item {number}")
    page.wait_for_function("location.search.endsWith('q=item+2959')")
    calls = page.evaluate("calls")
    assert max(sum(start <= time < start + 10_000 for time in calls) for start in calls) < 50
