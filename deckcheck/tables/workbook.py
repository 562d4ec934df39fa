"""Reads the sheets of an Excel workbook, with the rows that are struck out or hidden."""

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
from deckcheck.tables.rows import Row, Sheet, within_limits

_LARGEST_AREA, _NARROWEST_ROW = 20_000_000, 10
_HIDDEN_ROW = rb'<(?:\w+:)?row (?=[^>]*\bhidden="(?:1|true)")[^>]*\br="(\d+)"'


def sheets_in_workbook(data: bytes) -> list[Sheet]:
    """Return the sheets that have anything on them."""
    import openpyxl

    try:
        with warnings.catch_warnings(action="ignore"):  # They are about styles that are not read.
            book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
            reader = _SheetReader(zipfile.ZipFile(io.BytesIO(data)))
            sheets = list(map(reader.read, book.worksheets))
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
    """Reads the sheets of one workbook, which share a limit on their area."""

    def __init__(self, archive: zipfile.ZipFile) -> None:
        self._archive = archive
        self._area = 0
        styles = archive.read("xl/styles.xml") if "xl/styles.xml" in archive.namelist() else b""
        self._may_have_struck_text = bool(re.search(rb'strike(?: val="(?:1|true)")? ?/?>', styles))

    def read(self, sheet: Any) -> Sheet:
        sheet.reset_dimensions()  # Some programs write wrong ones.
        rows = list(within_limits(self._rows_of(sheet)))
        # In its read-only mode, openpyxl does not say which rows are hidden.
        hidden = map(int, re.findall(_HIDDEN_ROW, self._archive.read(sheet._worksheet_path)))
        return Sheet(
            _text_of(rows),
            rows,
            sheet.title,
            is_hidden=sheet.sheet_state != "visible",
            struck_rows=frozenset(self._struck_rows(sheet)),
            hidden_rows=frozenset(hidden),
        )

    def _rows_of(self, sheet: Any) -> Iterator[Row]:
        for number, values in enumerate(sheet.iter_rows(values_only=True), 1):
            # openpyxl makes every empty cell and row that comes before a filled one.
            self._area += max(len(values), _NARROWEST_ROW)
            if self._area > _LARGEST_AREA:
                raise DeckcheckError(
                    f"its cells are spread over more than the limit of {_LARGEST_AREA:,} places; "
                    "delete those that lie far from the table"
                )
            if values:
                yield Row(number, range(number, number + 1), _filled(values))

    def _struck_rows(self, sheet: Any) -> Iterator[int]:
        for number, cells in enumerate(sheet.iter_rows() if self._may_have_struck_text else (), 1):
            if any(cell.value is not None and cell.font.strike for cell in cells):
                yield number


def _text_of(rows: Sequence[Row]) -> str:
    """Return the rows with tabs between their cells. The empty columns are left out."""
    used = sorted({place for row in rows for place in row.cells})
    column = {place: index for index, place in enumerate(used)}
    parts, previous = [], 1
    for row in rows:
        parts.append("\n" * (row.number - previous))
        for before, place in pairwise([used[0], *row.cells]):
            parts += ["\t" * (column[place] - column[before]), " ".join(row.cells[place].split())]
        previous = row.number
    return "".join(parts)


def _filled(values: Sequence[object]) -> dict[int, str]:
    places = compress(count(), map(operator.is_not, values, repeat(None)))
    return {place: text for place in places if (text := _as_text(values[place])).strip()}


def _as_text(value: object) -> str:
    if isinstance(value, datetime.datetime):
        return value.isoformat(" ", "seconds").removesuffix(" 00:00:00")
    return str(value).replace("_x000D_", "")
