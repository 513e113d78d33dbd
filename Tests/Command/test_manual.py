"""The tutorial and the recipes work as they are written."""

import shutil
import subprocess

import pytest

from manual import follow, sections
from outlines import ROOT

HUGO = ROOT / ".tools/hugo/bin/hugo"
INSIDE = "An outline inside another site"
RESULTS = {
    "A blogroll": ("site/index.html", "https://go.dev/blog/feed.atom"),
    "A handbook": ("site/on-the-water.html", "If you capsize"),
    "A budget or parts list from Excel": ("site/index.html", "£184.50"),
    "An organisation chart": ("chart.svg", "Box office"),
    "A taxonomy": ("site/index.html", "Cumulonimbus"),
    INSIDE: ("layouts/shortcodes/plan.html", "<details"),
}


def test_the_tutorial(tmp_path):
    page, _, listed, _ = follow("".join(sections("tutorial.md").values()), tmp_path)
    assert "Currants" in page and "garden.md\tindex.html" in listed
    assert "Plum" in (tmp_path / "site/fruit.html").read_text()
    assert "treepress build garden.md" in (tmp_path / ".github/workflows/pages.yml").read_text()
    shutil.rmtree(tmp_path / "site")
    follow("```sh\ntreepress build garden.md\n```", tmp_path)
    assert (tmp_path / "site/fruit.html").is_file()


@pytest.mark.parametrize("name", sections("recipes.md"))
def test_a_recipe(tmp_path, name):
    shutil.copytree(ROOT / "Examples", tmp_path, dirs_exist_ok=True, ignore=shutil.ignore_patterns(".build"))
    follow(sections("recipes.md")[name], tmp_path)
    path, words = RESULTS[name]
    assert words in (tmp_path / path).read_text()


@pytest.mark.skipif(not HUGO.exists(), reason="Hugo is not installed")
def test_hugo_shows_the_outline(tmp_path, write):
    shutil.copy(ROOT / "Examples/allotment-plan.opml", tmp_path)
    write("hugo.toml", "title = 'Another site'")
    write("layouts/_default/single.html", "{{ .Content }}")
    follow(sections("recipes.md")[INSIDE], tmp_path)
    subprocess.run([HUGO, "--quiet"], cwd=tmp_path, check=True, timeout=60)
    fragment = (tmp_path / "layouts/shortcodes/plan.html").read_text().strip()
    assert fragment in (tmp_path / "public/garden/index.html").read_text()
