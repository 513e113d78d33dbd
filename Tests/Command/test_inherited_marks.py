"""Marks and fields that a page has from elsewhere: its original, today's file, and its project's settings."""

import pytest
from projects import Built, Repository, config

BASE = ("--base-url", "https://example.org/")
OPML = '<opml version="2.0"><head><title>Own</title>{}</head><body><outline text="quokka"/></body></opml>'
JSON = '{"treepress": 1, "title": "Own", "metadata": %s, "rows": [{"title": "quokka"}]}'
# For each suffix: a page without a mark, and with one.
FORMATS = {
    "md": ("# Own\n\nquokka", "---\nunlisted: true\n---\n# Own\n\nquokka"),
    "json": (JSON % "{}", JSON % '{"unlisted": true}'),
    "opml": (OPML.format(""), OPML.format("<unlisted>true</unlisted>")),
}
META = {"mkdocs.yml": "site_name: K\nplugins: [meta]", "docs/index.md": "# Home"}


def holders(site, word):
    """The names of the files that hold a word."""
    files = [path for path in site.out.rglob("*") if path.is_file() and word in path.read_text(errors="ignore")]
    return sorted(str(path.relative_to(site.out)) for path in files)


@pytest.mark.parametrize("suffix", FORMATS)
def test_a_page_that_is_unlisted_today_is_so_in_every_version_and_language(tmp_path, suffix):
    plain, marked = FORMATS[suffix]
    files = {"docs/index.md": "# Open", f"docs/own.{suffix}": plain, f"docs/own.de.{suffix}": plain}
    Repository(tmp_path).commit(files, tag="v1")
    today = config(versions=["v1"], languages=["en", "de"]) | {f"docs/own.{suffix}": marked}
    site = Built(tmp_path, today, "docs", *BASE)
    assert holders(site, "quokka") == ["de/own.html", "own.html", "v1/de/own.html", "v1/own.html"]
    assert all(path.endswith(("own.html", "manifest.json")) for path in holders(site, "own.html"))
    assert all('name="robots"' in path.read_text() for path in site.out.rglob("own.html"))


@pytest.mark.parametrize("suffix", FORMATS)
def test_no_other_language_leads_to_a_translation_that_is_unlisted(tmp_path, suffix):
    plain, marked = FORMATS[suffix]
    files = {"docs/index.md": "# Open", f"docs/own.{suffix}": plain, f"docs/own.de.{suffix}": marked}
    site = Built(tmp_path, files | config(languages=["en", "de"]), "docs", *BASE)
    assert site.has("de/own.html") and "de/own" not in site.text("own.html") + site.text("sitemap.xml")


@pytest.mark.parametrize("suffix", FORMATS)
def test_no_other_version_leads_to_a_page_that_was_unlisted_then(tmp_path, suffix):
    plain, marked = FORMATS[suffix]
    Repository(tmp_path).commit({"docs/index.md": "# Open", f"docs/own.{suffix}": marked}, tag="v1")
    site = Built(tmp_path, config(versions=["v1"]) | {f"docs/own.{suffix}": plain}, "docs", *BASE)
    assert site.has("v1/own.html") and "v1/own" not in site.text("own.html")


@pytest.mark.parametrize("suffix", FORMATS)
def test_a_page_that_is_private_today_is_so_in_every_version_and_language(tmp_path, suffix):
    plain, marked = FORMATS[suffix]
    files = {"docs/index.md": "# Open", f"docs/own.{suffix}": plain, f"docs/own.de.{suffix}": plain}
    Repository(tmp_path).commit(files, tag="v1")
    private = marked.replace("unlisted", "private")
    site = Built(tmp_path, config(versions=["v1"], languages=["en", "de"]) | {f"docs/own.{suffix}": private}, "docs")
    assert holders(site, "quokka") == []


