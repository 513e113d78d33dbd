"""Ten times an input may take at most 15 times the time and output, and a runaway one must end in seconds."""

import json
import shutil
import statistics
import subprocess
import time

import growth_of_prose
from builds import measure

ALLOWED_RATIO = 15


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)


def redirects(folder, count):
    for number in range(count):
        write(folder / f"{number // 100}/{number}.md", f"# Page {number}")
    moves = {f"old/{number}.html": f"{number // 100}/{number}.md" for number in range(count)}
    write(folder / "treepress.json", json.dumps({"redirects": moves}))
    return [folder]


def one_name_in_many_folders(folder, count):
    for number in range(count):
        write(folder / f"places/{number // 100}/{number}/Notes.md", "Some notes.")
        write(folder / f"days/{number // 100}/Day {number}.md", "See [[Notes]].")
    return [folder, "--from", "vault"]


def long_note_above_many_rows(folder, count):
    rows = "".join(f'<outline text="Row {number}"/>' for number in range(count))
    write(
        folder / "a.opml", f'<opml><body><outline text="Top" _note="{"word " * count}">{rows}</outline></body></opml>'
    )
    return [folder / "a.opml"]


def folders_that_link_twice(folder):
    for number in range(25):
        write(folder / f"{number}/a.md", "Some words.")
        for name in ["left", "right"] if number < 24 else []:
            (folder / f"{number}/{name}").symlink_to(f"../{number + 1}")
    return [folder]


def concepts_under_both_above(folder):
    lines = [
        "@prefix s: <http://www.w3.org/2004/02/skos/core#>.",
        "@prefix : <urn:x:>.",
        ":a0 a s:Concept.",
        ":b0 a s:Concept.",
    ]
    for level in range(1, 20):
        lines += [
            f':{name}{level} s:broader :a{level - 1}, :b{level - 1}; s:definition "{"word " * 200}".' for name in "ab"
        ]
    write(folder / "a.ttl", "\n".join(lines))
    return [folder / "a.ttl"]


GROWING = growth_of_prose.GROWING | {
    "A redirect for each of N pages": (redirects, 1000),
    "N links to a name that N folders hold": (one_name_in_many_folders, 500),
    "A note of N words above N rows": (long_note_above_many_rows, 4000),
}
HOSTILE = growth_of_prose.HOSTILE | {
    "25 folders that each link twice to the next": folders_that_link_twice,
    "20 levels of two concepts, each under both above": concepts_under_both_above,
}


def fresh(work):
    shutil.rmtree(work / "growth", ignore_errors=True)
    (work / "growth").mkdir()
    return work / "growth"


def cost(treepress, arguments, output):
    """The median seconds, and the bytes written."""
    seconds = statistics.median(measure([treepress, "build", *arguments, "-o", output], output)[0] for _ in range(5))
    return seconds, sum(path.stat().st_size for path in output.rglob("*") if path.is_file())


def run(treepress, work):
    output = work / "output"
    print("| Input | N | Time | At 10 N | Ratio | Output | At 10 N | Ratio | Holds |")
    print("| --- | ---: | ---: | ---: | ---: | ---: | ---: | ---: | --- |")
    for name, (make, count) in GROWING.items():
        (short, small), (long, large) = (cost(treepress, make(fresh(work), n), output) for n in (count, count * 10))
        times = f"{short * 1000:,.0f} ms | {long * 1000:,.0f} ms | {long / short:.1f}"
        sizes = f"{small / 1e6:.1f} MB | {large / 1e6:.1f} MB | {large / small:.1f}"
        holds = max(long / short, large / small) <= ALLOWED_RATIO
        print(f"| {name} | {count:,} | {times} | {sizes} | {'Yes' if holds else 'No'} |", flush=True)
    print("\n| Input | Outcome | Time | Memory |\n| --- | --- | ---: | ---: |")
    for name, make in HOSTILE.items():
        shutil.rmtree(output, ignore_errors=True)
        timed = ["/usr/bin/time", "--quiet", "--format", "%M", "--output", work / "peak.txt"]
        command = [*timed, treepress, "build", *make(fresh(work)), "-o", output]
        start = time.perf_counter()
        code = subprocess.run(command, stderr=subprocess.DEVNULL, timeout=120, check=False).returncode
        seconds, megabytes = time.perf_counter() - start, int((work / "peak.txt").read_text()) / 1024
        outcome = {0: "Built", 1: "Refused"}.get(code, f"Exit code {code}")
        print(f"| {name} | {outcome} | {seconds:.2f} s | {megabytes:.0f} MB |", flush=True)
    print()
