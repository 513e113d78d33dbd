import os
import resource
import shutil
import signal
import subprocess

import pytest

from outlines import ROOT, TREEPRESS, TRIP, bushy


def snapshot(folder):
    return {str(path.relative_to(folder)): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_the_same_input_gives_the_same_bytes(run, write, tmp_path):
    shutil.copytree(ROOT / "docs", tmp_path / "one/docs")
    write("one/docs/long.opml", bushy(300, 100))
    shutil.copytree(tmp_path / "one/docs", tmp_path / "two/deeper/docs", copy_function=shutil.copy)
    run("build", "one/docs", "-o", "first")
    one_core = (
        (lambda: os.sched_setaffinity(0, [min(os.sched_getaffinity(0))])) if hasattr(os, "sched_setaffinity") else None
    )
    elsewhere = {"LC_ALL": "tr_TR.UTF-8", "TZ": "Asia/Tokyo"}
    run("build", ".", "-o", tmp_path / "second", cwd=tmp_path / "two/deeper/docs", env=elsewhere, preexec_fn=one_core)
    assert snapshot(tmp_path / "first") == snapshot(tmp_path / "second")


def test_markdown_on_every_core_gives_the_same_site_each_time(run, write, tmp_path):
    for number in range(60):
        write(f"docs/{number}.md", f"# {number}\n\n" + "a ~~b~~ *~c~* &eacute;\n\n| d |\n|-|\n| ~~e~~ |\n\n" * 30)
    run("build", "docs")
    assert (tmp_path / "site/7.html").read_text().split("</main>")[0].count("<del>") == 90
    for _ in range(10):
        assert "written" not in run("build", "docs").stderr


def test_unchanged_files_are_not_rewritten(run, write, tmp_path):
    write("docs/a.md", "# A")
    write("docs/b.md", "# B")
    run("build", "docs")
    before = {path.name: path.stat().st_ino for path in (tmp_path / "site").rglob("*")}
    write("docs/b.md", "# B\n\nMore")
    run("build", "docs")
    changed = {path.name for path in (tmp_path / "site").rglob("*") if path.stat().st_ino != before.get(path.name)}
    assert {name for name in changed if name.endswith((".html", ".css"))} == {"b.html", "index.html"}


def test_bad_input_changes_nothing(run, write, tmp_path):
    write("a.opml", TRIP)
    run("build", "a.opml")
    before = snapshot(tmp_path / "site")
    write("a.opml", TRIP[:300])
    assert "a.opml:" in run("build", "a.opml", code=1).stderr
    assert snapshot(tmp_path / "site") == before


@pytest.mark.parametrize("is_killed", [False, True])
def test_running_out_of_room_leaves_the_old_site(run, write, tmp_path, is_killed):
    """A limit on file size fails a write halfway, as a full disk does. Left to its default, it kills."""

    def limit():
        signal.signal(signal.SIGXFSZ, signal.SIG_DFL if is_killed else signal.SIG_IGN)
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        resource.setrlimit(resource.RLIMIT_FSIZE, (100_000, 100_000))

    write("a.opml", TRIP)
    run("build", "a.opml")
    before = snapshot(tmp_path / "site")
    write("a.opml", bushy(300, 100))
    done = run("build", "a.opml", preexec_fn=limit, code=-signal.SIGXFSZ if is_killed else 1)
    assert done.stderr.count("error:") == (0 if is_killed else 1)
    assert {name: data for name, data in snapshot(tmp_path / "site").items() if "staging" not in name} == before
    run("build", "a.opml")
    run("build", "a.opml", "-o", "fresh")
    assert snapshot(tmp_path / "site") == snapshot(tmp_path / "fresh")


@pytest.mark.parametrize("moment", [".treepress-staging", "new0.html", "new299.html"])
def test_after_a_kill_every_file_is_whole_and_the_next_build_mends(run, write, tmp_path, moment):
    for number in range(300):
        write(f"old/old{number}.md", f"# Old {number}")
        write(f"new/new{number}.md", f"# New {number}")
    run("build", "new", "-o", "fresh")
    # A build can finish between two looks at its folder, and is then tried again.
    for _ in range(30):
        run("build", "old")
        old, new = snapshot(tmp_path / "site"), snapshot(tmp_path / "fresh")
        process = subprocess.Popen([TREEPRESS, "build", "new", "-q"], cwd=tmp_path)
        while process.poll() is None and not (tmp_path / "site" / moment).exists():
            pass
        process.kill()
        if process.wait() != 0:
            break
    assert process.returncode == -signal.SIGKILL
    for name, data in snapshot(tmp_path / "site").items():
        assert "treepress-" in name or data in (old.get(name), new.get(name))
    run("build", "old")
    assert snapshot(tmp_path / "site") == old


def test_a_single_file_replaces_only_its_own_kind(run, write):
    write("a.md", "# A")
    run("build", "a.md", "-o", "out/page.html")
    run("build", "a.md", "-o", "out/page.html", "--title", "Again")
    mine = write("mine.html", "mine")
    run("build", "a.md", "-o", "mine.html", code=1)
    assert mine.read_text() == "mine"