@pytest.mark.parametrize(
    "today",
    [
        {"mkdocs.yml": "site_name: K\nplugins: [{exclude-search: {exclude: ['team/*']}}]"},
        {"mkdocs.yml": META["mkdocs.yml"], "docs/team/.meta.yml": "search:\n  exclude: true"},
        {"mkdocs.yml": META["mkdocs.yml"], "docs/team/.meta.yml": "unlisted: true"},
    ],
)
def test_what_a_project_keeps_out_of_the_search_today_is_so_in_every_version(tmp_path, today):
    files = {"mkdocs.yml": "site_name: K", "docs/index.md": "# Home", "docs/team/a/b.md": "# B\n\nFirst.\n\nquokka"}
    Repository(tmp_path).commit(files, tag="v1")
    site = Built(tmp_path, config(versions=["v1"]) | today)
    assert holders(site, "quokka") == ["team/a/b/index.html", "v1/team/a/b/index.html"]


def test_the_nearest_field_counts_and_a_pages_own_before_any(tmp_path):
    files = {
        "docs/a/.meta.yml": "robots: noindex",
        "docs/a/kept.md": "# A",
        "docs/a/own.md": "---\nrobots: all\n---\n# A",
        "docs/a/b/.meta.yml": "robots: all",
        "docs/a/b/near.md": "# A",
    }
    site = Built(tmp_path, META | files, *BASE)
    assert [name in site.text("sitemap.xml") for name in ["kept", "own", "near"]] == [False, True, True]
    assert site.warnings == []


@pytest.mark.parametrize("source", [".", "docs"])
@pytest.mark.parametrize("own", ["", "---\ntags: [guide]\n---\n"])
def test_a_query_sees_the_tags_that_a_folder_gives(tmp_path, own, source):
    files = {
        "docs/index.md": "# Home\n\n[Plans](team/plans.md)",
        "docs/team/.meta.yml": "tags: [internal]",
        "docs/team/a/.meta.yml": "tags: [other]",
        "docs/team/plans.md": own + "# quokka",
        "docs/team/a/deep.md": own + "# quokka",
    }
    assert holders(Built(tmp_path, META | files, source, "--without", "tag:internal"), "quokka") == []


@pytest.mark.parametrize("text", ["draft: true\nx: [", "draft:true", "- draft: true"])
def test_a_folders_fields_that_cannot_be_read_stop_the_build(tmp_path, text):
    files = {"docs/team/.meta.yml": text, "docs/team/plans.md": "# quokka"}
    assert Built(tmp_path, META | files, code=1).warned("docs/team/.meta.yml:")


def test_a_folder_gives_its_posts_their_authors_and_categories(tmp_path):
    files = {
        "mkdocs.yml": "site_name: K\nplugins: [meta, blog]",
        "docs/index.md": "# Home",
        "docs/blog/index.md": "# Blog",
        "docs/blog/posts/.meta.yml": "authors: [The editors]\ncategories: [News]",
        "docs/blog/posts/a.md": "---\ndate: 2024-01-02\ncategories: [Tea]\n---\n# Post",
    }
    site = Built(tmp_path, files)
    assert site.has("blog/category/news/index.html") and site.has("blog/category/tea/index.html")
    assert "The editors" in site.html("blog/2024/01/02/post/index.html")


@pytest.mark.parametrize("text", ["", "# Nothing yet\n"])
def test_a_folder_may_give_no_fields(tmp_path, text):
    assert Built(tmp_path, META | {"docs/.meta.yml": text}).warnings == []


@pytest.mark.parametrize("suffix", FORMATS)
@pytest.mark.parametrize("arguments", [["."], ["docs"], [".", "--from", "folder"]])
@pytest.mark.parametrize("fields", ["draft: true", "tags: [own]"])
def test_a_folder_keeps_back_its_pages_of_every_format(tmp_path, suffix, arguments, fields):
    files = {"docs/team/.meta.yml": fields, f"docs/team/a.{suffix}": FORMATS[suffix][0]}
    assert holders(Built(tmp_path, META | files, *arguments, "--without", "tag:own"), "quokka") == []


