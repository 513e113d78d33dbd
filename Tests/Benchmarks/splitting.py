"""Times an outline of 100,000 rows as 1,000 pages, in turn with the same as one."""

from builds import in_turn


def run(treepress, work):
    source, output = work / "inputs/bushy-100k.opml", work / "output"
    whole = [treepress, "build", source, "-o", output, "--quiet"]
    whole_time, whole_memory, time, memory = in_turn(whole, [*whole, "--split", "3"], output, 9)
    pages = sum(".part-" not in path.name for path in output.glob("*.html"))
    print("| Pages | Split | Not split | Ratio | Memory | Not split |\n| ---: | ---: | ---: | ---: | ---: | ---: |")
    times = f"{time * 1000:,.0f} ms | {whole_time * 1000:,.0f} ms | {time / whole_time:.1f}"
    print(f"| {pages:,} | {times} | {memory:.0f} MB | {whole_memory:.0f} MB |\n")
