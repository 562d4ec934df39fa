"""Find the columns of a form or a roster that hold decklists and the details of players.

`header.py` calls the three `assign_` functions once it has found the header.
"""

import re
from collections import Counter

from deckcheck.cards.mentions import Scanner
from deckcheck.tables.cells import (
    find_email,
    has_link_or_attachment,
    holds_a_list,
    is_a_date,
    is_a_player_id,
    is_left_empty,
    parse_count,
)
from deckcheck.tables.table import Table
from deckcheck.tables.titles import ColumnRole, Fit, parse_title
from deckcheck.text.markup import tidy
from deckcheck.text.personal import mask_dates_and_emails
from deckcheck.text.words import Meaning, wording

_HALF = 0.5
_NAME = re.compile(r"(?!.*\d{4})[^@:/]*[^\W\d][^@:/]*")
_COUNTED_LINE = re.compile(r"(?:[-*•] )?(?:[x×]?\d\d? ?[x×]? (.+)|(.+) [x×] ?\d\d?)")
_SECTIONS = (Meaning.POKEMON, Meaning.TRAINER, Meaning.ENERGY)
_DIVISION = re.compile(r"(?i)junior|senior|master|(?:jr|sr|ma)$")
_RECENT_YEAR = re.compile(r"\b20(?:2[4-9]|[3-9]\d)\b")
_TICKET_NUMBER = re.compile(r"\d{9}")  # This is too long for a Player ID.
_DECK_SIZES = range(55, 66)


def assign_list_columns(table: Table, scanner: Scanner) -> None:
    """Assign the list role to the columns that hold lists, and to any others of card lines."""
    lists = [column for column in table.titles if any(map(holds_a_list, table.sample(column)))]
    if not lists:
        return
    columns = [
        column
        for column in table.titles
        if column in lists or _holds_card_lines(table, column, scanner)
    ]
    table.assign(ColumnRole.LIST, columns)


def assign_link_column(table: Table) -> None:
    """Assign the list role by title, in a form where everyone sent a link, a file or nothing."""
    if not any(table.share_passing(column, has_link_or_attachment) for column in table.titles):
        return
    titled = [
        column
        for column in table.unassigned_columns()
        if table.title_words(column).has(Meaning.DECK) and table.title_fit(column, ColumnRole.LIST)
    ]
    table.assign(ColumnRole.LIST, titled[-1:])


def assign_player_columns(table: Table) -> None:
    """Assign the roles of a player's details by title, and in a form or a roster by cells too."""
    may_use_cells = not table.has_cards
    # A parent's date of birth or address has a looser title than the player's.
    table.assign(ColumnRole.BORN, _find_titled_columns(table, ColumnRole.BORN)[:1])
    table.assign(ColumnRole.EMAIL, _find_email_columns(table))
    table.assign(ColumnRole.EDITED, _find_edit_time_columns(table)[:1])
    table.assign(ColumnRole.SENT, _find_sent_time_columns(table)[:1])
    table.assign(ColumnRole.PLAYER_ID, _find_id_columns(table, may_use_cells)[:1])
    divisions = _find_titled_columns(table, ColumnRole.DIVISION) or _guess_division_columns(table)
    table.assign(ColumnRole.DIVISION, divisions[:1])
    titled = _find_titled_columns(table, ColumnRole.DECK_NAME)
    table.assign(
        ColumnRole.DECK_NAME, [column for column in titled if _holds_names(table, column)][:1]
    )
    names = _find_titled_name_columns(table)
    if not names:
        names = _guess_name_columns(table) if may_use_cells else _guess_deck_owner_column(table)
    table.assign(ColumnRole.PLAYER, names)


def _find_titled_columns(table: Table, role: ColumnRole) -> list[int]:
    """Return the unassigned, non-empty columns whose title fits the role, the best fit first."""
    titled = [
        column
        for column in table.unassigned_columns()
        if table.title_fit(column, role) and table.sample(column)
    ]
    return sorted(titled, key=lambda column: -table.title_fit(column, role))


