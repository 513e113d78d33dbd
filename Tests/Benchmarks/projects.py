"""Times real projects beside their own generators, and an edit in a large site beside its whole build."""

import re
import shutil
import statistics
import subprocess
import time
from pathlib import Path

from builds import in_turn, measure

SITES = Path("../shared/sites").resolve()
TOOLS = Path(".tools").resolve()


def nomicon(folder, output):
    # The sample has no style sheets, and mdBook stops at a missing one.
    (folder / "theme").mkdir()
    (folder / "theme/nomicon.css").touch()
    return "mdBook", "book.toml", [TOOLS / "bench/bin/mdbook", "build", folder, "--dest-dir", output]


def uv(folder, output):
    # Both are given the settings without what the sample lacks or the peer cannot run.
    settings = (folder / "mkdocs.yml").read_text()
    settings = re.sub(r"^(site_dir|  custom_dir|  analytics):.*\n(    .*\n)*", "", settings, flags=re.MULTILINE)
    settings = re.sub(r"^  - (git-revision.*|llmstxt):\n(    .*\n|\n)*", "", settings, flags=re.MULTILINE)
    (folder / "mkdocs.yml").write_text(f"site_dir: {output.name}\n{settings}")
    return "Zensical", "mkdocs.yml", [TOOLS / "peers/bin/zensical", "build", "--clean", "-f", folder / "mkdocs.yml"]


def compare(treepress, work):
    print("| Project | treepress | Peer | Time ratio | Memory | Peer's |")
    print("| --- | ---: | ---: | ---: | ---: | ---: |")
    for prepare in (nomicon, uv):
        folder = work / prepare.__name__
        shutil.rmtree(folder, ignore_errors=True)
        shutil.copytree(SITES / prepare.__name__, folder)
        output = folder / "built"
        peer, settings, command = prepare(folder, output)
        ours = [treepress, "build", folder / settings, "-o", output, "--quiet"]
        peer_time, peer_memory, own_time, own_memory = in_turn(command, ours, output, 5)
        times = f"{own_time * 1000:,.0f} ms | {peer} {peer_time * 1000:,.0f} ms | {own_time / peer_time:.2f}"
        print(f"| {folder.name} | {times} | {own_memory:.0f} MB | {peer_memory:.0f} MB |", flush=True)


def ticks(process):
    return sum(map(int, Path(f"/proc/{process.pid}/stat").read_text().split()[13:15]))


def many_pages(work):
    """Ten copies of the 1,000 documents."""
    folder = work / "many"
    shutil.rmtree(folder, ignore_errors=True)
    for number in range(10):
        shutil.copytree(work / "inputs/documents", folder / f"book-{number}")
    return folder


def watch(treepress, work):
    folder, output = many_pages(work), work / "output"
    command = [treepress, "build", folder, "-o", output]
    whole, memory = map(statistics.median, zip(*(measure(command, output) for _ in range(3)), strict=True))
    source, page, edits = folder / "book-5/part-9/page-460.md", output / "book-5/part-9/page-460.html", []
    with subprocess.Popen([*command, "--watch"], stderr=subprocess.PIPE, text=True) as process:
        next(line for line in process.stderr if "Watching" in line)
        before = ticks(process)
        time.sleep(5)
        idle = ticks(process) - before
        for number in range(9):
            start = time.perf_counter()
            source.write_text(f"{source.read_text()}\nEdit{number}\n")
            while f"Edit{number}" not in page.read_text():
                time.sleep(0.002)
            edits.append(time.perf_counter() - start)
            time.sleep(0.3)
        process.kill()
    edit = statistics.median(edits)
    print("\n| 10,000 pages | Whole build | Memory | One edit, to its page | Ratio | CPU in 5 idle seconds |")
    print("| --- | ---: | ---: | ---: | ---: | ---: |")
    print(
        f"| Watching | {whole:.1f} s | {memory:.0f} MB | {edit * 1000:.0f} ms | {edit / whole:.2f} | {idle * 10} ms |\n"
    )


def run(treepress, work):
    if SITES.exists():
        compare(treepress, work)
    else:
        print("Skipped the public projects: ../shared is absent.")
    watch(treepress, work)
