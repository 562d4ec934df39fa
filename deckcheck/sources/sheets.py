"""Check a sheet, for `Opener`, for what would make its list misread: unseen rows, or two lists."""

import re
from collections.abc import Iterator, Sequence

from deckcheck.cards.database import CardDatabase
from deckcheck.cards.mentions import Scanner
from deckcheck.support import DeckcheckError, grouped
from deckcheck.tables.rows import Row, Sheet

_ROWS_SAMPLED = 80
_FEWEST_CARDS_OF_A_LIST = 3
_NEARLY_A_DECK = 50
_COUNTED_LINE = r"(\d\d?)[x×]? +\D.*"


def describe_unseen_rows(sheets: Sequence[Sheet], scanner: Scanner) -> Iterator[str]:
    """Yield a clause for each row with a card that its owner has struck out or hidden."""
    for sheet in sheets:
        unseen_rows = sheet.struck_rows | sheet.hidden_rows
        for row in sheet.rows:
            if row.number in unseen_rows and scanner.scan(" ".join(row.cells.values())[:200]):
                state = "struck out" if row.number in sheet.struck_rows else "hidden"
                yield f"row {row.number} is {state}, and was read like the others"


def refuse_lists_side_by_side(sheet: Sheet, cards: CardDatabase) -> None:
    """Raise `DeckcheckError` if each row of a sheet may hold cards of two different lists."""
    columns = grouped(pair for row in sheet.rows[:_ROWS_SAMPLED] for pair in _cells_of(row))

    def holds_card_names(cells: Sequence[str]) -> bool:
        names = {cell for cell in cells if len(cell) < 60 and cards.named(cell)}
        return len(names) >= max(_FEWEST_CARDS_OF_A_LIST, len(cells) / 2)

    def holds_counts(cells: Sequence[str]) -> bool:
        counts = [cell for cell in cells if re.fullmatch(r"[1-4][x×]?", cell)]
        return len(counts) >= max(_FEWEST_CARDS_OF_A_LIST, len(cells) / 2)

    def holds_typed_deck(cells: Sequence[str]) -> bool:
        """Return whether the cells are lines such as `4 Iono` that add up to nearly a deck."""
        matches = (re.fullmatch(_COUNTED_LINE, cell) for cell in cells)
        return sum(int(match[1]) for match in matches if match) >= _NEARLY_A_DECK

    count_columns = {column for column, cells in columns.items() if holds_counts(cells)}
    name_columns = [
        column
        for column, cells in columns.items()
        if count_columns & {column - 1, column + 1} and holds_card_names(cells)
    ]
    has_two_tables = (
        len(name_columns) > 1
        and len(count_columns) > 1
        and max(name_columns) - min(name_columns) > 1
    )
    if has_two_tables or sum(map(holds_typed_deck, columns.values())) > 1:
        raise DeckcheckError(
            "it has lists side by side, whose rows cannot be told apart; "
            "put one below the other, or give each a sheet"
        )


def _cells_of(row: Row) -> Iterator[tuple[int, str]]:
    """Yield each cell with its column, up to a comment, whose commas separate nothing."""
    for column, cell in row.cells.items():
        yield column, cell.strip()
        if re.search(r"(?:^| )(?:#|//) ", cell):
            return
