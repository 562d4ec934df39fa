"""A collection in a table. Every tracker's export is read by the names of its columns."""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from deckcheck.building.ownership import ASIAN, ON_A_WISH_LIST, heads_a_wish_list, why_not_owned
from deckcheck.cards.names import fold
from deckcheck.decklist.citations import is_a_label
from deckcheck.decklist.lines import MAX_CARD_TEXT, parse_line, tidy
from deckcheck.decklist.tables import COLUMN_WORDS, as_integer, count_in
from deckcheck.support import DeckcheckError, pattern

Rows = Sequence[Sequence[str]]
Places = dict[str, list[int]]

TAGS = pattern(r" ?[(\[][^)\]]{2,}[)\]]")  # As in `Fuecoco [Reverse Holo]`.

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
_FINISH = pattern(r"normal|regular|reverse|holo|foil")
_THOUSANDS = pattern(r"\d+[.,]\d{3}")  # Or a decimal fraction.
_CARDMARKET = "idproduct"
_ID = pattern(r"(?i)([a-z][\w.-]*)-([a-z]*\d+[a-z]?)(?:_([a-z-]+))?")
_NUMBER_IN_A_NAME = pattern(r"(?: #| - )([A-Za-z]{0,4}\d+[a-z]?(?: ?/ ?[A-Z]{0,2}\d+)?)(?= |$)")
_AS_A_FORMULA = pattern(r"""^="(.*)"$|^'""")  # How a spreadsheet is made to keep a leading 0.
_YES = pattern(r"(?i)true|yes|y|x|1|ano|pravda|wahr|vrai")
_NO = pattern(r"(?i)false|no?|ne|nepravda|falsch|faux")
_DATE_OR_RATIO = pattern(r"(?i)[a-z]{3}-\d\d|\d\d?-[a-z]{3}|\d+[-./]\d+[-./]\d+.*|0[.,]\d+")
_OWNED_LIST = pattern(r"(?i)collection|folder")
_THIS_GAME = pattern(r"(?i)pok(?:[eé]mon\b.*)?")
_ASIAN_LANGUAGE = pattern(r"(?i)(?:ja|jpn?|ko|kr|zh|cn)\b.*|.*\b(?:japan|korea|chin[ae]).*")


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
            places["count"] = _count_columns(cells, titles, places["count"])
            return Table(_rows_below(table, index, places), bool(places["count"]))
    return None


def _count_columns(cells: Sequence[str], titles: Sequence[str], named: list[int]) -> list[int]:
    """Those that add up to the copies: one, or one for each finish."""
    finishes = [place for place in named if _FINISH.search(titles[place])]
    plain = [place for place in named if place not in finishes][:1]
    if plain and "total" in titles[plain[0]]:
        return plain
    bare_finishes = [p for p, cell in enumerate(cells) if is_a_label(cell[:MAX_CARD_TEXT].strip())]
    return [*plain, *finishes] or bare_finishes or [p for p, t in enumerate(titles) if t == "total"]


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
    is_a_wish = False
    for line, cells in enumerate(table[index + 1 :], index + 2):
        text = "".join(cells).strip()
        if text in cells and heads_a_wish_list(text):
            is_a_wish = True
        elif text and cells != table[index]:
            row = _row(line, {k: [_cell(cells, p) for p in each] for k, each in places.items()})
            yield row._replace(left_out=ON_A_WISH_LIST) if is_a_wish else row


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
    left_out = _why_not_owned(name, cells)
    if odd := [cell for cell, count in counts.items() if count is None]:
        left_out = left_out or f"'{odd[0]}' is no count"
    elif not copies:
        left_out = left_out or ("its count is 0" if counts else "it has no count")
    if _DATE_OR_RATIO.fullmatch(number):
        left_out = left_out or "a spreadsheet has changed its number; format that column as text"
    return Row(line, copies, name, sets, re.sub(r"^#| ", "", as_integer(number)), left_out)


def _copies_in(cell: str) -> int | None:
    """A checklist has a yes or a no."""
    if _YES.fullmatch(cell) or _NO.fullmatch(cell):
        return int(bool(_YES.fullmatch(cell)))
    return None if _THOUSANDS.fullmatch(cell) else count_in(cell)


def _why_not_owned(name: str, cells: dict[str, list[str]]) -> str:
    is_a_wish = any(map(_YES.fullmatch, cells["wish"])) or any(
        map(heads_a_wish_list, cells["list"])
    )
    if is_a_wish or not all(map(_OWNED_LIST.fullmatch, filter(None, cells["owned"]))):
        return ON_A_WISH_LIST
    for game in filter(None, cells["game"]):
        if not (_THIS_GAME.fullmatch(game) or parse_line(game).section):
            return "it is from another game"
    if any(map(_ASIAN_LANGUAGE.fullmatch, cells["language"])):
        return ASIAN
    if name.isdigit():
        return "its cells are not under the right column names"
    return why_not_owned([*cells["set"], *TAGS.findall(" ".join(cells["name"]))])
