import json
import re
from itertools import pairwise

from playwright.sync_api import expect
from reading import (
    at,
    choose_view,
    expect_shown,
    expect_value,
    press,
    reload,
    search,
    shown,
)

from outlines import ROOT, TRIP, deep, opml, row

ROOTS = ["pack", "go", "read-about-hats-first", "news"]


def test_rows_show_their_parts(build, visit):
    page = visit(build())
    assert page.locator(".stage summary").count() == page.locator(".count").count() == 4
    assert at(page, "pack").inner_text().split("\n")[-2:] == ["The night before", "Not the morning"]
    expect(at(page, "pack").locator(".progress")).to_have_text("1/2 done")
    expect(at(page, "passport").get_by_role("checkbox")).to_be_checked()
    expect(at(page, "tickets-sam").locator(".fields")).to_have_text("Due Friday")
    expect(at(page, "train").get_by_role("link")).to_have_attribute("href", "https://example.org/trains")
    assert at(page, "שלום-עולם").locator(".title").evaluate("title => getComputedStyle(title).direction") == "rtl"


def test_fields_stand_apart(build, visit):
    page = visit(build(opml(row("a", Owner="Sam Lee", Status="Late"))))
    first, second = (field.bounding_box() for field in page.locator(".fields div").all())
    assert second["x"] - first["x"] - first["width"] > 16
    assert page.evaluate("getComputedStyle(document.querySelector('.fields dt'), '::after').content") == '":"'


def test_a_lone_root_is_the_title(build, visit):
    page = visit(build(opml(row("Plan", row("Dig")), head="")))
    assert page.locator("h1").bounding_box()["height"] == 1
    assert at(page, "plan").bounding_box()["height"] > 1.3 * at(page, "dig").bounding_box()["height"]
    choose_view(page, "columns")
    expect(page.locator(".column-head")).to_have_text(["Top", "BackPlan"])
    assert visit(build(opml(row("Plan", row("Dig"))))).locator("h1").bounding_box()["height"] > 30


def test_the_manuals_theme_example_changes_only_the_titles_face(build, visit, write):
    example = re.search(r"```css\n(.*?)```", (ROOT / "docs/themes.md").read_text("utf-8"), re.DOTALL)[1]
    font = "const { fontSize, fontFamily } = getComputedStyle(document.querySelector('h1')); [fontSize, fontFamily]"
    before, after = (visit(build(TRIP, *flags)).evaluate(font) for flags in [(), ("--css", write("a.css", example))])
    assert after[0] == before[0] and after[1].startswith("system-ui") and after[1] != before[1]


def test_a_click_anywhere_folds_but_not_on_a_link_or_selection(build, visit):
    page = visit(build())
    at(page, "pack").click(position={"x": 500, "y": 15})
    expect(at(page, "clothes")).to_be_hidden()
    page.get_by_label("Pack", exact=True).click()
    expect(at(page, "clothes")).to_be_visible()
    box = at(page, "pack").locator(".note").bounding_box()
    page.mouse.move(box["x"] + 2, box["y"] + 8)
    page.mouse.down()
    page.mouse.move(box["x"] + 80, box["y"] + 8)
    page.mouse.up()
    page.get_by_role("link", name="about hats").click()
    expect(at(page, "hat")).to_contain_class("target")
    assert len(shown(page)) == 12


def test_without_javascript_it_reads_and_folds(build, visit):
    page = visit(build(TRIP, "--expand", "0"), java_script_enabled=False)
    expect_shown(page, ROOTS)
    expect(page.locator("input[type=search]")).to_be_hidden()
    box = at(page, "go").bounding_box()
    page.mouse.click(box["x"] + 300, box["y"] + 15)
    expect(at(page, "walk")).to_be_visible()


def test_all_levels_and_subtrees(build, visit):
    page = visit(build())
    press(page, "Collapse all")
    expect_shown(page, ROOTS)
    at(page, "pack").click(modifiers=["Alt"])
    assert "hat" in shown(page) and "walk" not in shown(page)
    press(page, "Expand to level 2")
    assert "hat" not in shown(page) and "walk" in shown(page)
    press(page, "Expand all")
    assert len(shown(page)) == 12


def test_indentation_slows_with_depth(build, visit):
    page = visit(build(deep(40)))
    lefts = page.evaluate("[...document.querySelectorAll('.title')].map((title) => title.getBoundingClientRect().left)")
    steps = [after - before for before, after in pairwise(lefts)]
    assert steps[0] > 20 and 0 < steps[-1] < steps[20] < steps[0]


