"""What users stored with the first release still works. Tests/Fixtures/released holds it."""

import json
import shutil

import pytest
from playwright.sync_api import expect
from reading import (
    at,
    expect_shown,
)

from outlines import ROOT

RELEASED = ROOT / "Tests/Fixtures/released"
EXPECTED = json.loads((RELEASED / "expected.json").read_text("utf-8"))
TRIP = RELEASED / "sources/trip.opml"


def files_in(folder):
    return sorted(str(path.relative_to(folder)) for path in folder.rglob("*") if path.is_file())


@pytest.mark.parametrize("source", EXPECTED["pages"])
def test_addresses_and_row_ids(run, visit, tmp_path, source):
    run("build", RELEASED / "sources" / source, "-o", "site")
    for path, ids in EXPECTED["pages"][source].items():
        html = (tmp_path / "site" / path).read_text("utf-8")
        for row_id in ids:
            if f'data-row="{row_id}"' not in html:
                expect(at(visit(f"{(tmp_path / 'site' / path).as_uri()}#{row_id}"), row_id)).to_be_visible()


def test_settings_and_the_output_folder(run, visit, write, tmp_path):
    shutil.copytree(RELEASED / "output", tmp_path / "site")
    write("site/mine.txt", "kept")
    for folder in ["site", "fresh"]:
        run("build", RELEASED / "sources/notes", "-o", folder)
    assert files_in(tmp_path / "site") == sorted([*files_in(tmp_path / "fresh"), "mine.txt"])
    assert not (tmp_path / "site/drafts").exists()
    page = visit((tmp_path / "site/birds.html").as_uri())
    expect(page).to_have_title("Birds · Tides")
    expect(page.locator("html")).to_have_attribute("lang", "en-GB")
    expect(page.locator("link[rel=canonical]")).to_have_attribute("href", "https://example.org/tides/birds.html")
    expect(page.locator("html")).to_have_css("--tp-accent", "rgb(170,34,51)")
    assert page.locator("h1").evaluate("title => parseFloat(getComputedStyle(title).fontSize)") > 30


def test_saved_folds(run, visit, tmp_path):
    run("build", TRIP)
    key = "'treepress:' + location.pathname.replace('index.html', '')"
    page = visit(
        (tmp_path / "site/index.html").as_uri(), f"localStorage[{key}] = {json.dumps(EXPECTED['folds']['stored'])};"
    )
    expect_shown(page, EXPECTED["folds"]["shown"])
