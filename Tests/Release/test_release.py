"""Tries what `make dist` wrote, as its users get it."""

import functools
import gzip
import hashlib
import http.server
import os
import re
import shutil
import subprocess
import sys
import threading
import unicodedata
from pathlib import Path

import pytest
import yaml

from outlines import ROOT

DIST = ROOT / "dist"
# Every encoding of the web, by its name there and by Python's.
ENCODINGS = {
    **{f"iso-8859-{number}": f"iso8859_{number}" for number in [2, 3, 4, 5, 6, 7, 8, 10, 13, 14, 15]},
    **{f"windows-{number}": f"cp{number}" for number in [874, *range(1250, 1259)]},
    **{name: name for name in ["koi8-r", "koi8-u", "utf-16le", "utf-16be", "gb18030", "euc-jp", "iso-2022-jp"]},
    "big5": "big5hkscs",
    "ibm866": "cp866",
    "ibm437": "cp437",
    "ibm850": "cp850",
    "iso-8859-1": "cp1252",
    "macintosh": "mac_roman",
    "x-mac-cyrillic": "mac_cyrillic",
    "gbk": "gbk",
    "shift_jis": "cp932",
    "euc-kr": "cp949",
}


def run(*command, **options):
    return subprocess.run(command, capture_output=True, text=True, check=True, timeout=120, **options).stdout


@pytest.fixture(scope="module")
def files():
    """Each file of the release by its suffix, once its checksum has been checked."""
    found = {}
    for digest, name in map(str.split, (DIST / "SHA256SUMS").read_text().splitlines()):
        assert hashlib.sha256((DIST / name).read_bytes()).hexdigest() == digest
        found[Path(name).suffix] = DIST / name
    return found


@pytest.fixture
def project(tmp_path):
    (tmp_path / "project/docs").mkdir(parents=True)
    (tmp_path / "project/mkdocs.yml").write_text("site_name: x")
    (tmp_path / "project/docs/a.md").write_text("# A")
    return tmp_path / "project"


def test_the_binary_works_in_an_empty_root(files, tmp_path):
    run("tar", "-xzf", files[".gz"], "-C", tmp_path, "--strip-components", "1")
    notices = (tmp_path / "share/doc/treepress/third-party").read_text()
    assert all(name in notices for name in ["libxml2", "gemoji", "JoyPixels", "Unicode"])
    shutil.copytree(ROOT / "Examples", tmp_path / "Examples", ignore=shutil.ignore_patterns("Library"))
    (tmp_path / "Examples/Library").mkdir()
    enter = ["chroot"] if os.geteuid() == 0 else ["unshare", "--map-root-user", "chroot"]
    treepress = functools.partial(run, *enter, tmp_path, "/bin/treepress")
    treepress("build", "/Examples", "-o", "/site", "--strict")
    for example in [*(tmp_path / "Examples").glob("*.opml"), *(tmp_path / "Examples/Formats").iterdir()]:
        assert treepress("export", f"/{example.relative_to(tmp_path)}").strip(), example
    (tmp_path / "a.opml").write_bytes(
        '<?xml version="1.0" encoding="sjis"?><opml><body><outline text="日本"/></body></opml>'.encode("cp932")
    )
    assert treepress("export", "/a.opml") == "日本\n"


# Python has an older GB18030 than the web. The others are the manual's exceptions.
DIFFERENT = {"gb18030": "ḿ", "big5hkscs": "".join(map(chr, range(0x9FA6, 0x9FB4))), "cp437": "µ"}


@pytest.mark.parametrize(("label", "codec"), ENCODINGS.items())
def test_every_letter_of_every_encoding_is_read(tmp_path, label, codec):
    letters = [letter for letter in map(chr, range(0xA1, 0xD7A4)) if unicodedata.category(letter) in ("Lu", "Ll", "Lo")]
    letters = [letter for letter in [*letters, "€"] if letter.encode(codec, "ignore").decode(codec) == letter]
    letters = [letter for letter in letters if letter not in DIFFERENT.get(codec, "")]
    (tmp_path / "a.txt").write_bytes("\n".join(letters).encode(codec))
    read = run(ROOT / ".build/release/treepress", "export", tmp_path / "a.txt", "--from", "text", "--encoding", label)
    assert len(letters) > 20 and read.split("\n")[:-1] == letters


