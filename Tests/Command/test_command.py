import csv
import json
import os
import pty
import re
import shlex
import subprocess
import time

import pytest
import yaml

from outlines import CORPUS, ROOT, TREEPRESS, TRIP, opml, row, siblings

BROKEN = opml(*[row("a").replace('"a"', '"R&D"')] * 8)


def test_one_command_builds_a_page(run, write, tmp_path):
    write("trip.opml", TRIP)
    done = run("build", "trip.opml")
    assert re.fullmatch(r"Built site/index.html: 12 rows in [\d,]+ ms \(files: \d+ written\)\n", done.stderr)
    assert 'data-row="passport"' in (tmp_path / "site/index.html").read_text()
    assert run("build", "trip.opml", "--quiet").stderr == ""


def test_standard_input_and_output(run):
    assert (
        run("export", "-", "--filter", "hat", input=TRIP).stdout == "Pack\n  Clothes\n    Hat\nRead about hats first\n"
    )
    assert run("build", "-", "-o", "-", input='["a"]').stdout.startswith("<!doctype html>")
    assert run("export", "-", input="{", code=1).stderr.startswith("<stdin>:1:1: error:")


def test_usage(run):
    assert "did you mean '--strict'?" in run("build", "a", "--stirct", code=2).stderr
    assert "Commands:" in run("--help").stdout and "Commands:" in run(code=2).stderr
    assert max(map(len, run("build", "--help").stdout.splitlines())) <= 80
    assert re.fullmatch(r"treepress \d+\.\d+\.\d+\n", run("--version").stdout)
    assert "absent.opml: error: cannot read" in run("build", "absent.opml", code=1).stderr


def test_warnings_have_excerpts_and_repeats_are_counted(run, write, tmp_path):
    write("a.opml", BROKEN)
    said = run("check", "a.opml").stderr
    assert said.startswith("a.opml:2:17: warning: repaired a bare '&': read it as &amp;\n  | <outline text=\"R&D\">")
    assert said.count("warning: ") == 5 and "and 3 more of this kind" in said
    assert "--strict allows none" in run("build", "a.opml", "--strict", code=1).stderr
    assert run("export", "a.opml", "--strict", code=1).stdout == ""
    assert not (tmp_path / "site").exists()


def test_diagnostics_for_machines(run, write):
    write("docs/a,b.md", "# A\n[x](100%25.md)")
    listed = json.loads(run("check", "docs", "--diagnostics", "json").stderr)
    message = "broken link '100%.md': there is no such file"
    assert listed == [{"file": "docs/a,b.md", "line": 2, "column": 5, "severity": "warning", "message": message}]
    annotation = run("check", "docs", "--diagnostics", "github").stderr.splitlines()[0]
    assert annotation == "::warning file=docs/a%2Cb.md,line=2,col=5::" + message.replace("%", "%25")


def test_init_and_theme_make_what_builds_and_overwrite_nothing(run, write, tmp_path):
    run("init")
    run("theme", "mine")
    run("build", "docs", "--strict", "--theme", "mine", "-o", "themed")
    run("build", "docs", "--strict")
    assert (tmp_path / "themed/index.html").read_bytes() == (tmp_path / "site/index.html").read_bytes()
    write("docs/index.md", "mine")
    run("init", code=1)
    assert (tmp_path / "docs/index.md").read_text() == "mine"


def test_the_output_folder_and_settings_are_not_inputs(run, write):
    write("a.opml", TRIP)
    write("treepress.json", '{"title": "Set", "baseUrl": "https://example.org", "output": "out"}')
    run("build", ".")
    assert "2 pages" in run("build", ".").stderr


def test_completions_and_man_page(run, write):
    script = write("c.bash", run("completions", "bash").stdout)
    ask = f'. {script}; COMP_WORDS=(treepress build --view c); COMP_CWORD=3; _treepress; echo "${{COMPREPLY[@]}}"'
    assert subprocess.run(["bash", "-c", ask], capture_output=True, text=True, check=True).stdout == "columns chain\n"
    assert ".B \\-\\-base\\-url URL" in run("man").stdout


