"""Times `diff` on a million rows of which one in a hundred has changed, in turn with reading both files."""

import random
import statistics
import subprocess
import time


def changed(lines):
    """Rewords, removes, adds and moves leaves, in equal shares."""
    pick = random.Random(1)
    leaves = [place for place, line in enumerate(lines) if line.rstrip().endswith("/>")]
    chosen = pick.sample(leaves, len(lines) // 110 // 4 * 5)
    for reworded, removed, added, source, target in zip(*[iter(chosen)] * 5, strict=True):
        lines[reworded] = lines[reworded].replace('text="', 'text="the ')
        lines[removed] = ""
        lines[added] += f'<outline text="Fresh {added}"/>\n'
        lines[source], lines[target] = "", lines[target] + lines[source]
    return lines


def seconds(*commands):
    start = time.perf_counter()
    said = [
        subprocess.run(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True, check=True).stderr
        for command in commands
    ]
    return time.perf_counter() - start, said[-1].strip()


def run(treepress, work):
    old, new = work / "inputs/bushy-1m.opml", work / "changed.opml"
    new.write_text("".join(changed(old.read_text().splitlines(keepends=True))))
    reading = [[treepress, "export", path, "--depth", "1"] for path in (old, new)]
    runs = [(seconds(*reading)[0], *seconds([treepress, "diff", old, new, "--to", "jsonl"])) for _ in range(5)]
    read, compared = (statistics.median(run[column] for run in runs) for column in (0, 1))
    print("| Found | `diff` | Reading both | Ratio |\n| --- | ---: | ---: | ---: |")
    print(f"| {runs[0][2]} | {compared * 1000:,.0f} ms | {read * 1000:,.0f} ms | {compared / read:.1f} |\n")
