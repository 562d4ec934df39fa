"""A table whose columns have their roles."""

import re
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import NamedTuple, TypeVar

from deckcheck.tables.cells import LONGEST_VALUE, count_in, is_an_asian_language, value_of
from deckcheck.tables.rows import Row
from deckcheck.tables.titles import Column, Fit, fit
from deckcheck.text.words import Meaning, wording

Item = TypeVar("Item")

_MOST_SAMPLED = 120
_PRINT = r"(?i)([a-z\d][\w.-]*)[- ]([a-z]*\d+[a-z]?)(?:/\d+)?(?:_([a-z-]+))?"
_NUMBER_IN_A_NAME = re.compile(r"(?: #| - )([A-Za-z]{0,4}\d+[a-z]?(?: ?/ ?[A-Z]{0,2}\d+)?)(?= |$)")
_BLANKS_OR_A_LINE = re.compile(r"\s*\n|.*\n?")
_OF_A_CARD = (Column.COUNT, Column.CARD, Column.SET, Column.NUMBER, Column.PRINT)


class RowCard(NamedTuple):
    """Which card a row or a JSON object names."""

    name: str
    sets: tuple[str, ...]  # Whatever it calls the set: a name, a code or an id.
    number: str

    def __str__(self) -> str:
        return " ".join(filter(None, [self.name, *self.sets[:1], self.number]))


class CardCells(NamedTuple):
    """All that a row or a JSON object says of one card."""

    copies: str
    card: RowCard
    others: tuple[str, ...] = ()


@dataclass
class Table:
    header: Row | None
    rows: Sequence[Row]  # Those below the header.
    repeats: Sequence[Row] = ()  # Of the header.
    columns: dict[Column, list[int]] = field(default_factory=dict)  # The likeliest place first.
    warnings: list[str] = field(default_factory=list)

    @cached_property
    def titles(self) -> Mapping[int, str]:
        """The title of each column that has a cell. Empty where there is none."""
        header = self.header.cells if self.header else {}
        places = sorted({*header, *self._cells_by_place})
        return {place: value_of(header.get(place, "")[:LONGEST_VALUE]) for place in places}

    @property
    def has_cards(self) -> bool:
        """Whether it has a row for each card."""
        return any(each in self.columns for each in (Column.CARD, Column.NUMBER, Column.PRINT))

    def is_its_header(self, row: Row) -> bool:
        """A header may be repeated further down."""
        return self.header is not None and row.cells == self.header.cells

    def give(self, column: Column, places: Sequence[int]) -> None:
        if places:
            self.columns[column] = list(places)

    def places(self, *columns: Column) -> list[int]:
        return [place for column in columns for place in self.columns.get(column, ())]

    def free_places(self) -> list[int]:
        """The columns that have no role yet."""
        taken = self.places(*self.columns)
        return [place for place in self.titles if place not in taken]

    def fit(self, place: int, column: Column) -> Fit:
        return fit(self.titles[place], column)

    def sample(self, place: int) -> Sequence[str]:
        """Some of the column's filled cells, from all over it, as they were saved."""
        return spread(self._cells_by_place.get(place, ()))

    def share(self, place: int, holds: Callable[[str], object]) -> float:
        """The share of the column's filled cells whose value passes the test."""
        cells = self.sample(place)
        passing = sum(bool(holds(value_of(cell[:LONGEST_VALUE]))) for cell in cells)
        return passing / max(len(cells), 1)

    def values(self, row: Row, column: Column) -> list[str]:
        return [value_at(row, place) for place in self.columns.get(column, ())]

    def value(self, row: Row, column: Column) -> str:
        """The first that is filled."""
        return next(filter(None, self.values(row, column)), "")

    def card_named_in(self, row: Row) -> RowCard:
        """Return the card of a row, whose number may also stand in its name or in a whole print."""
        name, number = self.value(row, Column.CARD), self.value(row, Column.NUMBER)
        sets = list(filter(None, self.values(row, Column.SET)))
        if found := _NUMBER_IN_A_NAME.search(name):
            name, number = name.replace(found[0], ""), number or found[1]
        for whole in filter(None, self.values(row, Column.PRINT)):
            code, own_number, language = split_print(whole) or ("", whole, "")
            if code and not is_an_asian_language(language):
                sets.append(code)
            number = number or (whole if is_an_asian_language(language) else own_number)
        return RowCard(name, tuple(sets), number)

    def card_in(self, row: Row, leaving: Collection[int] = ()) -> CardCells:
        """The row's card. Every filled cell, but those at `leaving`, is in one of its fields."""
        cells = {p: value_of(cell) for p, cell in row.cells.items() if p not in leaving}
        counts = {p: count_in(cells[p]) for p in self.places(Column.COUNT) if p in cells}
        if len(counts) > 1 and None not in counts.values():  # One for each finish, say.
            cells = {p: cell for p, cell in cells.items() if p not in counts}
            cells[min(counts)] = str(sum(filter(None, counts.values())))
        count, _, code, number, whole = (
            next((cells.pop(place) for place in self.places(column) if place in cells), "")
            for column in _OF_A_CARD
        )
        # A print that stands beside a number, or a set beside a print, may be another card's.
        spare = whole if number else code if whole else ""
        # Cells beyond the titles are read together, as they may be a count and a card.
        untitled = [p for p in cells if self.header and not self.titles.get(p)]
        beyond = " ".join(cells.pop(place) for place in untitled)
        # A `yes` says what its title says, such as `Proxy?`.
        others = [
            self.titles.get(p) or c if wording(c).is_only(Meaning.TICKED) else c
            for p, c in cells.items()
        ]
        return CardCells(
            count, self.card_named_in(row), tuple(filter(None, [spare, *others, beyond]))
        )

    @cached_property
    def _cells_by_place(self) -> dict[int, list[str]]:
        """A heading or a typed line among wider rows says nothing of the columns."""
        wide = [row for row in self.rows if len(row.cells) > 1]
        by_place: dict[int, list[str]] = {}
        for row in wide or self.rows:
            for place, cell in row.cells.items():
                by_place.setdefault(place, []).append(cell)
        return by_place


