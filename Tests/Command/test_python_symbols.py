"""Python's API reference, through the real griffe."""

import os
import re
import subprocess
import sys
import zlib
from pathlib import Path

import pytest
from projects import Built, expect

PACKAGE = {
    "src/pantry/__init__.py": '"""Stores food."""\nopen("ran", "w")\nfrom ._shelves import Shelf\n__all__ = ["Shelf"]\n',
    "src/pantry/_shelves.py": '''\
class Jar:
    """Keeps jam."""


class Board:
    """A plank."""

    def wipe(self):
        """Wipes it."""


class Shelf(Board):
    """Holds jars. See [the method][pantry.Shelf.take]. <script>alert(1)</script>"""

    def __init__(self, width: int = 3):
        """Makes a shelf."""

    def take(self, name: str, /, *, count: int | None = None) -> "list[Jar]":
        """Takes jars.

        Args:
            name: What is on the label.
            count: How many.

        Returns:
            The jars.

        Raises:
            KeyError: If there is none.
        """

    def add(self, jar: Jar):
        """Adds a jar."""

    def bare(self): ...

    def _dust(self):
        """hunter2"""
''',
}


@pytest.fixture(autouse=True)
def with_griffe(monkeypatch):
    monkeypatch.setenv("PATH", f"{Path(sys.executable).parent}:{os.environ['PATH']}")


def build(folder, page="::: pantry.Shelf", options="", files=None, arguments=(), code=0):
    settings = (
        f"site_name: P\nplugins: [mkdocstrings: {{handlers: {{python: {{paths: [src], options: {{{options}}}}}}}}}]"
    )
    own = {"mkdocs.yml": settings, "docs/index.md": "# API\n\n" + page}
    return Built(folder, PACKAGE | own | (files or {}), *arguments, code=code)


def anchors(site):
    return [name.removeprefix("pantry.Shelf") for name in re.findall(r"id='(pantry[\w.]*)'", site.html("index.html"))]


def test_an_object_is_drawn_in_place_and_nothing_is_imported(tmp_path):
    site = build(tmp_path, "Before.\n\n::: pantry.Shelf\n\nAfter.", files={"docs/b.md": "[It][pantry.Shelf.add]"})
    wanted = ["Holds jars.", "Bases:", "take(name, /, *, count=None)", "What is on the label.", "KeyError", "After."]
    expect(site.html("index.html"), [*wanted, "Source code in", "#pantry.Shelf.take'>the method", "!<script>alert"])
    expect(site.html("b/index.html"), ["href='../index.html#pantry.Shelf.add'"])
    assert site.warnings == site.warned("<script>") and not list(tmp_path.rglob("ran"))
    assert "hunter2" not in build(tmp_path, options="show_source: false").everything()
    assert str(tmp_path) not in site.everything().replace(str(site.out), "")


@pytest.mark.parametrize(
    ("options", "wanted"),
    [
        ("", ["", ".__init__", ".add", ".take"]),
        ("members_order: source", ["", ".__init__", ".take", ".add"]),
        ("members: [take, add]", ["", ".take", ".add"]),
        ("members: false", [""]),
        ("filters: ['!^_', '!^t']", ["", ".add"]),
        ("inherited_members: true", ["", ".__init__", ".add", ".take", ".wipe"]),
        ("show_if_no_docstring: true", ["", ".__init__", ".add", ".bare", ".take"]),
        ("merge_init_into_class: true", ["", ".add", ".take"]),
        ("show_root_toc_entry: false", [".__init__", ".add", ".take"]),
    ],
)
def test_options_choose_and_order_members(tmp_path, options, wanted):
    assert anchors(build(tmp_path, options=options)) == wanted


@pytest.mark.parametrize(
    ("options", "wanted"),
    [
        ("show_root_heading: true", ["<code>pantry.Shelf</code>"]),
        ("show_root_heading: true, show_root_full_path: false", ["<code>Shelf</code>"]),
        ("show_source: false, show_bases: false", ["!Source code", "!Bases"]),
        ("docstring_section_style: list", ["<dl", "!<th>Description"]),
        ("show_source: false, show_signature_annotations: true", ["count: int | None = None) -&gt; list[Jar]"]),
        (
            "separate_signature: true, show_signature_annotations: true, signature_crossrefs: true",
            ["<code>add</code>", "add(jar: <a href='#pantry._shelves.Jar'>Jar</a>)"],
        ),
    ],
)
def test_options_say_how_it_is_drawn(tmp_path, options, wanted):
    expect(build(tmp_path, "::: pantry.Shelf\n\n::: pantry._shelves.Jar", options).html("index.html"), wanted)


def test_a_block_has_its_own_options_and_level_and_an_unknown_option_warns_once(tmp_path):
    block = "### ::: pantry.Shelf.{}\n    options:\n      show_root_heading: true\n      sparkle: true\n\n"
    site = build(tmp_path, "## Methods\n\n" + block.format("add") + block.format("take"))
    assert anchors(site) == [".add", ".take"] and site.html("index.html").count("<h3") == 2
    assert len(site.warnings) == 1 and site.warned("sparkle")


@pytest.mark.parametrize(
    ("style", "text"),
    [
        ("numpy", "Parameters\n    ----------\n    size : int\n        In litres."),
        ("sphinx", ":param int size: In litres."),
    ],
)
def test_other_styles_of_docstring(tmp_path, style, text):
    files = {"src/jam.py": f'def cook(size):\n    """Cooks.\n\n    {text}\n    """\n'}
    site = build(tmp_path, "::: jam.cook", f"docstring_style: {style}, show_source: false", files)
    expect(
        site.html("index.html"), ["<th>Name", "<code>size</code>", "<code>int</code>", "In litres.", "!:param", "!----"]
    )


def test_what_is_missing_is_warned_of_at_its_line(tmp_path):
    site = build(tmp_path, "::: pantry.Gone\n\nSee [it][pantry.Lost].\n\n::: pantry.Shelf")
    assert site.warned("index.md:3: cannot show 'pantry.Gone'") and site.warned("index.md:5: broken link 'pantry.Lost'")


def test_the_inventory_lists_each_object_with_its_address(tmp_path):
    *head, packed = (build(tmp_path).out / "objects.inv").read_bytes().split(b"\n", 4)
    assert head[0] == b"# Sphinx inventory version 2"
    assert re.search(rb"^pantry.Shelf.add py:\w+ 1 #(\$|pantry.Shelf.add) -$", zlib.decompress(packed), re.MULTILINE)


def test_without_griffe_the_build_stops_unless_it_is_given_the_json(tmp_path, monkeypatch):
    build(tmp_path)
    words = ["griffe", "dump", "pantry", "-s", "src", "-X", "-f", "-r", "-d", "google", "-o", "api.json"]
    subprocess.run(words, cwd=tmp_path, check=True)
    monkeypatch.setenv("PATH", str(tmp_path))
    assert build(tmp_path, code=1).warned('pip install "treepress[python]"')
    assert anchors(build(tmp_path, arguments=["--symbols", "api.json"])) == ["", ".__init__", ".add", ".take"]
    expect(Built(tmp_path, {}, "api.json").html("api/pantry/index.html"), ["Stores food.", "Shelf", "!hunter2"])
