"""How a theme's scripts and styles are joined, and what loads when."""

import gzip
import re

import pytest
from playwright.sync_api import expect
from reading import at, press, search

from outlines import ROOT, TRIP

MAIN = (ROOT / "Templates/scripts/main.js").read_text("utf-8")
LOADED = "[...document.querySelectorAll('script[src], link[rel=stylesheet]')].map((tag) => (tag.src ?? tag.href).split('/').at(-1))"


def kinds(page):
    return sorted(re.sub(r"\.\w+\.", ".", name) for name in page.evaluate(LOADED))


@pytest.fixture
def themed(build, visit, write):
    def themed(main, **others):
        write("theme/scripts/main.js", MAIN + main)
        for name, text in others.items():
            write(f"theme/scripts/{name}.js", text)
        return visit(build(TRIP, "--theme", "theme", "--strict"))

    return themed


def test_an_outline_loads_under_25_kb_and_the_rest_on_first_use(build, visit, server, tmp_path):
    build()
    page = visit(server)
    assert kinds(page) == ["script.js", "style.css"]
    sizes = [len(gzip.compress((tmp_path / "site/_treepress" / name).read_bytes())) for name in page.evaluate(LOADED)]
    assert sum(sizes) < 25_000
    for name in ["Chain view", "Outline view", "Chain view", "Select rows"]:
        press(page, name)
    expect(page.locator(".cards")).to_have_css("display", "flex")
    expect(page.locator(".selection-bar")).to_be_visible()
    assert kinds(page) == ["chain.css", "chain.js", "script.js", "selecting.js", "style.css"]


def test_a_single_file_holds_its_optional_parts(run, write, visit, tmp_path):
    run("build", write("trip.opml", TRIP), "-o", "trip.html")
    page = visit((tmp_path / "trip.html").as_uri())
    expect(page.locator("style")).to_have_count(1)
    press(page, "Columns view")
    expect(page.locator(".columns")).to_have_css("display", "flex")
    assert kinds(page) == []


def test_a_view_that_cannot_load_says_so_and_is_tried_again(build, browser, tmp_path):
    address = build()
    [script] = (tmp_path / "site/_treepress").glob("chain.*.js")
    script.rename(tmp_path / "aside")
    with browser.new_page() as page:
        page.goto(address + "?view=chain")
        expect(page.locator(".toast")).to_contain_text("could not be loaded")
        search(page, "socks", "1 match")
        (tmp_path / "aside").rename(script)
        press(page, "Chain view")
        expect(page.locator(".cards")).to_be_visible()


@pytest.mark.parametrize(
    "source", [TRIP, "# T\n\nText\n\n## U\n\nMore `c`\n\n```\nx\n```\n\n- [ ] a\n  - b\n\n## V\n"], ids=["opml", "md"]
)
@pytest.mark.parametrize("view", ["columns", "chain"])
def test_a_views_styles_look_the_same_loaded_late(build, visit, write, view, source):
    styles = """[...document.querySelectorAll('body, body :not(.tp-context)')].flatMap((element) => [null, '::before', '::after'].map((part) => {
        const style = getComputedStyle(element, part);
        return [...style].sort().map((name) => `${element.className} ${name}: ${style.getPropertyValue(name)}`).join('\\n'); }))"""
    write("theme/styles/main.css", (ROOT / "Templates/styles/main.css").read_text("utf-8") + "/* Changed. */")
    for fragment in ["#tickets-sam", "#walk"] if source == TRIP else ["#u", "#a"]:
        late, early = (
            "\n".join(visit(f"{build(source, *flags)}?view={view}{fragment}").evaluate(styles)).split("\n")
            for flags in [(), ("--theme", "theme")]
        )
        assert [pair for pair in zip(late, early, strict=True) if pair[0] != pair[1]][:9] == []


def test_a_users_sheet_outranks_a_views(build, visit, write):
    page = visit(build(TRIP, "--css", write("mine.css", ".columns { height: 400px }")) + "?view=columns")
    expect(page.locator(".columns")).to_have_css("height", "400px")


