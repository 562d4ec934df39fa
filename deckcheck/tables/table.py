"""Define `Table`, which `header.py` builds, and read a card or a detail from one of its rows."""

import re
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple, TypeVar

from deckcheck.tables.cells import LONGEST_VALUE, clean_cell, is_an_asian_language, parse_count
from deckcheck.tables.rows import Row
from deckcheck.tables.titles import ColumnRole, Fit, is_unknown_title, parse_title, rate_title
from deckcheck.text.words import Meaning, Wording, wording

Item = TypeVar("Item")

_MOST_SAMPLED = 120
_PRINT = r"(?i)([a-z\d][\w.-]*)[- ]([a-z]*\d+[a-z]?)(?:/\d+)?(?:_([a-z-]+))?"
_NUMBER_IN_A_NAME = re.compile(r"(?: #| - )([A-Za-z]{0,4}\d+[a-z]?(?: ?/ ?[A-Z]{0,2}\d+)?)(?= |$)")
_BLANKS_OR_A_LINE = re.compile(r"\s*\n|.*\n?")
_CARD_ROLES = (
    ColumnRole.COUNT,
    ColumnRole.CARD,
    ColumnRole.SET,
    ColumnRole.NUMBER,
    ColumnRole.PRINT,
)


class RowCard(NamedTuple):
    """The name, sets and number by which a row or a JSON object identifies a card."""

    name: str
    sets: tuple[str, ...]  # Whatever it calls the set: a name, a code or an id.
    number: str

    def __str__(self) -> str:
        return " ".join(filter(None, [self.name, *self.sets[:1], self.number]))


class CardCells(NamedTuple):
    """Everything that a row or a JSON object says about one card."""

    copies: str
    card: RowCard
    others: tuple[str, ...] = ()  # The remaining cells, which may mention other cards.


