import contextlib
import http.client
import re
import subprocess
import time
from pathlib import Path

import pytest

from outlines import TREEPRESS


def eventually(test):
    deadline = time.monotonic() + 30
    while not test():
        assert time.monotonic() < deadline
        time.sleep(0.02)


@contextlib.contextmanager
def running(folder, log, *arguments):
    with log.open("w") as stream, subprocess.Popen([TREEPRESS, *arguments], cwd=folder, stderr=stream) as process:
        try:
            eventually(lambda: "Ctrl+C" in log.read_text())
            yield process
        finally:
            process.kill()


def client(log):
    port = int(re.search(r"127\.0\.0\.1:(\d+)/", log.read_text())[1])

    def get(target, method="GET", **headers):
        with contextlib.closing(http.client.HTTPConnection("127.0.0.1", port)) as connection:
            connection.request(method, target, headers=headers)
            answer = connection.getresponse()
            answer.text = answer.read().decode()
            return answer

    return get


def test_only_the_site_is_served(write, tmp_path):
    write("docs/guide/index.md", "# Guide")
    write("docs/a b.md", "# A")
    write("docs/unlinked.txt", "hunter2")
    with running(tmp_path, tmp_path / "log", "serve", "--port", "0"):
        get = client(tmp_path / "log")
        assert [get(target).status for target in ["/", "/guide/", "/a%20b.html?q=x", "/a%20b"]] == [200] * 4
        assert get("/guide?q=x").getheader("Location") == "./guide/?q=x"
        assert get("/").getheader("Content-Type") == "text/html; charset=utf-8"
        outside = ["/unlinked.txt", "/a%20b.md", "/../log", "/%2e%2e/log", f"{tmp_path}/log"]
        assert {get(target).status for target in outside} == {404}
        assert get("/", Host="example.org").status == 403 and get("/", "POST").status >= 400
    assert not (tmp_path / "site").exists()


@pytest.mark.parametrize("flags", [[], ["--base-url", "https://example.org/"]])
def test_a_vault_in_docs_is_served_as_one_and_a_missing_page_waits_for_itself(write, tmp_path, flags):
    write("docs/.obsidian/app.json", "{}")
    write("docs/a.md", "---\npublish: true\n---\nShown %%hunter2%%")
    with running(tmp_path, tmp_path / "log", "serve", "--port", "0", *flags):
        get = client(tmp_path / "log")
        assert "Shown" in get("/a.html").text and "hunter2" not in get("/a.html").text
        for _ in range(2):
            answer = get("/b.html")
            assert answer.status == 404 and answer.text.count("status === 404 || location.reload()") == 1


@pytest.mark.parametrize("flags", [[], ["--poll"]])
def test_what_the_site_is_made_from_is_noticed(write, tmp_path, flags):
    write("mkdocs.yml", "markdown_extensions: [pymdownx.snippets]")
    write("docs/index.md", '# Home\n\n![p](img/p.svg)\n\n--8<-- "parts/new.md"')
    write("docs/draft.md", "---\ndraft: true\n---\nx")
    log = tmp_path / "docs/log.md"
    with running(tmp_path, log, "serve", "--port", "0", *flags):
        get = client(log)
        steps = [
            ("docs/img/p.svg", "<svg/>", "/img/p.svg", "<svg/>"),
            ("parts/new.md", "Included", "/", "Included"),
            ("treepress.json", '{"title": "Named"}', "/", "Named"),
            ("docs/draft.md", "Ready", "/draft/", "Ready"),
            ("treepress.json", '{"<b>": 1}', "/", "treepress.json:1:2: error: unknown key &#39;&lt;b&gt;"),
            ("treepress.json", "{}", "/draft/", "Ready"),
        ]
        for name, text, target, expected in steps:
            write(name, text)
            eventually(lambda t=target, e=expected: e.replace("&#39;", "'") in get(t).text.replace("&#39;", "'"))
        # Its own log is among the inputs, and must not keep it building.
        time.sleep(0.7)
        settled = log.read_text()
        time.sleep(1.2)
        assert log.read_text() == settled


@pytest.mark.parametrize("flags", [[], ["--poll"]])
def test_a_folders_hidden_settings_are_noticed(write, tmp_path, flags):
    write("mkdocs.yml", "plugins: [meta]")
    write("docs/index.md", "# Home")
    write("docs/team/plan.md", "# Plan")
    with running(tmp_path, tmp_path / "log", "serve", "--port", "0", *flags):
        get = client(tmp_path / "log")
        for text, status in [("draft: true", 404), ("draft: false", 200)]:
            write("docs/team/.meta.yml", text)
            eventually(lambda wanted=status: get("/team/plan/").status == wanted)


