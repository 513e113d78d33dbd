"""A workbook of 100,000 rows may take at most 3 times as long to build as the same rows in CSV."""

import csv
import datetime
import statistics
import zipfile

from builds import measure
from openpyxl import Workbook
from openpyxl.cell import WriteOnlyCell

ROWS = 100_000
ALLOWED_RATIO = 3
HEADER = ["Level", "Name", "Cost", "Due"]


def records():
    for number in range(ROWS):
        level = 1 if number % 100 == 0 else 2 if number % 10 == 1 else 3
        day = datetime.date(2026, 1, 1) + datetime.timedelta(number % 365)
        yield level, f"Part number {number}", number % 9973 * 1.25, day


def write_csv(path):
    with path.open("w", newline="") as file:
        shown = ([level, name, f"${cost:,.2f}", day] for level, name, cost, day in records())
        csv.writer(file).writerows([HEADER, *shown])


def write_xlsx(path):
    book = Workbook(write_only=True)
    sheet = book.create_sheet()
    sheet.append(HEADER)
    for level, name, cost, day in records():
        amount = WriteOnlyCell(sheet, cost)
        amount.number_format = "$#,##0.00"
        sheet.append([level, name, amount, day])
    book.save(path)


def write_ods(path):
    def cell(text, kind="string", value=""):
        return f'<table:table-cell office:value-type="{kind}" {value}><text:p>{text}</text:p></table:table-cell>'

    rows = ["".join(map(cell, HEADER))] + [
        cell(level, "float", f'office:value="{level}"')
        + cell(name)
        + cell(f"${cost:,.2f}", "currency", f'office:value="{cost}"')
        + cell(day, "date", f'office:date-value="{day}"')
        for level, name, cost, day in records()
    ]
    table = "".join(f"<table:table-row>{row}</table:table-row>" for row in rows)
    spaces = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"' for name in ["office", "table", "text"]
    )
    body = f'<office:body><office:spreadsheet><table:table table:name="Parts">{table}</table:table></office:spreadsheet></office:body>'
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet", zipfile.ZIP_STORED)
        archive.writestr("content.xml", f"<office:document-content {spaces}>{body}</office:document-content>")


def run(treepress, work):
    folder = work / "workbooks"
    folder.mkdir(parents=True, exist_ok=True)
    times = {}
    for suffix, write in [("csv", write_csv), ("xlsx", write_xlsx), ("ods", write_ods)]:
        path = folder / f"parts.{suffix}"
        if not path.exists():
            write(path)
        times[path] = []
    for _ in range(5):
        for path, seconds in times.items():
            seconds.append(measure([treepress, "build", path, "-o", folder / "site"], folder / "site")[0])
    medians = {path.suffix: statistics.median(seconds) for path, seconds in times.items()}
    print(f"\n| {ROWS:,} rows | Seconds | Times CSV |\n| --- | --- | --- |")
    for suffix, seconds in medians.items():
        print(f"| {suffix} | {seconds:.2f} | {seconds / medians['.csv']:.1f} |")
    if max(medians.values()) > medians[".csv"] * ALLOWED_RATIO:
        raise SystemExit(f"a workbook took more than {ALLOWED_RATIO} times as long as its CSV")
