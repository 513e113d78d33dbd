"""What a reader does and sees, through WebDriver."""

import json
import time

from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By

TIMEOUT = 15
FILTER = "input[type=search]"
# WebDriver cannot run a script before a page's own, so each page is built with this one.
WATCH = """window.faults = [];
addEventListener("error", (event) => faults.push(event.message));
addEventListener("unhandledrejection", (event) => faults.push(String(event.reason)));
addEventListener("securitypolicyviolation", (event) => faults.push(`${event.violatedDirective} ${event.blockedURI}`));
addEventListener("treepress:ready", () => (window.isReady = true));
window.filters = [];
addEventListener("treepress:filter", ({ detail }) => filters.push([detail.query, detail.count]));"""


def at(row_id):
    return f'[data-row="{row_id}"]'


def element(selector):
    return f"document.querySelector({json.dumps(selector)})"


def visible(selector):
    return f"[...document.querySelectorAll({json.dumps(selector)})].filter((each) => each.checkVisibility())"


class Reader:
    def __init__(self, driver):
        self.driver = driver

    def read(self, expression):
        """Any script error on the page, or breach of the content policy, fails the test."""
        result = self.driver.execute_script(f"return [({expression}) ?? null, window.faults ?? []]")
        # Firefox answers nothing for a page that is being left.
        value, faults = result or (None, [])
        assert faults == []
        return value

    def expect(self, expression, expected=True):
        """Reads again until the value is right or time is up."""
        deadline = time.monotonic() + TIMEOUT
        while (value := self.read(expression)) != expected and time.monotonic() < deadline:
            time.sleep(0.02)
        assert value == expected, f"{expression} is {value}, not {expected}"

    def expect_shown(self, ids):
        self.expect(f"{visible('[data-row]')}.map((row) => row.id)", ids)

    def expect_texts(self, selector, texts):
        self.expect(f"{visible(selector)}.map((each) => each.textContent.trim())", texts)

    def expect_focused(self, row_id):
        self.expect("document.activeElement.id", row_id)

    def expect_in_sight(self, selector):
        """It is on the screen, and nothing covers its middle."""
        self.expect(f"""{visible(selector)}.some((each) => {{
            const {{ left, top, width, height }} = each.getBoundingClientRect();
            return each.contains(document.elementFromPoint(left + width / 2, top + height / 2)); }})""")

    def expect_page(self, name):
        self.expect(f"location.pathname.endsWith({json.dumps(name)}) && window.isReady")

    def top_of(self, selector):
        return self.read(f"{element(selector)}.getBoundingClientRect().top")

    def expect_top(self, selector, top):
        self.expect(f"Math.abs({element(selector)}?.getBoundingClientRect().top - {top}) < 2")

    def await_frames(self):
        """WebKit scrolls and resets boxes after it has said that a page is back."""
        self.driver.execute_async_script("requestAnimationFrame(() => requestAnimationFrame(arguments[0]))")

    def open(self, address):
        self.driver.get(address)
        self.expect("window.isReady")

    def reload(self):
        self.driver.refresh()
        self.expect("window.isReady")

    def click(self, selector):
        self.expect(f"{visible(selector)}.length > 0")
        self.read(f"{visible(selector)}[0]").click()

    def press(self, *keys):
        ActionChains(self.driver, duration=0).send_keys(*keys).perform()

    def search(self, query):
        self.driver.find_element(By.CSS_SELECTOR, FILTER).send_keys(query)
        self.expect("filters.at(-1)?.[0]", query)

    def clear_search(self):
        self.driver.find_element(By.CSS_SELECTOR, FILTER).send_keys(Keys.ESCAPE)
        self.expect("filters.at(-1)", ["", None])

    def choose_view(self, view):
        self.click(f"[data-action=view][value={view}]")
        self.expect("document.documentElement.dataset.view", view)
