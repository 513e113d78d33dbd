"""Publishing a part, reading archives, and reading our own exports back."""

import gzip
import io
import json
import random
import subprocess
import zipfile

import pytest

from outlines import ROOT, TREEPRESS


def run(*arguments):
    return subprocess.run([TREEPRESS, *map(str, arguments)], capture_output=True, text=True, check=False)


def write(folder, files):
    for name, contents in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(contents if isinstance(contents, bytes) else contents.encode())
    return folder


def everything(folder):
    return b"".join(
        str(path.relative_to(folder)).encode() + path.read_bytes() for path in folder.rglob("*") if path.is_file()
    ).lower()


def zipped(entries):
    output = io.BytesIO()
    with zipfile.ZipFile(output, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, contents in entries.items():
            archive.writestr(name, contents)
    return output.getvalue()


def test_what_is_dropped_is_in_no_file(tmp_path):
    source = write(
        tmp_path / "in",
        {
            "index.md": "# Home\n\nSee [the other page](zebra.md), [Zebra plan](a.md#zebra-plan-private) and [data](d.json).",
            "a.md": "# A\n\nOpen[^1].\n\n- one\n- zebra #private\n\nAfter the list.\n\n"
            "## Zebra plan #private\n\n![](zebra.png)[^2]\n\n### Zebra child\n\n[^1]: Kept note\n[^2]: Zebra note\n",
            "zebra.md": "---\ntags: [private]\n---\n# Zebra page\n",
            "zebra.png": "zebra",
            "d.json": '[{"name": "open", "children": [{"name": "zebra #private"}]}]',
            "feeds.opml": '<opml><body><outline text="x"/><outline text="zebra #private" xmlUrl="https://zebra.example/f"/></body></opml>',
            "roam.json": '[{"title": "R", "children": [{"uid": "zebra1", "string": "Zebra\\n#private"}, {"string": "See ((zebra1))"}]}]',
        },
    )
    options = ["--base-url", "https://example.org/", "--strict"]
    run("build", source, "-o", tmp_path / "whole", *options)
    assert b"zebra note" in everything(tmp_path / "whole")
    done = run("build", source, "-o", tmp_path / "part", "--without", "tag:private", *options)
    assert done.returncode == 0, done.stderr
    assert "(7 dropped)" in done.stderr
    published = everything(tmp_path / "part")
    assert b"zebra" not in published
    assert all(words in published for words in [b"kept note", b"after the list", b"the other page"])


def test_an_embed_does_not_bring_dropped_rows_back(tmp_path):
    files = {
        "a.md": "# A\n\n![[b#Inner]]\n",
        "b.md": "# B\n\n## Mine #private\n\n### Inner\n\nZebra\n",
    }
    source = write(tmp_path / "in", files)
    for name, flags in [("whole", []), ("part", ["--without", "tag:private"])]:
        assert run("build", source, "--from", "vault", "-o", tmp_path / name, *flags).returncode == 0
    assert "Zebra" in (tmp_path / "whole/a.html").read_text() and b"zebra" not in everything(tmp_path / "part")


PLAN = "Plan\n  Part 10\n    b\n    a #x\n  Part 2\n    c\n"


@pytest.mark.parametrize(
    ("flags", "expected"),
    [
        (["--root", "part-10"], "Part 10\n  b\n  a #x\n"),
        (["--where", "tag:x"], "Plan\n  Part 10\n    a #x\n"),
        (["--without", '"part 10"', "--without", "c"], "Plan\n  Part 2\n"),
        (["--sort", "title"], "Plan\n  Part 2\n    c\n  Part 10\n    a #x\n    b\n"),
        (["--where", "tag:x OR c", "--without", "tag:x"], "Plan\n  Part 2\n    c\n"),
    ],
)
def test_parts(tmp_path, flags, expected):
    done = run("export", write(tmp_path, {"a.txt": PLAN}) / "a.txt", "--strict", *flags)
    assert (done.returncode, done.stdout) == (0, expected)


def test_a_field_sorts_and_exports_by_its_type(tmp_path):
    rows = "Level,Name,Due,Cost\n1,b,3/1/2026,$90\n1,c,,($5)\n1,a,11/20/2025,$100\n1,Total,,$185"
    file = write(tmp_path, {"a.csv": rows}) / "a.csv"
    assert run("export", file, "--sort", "due").stdout.split() == ["a", "b", "c", "Total"]
    assert run("export", file, "--sort", "Cost").stdout.split() == ["c", "b", "a", "Total"]
    line = run("export", file, "--where", "due:>=2026", "--to", "jsonl").stdout
    assert json.loads(line)["values"] == {"Due": "2026-03-01", "Cost": 90}
    assert "did you mean 'Cost'" in run("export", file, "--sort", "Cots").stderr


def test_a_slip_is_not_silent(tmp_path):
    file = write(tmp_path, {"a.txt": PLAN}) / "a.txt"
    done = run("build", file, "-o", tmp_path / "site", "--without", "#y", "--strict")
    assert done.returncode == 1 and "--without '#y' drops no row" in done.stderr
    assert "did you mean 'part-10'" in run("export", file, "--root", "prat-10").stderr


def test_settings_and_flags_both_drop(tmp_path):
    write(tmp_path, {"a.txt": PLAN, "treepress.json": '{"without": ["#x"]}'})
    assert "(2 dropped)" in run("check", tmp_path / "a.txt", "--without", "c").stderr


def test_a_further_format_leaves_the_others_alone(tmp_path):
    source = write(tmp_path / "in", {"a.org": "* One\n** Two\n", "b.md": "# Three\n\n- *Four*\n"})
    assert run("build", source, "-o", tmp_path / "site", "--from", "org", "--strict").returncode == 0
    assert "<em>Four</em>" in (tmp_path / "site/b.html").read_text() and (tmp_path / "site/a.html").exists()


def test_archives(tmp_path):
    package = ROOT / "Examples/Formats/concert.oo3"
    xml = (package / "contents.xml").read_bytes()
    old = "<xmap-content><sheet><title>S</title><topic><title>a</title></topic></sheet></xmap-content>"
    write(
        tmp_path,
        {
            "a.ooutline": zipped({"contents.xml": xml}),
            "b.oo3/contents.xml": gzip.compress(xml),
            "c.xmind": zipped({"content.xml": old}),
        },
    )
    assert (
        run("export", tmp_path / "a.ooutline").stdout
        == run("export", tmp_path / "b.oo3").stdout
        == "[ ] First half\n  [x] Overture\n"
    )
    assert run("export", tmp_path / "c.xmind").stdout == "a\n"
    assert "2 rows" in run("check", package).stderr


@pytest.mark.parametrize(
    ("name", "contents", "message"),
    [
        ("a.xmind", lambda: zipped({"content.json": b" " * 250_000_001}), "limit of 250 MB"),
        ("a.xmind", lambda: zipped({"content.json": "[]"})[:60], "damaged or cut off"),
        ("a.xmind", lambda: zipped({"content.json": b"\x8f\x01"}), "password"),
        ("a.docx", lambda: zipped({"word/document.xml": ""}), "a Word document"),
        ("a.csv", lambda: zipped({"xl/workbook.bin": ""}), "Excel workbook"),
        ("a.ods", lambda: zipped({"mimetype": "x", "content.xml": "<a/>"}), "OpenDocument"),
        ("a.txt", lambda: b"%PDF-1.7\n", "a PDF"),
        ("a", lambda: b"\x89PNG\r\n", "an image"),
    ],
)
def test_refusals_name_the_cause(tmp_path, name, contents, message):
    done = run("export", write(tmp_path, {name: contents()}) / name)
    assert done.returncode == 1 and message in done.stderr


PIECES = [
    "a",
    "é",
    " ",
    "=1+1",
    "-",
    "'",
    '"',
    ",",
    ";",
    "*b*",
    "/",
    "[[x]]",
    "TODO ",
    "COMMENT ",
    " :t:",
    "<b>",
    "&",
    "\\\\",
    "# ",
    "+",
    "@@",
    "[#A] ",
]


@pytest.mark.parametrize("to", ["csv", "org", "text"])
@pytest.mark.parametrize("seed", range(6))
def test_exports_read_back(tmp_path, to, seed):
    pick = random.Random(seed)

    def words():
        return " ".join("".join(pick.choices(PIECES, k=pick.randint(1, 4))).split()) or "a"

    rows = [{"id": "r0", "name": "Top"}]
    for number in range(1, 60):
        rows.append({"id": f"r{number}", "parent": f"r{pick.randrange(number)}", "name": words()})
        extras = {
            "note": words() + "\n" + words(),
            "Size": words(),
            "done": pick.random() < 0.5,
            "url": "https://e.org/?a=1",
        }
        rows[-1] |= dict(pick.sample(sorted(extras.items()), pick.randint(0, 2)))
    source = write(tmp_path, {"a.json": json.dumps(rows)}) / "a.json"
    copy = tmp_path / ("b." + to.replace("text", "txt"))
    copy.write_text(run("export", source, "--markup", "plain", "--to", to).stdout)

    def contents(*arguments):
        lines = map(json.loads, run("export", *arguments, "--to", "jsonl", "--strict").stdout.splitlines())
        keys = ["level", "title", "checked"] + (["id", "note", "link", "attributes"] if to != "text" else [])
        return [[" ".join(str(line.get(key)).split()) for key in keys] for line in lines]

    assert contents(copy) == contents(source, "--markup", "plain") and len(contents(copy)) == 60


def test_a_formula_stays_text(tmp_path):
    file = write(tmp_path, {"a.json": '[{"name": "=SUM(A1)", "id": "x", "n": -5, "m": "@a"}]'}) / "a.json"
    assert run("export", file, "--to", "csv").stdout == "\ufefflevel,id,parent,title,n,m\n0,x,,'=SUM(A1),-5,'@a\n"


def test_text_stays_between_the_rows_that_are_left(run, write, tmp_path):
    write("a.md", "# A\n\nOne\n\n- own #own\n\nTwo\n\n- three\n- own #own\n\nFour\n\n- five\n\nSix")
    run("build", "a.md", "--without", "tag:own")
    page = (tmp_path / "site/index.html").read_text().split("<main")[1]
    places = [page.index(f">{word}<") for word in ["One", "Two", "three", "Four", "five", "Six"]]
    assert places == sorted(places)
