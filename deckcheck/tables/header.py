"""Find the tables on a sheet, with each one's header and the roles of its columns.

The sheet comes from `rows.py` or `workbook.py`. `card_columns.py` and `player_columns.py` decide
the roles.
"""

from collections.abc import Iterator, Sequence
from itertools import islice, pairwise, takewhile

from deckcheck.cards.mentions import Scanner
from deckcheck.tables.card_columns import CardColumnFinder, is_card_name
from deckcheck.tables.cells import (
    find_email,
    has_link_or_attachment,
    holds_a_list,
    is_a_card_number,
    is_a_date,
    is_a_no,
)
from deckcheck.tables.player_columns import (
    assign_link_column,
    assign_list_columns,
    assign_player_columns,
)
from deckcheck.tables.rows import Row, Sheet
from deckcheck.tables.table import Table, value_at
from deckcheck.tables.titles import ColumnRole, Fit, rate_title

_MOST_ROWS_ABOVE = 30  # How far down to look for a header that does not title cards' columns.
_MOST_TABLES = 500
_CARD_ROLES = (
    ColumnRole.CARD,
    ColumnRole.SET,
    ColumnRole.NUMBER,
    ColumnRole.PRINT,
    ColumnRole.COUNT,
)


def find_tables(sheet: Sheet, scanner: Scanner) -> list[Table]:
    """Split a sheet into tables, and give the columns of each their roles.

    A new table starts at each row that titles the columns of cards in a new way.
    """
    rows = [row for row in sheet.rows if any(map(_has_content, row.cells.values()))]
    header_indexes = islice(_find_card_headers(rows, scanner), _MOST_TABLES)
    starts = sorted({0, *header_indexes, len(rows)})
    return [_read_table(rows[start:end], scanner) for start, end in pairwise(starts)]


def read_people_table(rows: Sequence[Row], scanner: Scanner) -> Table:
    """Read rows that are known to list people, so that Will and Dawn are not taken for cards."""
    table = _split_off_header(rows, scanner)
    assign_player_columns(table)
    return table


def _read_table(rows: Sequence[Row], scanner: Scanner) -> Table:
    """Build one table from its rows, finding the header and the roles of the columns."""
    table = _split_off_header(rows, scanner)
    # Lists in cells come first, since a form may also have `#`, `Name` and a deck's name.
    assign_list_columns(table, scanner)
    if not table.columns_by_role:
        CardColumnFinder(table, scanner).assign_roles()
    if not table.columns_by_role:
        assign_link_column(table)
    if table.columns_by_role:
        assign_player_columns(table)
    return table


def _find_card_headers(rows: Sequence[Row], scanner: Scanner) -> Iterator[int]:
    """Yield the index of each row that titles cards' columns, unless it repeats the last one."""
    previous_header = None
    for index, row in enumerate(rows):
        cells = row.cells.values()
        if len(cells) < 2 or row.cells == previous_header:
            continue
        if any(cell[0].isdigit() for cell in cells):
            continue
        roles = {
            role
            for column in row.cells
            for role in _CARD_ROLES
            if rate_title(value_at(row, column), role) is Fit.PLAIN
        }
        if len(roles) > 1 and _count_titles(row) > 1 and not _is_data_row(row, scanner):
            previous_header = row.cells
            yield index


def _split_off_header(rows: Sequence[Row], scanner: Scanner) -> Table:
    """Return a table of these rows with its header found, but with no roles assigned.

    The header is the likeliest of the rows above the first card or list, if any is likely.
    """
    top_rows = rows[:_MOST_ROWS_ABOVE]
    candidates = list(takewhile(lambda row: not _has_card_or_list(row, scanner), top_rows))
    has_one_column = all(len(row.cells) == 1 for row in top_rows)

    def rate_as_header(index: int) -> tuple[int, bool]:
        """Return how many known titles a row has, and whether it is shaped like a header."""
        row, below = rows[index], rows[index + 1 : index + _MOST_ROWS_ABOVE]
        if _is_data_row(row, scanner) or not (has_one_column or len(row.cells) > 1):
            return 0, False
        has_header_shape = _has_words_over_figures(row, below) or _has_only_questions(row)
        return _count_titles(row, below), has_header_shape

    best = max(range(len(candidates)), key=rate_as_header, default=None)
    if best is None or not any(rate_as_header(best)):
        return Table(None, rows)
    header, below = rows[best], rows[best + 1 :]
    repeated_headers = [row for row in below if row.cells == header.cells]
    return Table(header, [row for row in below if row.cells != header.cells], repeated_headers)


def _count_titles(row: Row, below: Sequence[Row] = ()) -> int:
    """Count the cells that are known column titles, and not answers like those in `below`."""

    def is_title(value: str) -> bool:
        return any(rate_title(value, role) is Fit.PLAIN for role in ColumnRole)

    def is_answer(value: str, column: int) -> bool:
        """Return whether a value that reads as a title is really one of its column's answers."""
        values_below = (value_at(lower_row, column) for lower_row in below)
        if is_a_no(value):  # `No` titles a column of numbers. Anywhere else it answers a question.
            return bool(below) and not any(map(is_a_card_number, values_below))
        words = value.split()
        ends_in_a_letter = len(words) > 1 and len(words[-1]) == 1  # As `Player A` does.
        return ends_in_a_letter and any(other[:-1] == value[:-1] for other in values_below)

    values = {column: value_at(row, column) for column in row.cells}
    return sum(is_title(value) and not is_answer(value, column) for column, value in values.items())


def _has_words_over_figures(row: Row, below: Sequence[Row]) -> bool:
    """Return whether a row spans the next row of several cells, and has a word over a figure.

    The cell over that row's first cell may be empty.
    """
    next_row = next((lower_row for lower_row in below if len(lower_row.cells) > 1), None)
    if not next_row or not next_row.cells.keys() <= {*row.cells, min(next_row.cells)}:
        return False
    figure_columns = [column for column in row.cells if _is_figure(value_at(next_row, column))]
    return any(not is_a_no(value_at(row, column)) for column in figure_columns)


def _has_only_questions(row: Row) -> bool:
    """Return whether every cell ends in `?` or `:`, as a form's questions do."""
    return all(cell.rstrip(" *").endswith(("?", ":")) for cell in row.cells.values())


def _has_card_or_list(row: Row, scanner: Scanner) -> bool:
    """Return whether a row holds a decklist in a cell, or a card's name beside other cells."""
    is_wide = len(row.cells) > 1
    return any(
        holds_a_list(cell) or (is_wide and is_card_name(value_at(row, column), scanner))
        for column, cell in row.cells.items()
    )


def _is_data_row(row: Row, scanner: Scanner) -> bool:
    """Return whether a row has a figure, an address, a link or a card, and so is not a header."""
    values = [value_at(row, column) for column in row.cells]
    # A question may give a link or an example, but does not start with one.
    first_words = [value.split(" ")[0] for value in values]
    return (
        any(map(_is_figure, values))
        or any(map(find_email, first_words))
        or any(map(has_link_or_attachment, first_words))
        or _has_card_or_list(row, scanner)
    )


def _is_figure(value: str) -> bool:
    """Return whether the text is a date, or has digits and no letters."""
    return is_a_date(value) or (any(map(str.isdigit, value)) and not any(map(str.isalpha, value)))


def _has_content(cell: str) -> bool:
    """Return whether a cell is more than a piece of the rule under a Markdown header."""
    return bool(cell.strip(" :-"))
