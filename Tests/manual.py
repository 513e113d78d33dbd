"""Follows a page of the manual as its reader would: saves its files, and runs its commands."""

import os
import re
import signal
import subprocess
import urllib.request
from pathlib import Path

from outlines import ROOT, TREEPRESS


def sections(page):
    """The text under each second-level heading."""
    return dict(re.findall(r"^## (.*)\n((?:(?!## ).*\n)*)", (ROOT / "docs" / page).read_text(), re.MULTILINE))


def follow(text, folder):
    """Returns what each command printed, or for a server its front page."""
    environment = os.environ | {"PATH": f"{Path(TREEPRESS).parent}:{os.environ['PATH']}"}
    options = {"shell": True, "cwd": folder, "env": environment, "text": True}
    printed = []
    for language, name, body in re.findall(r'^```(\w+)(?: title="(.*?)")?\n(.*?)^```', text, re.MULTILINE | re.DOTALL):
        if name:
            (folder / name).write_text(body)
        for command in body.splitlines() if language == "sh" else []:
            if command.startswith("treepress serve"):
                printed.append(served(command, options))
                continue
            done = subprocess.run(command, capture_output=True, timeout=60, check=False, **options)
            assert done.returncode == 0 and "warning" not in done.stderr, f"{command}: {done.stderr}"
            printed.append(done.stdout + done.stderr)
    return printed


def served(command, options):
    with subprocess.Popen(f"exec {command} --port 0", stderr=subprocess.PIPE, **options) as server:
        try:
            address = next(found[0] for line in server.stderr if (found := re.search(r"http://[^ ]*/", line)))
            with urllib.request.urlopen(address, timeout=30) as page:
                return page.read().decode()
        finally:
            server.send_signal(signal.SIGINT)