def _find_email_columns(table: Table) -> list[int]:
    """Return the columns that mostly hold e-mail addresses, the best title first."""
    columns = [
        column
        for column in table.unassigned_columns()
        if table.share_passing(column, find_email) >= _HALF
    ]
    return sorted(columns, key=lambda column: -table.title_fit(column, ColumnRole.EMAIL))


def _holds_card_lines(table: Table, column: int, scanner: Scanner) -> bool:
    """Return whether a column has only card lines. Under a title like `Trainers`, one is enough."""
    answers = (cell for cell in table.sample(column) if not is_left_empty(cell))
    lines = [tidy(line) for cell in answers for line in cell.splitlines() if line.strip()]
    are_cards = [
        _is_card_line(line, scanner) for line in lines if not wording(line).is_only(*_SECTIONS)
    ]
    return any(are_cards) and (all(are_cards) or table.title_words(column).has(*_SECTIONS))


def _is_card_line(line: str, scanner: Scanner) -> bool:
    """Return whether a line is a count with nothing but a card's name, or with a print."""
    match = _COUNTED_LINE.fullmatch(line)
    if not match:
        return False
    card_text = match[1] or match[2]
    mentions = scanner.scan(card_text)
    if mentions and mentions[0].start == 0 and mentions[-1].end == len(card_text):
        return True
    return any(mention.prints for mention in mentions)


def _find_edit_time_columns(table: Table) -> list[int]:
    """Return the columns that say when an answer was last changed. They may be nearly empty."""

    def holds_edit_times(column: int) -> bool:
        if table.title_fit(column, ColumnRole.EDITED) is Fit.PLAIN:
            return True
        has_times = table.share_passing(column, lambda value: re.search(r"\d:\d\d", value)) >= _HALF
        return has_times and table.title_words(column).has(Meaning.EDITED)

    return list(filter(holds_edit_times, table.unassigned_columns()))


def _find_sent_time_columns(table: Table) -> list[int]:
    """Return the columns that may say when each answer was sent, the likeliest first.

    A time of day outranks a bare date, and the time of finishing outranks the time of starting.
    """

    def has_time_of_day(column: int) -> bool:
        return table.share_passing(column, lambda value: ":" in value) >= _HALF

    def holds_sent_times(column: int) -> bool:
        if table.share_passing(column, has_link_or_attachment) >= _HALF:
            return False
        # The title alone is enough here, so that an unreadable time does not pass for no time.
        if column == min(table.titles) and table.title_words(column).is_only(Meaning.TIME):
            return True
        if (
            table.share_passing(
                column, lambda value: is_a_date(value) or re.search(r"\d{4}", value)
            )
            < _HALF
        ):
            return False
        fit = table.title_fit(column, ColumnRole.SENT)
        is_recent = (
            table.share_passing(column, _RECENT_YEAR.search) == 1
        )  # So it is not a date of birth.
        return has_time_of_day(column) or fit is Fit.PLAIN or (fit is Fit.LOOSE and is_recent)

    def rank_column(column: int) -> tuple[object, ...]:
        """Return a sort key that is higher for a column that is likelier to be the time sent."""
        is_start_time = table.title_words(column).has(Meaning.START)
        return has_time_of_day(column), not is_start_time, table.title_fit(column, ColumnRole.SENT)

    columns = filter(holds_sent_times, table.unassigned_columns())
    return sorted(columns, key=rank_column, reverse=True)


def _find_id_columns(table: Table, may_use_cells: bool) -> list[int]:
    """Return the columns of Player IDs, the likeliest first.

    With `may_use_cells`, a column under a vague title counts if its cells look like IDs.
    """

    def holds_ids(column: int) -> bool:
        words = table.title_words(column)
        if table.title_fit(column, ColumnRole.PLAYER_ID) and words.has(
            Meaning.PLAYER, Meaning.POKEMON
        ):
            return (
                bool(table.sample(column))
                and table.share_passing(column, _TICKET_NUMBER.match) < _HALF
            )
        # A bare `ID` may only number the rows, and a telephone number has as many digits as an ID.
        if not may_use_cells or table.share_passing(column, is_a_player_id) <= _HALF:
            return False
        says_number = words.has(Meaning.NUMBER) and not words.has(Meaning.OTHER)
        suggests_id = (words.has(Meaning.ID) or says_number) and not words.has(Meaning.DETAIL)
        return suggests_id or table.has_unknown_title(column)

    return sorted(
        filter(holds_ids, table.unassigned_columns()),
        key=lambda column: (
            -table.title_fit(column, ColumnRole.PLAYER_ID),
            -table.share_passing(column, is_a_player_id),
        ),
    )


