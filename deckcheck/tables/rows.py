"""A table's rows, from CSV with any separator or from Markdown. `workbook.py` reads .xlsx."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from deckcheck.support import DeckcheckError
from deckcheck.support.files import KIB, MAX_FILE_BYTES, size_text

SEPARATORS = "\t;|,"  # The likeliest first: prose and prices have commas too.
MOST_COLUMNS, MOST_CELLS = 16_384, 4_000_000
_SAMPLE = 256 * KIB
_QUOTED = r'"[^"]*"'
_ODD_LINE_END = "\r\n?|[\v\f\x1c-\x1e\x85\u2028\u2029]"


class Row(NamedTuple):
    number: int  # As a spreadsheet numbers it.
    lines: range  # Of the text. A cell may hold line breaks.
    cells: dict[int, str]  # Only those that are filled, by their place.


class Sheet(NamedTuple):
    text: str  # With `\n` for every line end. A workbook's has tabs between the cells.
    rows: Sequence[Row]  # None is empty.
    title: str = ""
    is_hidden: bool = False
    open_quote: int | None = None  # The line of a quote that runs on, and swallows rows.
    struck_rows: frozenset[int] = frozenset()  # These two are known only in a workbook.
    hidden_rows: frozenset[int] = frozenset()

    def require_closed_quotes(self) -> None:
        if self.open_quote:
            raise DeckcheckError(
                f'line {self.open_quote}: a cell opens with a quote (") that is not closed, so the '
                "rows after it cannot be told apart; close it, or export the file again"
            )


def sheet_in_text(text: str) -> Sheet:
    """Splits text at the separator that the most lines have."""
    text = re.sub(_ODD_LINE_END, "\n", text).rstrip()
    lines = re.sub(_QUOTED, "", text.lstrip()[:_SAMPLE]).split("\n")
    separator = max(SEPARATORS, key=lambda each: sum(each in line for line in lines))
    if separator * MOST_COLUMNS in text:
        raise DeckcheckError(f"a row has more than the limit of {MOST_COLUMNS:,} columns")
    csv.field_size_limit(MAX_FILE_BYTES)
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)

    def rows() -> Iterator[Row]:
        breaks = 0  # Within cells, which start no row.
        for cells in filter(any, reader):
            own = "".join(cells).count("\n")
            first = reader.line_num - own
            yield Row(first - breaks, range(first, reader.line_num + 1), _filled(cells))
            breaks += own

    return Sheet(text, list(within_limits(rows())), open_quote=_open_quote(text, separator))


def _filled(cells: Iterable[str]) -> dict[int, str]:
    return {place: cell for place, cell in enumerate(cells) if cell and not cell.isspace()}


def within_limits(rows: Iterable[Row]) -> Iterator[Row]:
    cells = size = 0
    for row in rows:
        cells, size = cells + len(row.cells), size + sum(map(len, row.cells.values()))
        if cells > MOST_CELLS:
            raise DeckcheckError(f"it has more than the limit of {MOST_CELLS:,} filled cells")
        if size > MAX_FILE_BYTES:  # A workbook stores a repeated text only once.
            raise DeckcheckError(
                f"its cells hold more than the limit of {size_text(MAX_FILE_BYTES)}"
            )
        if row.cells:
            yield row


def _open_quote(text: str, separator: str) -> int | None:
    """The line of a cell that runs on to the text's end, or to the quote that opens another."""
    quoted = rf'"(?<![^{separator}\n]")((?:[^"]++|"")*+)(" *(?![^{separator}\n]))?'
    for cell in re.finditer(quoted, text):
        if not cell[2] and "\n" in cell[1]:
            return text.count("\n", 0, cell.start()) + 1
    return None
