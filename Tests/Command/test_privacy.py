"""What is withheld, and what the author is told. `Tests/Fixtures/private` has a case of each kind of leak."""

import json
import random
import re
import subprocess

import pytest
from openpyxl.comments import Comment
from projects import Built

from sheets import FIXTURES, HIDDEN, saved, workbook

BASE = ["--base-url", "https://example.org/"]


def listing(run, *arguments):
    return dict(line.split("\t") for line in run("check", "--list", *arguments).stdout.splitlines())


def test_the_list_has_a_line_for_every_file(run, write):
    files = {
        "index.md": ("![p](p.png)", "index.html"),
        "p.png": ("p", "p.png"),
        "q.png": ("q", "withheld: it is no page, and no page links to it"),
        "a/draft.md": ("---\ndraft: true\n---\nx", "withheld: it is marked 'draft: true'"),
        "a/old.md": ("x", "withheld: it is excluded by 'old.md'"),
        "key.json": ('{"secret": "x"}', "withheld: it has no outline's shape"),
        "scratch.md": ("x", "withheld: git ignores it"),
        ".gitignore": ("scratch.md", "withheld: hidden files are not published"),
        ".well-known/security.txt": ("x", ".well-known/security.txt"),
    }
    for name, (text, _) in files.items():
        write(f"in/{name}", text)
    assert listing(run, "in", "--exclude", "old.md") == {f"in/{name}": fate for name, (_, fate) in files.items()}
    said = run("build", "in", "--exclude", "old.md", "--strict").stderr
    assert "4 files withheld" in said and said.count("skipped 2 files") == 1 and "--include" in said
    included = listing(run, "in", "--include", "key.json", "--include", "scratch.md")
    assert (included["in/key.json"], included["in/scratch.md"]) == ("key.html", "scratch.html")


@pytest.mark.parametrize(
    ("mark", "found_in"),
    [
        ("tags: x", {"sidebar", "search", "sitemap", "llms"}),
        ("unlisted: true", {"robots"}),
        ("hidden: true", {"robots"}),
        ("noindex: true", {"sidebar", "search", "robots"}),
        ("robots: noindex, nofollow", {"sidebar", "search", "robots"}),
        ("search: exclude", {"sidebar", "sitemap", "llms"}),
        ("search: {exclude: true}", {"sidebar", "sitemap", "llms"}),
    ],
)
def test_marks(tmp_path, mark, found_in):
    files = {"index.md": "# Home", "b.md": "# B", "party.md": f"---\n{mark}\n---\n# Party\n\nBring a quokka."}
    site = Built(tmp_path, files, ".", *BASE)
    data = "".join(path.read_text() for path in site.out.glob("_treepress/*.js"))
    places = {
        "sidebar": "party.html" in site.text("b.html"),
        "search": "quokka" in data,
        "sitemap": "party" in site.text("sitemap.xml"),
        "llms": "party" in site.text("llms.txt"),
        "robots": bool(re.search(r'<meta name="robots" content="noindex', site.text("party.html"))),
    }
    assert {place for place, is_there in places.items() if is_there} == found_in


@pytest.mark.parametrize(("mark", "code"), [("draft: true", 0), ("private: true", 1), ("password: x", 1)])
def test_only_a_draft_gives_way_to_being_named_alone(run, write, mark, code):
    write("a.md", f"---\n{mark}\n---\n# A")
    for command in ["build", "export"]:
        assert ("is withheld" in run(command, "a.md", code=code).stderr) == bool(code)


def test_a_root_that_was_built_as_a_folder_keeps_its_addresses(tmp_path):
    files = {"mkdocs.yml": "exclude_docs: old.md", "docs/index.md": "# Home", "docs/a.md": "# A", "docs/old.md": "x"}
    site = Built(tmp_path, files, ".")
    assert site.redirect("docs/a.html") == "../a/index.html" and not site.has("docs/old.html")
    site = Built(tmp_path, {}, ".", "--from", "folder")
    assert "<title>A" in site.text("docs/a.html") and not site.has("docs/old.html")


