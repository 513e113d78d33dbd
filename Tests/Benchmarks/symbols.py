"""Times API references beside DocC and mkdocstrings, and ten times the symbols beside one."""

import csv
import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

from builds import in_turn

PROJECTS = Path("../shared/projects").resolve()
# Each project's own options, less those that need a module which its sample lacks.
OPTIONS = {
    "obstore": "docstring_section_style: list, separate_signature: true, show_root_heading: true, "
    "show_signature_annotations: true, show_source: false, signature_crossrefs: true",
    "mkdocs": "docstring_section_style: list, members_order: source, show_root_heading: true, show_source: false, "
    "show_signature_annotations: true",
    "narwhals": "separate_signature: true, show_signature_annotations: true",
}
SETTINGS = """site_name: API
theme: {name: material}
markdown_extensions: [admonition, attr_list, pymdownx.superfences]
plugins: [search, mkdocstrings: {handlers: {python: {paths: [packages], options: {allow_inspection: false, OPTIONS}}}}]
exclude_docs: user-guide/cli.md
"""


def report(name, peer, figures):
    peer_time, peer_memory, own_time, own_memory = figures
    times = f"{own_time * 1000:,.0f} ms | {peer} {peer_time * 1000:,.0f} ms | {own_time / peer_time:.2f}"
    print(f"| {name} | {times} | {own_memory:.0f} MB | {peer_memory:.0f} MB |", flush=True)


def swift(treepress, work):
    """DocC takes one module at a time."""
    subprocess.run(["make", "--silent", "symbols"], check=True, stdout=subprocess.DEVNULL)
    catalog, output = work / "OutlineCore.docc", work / "output"
    shutil.rmtree(catalog, ignore_errors=True)
    catalog.mkdir()
    for graph in Path(".build/symbols").glob("OutlineCore[.@]*"):
        shutil.copy(graph, catalog)
    ours = [treepress, "build", catalog, "-o", output, "--quiet"]
    report("OutlineCore", "DocC", in_turn(["docc", "convert", catalog, "-o", output], ours, output, 9))
    return catalog / "OutlineCore.symbols.json"


def python(treepress, work, name, package):
    folder, output = work / name, work / "output"
    shutil.rmtree(folder, ignore_errors=True)
    shutil.copytree(PROJECTS / name / "docs", folder / "docs")
    install = [sys.executable, "-m", "pip", "install", "--quiet", "--no-deps", "--target", folder / "packages", package]
    subprocess.run(install, check=True, capture_output=True)
    settings = folder / "mkdocs.yml"
    settings.write_text(SETTINGS.replace("OPTIONS", OPTIONS[name]))
    peer = [sys.executable, "-m", "mkdocs", "build", "-q", "-f", settings, "-d", output]
    report(name, "MkDocs", in_turn(peer, [treepress, "build", settings, "-o", output, "--quiet"], output, 5))


def multiplied(graph, times, path):
    """The same module with each of its types so many times over."""
    original, symbols, relationships = json.loads(graph.read_text()), [], []
    for number in range(times):
        copy = json.loads(graph.read_text().replace('"s:11OutlineCore', f'"s:{number}OutlineCore'))
        for symbol in copy["symbols"]:
            symbol["pathComponents"][0] += str(number)
        symbols += copy["symbols"]
        relationships += copy["relationships"]
    path.write_text(json.dumps(original | {"symbols": symbols, "relationships": relationships}))
    return len(symbols)


def run(treepress, work):
    os.environ["PATH"] = f"{Path(sys.executable).parent}:{os.environ['PATH']}"
    print("| API | treepress | Peer | Time ratio | Memory | Peer's |\n| --- | ---: | ---: | ---: | ---: | ---: |")
    graph = swift(treepress, work)
    listed = (PROJECTS / "projects.tsv").read_text().splitlines() if PROJECTS.exists() else []
    for entry in csv.DictReader(listed, delimiter="\t"):
        if entry["name"] in OPTIONS:
            python(treepress, work, entry["name"], entry["package"])
    paths = [work / "few.symbols.json", work / "many.symbols.json"]
    few, many = (multiplied(graph, times, path) for times, path in zip([10, 100], paths, strict=True))
    commands = [[treepress, "build", path, "-o", work / "output", "--quiet"] for path in paths]
    short, _, long, _ = in_turn(*commands, work / "output", 5)
    print(f"\n{many:,} symbols take {long:.2f} s, {long / short:.1f} times as long as {few:,}.\n")
