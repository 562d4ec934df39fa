"""A collection in a table. Every tracker's export is read by the names of its columns."""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from deckcheck.cards.names import fold
from deckcheck.decklist.citations import is_a_label
from deckcheck.decklist.lines import MAX_CARD_TEXT, parse_line, tidy
from deckcheck.decklist.tables import COLUMN_WORDS, as_integer, count_in
from deckcheck.support import DeckcheckError, pattern

Rows = Sequence[Sequence[str]]
Places = dict[str, list[int]]

_MOST_ROWS_ABOVE = 30
# Beside those of a decklist's table. Where two columns are of one kind, the earlier word wins.
_WORDS = {
    "count": f"totalquantity {COLUMN_WORDS['count']} owned have collected pcs mnozstvi",
    "name": f"simplename productname {COLUMN_WORDS['name']}",
    "set": f"ptcgocode {COLUMN_WORDS['set']} consolename",
    "number": COLUMN_WORDS["number"],
    "id": "cardid id",
    "wish": "watchlist wishlist wanted want",
    "list": "type listtype category listname foldername folder portfolioname",
    "game": "game productline category collection",
    "language": "language cardlanguage lang jazyk locale tcgregion region",
}
_LIKE_A_COUNT = pattern(
    r"(?!.*(?:trade|want|wish)).*(?:qty|quantity|copies|owned|many|count$|pocet)"
)
_CARDMARKET = "idproduct"
_ID = pattern(r"(?i)([a-z][\w.-]*)-([a-z]*\d+[a-z]?)(?:_([a-z-]+))?")
_NUMBER_IN_A_NAME = pattern(r"(?: #| - )([A-Za-z]{0,4}\d+[a-z]?(?: ?/ ?[A-Z]{0,2}\d+)?)(?= |$)")
_AS_A_FORMULA = pattern(r"""^="(.*)"$|^'""")  # How a spreadsheet is made to keep a leading 0.
_YES = pattern(r"(?i)true|yes|y|x|1|ano|pravda|wahr|vrai")
_NO = pattern(r"(?i)false|no?|ne|nepravda|falsch|faux")
_WISH_LIST = pattern(r"(?i)\b(?:wish|want|watch|shopping) ?list|^\W*want(?:s|ed)?\W*$|\bto buy\b")
_NOT_FOR_PLAY = pattern(r"(?i)jumbo|oversize|world champ|pocket|^p(?:romos?)?-[ab]$")
_DATE_OR_RATIO = pattern(r"(?i)[a-z]{3}-\d\d|\d\d?-[a-z]{3}|\d+[-./]\d+[-./]\d+.*|0[.,]\d+")
_OWNED_LIST = pattern(r"(?i)collection|folder")
_THIS_GAME = pattern(r"(?i)pok(?:[eé]mon\b.*)?")
_ASIAN_LANGUAGE = pattern(r"(?i)(?:ja|jpn?|ko|kr|zh|cn)\b.*|.*\b(?:japan|korea|chin[ae]).*")
_ASIAN_MARK = pattern(r"(?i)[(\[](?:jp|kr|cn)[)\]]|\b(?:japanese|korean|chinese)\b")
ON_A_WISH_LIST = "it is on a wish list or another list, and not in the collection"


class Row(NamedTuple):
    line: int
    copies: int
    name: str
    sets: Sequence[str]  # Whatever the row calls the set: a name, a code, an id.
    number: str
    left_out: str = ""  # Why it is no owned card.


class Table(NamedTuple):
    rows: Iterator[Row]
    has_counts: bool  # Without them, each copy has a row.


def is_a_wish_list(title: str) -> bool:
    return bool(_WISH_LIST.search(title))