@pytest.mark.parametrize(
    ("files", "folder"),
    [
        ({"index.md": "x"}, ""),
        ({"book.toml": "", "src/SUMMARY.md": "- [A](a.md)", "src/a.md": "x"}, "src/"),
        ({"docusaurus.config.js": "export default {}", "docs/a.md": "x"}, "static/"),
        ({"mkdocs.yml": "exclude_docs: |\n  !.htaccess\n  !.well-known", "docs/a.md": "x"}, "docs/"),
    ],
)
def test_files_for_the_host_are_copied(tmp_path, files, folder):
    names = [".htaccess", ".well-known/security.txt", ".well-known/keys.json"]
    site = Built(tmp_path, files | {folder + name: "{}" for name in [*names, ".env"]}, ".")
    assert all(map(site.has, names)) and not site.has(".env")


def test_a_list_that_nothing_shows_to_be_ours_stays_with_a_warning(tmp_path):
    site = Built(tmp_path, {"in/index.md": "# Home", "in/loan.md": "# Loan"}, "in")
    (site.out / ".treepress-manifest.json").unlink()
    (site.out / "mine.html").write_text("<p>Mine")
    site = Built(tmp_path, {"in/loan.md": "---\ndraft: true\n---\n# Loan"}, "in")
    assert not site.has("loan.html") and site.has("mine.html")
    assert len(site.warned("lists 'loan.html', which is withheld")) == 1


@pytest.mark.parametrize(
    ("files", "text"),
    [
        ({"logseq/config.edn": "{}"}, "public:: true\n\n- Shown\n\n#+BEGIN_COMMENT\nhunter2\n#+END_COMMENT"),
        ({".obsidian/app.json": "{}"}, "---\npublish: true\n---\nShown %%hunter2\n\nhunter2%%"),
        ({}, "# A\n\n@Comment {\n  hunter2 }\n\n  hunter2\n}\n\nShown"),
    ],
)
def test_comments_stay_hidden_in_a_plain_folder(tmp_path, files, text):
    published = Built(
        tmp_path, files | {"pages/A.docc/a.md" if not files else "pages/a.md": text}, ".", "--from", "folder"
    ).everything()
    assert "Shown" in published and "hunter2" not in published


def test_a_label_is_never_made_of_hidden_text(tmp_path):
    block = "6500aaaa-0000-4000-8000-000000000001"
    files = {
        "logseq/config.edn": "{:publishing/all-pages-public? true :block-hidden-properties #{:rent}}",
        "pages/a.md": f"- Shown\n  #+BEGIN_COMMENT\n  - hunter2\n  #+END_COMMENT\n  id:: {block}\n"
        f"- rent:: hunter2\n  id:: {block[:-1]}2\n",
        "pages/b.md": f"- (({block})) (({block[:-1]}2))",
    }
    site = Built(tmp_path, files)
    assert "Shown" in site.html("pages/b.html") and "hunter2" not in site.everything()


PATTERNS = [
    "a.md",
    "/a.md",
    "*.md",
    "!a.md",
    "!b.md",
    "d/",
    "/d",
    "d/*",
    "!d/",
    "d/**/b.md",
    "**/e",
    "e/a.md",
    "?.md",
    "[ab].md",
    "[!a].md",
    "d/e/",
    "*",
    "!*/",
    "\\#c.md",
    "#c.md",
    "d/**",
    "!d/e",
]


@pytest.mark.parametrize("seed", range(12))
def test_a_folder_skips_what_git_ignores(run, write, tmp_path, seed):
    pick = random.Random(seed)
    names = [f"{folder}{name}.md" for folder in ["", "d/", "e/", "d/e/"] for name in ["a", "b", "#c"]]
    for name in ["index.md", *names]:
        write(f"in/{name}", "x")
    for folder in ["", "d/"]:
        write(f"in/{folder}.gitignore", "\n".join(pick.sample([p for p in PATTERNS if folder or p != "*"], 3)))

    def git(*words):
        return subprocess.run(["git", *words], cwd=tmp_path / "in", capture_output=True, text=True, check=False).stdout

    git("init")
    git("add", "--force", "index.md", pick.choice(names))
    ignored = {name for name, fate in listing(run, "in").items() if fate == "withheld: git ignores it"}
    assert ignored == {f"in/{name}" for name in git("check-ignore", *names).splitlines()}


