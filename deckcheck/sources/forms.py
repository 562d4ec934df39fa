"""An event in a table: a form's answers with a list in a cell, or a row for each card."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

from deckcheck.cards.card import Category
from deckcheck.cards.mentions import Scanner
from deckcheck.decklist.details import Player, full_name
from deckcheck.decklist.reader import Beside
from deckcheck.sources.submission import NumberedRow, Opened, Submission, checked_for_a_list
from deckcheck.tables.cells import holds_a_list, is_left_empty
from deckcheck.tables.header import tables_on
from deckcheck.tables.player_columns import assign_player
from deckcheck.tables.rows import Row, Sheet
from deckcheck.tables.table import Table
from deckcheck.tables.titles import Column, words_of
from deckcheck.text.personal import masked
from deckcheck.text.words import Meaning

_DETAILS = (Column.PLAYER_ID, Column.BORN, Column.EMAIL, Column.DIVISION)
_OF_THE_SENDER = (Column.PLAYER, *_DETAILS, Column.SENT, Column.DECK_NAME)
_NAMES = (Column.PLAYER, Column.FIRST_NAME, Column.LAST_NAME)
_LISTS_SAMPLED = 5


def submissions_on(sheet: Sheet, scanner: Scanner) -> list[Opened]:
    """Return what each player sent, or an empty list if the sheet is not an event's."""
    tables = tables_on(sheet, scanner)
    if forms := list(filter(_is_a_form, tables)):
        found = [each for table in forms for each in _with_stray_rows(_answers(table, scanner))]
    elif any(
        t.has_cards and t.places(Column.PLAYER, Column.PLAYER_ID, Column.DECK_NAME) for t in tables
    ):
        forms = [table for table in tables if table.has_cards]
        found = _by_player(forms)
    else:
        return []
    sheet.require_closed_quotes()
    if len(found) == 1:  # Then whatever else is on the sheet is that player's too.
        read = {row.number for table in forms for row in (table.header, *table.rows) if row}
        others = [
            Beside(f"row {r.number}", " ".join(r.cells.values()))
            for r in sheet.rows
            if r.number not in read
        ]
        found = [found[0]._replace(beside=[*found[0].beside, *others])]
    return [checked_for_a_list(_as_a_players(answer, sheet)) for answer in found]


def _as_a_players(answer: Submission, sheet: Sheet) -> Submission:
    """Mark an answer as one of an event's, and note any of its rows that is struck out."""
    numbers = sorted({answer.row, *(number for number, _ in answer.rows)} & sheet.struck_rows)
    struck = [f"row {number} is struck out" for number in numbers]
    return answer._replace(is_from_an_event=True, unread_parts=struck)


def player_on(row: Row, table: Table) -> Player:
    name = full_name(table.values(row, Column.PLAYER))
    return Player.of(name, *(table.value(row, column) for column in _DETAILS))


def _is_a_form(table: Table) -> bool:
    """One list in quotes, with no cell beside it, is a copied cell and no form."""
    lists = table.places(Column.LIST)
    answers = [row for row in table.rows if any(place in row.cells for place in lists)]
    if table.header and table.places(Column.PLAYER) and len(table.header.cells) > 1:
        return bool(lists)
    whole = [row for row in answers if any(holds_a_list(row.cells.get(p, "")) for p in lists)]
    return len(whole) > 1 or any(len(row.cells) > 1 and len(row.lines) > 1 for row in whole)


def _answers(table: Table, scanner: Scanner) -> Iterator[Submission]:
    lists = table.places(Column.LIST)
    whole = [place for place in lists if _holds_whole_decks(table, place, scanner)]
    decks = [[place] for place in whole] if len(whole) > 1 else [lists]
    in_decks = {place for deck in decks for place in deck}
    sections = _sections(table, whole)
    for row in table.rows:
        beside = _beside(table, row, (place for place in row.cells if place not in in_decks))
        answer = Submission("", player_on(row, table), f"row {row.number}", beside=beside)
        answer = answer._replace(
            sent=table.value(row, Column.SENT),
            edited=table.value(row, Column.EDITED),
            row=row.number,
        )
        if sections:
            yield from _by_section(answer, row, sections) or [answer]
            continue
        cells = ([row.cells[place] for place in deck if place in row.cells] for deck in decks)
        texts = ["\n".join(cell for cell in own if not is_left_empty(cell)) for own in cells]
        yield from (answer._replace(text=text) for text in list(filter(None, texts)) or [""])


