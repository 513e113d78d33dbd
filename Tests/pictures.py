"""Usage: make pictures. Takes the pictures of the tutorial and the recipes, by following them."""

import shutil
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from manual import follow, sections
from outlines import ROOT

RECIPES = sections("recipes.md")
FIRST_PAGE = sections("tutorial.md")["Write an outline"] + "```sh\ntreepress build garden.md\n```"
# The steps, the page, and the height.
PICTURES = {
    "tutorial": (FIRST_PAGE, "index.html", 460),
    "blogroll": (RECIPES["A blogroll"], "index.html", 520),
    "handbook": (RECIPES["A handbook"], "on-the-water.html", 600),
    "budget": (RECIPES["A budget or parts list from Excel"], "index.html?sum=Cost", 500),
    "chart": (RECIPES["An organisation chart"], "index.html?layout=top-down", 520),
    "taxonomy": (RECIPES["A taxonomy"], "index.html", 460),
    "embedded": ("```sh\ntreepress build .\n```", "embedding/index.html", 520),
}

with sync_playwright() as playwright:
    browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
    for name, (steps, address, height) in PICTURES.items():
        with tempfile.TemporaryDirectory() as folder:
            shutil.copytree(ROOT / "Examples", folder, dirs_exist_ok=True, ignore=shutil.ignore_patterns(".build"))
            follow(steps, Path(folder))
            page = browser.new_page(viewport={"width": 1040, "height": height})
            page.goto(f"file://{folder}/site/{address}", wait_until="networkidle")
            page.screenshot(path=ROOT / f"docs/images/{name}.png")
