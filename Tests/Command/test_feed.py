"""`--feed`, read as a feed reader would."""

import feedparser
import pytest
from projects import Built

from outlines import ROOT, opml, row

FLAGS = ["--feed", "--base-url", "https://example.org/log/"]
BLOGS = ROOT.parent / "shared/corpus/opml"


def entries(site):
    feed = feedparser.parse(site.text("feed.xml").encode())
    assert not feed.bozo and feed.version == "atom10" and len({entry.id for entry in feed.entries}) == len(feed.entries)
    return feed.entries


def test_the_newest_rows_come_first_with_full_addresses(tmp_path):
    rows = opml(
        row(
            "Frost",
            row("Cover the beans"),
            created="Tue, 03 Mar 2026 10:00:00 EST",
            _note="See <a href='#rain'>rain</a>",
        ),
        row("Rain", Sown="2026-04-01"),
        row("Undated"),
        row("Loan #private", created="Wed, 03 Jun 2026 10:00:00 GMT"),
    )
    site = Built(tmp_path, {"a.opml": rows}, "a.opml", "--without", "tag:private", "--strict", *FLAGS)
    rain, frost = entries(site)
    assert (rain.title, rain.link, rain.updated) == ("Rain", "https://example.org/log/#rain", "2026-04-01T00:00:00Z")
    assert frost.updated == "2026-03-03T15:00:00Z" and "<li>Cover the beans</li>" in frost.content[0].value
    assert 'href="https://example.org/log/#rain"' in frost.content[0].value
    assert '<link rel="alternate" type="application/atom+xml" href="feed.xml"' in site.text("index.html")


def test_ids_survive_edits_and_splitting(tmp_path):
    def ids(rows, *flags):
        site = Built(
            tmp_path,
            {"a.opml": opml(row("Log", *(row(text, row("x"), Date=day) for text, day in rows)))},
            "a.opml",
            *FLAGS,
            *flags,
        )
        return {entry.title: entry.id for entry in entries(site)}

    before = ids([("Sun", "2026-04-02"), ("Rain", "2026-04-01")])
    after = ids([("Hail", "2026-04-02"), ("Sunshine", "2026-04-02"), ("Rain", "2026-04-01")], "--split", "1")
    assert (after["Sunshine"], after["Rain"]) == (before["Sun"], before["Rain"]) and len(after) == 3


def test_dated_pages_are_entries_unless_they_are_kept_out_of_lists(tmp_path):
    marks = {
        "a": "date: 2026-01-05",
        "b": "date: 2026-02-05\nupdated: 2026-03-01",
        "c": "date: 2026-03-05\nunlisted: true",
        "d": "date: 2026-04-05\ndraft: true",
    }
    files = {
        f"news/{name}.md": f"---\n{mark}\n---\n# Page {name}\n\nSee [home](../index.md)."
        for name, mark in marks.items()
    }
    found = entries(Built(tmp_path, files | {"index.md": "# Home"}, ".", *FLAGS))
    assert [(entry.id, entry.updated[:10]) for entry in found] == [
        ("https://example.org/log/news/b.html", "2026-03-01"),
        ("https://example.org/log/news/a.html", "2026-01-05"),
    ]
    assert 'href="https://example.org/log/"' in found[0].content[0].value


def test_what_a_feed_lacks_is_named(tmp_path):
    assert Built(tmp_path, {"a.txt": "A\n  B"}, "a.txt", "--feed", code=1).warned("--base-url")
    assert Built(tmp_path, {}, "a.txt", *FLAGS).warned("the feed is empty")


@pytest.mark.skipif(not BLOGS.exists(), reason="the public sample files are absent")
@pytest.mark.parametrize("name", ["drummer-blog-month.opml", "big-scripting-2012.opml", "concord-worknotes.opml"])
def test_real_blogs_give_their_posts(tmp_path, name):
    found = entries(Built(tmp_path, {}, BLOGS / name, *FLAGS))
    assert len(found) > 10 and all(entry.content[0].value for entry in found)
    assert not [entry.title for entry in found if entry.title.startswith("September ")]
