"""Times ten versions of uv's manual in turn with fewer. Each version changes a tenth of the pages."""

import json
import shutil
import subprocess

from builds import in_turn
from projects import SITES, uv


def run(treepress, work):
    if not SITES.exists():
        return print("Skipped the versions: ../shared is absent.")
    folder, output = work / "versions", work / "output"
    shutil.rmtree(folder, ignore_errors=True)
    shutil.copytree(SITES / "uv", folder)
    uv(folder, output)
    git = ["git", "-C", folder, "-c", "user.name=bench", "-c", "user.email="]
    subprocess.run([*git, "init", "-q"], check=True)
    for number in range(1, 11):
        for page in sorted(folder.rglob("*.md"))[number - 1 :: 10]:
            page.write_text(f"{page.read_text()}\nNew in version {number}.\n")
        for words in [["add", "."], ["commit", "-qm", "Release"], ["tag", f"v{number}"]]:
            subprocess.run([*git, *words], check=True)

    def command(count):
        settings = folder / f"versions-{count}.json"
        settings.write_text(json.dumps({"versions": [f"v{10 - age}" for age in range(1, count)]}))
        return [treepress, "build", folder, "--config", settings, "-o", output, "--quiet"]

    print("| Versions | Time | Beside one | Memory | Beside one |\n| ---: | ---: | ---: | ---: | ---: |")
    for count in [2, 5, 10]:
        one_time, one_memory, time, memory = in_turn(command(1), command(count), output, 7)
        print(
            f"| {count} | {time * 1000:,.0f} ms | {time / one_time:.1f} | {memory:.0f} MB | {memory / one_memory:.2f} |"
        )
    print()