def _guess_division_columns(table: Table) -> list[int]:
    """Return the columns whose cells mostly name an age division, whatever their title."""
    columns = table.unassigned_columns()
    return [column for column in columns if table.share_passing(column, _DIVISION.match) > _HALF]


def _find_titled_name_columns(table: Table) -> list[int]:
    """Return the column titled as the player's name, or those of the first and then last name."""
    candidates = [column for column in table.unassigned_columns() if _holds_names(table, column)]

    def find_name_part(role: ColumnRole) -> list[int]:
        """Return the columns titled as this part of a name, preferring the player's own."""
        titled = [column for column in candidates if table.title_fit(column, role)]
        own = [column for column in titled if table.title_words(column).has(Meaning.PLAYER)]
        return own or titled

    def rank_column(column: int) -> tuple[object, ...]:
        """Return a sort key that is higher for a column that is likelier to be the whole name."""
        words = table.title_words(column)
        return (
            not _is_account_name(table, column),
            table.title_fit(column, ColumnRole.PLAYER),
            words.has(Meaning.PLAYER),
            len(words.senses),
        )

    first = find_name_part(ColumnRole.FIRST_NAME)
    # `Name and surname` is a whole name.
    last = [
        column
        for column in find_name_part(ColumnRole.LAST_NAME)
        if not table.title_words(column).has(Meaning.AND)
    ]
    if first and last:
        return [first[0], *last]
    whole = [
        column
        for column in candidates
        if table.title_fit(column, ColumnRole.PLAYER) and column not in (*first, *last)
    ]
    whole.sort(key=rank_column, reverse=True)
    # Beside one part of a name, a plain "name" is the other: Nombre and Apellidos, Prénom and Nom.
    return [*first[:1], *whole[:1], *last]


def _is_account_name(table: Table, column: int) -> bool:
    """Return whether a column names whoever was signed in to the form, who may not be the player.

    Forms put that name under a one-word title, after the time and the e-mail address.
    """
    return (
        len(table.title_words(column).senses) == 1
        and parse_title(table.titles.get(column - 1, "")).has(Meaning.EMAIL)
        and parse_title(table.titles.get(column - 2, "")).has(Meaning.TIME)
    )


def _guess_name_columns(table: Table) -> list[int]:
    """Guess where players' names are when no title says so: in the text that varies the most."""
    columns = [column for column in table.unassigned_columns() if _holds_names(table, column)]
    if not table.header and ColumnRole.LIST not in table.columns_by_role:
        return columns[:2]  # A bare roster has a name, or its two parts.
    columns.sort(
        key=lambda column: (-len(set(table.sample(column))), not table.has_unknown_title(column))
    )
    return columns[:1]


def _guess_deck_owner_column(table: Table) -> list[int]:
    """Return at most one column with an unknown title whose values group the rows into decks."""

    def divides_into_decks(column: int) -> bool:
        """Return whether most of the groups that this column makes are about the size of a deck."""
        sizes: Counter[str] = Counter()
        for row in table.rows:
            sizes[row.cells.get(column, "")] += parse_count(table.value(row, ColumnRole.COUNT)) or 0
        deck_count = sum(size in _DECK_SIZES for size in sizes.values())
        return len(sizes) > 1 and deck_count > len(sizes) / 2

    if ColumnRole.DECK_NAME in table.columns_by_role:
        return []
    for column in table.unassigned_columns():
        if table.has_unknown_title(column) and divides_into_decks(column):
            return [column]
    return []


def _holds_names(table: Table, column: int) -> bool:
    """Return whether at least half of a column's cells could name a person or a deck."""
    return (
        table.share_passing(column, lambda value: _NAME.fullmatch(mask_dates_and_emails(value)))
        >= _HALF
    )
