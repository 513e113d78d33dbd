"""Outlines inside another site's page."""

import pytest
from playwright.sync_api import expect
from reading import (
    TIMEOUT,
    at,
    violations,
    wait_until_ready,
)

from outlines import TRIP, deep, opml, row, siblings

HOST = '<!doctype html><html lang="en"><meta charset="utf-8"><title>Host</title><main><h1>Host</h1>{}</main>'
SPARE = "innerHeight - document.body.getBoundingClientRect().height"


@pytest.fixture
def host(browser, write):
    with browser.new_context() as context:
        context.set_default_timeout(TIMEOUT)

        def host(body):
            page = context.new_page()
            page.goto(write("host.html", HOST.format(body)).as_uri())
            return page

        yield host


def fits(frame):
    frame.wait_for_function(f"() => document.documentElement.dataset.view && Math.abs({SPARE}) < 1")
    return frame.evaluate("innerHeight")


def test_two_frames_fit_and_fold_apart(run, write, host, server):
    run("build", write("trip.opml", TRIP))
    frame = f'<iframe data-treepress title="Trip" src="{server}index.html?embed{{}}"></iframe>'
    page = host(
        frame.format("") + frame.format("&scheme=dark") + f'<script src="{server}_treepress/embed.js"></script>'
    )
    first, second = (element.content_frame() for element in page.query_selector_all("iframe"))
    whole = fits(first)
    assert fits(second) == whole > 300
    expect(first.locator("input[type=search], .byline").filter(visible=True)).to_have_count(0)
    expect(second.locator("html")).to_have_css("background-color", "rgb(23, 24, 22)")
    at(first, "pack").locator(".title").click()
    expect(at(first, "hat")).to_be_hidden()
    assert fits(first) < whole == fits(second)
    second.get_by_role("link", name="#wool").click()
    expect(second.get_by_role("status")).to_have_text("1 match")
    assert fits(second) < whole
    expect(at(first, "go")).to_be_visible()


def test_a_frame_neither_reads_nor_writes_the_pages_folds(build, visit):
    address = build()
    page = visit(address)
    at(page, "clothes").click()
    stored = page.evaluate("({...localStorage})")
    page.goto(address + "?embed")
    wait_until_ready(page)
    expect(at(page, "hat")).to_be_visible()
    at(page, "pack").locator(".title").click()
    assert page.evaluate("({...localStorage})") == stored != {}


def test_a_long_outline_and_a_view_settle_at_a_height(run, write, host):
    run("build", write("long.opml", siblings(30_000)), "--embed")
    frames = "".join(f'<iframe data-treepress src="site/index.html{rest}"></iframe>' for rest in ["", "?view=columns"])
    page = host(frames + '<script src="site/_treepress/embed.js" defer></script>')
    for frame, height in zip(page.locator("iframe").all(), ["6000px", "520px"], strict=True):
        expect(frame).to_have_css("height", height)


@pytest.mark.parametrize(("flags", "rest"), [(["--embed"], ""), ([], "?embed")])
def test_a_sites_page_shows_only_its_text(run, write, visit, server, flags, rest):
    write("docs/index.md", "# Home")
    write("docs/a.md", "# A\n\nSee [home](index.md).\n\n## B\n\n## C")
    run("build", "docs", *flags)
    page = visit(server + "a.html" + rest)
    assert page.inner_text("body").split() == ["A", "See", "home.", "B", "C"]
    assert violations(page) == []
    with page.expect_popup() as opened:
        page.get_by_role("link", name="home", exact=True).click()
    expect(opened.value).to_have_url(server)


def test_two_fragments_fold_by_themselves(run, write, host):
    notes = "# N\n\nSee [it](#last-one) and this.[^1]\n\n- [Out](https://e.org) more\n  - in\n\nAfter.\n\n## Last one\n\n[^1]: {}"
    texts = [TRIP, notes.format("One."), notes.format("Two.")]
    page = host("".join(run("export", write("outline", text), "--to", "html").stdout for text in texts))
    assert violations(page) == []
    page.get_by_text("Clothes").click()
    expect(page.get_by_text("Hat", exact=True)).to_be_hidden()
    ids = page.evaluate("[...document.querySelectorAll('[id]')].map((element) => element.id)")
    links = page.evaluate("[...document.querySelectorAll('a[href^=\"#\"]')].map((link) => link.hash.slice(1))")
    assert len(links) == 7 and sorted(links) == sorted(set(ids)) == sorted(ids)
    assert " ".join(page.locator(".treepress").last.inner_text().split()).startswith(
        "N See it and this.[1] Out more Out in After. Last one"
    )


def test_a_fragment_is_inert_and_holds_nothing_private(run, write, host):
    risky = row("{{< x >}} {% y %}", row("<script>1</script>", _note="a\n\n    b {{ c }}"), password="hunter2")
    fragment = run("export", write("a.opml", opml(risky, row("Other"))), "--to", "html", "--filter", "script").stdout
    assert not any(text in fragment for text in ["{", "\n\n", "\n ", "<script", "hunter2", "Other"])
    assert "{{< x >}} {% y %}" in host(fragment).inner_text("main")
    page = host(run("export", write("deep.opml", deep(400)), "--to", "html").stdout)
    assert (page.locator(".treepress li").count(), page.locator(".treepress details").count()) == (400, 48)
