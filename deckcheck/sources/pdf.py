"""Read the lists in a PDF that is not a scan, for `Opener`.

`pdf_page.py` extracts each page's text, and `pdf_form.py` reads a page that is a filled-in form.
"""

import io
import logging
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import accumulate
from typing import Any

from deckcheck.decklist.reader import ExtraCell
from deckcheck.sources.pdf_form import read_form
from deckcheck.sources.pdf_page import Page, get_resolved, group_into_rows, join_text, read_page
from deckcheck.sources.submission import Submission, make_text_submission
from deckcheck.support import DeckcheckError
from deckcheck.support.files import KIB, format_size

SHEET_TITLE = "Pokémon TCG deck registration"
VALUE_ABOVE_LABEL = 13  # On our own sheet, a field's value stands this many points above its label.
_LABELS = {"Player name": "Name", "Player ID": "Player ID", "Date of birth": "Born"}
_MOST_DRAWING_BYTES = 1024 * KIB
_MOST_BYTES_OF_OUR_PAGE = 64 * KIB
_BYTES_FOR_STARTING_A_PART = 200  # About as many as could be parsed in that time.
_COMPRESSIONS = ("zlib", "lzw", "run_length", "brotli", "array_based_stream")
_MOST_PAGES = 2000
_MOST_PAGES_OF_ONE_LIST = 50
_PIECES_OF_A_CAPTION = 3
_LARGEST_LOGO = 0.2  # As a share of the page.
_BYTES_OF_A_BLANK_PAGE = 2 * KIB  # More than this, with no text, may be letters drawn as shapes.


def read_pdf(data: bytes) -> list[Submission]:
    """Return one submission of the whole text, or one for each page of our own sheets.

    The list is empty for a scan. Raise `DeckcheckError` if the PDF is damaged or too large.
    """
    with _open_reader(data) as reader:
        if _has_our_heading(reader):
            return _read_our_sheets(reader.pages, len(data))
        _refuse_if_slow_to_read(reader.pages, _MOST_PAGES_OF_ONE_LIST, _MOST_DRAWING_BYTES)
        pages = [(read_page(page), _count_drawing_bytes(page)) for page in reader.pages]
    lines: list[str] = []
    other_texts = []
    unread = []
    for number, (page, drawing_bytes) in enumerate(pages, 1):
        form = read_form(page)
        printed_cards = [line for line in page.text.splitlines() if re.match(r"\d\d?x? \D", line)]
        # A printed list with a note added to it is not a form.
        if form and len(form.lines) >= len(printed_cards):
            lines += form.lines
            form_text = "\n".join(form.other_text)
            other_texts.append(ExtraCell(f"page {number}", form_text, is_a_detail=True))
        else:
            lines += [page.text, *map(join_text, group_into_rows(page.typed_pieces))]
        hidden_rows = group_into_rows(piece for piece in page.pieces if piece.is_hidden)
        hidden_text = "\n".join(map(join_text, hidden_rows))
        other_texts.append(ExtraCell("text that cannot be seen", hidden_text))
        is_only_drawn = not page.pieces and drawing_bytes > _BYTES_OF_A_BLANK_PAGE
        if is_only_drawn or (not form and _may_be_scan(page)):
            unread.append(f"page {number} has a picture, which could not be read")
    text = "\n".join(lines)
    if not text.strip():
        return []
    return [make_text_submission(text)._replace(beside=other_texts, unread_parts=unread)]


def _read_our_sheets(pages: Any, file_size: int) -> list[Submission]:
    """Return a submission for each page of a PDF that `deckcheck sheet` wrote."""
    _refuse_if_slow_to_read(pages, _MOST_PAGES, max(_MOST_DRAWING_BYTES, 10 * file_size))
    texts = [_extract_list_from_our_sheet(read_page(page)) for page in pages]
    if len(texts) == 1:
        return [make_text_submission(texts[0])]
    return [make_text_submission(text, f"page {number}") for number, text in enumerate(texts, 1)]


def _may_be_scan(page: Page) -> bool:
    """Return whether a page has a picture larger than a logo, or any picture and little text."""
    if len(page.pieces) <= _PIECES_OF_A_CAPTION:
        return page.largest_picture > 0
    return page.largest_picture > _LARGEST_LOGO


def is_our_sheet(data: bytes) -> bool:
    """Return whether `deckcheck sheet` wrote this PDF, going by the title in its metadata."""
    try:
        with _open_reader(data) as reader:
            return reader.metadata is not None and reader.metadata.title == SHEET_TITLE
    except DeckcheckError:
        return False


