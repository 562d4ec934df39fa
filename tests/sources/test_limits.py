"""A small file that would cost too much is refused by name, and stops no other."""

import io
import zipfile

import docx
import openpyxl
import pytest
from pypdf import PdfWriter
from pypdf.generic import DecodedStreamObject, DictionaryObject, NameObject

from tests.decks import padded
from tests.events.files import as_zip


def saved(document):
    buffer = io.BytesIO()
    document.save(buffer)
    return buffer.getvalue()


def with_empty_paragraphs():
    archive = zipfile.ZipFile(io.BytesIO(saved(docx.Document())))
    parts = {name: archive.read(name) for name in archive.namelist()}
    body = parts["word/document.xml"].replace(b"<w:body>", b"<w:body>" + b"<w:p/>" * 200_000)
    return as_zip(parts | {"word/document.xml": body})


def with_far_cells():
    book = openpyxl.Workbook()
    for row in range(1, 1300):
        book.active.cell(row, 16_384, 1)
    return saved(book)


def with_a_repeated_drawing():
    writer, buffer = PdfWriter(), io.BytesIO()
    drawing, commands = DecodedStreamObject(), DecodedStreamObject()
    drawing[NameObject("/Subtype")] = NameObject("/Form")
    drawing.set_data(b"0 0 m 1 1 l S\n" * 1000)
    commands.set_data(b"/Part Do\n" * 1000)
    page = writer.add_blank_page(100, 100)
    parts = DictionaryObject({NameObject("/Part"): writer._add_object(drawing)})
    page[NameObject("/Resources")] = DictionaryObject({NameObject("/XObject"): parts})
    page[NameObject("/Contents")] = writer._add_object(commands)
    writer.write(buffer)
    return buffer.getvalue()


@pytest.mark.parametrize(
    ("make", "limit"),
    [
        (with_empty_paragraphs, "150,000 XML elements"),
        (with_far_cells, "20,000,000 places"),
        (with_a_repeated_drawing, "1 MiB"),
        (lambda: padded() + "we played a round\n" * 1001, "1,000 lines"),
        (lambda: padded() + "word " * 2001, "10,000 characters"),
        (lambda: "".join(f"1 Dreepy TWM {n}\n" for n in range(3001)), "3,000 lines"),
        (lambda: " " * 33 * 2**20, "32 MiB"),
    ],
)
def test_a_costly_file_is_refused_and_the_rest_of_the_event_is_checked(run, write, make, limit):
    write("event.zip", as_zip({"heavy": make(), "good.txt": padded()}))
    report = run.json("validate event.zip")
    (refusal,) = [*report["errors"], *report["skipped"]]
    assert f"limit of {limit}" in str(refusal)
    assert [deck["verdict"] for deck in report["decks"]] == ["legal"]


def test_a_list_in_too_much_prose_is_not_passed_over(run, write):
    write("decks/good.txt", padded())
    write("decks/report.md", "we played a round\n" * 1001 + padded("5 Iono"))
    assert run("validate decks").exit_code == 2
