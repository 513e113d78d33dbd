"""Pages that are for reading."""

import pytest
from playwright.sync_api import expect
from reading import (
    PHONE,
    at,
    filter_page,
    follow,
    overflows,
    press,
    printed,
    violations,
)

PAGE = """# Install

Ask @sam.[^1]

!!! warning "Mind"

    A [link](#install) and `code`.

??? tip

    Folded.

=== "Linux"

    Use apt.

=== "Windows"

    Use winget.

## Run

=== "macOS"

    Open it.

=== "Windows"

    Click it. <a id="click"></a>

```console
$ tool run \\
    --fast
Running

Finished
$ tool stop
Stopped
```

```python title="a.py" linenums="9" hl_lines="2"
def f(x):  # one
    return "LONG", 2
```

- Pack
    - Wool

| a | b |
| - | - |
| LONG | c |

Term
:   Meaning.

[^1]: A note.
""".replace("LONG", "w" * 200)
SHIFTS = """window.shift = 0;
new PerformanceObserver((list) => list.getEntries().forEach((entry) => (shift += entry.value))).observe({type: "layout-shift", buffered: true});"""
CLIPBOARD = "navigator.clipboard.writeText = async (text) => { window.copied = text; };"


@pytest.fixture
def address(run, write, server):
    write("p/mkdocs.yml", "site_name: Tool\nmarkdown_extensions: [admonition, footnotes, def_list, pymdownx.details,"
          " pymdownx.superfences, pymdownx.highlight, pymdownx.tabbed]\n")  # fmt: skip
    write("p/docs/index.md", PAGE)
    write("p/docs/other.md", PAGE)
    run("build", "p", "--from", "mkdocs")
    return server + "other/index.html"


def tabs_shown(page):
    return [text.strip() for text in page.get_by_role("tabpanel").all_inner_texts()]


def test_tabs_are_linked_and_follow_keys_links_and_matches(address, visit):
    page = visit(address)
    assert tabs_shown(page) == ["Use apt.", "Open it."]
    page.get_by_role("tab", name="Linux").press("ArrowRight")
    expect(page.get_by_role("tab", name="Windows").first).to_be_focused()
    assert tabs_shown(page) == ["Use winget.", "Click it."]
    follow(page, page.get_by_role("link", name="Previous"))
    expect(page.get_by_text("Use winget.")).to_be_visible()
    filter_page(page, "apt", "1 match")
    expect(page.locator(".tab mark")).to_be_visible()
    assert tabs_shown(visit(address + "#click")) == ["Use apt.", "Click it."]


def test_every_tab_shows_without_scripts_and_on_paper(address, visit):
    words = ["Linux", "Use apt.", "Use winget.", "macOS", "Open it.", "Click it."]
    for text in [visit(address, java_script_enabled=False).inner_text("main"), printed(visit(address))]:
        assert [word for word in words if word not in text] == []


def test_copying_leaves_out_prompts_output_and_line_numbers(address, visit):
    page = visit(address, CLIPBOARD)
    page.get_by_label("Copy code").first.click()
    assert page.evaluate("copied") == "tool run \\\n    --fast\ntool stop"
    page.get_by_label("Copy code").last.click()
    assert page.evaluate("copied") == f'def f(x):  # one\n    return "{"w" * 200}", 2'
    press(page, "Expand all")
    expect(page.get_by_label("Copy code")).to_have_count(2)


def test_hidden_lines_show_on_request(run, write, visit, server):
    write("b/book.toml", "[book]\ntitle = 'B'\n")
    write("b/src/SUMMARY.md", "- [A](a.md)\n")
    write("b/src/a.md", "# A\n\n```rust\n# use x;\nlet a = 1;\n```\n")
    run("build", "b", "--from", "mdbook")
    page = visit(server + "a.html", CLIPBOARD)
    for code in ["let a = 1;", "use x;\nlet a = 1;"]:
        assert page.inner_text("pre").strip() == code
        page.get_by_label("Copy code").click()
        assert page.evaluate("copied") == code
        page.get_by_label("Show hidden lines").click()


def test_only_headings_and_bullets_fold(address, visit):
    page = visit(address)
    expect(page.get_by_role("heading", name="Install")).to_have_count(1)
    expect(page.get_by_role("button", name="Collapse all")).to_be_hidden()
    expect(page.locator("a.tag")).to_have_count(0)
    for row_id in ["install", "pack"]:
        at(page, row_id).locator(".title").click()
        expect(at(page, "wool")).to_be_visible()
    page.locator("#pack + details > summary").click()
    expect(at(page, "wool")).to_be_hidden()
    page.get_by_role("heading", name="Run", level=2).click()
    expect(at(page, "pack")).to_be_hidden()
    page.get_by_label("Link to Run").click()
    expect(page).to_have_url(address.removesuffix("index.html") + "#run")
    expect(at(page, "pack")).to_be_visible()


def test_a_footnote_leads_back(address, visit):
    page = visit(address, viewport={"width": 900, "height": 400})
    page.locator(".footnote-ref a").click()
    expect(page.get_by_text("A note.")).to_be_in_viewport()
    page.get_by_label("Back to the text").click()
    expect(page.locator(".footnote-ref")).to_be_in_viewport()


@pytest.mark.parametrize("scheme", ["light", "dark"])
@pytest.mark.parametrize("screen", [{"viewport": {"width": 1400, "height": 1600}}, PHONE], ids=["wide", "phone"])
def test_nothing_shifts_overflows_or_fails_axe(address, visit, scheme, screen):
    page = visit(address, SHIFTS, color_scheme=scheme, **screen)
    assert violations(page) == []
    assert page.evaluate("shift") == 0
    assert screen is not PHONE or not overflows(page)


def test_a_page_of_nested_lists_stays_an_outline(run, write, visit, server):
    write("docs/a.md", "# A\n\n- Pack\n  - Wool\n")
    run("build", "docs")
    page = visit(server + "a.html")
    expect(page.locator("#pack + details > summary")).to_have_css("opacity", "1")
    at(page, "pack").locator(".title").click()
    expect(at(page, "wool")).to_be_hidden()
