"""`diff`, and `build --since`."""

import json
import re
import subprocess

from projects import Built

from outlines import opml, row

OLD = opml(
    row("Garden", row("Sow the peas", _note="Ask quokka first"), row("Shed", row("Hoe"))),
    row("House", row("Sell the wombat")),
)
NEW = opml(
    row("Garden", row("Sow the early peas", _note="In March"), row("Kale")), row("House", row("Shed", row("Hoe")))
)


def marks(site, url="index.html"):
    rows = site.html(url).split("data-row='")[1:]
    return {text.split("'")[0]: names for text in rows if (names := re.findall(r"class='change (\w+)", text))}


MARKS = {"sow-the-early-peas": ["changed"], "kale": ["added"], "shed": ["moved"]}


def test_json_lines_say_what_each_row_was(run, write):
    done = run("diff", write("old.opml", OLD), write("new.opml", NEW), "--to", "jsonl")
    lines = {line.pop("change"): line for line in map(json.loads, done.stdout.splitlines())}
    assert done.stderr == "1 added, 1 removed, 1 moved, 1 changed\n"
    assert lines["added"] == {"id": "kale", "title": "Kale", "path": ["Garden"], "before": None}
    assert lines["removed"]["id"] == "sell-the-wombat" and lines["moved"]["before"]["path"] == ["Garden"]
    assert lines["changed"]["note"] == "In March"
    assert lines["changed"]["before"] == {
        "id": "sow-the-peas",
        "title": "Sow the peas",
        "path": ["Garden"],
        "note": "Ask quokka first",
    }


def test_two_formats_of_one_outline_do_not_differ(run, write):
    write("a.opml", NEW)
    for to, suffix in [("markdown", "md"), ("csv", "csv"), ("org", "org"), ("json", "json")]:
        assert run("diff", "a.opml", write(f"b.{suffix}", run("export", "a.opml", "--to", to).stdout)).stdout == "", to


def test_markdown_keeps_titles_as_text_and_withheld_rows_out(run, write):
    write("treepress.json", '{"without": "tag:private"}')
    text = run(
        "diff",
        write("a.txt", "A\n  B"),
        write("b.txt", "A\n  B\n  <b>*x*</b> @team\n  Loan #private"),
        "--to",
        "markdown",
    ).stdout
    assert text == "**1 added**\n\n### Added\n\n- A > &lt;b&gt;\\*x\\*&lt;/b&gt; @&zwj;team\n"


def test_a_page_marks_what_is_new_and_holds_nothing_old(tmp_path):
    site = Built(tmp_path, {"old.opml": OLD, "a.opml": NEW}, "a.opml", "--since", "old.opml", "--strict")
    assert marks(site) == MARKS and "?q=is:added" in site.text("index.html")
    assert not re.search("quokka|wombat|the peas", site.everything())
    site = Built(tmp_path, {}, "a.opml", "--since", "old.opml", "--where", "is:added")
    assert "Kale" in site.html("index.html") and "House" not in site.html("index.html")


def test_a_git_revision_serves_a_whole_folder_and_runs_nothing(write, tmp_path):
    def git(*words):
        subprocess.run(["git", "-c", "user.name=a", "-c", "user.email=a@example.org", *words], cwd=tmp_path, check=True)

    write("docs/my plan.opml", OLD)
    write("docs/index.md", "# Home")
    for words in [
        ["init", "-q"],
        ["add", "."],
        ["commit", "-qm", "a"],
        ["tag", "v1"],
        ["config", "core.fsmonitor", "touch ran"],
    ]:
        git(*words)
    site = Built(tmp_path, {"docs/my plan.opml": NEW, "docs/b.md": "# B\n\n- x"}, "docs", "--since", "v1")
    assert marks(site, "my plan.html") == MARKS and marks(site, "b.html") == {"b": ["added"], "x": ["added"]}
    assert marks(site, "site-outline.html")["kale"] == ["added"] and "New 3" in site.html("index.html")
    assert not list(tmp_path.rglob("ran")) and "wombat" not in site.everything()
    for revision in ["v2", "-h"]:
        assert Built(tmp_path, {}, "docs", f"--since={revision}", code=1).warned("is no file, and no revision")


def test_a_changed_introduction_is_a_change(run, write):
    old, new = (write(f"{cost}.md", f"Costs {cost}\n\n## A\n\n## B") for cost in (5, 6))
    assert run("diff", old, new).stdout == "changed  (the introduction)\n"
    assert json.loads(run("diff", old, new, "--to", "jsonl").stdout)["before"]["note"] == "Costs 5"
