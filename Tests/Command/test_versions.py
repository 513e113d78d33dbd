"""Versions from git, and those that a Docusaurus site keeps in folders."""

import json
import os
import random
import re
import subprocess

import pytest
from projects import Built, Repository, config, expect, links

from outlines import TREEPRESS, opml, row

SITE = "https://example.org/manual/"


@pytest.fixture
def released(tmp_path):
    repository = Repository(tmp_path)
    first = {
        "docs/index.md": "# Kettle\n\nBoils water.",
        "docs/use.md": "# Use\n\n![Lid](lid.svg)\n\n## Filling\n\nUse a jug.\n\n## Whistling\n\nIt is loud.",
        "docs/lid.svg": "<svg>old lid</svg>",
        "docs/stove.md": "# Stove\n\nFor gas.",
    }
    repository.commit(first, tag="v1")
    second = {
        "docs/use.md": "# Use\n\n![Lid](lid.svg)\n\n## Filling\n\nUse a tap.\n\n## Pouring\n\nSlowly now.",
        "docs/lid.svg": "<svg>new lid</svg>",
        "docs/stove.md": None,
        "docs/plug.md": "# Plug\n\nFor sockets.",
    }
    repository.commit(second, day="2025-02-03")
    return repository


def test_a_tag_is_published_under_its_name_and_the_working_tree_stays_as_it_is(released, tmp_path):
    before = released.git("reflog")
    site = Built(tmp_path, config(versions=["v1"]), "docs")
    assert "Use a tap" in site.html("use.html") and "Use a jug" in site.html("v1/use.html")
    assert (site.text("lid.svg"), site.text("v1/lid.svg")) == ("<svg>new lid</svg>", "<svg>old lid</svg>")
    assert [site.has(url) for url in ["stove.html", "v1/stove.html", "v1/plug.html"]] == [False, True, False]
    assert site.warnings == [] and released.git("reflog") == before and released.git("diff") == b""
    assert [entry["version"] for entry in json.loads(site.text("versions.json"))] == [".", "v1"]


def test_editions_share_scripts_and_styles_but_not_sidebar_or_search(released, tmp_path):
    site = Built(tmp_path, config(versions=["v1"]), "docs")
    sheets = [re.search(r'stylesheet" href="([^"]*)', site.text(url))[1] for url in ["use.html", "v1/use.html"]]
    assert sheets[1] == "../" + sheets[0] and not list(site.out.glob("v1/**/*.css"))
    assert "Stove" in site.text("v1/use.html") and "Stove" not in site.text("use.html")
    own = [path for path in site.out.rglob("*") if path.is_file() and "v1" not in path.relative_to(site.out).parts]
    assert not [path for path in own if "jug" in path.read_text()]


def test_the_switcher_keeps_the_page_and_an_old_page_names_the_current_one(released, tmp_path):
    site = Built(tmp_path, config(versions=[{"name": "v1", "label": "One"}]), "docs", "--base-url", SITE)
    assert links(site.text("use.html"), "tp-versions") == [("Latest", "use.html"), ("One", "v1/use.html")]
    assert links(site.text("plug.html"), "tp-versions")[1] == ("One", "v1/index.html")
    assert [address for _, address in links(site.text("v1/use.html"), "tp-other-version")] == [
        "../use.html",
        "what-changed.html",
    ]
    assert f'rel="canonical" href="{SITE}use.html"' in site.text("v1/use.html")
    assert f'rel="canonical" href="{SITE}v1/stove.html"' in site.text("v1/stove.html")
    assert "tp-other-version" not in site.text("use.html") and "v1/" not in site.text("sitemap.xml")


def test_what_changed_names_pages_and_sections(released, tmp_path):
    site = Built(tmp_path, config(versions=["v1"]), "docs")
    wanted = ["What changed since v1", "../plug.html", "../use.html#filling", "../use.html#pouring", "Whistling"]
    expect(site.text("v1/what-changed.html"), wanted)
    expect(site.html("v1/what-changed.html"), ["'stove.html'", "!Kettle"])


WITHHOLDING = {
    "draft": lambda name: {name: "---\ndraft: true\n---\n# Now"},
    "private": lambda name: {name: "---\nprivate: true\n---\n# Now"},
    "excluded": lambda name: config(versions=["v1"], exclude=[name.removeprefix("docs/")]),
    "excluded and gone": lambda name: config(versions=["v1"], exclude=[name.removeprefix("docs/")]),
    "ignored": lambda name: {".gitignore": name},
}


@pytest.mark.parametrize("seed", range(10))
def test_what_is_withheld_today_is_withheld_in_every_version(tmp_path, seed):
    pick, repository = random.Random(seed), Repository(tmp_path)
    way = list(WITHHOLDING)[seed % len(WITHHOLDING)]
    name = "docs/" + pick.choice(["plans.md", "deep/er/plans.md", "deep/index.md"])
    inner = name.removeprefix("docs/")
    mention = pick.choice([f"[Open]({inner})", f'--8<-- "{name}"', ""])
    files = {"docs/index.md": f"# Open\n\n{mention}", name: "# Hunter2\n\nhunter2 ![](/hunter2.svg)"}
    repository.commit(files | {"docs/hunter2.svg": "<svg/>"}, tag="v1")
    if way in ["excluded and gone", "ignored"]:
        repository.git("rm", "-q", *["--cached"] * (way == "ignored"), name)
    site = Built(tmp_path, config(versions=["v1"]) | WITHHOLDING[way](name), "docs")
    assert site.has("v1/index.html") and "hunter2" not in site.everything().lower()


