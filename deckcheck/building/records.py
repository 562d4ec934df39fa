"""What a row of a collection's table says: which card, how many, and whether it is owned."""

import re
from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from deckcheck.building.ownership import ASIAN, ON_A_WISH_LIST, heads_a_wish_list, why_not_owned
from deckcheck.decklist.lines import section_of
from deckcheck.decklist.rows import TAGS
from deckcheck.tables.cells import (
    count_in,
    is_a_date,
    is_a_mangled_number,
    is_an_asian_language,
    tick_in,
)
from deckcheck.tables.rows import Row
from deckcheck.tables.table import RowCard, Table, split_print, value_at
from deckcheck.tables.titles import Column, is_unknown, words_of
from deckcheck.text.words import Meaning

_OWNED_LIST = re.compile(r"(?i)collection|folder")
_THIS_GAME = re.compile(r"(?i)pok(?:[eé]mon\b.*)?")

CellCheck = Callable[[str], str]  # From a cell to the reason why its row is not owned, if any.


class OwnedRow(NamedTuple):
    copies: int
    card: RowCard
    left_out: str = ""  # Why it is no owned card.


class Records:
    """Reads the rows of one table."""

    def __init__(self, table: Table) -> None:
        self._table = table
        others = (p for p in table.titles if p not in table.places(Column.COUNT, Column.OWNED))
        # A column has few distinct values, and a table many rows.
        self._verdicts = {p: cache(verdict) for p in others if (verdict := self._verdict_for(p))}

    def of(self, row: Row) -> OwnedRow:
        table, card = self._table, self._table.card_named_in(row)
        name, number, left_out = card.name, card.number, ""
        for _, _, language in filter(None, map(split_print, table.values(row, Column.PRINT))):
            left_out = _by_language(language)
        reasons = (verdict(value_at(row, place)) for place, verdict in self._verdicts.items())
        copies, no_count = self._copies(row)
        left_out = left_out or next(filter(None, reasons), "") or no_count
        if name.isdigit():
            left_out = "its cells are not under the right column names"
        elif is_a_mangled_number(number):
            left_out = left_out or (
                f"a spreadsheet has changed its number into a date or a fraction, '{number}'; "
                "format that column as text, and type the number again"
            )
        return OwnedRow(copies, card, left_out)

    def _copies(self, row: Row) -> tuple[int, str]:
        """The copies, or why there are none. A count outranks a tick."""
        if not self._table.places(Column.COUNT, Column.OWNED):
            return 1, ""
        cells = [*self._table.values(row, Column.COUNT), *self._table.values(row, Column.OWNED)]
        counts = {cell: count_in(cell) for cell in cells if cell}
        counts = {cell: tick_in(cell) if n is None else n for cell, n in counts.items()}
        if odd := [cell for cell, count in counts.items() if count is None]:
            return 0, why_not_owned(odd) or f"'{odd[0]}' is no count"
        copies = sum(counts.get(cell) or 0 for cell in cells)
        return copies, "" if copies else "its count is 0" if counts else "it has no count"

    def _verdict_for(self, place: int) -> CellCheck | None:
        """`Type` may as well hold Fire, and `Category` Trainer, so cells say what they are."""
        table, title = self._table, self._table.titles[place]
        words = words_of(title)
        if place in table.places(Column.CARD):
            return lambda name: why_not_owned(TAGS.findall(name))
        if words.has(Meaning.WISH, Meaning.LACKING):
            # Beside a count, a figure under `Want` is how many more are wanted.
            is_a_figure = table.share(place, str.isdigit) and not title.lower().endswith("list")
            why = ON_A_WISH_LIST if words.has(Meaning.WISH) else f"it is marked '{title}'"
            has_counts = table.places(Column.COUNT, Column.OWNED)
            are_figures_counts = bool(is_a_figure and has_counts)
            return lambda cell: why * (_says_yes(cell) and not (are_figures_counts and cell == "1"))
        if words.has(Meaning.LANGUAGE):
            return _by_language
        if table.share(place, _THIS_GAME.fullmatch) and words.has(
            Meaning.GAME, Meaning.STATUS, Meaning.FOLDER
        ):
            return _by_game
        if title.lower().endswith("type") and table.share(place, _OWNED_LIST.fullmatch):
            return lambda cell: "" if _OWNED_LIST.fullmatch(cell or "folder") else ON_A_WISH_LIST
        if words.has(Meaning.FOLDER, Meaning.DECK) or title.lower() == "category":
            return lambda cell: ON_A_WISH_LIST if heads_a_wish_list(cell) else ""
        if words.has(Meaning.STATUS, Meaning.SET, Meaning.FINISH, Meaning.OTHER) or is_unknown(
            title
        ):
            return lambda cell: why_not_owned([cell])
        return None


def _says_yes(cell: str) -> bool:
    """A tick, or the day on which it happened."""
    return bool(tick_in(cell)) or is_a_date(cell)


def _by_language(cell: str) -> str:
    return ASIAN if is_an_asian_language(cell) else ""


def _by_game(cell: str) -> str:
    is_ours = not cell or _THIS_GAME.fullmatch(cell) or section_of(cell)
    return "" if is_ours else why_not_owned([cell]) or "it is from another game"
