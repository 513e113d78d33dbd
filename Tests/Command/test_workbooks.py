"""Excel and OpenDocument workbooks. `test_privacy.py` has the ways in which a site could give one away."""

import csv
import datetime
import json
import random
import re
import subprocess

import pytest
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.styles import Alignment
from openpyxl.utils.datetime import CALENDAR_MAC_1904
from openpyxl.worksheet.filters import AutoFilter
from openpyxl.worksheet.table import Table

from outlines import TREEPRESS
from sheets import FIXTURES, HIDDEN, garden, number_formats, parts_of, saved, workbook, zipped

SHEET = "xl/worksheets/sheet1.xml"
COMPOUND_FILE = bytes.fromhex("d0cf11e0a1b11ae1") + bytes(504)
GARDEN = """\
Costs
  Seeds
    Beans
    Peas
  Tools
    Spade
Jobs
  Spring
    Dig
      Edges
    Sow
Beds
  North
    Kale
    Leeks
  South
    Corn
"""


@pytest.fixture
def export(run, tmp_path):
    def export(book, *flags, name="a.xlsx", code=0):
        (tmp_path / name).write_bytes(book if isinstance(book, bytes) else saved(book))
        return run("export", name, *flags, code=code)

    return export


def rows_of(done):
    return {row["title"]: row for row in map(json.loads, done.stdout.splitlines())}


def shape_of(done):
    return "".join("  " * row["level"] + row["title"] + "\n" for row in map(json.loads, done.stdout.splitlines()))


def with_cells(xml):
    return zipped(parts_of(saved(workbook(["a"]))) | {SHEET: f"<worksheet><sheetData>{xml}</sheetData></worksheet>"})


def flat(rows):
    table = f'<table name="Sheet">{rows}</table>'
    return f"<document><body><spreadsheet>{table}</spreadsheet></body></document>".encode()


@pytest.mark.parametrize("name", ["garden.xlsx", "garden.ods", "garden.fods"])
def test_what_libreoffice_saves(run, name):
    done = run("export", FIXTURES / name, "--to", "jsonl", "--lang", "de")
    rows = rows_of(done)
    assert shape_of(done) == GARDEN and done.stderr == ""
    assert rows["Peas"]["attributes"] == {"Cost": "($1)", "Due": "Apr", "Share": "13%"}
    assert rows["Peas"]["values"] == {"Cost": -1.25, "Due": "2025-04-02", "Share": 12.5}
    assert rows["Beans"]["values"]["Share"] == 7 and rows["Seeds"]["values"] == {"Cost": 1.15}
    assert rows["Tools"]["link"] == "https://example.org/tools"
    everything = run("export", FIXTURES / name, "--to", "opml", "--keep-comments").stdout + done.stdout
    assert HIDDEN not in everything and "424242" not in everything and "Margin" not in everything
    seeds, tools = json.loads(run("export", FIXTURES / name, "--to", "json", "--sheet", "costs").stdout)["rows"]
    assert (seeds.get("expanded"), tools.get("expanded")) == (False, None)


def test_numbers_are_shown_as_libreoffice_shows_them(export):
    with open(FIXTURES / "formats.csv", encoding="utf-8") as file:
        expected = {name: shown.replace(" ", "") for name, shown in list(csv.reader(file))[1:]}
    rows = rows_of(export(number_formats(), "--to", "jsonl", "--levels", "Name"))
    shown = {name: row.get("attributes", {}).get("Shown", "").replace(" ", "") for name, row in rows.items()}
    # LibreOffice rounds a binary 100.4999… here, and loses a sign there.
    expected |= {"1.005 as 0%": "101%", '-1234.567 as [>=1000]0,"k";0': "-1235"}
    assert {name: (text, expected[name]) for name, text in shown.items() if text != expected[name]} == {}
    assert len(shown) == len(expected)


