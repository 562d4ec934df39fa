"""The text of the documents that players attach: Word's, and PDFs that are not scans."""

import io
import logging
import re
from collections.abc import Iterator
from typing import Any

from deckcheck.support import DeckcheckError, grouped

SHEET_TITLE = "Pokémon TCG deck registration"
VALUE_ABOVE_LABEL = 13  # Points, in the fields of our sheet.
_LABELS = {"Player name": "Name", "Player ID": "Player ID", "Date of birth": "Born"}
_MOST_PAGES = 2000
_MOST_PAGES_OF_ONE_LIST = 50
_WORD = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
_FALLBACK = "{http://schemas.openxmlformats.org/markup-compatibility/2006}Fallback"
_SPACING = {
    f"{_WORD}tab": "\t",
    f"{_WORD}br": "\n",
    f"{_WORD}cr": "\n",
    f"{_WORD}noBreakHyphen": "-",
}
_POINTS_OF_A_ROW = 6


def text_of_docx(data: bytes) -> str:
    """Every paragraph, with those in tables, text boxes, headers and footers."""
    import docx

    try:
        document = docx.Document(io.BytesIO(data))
        related = (each.target_part for each in document.part.rels.values() if not each.is_external)
        margins = [part.element for part in related if re.search("header|footer", part.partname)]
        return "".join(_text_of(each) for each in (*margins, document.element.body))
    except Exception as error:  # python-docx raises whatever its parsers do.
        raise DeckcheckError("the document is damaged; save it again, or as plain text") from error


def texts_of_pdf(data: bytes) -> list[str]:
    """The whole text, or a list for each page if they are our own sheets. None for a scan."""
    import pypdf

    logging.getLogger("pypdf").setLevel(logging.CRITICAL)  # It reports each flaw that it mends.
    try:
        pages = pypdf.PdfReader(io.BytesIO(data)).pages
        is_ours = len(pages) and pages[0].extract_text().startswith(SHEET_TITLE)
        if len(pages) > (most := _MOST_PAGES if is_ours else _MOST_PAGES_OF_ONE_LIST):
            raise DeckcheckError(f"it has more than the limit of {most:,} pages")
        if is_ours:
            return list(map(_list_on_our_sheet, pages))
        text = "\n".join(
            line for page in pages for line in (page.extract_text(), *_typed_onto(page))
        )
    except DeckcheckError:
        raise
    except Exception as error:  # As does pypdf.
        raise DeckcheckError("the PDF is damaged, or locked with a password") from error
    return [text] if text.strip() else []


def is_our_sheet(data: bytes) -> bool:
    """Return whether `deckcheck sheet` wrote this PDF."""
    import pypdf

    logging.getLogger("pypdf").setLevel(logging.CRITICAL)
    try:
        metadata = pypdf.PdfReader(io.BytesIO(data)).metadata
        return metadata is not None and metadata.title == SHEET_TITLE
    except Exception:  # pypdf raises whatever its parsers do.
        return False


def _text_of(element: Any) -> str:
    if element.tag in (_FALLBACK, f"{_WORD}pPr", f"{_WORD}moveFrom"):
        return ""  # A text box's second copy, tab stops, and text that was moved away.
    if element.tag == f"{_WORD}t":
        return str(element.text or "")
    parts = [_text_of(child) for child in element]
    if element.tag == f"{_WORD}tr":
        cells = [part.strip("\n") for part, child in zip(parts, element, strict=True) if len(child)]
        # A row of short cells is a table's, and one of whole paragraphs only lays them out.
        return ("\n" if any("\n" in cell for cell in cells) else "\t").join(cells).lstrip(
            "\t"
        ) + "\n"
    text = _SPACING.get(element.tag, "".join(parts))
    if element.tag == f"{_WORD}r" and element.find(f"{_WORD}rPr/{_WORD}strike") is not None:
        return f"~~{text}~~"
    if element.tag == f"{_WORD}txbxContent":
        return f"\n{text}"
    return f"{text}\n" if element.tag == f"{_WORD}p" else text


def _typed_onto(page: Any) -> Iterator[str]:
    """What was typed into a form's fields or added as a note, row by row."""
    notes = (each.get_object() for each in page.annotations or ())
    values = (
        (
            note["/Rect"],
            note.get("/V") or note.get("/Parent", {}).get("/V") or note.get("/Contents"),
        )
        for note in notes
    )
    typed = sorted(
        (-round(float(box[1]) / _POINTS_OF_A_ROW), float(box[0]), str(value))
        for box, value in values
        if isinstance(value, str) and not value.startswith("/")  # A ticked box has a name.
    )
    for row in grouped((height, value) for height, _, value in typed).values():
        yield " ".join(row)


def _list_on_our_sheet(page: Any) -> str:
    """The player and the cards, without the form around them."""
    places: dict[tuple[int, int], str] = {}

    def note(text: str, _: Any, matrix: Any, *font: Any) -> None:
        if text.strip():
            places[round(matrix[4]), round(matrix[5])] = text.strip()

    text = page.extract_text(visitor_text=note)
    _, _, cards = text.partition("\nNotes\n")  # The form is drawn first.
    details = [
        f"{label}: {places.get((x, y + VALUE_ABOVE_LABEL), '')}"
        for (x, y), words in places.items()
        for start, label in _LABELS.items()
        if words.startswith(start)
    ]
    cards = re.sub(r"(?m)^Qty Name.*\n| NA(?= [A-Z]$|$)", "", cards or text)
    return "\n".join([*details, cards, *_typed_onto(page)])
