"""Usage: make bench [ONLY=guard|growth|builds|projects|pages|network|ranking|sites]. For docs/performance.md."""

import importlib
import subprocess
import sys
from pathlib import Path

work = Path(".build/bench").resolve()
subprocess.run([sys.executable, Path(__file__).with_name("inputs.py"), work / "inputs"], check=True)
for part in sys.argv[1:] or ["guard", "growth", "builds", "projects", "pages", "network", "ranking", "sites"]:
    importlib.import_module(part).run(Path(".build/release/treepress").resolve(), work)
