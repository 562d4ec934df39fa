"""Read an Excel workbook into sheets for `header.py`, noting the struck-out and hidden rows."""

import datetime
import io
import operator
import re
import warnings
import zipfile
from collections.abc import Iterator, Sequence
from itertools import compress, count, pairwise, repeat
from typing import Any

from deckcheck.support import DeckcheckError
from deckcheck.tables.rows import Row, Sheet, enforce_size_limits

_LARGEST_AREA = 20_000_000  # In cells, filled or not.
_NARROWEST_ROW = 10  # Every row counts as at least this many cells.
_HIDDEN_ROW = rb'<(?:\w+:)?row (?=[^>]*\bhidden="(?:1|true)")[^>]*\br="(\d+)"'


def read_workbook(data: bytes) -> list[Sheet]:
    """Return the sheets that have anything on them. Raise `DeckcheckError` if none can be read."""
    import openpyxl

    try:
        with warnings.catch_warnings(action="ignore"):  # They are about styles that are not read.
            book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
            reader = _SheetReader(zipfile.ZipFile(io.BytesIO(data)))
            sheets = list(map(reader.read_sheet, book.worksheets))
    except DeckcheckError:
        raise
    except Exception as error:  # openpyxl raises whatever its parsers do.
        raise DeckcheckError("the workbook is damaged; save it again, or as CSV") from error
    if not sheets:
        raise DeckcheckError(
            "no sheet of it can be read, which happens with Strict Open XML; "
            "save it as an ordinary Excel workbook, or as CSV"
        )
    return [sheet for sheet in sheets if sheet.rows]


class _SheetReader:
    """A reader for the sheets of one workbook, which share a limit on their area."""

    def __init__(self, archive: zipfile.ZipFile) -> None:
        self._archive = archive
        self._area = 0
        styles = archive.read("xl/styles.xml") if "xl/styles.xml" in archive.namelist() else b""
        self._may_have_struck_text = bool(re.search(rb'strike(?: val="(?:1|true)")? ?/?>', styles))

    def read_sheet(self, sheet: Any) -> Sheet:
        """Convert one of openpyxl's worksheets into a `Sheet`."""
        sheet.reset_dimensions()  # Some programs write wrong dimensions.
        rows = list(enforce_size_limits(self._read_rows(sheet)))
        # In its read-only mode, openpyxl does not say which rows are hidden.
        hidden = map(int, re.findall(_HIDDEN_ROW, self._archive.read(sheet._worksheet_path)))
        return Sheet(
            _join_rows(rows),
            rows,
            sheet.title,
            is_hidden=sheet.sheet_state != "visible",
            struck_rows=frozenset(self._find_struck_rows(sheet)),
            hidden_rows=frozenset(hidden),
        )

    def _read_rows(self, sheet: Any) -> Iterator[Row]:
        """Yield a worksheet's rows. Raise `DeckcheckError` if the workbook's area is too large."""
        for number, values in enumerate(sheet.iter_rows(values_only=True), 1):
            # openpyxl makes every empty cell and row that comes before a filled one.
            self._area += max(len(values), _NARROWEST_ROW)
            if self._area > _LARGEST_AREA:
                raise DeckcheckError(
                    f"its cells are spread over more than the limit of {_LARGEST_AREA:,} places; "
                    "delete those that lie far from the table"
                )
            if values:
                yield Row(number, range(number, number + 1), _collect_filled_cells(values))

    def _find_struck_rows(self, sheet: Any) -> Iterator[int]:
        """Yield the number of each row that has a cell whose text is struck out."""
        if not self._may_have_struck_text:
            return
        for number, cells in enumerate(sheet.iter_rows(), 1):
            if any(cell.value is not None and cell.font.strike for cell in cells):
                yield number


def _join_rows(rows: Sequence[Row]) -> str:
    """Return the rows as text, with tabs between their cells. Empty columns are left out."""
    used_columns = sorted({column for row in rows for column in row.cells})
    tab_stops = {column: index for index, column in enumerate(used_columns)}
    parts = []
    previous_number = 1
    for row in rows:
        parts.append("\n" * (row.number - previous_number))
        for previous_column, column in pairwise([used_columns[0], *row.cells]):
            parts.append("\t" * (tab_stops[column] - tab_stops[previous_column]))
            parts.append(" ".join(row.cells[column].split()))
        previous_number = row.number
    return "".join(parts)


def _collect_filled_cells(values: Sequence[object]) -> dict[int, str]:
    """Map the column of each value that is not blank to its text."""
    # A row may have thousands of empty cells, and this skips them without a loop in Python.
    columns = compress(count(), map(operator.is_not, values, repeat(None)))
    return {column: text for column in columns if (text := _format_value(values[column])).strip()}


def _format_value(value: object) -> str:
    """Return a cell's value as text, with a date in ISO format."""
    if isinstance(value, datetime.datetime):
        return value.isoformat(" ", "seconds").removesuffix(" 00:00:00")
    return str(value).replace("_x000D_", "")
