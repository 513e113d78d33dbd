"""A reader who is quicker than the network."""

import re

import pytest
from playwright.sync_api import expect
from reading import choose_view, reload, search, wait_until_ready

from outlines import TRIP

# After `hold(pattern)`, scripts with such addresses do not load until `release()`.
GATE = """{
  const append = Element.prototype.append;
  let pattern;
  window.held = [];
  window.hold = (wanted) => { pattern = wanted; };
  window.release = () => { pattern = null; append.apply(document.head, held.splice(0)); };
  Element.prototype.append = function (...nodes) {
    if (pattern?.test(nodes[0]?.src)) held.push(...nodes);
    else append.apply(this, nodes);
  };
}"""
TYPE = """(queries) => {
  const box = document.querySelector("input[type=search]");
  for (const query of queries) {
    box.value = query;
    box.dispatchEvent(new Event("input"));
  }
}"""


def filters_announced(page):
    return [(detail["query"], detail["count"]) for name, detail in page.evaluate("seen") if name == "filter"]


def wait_until_held(page):
    page.wait_for_function("() => held.length")


@pytest.mark.parametrize("queries", [["socks", "hat"], ["hat", "socks", "hat"], ["", "hat"]], ids=",".join)
def test_only_the_last_of_several_quick_queries_is_announced(build, visit, queries):
    page = visit(build())
    search(page, "walk", "1 match")
    page.evaluate(TYPE, queries)
    expect(page).to_have_url(re.compile("q=hat$"))
    assert filters_announced(page) == [("walk", 1), ("hat", 2)]


def test_a_query_is_not_announced_if_it_changes_while_the_view_loads(build, visit):
    page = visit(build(TRIP, "--view", "columns"), GATE + r"hold(/columns\./);", waits=False)
    wait_until_held(page)
    search(page, "socks", "1 match")
    search(page, "hat", "2 matches")
    page.evaluate("release()")
    wait_until_ready(page)
    expect(page).to_have_url(re.compile("q=hat$"))
    assert filters_announced(page) == [("hat", 2)]


def test_a_query_is_not_announced_after_back_has_left_it(build, visit):
    page = visit(build() + "?view=chain", GATE)
    page.evaluate("location.hash = 'hat'")
    expect(page.locator(".target")).to_have_id("hat")
    choose_view(page, "outline")
    reload(page)
    page.evaluate(r"hold(/(answers|chain)\..*js/)")
    search(page, "is:done")
    wait_until_held(page)
    page.go_back()
    page.wait_for_function("() => held.length === 2")
    # The answer comes before the view that Back leads to.
    page.evaluate("new Promise((done) => document.head.appendChild(held.shift()).addEventListener('load', done))")
    page.evaluate("release()")
    expect(page.locator("html")).to_have_attribute("data-view", "chain")
    expect(page).to_have_url(re.compile(r"\?view=chain$"))
    assert filters_announced(page) == []


def test_what_is_typed_while_a_linked_view_loads_stays(build, visit):
    page = visit(build() + "?view=chain", GATE + r"hold(/chain\./);", waits=False)
    wait_until_held(page)
    search(page, "socks", "1 match")
    page.evaluate("release()")
    wait_until_ready(page)
    expect(page.locator("input[type=search]")).to_have_value("socks")
    expect(page.locator(".cards mark")).to_have_text("Socks")
    expect(page).to_have_url(re.compile(r"\?view=chain&q=socks$"))


def test_a_result_keeps_the_focus_when_later_results_come(run, write, visit, server):
    write("docs/index.md", "# Home")
    write("docs/a.md", "# Spades\n\nSharpen them.")
    run("build", "docs")
    page = visit(server)
    search(page, "spades")
    link = page.locator("[data-result] a")
    expect(link.locator("mark")).to_have_text(["Spades"])
    page.evaluate(f"""() => {{
      ({TYPE})(["spades sharpen"]);
      document.activeElement.dispatchEvent(new KeyboardEvent("keydown", {{ key: "ArrowDown", bubbles: true }}));
    }}""")
    expect(link.locator("mark")).to_have_text(["Spades", "Sharpen"])
    expect(link).to_be_focused()


def test_an_embedded_page_needs_no_later_script_to_open_a_link_outside(run, write, visit, server):
    write("docs/index.md", "# Home")
    write("docs/a.md", "# A\n\nSee [home](index.md).")
    run("build", "docs")
    page = visit(server + "a.html?embed&scheme=dark", GATE + r"hold(/\.js/);")
    expect(page.locator("html")).to_have_attribute("data-scheme", "dark")
    with page.expect_popup() as opened:
        page.get_by_role("link", name="home", exact=True).click()
    expect(opened.value).to_have_url(server)