@dataclass
class Table:
    """The rows under one header, and the roles of their columns. A column is given by its index."""

    header: Row | None
    rows: Sequence[Row]  # The rows below the header.
    repeated_headers: Sequence[Row] = ()
    # Each role's likeliest column comes first.
    columns_by_role: dict[ColumnRole, list[int]] = field(default_factory=dict)
    warnings: list[str] = field(default_factory=list)

    @cached_property
    def titles(self) -> Mapping[int, str]:
        """Map each column that has any cell to its title, which is "" if it has none."""
        header = self.header.cells if self.header else {}
        columns = sorted({*header, *self._cells_by_column})
        return {column: clean_cell(header.get(column, "")[:LONGEST_VALUE]) for column in columns}

    @property
    def has_cards(self) -> bool:
        """Return whether the table has a row for each card."""
        roles = (ColumnRole.CARD, ColumnRole.NUMBER, ColumnRole.PRINT)
        return any(role in self.columns_by_role for role in roles)

    def is_header_row(self, row: Row) -> bool:
        """Return whether a row is the table's header, or a repeat of it further down."""
        return self.header is not None and row.cells == self.header.cells

    def assign(self, role: ColumnRole, columns: Sequence[int]) -> None:
        """Give a role to these columns. Do nothing if there are none."""
        if columns:
            self.columns_by_role[role] = list(columns)

    def columns_with(self, *roles: ColumnRole) -> list[int]:
        """Return the indexes of the columns that have any of these roles."""
        return [column for role in roles for column in self.columns_by_role.get(role, ())]

    def unassigned_columns(self) -> list[int]:
        """Return the columns that have no role yet."""
        assigned = self.columns_with(*self.columns_by_role)
        return [column for column in self.titles if column not in assigned]

    def title_fit(self, column: int, role: ColumnRole) -> Fit:
        """Return how well a column's title fits a role."""
        return rate_title(self.titles[column], role)

    def title_words(self, column: int) -> Wording:
        """Return the meanings of the words in a column's title."""
        return parse_title(self.titles[column])

    def has_unknown_title(self, column: int) -> bool:
        """Return whether a column's title is missing, or tells us nothing of what it holds."""
        return is_unknown_title(self.titles[column])

    def sample(self, column: int) -> Sequence[str]:
        """Return an evenly spread sample of a column's filled cells, as they were saved."""
        return sample_evenly(self._cells_by_column.get(column, ()))

    def share_passing(self, column: int, test: Callable[[str], object]) -> float:
        """Return the share of a column's sampled cells whose cleaned value passes the test."""
        cells = self.sample(column)
        passing = sum(bool(test(clean_cell(cell[:LONGEST_VALUE]))) for cell in cells)
        return passing / max(len(cells), 1)

    def values(self, row: Row, role: ColumnRole) -> list[str]:
        """Return a row's cleaned value in each column that has this role."""
        return [value_at(row, column) for column in self.columns_by_role.get(role, ())]

    def value(self, row: Row, role: ColumnRole) -> str:
        """Return a row's first filled value among the columns that have this role, or ""."""
        return next(filter(None, self.values(row, role)), "")

    def read_card(self, row: Row) -> RowCard:
        """Return the card of a row, whose number may also stand in its name or in a whole print."""
        name = self.value(row, ColumnRole.CARD)
        number = self.value(row, ColumnRole.NUMBER)
        sets = list(filter(None, self.values(row, ColumnRole.SET)))
        if match := _NUMBER_IN_A_NAME.search(name):
            name = name.replace(match[0], "")
            number = number or match[1]
        for whole_print in filter(None, self.values(row, ColumnRole.PRINT)):
            parts = split_print(whole_print)
            # Asian cards have their own sets and numbers, so such a print is not taken apart.
            if parts and not is_an_asian_language(parts[2]):
                sets.append(parts[0])
                number = number or parts[1]
            else:
                number = number or whole_print
        return RowCard(name, tuple(sets), number)

    def read_card_cells(self, row: Row, ignored_columns: Collection[int] = ()) -> CardCells:
        """Return a row's count, its card and its other cells, so that no filled cell is lost."""
        cells = {
            column: clean_cell(cell)
            for column, cell in row.cells.items()
            if column not in ignored_columns
        }
        counts = {
            column: parse_count(cells[column])
            for column in self.columns_with(ColumnRole.COUNT)
            if column in cells
        }
        if len(counts) > 1 and None not in counts.values():  # There may be one for each finish.
            cells = {column: cell for column, cell in cells.items() if column not in counts}
            cells[min(counts)] = str(sum(filter(None, counts.values())))
        count, _, set_cell, number, whole_print = [
            self._pop_cell(cells, role) for role in _CARD_ROLES
        ]
        # A print that stands beside a number, or a set beside a print, may be another card's.
        others = []
        if whole_print:
            others.append(whole_print if number else set_cell)
        untitled = []
        for column, cell in cells.items():
            title = self.titles.get(column)
            if self.header and not title:
                untitled.append(cell)
            elif title and wording(cell).is_only(Meaning.TICKED):
                others.append(title)  # A `yes` stands for its title, such as `Proxy?`.
            else:
                others.append(cell)
        # Cells beyond the titles are read together, since they may be a count and a card.
        others.append(" ".join(untitled))
        return CardCells(count, self.read_card(row), tuple(filter(None, others)))

    def _pop_cell(self, cells: dict[int, str], role: ColumnRole) -> str:
        """Remove and return the first of a row's cells that has this role, or return ""."""
        for column in self.columns_by_role.get(role, ()):
            if column in cells:
                return cells.pop(column)
        return ""

    @cached_property
    def _cells_by_column(self) -> dict[int, list[str]]:
        """Map each column to its filled cells.

        Among wider rows, a row of one cell is a heading or a typed line, so it is left out.
        """
        wide_rows = [row for row in self.rows if len(row.cells) > 1]
        cells: dict[int, list[str]] = {}
        for row in wide_rows or self.rows:
            for column, cell in row.cells.items():
                cells.setdefault(column, []).append(cell)
        return cells


def lines_and_rows(
    text: str, tables: Sequence[Table]
) -> Iterator[tuple[int, str, Table | None, Row | None]]:
    """Yield each line's number and text, with its table and row, or None if it is in no table.

    A row that spans lines is yielded as one line, and so is a run of blank lines.
    """
    rows_by_line = {
        row.lines.start: (table, row)
        for table in tables
        for row in (table.header, *table.rows, *table.repeated_headers)
        if row
    }
    line_number = 1
    position = 0
    while position < len(text):
        table, row = rows_by_line.get(line_number, (None, None))
        pattern = re.compile(rf"(?:.*\n?){{{len(row.lines)}}}") if row else _BLANKS_OR_A_LINE
        match = pattern.match(text, position)
        raw = match[0] if match else text[position:]
        line = raw.strip("\n").replace("\n", " ") if row or not raw.isspace() else ""
        yield line_number, line, table, row
        line_number += raw.count("\n")
        position += len(raw)


def value_at(row: Row, column: int) -> str:
    """Return a row's cell in this column, cleaned and cut to a safe length, or "" if empty."""
    return clean_cell(row.cells.get(column, "")[:LONGEST_VALUE])


def split_print(value: str) -> tuple[str, str, str] | None:
    """Split a print such as `sv01-036_en` or `SVI 36` into set, number and language.

    Return None if the text does not have that shape.
    """
    match = re.fullmatch(_PRINT, value)
    return (match[1], match[2], match[3] or "") if match else None


def sample_evenly(items: Sequence[Item]) -> Sequence[Item]:
    """Return a small sample that is spread over all the items, since exports are sorted."""
    return items[:: 1 + len(items) // _MOST_SAMPLED]
