"""What a reader does and sees."""

import subprocess
import time

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

TIMEOUT = 15_000
# A toast goes away by itself, perhaps before a test looks, so each is noted.
WATCH = """window.seen = [];
for (const name of ["will-expand", "will-collapse", "did-expand", "did-collapse", "select", "filter"])
  addEventListener(`treepress:${name}`, (event) => seen.push([name, event.detail]));
addEventListener("treepress:ready", () => (window.isReady = true));
window.toasts = [];
document.addEventListener("readystatechange", () => {
  const toast = document.querySelector(".toast");
  const note = () => toast.checkVisibility() && toasts.push(toast.textContent);
  if (toast) new MutationObserver(note).observe(toast, { childList: true });
}, { once: true });"""
PHONE = {"viewport": {"width": 360, "height": 700}, "has_touch": True, "is_mobile": True}
SHOWN = "[...document.querySelectorAll('[data-row]')].filter((row) => row.checkVisibility()).map((row) => row.id)"


def shown(page):
    return page.evaluate(SHOWN)


def expect_value(read, expected, why="the page"):
    """Like Playwright's `expect`, for what has no locator: reads again until the value is right or time is up."""
    deadline = time.monotonic() + TIMEOUT / 1000
    while (value := read()) != expected and time.monotonic() < deadline:
        time.sleep(0.02)
    assert value == expected, f"{why}: {value} is not {expected}"


def expect_shown(page, ids, why="the page"):
    expect_value(lambda: shown(page), ids, why)


def expect_toast(page, words):
    page.wait_for_function("words => toasts.some((toast) => toast.includes(words))", arg=words)


def wait_until_ready(page):
    page.wait_for_function("() => window.isReady")


def wait_for_saved_place(page):
    """Until the history entry has the place where the page now stands."""
    page.wait_for_function(
        "() => Math.abs(document.getElementById(history.state?.id)?.getBoundingClientRect().top - history.state?.top) < 1"
    )


def follow(page, link):
    """Clicks a link to another page, and waits for that page's scripts."""
    with page.expect_navigation():
        link.click()
    wait_until_ready(page)


def at(page, row_id):
    return page.locator(f'[data-row="{row_id}"]')


def press(page, name):
    button = page.get_by_role("button", name=name, exact=True)
    if not button.count():
        page.get_by_label("More", exact=True).click()
    button.click()


def choose_view(page, view):
    press(page, f"{view.title()} view")
    expect(page.locator("html")).to_have_attribute("data-view", view)


def start_selecting(page):
    press(page, "Select rows")
    expect(page.locator(".selection-bar")).to_be_visible()


def search(page, query, status=None):
    page.fill("input[type=search]", query)
    if status is not None:
        expect(page.get_by_role("status")).to_have_text(status)


def filter_page(page, query, status):
    """On a site's page, where typing alone searches the site."""
    search(page, query)
    expect(page.locator(".tp-dialog")).to_be_visible()
    page.keyboard.press("Shift+Enter")
    expect(page.get_by_role("status")).to_have_text(status)


def reload(page):
    page.reload()
    wait_until_ready(page)


def overflows(page):
    return page.evaluate("document.documentElement.scrollWidth > 360")


def violations(page):
    # What is fading in has too little contrast.
    page.wait_for_function("() => !document.getAnimations().some(({ playState }) => playState === 'running')")
    # Preloading would fetch the style sheet, which file:// forbids.
    results = Axe().run(page, options={"preload": False})
    return [(found["id"], found["nodes"][0]["html"]) for found in results.response["violations"]]


def printed(page):
    return subprocess.run(["pdftotext", "-", "-"], input=page.pdf(), capture_output=True, check=True).stdout.decode()
