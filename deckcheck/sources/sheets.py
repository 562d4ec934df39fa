"""Turns a sheet that holds a list, and no event, into a submission."""

import re
from collections.abc import Iterator, Sequence

from deckcheck.cards.database import CardDatabase
from deckcheck.cards.mentions import Scanner
from deckcheck.support import DeckcheckError, grouped
from deckcheck.tables.rows import Sheet

_ROWS_SAMPLED = 80
_FEWEST_CARDS_OF_A_LIST = 3
_NEARLY_A_DECK = 50
_COUNTED = r"(\d\d?)[x×]? +\D.*"


def unseen_rows(sheets: Sequence[Sheet], scanner: Scanner) -> Iterator[str]:
    """Yield a clause for each row with a card that its owner has struck out or hidden."""
    for sheet in sheets:
        for row in sheet.rows if sheet.struck_rows or sheet.hidden_rows else ():
            how = "struck out" if row.number in sheet.struck_rows else "hidden"
            is_unseen = row.number in sheet.struck_rows or row.number in sheet.hidden_rows
            if is_unseen and scanner.scan(" ".join(row.cells.values())[:200]):
                yield f"row {row.number} is {how}, and was read like the others"


def refuse_lists_side_by_side(sheet: Sheet, cards: CardDatabase) -> None:
    """Raise `DeckcheckError` if each row of a sheet may hold cards of two different lists."""
    rows = sheet.rows[:_ROWS_SAMPLED]
    columns = grouped((place, cell.strip()) for row in rows for place, cell in row.cells.items())

    def holds_names(place: int) -> bool:
        names = {cell for cell in columns[place] if len(cell) < 60 and cards.named(cell)}
        return len(names) >= max(_FEWEST_CARDS_OF_A_LIST, len(columns[place]) / 2)

    def holds_counts(place: int) -> bool:
        counts = [cell for cell in columns.get(place, ()) if re.fullmatch(r"[1-4][x×]?", cell)]
        return len(counts) >= max(_FEWEST_CARDS_OF_A_LIST, len(columns.get(place, ())) / 2)

    def holds_a_typed_deck(place: int) -> bool:
        counts = (re.fullmatch(_COUNTED, cell) for cell in columns[place])
        return sum(int(found[1]) for found in counts if found) >= _NEARLY_A_DECK

    count_columns = set(filter(holds_counts, columns))
    names = [
        place for place in columns if count_columns & {place - 1, place + 1} and holds_names(place)
    ]
    has_two_tables = len(names) > 1 and len(count_columns) > 1 and max(names) - min(names) > 1
    if has_two_tables or sum(map(holds_a_typed_deck, columns)) > 1:
        raise DeckcheckError(
            "it has lists side by side, whose rows cannot be told apart; "
            "put one below the other, or give each a sheet"
        )