PLAN = "# Hunter2\n\n" + "A line that stays as it is.\n" * 5
DRAFT = "---\ndraft: true\n---\n"


@pytest.mark.parametrize(
    "today",
    [
        {"docs/drafts/later.md": PLAN} | config(versions=["v1"], exclude=["drafts"]),
        {"docs/later.md": DRAFT + PLAN},
        {"docs/plan/index.md": DRAFT + "Written anew."},
    ],
)
def test_a_page_that_has_moved_is_judged_where_it_is_today(tmp_path, today):
    repository = Repository(tmp_path)
    repository.commit({"docs/index.md": "# Open", "docs/plan.md": PLAN}, tag="v1")
    repository.commit(config(versions=["v1"]) | {"docs/plan.md": None} | today)
    assert "hunter2" not in Built(tmp_path, {}, "docs").everything().lower()


@pytest.mark.parametrize("arguments", [[], ["docs", "--from", "folder"]])
def test_a_folder_that_was_renamed_is_found_and_its_pages_judged(tmp_path, arguments):
    repository = Repository(tmp_path)
    repository.commit(
        {"mkdocs.yml": "site_name: K\ndocs_dir: doc", "doc/index.md": "# Open", "doc/a.md": PLAN}, tag="v1"
    )
    repository.git("mv", "doc", "docs")
    repository.commit(config(versions=["v1"]) | {"mkdocs.yml": "site_name: K", "docs/a.md": DRAFT + "Anew."})
    site = Built(tmp_path, {}, *arguments)
    assert site.has("v1/index.html") and "hunter2" not in site.everything().lower()


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [
        ("a.md", "# A\n\n- Open\n- Buy hunter2 soon\n  - hunter2\n", "# A\n\n- Open\n- Buy hunter2 soon #own\n"),
        ("a.opml", opml(row("Open"), row("hunter2")), opml(row("Open"), row("hunter2", isComment="true"))),
    ],
)
def test_a_row_that_is_dropped_today_is_dropped_in_every_version(tmp_path, name, old, new):
    Repository(tmp_path).commit({f"docs/{name}": old, "docs/index.md": "# I\n\n- b #own"}, tag="v1")
    site = Built(tmp_path, config(versions=["v1"], without="tag:own") | {f"docs/{name}": new}, "docs")
    assert "Open" in site.html("v1/a.html") and "hunter2" not in site.everything()


def test_an_exclusion_may_be_meant_for_an_old_version_alone(released, tmp_path):
    site = Built(tmp_path, config(versions=["v1"], exclude=["stove.md", "typo.md"]), "docs")
    assert not site.has("v1/stove.html") and site.warnings == site.warned("'typo.md'") != []


def test_old_pages_follow_redirects_and_their_frame_leads_to_new_pages(released, tmp_path):
    settings = config(
        versions=["v1"], redirects={"stove.html": "plug.md"}, announcement="[New](plug.md)", header=["plug.md"]
    )
    site = Built(tmp_path, settings, "docs")
    assert links(site.text("v1/stove.html"), "tp-other-version")[0][1] == "../plug.html"
    assert links(site.text("v1/stove.html"), "tp-announcement") == [("New", "../plug.html")]
    assert links(site.text("v1/stove.html"), "tp-links") == [("Plug", "../plug.html")]


def test_the_list_has_the_pages_of_each_version(released, run, write):
    write("treepress.json", '{"versions": ["v1"]}')
    assert "v1:docs/stove.md\tv1/stove.html\n" in run("check", "--list", "docs").stdout


def test_what_was_a_draft_at_a_tag_stays_out_of_that_version(tmp_path):
    Repository(tmp_path).commit({"docs/index.md": "# A", "docs/b.md": "---\ndraft: true\n---\nhunter2"}, tag="v1")
    site = Built(tmp_path, config(versions=["v1"]) | {"docs/b.md": "# Ready"}, "docs")
    assert site.has("b.html") and "hunter2" not in site.everything()


def test_a_link_in_a_revision_reads_nothing_outside_it(tmp_path):
    repository = Repository(tmp_path / "project")
    (tmp_path / "secret.md").write_text("# hunter2")
    repository.commit({"docs/index.md": "# A"})
    (repository.folder / "docs/out.md").symlink_to(tmp_path / "secret.md")
    repository.git("add", ".")
    repository.commit({"docs/b.md": "# B"}, tag="v1")
    repository.commit({"docs/out.md": None})
    assert "hunter2" not in Built(repository.folder, config(versions=["v1"]), "docs").everything()


