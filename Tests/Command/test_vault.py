import re

import pytest
from projects import Built, expect

NOTE = """---
tags: [clay, tools/wheel]
---
[[Glazes]] [[glazes#Too thin|thin]] [[Slip]] [[Glazes#^dip]] [[Nowhere]] [[Diary]] [g](Glazes.md) `[[code]]`

![[pot.png|40]] ==bright== %%hunter2%% shown
%%
hunter2

```
%%

> [!faq]- Why *so*?
> Because.

Before ![[Glazes#Too thin]] after

![[Glazes#^dip]] ![[Diary]] ![[Home]]

| a |
| - |
| [[Glazes\\|cell]] |

```
%% kept %%
```
"""
GLAZES = (
    "---\naliases: [Slip]\n---\n## Too thin\n\nAdd [more](../Home.md). %%hunter2%%\n\n## Other\n\nDip twice. ^dip\n"
)


def test_notes(tmp_path):
    files = {"Home.md": NOTE, "a/Glazes.md": GLAZES, "Diary.md": "---\npublish: false\n---\n# hunter2\n![[own.png]]"}
    site = Built(
        tmp_path, files | {".obsidian/app.json": "{}", "b/pot.png": "p", "own.png": "hunter2"}, "--publish-unmarked"
    )
    wanted = [
        "#clay #tools/wheel",
        "<a href='a/Glazes.html'>Glazes</a> <a href='a/Glazes.html#too-thin'>thin</a> <a href='a/Glazes.html'>Slip</a>",
        "href='a/Glazes.html#%5Edip'",
        "<span class='missing'>Nowhere</span> <span class='missing'>Diary</span> <a href='a/Glazes.html'>g</a>",
        "<code>[[code]]</code>",
        "<img src='b/pot.png' alt='pot.png' width='40'> <span class='highlight'>bright</span> shown",
        "data-kind='faq'><summary>Why <em>so</em>?</summary><p>Because.</p>",
        "<p>Before</p><blockquote class='embed'><h2 class='subhead'>Too thin</h2><p>Add <a href='Home.html'>more</a>.</p>",
        "<blockquote class='embed'><p>Dip twice.</p>",
        "<td><a href='a/Glazes.html'>cell</a></td>",
        "%% kept %%",
        "!Other",
    ]
    expect(site.html("Home.html"), wanted)
    assert "hunter2" not in site.everything()
    assert len(site.warnings) == 3 and site.warned("[[Nowhere]]") and site.warned("itself") and site.warned("(2 uses")


def test_marking_one_note_keeps_the_others_back(tmp_path):
    files = {"a.md": "---\npublish: true\n---\n[[b]] ![[b]]", "b.md": "# hunter2"}
    site = Built(tmp_path, files, ".", "--from", "vault")
    assert "hunter2" not in site.everything()
    assert Built(tmp_path, {"treepress.json": '{"publishUnmarked": true}'}, ".", "--from", "vault").has("b.html")


@pytest.mark.parametrize(
    "arguments", [["v"], ["v/in"], ["v", "--from", "folder"], ["v/in/a.md"], ["v/in/a.md", "v/in/b.md"], ["."]]
)
def test_a_vault_withholds_however_it_is_named(tmp_path, arguments):
    files = {
        "v/.obsidian/app.json": "{}",
        "v/in/a.md": "---\npublish: true\n---\nShown `%%code%%` %%hunter2%%",
        "v/in/b.md": "hunter2",
    }
    published = Built(tmp_path, files, *arguments).everything()
    assert "Shown" in published and "%%code%%" in published and "hunter2" not in published


def test_a_vault_that_has_chosen_nothing_stops_and_offers_a_way(tmp_path):
    assert Built(tmp_path, {".foam/x": "", "a.md": "a"}, code=1).warned("--publish-unmarked")
    assert Built(tmp_path, {}, "--publish-unmarked").has("a.html")


@pytest.mark.parametrize(
    ("settings", "is_published"),
    [
        ({"v/treepress.json": '{"publishUnmarked": true}'}, True),
        ({"v/treepress.json": '{"publishUnmarked": false}'}, False),
        ({"v/.obsidian/publish.json": '{"included": ["in"]}'}, True),
        ({"v/.obsidian/publish.json": '{"included": ["in"], "excluded": ["in"]}'}, False),
        ({"v/logseq/config.edn": "{:publishing/all-pages-public? true}"}, True),
        ({"v/logseq/config.edn": "{} ; :publishing/all-pages-public? true"}, False),
    ],
)
def test_settings_choose_unmarked_notes(tmp_path, settings, is_published):
    files = {"v/.foam/x": "", "v/a.md": "---\npublish: true\n---\na", "v/in/b.md": "b"} | settings
    assert Built(tmp_path, files, "v").has("in/b.html") == is_published


def test_dropped_rows_are_not_embedded(tmp_path):
    files = {"a.md": "![[b#Inner]]", "b.md": "# B\n\n## Kept\n\n## Plans #private\n\n### Inner\n\nhunter2"}
    assert "hunter2" not in Built(tmp_path, files, ".", "--from", "vault", "--without", "tag:private").everything()


def test_a_comment_that_never_ends_hides_the_rest(tmp_path):
    site = Built(tmp_path, {".foam/x": "", "a.md": "shown\n\n%% hunter2\n\nhunter2"}, "--publish-unmarked")
    assert "hunter2" not in site.everything() and site.warned("a.md:3: this comment never ends")


def test_logseq(tmp_path):
    block = "6500aaaa-0000-4000-8000-000000000001"
    files = {
        "logseq/config.edn": "{:publishing/all-pages-public? true}",
        "logseq/bak/pages/old.md": "- hunter2",
        "pages/clay___red.md": f"alias:: Terracotta\n\n- Fires low\n  id:: {block}\n",
        "journals/2024_03_02.md": f"- DONE Buy [[clay/red]] or #[[Terracotta]]\n  :LOGBOOK:\n  CLOCK: x\n  :END:\n- (({block}))\n"
        f"- {{{{embed (({block}))}}}}",
    }
    site = Built(tmp_path, files)
    link = "<a href='../pages/clay___red.html"
    wanted = [
        f"Buy {link}'>clay/red</a> or {link}'>Terracotta",
        f"{link}#{block}'>Fires low",
        "embed'><ul><li>Fires low",
    ]
    expect(site.html("journals/2024_03_02.html"), [*wanted, "Mar 2nd, 2024", "!CLOCK", "!DONE", "!(("])
    assert "hunter2" not in site.everything() and site.warnings == []


def test_logseqs_tasks_read_alike_alone_and_in_their_graph(run, write, tmp_path):
    words = ["TODO", "LATER", "DOING", "NOW", "IN-PROGRESS", "WAITING", "WAIT", "DONE", "CANCELED", "CANCELLED", "SOON"]
    write("graph/logseq/config.edn", "{:publishing/all-pages-public? true}")
    write("graph/pages/a.md", "- Tasks\n" + "".join(f"\t- {word} it\n" for word in words))
    run("build", "graph", "--from", "vault")
    run("build", "graph/pages/a.md", "-o", "alone")
    for page in ["site/pages/a.html", "alone/index.html"]:
        html = (tmp_path / page).read_text().split("</main>")[0]
        boxes = re.findall(r'<input[^>]*type="checkbox"[^>]*>', html.split("<main")[1])
        assert ["checked" in box for box in boxes] == [False] * 7 + [True] * 3, page
        assert "TODO it" not in html and "WAIT it" in html
