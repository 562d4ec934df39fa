"""An event in a table: a form's answers with a list in a cell, or a row for each card."""

import csv
import io
import re
from collections.abc import Callable, Sequence
from itertools import islice
from typing import NamedTuple

from deckcheck.cards.names import fold
from deckcheck.decklist.details import Player
from deckcheck.decklist.lines import MAX_CARD_TEXT, parse_line, tidy
from deckcheck.decklist.reader import MAX_LIST_BYTES
from deckcheck.decklist.tables import Columns, as_integer, card_columns, card_row
from deckcheck.events.submission import Submission, holds_a_list, pasted, with_line_breaks
from deckcheck.support import pattern
from deckcheck.support.dates import is_month_first

Rows = Sequence[Sequence[str]]

_MOST_ROWS_ABOVE = 30  # Titles and the like, above the columns' names.
_ROWS_SAMPLED = 200
_QUOTED = pattern(r'"[^"]*"')
_NAME = pattern(r"name|jmeno|prijmeni|nom|player|hrac|spieler|joueur|jugador")
_NOT_THE_PLAYERS = pattern(
    r"deck|list|balic|card|set|parent|guardian|rodic|user|nick|mail|team|id$"
)
_PART_OF_A_NAME = pattern(
    r"first|given|last|family|surname|prijmeni|krestni|vorname|nachname|prenom"
)
_ID = pattern(r"id$|^id|playerid|pokemonid|popid|playernumber")
_NOT_AN_ID = pattern(r"phone|tel|mobil|zip|post")
_BIRTH = pattern(r"birth|born|dob$|naroz|gebur|naissance|nacimiento|nascita")
_DECK_NAME = pattern(r"deck(?:name)?|archetype|balicek")
_DIGITS = pattern(r"\d{4,8}")
_WORDS = pattern(r"[^@:/]*[^\W\d][^@:/]*")


class _PlayerColumns(NamedTuple):
    name: Sequence[int]
    id: int | None
    born: int | None

    def player(self, row: Sequence[str], month_first: bool | None) -> Player:
        name = " ".join(_cell(row, column) for column in self.name)
        return Player.of(name, as_integer(_cell(row, self.id)), _cell(row, self.born), month_first)


def rows_of(text: str) -> Rows:
    """The rows of a CSV file with any separator."""
    unquoted = _QUOTED.sub("", text[:MAX_LIST_BYTES])
    csv.field_size_limit(MAX_LIST_BYTES * 128)
    try:
        return list(
            csv.reader(io.StringIO(text, newline=""), delimiter=max("\t;,", key=unquoted.count))
        )
    except csv.Error:
        return []


def submissions_in_table(rows: Rows) -> list[Submission] | None:
    """None if the table is not an event's."""
    for index, row in enumerate(rows[:_MOST_ROWS_ABOVE]):
        if columns := card_columns([tidy(cell[:MAX_CARD_TEXT]) for cell in row]):
            return _by_player(rows, index, columns)
    return _form_answers(rows)


def _by_player(rows: Rows, header: int, cards: Columns) -> list[Submission] | None:
    names = ["" if place in cards else fold(cell) for place, cell in enumerate(rows[header])]
    who = _named_columns(names, rows[header + 1 :])
    deck = next((place for place, name in enumerate(names) if _DECK_NAME.fullmatch(name)), None)
    if not (who.name or (who.id is not None and names[who.id] != "id") or deck is not None):
        return None
    month_first = _date_order(rows)
    numbered: dict[tuple[Player, str], list[tuple[int, Sequence[str]]]] = {}
    owner = (Player(), "")
    for number, row in enumerate(rows[header + 1 :], header + 2):
        if any(row) and row != rows[header]:
            # A name may stand on the first of a player's rows alone.
            player, title = who.player(row, month_first), _cell(row, deck)
            if player != Player() and player._replace(born="") not in (
                owner[0]._replace(born=""),
                Player(owner[0].name),
            ):
                owner = (player, title)
            owner = (owner[0], title or owner[1])
            numbered.setdefault(owner, []).append((number, [_cell(row, place) for place in cards]))
    return [_from_rows(player, title, own) for (player, title), own in numbered.items()]


def _from_rows(player: Player, title: str, rows: Sequence[tuple[int, Sequence[str]]]) -> Submission:
    first = rows[0][0]
    place = title or f"row {first}"
    if not any(any(cells) for _, cells in rows):
        return pasted("", player, place)
    lines = [card_row(cells, Columns(0, 1, 2, 3)) for _, cells in rows]
    text = "\n".join(
        f"? {line.content}" if line.lacks_count and line.content else line.content for line in lines
    )
    return Submission(text + "\n", player, place, [number for number, _ in rows])


