"""Writes the workbooks that tests need.

Run it to renew `Fixtures/workbooks`, which are the same workbooks as LibreOffice saves them. That needs `soffice`.
"""

import datetime
import io
import subprocess
import tempfile
import zipfile
from pathlib import Path

from openpyxl import Workbook
from openpyxl.comments import Comment
from openpyxl.styles import Alignment

FIXTURES = Path(__file__).parent / "Fixtures/workbooks"
HIDDEN = "xqzzyhidden"

NUMBERS = [0, 7, 0.5, 1.005, -1234.567, 1234567.891, 0.000123, 99.996, -0.25]
NUMBER_FORMATS = [
    *["General", "0", "0.00", "#,##0", "#,##0.00", "000000", "#.00", "0.0#", "0%", "0.00%", "#,##0,", '0.0,,"M"'],
    *["0.00E+00", "##0.0E+0", "# ?/?", "# ??/??", "# ?/8", "?/?", "000-0000", '0.0 "kg"', "0\\x", "+0;-0;0"],
    *["$#,##0.00", "#,##0.00 [$€-1]", "[$£-809]#,##0", "#,##0;(#,##0)", "#,##0.00_);[Red](#,##0.00)", '"No. "General'],
    *['_($* #,##0.00_);_($* (#,##0.00);_($* "-"??_);_(@_)', '0;-0;"none"', '[>=1000]0,"k";0', "[<0]0.0;[>100]0;0.00"],
]
MOMENTS = [46082, 46082.75, 36526.0007, 61, 45351.54321]
DATE_FORMATS = [
    *["yyyy-mm-dd", "m/d/yy", "dd.mm.yyyy", "d mmm yyyy", "mmmm d, yyyy", "mmm", "mmmmm", "ddd d", "dddd", "d-mmm-yy"],
    *["yyyy-mm-dd hh:mm:ss", "h:mm", "h:mm AM/PM", "h:mm:ss", "mm:ss", "[h]:mm", "[mm]:ss", "mm:ss.0", 'yyyy"年"m"月"'],
    "[$-409]mmmm\\ yyyy;@",
]


def workbook(*rows, title="Sheet"):
    book = Workbook()
    book.active.title = title
    for row in rows:
        book.active.append(row)
    return book


def saved(book):
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def parts_of(contents):
    with zipfile.ZipFile(io.BytesIO(contents)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def zipped(parts):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, contents in parts.items():
            archive.writestr(name, contents)
    return file.getvalue()


def number_formats():
    book = workbook(["Name", "Shown"])
    for codes, values in [(NUMBER_FORMATS, NUMBERS), (DATE_FORMATS, MOMENTS)]:
        for code in codes:
            for value in values:
                book.active.append([f"{value} as {code}", value])
                book.active.cell(book.active.max_row, 2).number_format = code
    return book


def garden():
    """Each way to nest, and each way to hide."""
    book = workbook(
        ["Item", "Cost", "Due", "Margin", "Share"],
        ["Seeds", "=B3+B4"],
        ["Beans", 2.4, datetime.date(2026, 3, 1), HIDDEN, 0.07],
        ["Peas", -1.25, datetime.date(2025, 4, 2), HIDDEN, 0.125],
        ["Tools", 1200],
        ["Spade", 1200],
        [HIDDEN, 5],
        title="Costs",
    )
    costs = book.active
    costs.row_dimensions.group(3, 4, hidden=True)
    costs.row_dimensions.group(6, 7)
    costs.row_dimensions[7].hidden = True
    costs.column_dimensions["D"].hidden = True
    for row in range(2, 8):
        for column, code in [(2, "$#,##0;($#,##0)"), (3, "mmm"), (5, "0%")]:
            costs.cell(row, column).number_format = code
    costs["A3"].comment = Comment(HIDDEN, "")
    costs["A5"].hyperlink = "https://example.org/tools"
    costs["E6"], costs["E6"].number_format = 424242, ";;;"

    jobs = book.create_sheet("Jobs")
    for row, (job, indent) in enumerate([("Name", 0), ("Spring", 0), ("Dig", 1), ("Edges", 3), ("Sow", 1)], 1):
        jobs.cell(row, 1, job).alignment = Alignment(horizontal="left", indent=indent)

    beds = book.create_sheet("Beds")
    for row in [["Bed", "Crop"], ["North", "Kale"], [None, "Leeks"], ["South", "Corn"]]:
        beds.append(row)
    beds.merge_cells("A2:A3")

    for state in ["hidden", "veryHidden"]:
        sheet = book.create_sheet(HIDDEN + state)
        sheet.append([HIDDEN])
        sheet.sheet_state = state
    return book


def renew_fixtures():
    with tempfile.TemporaryDirectory() as folder:
        for name, book, kinds in [
            ("garden", garden(), ["xlsx", "ods", "fods"]),
            ("formats", number_formats(), ["csv:Text - txt - csv (StarCalc):44,34,76"]),
        ]:
            book.save(path := Path(folder, name + ".xlsx"))
            for kind in kinds:
                profile = f"-env:UserInstallation=file://{folder}/profile"
                subprocess.run(
                    ["soffice", profile, "--headless", "--convert-to", kind, "--outdir", FIXTURES, path], check=True
                )


if __name__ == "__main__":
    renew_fixtures()
