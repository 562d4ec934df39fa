"""Split CSV with any separator, or a Markdown table, into rows. `workbook.py` does so for .xlsx.

`header.py` then finds the tables among the rows.
"""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from deckcheck.support import DeckcheckError
from deckcheck.support.files import KIB, MAX_FILE_BYTES, format_size

SEPARATORS = "\t;|,"  # The likeliest comes first, since prose and prices have commas too.
MOST_COLUMNS = 16_384
MOST_CELLS = 4_000_000
_SAMPLE_SIZE = 256 * KIB
_QUOTED = r'"[^"]*"'
_ODD_LINE_END = "\r\n?|[\v\f\x1c-\x1e\x85\u2028\u2029]"


class Row(NamedTuple):
    """One row of a sheet."""

    number: int  # The number that a spreadsheet would show.
    lines: range  # The lines of the text that it covers, since a cell may hold line breaks.
    cells: dict[int, str]  # The filled cells only, by the index of their column.


class Sheet(NamedTuple):
    """A CSV file, or one sheet of a workbook, both as text and as rows."""

    text: str  # Every line ends in `\n`. A workbook's text has tabs between the cells.
    rows: Sequence[Row]  # Empty rows are left out.
    title: str = ""
    is_hidden: bool = False
    open_quote: int | None = None  # The line of a quote that is not closed, and swallows rows.
    struck_rows: frozenset[int] = frozenset()  # These two are known only in a workbook.
    hidden_rows: frozenset[int] = frozenset()

    def require_closed_quotes(self) -> None:
        """Raise `DeckcheckError` if a cell's opening quote is never closed."""
        if self.open_quote:
            raise DeckcheckError(
                f'line {self.open_quote}: a cell opens with a quote (") that is not closed, so the '
                "rows after it cannot be told apart; close it, or export the file again"
            )


def parse_sheet(text: str) -> Sheet:
    """Parse text into a sheet, splitting it at the separator that the most lines have."""
    text = re.sub(_ODD_LINE_END, "\n", text).rstrip()
    lines = re.sub(_QUOTED, "", text.lstrip()[:_SAMPLE_SIZE]).split("\n")
    separator = max(SEPARATORS, key=lambda candidate: sum(candidate in line for line in lines))
    if separator * MOST_COLUMNS in text:
        raise DeckcheckError(f"a row has more than the limit of {MOST_COLUMNS:,} columns")
    rows = list(enforce_size_limits(_parse_rows(text, separator)))
    return Sheet(text, rows, open_quote=_find_unclosed_quote(text, separator))


def _parse_rows(text: str, separator: str) -> Iterator[Row]:
    """Yield the rows of a CSV text, each with its number and the lines that it covers."""
    csv.field_size_limit(MAX_FILE_BYTES)
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
    earlier_breaks = 0  # A line break within a cell starts no new row.
    for cells in filter(any, reader):
        breaks = "".join(cells).count("\n")
        first_line = reader.line_num - breaks
        filled = {column: cell for column, cell in enumerate(cells) if cell and not cell.isspace()}
        yield Row(first_line - earlier_breaks, range(first_line, reader.line_num + 1), filled)
        earlier_breaks += breaks


def enforce_size_limits(rows: Iterable[Row]) -> Iterator[Row]:
    """Yield the rows that are not empty. Raise `DeckcheckError` once they hold too much."""
    cell_count = size = 0
    for row in rows:
        cell_count += len(row.cells)
        size += sum(map(len, row.cells.values()))
        if cell_count > MOST_CELLS:
            raise DeckcheckError(f"it has more than the limit of {MOST_CELLS:,} filled cells")
        if size > MAX_FILE_BYTES:  # A workbook stores a repeated text only once.
            raise DeckcheckError(
                f"its cells hold more than the limit of {format_size(MAX_FILE_BYTES)}"
            )
        if row.cells:
            yield row


def _find_unclosed_quote(text: str, separator: str) -> int | None:
    """Return the line of the first quoted cell that runs over a line and is not closed, or None.

    Such a cell runs on to the end of the text, or to the quote that opens another cell.
    """
    quoted_cell = rf'"(?<![^{separator}\n]")((?:[^"]++|"")*+)(" *(?![^{separator}\n]))?'
    for match in re.finditer(quoted_cell, text):
        content, closing_quote = match.groups()
        if not closing_quote and "\n" in content:
            return text.count("\n", 0, match.start()) + 1
    return None