def test_a_formula_that_was_never_worked_out_is_named(export):
    done = export(garden(), "--to", "jsonl")
    assert shape_of(done) == GARDEN and "sheet 'Costs', row 2: a formula has no saved value" in done.stderr


@pytest.mark.parametrize(
    ("is_below", "depths", "expected"),
    [
        (True, [1, 1, 0, 2, 1, 0], "c\n  a\n  b\nf\n  e\n    d\n"),
        (False, [0, 1, 2, 0, 1, 0], "a\n  b\n    c\nd\n  e\nf\n"),
        (True, [0, 1, 1, 0, 1, 0], "a\nd\n  b\n  c\nf\n  e\n"),
        # The setting was left as it comes, and no row stands under the last group.
        (True, [0, 1, 1, 0, 1, 1], "a\n  b\n  c\nd\n  e\n  f\n"),
    ],
)
def test_row_groups(export, is_below, depths, expected):
    book = workbook(["Name"], *([letter] for letter in "abcdef"))
    book.active.sheet_properties.outlinePr.summaryBelow = is_below
    for row, depth in enumerate(depths, 2):
        book.active.row_dimensions[row].outlineLevel = depth
    assert export(book).stdout == expected


def test_the_children_of_a_hidden_row_do_not_go_to_its_sibling(export):
    book = workbook(["Name"], ["a"], ["b"], [HIDDEN], ["c"])
    book.active["A3"].alignment = book.active["A5"].alignment = Alignment(indent=1)
    book.active.row_dimensions[4].hidden = True
    assert export(book).stdout == "a\n  b\nc\n"


@pytest.mark.parametrize("way", ["filter", "table", "height"])
def test_a_closed_group_does_not_show_what_is_hidden_in_another_way(export, way):
    book = workbook(["Name"], ["a"], [HIDDEN], ["b"])
    sheet = book.active
    sheet.row_dimensions.group(3, 3, hidden=True)
    assert HIDDEN in export(book).stdout
    chosen = AutoFilter(ref="A1:A4")
    chosen.add_filter_column(0, ["a", "b"])
    if way == "filter":
        sheet.auto_filter = chosen
    elif way == "table":
        sheet.add_table(Table(displayName="Names", ref="A1:A4", autoFilter=chosen))
    else:
        parts = parts_of(saved(book))
        book = zipped(parts | {SHEET: parts[SHEET].replace(b'<row r="3"', b'<row r="3" ht="0"')})
    assert export(book).stdout == "a\nb\n"


def test_a_column_of_no_width_and_the_text_under_a_merged_cell_are_withheld(export):
    parts = parts_of(saved(workbook(["Name", "Kind", "Cost"], ["a", "x", HIDDEN], ["b", HIDDEN, HIDDEN])))
    merges = b'</sheetData><mergeCells><mergeCell ref="B2:B3"/></mergeCells>'
    columns = b'<cols><col min="3" max="3" width="0"/></cols><sheetData>'
    parts[SHEET] = parts[SHEET].replace(b"</sheetData>", merges).replace(b"<sheetData>", columns)
    rows = rows_of(export(zipped(parts), "--to", "jsonl"))
    assert rows["a"]["attributes"] == rows["b"]["attributes"] == {"Kind": "x"}


def test_a_merged_amount_counts_once(export):
    book = workbook(["Name", "Cost"], ["a", 5], ["b"])
    book.active.merge_cells("B2:B3")
    assert [row.get("values") for row in rows_of(export(book, "--to", "jsonl")).values()] == [{"Cost": 5}, None]


