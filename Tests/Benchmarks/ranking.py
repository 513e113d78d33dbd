"""Asks treepress and Pagefind the questions of queries.tsv, about the same pages of public documentation.

The projects are not part of this one. They are read from ../shared/sites, where sites.tsv lists them.
"""

import csv
import re
import shutil
import statistics
import subprocess
import sys
from pathlib import Path
from urllib.parse import urlparse

from hosting import hosted
from playwright.sync_api import sync_playwright

SITES = Path("../shared/sites").resolve()

# The results are drawn again for each query, so the first of them is new when the answer has come.
OURS = """async (query) => {
  const box = document.querySelector("input[type=search]");
  for (const text of ["", query]) {
    box.value = text;
    box.dispatchEvent(new Event("input"));
    await new Promise((done) => setTimeout(done));
  }
  for (let waits = 0; waits < 200 && !document.querySelector("[data-result]"); waits++)
    await new Promise((done) => setTimeout(done, 10));
  return [...document.querySelectorAll("[data-result] a")].map((link) => link.href);
}"""

# Its own interface shows five results at first, and loads the text of each.
THEIRS = """async (query) => {
  const { results } = await (await import("/pagefind/pagefind.js")).search(query);
  return Promise.all(results.slice(0, 5).map(async (result) => (await result.data()).url));
}"""


def table(path):
    return list(csv.DictReader(path.read_text("utf-8").splitlines(), delimiter="\t", quoting=csv.QUOTE_NONE))


def place(page, addresses):
    """Where a page comes among the distinct pages of some results, from 1, or 0 for nowhere."""
    paths = dict.fromkeys(re.sub(r"(/index)?\.html$|/$", "", urlparse(each).path.lower()) for each in addresses)
    return next((number for number, path in enumerate(paths, 1) if path.endswith("/" + page)), 0)


def build(treepress, entry, site):
    """Pagefind gets each page's own text, without the pages that only repeat or list the others."""
    shutil.rmtree(site, ignore_errors=True)
    source = SITES / entry["name"] / entry["root"]
    subprocess.run([treepress, "build", source, "--from", entry["from"], "-o", site, "--quiet"], check=True)
    for path in [*site.glob("site-outline*.html"), *site.glob("404.html"), *site.rglob("*.part-*.html")]:
        path.unlink()
    pages = [path for path in sorted(site.rglob("*.html")) if "tp:config" in path.read_text("utf-8")]
    for path in pages:
        path.write_text(path.read_text("utf-8").replace("<main", "<main data-pagefind-body", 1), "utf-8")
    chrome = ".toolbar, .empty, .print-notice, .selection-bar, dialog, .count"
    command = [sys.executable, "-m", "pagefind", "--site", site, "--exclude-selectors", chrome, "--silent"]
    subprocess.run(command, check=True)
    return sorted(pages, key=lambda path: path.stat().st_size)[len(pages) // 2].relative_to(site).as_posix()


def first_result_bytes(browser, address, sizes, script, query):
    """What a reader with an empty cache downloads for the page, and then for one search."""
    with browser.new_context() as context:
        page = context.new_page()
        sizes.clear()
        page.goto(address)
        opening = sum(sizes)
        page.evaluate(script, query)
        return opening, sum(sizes) - opening


def run(treepress, work):
    if not SITES.is_dir():
        return print(f"Ranking is skipped: there is no {SITES}.")
    queries, results = table(Path(__file__).with_name("queries.tsv")), []
    print(
        "| Site | The page | Its first search, median | Most | Pagefind's, median |\n| --- | ---: | ---: | ---: | ---: |"
    )
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for entry in table(SITES / "sites.tsv"):
            asked = [query for query in queries if query["site"] == entry["name"]]
            start = build(treepress, entry, work / "ranking")
            with hosted(work / "ranking") as (address, sizes), browser.new_page() as page:
                page.goto(address + start)
                page.wait_for_selector("html[data-view]")
                for query in asked:
                    places = [place(query["page"], page.evaluate(script, query["query"])) for script in (OURS, THEIRS)]
                    results.append((query, places))
                ours, theirs = (
                    [first_result_bytes(browser, address + start, sizes, script, query["query"]) for query in asked[:3]]
                    for script in (OURS, THEIRS)
                )
            own, peer = ([searching for _, searching in each] for each in (ours, theirs))
            figures = [ours[0][0], statistics.median(own), max(own), statistics.median(peer)]
            print(f"| {entry['name']} | " + " | ".join(f"{size / 1000:.0f} kB" for size in figures) + " |", flush=True)
    print("\n| Queries | First | In the first three | Pagefind: first | In the first three |")
    print("| --- | ---: | ---: | ---: | ---: |")
    for name in ["tuning", "held out"]:
        chosen = [places for query, places in results if query["set"] == name]
        counts = [sum(0 < places[side] <= most for places in chosen) for side in (0, 1) for most in (1, 3)]
        print(f"| {len(chosen)}, {name} | " + " | ".join(map(str, counts)) + " |")
    print()
