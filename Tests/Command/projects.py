"""Builds a small project, and reads what it published."""

import json
import os
import re
import subprocess
from urllib.parse import unquote

from outlines import TREEPRESS


class Built:
    def __init__(self, folder, files, *arguments, code=0):
        for name, text in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(text if isinstance(text, bytes) else text.encode())
        command = [TREEPRESS, "build", *arguments, "-o", "out", "--diagnostics", "json"]
        done = subprocess.run(command, cwd=folder, capture_output=True, text=True, timeout=120, check=False)
        assert done.returncode == code, done.stderr
        self.out = folder / "out"
        self.warnings = [f"{w['file']}:{w['line']}: {w['message']}" for w in json.loads(done.stderr)]

    def has(self, url):
        return (self.out / url).is_file()

    def text(self, url):
        return (self.out / url).read_text()

    def html(self, url):
        """The page's own markup, without the colours of code and what every element of its kind has."""
        html = re.search(r'<main.*?(?=<p class="empty"|</main>)', self.text(url), re.DOTALL)[0]
        html = re.sub(r'<span class="hl-\w+">([^<]*)</span>', r"\1", html)
        return re.sub(r' tabindex="0"| loading="lazy"', "", html).replace("&#10;", "\n").replace('"', "'")

    def redirect(self, url):
        return re.search(r'<title>Moved.*?<a href="([^"]*)"', self.text(url), re.DOTALL)[1]

    def order(self, url):
        """The pages met by following "next"."""
        met = [url]
        while link := re.search(r'<a [^>]*rel="next"[^>]*>', self.text(met[-1])):
            target = (self.out / met[-1]).parent / unquote(re.search(r'href="([^"]*)"', link[0])[1])
            met.append(str(target.resolve().relative_to(self.out.resolve())))
        return met

    def warned(self, words):
        return [warning for warning in self.warnings if words in warning]

    def everything(self):
        return "".join(f"{path}\n{path.read_text(errors='ignore')}" for path in self.out.rglob("*") if path.is_file())


def expect(html, wanted):
    """Each piece is in the markup, or with a leading "!" is not."""
    for piece in wanted:
        assert (piece[1:] not in html) if piece.startswith("!") else (piece in html), (piece, html)


class Repository:
    """A git repository whose commits have the dates that a test gives."""

    def __init__(self, folder):
        self.folder = folder
        folder.mkdir(exist_ok=True)
        self.git("init", "-q", "-b", "main")

    def git(self, *words, day="2024-01-01"):
        dates = {name: f"{day}T12:00:00Z" for name in ["GIT_AUTHOR_DATE", "GIT_COMMITTER_DATE"]}
        command = ["git", "-c", "user.name=a", "-c", "user.email=author@example.org", *words]
        return subprocess.run(command, cwd=self.folder, env=os.environ | dates, check=True, capture_output=True).stdout

    def commit(self, files, tag=None, day="2024-01-01"):
        """A file whose text is None is removed."""
        for name, text in files.items():
            (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
            (self.folder / name).unlink() if text is None else (self.folder / name).write_text(text)
        self.git("add", "--", *files)
        self.git("commit", "-q", "-m", "Change", day=day)
        if tag:
            self.git("tag", tag)


def config(**keys):
    return {"treepress.json": json.dumps(keys)}


def links(html, within):
    """The label and address of each link in the first element that has a class."""
    tag, inner = re.search(rf'<(\w+) class="[^"]*\b{within}\b[^>]*>(.*)', html, re.DOTALL).groups()
    found = re.findall(r'<a [^>]*?href="([^"]*)"[^>]*>(.*?)</a>', inner.partition(f"</{tag}>")[0], re.DOTALL)
    return [(re.sub("<[^>]*>", "", label), address) for address, label in found]
