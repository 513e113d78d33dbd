"""Addresses that a project's settings give, and names that cannot be one."""

import os

import pytest
from projects import Built


def test_the_offline_plugin_gives_pages_that_open_from_a_disk(tmp_path):
    site = Built(tmp_path, {"mkdocs.yml": "plugins: [offline]", "docs/index.md": "[a](a.md)", "docs/a.md": "# A"})
    assert site.has("a.html") and "data-page" not in site.text("index.html")


def test_a_books_place_on_its_host_leads_its_404_page_back(tmp_path):
    files = {
        "book.toml": '[output.html]\nsite-url = "/book/"',
        "src/SUMMARY.md": "- [A](a.md)",
        "src/a.md": "[a](/book/a.html)",
    }
    site = Built(tmp_path, files)
    assert 'href="/book/_treepress/style' in site.text("404.html") and not site.has("sitemap.xml") and not site.warnings


@pytest.mark.parametrize(
    "redirects",
    [
        '{"a.html": "a.html"}',
        '{"c.html": "a.html", "a.html": "b/", "b/": "a.html#top"}',
        '{"a/": "https://example.org/manual/a/"}',
    ],
)
def test_a_loop_of_redirects_is_an_error(tmp_path, redirects):
    files = {
        "index.md": "x",
        "treepress.json": f'{{"baseUrl": "https://example.org/manual/", "redirects": {redirects}}}',
    }
    assert len(Built(tmp_path, files, ".", code=1).warned("treepress.json:1: these redirects go round for ever")) == 1


def test_a_password_in_the_sites_address_is_cut(tmp_path):
    site = Built(tmp_path, {"index.md": "x", "a.md": "x"}, ".", "--base-url", "https://me:hunter2@example.org/")
    assert "https://example.org/a.html" in site.text("sitemap.xml") and "hunter2" not in site.everything()


def test_a_name_that_is_not_utf8_is_called_so(run, write, tmp_path):
    write("in/index.md", "x")
    for name in [b"caf\xe9.md", b"caf\xe9/a.md"]:
        write("in/" + os.fsdecode(name), "x")
    assert run("build", "in").stderr.count("its name is not UTF-8") == 2
    assert "its name is not UTF-8" in run("build", b"in/caf\xe9.md", code=1).stderr


def test_links_that_multiply_folders_are_refused(run, write, tmp_path):
    for number in range(25):
        write(f"in/{number}/a.md", "x")
        for name in ["left", "right"]:
            (tmp_path / f"in/{number}/{name}").symlink_to(f"../{number + 1}")
    assert "symbolic links repeat more than the limit" in run("build", "in", code=1).stderr


def test_a_further_format_is_named_and_can_be_asked_for(run, write, tmp_path):
    for name, text in {
        "index.md": "[c](costs.csv)",
        "jobs.org": "* Sweep",
        "rooms.mdx": "# Rooms",
        "costs.csv": "Name\na",
    }.items():
        write(f"in/{name}", text)
    assert "skipped 2 files that could be pages (in/jobs.org, in/rooms.mdx)" in run("build", "in", "--strict").stderr
    run("build", "in", "--include", "*", "--include", "*.mdx")
    assert (tmp_path / "site/rooms.html").exists() and not (tmp_path / "site/jobs.html").exists()


def test_a_single_file_holds_its_logo(run, write):
    write("mark.svg", "<svg/>")
    write("treepress.json", '{"logo": "mark.svg"}')
    assert 'class="tp-logo" src="data:image/svg+xml' in run("build", write("a.txt", "A\n  B"), "-o", "-").stdout


def test_a_parents_note_is_on_one_continuation_page(tmp_path):
    rows = '<outline text="x"/>' * 7000
    site = Built(
        tmp_path, {"a.opml": f'<opml><body><outline text="Top" _note="Quokka">{rows}</outline></body></opml>'}, "a.opml"
    )
    parts = [site.html(f"index.part-{number}.html") for number in range(1, 5)]
    assert ["Quokka" in part for part in parts] == [True, False, False, False] and all("Top" in part for part in parts)