def lines_and_rows(
    text: str, tables: Sequence[Table]
) -> Iterator[tuple[int, str, Table | None, Row | None]]:
    """Each line's number and text, and its table and row if it has any.

    A row that spans lines comes as one. Of several blank lines together, only the first comes.
    """
    rows = {
        row.lines.start: (t, row) for t in tables for row in (t.header, *t.rows, *t.repeats) if row
    }
    number, position, end = 1, 0, len(text)
    while position < end:
        table, row = rows.get(number, (None, None))
        pattern = _lines(len(row.lines)) if row else _BLANKS_OR_A_LINE
        found = pattern.match(text, position)
        raw = found[0] if found else text[position:]
        yield (
            number,
            raw.strip("\n").replace("\n", " ") if row or not raw.isspace() else "",
            table,
            row,
        )
        number, position = number + raw.count("\n"), position + len(raw)


@lru_cache(maxsize=64)
def _lines(count: int) -> re.Pattern[str]:
    return re.compile(rf"(?:.*\n?){{{count}}}")


def value_at(row: Row, place: int) -> str:
    return value_of(row.cells.get(place, "")[:LONGEST_VALUE])


def split_print(value: str) -> tuple[str, str, str] | None:
    """The set, the number and the language of `sv01-036_en` or `SVI 36`."""
    return (found[1], found[2], found[3] or "") if (found := re.fullmatch(_PRINT, value)) else None


def spread(items: Sequence[Item]) -> Sequence[Item]:
    """A sample that is spread over the whole, since exports are sorted."""
    return items[:: 1 + len(items) // _MOST_SAMPLED]
