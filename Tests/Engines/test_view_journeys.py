"""The views other than the outline."""

from reader import at, element, visible
from selenium.webdriver import Keys

from outlines import TRIP, opml, row, siblings

COSTS = opml(row("Hull", row("Planks", Cost="240"), row("Rivets", Cost="85")), row("Oars", Cost="100"))
LABELS = f"{visible('[role=treeitem]')}.map((label) => label.getBoundingClientRect().toJSON())"


def overlap(first, second):
    return all(
        first[start] < second[end] and second[start] < first[end]
        for start, end in [("left", "right"), ("top", "bottom")]
    )


def test_columns(build, reader):
    reader.open(build())
    reader.choose_view("columns")
    reader.click(f".columns {at('pack')} .title")
    reader.click(f".columns {at('tickets-sam')}")
    reader.expect_texts(".last .detail dd", ["Friday"])
    reader.expect_in_sight(".last .detail dd")


def test_chain(build, reader):
    reader.open(build() + "?view=chain#socks-wool")
    reader.expect_shown(["socks-wool", "hat"])
    reader.press(Keys.ARROW_RIGHT)
    reader.expect_focused("hat")
    reader.expect_in_sight(at("hat"))


def test_table(build, reader):
    reader.open(build(COSTS, "--expand", "all"))
    reader.choose_view("table")
    reader.click(".numeric .sorting")
    reader.expect_shown(["oars", "hull", "rivets", "planks"])
    reader.click(".summing")
    reader.expect_texts(".table-head .sum", ["425"])
    name, cell = (f"{element(part + ' .numeric')}.getBoundingClientRect()" for part in [".table-head", ".table-body"])
    reader.expect(f"Math.abs({name}.right - {cell}.right) < 1")


def test_a_long_table_follows_links_and_keys(build, reader):
    reader.open(build(siblings(3000).replace("<outline ", '<outline Size="1" ')) + "?view=table#item-2500")
    reader.expect_in_sight(f"{at('item-2500')}.target")
    reader.press(Keys.END)
    reader.expect_in_sight(at("item-2999"))
    reader.press(Keys.HOME)
    reader.expect_in_sight(at("item-0"))


def test_a_map_can_be_read_when_first_drawn(build, reader):
    reader.open(build(TRIP, "--expand", "all") + "?view=map")
    labels = reader.read(LABELS)
    assert len(labels) == 13 and all(label["width"] > label["height"] > 15 for label in labels)
    assert not any(overlap(first, second) for index, first in enumerate(labels) for second in labels[:index])
    reader.expect_in_sight(at("socks-wool"))
    reader.click(f"{at('pack')} .title")
    reader.expect(element(at("socks-wool")), None)