def test_a_shallow_clone_is_told_how_to_fetch_the_tag(released, tmp_path):
    released.git("clone", "-q", "--depth", "1", f"file://{tmp_path}", "clone")
    site = Built(tmp_path / "clone", config(versions=["v1"]), "docs", code=1)
    assert site.warned("treepress.json:1: this repository has no tag or branch 'v1'") and site.warned("git fetch")
    assert not site.out.exists()


def test_a_branch_that_only_the_remote_has_is_found(released, tmp_path):
    released.git("branch", "release/1", "v1")
    released.git("clone", "-q", f"file://{tmp_path}", "clone")
    assert Built(tmp_path / "clone", config(versions=["release/1"]), "docs").has("release/1/stove.html")


@pytest.mark.parametrize("name", ["../up", "--output=ran", "/root", "", "v1/../..", "_treepress"])
def test_a_name_that_is_no_folder_is_refused(released, tmp_path, name):
    assert Built(tmp_path, config(versions=[name]), "docs", code=1).warned("treepress.json:1")
    assert not (tmp_path / "ran").exists()


def test_a_version_does_not_replace_a_page(released, tmp_path):
    site = Built(tmp_path, config(versions=["v1"]) | {"docs/v1/use.md": "# Mine"}, "docs", code=1)
    assert site.warned("v1:docs/use.md")


def test_a_version_that_is_no_longer_listed_goes_and_nothing_temporary_stays(released, tmp_path):
    assert Built(tmp_path, config(versions=["v1"]), "docs").has("v1/use.html")
    (tmp_path / "temporary").mkdir()
    environment = os.environ | {"TMPDIR": str(tmp_path / "temporary")}
    subprocess.run([TREEPRESS, "check", "docs"], cwd=tmp_path, env=environment, check=True)
    assert not list((tmp_path / "temporary").iterdir())
    assert not (Built(tmp_path, config(), "docs").out / "v1").exists()


def test_one_outline_has_versions_too(tmp_path):
    Repository(tmp_path).commit({"plan.txt": "Plan\n  Dig"}, tag="v1")
    site = Built(tmp_path, config(versions=["v1"]) | {"plan.txt": "Plan\n  Dig\n  Sow"}, "plan.txt")
    assert links(site.text("index.html"), "tp-versions")[1] == ("v1", "v1/index.html")
    assert "Sow" not in site.text("v1/index.html") and "Sow" in site.text("v1/what-changed.html")


def test_a_version_is_read_with_its_own_project_file(tmp_path):
    old = {"mkdocs.yml": "site_name: Old\nnav: [b.md, index.md]", "docs/index.md": "# A", "docs/b.md": "# B"}
    Repository(tmp_path).commit(old, tag="v1")
    site = Built(tmp_path, config(versions=["v1"]) | {"mkdocs.yml": "site_name: New\nnav: [index.md, b.md]"})
    assert site.order("v1/b/index.html") == ["v1/b/index.html", "v1/index.html"]
    assert site.order("index.html") == ["index.html", "b/index.html"]


def docusaurus(options, listed=("2.0", "1.0"), present=("2.0", "1.0"), before=""):
    files = {
        "docusaurus.config.js": f"{before}\nexport default {{title: 'K', presets: [['classic', {{docs: {{{options}}}}}]]}};",
        "versions.json": json.dumps(listed),
        "docs/use.md": "# Use\n\nText of next.",
    }
    return files | {f"versioned_docs/version-{name}/use.md": f"# Use\n\nText of {name}." for name in present}


@pytest.mark.parametrize(
    ("files", "wanted"),
    [
        (docusaurus(""), {"docs": "2.0", "docs/next": "next", "docs/1.0": "1.0"}),
        (docusaurus("lastVersion: 'current'"), {"docs": "next", "docs/2.0": "2.0", "docs/1.0": "1.0"}),
        (docusaurus("includeCurrentVersion: false"), {"docs": "2.0", "docs/1.0": "1.0"}),
        (docusaurus("onlyIncludeVersions: ['1.0']"), {"docs": "1.0"}),
        (
            docusaurus("versions: {'2.0': {path: 'two'}, current: {path: 'soon'}}"),
            {"docs/two": "2.0", "docs/soon": "next", "docs/1.0": "1.0"},
        ),
        (
            docusaurus("lastVersion: LAST", before="const LAST = '1.0';"),
            {"docs": "1.0", "docs/next": "next", "docs/2.0": "2.0"},
        ),
        (docusaurus("", present=["1.0"]), {"docs/next": "next", "docs/1.0": "1.0"}),
    ],
)
def test_docusaurus_versions_have_its_addresses(tmp_path, files, wanted):
    out = Built(tmp_path, files).out
    pages = {str(path.parents[1].relative_to(out)): path.read_text() for path in out.rglob("use/index.html")}
    assert {place: re.search(r"Text of ([\w.]+)\.", text)[1] for place, text in pages.items()} == wanted


def test_a_docusaurus_draft_is_withheld_in_its_earlier_versions(tmp_path):
    files = {"docs/plan.md": "---\ndraft: true\n---\n", "versioned_docs/version-1.0/plan.md": "# hunter2"}
    assert "hunter2" not in Built(tmp_path, docusaurus("") | files).everything()