def _with_stray_rows(answers: Iterable[Submission]) -> list[Submission]:
    """A row with no player and no list is also audited with the answer above it."""
    found: list[Submission] = []
    for answer in answers:
        if found and not (answer.text or any(answer.player)):
            found[-1] = found[-1]._replace(beside=[*found[-1].beside, *answer.beside])
        found.append(answer)
    return found


def _sections(table: Table, lists: Sequence[int]) -> list[Table]:
    """The parts of a form that asks for a name before each of several lists. None for any other."""
    sections = []
    for start, end in pairwise([-1, *lists]) if table.header and len(lists) > 1 else ():
        header, *rows = (
            row._replace(cells={p: cell for p, cell in row.cells.items() if start < p <= end})
            for row in (table.header, *table.rows)
            if row
        )
        sections.append(section := Table(header, rows, columns={Column.LIST: [end]}))
        assign_player(section)
    are_named = all(
        any(each.fit(p, c) for p in each.places(Column.PLAYER) for c in _NAMES) for each in sections
    )
    return sections if are_named else []


def _by_section(answer: Submission, row: Row, sections: Sequence[Table]) -> list[Submission]:
    found = []
    for section in sections:
        text = row.cells.get(section.places(Column.LIST)[0], "")
        player = player_on(row, section).completed_by(Player(email=answer.player.email))
        if player.name or player.id or not is_left_empty(text):
            beside = [each for each in answer.beside if each.text not in player]
            found.append(answer._replace(text=text, player=player, beside=beside))
    return found


def _holds_whole_decks(table: Table, place: int, scanner: Scanner) -> bool:
    """A part of a list, such as its Trainers, lacks either Pokémon or Energy."""
    lists = list(filter(holds_a_list, table.sample(place)[:_LISTS_SAMPLED]))
    mentions = (each for text in lists for line in text.splitlines() for each in scanner.scan(line))
    kinds = {each.cards[0].category for each in mentions if each.cards}
    return {Category.POKEMON, Category.ENERGY} <= kinds


def _by_player(tables: Sequence[Table]) -> list[Submission]:
    """The rows of each sender. A name may stand on the first of them alone."""
    found: dict[tuple[Player, str, str], tuple[list[NumberedRow], list[Beside], int]] = {}
    player, title, sent = Player(), "", ""
    for table in tables:
        own = table.places(*_OF_THE_SENDER)
        senders: dict[object, Player] = {}  # Each is on many rows.
        for row in table.rows:
            typed = tuple(map(row.cells.get, own))
            named = senders.get(typed) or senders.setdefault(typed, player_on(row, table))
            if any(named) and (named.name, named.id) not in (
                (player.name, player.id),
                (player.name, ""),
            ):
                player, title, sent = named, "", ""
            title = masked(table.value(row, Column.DECK_NAME)) or title
            sent = table.value(row, Column.SENT) or sent
            rows, beside, _ = found.setdefault((player, title, sent), ([], [], row.number))
            beside += [each for each in _beside(table, row, own) if each not in beside]
            cells = table.card_in(row, leaving=own)
            if cells.copies or any(cells.card) or cells.others:
                is_typed = not any(cells.card) and not cells.copies.isdigit() and not cells.others
                rows.append((row.lines.start, cells.copies if is_typed else cells))
    return [
        Submission(
            "", player, title or f"row {first}", rows, beside, sent, first, has_own_lines=False
        )
        for (player, title, sent), (rows, beside, first) in found.items()
    ]


def _beside(table: Table, row: Row, places: Iterable[int]) -> list[Beside]:
    def is_a_detail(place: int) -> bool:
        is_titled_so = words_of(table.titles.get(place, "")).has(Meaning.DETAIL)
        return is_titled_so or place in table.places(Column.PLAYER)

    def text_at(place: int) -> str:
        """A figure counts what its title names, as in `How many Pal Pad?`."""
        cell = row.cells[place]
        return table.titles.get(place, "") * bool(cell.strip("0")) if cell.isdigit() else cell

    return [
        Beside(table.titles.get(place) or f"column {place + 1}", text_at(place), is_a_detail(place))
        for place in places
        if place in row.cells
    ]
