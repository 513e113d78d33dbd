"""Small inputs, each a kind of fault or leak. Its case.json says why, and gives the right result."""

import json
import os
import shutil
import subprocess
from pathlib import Path
from urllib.parse import unquote

import pytest
from playwright.sync_api import expect
from reading import WATCH, expect_value, wait_until_ready

from outlines import ROOT, TREEPRESS

CASES = sorted((ROOT / "Tests/Fixtures").glob("*/*/case.json"))


class Case:
    """A case in a copy of its folder, which is outside any repository."""

    def __init__(self, path, work):
        self.wanted = json.loads(path.read_text("utf-8"))
        self.folder, self.site = shutil.copytree(path.parent / "in", work / "in"), work / "site"
        environment = os.environ | {"TREEPRESS": str(TREEPRESS), "OUT": str(self.site)}
        for command in self.all("before"):
            subprocess.run(command, shell=True, cwd=self.folder, env=environment, check=True, timeout=60)

    def all(self, key):
        value = self.wanted.get(key, [])
        return [value] if isinstance(value, str) else list(value.items() if isinstance(value, dict) else value)

    def run(self, command, *flags):
        words = [TREEPRESS, command, *self.all("input"), *self.all("flags"), *flags]
        return subprocess.run(words, cwd=self.folder, capture_output=True, text=True, timeout=60, check=False)

    def rows(self, *flags):
        done = self.run("export", "--to", "jsonl", *flags)
        assert done.returncode == 0, done.stderr
        return [json.loads(line) for line in done.stdout.split("\n")[:-1]]

    def files_with(self, text, pattern="*"):
        files = [path for path in self.site.rglob(pattern) if path.is_file()]
        return [path.name for path in files if text.lower().encode() in path.read_bytes().lower()]


def check_exports(case):
    if "rows" in case.wanted:
        assert [[row["level"], row["title"]] for row in case.rows()] == case.all("rows")
    for query, count in case.all("filter"):
        rows = case.rows("--where", query)
        assert len({row["id"] for row in rows} - {row["parent"] for row in rows}) == count, query
    for text in case.all("exports"):
        assert text in json.dumps(case.rows(), ensure_ascii=False)
    for text in case.all("unexported"):
        assert text not in json.dumps(case.rows()).lower()


def check_page(case, page):
    address = case.site / Path(case.wanted.get("page", "index")).with_suffix(".html")
    page.goto(address.as_uri() + case.wanted.get("suffix", ""))
    if case.wanted.get("suffix", "").startswith(("?", "#")):
        wait_until_ready(page)
    assert case.wanted.get("title", "") in page.title()
    for words in case.all("shows"):
        expect(page.locator("body")).to_contain_text(words, use_inner_text=True)
    for selector, least in case.all("selects"):
        expect(page.locator(selector).nth(least - 1)).to_be_attached()
    for expression, value in case.all("yields"):
        expect_value(lambda expression=expression: page.evaluate(expression), value)
    shown = " ".join(page.inner_text("body").split())
    assert [words for words in case.all("hides") if words in shown] == []
    for link, end in case.all("leads"):
        addresses = page.get_by_role("link", name=link, exact=True).evaluate_all("links => links.map(a => a.href)")
        assert any(unquote(address).endswith(end) for address in addresses), addresses
    for link, heading in case.all("follows"):
        page.locator(".stage").get_by_role("link", name=link, exact=True).first.click()
        expect(page.locator(".heading.target > .title")).to_have_text(heading)


@pytest.mark.parametrize("path", CASES, ids=lambda path: path.parent.name)
def test_case(path, browser, tmp_path):
    case = Case(path, tmp_path)
    built = case.run("build", "-o", case.site, *["--strict"] * case.wanted.get("clean", False))
    assert [name for text in case.all("absent") for name in case.files_with(text)] == []
    if built.returncode != 0:
        assert "may_refuse" in case.wanted and case.wanted["may_refuse"] in built.stderr, built.stderr
        return
    assert [text for text in case.all("warns") if text.lower() not in built.stderr.lower()] == []
    assert [text for text in case.all("present") if not case.files_with(text, "*.html")] == []
    assert [pattern for pattern in case.all("files") if not any(case.site.glob(pattern))] == []
    assert [pattern for pattern in case.all("lacks") if any(case.site.glob(pattern))] == []
    check_exports(case)
    with browser.new_page() as page:
        page.add_init_script(WATCH)
        check_page(case, page)
