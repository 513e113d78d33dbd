import subprocess

import pytest
from playwright.sync_api import expect
from reading import (
    at,
    filter_page,
    search,
)

from outlines import ROOT, TREEPRESS, TRIP, siblings

DOT = '<svg xmlns="http://www.w3.org/2000/svg" width="7" height="7"/>'


def test_the_manual_is_searched_across_pages_under_a_strict_policy(run, visit, server):
    run("build", ROOT / "docs", "-o", "site", "--strict")
    page = visit(server + "commands.html")
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    filter_page(page, "vertical tab", "0 matches")
    page.get_by_role("link", name="Search all pages").click()
    expect(page.locator(".title")).to_have_text(["Input formats", "OPML", "Repair"])
    expect(page.locator(".stage mark").first).to_be_visible()
    page.locator(".stage").get_by_role("link", name="Repair").click()
    expect(at(page, "repair")).to_be_in_viewport()
    page.locator("a[rel=next]").click()
    expect(page).to_have_title("Markdown · treepress")
    page.get_by_label("Breadcrumb").get_by_role("link").click()
    expect(page).to_have_url(server)
    assert all(address.startswith(server) for address in requests)


def test_prose_keeps_its_order_and_images_load(run, write, visit, tmp_path):
    write("docs/sub/a.md", "# A\n\nFirst ![dot](../dot.svg)\n\n- second\n\nThird\n\n- fourth")
    write("docs/dot.svg", DOT)
    run("build", "docs")
    page = visit((tmp_path / "site/sub/a.html").as_uri())
    page.get_by_text("First", exact=True).click()
    assert page.locator(".stage").inner_text().split() == ["A", "First", "second", "Third", "fourth"]
    expect(page.get_by_alt_text("dot")).to_have_js_property("naturalWidth", 7)
    filter_page(page, "third", "1 match")
    expect(page.locator(".stage mark")).to_be_visible()
    search(page, "second", "1 match")
    assert page.locator(".stage").inner_text().split() == ["A", "First", "second", "Third"]


def test_the_front_pages_own_text_is_searched(run, write, visit, tmp_path):
    write("docs/index.md", "# Home\n\nWelcome, quokka.")
    run("build", "docs")
    expect(visit((tmp_path / "site/index.html").as_uri() + "?q=quokka").locator(".stage mark")).to_be_visible()


def test_one_file_holds_everything(run, write, visit, tmp_path):
    write("a.opml", siblings(6000).replace('"Item 0"', '"&lt;img src=dot.svg alt=dot>"'))
    write("dot.svg", DOT)
    run("build", "a.opml", "-o", "out/page.html")
    assert [path.name for path in (tmp_path / "out").iterdir()] == ["page.html"]
    page = visit((tmp_path / "out/page.html").as_uri())
    expect(page.get_by_alt_text("dot")).to_have_js_property("naturalWidth", 7)
    search(page, "5999", "1 match")
    expect(at(visit(page.url, java_script_enabled=False), "item-5999")).to_be_visible()


@pytest.mark.parametrize("is_served", [False, True])
def test_watch_survives_errors_and_reloads_with_folds_kept(write, visit, server, tmp_path, is_served):
    write("a.opml", TRIP)
    with subprocess.Popen(
        [TREEPRESS, "build", "a.opml", "--watch"], cwd=tmp_path, stderr=subprocess.PIPE, text=True
    ) as watcher:
        try:
            next(line for line in watcher.stderr if "Watching" in line)
            page = visit(server if is_served else (tmp_path / "site/index.html").as_uri())
            at(page, "clothes").click()
            write("a.opml", TRIP[:200])
            next(line for line in watcher.stderr if "error" in line)
            write("a.opml", TRIP.replace("Passport", "Visa"))
            expect(at(page, "visa")).to_be_visible()
            expect(at(page, "hat")).to_be_hidden()
        finally:
            watcher.kill()
