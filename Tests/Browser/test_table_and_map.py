import json
from xml.etree import ElementTree

import pytest
from playwright.sync_api import expect
from reading import (
    PHONE,
    at,
    choose_view,
    expect_shown,
    expect_toast,
    expect_value,
    overflows,
    printed,
    reload,
    search,
    shown,
    start_selecting,
    violations,
)

from outlines import ROOT, TRIP, bushy, opml, row, siblings

COSTS = opml(
    row("Hull", row("Planks", Cost="£1,240", Who="Yard"), row("Rivets", Cost="£85.50", Who="Club"), row("Glue")),
    row("Oars", row("Part 10", Cost="£9", Size="2 kg"), row("Part 2", Cost="£130", Size="3 m"), Cost="£100"),
)
WORDY = opml(
    *(
        row(f"Branch {b} " + "wide " * b * 4, *(row("東京の" * n * 4 + "W" * n * 9 + " <a> & b") for n in range(4)))
        for b in range(6)
    )
)
OVERLAPS = """(selector) => {
  const boxes = [...document.querySelectorAll(selector)].map((element) => element.getBoundingClientRect());
  return [boxes.length, boxes.filter((a, index) => boxes.slice(index + 1).some((b) =>
    a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom)).length];
}"""


def cells(page, row_id):
    return page.locator(f'[role=row]:has([data-row="{row_id}"]) [role=gridcell]').all_inner_texts()


def sort_by(page, name):
    page.locator(".sorting", has_text=name).click()


def test_the_table_is_offered_only_with_fields(build, visit, run, write):
    page = visit(f"{build(siblings(3))}?view=table")
    assert (
        page.get_by_label("Table view").count() == 0
        and page.evaluate("document.documentElement.dataset.view") == "outline"
    )
    assert "no row has a field" in run("check", write("a.opml", siblings(3)), "--view", "table").stderr


@pytest.mark.parametrize("template", ["toolbar", "page"])
def test_a_theme_with_its_own_templates_keeps_the_table_and_the_map(build, visit, write, template):
    original = (ROOT / f"Templates/{template}.mustache").read_text("utf-8")
    write("theme/mine.mustache", original)
    write(f"theme/{template}.mustache", "{{> mine}}")
    page = visit(build(COSTS, "--theme", "theme", "--view", "map", "--strict"))
    expect(page.locator('.map [data-row="planks"]')).to_be_visible()
    choose_view(page, "table")
    expect_value(lambda: cells(page, "planks"), ["£1,240", "Yard", ""])


def test_a_toolbar_with_only_a_filter_leaves_the_views_to_the_address(build, visit, write):
    write("theme/toolbar.mustache", '<div class="toolbar"><input type="search"><span role="status"></span></div>')
    address = build(COSTS, "--theme", "theme", "--strict")
    for view in ["table", "map"]:
        expect(visit(f"{address}?view={view}").locator(f'.{view} [data-row="planks"]')).to_be_visible()


def test_sorting_and_sums(build, visit, server):
    build(COSTS, "--view", "table")
    page = visit(server)
    assert cells(page, "planks") == ["£1,240", "Yard", ""]
    sort_by(page, "Cost")
    expect(page.locator("[aria-sort=ascending]")).to_contain_text("Cost")
    expect_shown(page, ["oars", "part-10", "part-2", "hull", "rivets", "planks", "glue"])
    sort_by(page, "Cost")
    page.get_by_label("Add up Cost").click()
    expect(page.locator(".table-head .sum")).to_have_text("£1,564.50")
    reload(page)
    expect_shown(page, ["hull", "planks", "rivets", "glue", "oars", "part-2", "part-10"])
    assert cells(page, "oars")[0].split() == ["£100", "£239.00"]
    expect(page.locator(".sum-notes")).to_contain_text("own value is added")
    sort_by(page, "Title")
    expect(page.locator("[aria-sort=ascending]")).to_contain_text("Title")
    expect_shown(page, ["hull", "glue", "planks", "rivets", "oars", "part-2", "part-10"])
    at(page, "glue").click()
    page.keyboard.press("ArrowDown")
    expect(at(page, "planks")).to_be_focused()
    page.get_by_label("Add up Size").click()
    expect_toast(page, "different units")