def test_zoom_with_back_and_forward(build, visit):
    page = visit(build())
    at(page, "clothes").hover()
    press(page, "Zoom in")
    expect(page.locator(".trail > *")).to_have_text(["Test", "Pack", "Clothes"])
    expect_shown(page, ["clothes", "socks-wool", "hat"])
    search(page, "hat", "1 match")
    search(page, "")
    page.go_back()
    expect(at(page, "go")).to_be_visible()
    page.go_forward()
    expect(at(page, "go")).to_be_hidden()
    reload(page)
    page.locator(".trail").get_by_text("Pack").click()
    expect(at(page, "passport")).to_be_visible()


def test_hiding_completed_rows_and_opening_long_notes(build, visit):
    page = visit(build())
    press(page, "Hide completed")
    expect(at(page, "passport")).to_be_hidden()
    page.keyboard.press("ArrowDown")
    expect(at(page, "pack")).to_be_focused()
    search(page, "passport", "0 matches")
    expect(page.get_by_text("Completed rows are hidden")).to_be_visible()
    search(page, "")
    note = at(page, "walk").locator(".note")
    clamped = note.bounding_box()["height"]
    page.get_by_role("button", name="Whole note").click()
    assert note.bounding_box()["height"] > clamped * 2


def test_a_copied_link_opens_and_marks_its_row(build, visit):
    address = build(TRIP, "--expand", "0")
    page = visit(address + "?q=wool", permissions=["clipboard-read", "clipboard-write"])
    at(page, "socks-wool").hover()
    press(page, "Copy link")
    expect_value(lambda: page.evaluate("toasts"), ["Link copied"])
    assert page.evaluate("navigator.clipboard.readText()") == address + "#socks-wool"
    for fragment in ["#socks-wool", "#socks-wool--abc12"]:
        linked = at(visit(address + fragment), "socks-wool")
        expect(linked).to_be_in_viewport()
        expect(linked).to_contain_class("target")


def test_folds_survive_a_rebuild(build, visit):
    page = visit(build())
    at(page, "clothes").click()
    build(TRIP.replace("<body>", "<body>" + row("New", row("Inside"))))
    reload(page)
    assert "hat" not in shown(page) and {"inside", "clothes", "walk"} <= set(shown(page))


def test_stored_folds_of_version_one_open_and_later_ones_are_left(build, visit):
    def stored(value):
        return f"localStorage['treepress:' + location.pathname.replace('index.html', '')] = {json.dumps(value)};"

    page = visit(build(), stored('{"version":1,"folds":[["",0],["pack",9999],["clothes",false]],"hidesDone":true}'))
    expect_shown(page, ["pack", "clothes", "tickets-sam", *ROOTS[1:]])
    page = visit(build(), stored('{"version":2}'))
    at(page, "go").click()
    assert page.evaluate("Object.values(localStorage)") == ['{"version":2}']


def test_blocked_storage_does_no_harm(build, visit):
    page = visit(build(), "Object.defineProperty(window, 'localStorage', { get() { throw new Error('blocked'); } });")
    at(page, "go").click()
    expect(at(page, "walk")).to_be_hidden()


def test_events_for_a_users_script(build, visit):
    page = visit(
        build(), "addEventListener('treepress:will-collapse', (e) => e.detail.id === 'go' && e.preventDefault());"
    )
    for row_id in ["go", "clothes", "clothes"]:
        at(page, row_id).click()
    search(page, "hat", "2 matches")
    assert [(name, detail.get("id", detail.get("count"))) for name, detail in page.evaluate("seen")] == [
        *[("select", "go"), ("will-collapse", "go"), ("select", "clothes"), ("will-collapse", "clothes")],
        *[("did-collapse", "clothes"), ("will-expand", "clothes"), ("did-expand", "clothes"), ("filter", 2)],
    ]


def test_text_stays_text(build, visit, server):
    nasty = "</script><!--<img src=x:y onerror=window.hit=1>{{id}}\"'\\ \u2028<svg onload=window.hit=1>"
    rows = [
        row(nasty, row("a", id=nasty.replace("\u2028", "")), _note=nasty, Field=nasty, url="javascript:window.hit=1")
    ]
    rows += [row("b", id=name) for name in ["tp:config", "treepressPart", "__proto__", "location"]]
    address = build(opml(*rows), "--title", nasty)
    for start in [address, server]:
        for rest in ["", "?q=script", "?view=columns#a", "?view=chain", "?q=<img src=x onerror=window.hit=1>"]:
            page = visit(start + rest)
            assert page.evaluate(
                "[window.hit, document.querySelectorAll('.stage :is(img, svg[onload], script)').length]"
            ) == [None, 0]
    assert "{{id}}\"'\\" in visit(address + "?q=script").locator(".title").first.inner_text()