def table_in(table: Rows) -> Table | None:
    """None if no row names the columns."""
    for index, cells in enumerate(table[:_MOST_ROWS_ABOVE]):
        titles = [fold(cell[:MAX_CARD_TEXT]) or cell.strip() for cell in cells]
        places = {
            kind: [titles.index(word) for word in words.split() if word in titles]
            for kind, words in _WORDS.items()
        }
        places["count"] += [p for p, title in enumerate(titles) if _LIKE_A_COUNT.match(title)]
        if "#" in titles:  # Beside a set it is the card's number, and else the count.
            places["number" if places["set"] else "count"].append(titles.index("#"))
        if _CARDMARKET in titles and not places["name"]:
            raise DeckcheckError(
                "Cardmarket's export holds only Cardmarket's own ids, and no names or sets; "
                "use another tracker's export, or type lines such as `4 Fuecoco SVI 36`"
            )
        known = sum(bool(places[kind]) for kind in ("count", "name", "set", "number", "id"))
        if known > 1 and (places["name"] or places["id"] or (places["set"] and places["number"])):
            # Failing one count, there may be one for each finish, or a bare `Total`.
            finishes = [
                p for p, cell in enumerate(cells) if is_a_label(cell[:MAX_CARD_TEXT].strip())
            ]
            total = [p for p, title in enumerate(titles) if title == "total"]
            places["count"] = places["count"][:1] or finishes or total
            return Table(_rows_below(table, index, places), bool(places["count"]))
    return None


def _rows_below(table: Rows, index: int, places: Places) -> Iterator[Row]:
    def some_row(kind: str, fits: Callable[[str], object]) -> list[int]:
        return [p for p in places[kind] if any(fits(_cell(row, p)) for row in table[index + 1 :])]

    # `Type` may as well hold Fire, and `Category` Trainer, so their values say what they are.
    places["owned"] = some_row("list", _OWNED_LIST.fullmatch)[:1]
    places["owned"] = [p for p in places["owned"] if fold(table[index][p]).endswith("type")]
    # Beside a count, `Want` is how many more are wanted.
    numbers = [p for p in some_row("wish", str.isdigit) if "list" not in fold(table[index][p])]
    places["wish"] = [p for p in places["wish"] if p not in numbers]
    places["game"] = some_row("game", _THIS_GAME.fullmatch)
    for line, cells in enumerate(table[index + 1 :], index + 2):
        if cells != table[index] and "".join(cells).strip():
            yield _row(line, {k: [_cell(cells, p) for p in each] for k, each in places.items()})


def _cell(cells: Sequence[str], place: int) -> str:
    cell = cells[place][:MAX_CARD_TEXT].strip() if place < len(cells) else ""
    return cell if cell.isalnum() and cell.isascii() else _AS_A_FORMULA.sub(r"\1", tidy(cell))


def _row(line: int, cells: dict[str, list[str]]) -> Row:
    name, number = (next(filter(None, cells[kind]), "") for kind in ("name", "number"))
    sets = [as_integer(each) for each in cells["set"] if each]
    if found := _NUMBER_IN_A_NAME.search(name):
        name, number = name.replace(found[0], ""), number or found[1]
    for found in filter(None, map(_ID.fullmatch, cells["id"])):
        sets, number = [*sets, found[1]], number or found[2]
        cells["language"].append(found[3] or "")
    counts = {cell: _copies_in(cell) for cell in cells["count"] if cell}
    copies = sum(counts.get(cell) or 0 for cell in cells["count"]) if cells["count"] else 1
    left_out = _why_not_owned(cells)
    if odd := [cell for cell, count in counts.items() if count is None]:
        left_out = left_out or f"'{odd[0]}' is no count"
    elif not copies:
        left_out = left_out or ("its count is 0" if counts else "it has no count")
    if _DATE_OR_RATIO.fullmatch(number):
        left_out = left_out or "a spreadsheet has changed its number; format that column as text"
    return Row(line, copies, name, sets, re.sub(r"^#| ", "", as_integer(number)), left_out)


def _copies_in(cell: str) -> int | None:
    """A checklist has a yes or a no."""
    return 1 if _YES.fullmatch(cell) else 0 if _NO.fullmatch(cell) else count_in(cell)


def _why_not_owned(cells: dict[str, list[str]]) -> str:
    is_a_wish = any(map(_YES.fullmatch, cells["wish"])) or any(map(is_a_wish_list, cells["list"]))
    if is_a_wish or not all(map(_OWNED_LIST.fullmatch, filter(None, cells["owned"]))):
        return ON_A_WISH_LIST
    if any(map(_NOT_FOR_PLAY.search, cells["set"])):
        return "it is an oversized, souvenir or digital card, which cannot be played"
    for game in filter(None, cells["game"]):
        if not (_THIS_GAME.fullmatch(game) or parse_line(game).section):
            return "it is from another game"
    marked = _ASIAN_MARK.search(" ".join([*cells["name"], *cells["set"]]))
    if marked or any(map(_ASIAN_LANGUAGE.fullmatch, cells["language"])):
        return "it is an Asian print, and those have their own sets and numbers"
    return ""
