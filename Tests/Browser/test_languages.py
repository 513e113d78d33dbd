"""The words of the interface."""

import json
import re

import pytest
from playwright.sync_api import expect
from reading import (
    PHONE,
    overflows,
    search,
    violations,
    wait_until_ready,
)

from outlines import ROOT, TRIP, opml, row

TABLES = {path.stem: json.loads(path.read_text("utf-8")) for path in (ROOT / "Templates/strings").glob("*.json")}
ENGLISH = TABLES["en"]
# Text, names and what style sheets draw, hidden or not. Keys and query syntax are the same in every language.
WORDS = """() => [document, ...[...document.querySelectorAll("template")].map((t) => t.content)]
  .flatMap((top) => [...top.querySelectorAll("title, body *, :not(html, body, head, head *)")])
  .filter((element) => !element.closest("script, style, kbd, code"))
  .flatMap((element) => [
    ...[...element.childNodes].filter((node) => node instanceof Text).map((node) => node.data),
    ...["aria-label", "title", "placeholder"].map((name) => element.getAttribute(name)),
    ...["::before", "::after"].map((part) => getComputedStyle(element, part).content.match(/".*"/)?.[0]),
  ]).join(" ")"""


def forms(value):
    return value if isinstance(value, dict) else {"other": value}


def placeholders(text):
    return set(re.findall(r"\{(\w+)\}", text))


@pytest.mark.parametrize("language", sorted(set(TABLES) - {"en"}))
def test_a_table_has_every_key_and_placeholder(language):
    table = dict(TABLES[language])
    assert table.pop("$comment").startswith("Model-translated")
    assert set(table) == set(ENGLISH)
    for key, value in table.items():
        wanted = placeholders(forms(ENGLISH[key])["other"])
        assert placeholders(forms(value)["other"]) == wanted, key
        assert all(text and placeholders(text) <= wanted for text in forms(value).values()), key


def test_every_key_that_is_asked_for_exists():
    paths = [*(ROOT / "Templates").rglob("*.js"), *(ROOT / "Sources/OutlineSite").rglob("*.swift")]
    code = "".join(path.read_text("utf-8") for path in paths)
    asked = set(re.findall(r'\b(?:say\(\s*|strings[\[(])"(\w+)"', code))
    assert len(asked) > 15 and asked <= set(ENGLISH)
    assert re.findall(r'\bsay\((?!\s*"|key, values)', code) == []


def test_counts_at_build_time_agree_with_the_browsers(run, write, visit, tmp_path):
    counts = [1, 2, 5, 11, 22, 101, 1012]
    for language in TABLES:
        for count in counts:
            text = opml(*[row("x")] * count, head=f"<language>{language}</language>")
            write(f"docs/{language}-{count}.opml", text)
    run("build", "docs")
    page = visit((tmp_path / "site/en-1.html").as_uri())
    for language, table in TABLES.items():
        for count in counts:
            form, number = page.evaluate(
                "([tag, n]) => [new Intl.PluralRules(tag).select(n), new Intl.NumberFormat(tag).format(n)]",
                [language, count],
            )
            words = forms(table["rowCount"])
            expected = words.get(form, words["other"]).replace("{count}", number)
            assert f"<bdi>{expected}</bdi>" in (tmp_path / f"site/{language}-{count}.html").read_text("utf-8")


def test_no_english_is_left_in_a_page(run, write, visit, server):
    write(
        "docs/index.md", "# Дом\n\n> [!TIP]\n> Да.[^1] ![](https://пр.рф/я)\n\n## Б\n\n```\n1\n```\n\n## В\n\n[^1]: Г"
    )
    tasks = row("", row("Я", _complete="true"), row("Ю", _note="Ж\n" * 9), row("Э", xmlUrl="https://пр.рф/я"))
    write("docs/я.opml", opml(tasks, head=""))
    # At the top of its host, where no page has an inline handler for the strict policy to report.
    server = server.removesuffix("site/")
    run("build", "docs", "--lang", "ru", "--base-url", server, "-o", ".")
    page = visit(server)
    views = page.evaluate("JSON.parse(document.getElementById('tp:config').textContent).views")
    for rest in ["index.html#б", "site-outline.html?q=б", *(f"я.html?view={view}&q=ю" for view in views), "404.html"]:
        page.goto(server + rest)
        if rest != "404.html":
            wait_until_ready(page)
        assert set(re.findall(r"[A-Za-z]{2,}", page.evaluate(WORDS))) <= {"OPML", "Markdown", "name"}, rest


def test_plurals_and_the_users_own_words(build, write, visit):
    own = {"filter": "<b>{{ & \\", "untitled": 'Ø"</style>', "copied": "</script>"}
    write("treepress.json", json.dumps({"lang": "pl", "strings": own}))
    page = visit(build(opml(row("", *(row(f"Item {number}") for number in range(22))))))
    expect(page.locator("input[type=search]")).to_have_attribute("placeholder", own["filter"])
    drawn = page.locator(".title").first.evaluate("title => getComputedStyle(title, '::before').content")
    assert json.loads(drawn) == own["untitled"]
    for query, status in [("21", "1 wynik"), ("item", "22 wyniki"), ("1", "12 wyników")]:
        search(page, query, status)


@pytest.mark.parametrize(
    ("strings", "message"),
    [
        ({"nxet": "x"}, "there is no string 'nxet'; did you mean 'next'?"),
        ({"next": 1}, "'next' takes a text"),
        ({"rowCount": {"one": "x"}}, "'rowCount' takes a text, or texts for 'other'"),
        ({"rowCount": "{cuont} x"}, "has no {cuont} to fill in; did you mean 'count'?"),
    ],
)
def test_faults_in_the_users_words(run, write, strings, message):
    write("treepress.json", json.dumps({"strings": strings}, indent=1))
    error = run("build", write("a.opml", TRIP), code=1).stderr
    assert message in error and "treepress.json:3:" in error


@pytest.mark.parametrize(
    ("language", "words"),
    [("pt_BR", "Filtrar"), ("zh-TW", "篩選"), ("sv", "Filtrera"), ("xx", "Filter"), ("?", "Filter")],
)
def test_a_documents_language_chooses_the_nearest_table(build, write, visit, language, words):
    write("theme/strings/sv.json", '{"filter": "Filtrera"}')
    page = visit(build(f"---\nlang: '{language}'\n---\n- one", "--theme", "theme"))
    expect(page.locator("input[type=search]")).to_have_attribute("placeholder", words)
    search(page, "one")
    expect(page.get_by_role("status")).to_contain_text("1")


def test_a_right_to_left_site_is_mirrored(run, write, visit, server):
    write("docs/index.md", "# البيت")
    write("docs/a.md", "# أ\n\n## ب\n\n```\nx\n```\n\n## ج")
    run("build", "docs", "--lang", "ar")
    page = visit(server + "a.html", viewport={"width": 1400, "height": 800})
    places = [page.locator(part).bounding_box()["x"] for part in [".tp-contents", "main", ".tp-sidebar"]]
    assert places == sorted(places)
    expect(page.locator("pre")).to_have_css("direction", "ltr")
    expect(page.locator(".help")).to_have_css("direction", "rtl")
    assert violations(page) == []
    page = visit(server + "a.html", **PHONE)
    assert not overflows(page)
    page.get_by_label(TABLES["ar"]["menu"]).tap()
    page.wait_for_function("() => document.querySelector('.tp-sidebar').getBoundingClientRect().right === 360")
