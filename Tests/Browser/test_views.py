import json
import re

import pytest
from playwright.sync_api import expect
from reading import (
    PHONE,
    at,
    choose_view,
    expect_shown,
    expect_value,
    press,
    reload,
    search,
    shown,
    start_selecting,
)

from outlines import TRIP, opml, row

LINKED_LIST = json.dumps({"data": "One", "next": {"data": "Two", "children": ["Inner"], "next": {"data": "Three"}}})


def test_columns(build, visit):
    page = visit(build(TRIP, "--view", "columns"))
    expect(at(page, "pack")).to_contain_text("The night before")
    at(page, "pack").click()
    at(page, "tickets-sam").click()
    expect(page.locator(".column")).to_have_count(3)
    expect(page.locator(".last .detail")).to_contain_text("Due Friday")
    expect(at(page, "pack")).to_be_in_viewport()
    reload(page)
    expect(page.locator(".last .detail")).to_contain_text("Due Friday")
    at(page, "go").click()
    assert shown(page)[-2:] == ["train", "walk"] and "passport" not in shown(page)


def test_columns_open_a_first_path(build, visit):
    address = build(opml(row("Only", row("Leaf"), row("Branch", row("Twig", row("Bud"))))), "--view", "columns")
    page = visit(address)
    expect_shown(page, ["only", "leaf", "branch", "twig"])
    expect(page.locator(".current")).to_have_count(0)
    expect(at(visit(address, **PHONE), "branch")).to_be_in_viewport(ratio=0.9)


@pytest.mark.parametrize("device", [{}, PHONE], ids=["desk", "phone"])
def test_columns_list_every_match(build, visit, device):
    page = visit(build() + "?view=columns&q=hat", **device)
    entries = page.locator(".matches button")
    expect(entries).to_have_text(["Hat Pack / Clothes", "Read about hats first"])
    expect(entries.last).to_be_in_viewport(ratio=0.9)
    entries.last.click()
    expect(page.locator(".current")).to_have_id("read-about-hats-first")
    expect(page.locator(".last .detail mark")).to_be_in_viewport()
    search(page, "", "")
    expect(entries).to_have_count(0)


def test_columns_on_a_phone(build, visit):
    page = visit(build() + "?view=columns", **PHONE)
    at(page, "pack").tap()
    expect(page.locator(".last .column-head")).to_have_text("BackPack")
    expect(at(page, "go")).not_to_be_in_viewport()
    page.get_by_role("button", name="Back").tap()
    expect(at(page, "go")).to_be_in_viewport(ratio=0.9)
    touch = page.context.new_cdp_session(page)
    for kind, x in [("touchStart", 320), *(("touchMove", x) for x in range(300, 20, -20))]:
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": 560}]})
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    expect(at(page, "clothes")).to_be_in_viewport(ratio=0.9)
    at(page, "clothes").tap()
    expect(at(page, "hat")).to_be_in_viewport(ratio=0.9)
    page.go_back()
    expect(at(page, "clothes")).to_be_in_viewport(ratio=0.9)


@pytest.mark.parametrize("view", ["columns", "chain"])
def test_a_shared_filter_goes_to_its_match(build, visit, view):
    expect(visit(f"{build()}?view={view}&q=socks", **PHONE).locator("mark").last).to_be_in_viewport()


def test_a_linked_list_starts_as_a_chain(build, visit):
    page = visit(build(LINKED_LIST))
    arrows = "[...document.querySelectorAll('.cards > li')].map((card) => getComputedStyle(card, '::after').content !== 'none')"
    assert shown(page) == ["one", "two", "three"] and page.evaluate(arrows) == [True, True, False]
    at(page, "two").click()
    expect(at(page, "inner")).to_be_visible()
    page.go_back()
    expect(at(page, "three")).to_be_visible()
    page.go_forward()
    page.locator(".trail a").first.click()
    expect(at(page, "two")).to_be_focused()


