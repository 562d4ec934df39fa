"""Rows that a spreadsheet saved, rewritten as the lines that a person would type."""

import csv
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from deckcheck.cards.names import fold
from deckcheck.decklist.lines import MAX_CARD_TEXT, tidy
from deckcheck.support.errors import DeckcheckError

_SEPARATORS = "\t;,"
_HAS_SEPARATOR = re.compile(f"[{_SEPARATORS}]")
_COUNT = re.compile(r"(?i)(\d+) ?(?:[x×]|ks)?")
_DECIMAL = re.compile(r"\d{1,4}(?:[.,]\d{1,9})?(?:[Ee]\+0\d)?")
_OPEN_QUOTE = re.compile(rf'[{_SEPARATORS}]"(?:[^"]|"")*$')
_MOST_LINES_IN_A_CELL = 20
_COLUMN_WORDS = {
    "count": "count qty quantity amount copies n pocet ks kusu anzahl menge quantite cantidad",
    "name": "name card cardname nazev nazevkarty karta jmeno karte nom nombre nome",
    "set": "set setcode code expansion edition edice sada",
    "number": "number no nr num cardnumber collectornumber setnumber cislo nummer numero",
}
_COLUMNS = {word: column for column, words in _COLUMN_WORDS.items() for word in words.split()}
_PRINT = re.compile(r"[A-Z-]{2,6} [A-Z]*\d+")
_COLUMN_NAMES_ROW = "---"


class _Layout(NamedTuple):
    separator: str
    columns: list[str]


def may_be_a_spreadsheet(text: str) -> bool:
    return any(separator in text for separator in _SEPARATORS)


def as_typed(rows: Sequence[str]) -> Iterator[str]:
    """One line for each row. A line that is no spreadsheet row passes through."""
    layout = None
    for number, row in enumerate(_with_cells_unbroken(rows), 1):
        if not _HAS_SEPARATOR.search(row) or len(row) > 10 * MAX_CARD_TEXT:
            yield row
            continue
        named = _layout_named_by(row)
        layout = named or layout
        if _holds_two_cards(row, layout):
            raise DeckcheckError(
                f"line {number}: a row seems to hold two cards; give each card a row of its own, "
                "or name every column, as in count, name, set, number, notes"
            )
        if named:
            yield row if row.startswith("# ") else _COLUMN_NAMES_ROW
        else:
            yield (layout and _by_layout(row, layout)) or _by_position(row)


def _holds_two_cards(row: str, layout: _Layout | None) -> bool:
    """A second count and name, under no heading, after an empty cell or before a print."""
    columns = layout.columns if layout else []
    if columns.count("count") > 1 and columns.count("name") > 1:
        return True
    cells = _cells(row, layout.separator if layout else max(_SEPARATORS, key=row.count))
    return any(
        _COUNT.fullmatch(cells[i])
        and cells[i + 1][:1].isalpha()
        and (not cells[i - 1] or _PRINT.match(" ".join(cells[i + 2 : i + 4])))
        and not any(columns[i : i + 2])
        for i in range(len(_COLUMN_WORDS), len(cells) - 1)
    )


def _with_cells_unbroken(rows: Sequence[str]) -> Sequence[str]:
    """A quoted cell may hold line breaks. Its later lines become blank, to keep the numbering."""
    joined = list(rows)
    for start, row in enumerate(joined):
        if row.count('"') % 2 and len(row) < MAX_CARD_TEXT and _OPEN_QUOTE.search(row):
            following = joined[start + 1 : start + _MOST_LINES_IN_A_CELL]
            length = next((n for n, each in enumerate(following, 1) if each.count('"') % 2), 0)
            joined[start : start + length + 1] = [
                " ".join([row, *following[:length]]),
                *[""] * length,
            ]
    return joined


def _as_integer(cell: str) -> str:
    """A spreadsheet may write 4 as 4.0 or 4E+00."""
    value = float(cell.replace(",", ".")) if _DECIMAL.fullmatch(cell) else None
    return str(int(value)) if value is not None and value.is_integer() else cell


def _cells(row: str, separator: str) -> list[str]:
    (cells,) = csv.reader([row], delimiter=separator, skipinitialspace=True)
    return [tidy(cell) for cell in cells]


def _layout_named_by(row: str) -> _Layout | None:
    for separator in _SEPARATORS:
        cells = _cells(row, separator)
        columns = ["number" if cell == "#" else _COLUMNS.get(fold(cell), cell) for cell in cells]
        if "count" in columns and "name" in columns:
            return _Layout(separator, columns)
    return None


def _by_layout(row: str, layout: _Layout) -> str:
    cells = _cells(row, layout.separator)
    places = [layout.columns.index(c) if c in layout.columns else None for c in _COLUMN_WORDS]
    wanted = [cells[i] if i is not None and i < len(cells) else "" for i in places]
    return _card_line(*wanted, *(cell for i, cell in enumerate(cells) if i not in places))


def _by_position(row: str) -> str:
    for separator in _SEPARATORS:
        cells = _cells(row, separator)
        filled = [cell for cell in cells if cell]
        if len(cells) > 1 and len(filled) < 2:
            return "".join(filled)
        if len(filled) > 1 and not filled[0][0].isdigit() and "#" not in filled[0]:
            filled[:2] = filled[1], filled[0]
        if len(filled) > 1 and (line := _card_line(*filled)):
            return line
    return row


def _card_line(count: str, name: str, code: str = "", number: str = "", *others: str) -> str:
    """Other columns become a comment, so that `fmt` keeps them."""
    copies = _COUNT.fullmatch(_as_integer(count))
    if not (copies and name):
        return ""
    note = ", ".join(filter(None, others))
    return " ".join([copies[1], name, code, _as_integer(number), note and f"# {note}"])
