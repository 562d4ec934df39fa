"""A list's rows in a spreadsheet or a Markdown table, with the columns found by their names."""

import csv
import re
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from deckcheck.cards.names import fold
from deckcheck.decklist.lines import MAX_CARD_TEXT, tidy, without_emphasis
from deckcheck.support import DeckcheckError, pattern

SEPARATORS = "\t;,|"
_HAS_SEPARATOR = pattern(f"[{SEPARATORS}]")
_COUNT = pattern(r"(?i)[x×]?(\d+) ?(?:[x×]|ks)?")
_DECIMAL = pattern(r"\d{1,12}(?:[.,]\d{1,12})?(?:[Ee]\+?\d\d?)?")
_OPEN_QUOTE = pattern(rf'[{SEPARATORS}]"(?:[^"]|"")*$')
_ERROR_VALUE = pattern(r"#(?:[A-ZÀ-Ž/_]{2,}0?[!?]?|##+)")
_MOST_LINES_IN_A_CELL = 20
# Where two columns have names of one kind, the earlier word wins.
COLUMN_WORDS = {
    "count": "count qty quantity amount copies n x pocet ks kusu anzahl menge quantite cantidad",
    "name": (
        "cardname card nazevkarty karta karte name nazev jmeno nom nombre nome "
        "pokemon trainer trainers energy"
    ),
    "set": "setcode set code setid expansion setname edition edice sada",
    "number": "number no nr num cardnumber cardno collectornumber setnumber cislo nummer numero",
}
_OTHER_NAMES = {"numberofcopies": "count", "cardcount": "count", "pocetkusu": "count"}


class Columns(NamedTuple):
    """Where each part of a card line stands in a row."""

    copies: int
    name: int | None = None
    set: int | None = None
    number: int | None = None


class Row(NamedTuple):
    """A table's row as the line that a person would type."""

    content: str
    notes: str = ""  # The other cells.
    names_columns: bool = False
    by_position: bool = False  # With the count after the name, and no column names to say so.
    lacks_count: bool = False


def card_columns(cells: Sequence[str]) -> Columns | None:
    """The columns, if these cells are the names of a count and of a card."""
    words = [_OTHER_NAMES.get(fold(cell), fold(cell)) or cell for cell in cells]
    places = [
        next((words.index(word) for word in (*known.split(), "#") if word in words), None)
        for known in COLUMN_WORDS.values()
    ]
    # `#` heads the count if nothing else does, and else the card's number.
    count, name, code, number = (
        None if place is None or (words[place] == "#" and index in (1, 2)) else place
        for index, place in enumerate(places)
    )
    numbers_the_rows = code is None and number is not None and number < (name or 0)
    number = None if number == count or numbers_the_rows else number
    if count is None or (name is None and None in (code, number)):
        return None
    return Columns(count, name, code, number)


def card_row(cells: Sequence[str], columns: Columns) -> Row:
    count, name, code, number = (
        cells[place] if place is not None and place < len(cells) else "" for place in columns
    )
    notes = ", ".join(cell for place, cell in enumerate(cells) if cell and place not in columns)
    copies = count_in(count)
    card = " ".join(filter(None, [name, code, as_integer(number)]))
    if copies is None:
        return Row(f"{count} {card}".strip(), notes, lacks_count=True)
    return Row(f"{copies} {card}" if card else f"Total {copies}", notes)


def count_in(cell: str) -> int | None:
    found = _COUNT.fullmatch(as_integer(cell))
    return int(found[1]) if found else None


def as_integer(cell: str) -> str:
    """A spreadsheet may write 4 as 4.0 or 4E+00."""
    value = float(cell.replace(",", ".")) if _DECIMAL.fullmatch(cell) else None
    return cell if cell.isdigit() or value is None or not value.is_integer() else str(int(value))


def has_rows(text: str) -> bool:
    return bool(_HAS_SEPARATOR.search(text))


