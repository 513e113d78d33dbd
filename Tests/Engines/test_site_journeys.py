"""Reading a site of several pages."""

import pytest
from reader import FILTER, at, element, visible
from selenium.webdriver import Keys

TABS = '=== "Linux"\n\n    Use apt.\n\n=== "Windows"\n\n    Use winget.\n'
PAGES = {
    "index.md": "# Garden\n\nWelcome.",
    "install.md": f"# Install\n\n{TABS}",
    "update.md": f"# Update\n\n{TABS}",
    "tools/sharpening.md": "# Sharpening\n\n" + "Keep a stone wet.\n\n" * 60 + "## Spades\n\nFile the edge.",
    "tools/storage.md": "# Storage\n\nHang spades up.",
}


@pytest.fixture
def site(publish, write):
    write("mkdocs.yml", "site_name: Garden\nuse_directory_urls: false\nmarkdown_extensions: [pymdownx.tabbed]")
    for name, text in PAGES.items():
        write(f"docs/{name}", text)
    return publish(".")


def test_the_sidebar_leads_to_pages_and_filters_them(site, reader):
    reader.open(site + "tools/storage.html")
    reader.expect_texts("nav [aria-current=page]", ["Storage"])
    assert reader.read("document.documentElement.scrollWidth <= innerWidth")
    reader.click(".tp-entries a[href$='sharpening.html']")
    reader.expect_page("sharpening.html")
    reader.expect_texts("nav [aria-current=page]", ["Sharpening"])
    reader.click(".tp-sift")
    reader.press("upd")
    reader.expect_texts(".tp-sidebar mark", ["Upd"])
    reader.press(Keys.ENTER)
    reader.expect_page("update.html")
    reader.driver.back()
    reader.expect_page("sharpening.html")
    # The page may be loaded anew or kept as it was. Either way, the box and the list agree.
    state = f"[{element('.tp-sift')}.value, {visible('.tp-sidebar mark')}.length]"
    assert reader.read(state) in (["", 0], ["upd", 1])


def test_ranked_search_leads_to_a_section_and_back(site, reader):
    reader.open(site + "install.html")
    reader.press("/", "spades")
    reader.expect("document.querySelectorAll('[data-result]').length", 2)
    reader.press(Keys.ENTER)
    reader.expect_page("sharpening.html")
    reader.expect_in_sight(f"{at('spades')} mark")
    reader.driver.back()
    reader.expect_page("install.html")
    reader.expect(f"{element(FILTER)}.value", "spades")
    reader.expect_in_sight("[data-result] a[href*=sharpening]")


def test_tabs_follow_keys_and_stay_chosen(site, reader):
    reader.open(site + "install.html")
    reader.expect_texts(".tab p", ["Use apt."])
    reader.click("[role=tab]")
    reader.press(Keys.ARROW_RIGHT)
    reader.expect_texts(".tab p", ["Use winget."])
    reader.reload()
    reader.expect_texts(".tab p", ["Use winget."])
