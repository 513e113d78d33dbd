"""Times today's build in turn with the last release. Each input must stay within 15% of its time and its memory."""

import shutil
import subprocess
import tempfile
from pathlib import Path

from builds import RUNS, in_turn
from projects import SITES, many_pages

RELEASE = "d1eed0f"
ALLOWED_RATIO = 1.15
# A small build is mostly start-up, which varies by more than that.
ALLOWED_SECONDS = 0.015


def released_binary():
    """Built once, and kept in the temporary folder."""
    folder = Path(tempfile.gettempdir()) / f"treepress-{RELEASE}"
    binary = folder / ".build/release/treepress"
    if not binary.exists():
        shutil.rmtree(folder, ignore_errors=True)
        subprocess.run(["git", "clone", "--quiet", ".", folder], check=True)
        subprocess.run(["git", "checkout", "--quiet", RELEASE], cwd=folder, check=True)
        subprocess.run(["make", "build"], cwd=folder, stdout=subprocess.DEVNULL, check=True)
    return binary


def inputs(work):
    """Each has a name, a path, and how often it is built."""
    yield from ((name, work / "inputs" / name, runs) for name, runs in RUNS.items())
    if SITES.exists():
        yield "The Nomicon", SITES / "nomicon/book.toml", 15
        yield "uv", SITES / "uv/mkdocs.yml", 15
    yield "10,000 pages", many_pages(work), 3


def run(treepress, work):
    release, output = released_binary(), work / "output"
    print(f"| Input | Time | At {RELEASE} | Ratio | Memory | At {RELEASE} | Ratio | Holds |")
    print("| --- | ---: | ---: | ---: | ---: | ---: | ---: | --- |")
    for name, source, runs in inputs(work):
        old, new = ([binary, "build", source, "-o", output, "--quiet"] for binary in (release, treepress))
        old_time, old_memory, time, memory = in_turn(old, new, output, runs)
        holds = time <= old_time * ALLOWED_RATIO + ALLOWED_SECONDS and memory <= old_memory * ALLOWED_RATIO
        times = f"{time * 1000:,.0f} ms | {old_time * 1000:,.0f} ms | {time / old_time:.2f}"
        sizes = f"{memory:.1f} MB | {old_memory:.1f} MB | {memory / old_memory:.2f}"
        print(f"| {name} | {times} | {sizes} | {'Yes' if holds else 'No'} |", flush=True)
    print()