def table_rows(lines: Sequence[str], is_a_card: Callable[[str], bool]) -> Iterator[Row | None]:
    """One item for each line: None if it is no row of a table."""
    separator, columns, names = "", None, list[str]()
    for number, line in enumerate(_with_cells_unbroken(lines), 1):
        if not _HAS_SEPARATOR.search(line) or len(line) > 10 * MAX_CARD_TEXT:
            yield None if line == lines[number - 1] else Row("")
            continue
        for each in SEPARATORS:
            if each in line and (named := card_columns(_cells(line, each))):
                separator, columns, names = each, named, _cells(line, each)
                yield Row(" ".join(filter(None, names)), names_columns=True)
                break
        else:
            cells = _cells(line, separator if columns else max(SEPARATORS, key=line.count))
            if _holds_two_cards(cells, names, is_a_card):
                raise DeckcheckError(
                    f"line {number}: a row seems to hold two cards; give each card a row of its "
                    "own, or name every column, as in count, name, set, number, notes"
                )
            yield _by_name(cells, columns) if columns and len(cells) > 1 else _by_position(line)


def _by_name(cells: Sequence[str], columns: Columns) -> Row | None:
    if _is_a_comment(cells[0]) or re.match(r"\d+[x×]? \D.* (?:#|//)", cells[0]):
        return None
    filled = [cell for cell in cells if cell]
    is_a_name_alone = columns.name and filled == cells[columns.name : columns.name + 1]
    if len(filled) < 2 and not (is_a_name_alone or "".join(filled).isdigit()):
        return Row("".join(filled) or ",")
    return card_row(cells, columns)


def _by_position(line: str) -> Row | None:
    for separator in SEPARATORS:
        cells = _cells(line, separator)
        filled = [cell for cell in cells if cell]
        if len(cells) < 2 or (filled and _is_a_comment(filled[0])):
            continue
        if len(filled) < 2:
            return Row("".join(filled) or ",")
        name_first = not filled[0][0].isdigit() and "#" not in filled[0]
        row = card_row(filled, Columns(1, 0, 2, 3) if name_first else Columns(0, 1, 2, 3))
        if not row.lacks_count or _ERROR_VALUE.fullmatch(filled[0]):
            return row._replace(by_position=name_first)
    return None


def _is_a_comment(first_cell: str) -> bool:
    return first_cell.startswith(("#", "//")) and not _ERROR_VALUE.fullmatch(first_cell)


def _holds_two_cards(
    cells: Sequence[str], names: Sequence[str], is_a_card: Callable[[str], bool]
) -> bool:
    """A second count beside a card, in columns that are not named as something else."""

    def is_free(place: int) -> bool:
        name = names[place] if place < len(names) else ""
        return not name or names.count(name) > 1

    counts = [place for place, cell in enumerate(cells) if _COUNT.fullmatch(cell)]
    cards = [
        place
        for place, cell in enumerate(cells)
        if place > 1 and is_free(place) and (place - 1 in counts or place + 1 in counts)
        if len(counts) > 1 and not (cell.isupper() or cell.isdigit()) and is_a_card(cell)
    ]
    return any(is_a_card(cell) for place in cards for cell in cells[:place])


def _with_cells_unbroken(lines: Sequence[str]) -> Sequence[str]:
    """A quoted cell may hold line breaks. Its later lines become blank, to keep the numbering."""
    joined = list(lines)
    for start, line in enumerate(joined):
        if line.count('"') % 2 and len(line) < MAX_CARD_TEXT and _OPEN_QUOTE.search(line):
            following = joined[start + 1 : start + _MOST_LINES_IN_A_CELL]
            length = next((n for n, each in enumerate(following, 1) if each.count('"') % 2), 0)
            whole = " ".join([line, *following[:length]])
            joined[start : start + length + 1] = [whole, *[""] * length]
    return joined


def _cells(line: str, separator: str) -> list[str]:
    (cells,) = csv.reader([line], delimiter=separator, skipinitialspace=True)
    return [without_emphasis(tidy(cell)) for cell in cells[line.lstrip().startswith("|") :]]