def hide_a_row(book):
    book.active.row_dimensions[3].hidden = True


def hide_a_column(book):
    book.active.column_dimensions["B"].hidden = True


def hide_a_sheet(book):
    book.create_sheet().sheet_state = "veryHidden"


def add_a_comment(book):
    book.active["A2"].comment = Comment("Ask about the loan", "")


def hide_by_format(book):
    book.active["B2"].number_format = ";;;"


def hide_every_row(book):
    for row in (1, 2, 3):
        book.active.row_dimensions[row].hidden = True


@pytest.mark.parametrize(
    "hide", [hide_a_row, hide_a_column, hide_a_sheet, add_a_comment, hide_by_format, hide_every_row]
)
def test_a_linked_workbook_is_copied_only_if_it_hides_nothing(run, write, tmp_path, hide):
    write("in/index.md", "[a](open.xlsx) [b](partly.xlsx) [c](broken.xlsx) [d](garden.ods)")
    book = workbook(["Name", "Cost"], ["a", 1], ["b", 2])
    for name in ["open", "unlinked"]:
        book.save(tmp_path / f"in/{name}.xlsx")
    (tmp_path / "in/broken.xlsx").write_bytes(saved(book)[:500])
    (tmp_path / "in/garden.ods").write_bytes((FIXTURES / "garden.ods").read_bytes())
    hide(book)
    book.save(tmp_path / "in/partly.xlsx")
    run("build", "in", "-o", "out")
    assert {path.name for path in (tmp_path / "out").rglob("*.[xo][ld]s*")} == {"open.xlsx", "broken.xlsx"}
    assert not (tmp_path / "out/unlinked.html").exists()


def test_a_workbook_of_which_one_sheet_is_chosen_is_not_copied(run, write, tmp_path):
    write("in/index.md", "[a](two.xlsx)")
    book = workbook(["Name"], ["a"], title="Public")
    book.create_sheet().append([HIDDEN])
    book.save(tmp_path / "in/two.xlsx")
    run("build", "in", "-o", "out", "--include", "*.xlsx", "--sheet", "Public")
    files = [path for path in (tmp_path / "out").rglob("*") if path.is_file()]
    assert "two.html" in {path.name for path in files}
    assert not any(path.suffix == ".xlsx" or HIDDEN.encode() in path.read_bytes() for path in files)


