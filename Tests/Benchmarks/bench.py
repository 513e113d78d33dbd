"""Usage: make bench [ONLY=builds|projects|pages|network|ranking|sites]. Prints the tables of docs/performance.md."""

import importlib
import subprocess
import sys
from pathlib import Path

work = Path(".build/bench").resolve()
# Inputs are made in another process, and Playwright is imported late, to keep this one's memory out of the figures.
subprocess.run([sys.executable, Path(__file__).with_name("inputs.py"), work / "inputs"], check=True)
for part in sys.argv[1:] or ["builds", "projects", "pages", "network", "ranking", "sites"]:
    importlib.import_module(part).run(Path(".build/release/treepress").resolve(), work)