@contextmanager
def _open_reader(data: bytes) -> Iterator[Any]:
    """Yield pypdf's reader, and turn whatever goes wrong in the block into our own error."""
    import pypdf

    logging.getLogger("pypdf").setLevel(logging.CRITICAL)  # It reports each flaw that it mends.
    limits: dict[str, Any] = {
        f"{kind}_maximum_output_length": _MOST_DRAWING_BYTES for kind in _COMPRESSIONS
    }
    try:
        with pypdf.apply_configuration(**limits):
            yield pypdf.PdfReader(io.BytesIO(data))
    except DeckcheckError:
        raise
    except pypdf.errors.LimitReachedError as error:
        raise _make_too_large_error(_MOST_DRAWING_BYTES) from error
    except Exception as error:  # pypdf raises whatever its parsers do.
        raise DeckcheckError("the PDF is damaged, or locked with a password") from error


def _has_our_heading(reader: Any) -> bool:
    """Return whether the first page starts with the heading that `deckcheck sheet` writes.

    Unlike the metadata, the heading survives when another program saves the file again.
    """
    first_page = reader.pages[:1]
    _refuse_if_slow_to_read(first_page, 1, _MOST_DRAWING_BYTES)
    if len(first_page) == 0 or _count_drawing_bytes(first_page[0]) > _MOST_BYTES_OF_OUR_PAGE:
        return False
    return bool(first_page[0].extract_text().startswith(SHEET_TITLE))


def _refuse_if_slow_to_read(pages: Any, most_pages: int, most_bytes: int) -> None:
    """Raise `DeckcheckError` if there are too many pages, or too many bytes of drawing commands.

    The file's size is no guide, since a small file can repeat a large drawing.
    """
    if len(pages) > most_pages:
        raise DeckcheckError(f"it has more than the limit of {most_pages:,} pages")
    if any(total > most_bytes for total in accumulate(map(_count_drawing_bytes, pages))):
        raise _make_too_large_error(most_bytes)


def _count_drawing_bytes(page: Any) -> int:
    """Count the bytes that hold a page's text and drawings. A reusable part counts at each use."""
    part_sizes: dict[int, int] = {}

    def count_bytes(commands: bytes, resources: Any) -> int:
        """Count the bytes of these commands, their fonts' maps and the parts that they draw."""
        size = len(commands) + _BYTES_FOR_STARTING_A_PART
        for font in _get_resources(resources, "/Font").values():
            if "/ToUnicode" in font and hasattr(font["/ToUnicode"], "get_data"):
                size += len(font["/ToUnicode"].get_data())
        uses = Counter(re.findall(rb"(/[^\s/]{1,127})\s+Do\b", commands))
        for name, part in _get_resources(resources, "/XObject").items():
            use_count = uses[name.encode()]
            if use_count and part.get("/Subtype") == "/Form":
                if id(part) not in part_sizes:
                    part_sizes[id(part)] = 0  # A part that uses itself is read only once.
                    part_sizes[id(part)] = count_bytes(part.get_data(), part.get("/Resources"))
                size += use_count * part_sizes[id(part)]
        return size

    contents = page.get_contents()
    return count_bytes(b"" if contents is None else contents.get_data(), page.get("/Resources"))


def _get_resources(resources: Any, kind: str) -> dict[str, Any]:
    """Return a page's resources of one kind, such as `/Font`, with references followed."""
    if not resources:
        return {}
    entries = get_resolved(resources.get_object(), kind) or {}
    return {name: entry.get_object() for name, entry in entries.items()}


def _make_too_large_error(limit: int) -> DeckcheckError:
    return DeckcheckError(
        f"its text and drawings are larger than the limit of {format_size(limit)}; "
        "ask for the list as text"
    )


def _extract_list_from_our_sheet(page: Page) -> str:
    """Return the player's details and the cards as a decklist, without the form around them."""
    text_at = {(round(piece.x), round(piece.y)): piece.text for piece in page.pieces}
    _, _, cards = page.text.partition("\nNotes\n")  # The form is drawn first.
    details = [
        f"{label}: {text_at.get((x, y + VALUE_ABOVE_LABEL), '')}"
        for (x, y), text in text_at.items()
        for printed_label, label in _LABELS.items()
        if text.startswith(printed_label)
    ]
    cards = re.sub(r"(?m)^Qty Name.*\n| NA(?= [A-Z]$|$)", "", cards or page.text)
    return "\n".join([*details, cards, *map(join_text, group_into_rows(page.typed_pieces))])
