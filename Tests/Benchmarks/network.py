"""What a reader with an empty cache waits for and downloads at a million rows, over 20 Mbit/s with 40 ms of latency."""

import shutil
import statistics

import inputs
from hosting import hosted
from pages import build_outline
from playwright.sync_api import sync_playwright

RUNS = 5
LINE = {"offline": False, "latency": 40, "downloadThroughput": 2_500_000, "uploadThroughput": 2_500_000}

# Gives the time, from the start of the visit, of the frame in which something first shows.
WHEN = """(selector) => new Promise((done) => {
  const look = () => {
    const box = document.querySelector(selector)?.getBoundingClientRect();
    if (box?.height && box.top < innerHeight) setTimeout(() => done(performance.now()));
    else requestAnimationFrame(look);
  };
  look();
})"""


def visit(browser, address, sizes, selector, typed="", idle=0):
    with browser.new_context(viewport={"width": 1280, "height": 900}) as context:
        page = context.new_page()
        session = context.new_cdp_session(page)
        session.send("Network.enable")
        session.send("Network.emulateNetworkConditions", LINE)
        sizes.clear()
        page.goto(address, wait_until="domcontentloaded")
        if typed:
            page.fill("input[type=search]", typed)
        time = page.evaluate(WHEN, selector)
        page.wait_for_timeout(idle)
        return time, sum(sizes)


def run(treepress, work):
    site, last_row = build_outline(treepress, work, "bushy-1m")
    rare, common, count = inputs.RARE_WORD, inputs.Words(1).words[0], "[role=status]:not(:empty)"
    cases = {
        "The page, left idle for 2 s": ("", "html[data-view] [data-row]", "", 2000),
        "Link to the last row": (f"#{last_row}", ".target"),
        "Rare word in the address: first match": (f"?q={rare}", "mark"),
        "Rare word entered: first match": ("", "mark", rare),
        "Rare word: exact count": (f"?q={rare}", count),
        "Common word: first matches": (f"?q={common}", "mark"),
    }
    print("| From opening the page | Time | Downloaded |\n| --- | ---: | ---: |")
    with sync_playwright() as playwright, hosted(site) as (address, sizes):
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for label, (ending, *how) in cases.items():
            # The first visit has the server compress its files.
            results = [visit(browser, address + ending, sizes, *how) for _ in range(RUNS + 1)][1:]
            time, size = (statistics.median(column) for column in zip(*results, strict=True))
            print(f"| {label} | {time:,.0f} ms | {size / 1000:,.0f} kB |", flush=True)
        time, size = visit(browser, f"{address}?q={common}", sizes, count)
        print(f"| Common word: exact count (once) | {time:,.0f} ms | {size / 1000:,.0f} kB |\n")