def test_a_themes_names_replace_none_of_ours(themed):
    page = themed(
        'import { search as theirs } from "./mine.js";\nimport "./lib/history.js";\n'
        "function search() { return 1; }\nconst history = 2;\nwindow.seenHere = [search(), history, theirs(), state.top];",
        mine="export function search() { return fold; }\nvar fold = 3, config = 0, scrollTo = 0;",
    )
    assert page.evaluate("seenHere") == [1, 2, 3, -1]
    search(page, "socks", "1 match")
    assert page.url.endswith("?q=socks")


def test_a_themes_older_file_may_have_the_name_of_one_of_ours(themed, write):
    write("theme/scripts/lib/tags.js", "export const mine = 1;")
    page = themed('import { mine } from "./lib/tags.js";\nwindow.mine = mine;')
    search(page, '"#wool"', "1 match")
    assert page.evaluate("mine") == 1


def test_no_shared_name_hides_a_global(browser):
    sources = "".join(path.read_text("utf-8") for path in (ROOT / "Templates/scripts").glob("*.js"))
    names = re.findall(r"^(?:export )?(?:async )?(?:function|const|let|class) (\w+)", sources, re.MULTILINE)
    names += re.findall(r"\w+", " ".join(re.findall(r"^import \{([^}]*)", sources, re.MULTILINE)))
    assert "search" in names
    assert browser.new_page().evaluate("names => names.filter((name) => name in window)", names) == []


def test_modules_mean_what_they_would_unbundled(themed):
    page = themed(
        'import { count, bump, odd, b, rest, renamed as again } from "./one.js"\nimport * as two from "./two.js"\n'
        'import "./plain.js"\nbump()\nwindow.results = [count, odd(3), b, rest, again, two.early, two.text, unexported(), typeof formats]\n'
        'window.later = () => import("./later.js").then((module) => module.late)',
        one='import { even } from "./two.js"\nexport let count = 1, other\nexport function bump() { count++ }\n'
        "export function odd(n) { return n > 0 && even(n - 1) }\n"
        "export const { a: [b = Math.max(1, 2)], ...rest } = { a: [], c: 3 }\nconst inner = 4\nexport { inner as renamed }",
        two='import { odd } from "./one.js";\nexport function even(n) { return n === 0 || odd(n - 1); }\nexport const early = odd(1);\n'
        "let n = 4\nif (n) /[/'`]/.test('') /* ' */\nn\n++n\n"
        "export const text = [`a\n  // b ${`${n++ / 5}`}\nimport `, '/* c */', n - -1, n + +1, 1 .toFixed(), n / 2 / 3, 1 < /x/.lastIndex]",
        plain="function unexported() { return 5; }",
        later='import { odd } from "./one.js";\nimport { config } from "./page.js";\nexport const late = [odd(1), config.title];',
    )
    text = ["a\n  // b 1\nimport ", "/* c */", 7, 7, "1", 1, False]
    assert page.evaluate("results") == [2, True, 2, {"c": 3}, 4, True, text, 5, "object"]
    assert page.evaluate("later()") == [True, "Test"]


def test_a_theme_can_still_add_a_view_to_views(themed):
    page = themed(
        'import { views } from "./views.js";\nimport { stage } from "./page.js";\n'
        "views.mine = { async refresh() { stage.replaceChildren('Mine'); }, async show() {}, step: () => -1, trailEnd: () => -1 };"
    )
    page.goto(page.url + "?view=columns")
    page.evaluate("history.pushState(null, '', '?view=mine'), dispatchEvent(new Event('popstate'))")
    expect(page.locator(".stage")).to_have_text("Mine")
    press(page, "Outline view")
    expect(at(page, "pack")).to_be_visible()


def test_no_script_has_a_lookbehind(build, tmp_path):
    """Safari before 16.4 refuses a whole script that has one."""
    build()
    scripts = list((tmp_path / "site/_treepress").glob("*.js"))
    assert scripts and not any(re.search(r"\(\?<[=!]", path.read_text("utf-8")) for path in scripts)
