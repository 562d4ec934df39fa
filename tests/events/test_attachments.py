"""Lists in Word documents, PDFs and workbooks, alone or in a zip."""

import io
import zipfile
from pathlib import Path

import docx
import openpyxl
import pytest
from reportlab.pdfgen.canvas import Canvas

from tests.decks import ARCHALUDON, DRAGAPULT, padded
from tests.events.files import as_csv, as_workbook, as_zip


def as_docx(text, header=""):
    """Its first lines are paragraphs, and the rest a table."""
    document, lines = docx.Document(), text.splitlines()
    document.sections[0].header.paragraphs[0].text = header
    document.add_paragraph("\n".join(lines[:3]))
    table = document.add_table(0, 2)
    for line in lines[3:]:
        for cell, part in zip(table.add_row().cells, line.split(" ", 1), strict=False):
            cell.text = part
    document.save(data := io.BytesIO())
    return data.getvalue()


def as_pdf(text, field=""):
    canvas = Canvas(data := io.BytesIO())
    for number, line in enumerate(text.splitlines()):
        canvas.drawString(72, 760 - 16 * number, line)
    canvas.acroForm.textfield(name="more", value=field, x=300, y=100)
    canvas.showPage()
    canvas.save()
    return data.getvalue()


def as_xlsx(text):
    return as_workbook([line.split(" ", 1) for line in text.splitlines()])


def verdicts(run, file):
    return [deck["verdict"] for deck in run.json(f"validate {file}")["decks"]]


@pytest.mark.parametrize("save", [as_docx, as_pdf, as_xlsx])
def test_alone_and_in_a_zip(run, write, save):
    write("list", save(DRAGAPULT))
    write("lists.zip", as_zip({"a": save(DRAGAPULT), "b": save(padded("5 Iono"))}))
    assert verdicts(run, "list lists.zip") == ["legal", "legal", "illegal"]


@pytest.mark.parametrize("save", [as_docx, as_pdf])
def test_a_card_in_a_header_or_a_field_is_seen(run, write, save):
    write("list", save(DRAGAPULT, "1 Iono"))
    assert verdicts(run, "list") in (
        ["illegal"],
        ["unverified"],
    )  # Above the list, it may be a title.


def test_our_own_sheets_read_back_with_their_players(run, write):
    rows = [["Žofie", "4000001", DRAGAPULT], ["小智", "4000002", ARCHALUDON]]
    write("form.csv", as_csv([["Name", "Player ID", "List"], *rows]))
    run("sheet form.csv -o sheets.pdf --force")
    before, after = (run.json(f"validate {file}")["decks"] for file in ("form.csv", "sheets.pdf"))
    assert [d["player"] for d in after] == [
        {"name": "Žofie", "id": "4000001"},
        {"name": None, "id": "4000002"},
    ]
    assert [(d["verdict"], d["counts"]) for d in after] == [
        (d["verdict"], d["counts"]) for d in before
    ]
    assert "unreadable-line" not in run("validate sheets.pdf").stdout


def test_scans_and_pictures_are_skipped_by_name(run, write):
    write(
        "scans.zip", as_zip({"a.pdf": as_pdf(""), "b.jpg": b"\xff\xd8\xff\xe0", "c.pdf": "%PDF-"})
    )
    assert run("validate scans.zip").stdout.splitlines() == [
        "scans.zip/a.pdf: skipped: it is a scan, with no text in it; ask for the list as text",
        "scans.zip/b.jpg: skipped: it is a picture; ask for the list as text",
        "scans.zip/c.pdf: skipped: the PDF is damaged, or locked with a password",
        "No list was checked.",
    ]


@pytest.mark.parametrize("method", [zipfile.ZIP_DEFLATED, zipfile.ZIP_LZMA, zipfile.ZIP_BZIP2])
def test_a_damaged_zip_is_a_plain_error(run, write, method):
    with zipfile.ZipFile("lists.zip", "w", method) as archive:
        archive.writestr("a.txt", DRAGAPULT)
    assert run("validate lists.zip").exit_code == 0
    data = Path("lists.zip").read_bytes()
    write("lists.zip", data[:50] + bytes(40) + data[90:])
    assert run("validate lists.zip").exit_code == 2


def test_a_label_and_its_value_in_two_cells(run, write):
    write(
        "a.xlsx",
        as_workbook([["Player name", "Al Ames"], *([each] for each in DRAGAPULT.splitlines())]),
    )
    assert run.json("players a.xlsx")["players"][0]["name"] == "Al Ames"


@pytest.mark.parametrize(("note", "verdict"), [("Hello", "legal"), ("also 1 Iono", "unverified")])
def test_a_workbook_with_a_sheet_for_each_part_and_one_of_notes(run, write, note, verdict):
    book = openpyxl.Workbook()
    book.active.append([note])
    for part in DRAGAPULT.strip().split("\n\n")[:3]:
        heading, *lines = (each for each in part.splitlines() if not each.startswith("#"))
        sheet = book.create_sheet(heading.partition(":")[0])
        for line in lines:
            sheet.append([line])
    book.save("a.xlsx")
    assert [deck["verdict"] for deck in run.json("validate a.xlsx")["decks"]] == [verdict]