def test_an_edit_in_a_large_site_shows_first_and_the_rest_catches_up(write, run, tmp_path):
    # A site that builds in a quarter of a second is always built whole, so it grows until it is well past that.
    count = milliseconds = 0
    while milliseconds < 700:
        for number in range(count, count := count + 3000):
            text = f"# Page {number}\n\n" + "## Part\n\nSome *words* here.\n\n" * 8
            write(f"docs/{number // 100}/{number}.md", text)
        run("build", "docs")
        milliseconds = int(re.search(r"in ([\d,]+) ms", run("build", "docs").stderr)[1].replace(",", ""))
    log = tmp_path / "log"
    with running(tmp_path, log, "build", "docs", "--watch"):
        write("docs/1/p.svg", "<svg/>")
        eventually(lambda: log.read_text().count("Built") == 2)
        write("docs/1/150.md", "# Page 150\n\n## Quokka\n\n![p](p.svg) [x](../2/200.md) [y](none.md)")
        eventually(lambda: "Updated 1/150.html" in log.read_text())
        early = (tmp_path / "site/1/150.html").read_text()
        assert "Quokka" in early and (tmp_path / "site/1/p.svg").exists() and "'none.md'" in log.read_text()
        eventually(lambda: log.read_text().count("Built") == 3)
        assert (tmp_path / "site/1/150.html").read_text() == early
        write("docs/1/150.md", "---\ndraft: true\n---\n# Page 150")
        eventually(lambda: not (tmp_path / "site/1/150.html").exists())


def test_a_large_file_is_sent_in_ranges_and_never_held(write, tmp_path):
    write("docs/index.md", "[film](film.mp4)")
    with write("docs/film.mp4", "0123456789").open("r+b") as film:
        film.truncate(400_000_000)
    log = tmp_path / "log"
    with running(tmp_path, log, "serve", "--port", "0") as process:
        get = client(log)
        for asked, status, text, span in [
            ("bytes=2-4", 206, "234", "bytes 2-4/400000000"),
            ("bytes=-2", 206, "\0\0", "bytes 399999998-399999999/400000000"),
            ("bytes=399999999-", 206, "\0", "bytes 399999999-399999999/400000000"),
            ("bytes=400000000-", 416, "", "bytes */400000000"),
        ]:
            answer = get("/film.mp4", Range=asked)
            assert (answer.status, answer.text, answer.getheader("Content-Range")) == (status, text, span)
        assert get("/", Range="bytes=0-8").text == "<!doctype" and get("/", Range="bytes=0-1,4-5").status == 200
        assert get("/film.mp4", "HEAD").getheader("Content-Length") == "400000000"
        assert len(get("/film.mp4").text) == 400_000_000
        peak = re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{process.pid}/status").read_text())[1]
        assert int(peak) < 200_000


def test_pages_that_come_during_a_build_are_not_missed(write, tmp_path):
    for number in range(1500):
        write(f"docs/old/{number}.md", "# Page\n\n" + "## Part\n\nSome words.\n\n" * 8)
    log = tmp_path / "log"
    with running(tmp_path, log, "serve", "--port", "0"):
        get = client(log)
        for burst in range(4):
            write("docs/old/added.md", "x") if burst % 2 == 0 else (tmp_path / "docs/old/added.md").unlink()
            # Long enough for the build to have listed its folders, and not to have ended.
            time.sleep(0.04 + burst * 0.02)
            write(f"docs/new-{burst}/inner/a.md", "# New")
            eventually(lambda burst=burst: get(f"/new-{burst}/inner/a.html").status == 200)


def test_another_edition_is_built_when_it_is_first_asked_for(write, tmp_path):
    write("treepress.json", '{"languages": ["en", "de", "fr"]}')
    write("docs/index.md", "# Kettle")
    write("docs/index.de.md", "# Kessel")
    with running(tmp_path, tmp_path / "log", "serve", "docs", "--port", "0"):
        get = client(tmp_path / "log")
        assert "Kessel" in get("/de/").text and get("/de/absent.html").status == 404
        assert get("/fr").getheader("Location") == "./fr/"
        write("docs/index.de.md", "# Kocher")
        eventually(lambda: "Kocher" in get("/de/index.html").text)
