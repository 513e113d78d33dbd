"""Reading one outline."""

from reader import at, element
from selenium.webdriver import Keys

from outlines import TRIP, siblings

ROOTS = ["pack", "go", "read-about-hats-first", "news"]
PACK_OPEN = ["pack", "clothes", "passport", "tickets-sam", *ROOTS[1:]]


def test_rows_fold_by_click_and_key_and_stay_so(build, reader):
    reader.open(build(TRIP, "--expand", "0"))
    reader.expect_shown(ROOTS)
    reader.click(f"{at('pack')} .title")
    reader.expect_shown(PACK_OPEN)
    reader.expect(f"getComputedStyle({element('.done > .title')}).textDecorationLine", "line-through")
    reader.reload()
    reader.expect_shown(PACK_OPEN)
    reader.press(Keys.HOME)
    reader.expect_focused("pack")
    reader.press(Keys.ARROW_LEFT)
    reader.expect_shown(ROOTS)
    reader.press(Keys.END)
    reader.expect_focused("news")


def test_the_filter_shows_matches_with_their_ancestors(build, reader):
    reader.open(build(TRIP, "--expand", "0"))
    reader.search("hat")
    reader.expect_shown(["pack", "clothes", "hat", "read-about-hats-first"])
    reader.expect_texts("mark", ["Hat", "hat"])
    reader.expect_texts("[role=status]", ["2 matches"])
    reader.clear_search()
    reader.expect_shown(ROOTS)
    reader.search("pack > is:done")
    reader.expect_shown(["pack", "passport"])


def test_zoom_with_back_and_forward(build, reader):
    reader.open(build(TRIP, "--expand", "0"))
    reader.press(Keys.HOME)
    reader.expect_focused("pack")
    reader.press("z")
    reader.expect_shown(PACK_OPEN[:4])
    reader.expect("location.search", "?zoom=pack")
    reader.driver.back()
    reader.expect_shown(PACK_OPEN)
    reader.driver.forward()
    reader.expect_shown(PACK_OPEN[:4])


def test_a_link_in_the_text_opens_the_way_to_its_row(build, reader):
    reader.open(build(TRIP, "--expand", "0"))
    reader.click("a[href='#hat']")
    reader.expect_in_sight(f"{at('hat')}.target")


def test_a_link_to_a_row_that_is_not_in_the_html(build, reader):
    reader.open(build(siblings(6000)) + "#item-5000")
    reader.expect_in_sight(f"{at('item-5000')}.target")
    reader.press(Keys.HOME)
    reader.expect_in_sight(at("item-0"))