def _form_answers(rows: Rows) -> list[Submission] | None:
    sample = list(islice((pair for pair in enumerate(rows) if any(pair[1])), _ROWS_SAMPLED))
    lists = [
        (index, place)
        for index, row in sample
        for place, cell in enumerate(row)
        if holds_a_list(with_line_breaks(cell))
    ]
    if not lists:
        return None
    above = [(index, row) for index, row in sample if index < lists[0][0] and not _is_data(row)]
    header, titles = max(above, key=lambda pair: sum(map(bool, pair[1])), default=(-1, []))
    sections = [place for place, title in enumerate(titles) if parse_line(title).section]
    columns = sorted({place for _, place in lists})
    # A form may ask for the Pokémon, the Trainers and the Energy one by one.
    decks = [sections] if set(sections) >= set(columns) else [[column] for column in columns]
    answers = [
        (number, row) for number, row in enumerate(rows, 1) if number > header + 1 and any(row)
    ]
    width = max(len(row) for _, row in sample)
    names = [fold(_cell(titles, place)) for place in range(width)]
    who = _guessed_columns(names, [row for _, row in answers], [c for deck in decks for c in deck])
    month_first = _date_order(rows)
    submissions = []
    for number, row in answers:
        texts = ["\n".join(row[place] for place in deck if place < len(row)) for deck in decks]
        for text in [text for text in texts if text.strip()] or [""]:
            submissions.append(pasted(text, who.player(row, month_first), f"row {number}"))
    return submissions


def _named_columns(names: Sequence[str], rows: Rows) -> _PlayerColumns:
    def named(words: re.Pattern[str]) -> list[int]:
        return [p for p, name in enumerate(names) if words.search(name) and _share(rows, p, bool)]

    ids = sorted(
        named(_ID), key=lambda place: (names[place] == "id", -_share(rows, place, _is_an_id))
    )
    born = named(_BIRTH)
    whole = [
        p for p in named(_NAME) if p not in (*ids, *born) and not _NOT_THE_PLAYERS.search(names[p])
    ]
    is_in_parts = any(_PART_OF_A_NAME.search(names[place]) for place in whole)
    return _PlayerColumns(
        whole[: 2 if is_in_parts else 1], next(iter(ids), None), next(iter(born), None)
    )


def _guessed_columns(names: Sequence[str], rows: Rows, lists: Sequence[int]) -> _PlayerColumns:
    """By their names, or else by what they hold."""
    who = _named_columns(["" if place in lists else name for place, name in enumerate(names)], rows)
    free = [place for place in range(len(names)) if place not in (*lists, who.born)]
    if who.id is None or (names[who.id] == "id" and not _share(rows, who.id, _is_an_id)):
        ids = (
            p for p in free if _share(rows, p, _is_an_id) > 0.5 and not _NOT_AN_ID.search(names[p])
        )
        who = who._replace(id=next(ids, None))
    if not who.name:
        words = [place for place in free if _share(rows, place, _WORDS.fullmatch) > 0.5]
        words.sort(key=lambda place: -len({_cell(row, place) for row in rows[:_ROWS_SAMPLED]}))
        who = who._replace(name=words[:1])
    return who


def _date_order(rows: Rows) -> bool | None:
    """Whether the month comes first, if any date in the table, such as a timestamp, shows it."""
    cells = (cell for row in rows[:_ROWS_SAMPLED] for cell in row)
    orders = {order for cell in cells if (order := is_month_first(cell[:10])) is not None}
    return orders.pop() if len(orders) == 1 else None


def _is_data(row: Sequence[str]) -> bool:
    return (
        any(cell[:4].isdigit() or re.match(r"\d+[./]\s?\d+[./]", cell) for cell in row if cell)
        and sum(map(bool, row)) > 1
    )


def _is_an_id(cell: str) -> bool:
    return bool(_DIGITS.fullmatch(as_integer(cell)))


def _share(rows: Rows, place: int, holds: Callable[[str], object]) -> float:
    sample = rows[:_ROWS_SAMPLED]
    return sum(bool(holds(_cell(row, place))) for row in sample) / max(len(sample), 1)


def _cell(row: Sequence[str], place: int | None) -> str:
    return tidy(row[place]) if place is not None and place < len(row) else ""
