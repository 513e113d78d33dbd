"""Compares pages with the examples of the GitHub Flavored Markdown specification, in text and structure.

The specification is not ours to ship, so on Debian `make test` fetches it.
"""

import re
from html.parser import HTMLParser
from urllib.parse import unquote

import pytest

from outlines import ROOT

SPECIFICATION = ROOT / ".tools/gfm-specification.txt"
COMPARED = {"em", "strong", "del", "code", "pre", "blockquote", "hr", "br", "table", "tr", "th", "td", "a", "img"}


class Shape(HTMLParser):
    """The words of some HTML, and its elements in order. Headings and list items with words are rows."""

    def __init__(self, html):
        super().__init__()
        self.text, self.elements, self.is_furniture, self.is_row_next = "", [], False, False
        self.feed(html)
        self.text = re.sub(r"\s|[☐☑]", "", self.text)

    def handle_starttag(self, tag, attributes):
        values = dict(attributes)
        self.is_furniture = values.get("class") in ("number", "count", "progress")
        if re.fullmatch("li|h[1-6]", tag):
            self.is_row_next = True
        elif tag in COMPARED and values.get("class") != "tp-anchor":
            self.is_row_next = self.is_row_next and tag not in ("pre", "hr", "blockquote")
            address = unquote(values.get("href") or values.get("src") or "").replace("http://www.", "https://www.")
            self.elements.append((tag, address, (values.get("title") or "").split()))

    def handle_endtag(self, tag):
        self.is_furniture = False
        self.is_row_next = self.is_row_next and not re.fullmatch("li|h[1-6]", tag)

    def handle_data(self, data):
        if data.strip() and not self.is_furniture:
            self.elements += ["row"] * self.is_row_next
            self.text, self.is_row_next = self.text + data, False


def shown(page):
    intro = re.search(r'<div class="intro text"[^>]*>(.*)', page)
    rows = page[page.index('<div class="stage">') : page.index('<p class="empty"')]
    # Prose that belongs to no row gets one without a title.
    untitled = r'<li><div class="row" [^>]*>\s*<span class="title"[^>]*></span>\s*(?=<div class="note)'
    return Shape((intro[1] if intro else "") + re.sub(untitled, "", rows))


def is_changed_on_purpose(markdown, html):
    """The differences that docs/markdown.md lists."""
    return bool(
        re.search(
            r"<(?!/?(?:em|strong|del|code|pre|blockquote|hr|br|table|t[rhd]|thead|tbody|a|img|p|[uo]l|li|h\d|input)\b)",
            html,
        )
        or re.search(r"<[a-zA-Z/][^:@>]*(>|$)|<[a-z]+\s", markdown)
        or re.search(r'<img src="(https?:|")', html)
        # The examples of the core syntax leave bare addresses unlinked, which GitHub does not.
        or ("<a " not in html and re.search(r"https?://|@", html))
    )


@pytest.mark.skipif(not SPECIFICATION.exists(), reason="the specification has not been fetched")
def test_examples_differ_only_on_purpose(run, write):
    fence = "`" * 32
    text = SPECIFICATION.read_text("utf-8").replace("→", "\t")
    examples = re.findall(rf"^{fence} example.*?\n(.*?)^\.\n(.*?)^{fence}", text, re.MULTILINE | re.DOTALL)
    differing, unexplained = 0, []
    for number, (markdown, html) in enumerate(examples, 1):
        page = run("build", write("a.md", "---\ntitle: T\n---\n" + markdown), "-o", "-", "-q").stdout
        ours, theirs = shown(page), Shape(html)
        if (ours.text, ours.elements) != (theirs.text, theirs.elements):
            differing += 1
            if not is_changed_on_purpose(markdown, html):
                unexplained.append(
                    f"{number}: {markdown!r}: {ours.text} {ours.elements} is not {theirs.text} {theirs.elements}"
                )
    print(f"{differing} of {len(examples)} differ", *unexplained, sep="\n")
    assert len(examples) > 600 and not unexplained
