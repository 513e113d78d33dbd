"""`data-search-exclude` keeps a part of a page out of the ranked index and the site's outline."""

import pytest
from projects import Built

PROJECT = {"mkdocs.yml": "site_name: K\nmarkdown_extensions: [attr_list, md_in_html]", "docs/index.md": "# Home"}
PARTS = {
    "heading": "## Quokka { data-search-exclude }\n\nquokka\n\n- quokka\n\n### Quokkas\n\nquokka",
    "heading with an id": "## Old {#old data-search-exclude}\n\nquokka",
    "paragraph": "quokka\n{ data-search-exclude }",
    "phrase": "A **quokka**{ data-search-exclude } here",
    "phrase of a heading": "## Old *quokka*{ data-search-exclude } { #old }",
    "item": "- quokka\n  { data-search-exclude }\n    - quokka\n- other",
    "quoted item": "> - quokka\n>   { data-search-exclude }\n> - other",
    "cell": "| a |\n| - |\n| quokka { data-search-exclude } |",
    "span": "A <span data-search-exclude>quokka</span> here",
    "nested": '<div data-search-exclude><div class="card">quokka</div><img src="https://example.org/a.png">quokka</div>',
    "container": "<div data-search-exclude markdown>\n\nquokka\n\n## Quokka\n\n- quokka\n\n</div>",
}


def searched(site):
    """All that the site's search reads."""
    files = [site.out / "site-outline.html", *site.out.glob("_treepress/*.js")]
    return "".join(path.read_text() for path in files).lower()


@pytest.mark.parametrize("part", PARTS)
def test_a_marked_part_is_on_its_page_and_not_in_the_search(tmp_path, part):
    text = f"# Page\n\n{PARTS[part]}\n\n## Later\n\nwombat"
    site = Built(tmp_path, PROJECT | {"docs/page.md": text}, ".")
    assert "quokka" in site.html("page/index.html") and "{" not in site.html("page/index.html")
    assert "quokka" not in searched(site) and "wombat" in searched(site)


def test_the_words_beside_a_marked_part_are_found(tmp_path):
    text = "# Page\n\n<blockquote>numbat<p data-search-exclude>quokka</p>wombat</blockquote>"
    found = searched(Built(tmp_path, {"a/index.md": "# Home", "a/page.md": text}, "a"))
    assert "numbat" in found and "wombat" in found and "numbatwombat" not in found and "quokka" not in found


def test_code_that_shows_the_mark_is_found(tmp_path):
    text = "# Page\n\n```\n<p data-search-exclude>quokka</p>\n```"
    assert "quokka" in searched(Built(tmp_path, PROJECT | {"docs/page.md": text}, "."))


def test_the_mark_holds_for_the_pages_of_the_branches_below(tmp_path):
    text = "---\nsplit: 3\n---\n# Page\n\n## Old { data-search-exclude }\n\n### Older\n\nquokka\n\n## New\n\nwombat"
    site = Built(tmp_path, PROJECT | {"docs/page.md": text}, ".")
    assert "quokka" in site.html("page/older.html")
    assert "quokka" not in searched(site) and "wombat" in searched(site)
