"""What a reader does and sees."""

import subprocess

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

PHONE = {"viewport": {"width": 360, "height": 700}, "has_touch": True, "is_mobile": True}
SHOWN = "[...document.querySelectorAll('[data-row]')].filter((row) => row.checkVisibility()).map((row) => row.id)"


def shown(page):
    return page.evaluate(SHOWN)


def at(page, row_id):
    return page.locator(f'[data-row="{row_id}"]')


def press(page, name):
    button = page.get_by_role("button", name=name, exact=True)
    if not button.count():
        page.get_by_label("More", exact=True).click()
    button.click()


def search(page, query, status=None):
    page.fill("input[type=search]", query)
    if status is not None:
        expect(page.get_by_role("status")).to_have_text(status, timeout=15_000)


def reload(page):
    page.reload()
    page.evaluate("ready")


def focused(page):
    return page.evaluate("document.activeElement.id")


def overflows(page):
    return page.evaluate("document.documentElement.scrollWidth > 360")


def violations(page):
    # Preloading would fetch the style sheet, which file:// forbids.
    results = Axe().run(page, options={"preload": False})
    return [(found["id"], found["nodes"][0]["html"]) for found in results.response["violations"]]


def printed(page):
    return subprocess.run(["pdftotext", "-", "-"], input=page.pdf(), capture_output=True, check=True).stdout.decode()
