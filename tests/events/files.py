"""Files as organisers receive them."""

import csv
import io
import re
import zipfile

import openpyxl


def as_csv(rows, separator=","):
    out = io.StringIO()
    csv.writer(out, delimiter=separator).writerows(rows)
    return out.getvalue()


def as_workbook(*sheets):
    book, out = openpyxl.Workbook(write_only=True), io.BytesIO()
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
    book.save(out)
    return out.getvalue()


def as_zip(files):
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return out.getvalue()


def cards_of(text):
    found = re.findall(r"(?m)^(\d+) (.+) (\w+) (\d+)$", text)
    return [
        {"count": int(n), "name": name, "set": code, "number": no} for n, name, code, no in found
    ]
