"""A table too large to draw whole."""

import json
from itertools import pairwise

import pytest
from playwright.sync_api import expect
from reading import at, choose_view, expect_value, press, printed, reload, search, shown, violations

from outlines import opml, row

ELEMENTS = "document.querySelectorAll('.stage *').length"
# Scrolls in steps. For each, it gives the row in the middle of the screen, and how far the last one has moved.
SCROLL = """async ([steps, distance]) => {
  const frame = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  const middle = () => document.elementFromPoint(500, 400).closest("[role=row]")?.querySelector("[data-row]");
  const passed = [];
  for (let step = 0; step < steps; step++) {
    const [{ id }, { top }] = [middle(), middle().getBoundingClientRect()];
    scrollBy(0, distance);
    do await frame(); while (!middle());
    passed.push([Number(middle().id.split("-")[1]), top - document.getElementById(id).getBoundingClientRect().top]);
  }
  return passed;
}"""


def records(count, fields=20):
    """Every seventh is taller."""

    def record(number):
        values = {f"F{field}": str(number * (field + 1)) for field in range(fields)}
        return row(f"Item {number}", _note="One\nTwo" if number % 7 == 0 else "", **values)

    return opml(*map(record, range(count)))


def test_only_what_is_near_the_screen_is_drawn(build, visit):
    page = visit(build(records(10_000)))
    assert page.evaluate(ELEMENTS) < 30_000
    choose_view(page, "table")
    for key, row_id in [("End", "item-9999"), ("ArrowUp", "item-9998"), ("Home", "item-0")]:
        page.keyboard.press(key)
        expect(at(page, row_id)).to_be_focused()
        expect(at(page, row_id)).to_be_in_viewport()
        assert page.evaluate(ELEMENTS) < 4000
    search(page, "item", "10,000 matches")
    assert page.evaluate(ELEMENTS) < 4000 and violations(page) == []


@pytest.mark.parametrize("distance", [350, -350])
def test_scrolling_passes_every_row_and_nothing_jumps(build, visit, distance):
    page = visit(f"{build(records(5000, 2))}?view=table#item-2500")
    passed = page.evaluate(SCROLL, [270, distance])
    steps = [(after - before) * distance / 350 for (before, _), (after, _) in pairwise(passed)]
    assert all(0 < step <= 11 for step in steps) and sum(steps) > 2000
    assert all(moved == pytest.approx(distance, abs=2) for _, moved in passed)


def test_keys_go_on_from_a_row_that_has_scrolled_away(build, visit):
    page = visit(f"{build(records(3000, 2))}?view=table#item-5")
    page.evaluate("scrollTo(0, 40_000)")
    expect(at(page, "item-5")).to_have_count(0)
    page.wait_for_function("() => document.elementFromPoint(500, 400).closest('[role=row]')")
    page.keyboard.press("ArrowDown")
    expect(at(page, "item-6")).to_be_focused()
    expect(at(page, "item-6")).to_be_in_viewport()


def test_a_saved_fold_holds_when_its_row_comes_into_sight(build, visit):
    groups = (row(f"Group {g}", *(row(f"Item {g} {n}", N="1") for n in range(50))) for g in range(200))
    page = visit(f"{build(opml(*groups), '--view', 'table')}")
    press(page, "Expand all")
    page.keyboard.press("End")
    expect(at(page, "item-199-49")).to_be_focused()
    page.keyboard.press("ArrowLeft")
    expect(at(page, "group-199")).to_be_focused()
    page.keyboard.press("ArrowLeft")
    expect(at(page, "item-199-0")).to_have_count(0)
    page.keyboard.press("Home")
    page.wait_for_function("() => !(history.state?.row > 50)")
    reload(page)
    page.wait_for_function("() => (scrollBy(0, 30_000), document.getElementById('group-199'))")
    assert shown(page)[-2:] == ["item-198-49", "group-199"]


def test_a_small_table_is_all_there_for_find_in_page(build, visit):
    page = visit(f"{build(records(1000, 3))}?view=table")
    expect(page.locator(".table [data-row]")).to_have_count(1000)


def test_paper_gets_the_rows_that_are_not_drawn(build, visit):
    page = visit(f"{build(records(700))}?view=table")
    assert "item-699" not in shown(page) and "Item 699" in printed(page)
    expect(at(page, "item-0")).to_be_in_viewport()


def test_many_siblings_sort_by_text_as_a_few_do(build, visit):
    kinds = ["pear", "Éclair", "", "apple 10", "apple 9"]
    rows = [{"name": f"Item {number}", "kind": kinds[number % 5]} for number in range(3500)]
    page = visit(f"{build(json.dumps(rows))}?view=table&sort=kind")
    assert shown(page)[:3] == ["item-4", "item-9", "item-14"]
    page.evaluate("location.hash = 'item-3498'")
    expect(at(page, "item-3498")).to_be_focused()
    page.keyboard.press("ArrowDown")
    expect(at(page, "item-1")).to_be_focused()
    page.locator(".sorting", has_text="kind").click()
    expect_value(lambda: shown(page)[:3], ["item-0", "item-5", "item-10"])
    page.keyboard.press("End")
    expect(at(page, "item-3497")).to_be_focused()
