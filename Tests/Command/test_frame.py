"""The header, the footer and the front page, from treepress.json and from other generators' settings."""

import datetime
import re

import pytest
from projects import Built, config, expect, links

PAGES = {
    "docs/index.md": "# Kettle",
    "docs/guide/fill.md": "# Fill\n\nWith cold water.",
    "docs/guide/pour.md": "# Pour",
    "docs/parts/lid.md": "# Lid",
}
MATERIAL = """site_name: Kettle
site_description: Boils water.
nav: [Home: index.md, Guide: [guide/fill.md, guide/pour.md], Parts: [parts/lid.md]]
markdown_extensions: [attr_list, md_in_html, pymdownx.emoji, pymdownx.superfences]
"""


def material(theme="", more=""):
    return PAGES | {"mkdocs.yml": MATERIAL + f"theme: {{name: material, {theme}}}\n{more}"}


def sidebar(page):
    """Without its link to the outline."""
    return [label for label, _ in links(page, "tp-sidebar")][:-1]


def test_settings_give_a_header_a_footer_and_an_announcement(tmp_path):
    settings = config(
        header=["guide/fill.md", {"More": [{"Shop": "https://example.org/"}, {"Lids": "parts/lid.md#top"}]}],
        footer={"text": "Made of *steel*.", "columns": [{"Help": ["guide/pour.md"]}]},
        announcement="Read [this](guide/pour.md).<script>alert(1)</script>",
    )
    page = Built(tmp_path, PAGES | settings, "docs").text("parts/lid.html")
    wanted = [("Fill", "../guide/fill.html"), ("Shop", "https://example.org/"), ("Lids", "../parts/lid.html#top")]
    assert links(page, "tp-links") == wanted
    assert links(page, "tp-site-footer") == [("Pour", "../guide/pour.html")]
    assert links(page, "tp-announcement") == [("this", "../guide/pour.html")]
    expect(page, ["Made of <em>steel</em>.", "!<script>alert"])


def test_one_outline_has_a_frame_too(tmp_path):
    settings = config(header=[{"<Home>": "https://example.org/"}], footer="By hand.")
    page = Built(tmp_path, {"plan.txt": "Plan\n  Dig"} | settings, "plan.txt").text("index.html")
    assert links(page, "tp-links") == [("&lt;Home&gt;", "https://example.org/")] and "By hand." in page


def test_a_link_in_the_frame_names_no_withheld_page(tmp_path):
    header = [{"hunter2": "plan.md"}, {"Gone": "gone.md"}, "index.md"]
    files = PAGES | {"docs/plan.md": "---\ndraft: true\n---\n"} | config(header=header, footer="See [it](plan.md).")
    site = Built(tmp_path, files, "docs")
    assert links(site.text("index.html"), "tp-links") == [("Kettle", "index.html")]
    assert links(site.text("index.html"), "tp-site-footer") == [] and "plan.md" not in site.everything()
    assert "hunter2" not in site.everything() and site.warned(
        "treepress.json:1: the header or footer links to 'gone.md'"
    )


def test_tabs_take_the_top_sections_and_the_sidebar_shows_the_current_one(tmp_path):
    page = Built(tmp_path, material("features: [navigation.tabs]")).text("guide/pour/index.html")
    assert [label for label, _ in links(page, "tp-links")] == ["Home", "Guide", "Parts"]
    assert sidebar(page) == ["Fill", "Pour"]


@pytest.mark.parametrize(
    ("features", "opened"),
    [("", ["guide"]), ("navigation.sections", ["guide", "parts"]), ("navigation.expand", ["guide", "parts", "small"])],
)
def test_materials_features_say_which_sections_are_open(tmp_path, features, opened):
    files = material(f"features: [{features}]")
    files["mkdocs.yml"] = files["mkdocs.yml"].replace("[parts/lid.md]", "[Small: [parts/lid.md]]")
    page = Built(tmp_path, files).text("guide/pour/index.html")
    assert [label.lower() for label in re.findall(r"<details data-id=[^>]* open><summary><bdi>(\w+)", page)] == opened


def test_material_gives_its_footer_and_its_icons_are_drawn(tmp_path):
    more = "copyright: '&copy; <b>Us</b>'\nextra: {social: [{icon: fontawesome/brands/github, link: 'https://example.org/k'}]}"
    site = Built(tmp_path, material(more=more) | {"docs/parts/lid.md": "# Lid\n\n:material-check: Fits"})
    expect(site.text("index.html"), ["<b>Us</b>", 'href="https://example.org/k" aria-label="example.org"'])
    expect(site.html("parts/lid/index.html"), ["<svg", "!:material-check:"])


