"""A site in several languages: our own setting, mkdocs-static-i18n and Docusaurus."""

import json
import re

import pytest
from projects import Built, Repository, config, expect, links

SITE = "https://example.org/"
ENGLISH = {
    "docs/index.md": "# Kettle\n\nSee [setup](setup.md) and [care](care.md).",
    "docs/setup.md": "# Setup\n\nPlug it in.",
    "docs/care.md": "# Care\n\nDescale it.",
}
GERMAN = {"index": "# Kessel\n\nSiehe [Aufbau](setup.md#strom).", "setup": "# Aufbau\n\n## Strom\n\nEinstecken."}
LAYOUTS = {"suffix": "docs/{}.de.md", "folder": "docs/de/{}.md"}


def translated(layout):
    return ENGLISH | {LAYOUTS[layout].format(name): text for name, text in GERMAN.items()}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_translation_is_published_under_its_language(tmp_path, layout):
    site = Built(tmp_path, translated(layout) | config(languages=["en", "de"]), "docs", "--base-url", SITE)
    assert site.warnings == [] and not site.has("setup.de.html") and "Aufbau" not in site.text("setup.html")
    expect(site.text("de/setup.html"), ['<html lang="de"', "Einstecken", "Suchen", "!tp-notice"])
    assert "href='setup.html#strom'" in site.html("de/index.html")
    assert links(site.text("de/setup.html"), "tp-languages") == [
        ("English", "../setup.html"),
        ("Deutsch", "../de/setup.html"),
    ]
    for text in [site.text("setup.html"), site.text("de/setup.html"), site.text("sitemap.xml")]:
        expect(text, [f'hreflang="en" href="{SITE}setup.html"', f'hreflang="de" href="{SITE}de/setup.html"'])


def test_an_untranslated_page_shows_the_first_language_and_says_so(tmp_path):
    files = ENGLISH | {"docs/index.ar.md": "# غلاية"} | config(languages=["en", "ar"])
    page = Built(tmp_path, files, "docs").text("ar/care.html")
    expect(page, ['<html lang="ar" dir="rtl"', "tp-notice", "Descale it"])
    assert re.search(r'lang="en" dir="ltr"[^>]*>.*Descale it', page, re.DOTALL)


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize(
    "how", [{"docs/plan.md": "---\ndraft: true\n---\n"}, {"docs/plan.md": "", "exclude": ["/plan.md"]}]
)
def test_the_translation_of_a_withheld_page_is_withheld(tmp_path, layout, how):
    files = {"docs/plan.md": how["docs/plan.md"], LAYOUTS[layout].format("plan"): "# hunter2"}
    settings = config(languages=["en", "de"], exclude=how.get("exclude", []))
    assert "hunter2" not in Built(tmp_path, ENGLISH | files | settings, "docs").everything()


def test_a_translation_that_is_a_draft_leaves_the_original(tmp_path):
    files = ENGLISH | {"docs/care.de.md": "---\ndraft: true\n---\n# hunter2"} | config(languages=["en", "de"])
    site = Built(tmp_path, files, "docs")
    assert "Descale it" in site.html("de/care.html") and "hunter2" not in site.everything()


def test_a_picture_may_be_translated(tmp_path):
    files = {"docs/index.md": "# A\n\n![](a.svg)", "docs/a.svg": "<svg>on</svg>", "docs/a.de.svg": "<svg>an</svg>"}
    site = Built(tmp_path, files | config(languages=["en", "de"]), "docs")
    shown = [folder + re.search("src='(.*?)'", site.html(folder + "index.html"))[1] for folder in ["", "de/"]]
    assert [site.text(url) for url in shown] == ["<svg>on</svg>", "<svg>an</svg>"]


def test_check_gives_the_share_and_what_is_out_of_date(run, tmp_path):
    repository = Repository(tmp_path)
    repository.commit(translated("suffix") | config(languages=["en", "de"]))
    repository.commit({"docs/setup.md": "# Setup\n\nFill it first."}, day="2025-01-01")
    done = run("check", "docs")
    expect(done.stdout + done.stderr, ["de: 2 of 3 pages translated (66%)", "docs/setup.de.md", "!index.de.md"])


def static_i18n(more=""):
    return {
        "mkdocs.yml": f"""site_name: Kettle
nav: [index.md, Guide: [setup.md, care.md]]
plugins:
  - i18n:
      {more}
      languages:
        - {{locale: en, default: true, name: English}}
        - {{locale: de, name: Deutsch, site_name: Wasserkocher, nav_translations: {{Guide: Anleitung}}}}
        - {{locale: fr, name: Français, build: false}}
"""
    }


