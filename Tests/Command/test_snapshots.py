"""The whole output for the examples, and for a small project of each kind. `make snapshots` renews the records."""

import hashlib
import json
import os
import re
import shutil

import pytest

from outlines import ROOT

SNAPSHOTS = ROOT / "Tests/Snapshots"
PROJECTS = ROOT / "Tests/Fixtures/projects"
# Each is a folder, and what follows `build` in it.
BUILDS = {
    "examples": (ROOT / "Examples", ["."]),
    "one-outline": (ROOT / "Examples", ["allotment-plan.opml"]),
    "one-file": (ROOT / "Examples", ["wanderung.md"]),
    "folder": (PROJECTS / "folder", ["."]),
    **{kind: (PROJECTS / kind, []) for kind in ["mkdocs", "mdbook", "docc", "docusaurus", "vault"]},
}
DATA = re.compile(r"_treepress/(rows|terms|postings|passages|navigation|lookup|words|ids|search)\.")


def digest(text):
    return hashlib.sha256(text.encode()).hexdigest()[:16]


def without_hash(name):
    return re.sub(r"\.[0-9a-f]{12}\.", ".HASH.", name)


def record_of_folder(folder):
    """The theme's files are recorded by their digest alone, so that a change to one is a change of one line."""
    paths = sorted(str(path.relative_to(folder)) for path in folder.rglob("*") if path.is_file())
    texts = {path: (folder / path).read_bytes().decode("utf-8", "backslashreplace") for path in paths}
    manifest = json.loads(texts.pop(".treepress-manifest.json"))
    assert sorted(manifest["files"]) == list(texts)
    theme = [path for path in texts if path.startswith("_treepress/") and not DATA.match(path)]
    record = "".join(sorted(f"{without_hash(path)} {digest(texts.pop(path))}\n" for path in theme))
    for path, text in texts.items():
        record += f"\n==> {path} <==\n{text}"
    for path in theme:
        record = record.replace(path, without_hash(path))
    return record


def record_of_page(path):
    code = r'(<script>|<style id="tp:styles">)(.*?)(?=</script>|</style>)'
    return re.sub(code, lambda found: found[1] + digest(found[2]), path.read_text("utf-8"), flags=re.DOTALL)


@pytest.mark.parametrize("name", BUILDS)
def test_the_output_is_as_recorded(run, tmp_path, name):
    folder, arguments = BUILDS[name]
    # A copy is outside any repository, whose rules could otherwise count.
    copy = shutil.copytree(folder, tmp_path / folder.name, ignore=shutil.ignore_patterns(".build", ".swiftpm"))
    output = tmp_path / ("page.html" if name == "one-file" else "site")
    messages = run("build", *arguments, "-o", output, "--diagnostics", "json", cwd=copy).stderr
    record = messages + (record_of_page(output) if output.is_file() else record_of_folder(output))
    snapshot = SNAPSHOTS / f"{name}.txt"
    if os.environ.get("RENEW_SNAPSHOTS"):
        snapshot.write_bytes(record.encode())
    assert record.split("\n") == snapshot.read_bytes().decode().split("\n"), "if this is meant, run 'make snapshots'"
