import shutil

import pytest
from playwright.sync_api import expect, sync_playwright
from reading import TIMEOUT, WATCH, wait_until_ready

from outlines import TRIP

# As long as an action may take, for a machine that is busy with other work.
expect.set_options(timeout=TIMEOUT)


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"))


@pytest.fixture
def visit(browser, server):
    """Opens an address. Any script error, or breach of the content policy, fails the test.

    It asks for the server so that pages close before that does.
    """
    contexts, faults = [], []

    def visit(address, script="", waits=True, **options):
        contexts.append(browser.new_context(**{"viewport": {"width": 1100, "height": 800}, **options}))
        page = contexts[-1].new_page()
        page.set_default_timeout(TIMEOUT)
        page.on("pageerror", lambda error: faults.append(error.stack))
        page.on("console", lambda message: message.type == "error" and faults.append(message.text))
        page.add_init_script(WATCH + script)
        page.goto(address)
        if waits and options.get("java_script_enabled", True):
            wait_until_ready(page)
        return page

    yield visit
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def build(run, write, tmp_path):
    def build(text=TRIP, *flags):
        run("build", write("outline", text), *flags)
        return (tmp_path / "site/index.html").as_uri()

    return build
