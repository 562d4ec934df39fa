"""Finds the tables on a sheet: each one's header, and the role of each column."""

from collections.abc import Iterator, Sequence
from itertools import islice, pairwise, takewhile

from deckcheck.cards.mentions import Scanner
from deckcheck.tables import player_columns
from deckcheck.tables.card_columns import CardColumns, names_a_card
from deckcheck.tables.cells import (
    email_in,
    holds_a_list,
    is_a_card_number,
    is_a_date,
    is_a_no,
    points_elsewhere,
)
from deckcheck.tables.rows import Row, Sheet
from deckcheck.tables.table import Table, value_at
from deckcheck.tables.titles import Column, Fit, fit

_MOST_ROWS_ABOVE = 30  # Titles and the like, above a header that has no titles of cards' columns.
_MOST_TABLES = 500
_OF_A_CARD = (Column.CARD, Column.SET, Column.NUMBER, Column.PRINT, Column.COUNT)


def tables_on(sheet: Sheet, scanner: Scanner) -> list[Table]:
    """A new table starts at each row that titles the columns of cards in a new way."""
    rows = [row for row in sheet.rows if any(map(_has_content, row.cells.values()))]
    headers = islice(_card_headers(rows, scanner), _MOST_TABLES)
    starts = sorted({0, *headers, len(rows)})
    return [_table(rows[start:end], scanner) for start, end in pairwise(starts)]


def table_of_people(rows: Sequence[Row], scanner: Scanner) -> Table:
    """A table that is known to list people, so that Will and Dawn are no cards."""
    table = _with_a_header(rows, scanner)
    player_columns.assign_player(table)
    return table


def _table(rows: Sequence[Row], scanner: Scanner) -> Table:
    table = _with_a_header(rows, scanner)
    # Lists in cells come first, since a form too may have `#`, `Name` and a deck's name.
    player_columns.assign_lists(table, scanner)
    if not table.columns:
        CardColumns(table, scanner).assign()
    if not table.columns:
        player_columns.assign_links(table)
    if table.columns:
        player_columns.assign_player(table)
    return table


def _card_headers(rows: Sequence[Row], scanner: Scanner) -> Iterator[int]:
    previous = None
    for index, row in enumerate(rows):
        cells = row.cells.values()
        if len(cells) < 2 or row.cells == previous or any(cell[0].isdigit() for cell in cells):
            continue
        titled = {
            column
            for place in row.cells
            for column in _OF_A_CARD
            if fit(value_at(row, place), column) is Fit.PLAIN
        }
        if len(titled) > 1 and _plain_titles(row) > 1 and not _is_data(row, scanner):
            previous = row.cells
            yield index


def _with_a_header(rows: Sequence[Row], scanner: Scanner) -> Table:
    """The header is the likeliest of the rows above the first card or list, if any is likely."""
    above = list(takewhile(lambda row: not _has_cards(row, scanner), rows[:_MOST_ROWS_ABOVE]))
    is_narrow = all(len(row.cells) == 1 for row in rows[:_MOST_ROWS_ABOVE])

    def evidence(index: int) -> tuple[int, bool]:
        row, below = rows[index], rows[index + 1 : index + _MOST_ROWS_ABOVE]
        if _is_data(row, scanner) or not (is_narrow or len(row.cells) > 1):
            return 0, False
        return _plain_titles(row, below), _stands_over_figures(row, below) or _asks(row)

    best = max(range(len(above)), key=evidence, default=None)
    if best is None or not any(evidence(best)):
        return Table(None, rows)
    header, below = rows[best], rows[best + 1 :]
    repeats = [row for row in below if row.cells == header.cells]
    return Table(header, [row for row in below if row.cells != header.cells], repeats)


def _plain_titles(row: Row, below: Sequence[Row] = ()) -> int:
    """How many cells are titles, and not answers like those `below`."""

    def is_a_title(value: str) -> bool:
        return any(fit(value, column) is Fit.PLAIN for column in Column)

    def is_an_answer(value: str, place: int) -> bool:
        others = (value_at(each, place) for each in below)
        if is_a_no(value):  # `No` titles a column of numbers, and else it answers a question.
            return bool(below) and not any(map(is_a_card_number, others))
        is_lettered = len(value.split()) > 1 and len(value.split()[-1]) == 1  # `Player A`
        return is_lettered and any(other[:-1] == value[:-1] for other in others)

    values = {place: value_at(row, place) for place in row.cells}
    return sum(is_a_title(value) and not is_an_answer(value, p) for p, value in values.items())


def _stands_over_figures(row: Row, below: Sequence[Row]) -> bool:
    """Whether it fills every column of the next wide row, and has words over its figures."""
    under = next((each for each in below if len(each.cells) > 1), None)
    if not under or not under.cells.keys() <= {*row.cells, min(under.cells)}:
        return False
    figures = [place for place in row.cells if _is_a_figure(value_at(under, place))]
    return any(not is_a_no(value_at(row, place)) for place in figures)


def _asks(row: Row) -> bool:
    return all(cell.rstrip(" *").endswith(("?", ":")) for cell in row.cells.values())


def _has_cards(row: Row, scanner: Scanner) -> bool:
    return any(
        holds_a_list(cell) or (len(row.cells) > 1 and names_a_card(value_at(row, place), scanner))
        for place, cell in row.cells.items()
    )


def _is_data(row: Row, scanner: Scanner) -> bool:
    values = [value_at(row, place) for place in row.cells]
    # A question may give a link or an example, but does not start with one.
    starts = [value.split(" ")[0] for value in values]
    is_typed = any(map(_is_a_figure, values)) or any(map(email_in, starts))
    return is_typed or any(map(points_elsewhere, starts)) or _has_cards(row, scanner)


def _is_a_figure(value: str) -> bool:
    return is_a_date(value) or (any(map(str.isdigit, value)) and not any(map(str.isalpha, value)))


def _has_content(cell: str) -> bool:
    """Markdown's rule under a header has none."""
    return bool(cell.strip(" :-"))