@pytest.mark.parametrize("length", [1, 1023, 1024, 5000])
def test_text_before_a_byte_that_only_the_web_maps_is_kept(tmp_path, length):
    (tmp_path / "a.txt").write_bytes((("面" * length).encode("gbk") + b"\x80") * 3)
    read = run(ROOT / ".build/release/treepress", "export", tmp_path / "a.txt", "--from", "text", "--encoding", "gbk")
    assert read == ("面" * length + "€") * 3 + "\n"


def test_the_wheel_gives_the_command(files, project, tmp_path):
    run(sys.executable, "-m", "venv", tmp_path / "fresh")
    run(tmp_path / "fresh/bin/pip", "install", "--no-index", files[".whl"])
    run(tmp_path / "fresh/bin/treepress", "build", cwd=project, env={})
    assert (project / "site/a/index.html").exists()


def test_the_deb_needs_nothing(files, tmp_path):
    assert run("dpkg-deb", "--field", files[".deb"], "Depends").strip() == ""
    run("dpkg-deb", "--extract", files[".deb"], tmp_path)
    assert run(tmp_path / "usr/bin/treepress", "--version").startswith("treepress ")
    assert re.fullmatch(r"[^<>]+ <[^<>@]+@[^<>]+>\n", run("dpkg-deb", "--field", files[".deb"], "Maintainer"))
    changes = gzip.decompress((tmp_path / "usr/share/doc/treepress/changelog.gz").read_bytes()).decode()
    assert changes.startswith(f"treepress ({run('dpkg-deb', '--field', files['.deb'], 'Version').strip()}) ")


@pytest.fixture
def release(files, tmp_path):
    """The release on loopback: its folder, and the variables of a job that is to fetch it."""
    version = yaml.safe_load((ROOT / "action.yml").read_text())["inputs"]["version"]["default"]
    folder = shutil.copytree(DIST, tmp_path / f"host/releases/download/v{version}")
    handler = functools.partial(http.server.SimpleHTTPRequestHandler, directory=tmp_path / "host")
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        address = f"http://127.0.0.1:{server.server_port}"
        names = {"REPOSITORY": address, "TREEPRESS_REPOSITORY": address, "VERSION": version, "PATH": os.defpath}
        yield (
            folder,
            names | {"GITHUB_PATH": str(tmp_path / "path"), "RUNNER_TEMP": str(tmp_path), "TMPDIR": str(tmp_path)},
        )
        server.shutdown()


def test_the_action_fetches_verifies_and_builds(release, files, project):
    folder, variables = release
    variables |= {"INPUT": ".", "OUTPUT": "out", "BASE_URL": "https://example.org/", "ARGUMENTS": "--from mkdocs"}
    action = functools.partial(run, ROOT / "Scripts/action", cwd=project)
    action(env=variables | {"SHA256": ""})
    assert "https://example.org/a/" in (project / "out/sitemap.xml").read_text()
    with pytest.raises(subprocess.CalledProcessError):
        action(env=variables | {"SHA256": "0" * 64})
    with (folder / files[".gz"].name).open("ab") as archive:
        archive.write(b"\0")
    with pytest.raises(subprocess.CalledProcessError) as failure:
        action(env=variables | {"SHA256": ""})
    assert "checksum" in failure.value.stdout


def test_init_adds_only_a_workflow_to_a_project_and_it_works(release, project):
    before = set(project.rglob("*"))
    run(ROOT / ".build/release/treepress", "init", "--ci", "gitlab", cwd=project)
    assert set(project.rglob("*")) - before == {project / ".gitlab-ci.yml"}
    job = yaml.safe_load((project / ".gitlab-ci.yml").read_text())["pages"]
    variables = release[1] | job["variables"] | {"CI_PAGES_URL": "https://example.org/"}
    run("bash", "-ec", job["script"][0], cwd=project, env=variables)
    assert (project / "public/a/index.html").exists()
