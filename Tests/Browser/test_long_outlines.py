from itertools import pairwise

import pytest
from playwright.sync_api import expect
from reading import (
    at,
    expect_shown,
    press,
    reload,
    search,
    wait_for_saved_place,
)

from outlines import bushy, siblings

DRAWN = "document.querySelectorAll('[data-row]').length"

# Scrolls a screen at a time, and notes the rows that pass the middle of it. It waits for rows that are still loading.
SCROLL = """async ([screens, distance]) => {
  const passed = [];
  const frame = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  const hasRoom = () => scrollY + distance >= 0 && scrollY + distance + innerHeight <= document.body.scrollHeight;
  for (let step = 0; step < screens; step++) {
    for (let waited = 0; !hasRoom() && waited < 600; waited++) await frame();
    scrollBy(0, distance);
    await frame();
    passed.push(Number(document.elementFromPoint(500, 400).closest("[data-row]").id.split("-")[1]));
  }
  return passed;
}"""


def parts_loaded(page):
    return page.evaluate("document.querySelectorAll('script[src*=rows]').length")


def test_the_index_loads_only_for_a_reader_who_filters(build, visit):
    page = visit(build(bushy(1000, 100)))
    at(page, "group-3").click()
    expect(at(page, "item-3-99")).to_be_visible()
    assert parts_loaded(page) <= 3
    page.evaluate("""window.counts = new Set();
        const status = document.querySelector('[role=status]');
        new MutationObserver(() => counts.add(status.textContent)).observe(status, { childList: true })""")
    search(page, "item", "100,000 matches")
    assert page.evaluate("[...counts].filter(Boolean)") == ["100,000 matches"] and parts_loaded(page) == 23
    search(page, '"item 999 99"', "1 match")
    expect_shown(page, ["group-999", "item-999-99"])


def test_folds_of_rows_drawn_later_are_remembered(build, visit):
    page = visit(build(bushy(1000, 100)))
    press(page, "Expand all")
    page.keyboard.press("End")
    expect(at(page, "item-999-99")).to_be_in_viewport()
    assert page.evaluate(DRAWN) < 3000
    at(page, "group-999").click()
    expect(at(page, "item-999-99")).to_be_hidden()
    reload(page)
    page.keyboard.press("End")
    expect(at(page, "group-999")).to_be_focused()
    expect(at(page, "item-998-99")).to_be_in_viewport()


def test_scrolling_passes_every_row_and_keeps_few_drawn(build, visit):
    page = visit(build(siblings(100_000)))
    for screens, distance in [(220, 640), (200, -640)]:
        passed = page.evaluate(SCROLL, [screens, distance])
        assert all(0 <= (after - before) * (1 if distance > 0 else -1) <= 21 for before, after in pairwise(passed))
        assert abs(passed[-1] - passed[0]) > 3000 and page.evaluate(DRAWN) < 3000


@pytest.mark.parametrize("view", ["outline", "columns", "chain"])
def test_a_link_to_the_last_of_many_siblings(build, visit, view):
    page = visit(f"{build(siblings(100_000))}?view={view}#item-99999")
    expect(at(page, "item-99999")).to_be_in_viewport()
    page.keyboard.press("Home")
    expect(at(page, "item-0")).to_be_in_viewport()
    expect(at(page, "item-0")).to_be_focused()
    assert page.evaluate(DRAWN) < 3000


def test_without_javascript_links_lead_on_to_the_last_row(build, visit):
    page = visit(build(siblings(5000)), java_script_enabled=False)
    page.get_by_text("3,000 more").click()
    expect(at(page, "item-2000")).to_be_in_viewport()
    page.get_by_text("Continue with the next part").click()
    expect(at(page, "item-4999")).to_be_visible()


def test_a_reload_returns_to_the_readers_place(build, visit):
    page = visit(build(siblings(100_000)))
    middle = page.evaluate(SCROLL, [130, 640])[-1]
    page.wait_for_function("history.state?.row > 2400")
    wait_for_saved_place(page)
    reload(page)
    expect(at(page, f"item-{middle}")).to_be_in_viewport()