def test_what_is_in_no_sum_is_flagged_and_totals_stay_last(run, write, visit, server):
    rows = "Rent,90,1:30\nTea,tbc,0:45\nCoal,30,2:00\nTotal,100,4:15"
    run("build", write("costs.csv", "Name,Cost,Time\n" + rows), "--levels", "Name")
    page = visit(server + "?view=table&sum=Cost&sum=Time&sort=Time&reverse=1")
    expect_shown(page, ["coal", "rent", "tea", "total"])
    expect(page.locator(".table-head .sum")).to_have_text(["120", "4:15"])
    flags = page.locator(".flag").evaluate_all("flags => flags.map((flag) => flag.title)")
    assert flags == ["This value cannot be added.", "This total is not the sum of its rows."]
    expect(page.locator(".sum-notes p").first).to_contain_text("not in the sum: 2")
    assert violations(page) == []


@pytest.mark.parametrize("view", ["table", "map"])
def test_folds_filter_keys_zoom_and_paper(build, visit, server, view):
    build(COSTS)
    page = visit(server)
    assert not page.evaluate(f"performance.getEntriesByType('resource').some(({{name}}) => name.includes('/{view}.'))")
    choose_view(page, view)
    page.locator(f'.{view} [data-row="hull"]').click()
    expect(at(page, "planks")).to_have_count(0)
    for key, row_id in [("ArrowRight", "hull"), ("ArrowRight", "planks"), ("End", "part-2"), ("ArrowLeft", "oars")]:
        page.keyboard.press(key)
        expect(at(page, row_id)).to_be_focused()
    page.keyboard.press("z")
    expect(at(page, "hull")).to_have_count(0)
    page.go_back()
    expect(at(page, "hull")).to_be_visible()
    search(page, "rivet", "1 match")
    expect_shown(page, ["hull", "rivets"])
    assert page.locator(f".{view} mark").all_inner_texts()[0] == "Rivet"
    paper = printed(page)
    assert "Rivets" in paper and "Oars" not in paper and ("Club" in paper) == (view == "table")
    expect_shown(page, ["hull", "rivets"])


@pytest.mark.parametrize("scheme", ["light", "dark"])
@pytest.mark.parametrize("view", ["table", "map"])
def test_axe_on_a_phone(build, visit, view, scheme):
    page = visit(f"{build(TRIP)}?view={view}#tickets-sam", color_scheme=scheme, **PHONE)
    expect(page.locator(f'.{view} [data-row="tickets-sam"]')).to_be_in_viewport()
    assert violations(page) == [] and not overflows(page)
    search(page, "a")
    start_selecting(page)
    assert violations(page) == []


def test_a_long_table(build, visit):
    rows = [{"name": f"Item {number}", "size": number * 7 % 30011} for number in range(30011)]
    page = visit(f"{build(json.dumps(rows))}?view=table#item-20000")
    expect(at(page, "item-20000")).to_be_in_viewport()
    expect(page.get_by_role("columnheader").first).to_be_in_viewport()
    assert page.locator("[data-row]").count() < 3000
    sort_by(page, "Title")
    expect(at(page, "item-0")).to_be_in_viewport()
    assert shown(page)[:12] == [f"item-{number}" for number in range(12)]


def test_labels_never_overlap_on_the_page_or_in_svg(build, visit, run, write, tmp_path):
    page = visit(f"{build(WORDY)}?view=map")
    assert page.evaluate(OVERLAPS, "[role=treeitem]") == [31, 0]
    picture = run("export", tmp_path / "outline", "--to", "svg").stdout
    texts = ["".join(text.itertext()) for text in ElementTree.fromstring(picture).iterfind("{*}text")]
    assert texts[:3] == ["Test", "Branch 0", "<a> & b"] and "<script" not in picture
    page.goto(write("map.svg", picture).as_uri())
    assert page.evaluate(OVERLAPS, "text") == [31, 0]
    assert run("export", tmp_path / "outline", "--to", "svg", "--depth", "1").stdout.count(">4</text>") == 6


