"""Reads the text of a PDF that is not a scan."""

import io
import logging
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import accumulate
from typing import Any

from deckcheck.decklist.reader import Beside
from deckcheck.sources.pdf_form import read_form
from deckcheck.sources.pdf_page import Page, in_rows, read_page, resolved, text_of
from deckcheck.sources.submission import Submission, whole_text
from deckcheck.support import DeckcheckError
from deckcheck.support.files import KIB, size_text

SHEET_TITLE = "Pokémon TCG deck registration"
VALUE_ABOVE_LABEL = 13  # Points, in the fields of our sheet.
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


def submissions_in_pdf(data: bytes) -> list[Submission]:
    """Return the whole text, or a list for each page of our own sheets. A scan has none."""
    with _opened(data) as reader:
        if _is_ours(reader):
            _require_little_work(
                reader.pages, _MOST_PAGES, max(_MOST_DRAWING_BYTES, 10 * len(data))
            )
            texts = [_list_on_our_sheet(read_page(page)) for page in reader.pages]
            places = [f"page {number}" for number in range(1, len(texts) + 1)]
            return list(map(whole_text, texts, places if texts[1:] else [""]))
        _require_little_work(reader.pages, _MOST_PAGES_OF_ONE_LIST, _MOST_DRAWING_BYTES)
        pages = [(read_page(page), _drawing_bytes(page)) for page in reader.pages]
    lines: list[str] = []
    beside, unread = [], []
    for number, (page, drawing_bytes) in enumerate(pages, 1):
        form = read_form(page)
        printed_cards = sum(bool(re.match(r"\d\d?x? \D", line)) for line in page.text.splitlines())
        # A list that is printed, with a note added to it, is no form.
        if form and len(form.lines) >= printed_cards:
            lines += form.lines
            beside.append(Beside(f"page {number}", "\n".join(form.other_text), is_a_detail=True))
        else:
            lines += [page.text, *map(text_of, in_rows(page.typed))]
        hidden = in_rows(piece for piece in page.pieces if piece.is_hidden)
        beside.append(Beside("text that cannot be seen", "\n".join(map(text_of, hidden))))
        is_only_drawn = not page.pieces and drawing_bytes > _BYTES_OF_A_BLANK_PAGE
        has_little_text = len(page.pieces) <= _PIECES_OF_A_CAPTION
        is_a_scan = page.largest_picture > (0 if has_little_text else _LARGEST_LOGO) and not form
        if is_only_drawn or is_a_scan:
            unread.append(f"page {number} has a picture, which could not be read")
    text = "\n".join(lines)
    return [whole_text(text)._replace(beside=beside, unread_parts=unread)] if text.strip() else []


def is_our_sheet(data: bytes) -> bool:
    """Return whether `deckcheck sheet` wrote this PDF."""
    try:
        with _opened(data) as reader:
            return reader.metadata is not None and reader.metadata.title == SHEET_TITLE
    except DeckcheckError:
        return False


@contextmanager
def _opened(data: bytes) -> Iterator[Any]:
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
        raise _too_much_to_draw(_MOST_DRAWING_BYTES) from error
    except Exception as error:  # pypdf raises whatever its parsers do.
        raise DeckcheckError("the PDF is damaged, or locked with a password") from error


def _is_ours(reader: Any) -> bool:
    """Go by the first page's heading, which survives when another program saves the file again."""
    first_page = reader.pages[:1]
    _require_little_work(first_page, 1, _MOST_DRAWING_BYTES)
    if len(first_page) == 0 or _drawing_bytes(first_page[0]) > _MOST_BYTES_OF_OUR_PAGE:
        return False
    return bool(first_page[0].extract_text().startswith(SHEET_TITLE))


def _require_little_work(pages: Any, most_pages: int, most_bytes: int) -> None:
    """Refuse a PDF that would be slow to read. A small file can repeat a large drawing."""
    if len(pages) > most_pages:
        raise DeckcheckError(f"it has more than the limit of {most_pages:,} pages")
    if any(total > most_bytes for total in accumulate(map(_drawing_bytes, pages))):
        raise _too_much_to_draw(most_bytes)


def _drawing_bytes(page: Any) -> int:
    """Return how many bytes hold a page's text and drawings. A part counts each time it is used."""
    sizes: dict[int, int] = {}

    def size_of(commands: bytes, resources: Any) -> int:
        size = len(commands) + _BYTES_FOR_STARTING_A_PART
        for font in _entries(resources, "/Font").values():
            if "/ToUnicode" in font and hasattr(font["/ToUnicode"], "get_data"):
                size += len(font["/ToUnicode"].get_data())
        uses = Counter(re.findall(rb"(/[^\s/]{1,127})\s+Do\b", commands))
        for name, part in _entries(resources, "/XObject").items():
            if (count := uses[name.encode()]) and part.get("/Subtype") == "/Form":
                if id(part) not in sizes:
                    sizes[id(part)] = 0  # A part that uses itself is read only once.
                    sizes[id(part)] = size_of(part.get_data(), part.get("/Resources"))
                size += count * sizes[id(part)]
        return size

    contents = page.get_contents()
    return size_of(b"" if contents is None else contents.get_data(), page.get("/Resources"))


def _entries(resources: Any, kind: str) -> dict[str, Any]:
    """Return the fonts or the parts among a page's resources, with references followed."""
    entries = resolved(resources and resources.get_object(), kind) or {}
    return {name: entry.get_object() for name, entry in entries.items()}


def _too_much_to_draw(limit: int) -> DeckcheckError:
    return DeckcheckError(
        f"its text and drawings are larger than the limit of {size_text(limit)}; "
        "ask for the list as text"
    )


def _list_on_our_sheet(page: Page) -> str:
    """Return the player and the cards, without the form around them."""
    places = {(round(piece.x), round(piece.y)): piece.text for piece in page.pieces}
    _, _, cards = page.text.partition("\nNotes\n")  # The form is drawn first.
    details = [
        f"{label}: {places.get((x, y + VALUE_ABOVE_LABEL), '')}"
        for (x, y), words in places.items()
        for start, label in _LABELS.items()
        if words.startswith(start)
    ]
    cards = re.sub(r"(?m)^Qty Name.*\n| NA(?= [A-Z]$|$)", "", cards or page.text)
    return "\n".join([*details, cards, *map(text_of, in_rows(page.typed))])