@pytest.mark.parametrize("counts_from_1904", [False, True])
@pytest.mark.parametrize("language", ["en-US", "de"])
def test_cells_keep_their_values_whatever_they_look_like(export, counts_from_1904, language):
    book = workbook(
        ["Name", "Due", "Cost", "Time"],
        ["a", datetime.date(2026, 3, 1), 1240.4, datetime.timedelta(hours=26.5)],
        ["b", datetime.date(2026, 1, 4), 1240.2, datetime.timedelta(minutes=15)],
    )
    if counts_from_1904:
        book.epoch = CALENDAR_MAC_1904
    for row in book.active["B2:D3"]:
        for cell, code in zip(row, ["d/m/yy", "#,##0", "[h]:mm"], strict=True):
            cell.number_format = code
    done = export(book, "--to", "jsonl", "--levels", "Name", "--lang", language, "--sort", "Cost")
    rows = rows_of(done)
    assert list(rows) == ["b", "a"] and done.stderr == ""
    assert rows["a"]["attributes"] == {"Due": "1/3/26", "Cost": "1,240", "Time": "26:30"}
    assert rows["a"]["values"] == {"Due": "2026-03-01", "Cost": 1240.4, "Time": 26.5}


def test_strings_of_each_kind(export):
    rich = CellRichText("Sow ", TextBlock(InlineFont(b=True), "<beans>"))
    assert export(workbook(["Name"], [rich], ["a_x005F_x0041_"])).stdout.startswith("Sow <beans>\n")
    cells = [
        '<c t="inlineStr"><is><t>東京</t><rPh sb="0" eb="2"><t>トウキョウ</t></rPh></is></c>',
        '<c t="str"><f>A1</f><v>a_x005F_x0041_ b_x0041_</v></c>',
        '<c t="b"><v>1</v></c>',
        '<c t="e"><f>1/0</f><v>#DIV/0!</v></c>',
        '<c t="d"><v>2026-03-01T00:00:00</v></c>',
    ]
    done = export(with_cells("".join(f"<row>{cell}</row>" for cell in cells)), "--to", "jsonl")
    assert list(rows_of(done)) == ["東京", "a_x0041_ bA", "TRUE", "#DIV/0!", "2026-03-01"]
    parts = parts_of((FIXTURES / "garden.xlsx").read_bytes())
    strings = parts["xl/sharedStrings.xml"].replace(b"Kale</t>", b"Kale</t><rPh><t>keil</t></rPh>")
    assert (
        b"keil" in strings
        and shape_of(export(zipped(parts | {"xl/sharedStrings.xml": strings}), "--to", "jsonl")) == GARDEN
    )


def test_links(export):
    book = workbook(["Name", "Shop", "Password"], ["a", "Market", "x"], ["b"])
    for cell, path in [("A2", "a"), ("B2", "shop"), ("C2", HIDDEN)]:
        book.active[cell].hyperlink = "https://example.org/" + path
    book.active["A3"].hyperlink = "javascript:alert(1)"
    book.active["B3"], book.active["B3"].hyperlink = "Notes", f"file:///C:/{HIDDEN}.xlsx"
    done = export(book, "--to", "jsonl")
    row = rows_of(done)["a"]
    assert row["link"] == "https://example.org/a" and HIDDEN not in done.stdout and "javascript" not in done.stdout
    assert row["attributes"] == {"Shop": "Market", "Shop link": "https://example.org/shop"}
    formula = '<row><c t="str"><f>HYPERLINK("https://example.org/f","f")</f><v>f</v></c></row>'
    assert rows_of(export(with_cells(formula), "--to", "jsonl"))["f"]["link"] == "https://example.org/f"


def test_a_sheet_is_chosen_by_name(export, write, run):
    assert "hidden; unhide it" in export(garden(), "--sheet", HIDDEN + "hidden", code=1).stderr
    assert "the sheets are 'Costs', 'Jobs', 'Beds'\n" in export(garden(), "--sheet", "Nothing like it", code=1).stderr
    assert export(garden(), "--sheet", "Jobs", name="a.xlsm").stdout == "Spring\n  Dig\n    Edges\n  Sow\n"
    write("treepress.json", '{"sheet": "Jobs"}')
    assert "4 rows" in run("check", "a.xlsm").stderr


