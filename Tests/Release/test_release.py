"""Tries what `make dist` wrote, as its users get it."""

import functools
import hashlib
import http.server
import os
import shutil
import subprocess
import sys
import threading
from pathlib import Path

import pytest
import yaml

from outlines import ROOT

DIST = ROOT / "dist"
TEXTS = {
    "shift_jis": ("cp932", "日本①\\"),
    "euc-jp": ("euc_jp", "日本語"),
    "iso-2022-jp": ("iso2022_jp", "日本語"),
    "gb2312": ("gb18030", "中文𠀀"),
    "big5": ("big5", "中文"),
    "euc-kr": ("cp949", "한글똠"),
    "windows-1251": ("cp1251", "Привет"),
    "koi8-r": ("koi8_r", "Привет"),
    "iso-8859-1": ("cp1252", "café €"),
    "iso-8859-2": ("iso8859_2", "Łódź"),
    "windows-1255": ("cp1255", "שלום"),
    "windows-874": ("cp874", "ไทย…"),
    "macintosh": ("mac_roman", "café"),
    "utf-16": ("utf-16", "é𠀀"),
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


def test_what_a_build_runs_first_is_linked_first():
    symbols = run("nm", "--numeric-sort", "--format=just-symbols", ROOT / ".build/release/treepress").split()
    # Left to itself, the linker puts the libraries after all our own code.
    first_of_help = next(place for place, name in enumerate(symbols) if "TreepressCLI4Help" in name)
    assert symbols.index("xmlParseChunk") < first_of_help


def test_the_binary_works_in_an_empty_root(files, tmp_path):
    run("tar", "-xzf", files[".gz"], "-C", tmp_path, "--strip-components", "1")
    assert "libxml2" in (tmp_path / "share/doc/treepress/third-party").read_text()
    shutil.copytree(ROOT / "Examples", tmp_path / "Examples", ignore=shutil.ignore_patterns("Library"))
    (tmp_path / "Examples/Library").mkdir()
    enter = ["chroot"] if os.geteuid() == 0 else ["unshare", "--map-root-user", "chroot"]
    treepress = functools.partial(run, *enter, tmp_path, "/bin/treepress")
    treepress("build", "/Examples", "-o", "/site", "--strict")
    for example in [*(tmp_path / "Examples").glob("*.opml"), *(tmp_path / "Examples/Formats").iterdir()]:
        assert treepress("export", f"/{example.relative_to(tmp_path)}").strip(), example
    for label, (codec, text) in TEXTS.items():
        source = f'<?xml version="1.0" encoding="{label}"?><opml><body><outline text="{text}"/></body></opml>'
        (tmp_path / "a.opml").write_bytes(source.encode(codec))
        assert treepress("export", "/a.opml") == text + "\n", label


def test_the_wheel_gives_the_command(files, project, tmp_path):
    run(sys.executable, "-m", "venv", tmp_path / "fresh")
    run(tmp_path / "fresh/bin/pip", "install", "--no-index", files[".whl"])
    run(tmp_path / "fresh/bin/treepress", "build", cwd=project, env={})
    assert (project / "site/a/index.html").exists()


def test_the_deb_needs_nothing(files, tmp_path):
    assert run("dpkg-deb", "--field", files[".deb"], "Depends").strip() == ""
    run("dpkg-deb", "--extract", files[".deb"], tmp_path)
    assert run(tmp_path / "usr/bin/treepress", "--version").startswith("treepress ")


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
