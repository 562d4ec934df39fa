"""Finds the columns of a form or a roster: the lists, and what tells of the player."""

import re
from collections import Counter

from deckcheck.cards.mentions import Scanner
from deckcheck.tables.cells import (
    count_in,
    email_in,
    holds_a_list,
    is_a_date,
    is_a_player_id,
    is_left_empty,
    points_elsewhere,
)
from deckcheck.tables.table import Table
from deckcheck.tables.titles import Column, Fit, is_unknown, words_of
from deckcheck.text.markup import tidy
from deckcheck.text.personal import masked
from deckcheck.text.words import Meaning, wording

_HALF = 0.5
_A_NAME = re.compile(r"(?!.*\d{4})[^@:/]*[^\W\d][^@:/]*")
_COUNTED = re.compile(r"(?:[-*•] )?(?:[x×]?\d\d? ?[x×]? (.+)|(.+) [x×] ?\d\d?)")
_SECTIONS = (Meaning.POKEMON, Meaning.TRAINER, Meaning.ENERGY)
_DIVISION = re.compile(r"(?i)junior|senior|master|(?:jr|sr|ma)$")
_A_RECENT_YEAR = re.compile(r"\b20(?:2[4-9]|[3-9]\d)\b")
_A_LONG_NUMBER = re.compile(r"\d{9}")  # A ticket's, and no Player ID.
_DECK_SIZES = range(55, 66)


def assign_lists(table: Table, scanner: Scanner) -> None:
    """Finds the columns that hold lists, and those that hold only card lines beside them."""
    lists = [place for place in table.titles if any(map(holds_a_list, table.sample(place)))]
    if not lists:
        return
    parts = [p for p in table.titles if p not in lists and _holds_card_lines(table, p, scanner)]
    table.give(Column.LIST, sorted([*lists, *parts]))


def assign_links(table: Table) -> None:
    """Finds the list's column in a form on which everyone sent a link, a file or nothing."""
    asked = [p for p in table.free_places() if words_of(table.titles[p]).has(Meaning.DECK)]
    if any(table.share(place, points_elsewhere) for place in table.titles):
        table.give(Column.LIST, [p for p in asked if table.fit(p, Column.LIST)][-1:])


def assign_player(table: Table) -> None:
    """Finds the player's columns by their titles, and in a form or a roster by their cells too."""
    by_cells = not table.has_cards

    def best(column: Column) -> list[int]:
        titled = [p for p in table.free_places() if table.fit(p, column) and table.sample(p)]
        return sorted(titled, key=lambda place: -table.fit(place, column))

    # A parent's date of birth or address has a looser title than the player's.
    table.give(Column.BORN, best(Column.BORN)[:1])
    addresses = [p for p in table.free_places() if table.share(p, email_in) >= _HALF]
    table.give(Column.EMAIL, sorted(addresses, key=lambda p: -table.fit(p, Column.EMAIL)))
    table.give(Column.EDITED, _columns_of_edits(table)[:1])
    table.give(Column.SENT, _time_columns(table)[:1])
    table.give(Column.PLAYER_ID, _id_columns(table, by_cells)[:1])
    table.give(Column.DIVISION, (best(Column.DIVISION) or _division_columns(table))[:1])
    table.give(Column.DECK_NAME, [p for p in best(Column.DECK_NAME) if _holds_names(table, p)][:1])
    names = _titled_names(table)
    table.give(Column.PLAYER, names or (_likely_names(table) if by_cells else _groups(table)))


def _holds_card_lines(table: Table, place: int, scanner: Scanner) -> bool:
    """Whether the answers are all card lines. Under a title such as `Trainers`, one is enough."""
    answers = (cell for cell in table.sample(place) if not is_left_empty(cell))
    lines = [tidy(line) for cell in answers for line in cell.splitlines() if line.strip()]
    is_a_card = [
        _is_a_card_line(line, scanner) for line in lines if not wording(line).is_only(*_SECTIONS)
    ]
    return any(is_a_card) and (all(is_a_card) or words_of(table.titles[place]).has(*_SECTIONS))


def _is_a_card_line(line: str, scanner: Scanner) -> bool:
    """Whether it is a count and a card, and nothing else."""
    found = _COUNTED.fullmatch(line)
    card = found[1] or found[2] if found else ""
    mentions = scanner.scan(card)
    is_named = bool(mentions) and (mentions[0].start, mentions[-1].end) == (0, len(card))
    return is_named or any(mention.prints for mention in mentions)


def _columns_of_edits(table: Table) -> list[int]:
    """Return the columns that say when an answer was last changed. They may be nearly empty."""

    def is_titled_so(place: int) -> bool:
        has_times = table.share(place, lambda value: re.search(r"\d:\d\d", value)) >= _HALF
        is_plain = table.fit(place, Column.EDITED) is Fit.PLAIN
        return is_plain or (has_times and words_of(table.titles[place]).has(Meaning.EDITED))

    return list(filter(is_titled_so, table.free_places()))