def test_docusaurus_gives_its_navbar_its_sidebars_and_the_year(tmp_path):
    files = PAGES | {
        "docusaurus.config.js": """export default {title: 'Kettle', tagline: 'Boils water.',
            presets: [['classic', {docs: {sidebarPath: './sidebars.js'}}]],
            themeConfig: {colorMode: {defaultMode: 'dark'},
              navbar: {items: [{type: 'docSidebar', sidebarId: 'use', label: 'Use'}, {type: 'doc', docId: 'parts/lid', label: 'Parts'}]},
              footer: {copyright: `© ${new Date().getFullYear()} Us`}}};""",
        "sidebars.js": "export default {use: ['guide/fill', 'guide/pour'], parts: ['parts/lid']};",
        "src/pages/index.js": "export default () => <h1>hunter2</h1>;",
    }
    site = Built(tmp_path, files)
    page = site.text("docs/guide/pour/index.html")
    assert [label for label, _ in links(page, "tp-links")] == ["Use", "Parts"] and sidebar(page) == ["Fill", "Pour"]
    expect(page, [f"© {datetime.datetime.now(datetime.UTC).year} Us", 'data-scheme="dark"'])
    expect(site.html("index.html"), ["Kettle", "Boils water.", "docs/guide/fill/", "!hunter2"])
    assert len(site.warned("front page")) == 1


def test_front_matter_gives_a_hero_and_features(tmp_path):
    front = """---
hero:
  text: Hot in a minute
  tagline: And *quiet*.
  image: kettle.svg
  actions: [{text: Start, link: guide/fill.md}, {text: Run, link: "javascript:alert(1)"}]
features: [{title: Safe, details: It turns itself off., link: parts/lid.md}]
---
More below.
"""
    site = Built(tmp_path, PAGES | {"docs/index.md": front, "docs/kettle.svg": "<svg/>"}, "docs")
    wanted = ["Hot in a minute", "And <em>quiet</em>.", "src='kettle.svg'", "href='guide/fill.html'", "More below."]
    expect(site.html("index.html"), [*wanted, "href='parts/lid.html'>Safe", "!javascript:"])
    assert site.has("kettle.svg")


@pytest.mark.parametrize(
    "text", ["---\ntemplate: home.html\ntitle: Home\n---\n", "---\ntemplate: home.html\n---\n# Home"]
)
def test_a_front_page_that_is_a_template_is_made_from_the_site(tmp_path, text):
    draft = {"docs/guide/fill.md": "---\ndraft: true\n---\n# Fill\n\nhunter2"}
    site = Built(tmp_path, material() | draft | {"docs/index.md": text})
    expect(site.html("index.html"), ["Kettle", "Boils water.", "guide/pour/", "Parts", "!Home", "!hunter2"])
    assert len(site.warned("index.md:1: the front page is a template")) == 1


def styles(site):
    return "".join(path.read_text() for path in sorted(site.out.rglob("*.css")))


def test_another_generators_project_looks_plain_unless_it_chooses(tmp_path):
    made = {look: styles(Built(tmp_path, material(), "--look", look)) for look in ["paper", "plain", "ink", "terminal"]}
    assert len(set(made.values())) == 4 and styles(Built(tmp_path, material())) == made["plain"]


@pytest.mark.parametrize(
    "wrong",
    [
        {"header": 3},
        {"look": "loud"},
        {"scheme": "blue"},
        {"header": [{"Run": "javascript:alert(1)"}]},
        {"tabs": "yes"},
    ],
)
def test_a_wrong_setting_is_refused_with_its_place(tmp_path, wrong):
    assert Built(tmp_path, PAGES | config(**wrong), "docs", code=1).warned("treepress.json:1")


def test_a_font_is_only_a_name(tmp_path):
    sheet = styles(Built(tmp_path, PAGES | config(font='Inter", x;} body{background:url(//example.org)}'), "docs"))
    assert '--tp-font:"Inter"' in sheet and "url(//" not in sheet


def test_an_article_holds_its_text_once(tmp_path):
    page = Built(tmp_path, PAGES | {"docs/a.md": "# A\n\nFirst.\n\n## B\n\nA *sentence* of tea."}, "docs").text(
        "a.html"
    )
    assert len(re.findall("of tea", page)) == 1
