"""What a reader of documentation downloads, beside Material for MkDocs, and how a site's cost grows with its pages."""

import re
import resource
import shutil
import subprocess
import sys
from pathlib import Path

from hosting import hosted
from playwright.sync_api import sync_playwright

UV = Path("../shared/sites/uv").resolve()
SHIFTS = """window.shift = 0;
new PerformanceObserver((list) => list.getEntries().forEach((entry) => (shift += entry.value)))
  .observe({ type: "layout-shift", buffered: true });"""


def build_with_material(work):
    """Without the plugins, overrides and analytics that the copy of the project lacks."""
    source = shutil.copytree(UV, work / "material-source", dirs_exist_ok=True, copy_function=shutil.copyfile)
    settings = (UV / "mkdocs.yml").read_text("utf-8")
    settings = re.sub(r"\nplugins:\n(?:[ #].*\n|\n)*", "\nplugins: [search]\n", settings)
    (source / "mkdocs.yml").write_text(re.sub(r" *(custom_dir:|analytics:|provider:).*\n", "", settings), "utf-8")
    command = [sys.executable, "-m", "mkdocs", "build", "-q", "-d", work / "material"]
    subprocess.run(command, cwd=source, check=True, capture_output=True)


def first_page(browser, site):
    """Requests to other hosts, such as Material's for fonts, are refused and not counted."""
    with hosted(site) as (address, sizes), browser.new_page(viewport={"width": 1280, "height": 800}) as page:
        page.route(lambda url: not url.startswith(address), lambda route: route.abort())
        page.add_init_script(SHIFTS)
        page.goto(address, wait_until="networkidle")
        return f"{sum(sizes) / 1000:.1f} kB | {len(sizes)} | {page.evaluate('shift'):.3f}"


def growth(treepress, work, count):
    source, site = work / f"pages-{count}", work / "pages-site"
    for number in range(count):
        path = source / f"part{number // 500}" / f"page{number}.md"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(f"# Page {number}\n\nSome text.\n\n## One\n\nMore.\n\n## Two\n\nMore.\n", "utf-8")
    shutil.rmtree(site, ignore_errors=True)
    before = resource.getrusage(resource.RUSAGE_CHILDREN).ru_utime
    subprocess.run([treepress, "build", source, "-o", site, "--quiet"], check=True)
    seconds = resource.getrusage(resource.RUSAGE_CHILDREN).ru_utime - before
    size = sum(path.stat().st_size for path in site.rglob("*") if path.is_file())
    return f"{seconds / count * 1000:.2f} ms | {size / count / 1000:.1f} kB"


def run(treepress, work):
    if UV.exists():
        build_with_material(work)
        subprocess.run([treepress, "build", UV, "--from", "mkdocs", "-o", work / "uv", "--quiet"], check=True)
        print("| uv's front page | Gzipped | Requests | Layout shift |\n| --- | ---: | ---: | ---: |")
        with sync_playwright() as playwright:
            browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
            for name, folder in [("treepress", "uv"), ("Material for MkDocs", "material")]:
                print(f"| {name} | {first_page(browser, work / folder)} |")
    print("\n| Pages | User CPU time a page | Output a page |\n| ---: | ---: | ---: |")
    for count in [1000, 10_000]:
        print(f"| {count:,} | {growth(treepress, work, count)} |")