def test_a_map_pans_pinches_and_fits(build, visit):
    page = visit(f"{build(bushy(8, 12))}?view=map", has_touch=True)
    label = at(page, "group-1")
    before = label.bounding_box()
    page.mouse.move(before["x"] + 9, before["y"] + 9)
    page.mouse.down()
    page.mouse.move(before["x"] + 59, before["y"] + 49, steps=4)
    page.mouse.up()
    assert (
        label.bounding_box()["x"] == pytest.approx(before["x"] + 50, abs=1)
        and label.get_attribute("aria-expanded") == "true"
    )
    touch = page.context.new_cdp_session(page)
    for kind, spread in [("touchStart", 50), ("touchMove", 75), ("touchMove", 100)]:
        points = [{"x": 550 + side * spread, "y": 500} for side in (-1, 1)]
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    page.wait_for_function(
        f"document.getElementById('group-1').getBoundingClientRect().width > {before['width'] * 1.9}"
    )
    page.get_by_label("Fit the whole map").click()
    for row_id in ["item-0-0", "item-3-11", "item-7-11"]:
        expect(at(page, row_id)).to_be_in_viewport(ratio=0.99)
    # On the left, outwards is left.
    at(page, "item-7-3").click()
    for key, row_id in [("ArrowRight", "group-7"), ("ArrowLeft", "item-7-0")]:
        page.keyboard.press(key)
        expect(at(page, row_id)).to_be_focused()


def test_a_map_reaches_any_of_many_siblings(build, visit):
    page = visit(f"{build(siblings(6000))}?view=map#item-5000")
    expect(at(page, "item-5000")).to_be_in_viewport()
    assert page.locator(".map-more").all_inner_texts() == ["4,950 more", "900 more"]
    page.locator(".map-more").last.dispatch_event("click")
    expect(at(page, "item-5100")).to_be_in_viewport()


@pytest.mark.parametrize("view", ["outline", "table"])
def test_ancestors_stay_in_sight(build, visit, view):
    tree = opml(
        *(row(f"Top {t}", row(f"Middle {t}", *(row(f"Leaf {t} {n}", N="1") for n in range(80)))) for t in range(3))
    )
    page = visit(f"{build(tree, '--expand', 'all')}?view={view}#leaf-1-40")
    context = page.locator(".tp-context")
    expect(context).to_contain_text("Middle 1")
    assert (
        context.bounding_box()["y"] + context.bounding_box()["height"] <= at(page, "leaf-1-40").bounding_box()["y"] + 2
    )
    page.mouse.wheel(0, 300)
    expect(context.locator("div")).to_have_text(["Top 1", "Middle 1"])
    context.get_by_text("Top 1").click()
    expect(at(page, "top-1")).to_be_in_viewport()
    page.evaluate("scrollTo(0, 0)")
    expect(context).to_be_hidden()


def test_a_map_turns_into_an_organisation_chart(build, visit):
    def is_top_down(page):
        top, *below = (page.locator(".map-labels > [aria-level='1']").bounding_box(),) + tuple(
            at(page, name).bounding_box() for name in ["group-0", "group-1"]
        )
        return below[0]["y"] == below[1]["y"] > top["y"] + top["height"] and below[0]["x"] < below[1]["x"]

    page = visit(f"{build(bushy(3, 4))}?view=map")
    expect_value(lambda: is_top_down(page), False)
    page.get_by_role("button", name="Lay out from the top down").click()
    expect_value(lambda: is_top_down(page), True)
    assert page.url.endswith("?view=map&layout=top-down")
    again = visit(page.url)
    expect_value(lambda: is_top_down(again), True)
    again.get_by_role("button", name="Lay out from the top down", pressed=True).click()
    expect_value(lambda: is_top_down(again), False)