def test_a_fault_names_its_sheet_and_row(export):
    book = workbook(["id", "parent", "name"], [1, None, "a"], [], [2, 1, "b"], [2, 1, "c"], title="Parts")
    done = export(book, "--id-key", "id", "--parent-key", "parent", code=1)
    assert done.stderr == "a.xlsx: error: sheet 'Parts', row 5: duplicate id '2'; give each row its own\n"


def padded_parts():
    parts = parts_of(saved(workbook(["a"])))
    return zipped(
        parts | {name: parts[name] + b" " * 90_000_000 for name in [SHEET, "xl/styles.xml", "xl/workbook.xml"]}
    )


def locked_ods():
    return zipped(parts_of((FIXTURES / "garden.ods").read_bytes()) | {"META-INF/manifest.xml": "<encryption-data/>"})


REPEATED = '<table-row number-rows-repeated="999999"><table-cell number-columns-repeated="999"><p>a</p></table-cell></table-row>'


@pytest.mark.parametrize(
    ("name", "contents", "message"),
    [
        ("a.xlsx", lambda: COMPOUND_FILE + "EncryptedPackage".encode("utf-16-le"), "with a password"),
        ("a.ods", locked_ods, "has a password"),
        ("a.xls", lambda: COMPOUND_FILE + "Workbook".encode("utf-16-le"), "(.xls), which treepress does not read"),
        ("a.xlsb", lambda: zipped({"xl/workbook.bin": "x"}), "(.xlsb), which treepress does not read"),
        ("a.xlsx", lambda: saved(garden())[:2000], "damaged or cut off"),
        ("a.xlsx", lambda: b"a,b\n", "not an Excel workbook"),
        ("a.ods", lambda: b"a,b\n", "not an OpenDocument spreadsheet"),
        ("a.xlsx", lambda: with_cells(f"<row>{HIDDEN}"), "the sheet 'Sheet' is not well-formed"),
        ("a.xlsx", lambda: with_cells('<row r="4"><c t="s"><v>9</v></c></row>'), "row 4, a cell names a string"),
        ("a.xlsx", lambda: with_cells("<row><c><v>inf</v></c></row>"), "number is not valid"),
        ("a.xlsx", lambda: saved(workbook()), "shows no cells"),
        ("a.xlsx", padded_parts, "limit of 250 MB"),
        ("a.fods", lambda: flat(REPEATED), "repeats more than the limit"),
    ],
)
def test_errors_name_the_cause_and_quote_nothing(export, name, contents, message):
    error = export(contents(), name=name, code=1).stderr
    assert message in error and error.count("\n") == 1 and HIDDEN not in error


@pytest.mark.parametrize("name", ["garden.xlsx", "garden.ods"])
def test_a_changed_workbook_gives_rows_or_an_error(tmp_path, name):
    original = parts_of((FIXTURES / name).read_bytes())
    names = [name for name in original if re.search(r"(sheet\d|workbook|styles|Strings|content)\.xml", name)]
    values = [
        b"",
        b"0",
        b"-1",
        b"9" * 30,
        b"1e308",
        b"nan",
        b"ZZZZ9",
        b"A1:XFD1048576",
        b"[h];;;[",
        b"#/9.E+,%",
        b"true",
    ]
    codes = set()
    for seed in range(100):
        pick, parts = random.Random(seed), dict(original)
        for _ in range(pick.randint(1, 30)):
            part = pick.choice(names)
            start, end = pick.choice(list(re.finditer(rb'(?<==")[^"]*|(?<=<v>)[^<]*', parts[part]))[2:]).span()
            parts[part] = parts[part][:start] + pick.choice(values) + parts[part][end:]
        (tmp_path / name).write_bytes(zipped(parts))
        done = subprocess.run([TREEPRESS, "check", tmp_path / name], capture_output=True, timeout=60, check=False)
        assert done.returncode == 0 or (done.returncode == 1 and b"error: " in done.stderr), (seed, done.stderr)
        codes.add(done.returncode)
    assert 0 in codes
