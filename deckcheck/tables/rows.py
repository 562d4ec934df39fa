"""A table's rows, from CSV with any separator, from Markdown, or from a workbook."""

import csv
import datetime
import io
import operator
import re
import warnings
from collections.abc import Iterable, Iterator, Sequence
from itertools import compress, count, pairwise, repeat
from typing import Any, NamedTuple

from deckcheck.support import DeckcheckError
from deckcheck.support.files import KIB, MAX_FILE_BYTES, size_text

SEPARATORS = "\t;|,"  # The likeliest first: prose and prices have commas too.
MOST_COLUMNS, MOST_CELLS = 16_384, 4_000_000
_LARGEST_AREA, _NARROWEST_ROW = 20_000_000, 10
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

    return Sheet(text, list(_within_limits(rows())), open_quote=_open_quote(text, separator))


def sheets_in_workbook(data: bytes) -> list[Sheet]:
    """The sheets that have anything on them."""
    import openpyxl

    area = 0

    def rows_of(sheet: Any) -> Iterator[Row]:
        nonlocal area
        sheet.reset_dimensions()  # Some programs write wrong ones.
        for number, values in enumerate(sheet.iter_rows(values_only=True), 1):
            # openpyxl makes every empty cell and row that comes before a filled one.
            area += max(len(values), _NARROWEST_ROW)
            if area > _LARGEST_AREA:
                raise DeckcheckError(
                    f"its cells are spread over more than the limit of {_LARGEST_AREA:,} places; "
                    "delete those that lie far from the table"
                )
            if values:
                yield Row(number, range(number, number + 1), _filled_values(values))

    try:
        with warnings.catch_warnings(action="ignore"):  # Of styles, which are not read.
            book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
            sheets = [
                _sheet_of(
                    list(_within_limits(rows_of(sheet))),
                    sheet.title,
                    sheet.sheet_state != "visible",
                )
                for sheet in book.worksheets
            ]
    except DeckcheckError:
        raise
    except Exception as error:  # openpyxl raises whatever its parsers do.
        raise DeckcheckError("the workbook is damaged; save it again, or as CSV") from error
    return [sheet for sheet in sheets if sheet.rows]


def _sheet_of(rows: Sequence[Row], title: str, is_hidden: bool) -> Sheet:
    """Its text leaves out the empty columns, of which there may be thousands."""
    used = sorted({place for row in rows for place in row.cells})
    column = {place: index for index, place in enumerate(used)}
    parts, previous = [], 1
    for row in rows:
        parts.append("\n" * (row.number - previous))
        for before, place in pairwise([used[0], *row.cells]):
            parts += ["\t" * (column[place] - column[before]), " ".join(row.cells[place].split())]
        previous = row.number
    return Sheet("".join(parts), rows, title, is_hidden)


def _filled_values(values: Sequence[object]) -> dict[int, str]:
    places = compress(count(), map(operator.is_not, values, repeat(None)))
    return {place: text for place in places if (text := _as_text(values[place])).strip()}


def _filled(cells: Iterable[str]) -> dict[int, str]:
    return {place: cell for place, cell in enumerate(cells) if cell and not cell.isspace()}


def _within_limits(rows: Iterable[Row]) -> Iterator[Row]:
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


def _as_text(value: object) -> str:
    if isinstance(value, datetime.datetime):
        return value.isoformat(" ", "seconds").removesuffix(" 00:00:00")
    return str(value).replace("_x000D_", "")