def test_the_current_row_and_filter_carry_across_views(build, visit):
    page = visit(build())
    search(page, "a")
    at(page, "hat").click()
    for view in ["columns", "chain", "outline"]:
        choose_view(page, view)
        expect(page.locator(".current")).to_have_id("hat")
        expect(at(page, "hat").locator("mark")).to_have_text("a")
        assert "socks-wool" not in shown(page)
        # The address follows after a pause, since Safari limits how often it may change.
        expect(page).to_have_url(re.compile(r"\?q=a(#.*)?$" if view == "outline" else f"view={view}"))


@pytest.mark.parametrize("view", ["outline", "columns", "chain"])
def test_selected_rows_are_copied_and_downloaded(build, visit, run, server, view):
    outline = opml(
        row("A <b>b</b>", row("c & d", _complete="true"), _note="n"), row("e", url="https://e.org", Due="May"), row("f")
    )
    build(outline)
    page = visit(f"{server}?view={view}", permissions=["clipboard-read", "clipboard-write"])
    start_selecting(page)
    page.get_by_label("Select A b").click()
    page.get_by_label("Select e", exact=True).click(modifiers=["Shift"])
    copies = {
        "text": "A b\n  n\n  [x] c & d\ne <https://e.org>\n  Due: May\n",
        "markdown": "- A **b**\n\n  n\n\n  - [x] c \\& d\n- [e](https://e.org)\n\n  Due: May\n\n",
    }
    for name, text in copies.items():
        page.get_by_label("Format").select_option(name)
        press(page, "Copy")
        expect_value(lambda: page.evaluate("navigator.clipboard.readText()"), text)
    page.get_by_label("Format").select_option("opml")
    with page.expect_download() as download:
        press(page, "Download")
    assert (
        run("export", download.value.path(), "--to", "jsonl").stdout
        == run("export", "outline", "--to", "jsonl").stdout.rsplit("{", 1)[0]
    )
    press(page, "Done")
    expect(page.locator(".pick, .selected")).to_have_count(0)


def test_a_blogroll(build, visit, run, server):
    build()
    page = visit(server)
    expect(at(page, "news")).to_have_text("News example.org Feed Daily")
    expect(page.get_by_label("Feed of News")).to_have_attribute("href", "https://example.org/feed.xml")
    expect(page.locator("link[rel=blogroll]")).to_have_attribute("href", "index.opml")
    with page.expect_download() as download:
        page.get_by_text("Download OPML").click()
    assert run("export", download.value.path()).stdout == run("export", "outline").stdout


def test_rows_drawn_later_are_the_same_markup(build, visit):
    markdown = "# T\n\nText\n\n3. [x] a *b*\n   - ![c](https://e.org/c.png)\n\nAfter\n\n## U\n\n```\nx\n```\n"
    markup = """document.querySelectorAll('.stage [tabindex]:is(.row)').forEach((row) => row.removeAttribute('tabindex')),
        document.querySelector('.stage .row-tools')?.remove(),
        document.querySelector('.stage .rows').innerHTML.replaceAll('<template></template>', '').trim()"""
    for source in [TRIP, markdown, LINKED_LIST]:
        page = visit(build(source, "--expand", "all", "--view", "outline"))
        page.evaluate("document.querySelector('.row').marker = true")
        built = page.evaluate(markup)
        press(page, "Expand all")
        assert not page.evaluate("document.querySelector('.row').marker")
        assert page.evaluate(markup) == built


def test_a_themes_row_template_draws_every_row(build, visit, write):
    write(
        "theme/row.mustache",
        '<li><p id="{{id}}" data-row="{{id}}" data-level="{{level}}">{{> mine}}</p><ul>{{{children}}}</ul></li>',
    )
    write("theme/mine.mustache", "[{{text}}{{#fields}}, {{name}}{{/fields}}]")
    page = visit(build(TRIP, "--theme", "theme") + "?q=friday")
    expect(page.locator("[data-row]")).to_have_text(["[Pack]", "[Tickets @sam, Due]"])