MKDOCS = {"mkdocs.yml": "site_name: S", "docs/index.md": "# Shown"}
DOCUSAURUS = {"docusaurus.config.js": 'module.exports = {title: "T", presets: [["classic", {docs: {}}]]};'}
MARKED = "---\nprivate: true\n---\nzzhidden"
LEAKS = {
    "a mark after a comment": MKDOCS | {"docs/a.md": "<!-- lint -->\n" + MARKED},
    "a mark after the title": MKDOCS | {"docs/a.md": "# T\n\n" + MARKED},
    "a mark in a second block": MKDOCS | {"docs/a.md": "---\ntitle: x\n---\n" + MARKED},
    "a mark with no space": MKDOCS | {"docs/a.md": "---\ndraft:true\n---\nzzhidden"},
    "TOML between dashes": MKDOCS | {"docs/a.md": "---\ndraft = true\n---\nzzhidden"},
    "JSON front matter": MKDOCS | {"docs/a.md": '{\n  "draft": true,\n  "title": "T"\n}\n\nzzhidden'},
    "backups": MKDOCS | {"docs/index.md~": "zzhidden", "docs/index.md.bak": "zzhidden"},
    "a marked text file": {"index.md": "# Shown\n\n[n](n.txt) [q](q.qmd)", "n.txt": MARKED, "q.qmd": MARKED},
    "a canvas": {
        ".obsidian/app.json": "{}",
        "a.md": "---\npublish: true\n---\nShown [[B.canvas]]",
        "B.canvas": "zzhidden",
    },
    "a first block of Logseq's": {
        "logseq/config.edn": "{:publishing/all-pages-public? true}",
        "pages/A.md": "- public:: true\n- Shown",
        "pages/B.md": "- public:: false\n- zzhidden",
        "pages/C.md": "- tags:: a\n  public:: false\n- zzhidden",
    },
    "a chosen first block": {
        "logseq/config.edn": "{}",
        "pages/A.md": "- public:: true\n- Shown",
        "pages/B.md": "- zzhidden",
    },
    "MDX comments with spaces": DOCUSAURUS
    | {
        "docs/a.mdx": "# A\n\n{ /* zzhidden */ }\n\n{\n  /* zzhidden */\n}\n\n{/* zzhidden */ }\n\nShown\n\n"
        "{false && <p style={{a: 1}}>zzhidden</p>}\n\n{/* zzhidden */}"
    },
    "settings beside the documents": {
        "config/mkdocs.yml": "site_name: S\ndocs_dir: ../docs\nexclude_docs: own/",
        "docs/index.md": "# Shown",
        "docs/own/a.md": "zzhidden",
    },
    "the picture of a private section": {
        "book.toml": "[book]\n[preprocessor.private]\nremove = true",
        "src/SUMMARY.md": "- [A](a.md)",
        "src/a.md": "# Shown\n\n<!--private\n![](p.png)\n-->",
        "src/p.png": "zzhidden",
    },
}


@pytest.mark.parametrize("name", LEAKS)
def test_less_usual_ways_to_keep_text_back(tmp_path, name):
    site = Built(tmp_path, LEAKS[name], ".")
    published = b"".join(path.read_bytes() for path in site.out.rglob("*") if path.is_file())
    assert b"Shown" in published and b"zzhidden" not in published


def test_text_under_a_rule_is_no_mark(tmp_path):
    site = Built(tmp_path, {"a.md": "# Minutes\n\n---\nDraft: 3 March\n\n---\n\nprivate: true"}, "a.md")
    assert "3 March" in site.text("index.html")


def test_a_folder_that_is_copied_whole_leaves_its_keys(tmp_path):
    key = "-----BEGIN EC PRIVATE KEY-----\nhunter2"
    files = {"docs/index.md": "[Demo](demo/)", "docs/demo/index.html": "<p>", "docs/demo/site.pem": "A certificate"}
    files |= {
        "docs/demo/id_ecdsa": key,
        "docs/demo/account.json": json.dumps({"key": key}),
        "docs/demo/a.p12": "hunter2",
    }
    site = Built(tmp_path, files, "docs")
    assert site.has("demo/site.pem") and "hunter2" not in site.everything()
    assert Built(tmp_path, {}, "docs", "--include", "id_ecdsa").has("demo/id_ecdsa")


def test_a_link_in_the_navigation_to_a_withheld_address_goes_with_its_label(tmp_path):
    settings = "site_name: A\nsite_url: https://example.org/a/\nnav: [index.md, hunter2: /a/plan/, Shop: /shop/]"
    site = Built(tmp_path, {"mkdocs.yml": settings, "docs/index.md": "# A", "docs/plan.md": "---\ndraft: true\n---\n"})
    assert "hunter2" not in site.everything() and "Shop" in site.text("index.html")


def test_a_picture_of_a_chapter_that_is_not_listed_is_not_copied(tmp_path):
    files = {"book.toml": "[book]", "src/SUMMARY.md": "- [A](a.md)", "src/a.md": "{{#include part.md}}"}
    files |= {
        "src/part.md": "![](used.svg) Fetch set.sh by hand.",
        "src/set.sh": "",
        "src/b.md": "![](own.svg)",
        "src/used.svg": "",
        "src/own.svg": "",
    }
    site = Built(tmp_path, files)
    assert site.has("used.svg") and site.has("set.sh") and not site.has("own.svg")