def _time_columns(table: Table) -> list[int]:
    """When each answer was sent: a time of day outranks a bare date, and the end the start."""

    def likelihood(place: int) -> tuple[object, ...]:
        has_a_time = table.share(place, lambda value: ":" in value) >= _HALF
        is_a_start = words_of(table.titles[place]).has(Meaning.START)
        return has_a_time, not is_a_start, table.fit(place, Column.SENT)

    def holds_times(place: int) -> bool:
        has_a_time, _, is_titled = likelihood(place)
        is_dated = table.share(place, lambda value: is_a_date(value) or re.search(r"\d{4}", value))
        is_recent = table.share(place, _A_RECENT_YEAR.search) == 1  # So it is no date of birth.
        is_titled = is_titled is Fit.PLAIN or (is_titled and is_recent)
        # A time that cannot be read must not pass for no time at all.
        is_only_a_time = words_of(table.titles[place]).is_only(Meaning.TIME) and place == min(
            table.titles
        )
        return is_only_a_time or (is_dated >= _HALF and bool(has_a_time or is_titled))

    places = [p for p in table.free_places() if table.share(p, points_elsewhere) < _HALF]
    return sorted(filter(holds_times, places), key=likelihood, reverse=True)


def _id_columns(table: Table, by_cells: bool) -> list[int]:
    def holds_ids(place: int) -> bool:
        words = words_of(table.titles[place])
        are_ids = table.share(place, is_a_player_id)
        if table.fit(place, Column.PLAYER_ID) and words.has(Meaning.PLAYER, Meaning.POKEMON):
            return bool(table.sample(place)) and table.share(place, _A_LONG_NUMBER.match) < _HALF
        # A bare `ID` may only number the rows, and a telephone has as many digits.
        is_open = words.has(Meaning.ID) or (
            words.has(Meaning.NUMBER) and not words.has(Meaning.OTHER)
        )
        is_open = is_open and not words.has(Meaning.DETAIL)
        return by_cells and are_ids > _HALF and (is_open or is_unknown(table.titles[place]))

    places = filter(holds_ids, table.free_places())
    return sorted(
        places, key=lambda p: (-table.fit(p, Column.PLAYER_ID), -table.share(p, is_a_player_id))
    )


def _division_columns(table: Table) -> list[int]:
    return [p for p in table.free_places() if table.share(p, _DIVISION.match) > _HALF]


def _titled_names(table: Table) -> list[int]:
    """One column, or the first name's and then the last name's."""
    fits = {p: table.fit(p, Column.PLAYER) for p in table.free_places() if _holds_names(table, p)}

    def titled(column: Column) -> list[int]:
        """The player's own columns outrank those of whoever else is named."""
        places = [p for p in fits if table.fit(p, column)]
        return [p for p in places if words_of(table.titles[p]).has(Meaning.PLAYER)] or places

    first, last = titled(Column.FIRST_NAME), titled(Column.LAST_NAME)
    # `Name and surname` is whole.
    last = [p for p in last if not words_of(table.titles[p]).has(Meaning.AND)]

    def likelihood(place: int) -> tuple[object, ...]:
        words = words_of(table.titles[place])
        is_asked = not _is_the_accounts(table, place)
        return is_asked, fits[place], words.has(Meaning.PLAYER), len(words.senses)

    whole = [place for place in fits if fits[place] and place not in (*first, *last)]
    whole.sort(key=likelihood, reverse=True)
    if first and last:
        return [first[0], *last]
    # Beside one part of a name, a plain "name" is the other: Nombre and Apellidos, Prénom and Nom.
    return [*first[:1], *whole[:1], *last]


def _is_the_accounts(table: Table, place: int) -> bool:
    """Forms put the name of whoever is signed in after their address, before any question."""
    is_bare = len(words_of(table.titles[place]).senses) == 1
    before = table.titles.get(place - 1, ""), table.titles.get(place - 2, "")
    return (
        is_bare and words_of(before[0]).has(Meaning.EMAIL) and words_of(before[1]).has(Meaning.TIME)
    )


def _likely_names(table: Table) -> list[int]:
    """With no title to go by, the text that varies the most."""
    texts = [place for place in table.free_places() if _holds_names(table, place)]
    if not table.header and Column.LIST not in table.columns:
        return texts[:2]  # A bare roster has a name, or its two parts.
    texts.sort(key=lambda p: (-len(set(table.sample(p))), not is_unknown(table.titles[p])))
    return texts[:1]


def _groups(table: Table) -> list[int]:
    """With no title to go by, a text that divides the rows into whole decks."""

    def makes_decks(place: int) -> bool:
        sizes: Counter[str] = Counter()
        for row in table.rows:
            sizes[row.cells.get(place, "")] += count_in(table.value(row, Column.COUNT)) or 0
        return (
            len(sizes) > 1 and sum(size in _DECK_SIZES for size in sizes.values()) > len(sizes) / 2
        )

    untitled = [place for place in table.free_places() if is_unknown(table.titles[place])]
    return [] if Column.DECK_NAME in table.columns else list(filter(makes_decks, untitled))[:1]


def _holds_names(table: Table, place: int) -> bool:
    return table.share(place, lambda value: _A_NAME.fullmatch(masked(value))) >= _HALF
