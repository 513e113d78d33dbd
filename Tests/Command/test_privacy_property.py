"""Plants a word in a source that a random rule withholds, reaches for it at random, and looks for it everywhere."""

import json
import random
import subprocess
from dataclasses import dataclass, field

import pytest

from outlines import TREEPRESS
from sheets import FIXTURES, HIDDEN

CHOSEN = "---\npublish: true\n---\n"
SNIPPETS = "markdown_extensions: [pymdownx.snippets]\n"
PLUGINS = "plugins:\n- include-markdown\n- llmstxt\n- awesome-nav\n- blog: {post_dir: club}\n"


@dataclass
class Rule:
    """A way to withhold `docs/club/loan.md`."""

    files: dict = field(default_factory=dict)
    front_matter: str = ""
    flags: tuple = ()
    # A generator lets a page include a file that has no address of its own.
    allows_includes: bool = False
    # Naming it publishes it: alone, or also among others.
    yields_to: tuple = ()


def mkdocs(settings):
    return {"mkdocs.yml": SNIPPETS + PLUGINS + settings}


RULES = [
    Rule(front_matter="draft: true", yields_to=("alone",)),
    Rule(front_matter="published: false", yields_to=("alone",)),
    Rule(front_matter="private: yes"),
    Rule(front_matter="publish: false"),
    Rule(front_matter="password: abc"),
    Rule(front_matter="draft: perhaps"),
    Rule(front_matter="tags: [inner]", flags=("--without", "tag:inner")),
    Rule({"treepress.json": '{"without": ["tag:inner"]}'}, front_matter="tags: [inner]"),
    Rule(flags=("--exclude", "loan.md")),
    Rule({"treepress.json": '{"exclude": ["club"]}'}, flags=("--exclude", "old.md")),
    Rule({"docs/treepress.json": '{"exclude": ["club/*.md"]}'}),
    Rule({"docs/club/treepress.json": '{"exclude": ["loan.md"]}'}),
    Rule({"docs/.obsidian/app.json": "{}"}),
    Rule({".foam/x": ""}),
    Rule({"logseq/config.edn": '{:publishing/all-pages-public? true :hidden ["/docs/club"]}'}),
    Rule({"docs/.obsidian/publish.json": '{"excluded": ["club"]}'}, flags=("--publish-unmarked",)),
    Rule({".gitignore": "club/", ".git/HEAD": ""}, yields_to=("alone", "among others")),
    Rule(mkdocs("draft_docs: club/"), yields_to=("alone",)),
    Rule(mkdocs(""), front_matter="private: true"),
    Rule({"mkdocs.yml": "plugins: [macros, literate-nav]"}, front_matter="private: true"),
    Rule({"docs/treepress.json": '{"blog": "club", "markdownCopies": true}'}, front_matter="private: true"),
    Rule(mkdocs("exclude_docs: club/"), allows_includes=True),
    Rule(mkdocs("- exclude: {glob: [club/*]}"), allows_includes=True),
    Rule(
        {"docusaurus.config.js": "export default {presets: [['classic', {docs: {exclude: ['club/**']}}]]}"},
        allows_includes=True,
    ),
]
# What the public page says, and what further files say, about the withheld one.
LINKS = [
    ("[see](club/loan.md)", {}),
    ("[see](club/loan.html#part)", {}),
    ("<a href='club/loan.md' download>see</a>", {}),
    ("![see](club/loan.md)", {}),
    ("[see](club/)", {}),
    ("[[loan]] [[club/loan#Part]]", {}),
    ("", {"docs/list.opml": '<opml><body><outline text="see" type="include" url="club/loan.md"/></body></opml>'}),
    ("", {"docs/.nav.yml": "nav: [index.md, club/loan.md, '*']\nuse_index_title: true"}),
    ("", {"docs/club/news.md": CHOSEN.replace("true", "true\ndate: 2025-01-01") + "# News"}),
    ("", {"docs/SUMMARY.md": CHOSEN + "- [Home](index.md)\n- [see](club/loan.md)"}),
]
INCLUDES = [
    ("![[loan]]\n\n![[loan#Part]]", {}),
    ('--8<-- "docs/club/loan.md"', {}),
    ('{% include-markdown "club/loan.md" %}', {}),
    ('{% include "club/loan.md" %}', {}),
    ("{{#include club/loan.md}}", {}),
    ("[see](copy.txt)", {"docs/copy.txt": ("link", "club/loan.md")}),
    ("", {"docs/twin.md": ("link", "club/loan.md")}),
]
# How the withheld file is named, and the command.
COMMANDS = [
    *((None, ["build", *inputs]) for inputs in [[], ["."], ["docs"], ["docs/club"], ["docs/index.md"]]),
    *((None, ["build", folder, "--from", "folder"]) for folder in [".", "docs"]),
    (None, ["build", "docs", "--from", "vault"]),
    (None, ["build", "docs", "--split", "part OR home"]),
    (None, ["build", "docs/index.md", "-o", "-"]),
    ("among others", ["build", "docs/index.md", "docs/club/loan.md"]),
    ("alone", ["build", "docs/club/loan.md"]),
    ("alone", ["export", "docs/club/loan.md"]),
    *((None, ["export", "docs/index.md", "--to", to]) for to in ["markdown", "jsonl", "opml"]),
]


