"""When each page was last changed, from git."""

import os
import re
import shutil
import subprocess

import pytest
from projects import Built, Repository, config

from outlines import TREEPRESS


@pytest.fixture
def repository(tmp_path):
    repository = Repository(tmp_path)
    repository.commit({"docs/index.md": "# A", "docs/ü b.md": "# B"}, day="2023-04-05", tag="v1")
    repository.commit({"docs/ü b.md": "# B\n\nMore."}, day="2024-06-07")
    return repository


def days(site, *urls):
    return [re.findall(r'tp-updated.*<time datetime="([^"]*)"', site.text(url)) for url in urls]


def test_each_page_has_the_day_of_its_last_commit(repository, tmp_path):
    files = config(lastUpdated=True, versions=["v1"]) | {"docs/new.md": "# New"}
    site = Built(tmp_path, files, "docs", "--base-url", "https://example.org/")
    urls = ["index.html", "ü b.html", "new.html", "v1/ü b.html"]
    assert days(site, *urls) == [["2023-04-05"], ["2024-06-07"], [], ["2023-04-05"]]
    assert sorted(re.findall("<lastmod>(.*?)<", site.text("sitemap.xml"))) == ["2023-04-05", "2024-06-07"]
    assert "author@example.org" not in site.everything()


@pytest.mark.parametrize(
    ("files", "url", "wanted"),
    [
        ({"mkdocs.yml": "site_name: A"}, "index.html", []),
        ({"mkdocs.yml": "site_name: A\nplugins: [git-revision-date]"}, "index.html", ["2023-04-05"]),
        ({"mkdocs.yml": "site_name: A\nplugins: [git-revision-date-localized]"}, "index.html", ["2023-04-05"]),
        (
            {"docusaurus.config.js": "export default {presets: [['classic', {docs: {showLastUpdateTime: true}}]]};"},
            "docs/index.html",
            ["2023-04-05"],
        ),
    ],
)
def test_a_project_asks_for_dates_in_its_own_words(repository, tmp_path, files, url, wanted):
    assert days(Built(tmp_path, files), url) == [wanted]


def test_a_shallow_clone_shows_no_date(repository, tmp_path):
    repository.git("clone", "-q", "--depth", "1", f"file://{tmp_path}", "clone")
    assert days(Built(tmp_path / "clone", config(lastUpdated=True), "docs"), "index.html", "ü b.html") == [[], []]


def test_one_log_serves_every_language(repository, tmp_path):
    spy = tmp_path / "spy/git"
    spy.parent.mkdir()
    spy.write_text(f'#!/bin/sh\necho " $* " >> "{tmp_path}/calls"\nexec "{shutil.which("git")}" "$@"\n')
    spy.chmod(0o755)
    repository.commit(config(lastUpdated=True, languages=["en", "de", "fr"]))
    environment = os.environ | {"PATH": f"{spy.parent}:{os.environ['PATH']}"}
    subprocess.run([TREEPRESS, "build", "docs"], cwd=tmp_path, env=environment, check=True)
    assert (tmp_path / "calls").read_text().count(" log ") == 1
