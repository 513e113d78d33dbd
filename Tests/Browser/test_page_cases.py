"""Small inputs, each a kind of fault. Its case.json says why, and gives the right result."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from outlines import ROOT

CASES = sorted((ROOT / "Tests/Fixtures/pages").glob("*/case.json"))


@pytest.mark.parametrize("path", CASES, ids=lambda path: path.parent.name)
def test_case(path, run, browser, tmp_path):
    case, site = json.loads(path.read_text("utf-8")), tmp_path / "site"

    def exported(*flags):
        lines = run("export", case["input"], "--to", "jsonl", *flags, cwd=path.parent / "in").stdout
        return [json.loads(line) for line in lines.split("\n")[:-1]]

    run("build", case["input"], "-o", site, *["--strict"] * case.get("clean", False), cwd=path.parent / "in")
    if "rows" in case:
        assert [[row["level"], row["title"]] for row in exported()] == case["rows"]
    for query, count in case.get("filter", {}).items():
        rows = exported("--filter", query)
        assert len({row["id"] for row in rows} - {row["parent"] for row in rows}) == count

    with browser.new_page() as page:
        page.goto((site / Path(case.get("page", "index")).with_suffix(".html")).as_uri())
        text = " ".join(page.inner_text("body").split())
        assert case.get("title", "") in page.title()
        assert [words for words in case.get("shows", []) if words not in text] == []
        assert [words for words in case.get("hides", []) if words in text] == []
        for selector, least in case.get("selects", {}).items():
            assert page.locator(selector).count() >= least, selector
        for link, heading in case.get("follows", {}).items():
            page.locator(".stage").get_by_role("link", name=link, exact=True).first.click()
            expect(page.locator(".heading.target > .title")).to_have_text(heading)
