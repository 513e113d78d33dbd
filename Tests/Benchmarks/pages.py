"""Times the page in Chromium, from file://, at a million rows beside a thousand."""

import json
import shutil
import statistics
import subprocess

import inputs
from playwright.sync_api import sync_playwright

RUNS = 15

# From the input event to the task after the next frame, which is when the result has been painted.
KEYSTROKE = """async (query) => {
  const box = document.querySelector("input[type=search]");
  const painted = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  const type = async (text) => {
    const filtered = new Promise((done) => addEventListener("treepress:filter", done, { once: true }));
    box.value = text;
    box.dispatchEvent(new Event("input"));
    await filtered;
    await painted();
  };
  await type("");
  await new Promise((done) => setTimeout(done, 100 + Math.random() * 17));
  const start = performance.now();
  await type(query);
  return [performance.now() - start, document.querySelector("[role=status]").textContent];
}"""

FIRST_PAINT = """() => new Promise((done) => new PerformanceObserver((list) => {
  for (const entry of list.getEntriesByName("first-contentful-paint")) done(entry.startTime);
}).observe({ type: "paint", buffered: true }))"""

WATCH = """window.longest = 0;
new PerformanceObserver((list) => { for (const task of list.getEntries()) longest = Math.max(longest, task.duration); })
  .observe({ type: "longtask" });
window.ready = new Promise((done) => addEventListener("treepress:ready", () => done(performance.now())));"""

SCROLL = """async () => {
  const scroller = document.querySelector(".chain, .column-body") ?? window;
  let most = 0;
  for (let frame = 0; frame < 300; frame++) {
    scroller.scrollBy(2000, 600);
    await new Promise(requestAnimationFrame);
    most = Math.max(most, document.querySelectorAll("[data-row]").length);
  }
  return most;
}"""

# Lets a step's later work come in too, such as rows drawn when the page is idle.
SETTLED = """async () => {
  while (document.querySelector("[aria-busy]")) await new Promise((done) => setTimeout(done, 50));
  await new Promise((done) => setTimeout(done, 1500));
  return [longest, document.querySelectorAll(".stage *").length];
}"""

HAS_EVERY_PART = """() => {
  const { rowCount, rowsPerPart, addresses } = JSON.parse(document.getElementById("tp:config").textContent);
  return document.querySelector(`script[src="${addresses[Math.ceil(rowCount / rowsPerPart) - 1]}"]`);
}"""

CLICK = "(selector) => document.querySelector(selector).click()"
SORT = "(name) => [...document.querySelectorAll('.sorting')].find((button) => button.textContent === name).click()"


def open_page(browser, address):
    page = browser.new_page(viewport={"width": 1280, "height": 900})
    page.add_init_script(WATCH)
    page.goto(address)
    return page, page.evaluate(FIRST_PAINT), page.evaluate("ready")


def compare(browser, small, large):
    print("| | 1,000 rows | 1,000,000 rows | Ratio |\n| --- | ---: | ---: | ---: |")

    def report(label, pairs):
        few, many = (statistics.median(column) for column in zip(*pairs, strict=True))
        print(f"| {label} | {few:.0f} ms | {many:.0f} ms | {many / few:.1f} |", flush=True)

    def first_paint(address):
        page, paint, _ = open_page(browser, address)
        page.close()
        return paint

    report(
        "First rows painted",
        [(first_paint(small), first_paint(large)) for _ in range(RUNS)],
    )
    pages = [open_page(browser, address)[0] for address in (small, large)]
    for label, query in [("First query, a rare word", inputs.RARE_WORD), ("One letter, loading every row", "e")]:
        report(f"{label} (once)", [[page.evaluate(KEYSTROKE, query)[0] for page in pages]])
    common = inputs.Words(1).words
    for label, query in [
        ("Rare word", inputs.RARE_WORD),
        ("One letter", "e"),
        ("Two letters", "te"),
        ("Two words", f"{common[0]} {common[1]}"),
        ("`a > b NOT c`", f"{common[0]} > {common[1]} NOT {common[2]}"),
    ]:
        results = [[page.evaluate(KEYSTROKE, query) for page in pages] for _ in range(RUNS)]
        report(
            f"{label} ({results[0][1][1]})",
            [[time for time, _ in pair] for pair in results],
        )
    for page in pages:
        page.close()