def write_all(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        if isinstance(text, tuple):
            (folder / name).symlink_to(text[1])
        else:
            (folder / name).write_text(text)


def output_of(folder, command):
    site = folder.parent / "site"
    flags = ["-o", site, "--base-url", "https://example.org/"] if command[0] == "build" and "-o" not in command else []
    done = subprocess.run([TREEPRESS, *command, *flags], cwd=folder, capture_output=True, timeout=60, check=False)
    assert done.returncode in (0, 1, 2), done.stderr
    return (done.stdout + b"".join(path.read_bytes() for path in site.rglob("*") if path.is_file())).lower()


def trial(seed, folder):
    """Gives the output, with what was tried."""
    pick = random.Random(seed)
    rule, word = pick.choice(RULES), "".join(pick.choices("bcdfghjklmnpqrstvwxz", k=12))
    routes = pick.sample(LINKS + ([] if rule.allows_includes else INCLUDES), 3)
    naming, command = pick.choice([entry for entry in COMMANDS if entry[0] not in rule.yields_to])
    # An ignored folder that is itself the input is read.
    if ".gitignore" in rule.files and "docs/club" in command:
        command = ["build", "docs"]
    files = rule.files | {name: text for _, further in routes for name, text in further.items()}
    files["docs/index.md"] = CHOSEN + "# Home\n\nBeans\n\n" + "\n\n".join(text for text, _ in routes)
    files["docs/club/loan.md"] = (
        f"---\ntitle: {word}\ndate: 2025-01-02\ncategories: [{word}]\n{rule.front_matter}\n---\n# {word}\n\n## Part\n\n{word}\n"
    )
    write_all(folder, files)
    return word, output_of(folder, [*command, *rule.flags]), json.dumps([seed, naming, command, rule.flags, files])


@pytest.mark.parametrize("batch", range(8))
def test_a_withheld_word_is_in_no_byte_of_output(tmp_path, batch):
    published = 0
    for seed in range(batch * 100, batch * 100 + 100):
        word, output, tried = trial(seed, tmp_path / str(seed) / "in")
        assert word.encode() not in output, tried
        published += b"beans" in output
    # A program that refused everything would also leak nothing.
    assert published > 60


@pytest.mark.parametrize("name", ["garden.xlsx", "garden.ods", "garden.fods"])
@pytest.mark.parametrize("link", ["[see]({})", "![see]({})", "<a href='{}' download>see</a>", '--8<-- "docs/{}"'])
@pytest.mark.parametrize("flags", [[], ["--include", "*.xlsx", "--include", "*.ods", "--include", "*.fods"]])
def test_what_a_workbook_hides_is_in_no_byte_of_output(tmp_path, name, link, flags):
    folder, contents = tmp_path / "in", (FIXTURES / name).read_bytes()
    write_all(folder, {"mkdocs.yml": SNIPPETS, "docs/index.md": "# Home\n\nBeans\n\n" + link.format(name)})
    (folder / "docs" / name).write_bytes(contents)
    output = output_of(folder, ["build", *flags])
    # A zipped copy would not show the word.
    assert b"beans" in output and HIDDEN.encode() not in output and contents.lower() not in output
