"""What `--since` has marked, as a reader finds it."""

from playwright.sync_api import expect
from reading import expect_shown, search, violations

from outlines import opml, row


def test_marks_are_found_by_their_links_and_by_queries(build, write, visit, server):
    old = write("old.opml", opml(row("Garden", row("Peas"), row("Shed")), row("House", row("Sink"))))
    build(
        opml(row("Garden", row("Peas", _note="Early"), row("Kale")), row("House", row("Sink"), row("Shed"))),
        "--since",
        old,
    )
    page = visit(server)
    assert violations(page) == []
    page.get_by_role("link", name="New 1").click()
    expect_shown(page, ["garden", "kale"])
    expect(page.locator(".stage .change")).to_have_text(["New"])
    search(page, "is:moved OR is:changed")
    expect_shown(page, ["garden", "peas", "house", "shed"])
