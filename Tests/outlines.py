"""Small ways to write the outlines that tests need."""

import os
from pathlib import Path
from xml.sax.saxutils import quoteattr

ROOT = Path(__file__).resolve().parents[1]
TREEPRESS = Path(os.environ.get("TREEPRESS", ROOT / ".build/release/treepress"))
CORPUS = ROOT.parent / "shared/corpus"


def row(text, *children, **attributes):
    written = "".join(f" {name}={quoteattr(value)}" for name, value in {"text": text, **attributes}.items())
    return f"<outline{written}>{''.join(children)}</outline>\n"


def opml(*rows, head="<title>Test</title>"):
    return f"<opml><head>{head}</head><body>\n{''.join(rows)}</body></opml>"


def siblings(count):
    return opml(*(row(f"Item {number}") for number in range(count)))


def bushy(groups, size):
    return opml(*(row(f"Group {g}", *(row(f"Item {g} {n}") for n in range(size))) for g in range(groups)))


def deep(levels):
    return opml(
        "".join(f'<outline text="Level {level} of a deep outline">' for level in range(levels)), "</outline>" * levels
    )


TRIP = opml(
    row(
        "Pack",
        row("Clothes", row("Socks #wool"), row("Hat")),
        row("Passport", _complete="true"),
        row("Tickets @sam", _complete="false", Due="Friday"),
        _note="The night before\nNot the morning",
    ),
    row("Go", row("Train", url="https://example.org/trains"), row("Walk", _note="A long way. " * 90)),
    row('Read <a href="#hat">about hats</a> first', row("שלום עולם")),
    row("News", xmlUrl="https://example.org/feed.xml", htmlUrl="https://www.example.org/", description="Daily"),
)