def test_static_i18n_with_suffixes(tmp_path):
    site = Built(tmp_path, translated("suffix") | static_i18n() | {"docs/care.fr.md": "# hunter2"})
    expect(site.text("de/setup/index.html"), ["Wasserkocher", "Anleitung", "Einstecken"])
    assert site.order("de/index.html") == ["de/index.html", "de/setup/index.html", "de/care/index.html"]
    assert "hunter2" not in site.everything() and site.warnings == []


def test_a_picture_that_only_a_withheld_page_uses_is_in_no_language(tmp_path):
    files = {
        "docs/plan.md": "---\ndraft: true\n---\n![](a.svg)",
        "docs/plan.de.md": "![](b.svg)",
        "docs/care.de.md": "---\ndraft: true\n---\n![](c.svg)",
    }
    pictures = {f"docs/{name}.svg": "<svg>hunter2</svg>" for name in ["a", "a.de", "b", "c"]}
    assert "hunter2" not in Built(tmp_path, ENGLISH | static_i18n() | files | pictures).everything()


def test_a_code_in_a_name_may_be_spelled_as_people_do(tmp_path):
    files = {"docs/care.pt-br.md": "# Cuidado", "docs/pt_BR/setup.md": "# Montagem"}
    site = Built(tmp_path, ENGLISH | files | config(languages=["en", "pt-BR"]), "docs")
    expect(site.text("pt-BR/care.html"), ["Cuidado", "Montagem"])
    expect(site.text("care.html"), ["!Cuidado", "!Montagem"])


def test_static_i18n_with_folders_and_no_fallback(tmp_path):
    files = {
        name.replace("docs/", "docs/en/") if name in ENGLISH else name: text
        for name, text in translated("folder").items()
    }
    site = Built(tmp_path, files | static_i18n("docs_structure: folder\n      fallback_to_default: false"))
    assert "Plug it in" in site.html("setup/index.html") and not site.has("en/setup/index.html")
    assert site.order("de/index.html") == ["de/index.html", "de/setup/index.html"]
    assert links(site.text("care/index.html"), "tp-languages")[1] == ("Deutsch", "../de/index.html")


def test_material_links_to_languages_that_are_built_elsewhere(tmp_path):
    alternates = "extra: {alternate: [{name: English, link: /en/, lang: en}, {name: Suomi, link: /fi/, lang: fi}]}"
    site = Built(tmp_path, ENGLISH | {"mkdocs.yml": f"site_name: K\n{alternates}"})
    assert links(site.text("care/index.html"), "tp-languages") == [("English", "/en/"), ("Suomi", "/fi/")]


def test_docusaurus_translates_pages_navbar_footer_and_sidebar(tmp_path):
    def messages(**pairs):
        return json.dumps({key: {"message": text} for key, text in pairs.items()})

    docs = "i18n/de/docusaurus-plugin-content-docs"
    files = {
        "docusaurus.config.js": """export default {title: 'K', i18n: {defaultLocale: 'en', locales: ['en', 'de']},
            presets: [['classic', {docs: {sidebarPath: './sidebars.js'}}]],
            themeConfig: {navbar: {items: [{to: 'docs/setup', label: 'Start'}]},
              footer: {links: [{title: 'More', items: [{to: 'docs/care', label: 'Upkeep'}]}]}}};""",
        "sidebars.js": "export default {main: [{type: 'category', label: 'Guide', items: ['setup', 'care']}]};",
        "docs/setup.md": "# Setup",
        "docs/care.md": "# Care\n\nSee [setup](./setup.md).",
        f"{docs}/current/setup.md": "# Aufbau\n\nSiehe [Pflege](./care.md).",
        f"{docs}/current.json": messages(**{"sidebar.main.category.Guide": "Anleitung"}),
        "i18n/de/docusaurus-theme-classic/navbar.json": messages(**{"item.label.Start": "Anfang"}),
        "i18n/de/docusaurus-theme-classic/footer.json": messages(
            **{"link.title.More": "Mehr", "link.item.label.Upkeep": "Wartung"}
        ),
    }
    site = Built(tmp_path, files)
    expect(site.text("de/docs/setup/index.html"), ["Aufbau", "Anleitung", "Anfang", "Mehr", "Wartung"])
    assert "../care/" in site.html("de/docs/setup/index.html") and site.warnings == []
    expect(site.text("docs/setup/index.html"), ["Guide", "Start", "!Anleitung"])


def test_a_version_from_before_a_language_has_no_edition_in_it(tmp_path):
    repository = Repository(tmp_path)
    repository.commit(ENGLISH | {"mkdocs.yml": "site_name: K"}, tag="v1")
    repository.commit(translated("suffix") | static_i18n(), tag="v2")
    site = Built(tmp_path, config(versions=["v2", "v1"]))
    assert site.has("v2/de/setup/index.html") and site.has("v1/setup/index.html") and not site.has("v1/de/index.html")
    assert links(site.text("de/setup/index.html"), "tp-versions")[1] == ("v2", "../../v2/de/setup/index.html")
