"""Leaving a page, and coming back to it."""

from urllib.parse import urljoin

import pytest
from reader import FILTER, at, element

from outlines import opml, row

ROW = at("odd-301-away")
# A short page has every row in its HTML, and a long one draws them.
PAGES = pytest.mark.parametrize(("view", "count"), [("outline", 400), ("outline", 3000), ("table", 3000)])


def linked_rows(count):
    link = ' <a href="../away.html">away</a>'
    return opml(*(row(f"{['Even', 'Odd'][n % 2]} {n}{link}", Size=str(n)) for n in range(count)))


def scroll_to_row(reader):
    """Gives the row's place on the screen."""
    reader.expect(f"{element(ROW)} ? true : scrollBy(0, innerHeight)")
    reader.read(f"{element(ROW)}.scrollIntoView({{ block: 'center' }})")
    return reader.top_of(ROW)


def come_back(reader, top, query):
    reader.expect("document.title", "Away")
    reader.driver.back()
    reader.expect_page("index.html")
    reader.await_frames()
    reader.expect_top(ROW, top)
    reader.expect(f"{element(FILTER)}.value", query)
    reader.expect(f"{element(at('even-300-away'))} === null", bool(query))


@pytest.fixture(autouse=True)
def away(write):
    write("away.html", "<!doctype html><title>Away</title>")


@PAGES
@pytest.mark.parametrize("query", ["", "odd"])
def test_back_from_a_link_keeps_the_filter_and_the_place(build, reader, view, count, query):
    reader.open(f"{build(linked_rows(count))}?view={view}")
    if query:
        reader.search(query)
    top = scroll_to_row(reader)
    reader.click(f"{ROW} a")
    come_back(reader, top, query)
    reader.driver.forward()
    come_back(reader, top, query)


@PAGES
def test_back_from_a_typed_address_keeps_the_filter_and_the_place(build, reader, view, count):
    address = build(linked_rows(count))
    reader.open(f"{address}?view={view}")
    reader.search("odd")
    top = scroll_to_row(reader)
    reader.expect(
        "Math.abs(document.getElementById(history.state?.id)?.getBoundingClientRect().top - history.state?.top) < 1"
    )
    reader.driver.get(urljoin(address, "../away.html"))
    come_back(reader, top, "odd")


def test_back_from_a_zoom_keeps_the_place_among_the_matches(build, reader):
    reader.open(build(linked_rows(400)))
    reader.search("odd")
    top = scroll_to_row(reader)
    reader.click(f"{ROW} .fields")
    reader.press("z")
    reader.expect_shown(["odd-301-away"])
    reader.driver.back()
    reader.expect_top(ROW, top)
