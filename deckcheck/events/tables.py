"""An event in a table: a form's answers with a list in a cell, or a row for each card."""

import csv
import io
import re
from collections.abc import Callable, Sequence
from itertools import islice

from deckcheck.cards.names import fold
from deckcheck.decklist.details import Player
from deckcheck.decklist.lines import MAX_CARD_TEXT, parse_line, tidy
from deckcheck.decklist.reader import MAX_LIST_BYTES
from deckcheck.decklist.tables import Columns, card_columns, card_row
from deckcheck.events.columns import (
    LIST_WORDS,
    ROWS_SAMPLED,
    Rows,
    cell_at,
    guessed_columns,
    named_columns,
    share,
    words_of,
)
from deckcheck.events.submission import (
    Submission,
    holds_a_list,
    pasted,
    points_elsewhere,
    with_line_breaks,
)
from deckcheck.support import DeckcheckError, pattern
from deckcheck.support.dates import is_month_first

_MOST_ROWS_ABOVE = 30  # Titles and the like, above the columns' names.
_QUOTED = pattern(r'"[^"]*"')
_DECK_NAME = pattern(r"deck(?:name)?|archetype|balicek")
_IN_ENGLISH = {"carte": "card", "carta": "card", "extension": "set", "espansione": "set"}


def split_into_rows(text: str) -> tuple[Rows, int | None]:
    """The rows of a CSV file with any separator, and the line of a quote that is left open."""
    separator = max("\t;,", key=_QUOTED.sub("", text[:MAX_LIST_BYTES]).count)
    csv.field_size_limit(MAX_LIST_BYTES * 128)
    try:
        rows = list(csv.reader(io.StringIO(text, newline=""), delimiter=separator))
    except csv.Error:
        return [], None
    return rows, _line_of_unclosed_quote(text, separator)


def rows_of(text: str) -> Rows:
    rows, line = split_into_rows(text)
    if line and any(len(row) > 1 for row in rows) and submissions_in_table(rows):
        raise DeckcheckError(
            f'line {line}: a cell opens with a quote (") that is not closed, so the players '
            "after it cannot be told apart; close it, or export the file again"
        )
    return rows


def submissions_in_table(rows: Rows) -> list[Submission] | None:
    """None if the table is not an event's."""
    # Lists in cells outrank the titles, since a form too may have `#` and `Name`.
    if answers := _form_answers(rows, lambda cell: holds_a_list(with_line_breaks(cell))):
        return answers
    for index, row in enumerate(rows[:_MOST_ROWS_ABOVE]):
        titles = [tidy(cell[:MAX_CARD_TEXT]) for cell in row]
        if columns := card_columns([_IN_ENGLISH.get(fold(title), title) for title in titles]):
            if by_player := _by_player(rows, index, columns):
                return by_player
            break
    return _form_answers(rows, points_elsewhere) if _asks_for_lists(rows) else None


def _line_of_unclosed_quote(text: str, separator: str) -> int | None:
    """A cell that runs on to the file's end, or to the quote that opens another."""
    quoted = rf'"(?<![^{separator}\r\n]")((?:[^"]++|"")*+)(" *(?![^{separator}\r\n]))?'
    for cell in re.finditer(quoted, text):
        if not cell[2] and (separator in cell[1] or "\n" in cell[1]):
            return text.count("\n", 0, cell.start()) + 1
    return None


def _asks_for_lists(rows: Rows) -> bool:
    """Whether some row has the titles of a player's name and of a list."""
    return any(
        any(LIST_WORDS.intersection(words_of(title)) for title in row)
        and named_columns(row, rows[index + 1 : index + ROWS_SAMPLED]).name
        for index, row in enumerate(rows[:_MOST_ROWS_ABOVE])
    )


def _by_player(rows: Rows, header: int, cards: Columns) -> list[Submission] | None:
    of_cards = {cell for place, cell in enumerate(rows[header]) if place in cards}
    titles = ["" if cell in of_cards else cell for cell in rows[header]]
    who = named_columns(titles, rows[header + 1 :])
    deck = next((p for p, title in enumerate(titles) if _DECK_NAME.fullmatch(fold(title))), None)
    if not (who.name or (who.id is not None and fold(titles[who.id]) != "id") or deck is not None):
        return None
    month_first = _date_order(rows)
    numbered: dict[tuple[Player, str], list[tuple[int, Sequence[str]]]] = {}
    owner = (Player(), "")
    for number, row in enumerate(rows[header + 1 :], header + 2):
        if any(row) and row != rows[header]:
            # A name may stand on the first of a player's rows alone.
            player, title = who.player(row, month_first), cell_at(row, deck)
            if player != Player() and player._replace(born="") not in (
                owner[0]._replace(born=""),
                Player(owner[0].name),
            ):
                owner = (player, title)
            owner = (owner[0], title or owner[1])
            numbered.setdefault(owner, []).append(
                (number, [cell_at(row, place) for place in cards])
            )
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


def _form_answers(rows: Rows, is_an_answer: Callable[[str], bool]) -> list[Submission] | None:
    sample = list(islice((pair for pair in enumerate(rows) if any(pair[1])), ROWS_SAMPLED))
    lists = [
        (index, place)
        for index, row in sample
        for place, cell in enumerate(row)
        if is_an_answer(cell)
    ]
    if not lists:
        return None
    above = [(index, row) for index, row in sample if index < lists[0][0] and not _is_data(row)]
    header, titles = max(above, key=lambda pair: sum(map(bool, pair[1])), default=(-1, []))
    titles = [cell_at(titles, place) for place in range(max(len(row) for _, row in sample))]
    numbers = [number for number, row in enumerate(rows, 1) if number > header + 1 and any(row)]
    answers = [rows[number - 1] for number in numbers]
    sections = _section_columns(titles, answers)
    decks = [sections, *([place] for place in sorted({p for _, p in lists} - set(sections)))]
    who = guessed_columns(titles, answers, [place for deck in decks for place in deck])
    month_first = _date_order(rows)
    submissions = []
    for number, row in zip(numbers, answers, strict=True):
        texts = ["\n".join(row[place] for place in deck if place < len(row)) for deck in decks]
        sent = [text for text in texts if text.strip()]
        for text in sent or [next(filter(points_elsewhere, row), "")]:
            submissions.append(pasted(text, who.player(row, month_first), f"row {number}"))
    return submissions


def _section_columns(titles: Sequence[str], answers: Rows) -> list[int]:
    """A form may ask for the Pokémon, the Trainers and the Energy one by one."""
    sections = {
        place: section
        for place, title in enumerate(titles)
        for word in words_of(title)
        if (section := parse_line(word).section) and share(answers, place, _has_a_card)
    }
    return list(sections) if len(set(sections.values())) > 1 else []


def _has_a_card(cell: str) -> bool:
    return bool(re.search(r"\b\d\d?x? [^\W\d]", cell))


def _date_order(rows: Rows) -> bool | None:
    """Whether the month comes first, if any date in the table, such as a timestamp, shows it."""
    cells = (cell for row in rows[:ROWS_SAMPLED] for cell in row)
    orders = {order for cell in cells if (order := is_month_first(cell[:10])) is not None}
    return orders.pop() if len(orders) == 1 else None


def _is_data(row: Sequence[str]) -> bool:
    return (
        any(cell[:4].isdigit() or re.match(r"\d+[./]\s?\d+[./]", cell) for cell in row if cell)
        and sum(map(bool, row)) > 1
    )
