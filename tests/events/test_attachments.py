"""Lists in Word documents, PDFs and workbooks, alone or in a zip."""

import io
import itertools
import re
import zipfile
from pathlib import Path

import docx
import openpyxl
import pypdf
import pytest
from PIL import Image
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


def edited_docx(edit):
    document = docx.Document()
    runs = [document.add_paragraph().add_run(line) for line in DRAGAPULT.splitlines()]
    edit(document, next(run for run in runs if "Budew" in run.text), runs)
    document.save(data := io.BytesIO())
    return data.getvalue()


def hide_by_a_style(document, run, _):
    run.style = document.styles.add_style("Secret", docx.enum.style.WD_STYLE_TYPE.CHARACTER)
    run.style.font.hidden = True


@pytest.mark.parametrize(
    ("edit", "verdict"),
    [
        (lambda _, run, runs: [setattr(each.font, "strike", False) for each in runs], "legal"),
        (lambda _, run, runs: setattr(run.font, "strike", True), "unverified"),
        (lambda _, run, runs: setattr(run.font, "double_strike", True), "unverified"),
        (lambda _, run, runs: setattr(run.font, "hidden", True), "unverified"),
        (
            lambda _, run, runs: setattr(
                run.font.color, "rgb", docx.shared.RGBColor(255, 255, 255)
            ),
            "unverified",
        ),
        (hide_by_a_style, "unverified"),
    ],
    ids=["switched off", "struck", "struck twice", "hidden", "white", "by a style"],
)
def test_text_that_a_reader_of_a_document_would_not_count(run, write, edit, verdict):
    write("list", edited_docx(edit))
    assert verdicts(run, "list") == [verdict]


def drawn(*steps, **options):
    canvas = Canvas(data := io.BytesIO(), **options)
    for step in steps:
        step(canvas)
    canvas.showPage()
    canvas.save()
    return data.getvalue()


def the_list(canvas):
    for number, line in enumerate(DRAGAPULT.splitlines()):
        canvas.drawString(72, 760 - 16 * number, line)


def a_white_card(canvas):
    canvas.setFillGray(1)
    canvas.drawString(72, 100, "forgot Iono")


def a_scanned_page(canvas):
    canvas.showPage()
    canvas.drawInlineImage(Image.new("L", (4, 4)), 50, 700, 300, 60)


def a_form(fill):
    """Return a step that draws a form with a key to the sets beside it, and fills it in."""

    def draw(canvas):
        for x, y, text in [(30, 780, "Player Name:"), (230, 780, "Player ID:"), (260, 740, "QTY:")]:
            canvas.drawString(x, y, text)
        fill(canvas, 110, 780, "Player A")
        fill(canvas, 300, 780, "4000001")
        for number, line in enumerate(
            line for line in DRAGAPULT.splitlines() if line[:1].isdigit()
        ):
            count, card = line.split(" ", 1)
            canvas.drawString(30, 720 - 16 * number, "SVI")
            fill(canvas, 265, 720 - 16 * number + number % 3, count)
            fill(canvas, 300, 720 - 16 * number, card)

    return draw


def into_a_field(canvas, x, y, text):
    canvas.acroForm.textfield(value=text, x=x, y=y - 4, width=30, height=14)


@pytest.mark.parametrize("fill", [Canvas.drawString, into_a_field])
def test_a_form_gives_its_cards_and_its_player(run, write, fill):
    write("list", drawn(a_form(fill)))
    (deck,) = run.json("validate list")["decks"]
    assert (deck["verdict"], deck["player"]) == ("legal", {"name": "Player A", "id": "4000001"})


@pytest.mark.parametrize("step", [a_white_card, a_scanned_page])
def test_a_part_of_a_pdf_that_is_hidden_or_scanned_is_a_doubt(run, write, step):
    write("list", drawn(the_list, step))
    assert verdicts(run, "list") == ["unverified"]


def test_a_pdf_that_opens_with_no_password_is_read(run, write):
    writer = pypdf.PdfWriter(clone_from=io.BytesIO(drawn(the_list)))
    writer.encrypt("", "owner", algorithm="AES-256")
    writer.write("list")
    assert verdicts(run, "list") == ["legal"]


@pytest.mark.parametrize("how", ["struck", "hidden"])
def test_a_row_that_is_struck_out_or_hidden_is_a_doubt(run, how):
    book = openpyxl.load_workbook(io.BytesIO(as_xlsx(padded("1 Iono"))))
    book.active["B1"].font = openpyxl.styles.Font(strike=how == "struck")
    book.active.row_dimensions[1].hidden = how == "hidden"
    book.save("list.xlsx")
    assert verdicts(run, "list.xlsx") == ["unverified"]


@pytest.mark.parametrize("parts", [1, 2])
def test_lists_side_by_side_are_refused_with_that_reason(run, write, parts):
    one, other = (
        [line for line in text.splitlines() if line[:1].isdigit()]
        for text in (DRAGAPULT, ARCHALUDON)
    )
    rows = [
        [
            cell
            for line in pair
            for cell in re.sub(r" [A-Z]{3} \d+$", "", line).split(" ", parts - 1)
        ]
        for pair in itertools.zip_longest(one, other, fillvalue="")
    ]
    write("lists.xlsx", as_workbook(rows))
    result = run("validate lists.xlsx")
    assert (result.exit_code, "side by side" in result.stderr) == (2, True)