def stress(browser, sites, last_rows):
    print("\n| Outline | View | Link to last row | Longest task, expanded and scrolled | Most rows drawn |")
    print("| --- | --- | ---: | ---: | ---: |")
    for name, last_row in last_rows.items():
        for view in ["outline", "columns", "chain"]:
            page, _, ready = open_page(browser, f"{sites[name]}?view={view}#{last_row}")
            if page.evaluate("document.querySelector('.target')?.id") != last_row:
                raise SystemExit(f"{name}, {view}: the link did not reach its row")
            page.close()
            page, _, _ = open_page(browser, f"{sites[name]}?view={view}")
            page.evaluate("longest = 0; document.querySelector('[data-action=expand]').click()")
            most, longest = page.evaluate(SCROLL), page.evaluate("longest")
            print(f"| {name} | {view} | {ready:,.0f} ms | {task_time(longest)} | {most:,} |", flush=True)
            page.close()


def wide_steps(view):
    """What a reader does with many records, each as a script and its argument."""
    yield "Opening", CLICK, f"[data-action=view][value={view}]"
    if view == "table":
        yield "Scrolling", SCROLL, None
        for kind, name in [("numbers", "Number0"), ("text", "Phrase0"), ("title", "Title")]:
            yield f"Sorting by {kind}", SORT, name
        yield "Adding up", CLICK, "[aria-label='Add up Number1']"
    yield "Filtering", KEYSTROKE, "te"
    yield "Filtering by a field", KEYSTROKE, "word0:e"
    yield "Clearing the filter", KEYSTROKE, ""
    yield "Expanding all", CLICK, "[data-action=expand]"
    yield "Going to the end", "(key) => document.dispatchEvent(new KeyboardEvent('keydown', { key }))", "End"
    yield "Returning to the outline", CLICK, "[data-action=view][value=outline]"


def wide(browser, address):
    print("\n| View | Step | Longest task | Elements drawn |\n| --- | --- | ---: | ---: |")

    def report(view, label, page):
        longest, elements = page.evaluate(SETTLED)
        print(f"| {view} | {label} | {task_time(longest)} | {elements:,} |", flush=True)

    for view in ["table", "map"]:
        page, _, _ = open_page(browser, f"{address}?view={view}")
        report(view, "Loading the page", page)
        page.close()
        page, _, _ = open_page(browser, address)
        # Looking for a row that is not there loads them all, and leaves the filter's own work still to do.
        page.evaluate("location.hash = 'no-such-row'")
        page.wait_for_function(HAS_EVERY_PART)
        page.evaluate(SETTLED)
        for label, script, argument in wide_steps(view):
            page.evaluate("longest = 0")
            page.evaluate(script, argument)
            report(view, label, page)
        page.close()


def task_time(longest):
    return f"{longest:,.0f} ms" if longest else "under 50 ms"


def build_outline(treepress, work, name):
    """Gives the folder, and the id of the last row."""
    source, site = work / f"inputs/{name}.opml", work / name
    subprocess.run([treepress, "build", source, "-o", site, "--quiet"], check=True)
    lines = subprocess.run([treepress, "export", source, "--to", "jsonl"], check=True, capture_output=True).stdout
    return site, json.loads(lines.rsplit(b"\n", 2)[1])["id"]


def run(treepress, work):
    sites, last_rows = {}, {}
    for name in ["bushy-1k", "bushy-1m", "siblings-100k"]:
        site, last_rows[name] = build_outline(treepress, work, name)
        sites[name] = (site / "index.html").as_uri()
    del last_rows["bushy-1k"]
    records, _ = build_outline(treepress, work, "records-100k")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        compare(browser, sites["bushy-1k"], sites["bushy-1m"])
        stress(browser, sites, last_rows)
        wide(browser, (records / "index.html").as_uri())
