"""Times treepress in turn with a peer that writes only a bare page from the same input."""

import os
import shutil
import statistics
import subprocess
import time
import zlib
from pathlib import Path

STYLESHEET = """<xsl:stylesheet version="1.0" xmlns:xsl="http://www.w3.org/1999/XSL/Transform">
<xsl:output method="html" encoding="UTF-8"/>
<xsl:template match="/"><html><body><ul><xsl:apply-templates select="opml/body/outline"/></ul></body></html>
</xsl:template>
<xsl:template match="outline[outline]"><li><details><summary><xsl:value-of select="@text"/></summary>
<xsl:value-of select="@_note"/><ul><xsl:apply-templates select="outline"/></ul></details></li></xsl:template>
<xsl:template match="outline"><li><xsl:value-of select="@text"/><xsl:value-of select="@_note"/></li></xsl:template>
</xsl:stylesheet>"""

HUGO_FILES = {
    "hugo.toml": 'disableKinds = ["taxonomy", "term", "rss", "sitemap", "section"]\n',
    "layouts/home.html": '<ul>{{ partial "rows.html" hugo.Data.outline }}</ul>',
    "layouts/page.html": "{{ .Content }}",
    "layouts/_partials/rows.html": "{{ range . }}<li>{{ if .children }}<details><summary>{{ .name }}</summary><ul>"
    '{{ partial "rows.html" .children }}</ul></details>{{ else }}{{ .name }}{{ end }}</li>{{ end }}',
}

RUNS = {
    "small.opml": 41,
    "bushy-100k.opml": 9,
    "bushy-1m.opml": 5,
    "siblings-100k.opml": 9,
    "levels-1000.opml": 9,
    "rich-100k.opml": 9,
    "non-latin-100k.opml": 9,
    "bushy-100k.json": 9,
    "documents": 15,
}


def peer_command(source, work, output):
    if source.suffix == ".opml":
        (work / "bare.xsl").write_text(STYLESHEET)
        # Without --huge it stops at 256 levels.
        return "xsltproc", [
            "xsltproc",
            "--huge",
            "-o",
            output / "index.html",
            work / "bare.xsl",
            source,
        ]
    project = work / "hugo"
    shutil.rmtree(project, ignore_errors=True)
    for name, text in HUGO_FILES.items():
        (project / name).parent.mkdir(parents=True, exist_ok=True)
        (project / name).write_text(text)
    if source.is_dir():
        shutil.copytree(source, project / "content")
    else:
        (project / "data").mkdir()
        shutil.copy(source, project / "data/outline.json")
    return "Hugo", [
        Path(".tools/bench/bin/hugo"),
        "--quiet",
        "--source",
        project,
        "--destination",
        output,
    ]


def measure(command, output):
    """Seconds and peak megabytes for one build into an empty folder."""
    shutil.rmtree(output, ignore_errors=True)
    output.mkdir()
    os.sync()
    # A child's own peak would count this process's memory too.
    peak = output.with_name("peak.txt")
    timed = ["/usr/bin/time", "--format", "%M", "--output", peak, *command]
    start = time.perf_counter()
    done = subprocess.run(timed, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, check=False)
    seconds = time.perf_counter() - start
    if done.returncode != 0 or not (output / "index.html").exists():
        raise SystemExit(f"failed: {command}")
    return seconds, int(peak.read_text()) / 1024


def in_turn(first, second, output, runs):
    """The median seconds and megabytes of the first command, and then of the second."""
    pairs = [(*measure(first, output), *measure(second, output)) for _ in range(runs)]
    return [statistics.median(column) for column in zip(*pairs, strict=True)]


def gzipped_size(paths):
    total = 0
    for path in paths:
        packer = zlib.compressobj(6, wbits=31)
        with path.open("rb") as file:
            total += sum(len(packer.compress(block)) for block in iter(lambda file=file: file.read(1 << 18), b""))
        total += len(packer.flush())
    return total


def run(treepress, work):
    print("| Input | treepress | Peer | Time ratio | Memory | Peer's | Memory ratio | Index ÷ input, gzipped |")
    print("| --- | ---: | ---: | ---: | ---: | ---: | ---: | ---: |")
    medians = {}
    for name, runs in RUNS.items():
        source, output = work / "inputs" / name, work / "output"
        peer, command = peer_command(source, work, output)
        ours = [treepress, "build", source, "-o", output, "--quiet"]
        peer_time, peer_memory, own_time, own_memory = in_turn(command, ours, output, runs)
        medians[name] = own_time
        index = gzipped_size(output.glob("_treepress/rows.*.js"))
        size = f"{index / gzipped_size([source]):.2f}" if index and source.is_file() else ""
        memory = f"{own_memory:.0f} MB | {peer_memory:.0f} MB | {own_memory / peer_memory:.2f}"
        times = f"{own_time * 1000:,.1f} ms | {peer} {peer_time * 1000:,.1f} ms | {own_time / peer_time:.2f}"
        print(f"| {name} | {times} | {memory} | {size} |", flush=True)
    print(f"\nTen times the rows take {medians['bushy-1m.opml'] / medians['bushy-100k.opml']:.1f} times as long.\n")