@pytest.mark.parametrize(
    ("fields", "left"), [("draft: true", []), ("tags: [own]", []), ("unlisted: true", ["v1/team/old/index.html"])]
)
def test_a_folder_speaks_for_the_pages_that_it_once_had(tmp_path, fields, left):
    repository = Repository(tmp_path)
    repository.commit(META | {"docs/team/old.md": "# quokka"}, tag="v1")
    repository.commit({"docs/team/old.md": None, "docs/team/.meta.yml": fields} | config(versions=["v1"]))
    assert holders(Built(tmp_path, {}, "--without", "tag:own"), "quokka") == left


@pytest.mark.parametrize(
    "options",
    ["exclude: x/a.md", "exclude: ['x/a*'], ignore: [x/a.md]", "exclude: ['a.md#a']", "exclude_unreferenced: true"],
)
def test_the_plugin_exclude_search_takes_out_the_pages_that_it_names(tmp_path, options):
    settings = f"site_name: K\nnav: [{{X: [./x/b.md]}}]\nplugins: [{{exclude-search: {{{options}}}}}]"
    pages = {"docs/x/a.md": "# A\n\nFirst.\n\nquokka", "docs/x/b.md": "# B\n\nFirst.\n\nwombat"}
    site = Built(tmp_path, META | pages | {"mkdocs.yml": settings})
    assert len(holders(site, "quokka")) == 1 < len(holders(site, "wombat"))


I18N = "site_name: K\nplugins: [{i18n: {docs_structure: %s, languages: [{locale: en, default: true}, {locale: de}]}}]"
# The settings, the original and its translation.
TRANSLATED = [
    (config(languages=["en", "de"]), "docs/a/p.md", "docs/a/p.de.md"),
    (config(languages=["en", "de"]), "docs/a/p.md", "docs/de/a/p.md"),
    ({"docs/treepress.json": '{"languages": ["en", "de"]}'}, "docs/en/p.md", "docs/de/p.md"),
    ({"mkdocs.yml": I18N % "folder"}, "docs/en/p.md", "docs/de/p.md"),
    ({"mkdocs.yml": I18N % "suffix"}, "docs/p.en.md", "docs/p.de.md"),
    (
        {"docusaurus.config.js": "export default {title: 'K'}"},
        "docs/p.md",
        "i18n/de/docusaurus-plugin-content-docs/current/p.md",
    ),
]


@pytest.mark.parametrize(("settings", "original", "translation"), TRANSLATED)
def test_a_translation_follows_its_original_whatever_the_command(run, tmp_path, settings, original, translation):
    folder = translation.rpartition("/")[0]
    files = settings | {"docs/index.md": "# Home", translation: "# quokka", f"{folder}/other.md": "# Other"}
    commands = [[".", "--from", "folder"], [folder], [translation, f"{folder}/other.md"]]
    assert holders(Built(tmp_path, files | {original: "# Open"}, *commands[0]), "quokka") != []
    for arguments in commands[:2]:
        site = Built(tmp_path, files | {original: "---\nunlisted: true\n---\n"}, *arguments)
        assert {path.rpartition("/")[2] for path in holders(site, "quokka")} in [{"p.html"}, {"p.de.html"}]
    for arguments in commands:
        assert holders(Built(tmp_path, files | {original: "---\ndraft: true\n---\n"}, *arguments), "quokka") == []
    Built(tmp_path, {original: "---\nprivate: true\n---\n"}, translation, code=1)
    assert "its original is withheld" in run("export", translation, code=1).stderr


def test_an_original_may_be_a_symbolic_link_to_its_translation(tmp_path):
    (tmp_path / "docs").mkdir()
    (tmp_path / "docs/p.md").symlink_to("p.de.md")
    files = config(languages=["en", "de"]) | {"docs/index.md": "# Home", "docs/p.de.md": "# Seite"}
    assert "Seite" in Built(tmp_path, files, "docs").html("de/p.html")


def test_a_folders_other_fields_reach_no_file(tmp_path):
    feeds = OPML.format("").replace("/>", ' xmlUrl="https://example.org/feed"/>')
    files = {"docs/.meta.yml": "owner: hunter2", "docs/feeds.opml": feeds} | config(markdownCopies=True)
    site = Built(tmp_path, META | files, "docs", "--feed", *BASE)
    assert site.has("feeds.opml") and holders(site, "hunter2") == []
