"""Usage: make bench [ONLY=PART]. Prints the tables of docs/performance.md."""

import importlib
import subprocess
import sys
from pathlib import Path

PARTS = "guard growth builds splitting comparing workbooks projects symbols editions pages network ranking sites"

work = Path(".build/bench").resolve()
subprocess.run([sys.executable, Path(__file__).with_name("inputs.py"), work / "inputs"], check=True)
for part in sys.argv[1:] or PARTS.split():
    importlib.import_module(part).run(Path(".build/release/treepress").resolve(), work)
