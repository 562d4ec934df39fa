"""Read each row of a collection's table: which card it is, how many, and whether it is owned.

`collection` then matches the row with the card data.
"""

import re
from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from deckcheck.building.ownership import (
    ASIAN_PRINT,
    ON_A_WISH_LIST,
    is_wish_list_heading,
    why_not_owned,
)
from deckcheck.decklist.lines import section_of
from deckcheck.decklist.rows import TAGS
from deckcheck.tables.cells import (
    is_a_date,
    is_a_mangled_number,
    is_an_asian_language,
    parse_count,
    parse_tick,
)
from deckcheck.tables.rows import Row
from deckcheck.tables.table import RowCard, Table, split_print, value_at
from deckcheck.tables.titles import ColumnRole, is_unknown_title, parse_title
from deckcheck.text.words import Meaning

_OWNED_LIST = re.compile(r"(?i)collection|folder")
_THIS_GAME = re.compile(r"(?i)pok(?:[eé]mon\b.*)?")

# A check takes a cell, and returns why its row must be left out, or "" if it need not be.
CellCheck = Callable[[str], str]


class OwnedRow(NamedTuple):
    """What one row of a collection's table says."""

    copies: int
    card: RowCard
    left_out: str = ""  # Why the row is not counted. It is empty if the row counts.


class RowReader:
    """A reader for the rows of one table of a collection."""

    def __init__(self, table: Table) -> None:
        self._table = table
        self._has_counts = bool(table.columns_with(ColumnRole.COUNT, ColumnRole.OWNED))
        self._checks: dict[int, CellCheck] = {}
        for place in table.titles:
            if place in table.columns_with(ColumnRole.COUNT, ColumnRole.OWNED):
                continue
            if check := self._choose_check(place):
                # The cache pays because a column has few distinct values, and a table many rows.
                self._checks[place] = cache(check)

    def read(self, row: Row) -> OwnedRow:
        """Return a row's card and count, with the reason if the row must be left out."""
        card = self._table.read_card(row)
        left_out = ""
        for cell in self._table.values(row, ColumnRole.PRINT):
            if parts := split_print(cell):
                _, _, language = parts
                left_out = _check_language(language)
        reasons = (check(value_at(row, place)) for place, check in self._checks.items())
        copies, why_no_copies = self._count_copies(row)
        left_out = left_out or next(filter(None, reasons), "") or why_no_copies
        if card.name.isdigit():
            left_out = "its cells are not under the right column names"
        elif not left_out and is_a_mangled_number(card.number):
            left_out = (
                f"a spreadsheet has changed its number into a date or a fraction, '{card.number}'; "
                "format that column as text, and type the number again"
            )
        return OwnedRow(copies, card, left_out)

    def _count_copies(self, row: Row) -> tuple[int, str]:
        """Return the sum of a row's counts, and the reason if that is 0.

        A cell that is not a number is read as a tick, which is one copy.
        """
        if not self._has_counts:
            return 1, ""
        cells = [
            *self._table.values(row, ColumnRole.COUNT),
            *self._table.values(row, ColumnRole.OWNED),
        ]
        filled = [cell for cell in cells if cell]
        if not filled:
            return 0, "it has no count"
        copies, unreadable = 0, []
        for cell in filled:
            count = parse_count(cell)
            if count is None:
                count = parse_tick(cell)
            if count is None:
                unreadable.append(cell)
            else:
                copies += count
        if unreadable:
            return 0, why_not_owned(unreadable) or f"'{unreadable[0]}' is not a count"
        return copies, "" if copies else "its count is 0"

    def _choose_check(self, place: int) -> CellCheck | None:
        """Return the check for a column's cells, or None if they cannot rule a row out.

        The cells decide as well as the title, since a `Type` column may hold Fire, and a `Category`
        column may hold Trainer.
        """
        table, title = self._table, self._table.titles[place]
        words = parse_title(title)
        if place in table.columns_with(ColumnRole.CARD):
            return lambda name: why_not_owned(TAGS.findall(name))
        if words.has(Meaning.WISH, Meaning.LACKING):
            return self._make_wish_column_check(place)
        if words.has(Meaning.LANGUAGE):
            return _check_language
        may_name_game = words.has(Meaning.GAME, Meaning.STATUS, Meaning.FOLDER)
        if may_name_game and table.share_passing(place, _THIS_GAME.fullmatch):
            return _check_game
        if title.lower().endswith("type") and table.share_passing(place, _OWNED_LIST.fullmatch):
            return lambda cell: ON_A_WISH_LIST if cell and not _OWNED_LIST.fullmatch(cell) else ""
        if words.has(Meaning.FOLDER, Meaning.DECK) or title.lower() == "category":
            return lambda cell: ON_A_WISH_LIST if is_wish_list_heading(cell) else ""
        holds_labels = words.has(Meaning.STATUS, Meaning.SET, Meaning.FINISH, Meaning.OTHER)
        if holds_labels or is_unknown_title(title):
            return lambda cell: why_not_owned([cell])
        return None

    def _make_wish_column_check(self, place: int) -> CellCheck:
        """Return the check for a column such as `Want` or `Sold`, where a tick rules a row out."""
        title = self._table.titles[place]
        reason = (
            ON_A_WISH_LIST if parse_title(title).has(Meaning.WISH) else f"it is marked '{title}'"
        )
        # Beside a count, a figure under `Want` is how many more are wanted, so 1 is not a tick.
        has_figures = self._table.share_passing(place, str.isdigit) and not title.lower().endswith(
            "list"
        )
        holds_counts = has_figures and self._has_counts

        def check(cell: str) -> str:
            if holds_counts and cell == "1":
                return ""
            return reason if _is_ticked_or_dated(cell) else ""

        return check


def _is_ticked_or_dated(cell: str) -> bool:
    """Return whether a cell says yes, by a tick or by the date on which something happened."""
    return bool(parse_tick(cell)) or is_a_date(cell)


def _check_language(cell: str) -> str:
    """Return why a card in this language is left out, or "" if it is not."""
    return ASIAN_PRINT if is_an_asian_language(cell) else ""


def _check_game(cell: str) -> str:
    """Return why a row with this value in its game column is left out, or "" if it is not."""
    if not cell or _THIS_GAME.fullmatch(cell) or section_of(cell):
        return ""
    return why_not_owned([cell]) or "it is from another game"
