"""What loads when, and a user's own scripts."""

import gzip
import json
import re

import pytest
from playwright.sync_api import expect
from reading import (
    WATCH,
    at,
    choose_view,
    expect_toast,
    press,
    search,
    start_selecting,
)

from outlines import ROOT, TRIP

LOADED = "[...document.querySelectorAll('script[src], link[rel=stylesheet]')].map((tag) => (tag.src ?? tag.href).split('/').at(-1))"
# The page's script defines `treepressPart` as soon as it runs. Only in a classic script is `log` a global.
LISTENER = """var log = [window.treepressPart ? "late" : "first"];
addEventListener("treepress:ready", () => log.push("ready"));
addEventListener("treepress:will-collapse", (event) => event.detail.id === "go" && event.preventDefault());"""


def kinds(page):
    return sorted(re.sub(r"\.\w+\.", ".", name) for name in page.evaluate(LOADED))


def test_an_outline_loads_under_25_kb_and_the_rest_on_first_use(build, visit, server, tmp_path):
    build()
    page = visit(server)
    assert kinds(page) == ["script.js", "style.css"]
    sizes = [len(gzip.compress((tmp_path / "site/_treepress" / name).read_bytes())) for name in page.evaluate(LOADED)]
    assert sum(sizes) < 25_000
    for view in ["chain", "outline", "chain"]:
        choose_view(page, view)
    start_selecting(page)
    expect(page.locator(".cards")).to_have_css("display", "flex")
    assert kinds(page) == ["chain.css", "chain.js", "script.js", "selecting.js", "style.css"]


def test_a_sites_first_page_loads_under_50_kb(run, visit, server, tmp_path):
    run("build", ROOT / "docs", "-o", "site")
    page = visit(server)
    paths = ["index.html", *(f"_treepress/{name}" for name in page.evaluate(LOADED))]
    assert sum(len(gzip.compress((tmp_path / "site" / path).read_bytes())) for path in paths) < 50_000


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
        page.add_init_script(WATCH)
        page.goto(address + "?view=chain")
        expect_toast(page, "could not be loaded")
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
    main, toolbar = (ROOT / "Templates/styles/main.css").read_text("utf-8"), '@import "toolbar.css";'
    assert toolbar in main
    write("theme/styles/main.css", main.replace(toolbar, f'@import "{view}.css";\n{toolbar}'))
    for fragment in ["#tickets-sam", "#walk"] if source == TRIP else ["#u", "#a"]:
        late, early = (
            "\n".join(visit(f"{build(source, *flags)}?view={view}{fragment}").evaluate(styles)).split("\n")
            for flags in [(), ("--theme", "theme")]
        )
        assert [pair for pair in zip(late, early, strict=True) if pair[0] != pair[1]][:9] == []


def test_a_users_sheet_outranks_a_views(build, visit, write):
    page = visit(build(TRIP, "--css", write("mine.css", ".columns { height: 400px }")) + "?view=columns")
    expect(page.locator(".columns")).to_have_css("height", "400px")


def expect_it_to_hear_and_cancel(page):
    assert page.evaluate("log") == ["first", "ready"]
    for row_id in ["go", "clothes"]:
        at(page, row_id).click()
    expect(at(page, "hat")).to_be_hidden()
    expect(at(page, "walk")).to_be_visible()


def test_a_users_script_runs_before_the_pages_under_a_strict_policy(build, write, visit, server):
    build(TRIP, "--js", write("mine.js", LISTENER), "--strict")
    expect_it_to_hear_and_cancel(visit(server))


def test_a_users_script_runs_in_a_single_file_whatever_its_text(run, write, visit, tmp_path):
    texts = ["</script><p id=out>", "<!--<script>", "</SCRIPT >", "é"]
    write("mine.js", f"{LISTENER}\nvar texts = {json.dumps(texts, ensure_ascii=False)};\n// No line break ends this.")
    run("build", write("trip.opml", TRIP), "-o", "out/trip.html", "--js", "mine.js", "--strict")
    assert [path.name for path in (tmp_path / "out").iterdir()] == ["trip.html"]
    page = visit((tmp_path / "out/trip.html").as_uri())
    assert page.evaluate("texts") == texts
    expect(page.locator("#out")).to_have_count(0)
    expect_it_to_hear_and_cancel(page)


@pytest.mark.parametrize("is_setting", [False, True], ids=["flags", "setting"])
def test_several_scripts_run_in_order_on_every_page_of_a_site(run, write, visit, server, is_setting):
    write("docs/index.md", "# Home")
    write("docs/deep/a.md", "# A")
    write("docs/z.js", LISTENER)
    write("docs/a.js", 'log.push("second");')
    if is_setting:
        write("docs/treepress.json", json.dumps({"js": ["z.js", "a.js"]}))
    run("build", "docs", "--strict", *([] if is_setting else ["--js", "docs/z.js", "--js", "docs/a.js"]))
    for path in ["index.html", "deep/a.html", "site-outline.html"]:
        assert visit(server + path).evaluate("log") == ["first", "second", "ready"], path


def test_a_theme_with_scripts_is_refused(run, write, tmp_path):
    write("theme/scripts/main.js", LISTENER)
    assert "--js" in run("build", write("trip.opml", TRIP), "--theme", "theme", code=1).stderr
    assert not (tmp_path / "site").exists()


def test_no_script_has_a_lookbehind(build, tmp_path):
    """Safari before 16.4 refuses a whole script that has one."""
    build()
    scripts = list((tmp_path / "site/_treepress").glob("*.js"))
    assert scripts and not any(re.search(r"\(\?<[=!]", path.read_text("utf-8")) for path in scripts)