@pytest.mark.parametrize("is_terminal", [True, False])
def test_a_long_build_shows_progress_only_on_a_terminal(tmp_path, is_terminal):
    reader, writer = pty.openpty() if is_terminal else os.pipe()
    with subprocess.Popen([TREEPRESS, "build", "-"], cwd=tmp_path, stdin=subprocess.PIPE, stderr=writer) as process:
        # The write returns only once the build is reading, and the pause then makes it a long one.
        process.stdin.write(siblings(5000).encode())
        time.sleep(0.5)
    said = b""
    while b"Built" not in said:
        said += os.read(reader, 4096)
    assert (b"Reading 1 of 1 file" in said) == (b"\x1b" in said) == is_terminal


@pytest.mark.skipif(not CORPUS.exists(), reason="the public sample files are absent")
def test_every_real_file_builds_with_its_rows(run):
    entries = list(
        csv.DictReader((CORPUS / "manifest.tsv").open(encoding="utf-8"), delimiter="\t", quoting=csv.QUOTE_NONE)
    )
    assert entries
    for entry in entries:
        encoding = ["--encoding", entry["encoding"]] if entry["encoding"] else []
        summary = run("build", CORPUS / entry["file"], "--keep-comments", *encoding).stderr.splitlines()[-1]
        assert re.search(rf": {entry['rows'] or '[0-9]+'} rows? in", summary.replace(",", "")), entry["file"]


@pytest.mark.parametrize("project", [{}, {"mkdocs.yml": "site_name: S\ndocs_dir: ."}], ids=["folder", "mkdocs"])
def test_a_setting_makes_the_outline_the_front_page(run, write, tmp_path, project):
    files = {"index.md": "# Home\n\nWelcome.", "a.md": "# A\n\n## Inner", "treepress.json": '{"frontPage": "outline"}'}
    for name, text in {**files, **project}.items():
        write("docs/" + name, text)
    run("build", "docs/mkdocs.yml" if project else "docs", "--strict")
    front = (tmp_path / "site/index.html").read_text()
    assert all(words in front for words in ["Welcome.", "Inner", "tp-sidebar"])
    assert not (tmp_path / "site/site-outline.html").exists()


def test_the_manuals_front_page_and_the_readme_list_every_page():
    pages = {path.name for path in (ROOT / "docs").glob("*.md")} - {"index.md"}
    assert set(re.findall(r"\]\(([\w-]+\.md)\)", (ROOT / "docs/index.md").read_text())) == pages
    assert set(re.findall(r"\]\(docs/([\w-]+\.md)\)", (ROOT / "README.md").read_text())) == pages


def test_a_picture_can_be_an_organisation_chart(run, write):
    write("a.txt", "Head\n  Wood\n    Saw\n    Plane\n  Metal\n    Forge")
    picture = run("export", "a.txt", "--to", "svg", "--top-down").stdout
    at = {text: (float(x), float(y)) for x, y, text in re.findall(r'<tspan x="(.*?)" y="(.*?)".*?>(.*?)<', picture)}
    assert at["Head"][1] < at["Wood"][1] == at["Metal"][1] < at["Saw"][1] < at["Plane"][1]
    assert at["Wood"][0] < at["Saw"][0] == at["Plane"][0] < at["Metal"][0]
    assert "--to svg" in run("export", "a.txt", "--top-down", code=1).stderr


def test_init_publishes_the_outline_that_is_there(run, write, tmp_path):
    write("one/Ann's plan #1.opml", TRIP)
    write("one/README.md", "# About")
    write("one/package.json", '{"name": "x"}')
    write("one/loan.md", "---\ndraft: true\n---\n- a")
    run("init", "one")
    workflow = yaml.safe_load((tmp_path / "one/.github/workflows/pages.yml").read_text())
    steps = [step for job in workflow["jobs"].values() for step in job["steps"]]
    command = next(step["run"] for step in steps if step.get("name") == "Build")
    assert shlex.split(command)[:3] == ["treepress", "build", "Ann's plan #1.opml"]
    assert not (tmp_path / "one/docs").exists()

    write("two/a.opml", TRIP)
    write("two/b.org", "* B")
    assert "a.opml, b.org" in run("init", "two", code=1).stderr
    run("init", "two/b.org", "--ci", "gitlab")
    assert "build b.org -o public" in (tmp_path / "two/.gitlab-ci.yml").read_text()
