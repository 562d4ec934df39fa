"""Split an event's table into one submission for each player, for `Opener`.

The table holds either a form's answers, with a whole list in a cell, or a row for each card.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

from deckcheck.cards.card import Category
from deckcheck.cards.mentions import Scanner
from deckcheck.decklist.details import Player, full_name
from deckcheck.decklist.reader import ExtraCell
from deckcheck.sources.submission import NumberedRow, Opened, Submission, skip_if_no_list
from deckcheck.tables.cells import holds_a_list, is_left_empty
from deckcheck.tables.header import find_tables
from deckcheck.tables.player_columns import assign_player_columns
from deckcheck.tables.rows import Row, Sheet
from deckcheck.tables.table import Table
from deckcheck.tables.titles import ColumnRole, parse_title
from deckcheck.text.personal import mask_dates_and_emails
from deckcheck.text.words import Meaning

_DETAIL_ROLES = (ColumnRole.PLAYER_ID, ColumnRole.BORN, ColumnRole.EMAIL, ColumnRole.DIVISION)
_SENDER_ROLES = (ColumnRole.PLAYER, *_DETAIL_ROLES, ColumnRole.SENT, ColumnRole.DECK_NAME)
_OWNER_ROLES = (ColumnRole.PLAYER, ColumnRole.PLAYER_ID, ColumnRole.DECK_NAME)
_NAME_ROLES = (ColumnRole.PLAYER, ColumnRole.FIRST_NAME, ColumnRole.LAST_NAME)
_LISTS_SAMPLED = 5


def read_event_sheet(sheet: Sheet, scanner: Scanner) -> list[Opened]:
    """Return what each player sent, or an empty list if the sheet is not an event's."""
    tables = find_tables(sheet, scanner)
    card_tables = [table for table in tables if table.has_cards]
    answers = []
    if used_tables := list(filter(_is_form, tables)):
        for table in used_tables:
            answers += _attach_stray_rows(_read_answers(table, scanner))
    elif any(table.columns_with(*_OWNER_ROLES) for table in card_tables):
        used_tables = card_tables
        answers = _group_rows_by_sender(card_tables)
    else:
        return []
    sheet.require_closed_quotes()
    if len(answers) == 1:  # Then whatever else is on the sheet is that player's too.
        used = {row.number for table in used_tables for row in (table.header, *table.rows) if row}
        other_rows = [
            ExtraCell(f"row {row.number}", " ".join(row.cells.values()))
            for row in sheet.rows
            if row.number not in used
        ]
        answers = [answers[0]._replace(beside=[*answers[0].beside, *other_rows])]
    return [skip_if_no_list(_mark_as_event_answer(answer, sheet)) for answer in answers]


def _mark_as_event_answer(answer: Submission, sheet: Sheet) -> Submission:
    """Mark an answer as part of an event, and note any of its rows that is struck out."""
    numbers = sorted({answer.row, *(number for number, _ in answer.rows)} & sheet.struck_rows)
    struck = [f"row {number} is struck out" for number in numbers]
    return answer._replace(is_from_an_event=True, unread_parts=struck)


def read_player(row: Row, table: Table) -> Player:
    """Return the player whose name and details are in a row."""
    name = full_name(table.values(row, ColumnRole.PLAYER))
    return Player.of(name, *(table.value(row, role) for role in _DETAIL_ROLES))


def _is_form(table: Table) -> bool:
    """Return whether a table holds a form's answers, with the lists in cells.

    One list in quotes, with no cell beside it, is only a copied cell.
    """
    list_columns = table.columns_with(ColumnRole.LIST)
    if table.header and table.columns_with(ColumnRole.PLAYER) and len(table.header.cells) > 1:
        return bool(list_columns)
    rows_with_lists = [
        row
        for row in table.rows
        if any(holds_a_list(row.cells[column]) for column in list_columns if column in row.cells)
    ]
    if len(rows_with_lists) > 1:
        return True
    return any(len(row.cells) > 1 and len(row.lines) > 1 for row in rows_with_lists)


def _read_answers(table: Table, scanner: Scanner) -> Iterator[Submission]:
    """Yield a submission for each list in a form, and one with no text for a row that has none."""
    list_columns = table.columns_with(ColumnRole.LIST)
    deck_columns = [column for column in list_columns if _holds_whole_decks(table, column, scanner)]
    # Several columns of whole decks are separate lists. Otherwise the columns are parts of one.
    decks = [[column] for column in deck_columns] if len(deck_columns) > 1 else [list_columns]
    used_columns = {column for deck in decks for column in deck}
    sections = _split_into_player_sections(table, deck_columns)
    for row in table.rows:
        other_columns = (column for column in row.cells if column not in used_columns)
        answer = Submission(
            player=read_player(row, table),
            place=f"row {row.number}",
            beside=_collect_other_cells(table, row, other_columns),
            sent=table.value(row, ColumnRole.SENT),
            edited=table.value(row, ColumnRole.EDITED),
            row=row.number,
        )
        if sections:
            answers = _read_player_sections(answer, row, sections)
        else:
            texts = [_join_list_cells(row, deck) for deck in decks]
            answers = [answer._replace(text=text) for text in texts if text]
        yield from answers or [answer]


def _join_list_cells(row: Row, columns: Sequence[int]) -> str:
    """Return a row's cells in these columns as one text, without those that say nothing."""
    cells = (row.cells[column] for column in columns if column in row.cells)
    return "\n".join(cell for cell in cells if not is_left_empty(cell))


def _attach_stray_rows(answers: Iterable[Submission]) -> list[Submission]:
    """Return the answers, copying the cells of a row with no player or list to the one above it.

    Any card in those cells is then reported with that answer.
    """
    result: list[Submission] = []
    for answer in answers:
        if result and not (answer.text or any(answer.player)):
            result[-1] = result[-1]._replace(beside=[*result[-1].beside, *answer.beside])
        result.append(answer)
    return result


def _split_into_player_sections(table: Table, deck_columns: Sequence[int]) -> list[Table]:
    """Split a form that asks for a name before each of several lists into a table for each.

    Return an empty list for any other form.
    """
    if not table.header or len(deck_columns) < 2:
        return []
    sections = []
    for previous, deck_column in pairwise([-1, *deck_columns]):
        columns = range(previous + 1, deck_column + 1)
        rows = [_keep_columns(row, columns) for row in table.rows]
        section = Table(_keep_columns(table.header, columns), rows)
        section.assign(ColumnRole.LIST, [deck_column])
        assign_player_columns(section)
        name_columns = section.columns_with(ColumnRole.PLAYER)
        if not any(
            section.title_fit(column, role) for column in name_columns for role in _NAME_ROLES
        ):
            return []
        sections.append(section)
    return sections


def _keep_columns(row: Row, columns: range) -> Row:
    """Return the row with only its cells in these columns."""
    cells = {column: cell for column, cell in row.cells.items() if column in columns}
    return row._replace(cells=cells)


def _read_player_sections(
    answer: Submission, row: Row, sections: Sequence[Table]
) -> list[Submission]:
    """Return a copy of a row's answer for each section in which a player or a list is filled in."""
    answers = []
    for section in sections:
        text = row.cells.get(section.columns_with(ColumnRole.LIST)[0], "")
        player = read_player(row, section).completed_by(Player(email=answer.player.email))
        if player.name or player.id or not is_left_empty(text):
            other_cells = [cell for cell in answer.beside if cell.text not in player]
            answers.append(answer._replace(text=text, player=player, beside=other_cells))
    return answers


def _holds_whole_decks(table: Table, column: int, scanner: Scanner) -> bool:
    """Return whether a column's lists have both Pokémon and Energy. A part of a list lacks one."""
    lists = filter(holds_a_list, table.sample(column)[:_LISTS_SAMPLED])
    lines = (line for text in lists for line in text.splitlines())
    mentions = (mention for line in lines for mention in scanner.scan(line))
    categories = {mention.cards[0].category for mention in mentions if mention.cards}
    return {Category.POKEMON, Category.ENERGY} <= categories


def _group_rows_by_sender(tables: Sequence[Table]) -> list[Submission]:
    """Group rows of cards into a submission for each player, deck name and time of sending.

    Those details may stand on only the first of their rows.
    """
    # Each group has its card rows, its other cells, and the number of its first row.
    groups: dict[tuple[Player, str, str], tuple[list[NumberedRow], list[ExtraCell], int]] = {}
    player, deck_name, sent = Player(), "", ""
    for table in tables:
        sender_columns = table.columns_with(*_SENDER_ROLES)
        players_by_cells: dict[object, Player] = {}  # A player is on many rows, but is read once.
        for row in table.rows:
            sender_cells = tuple(map(row.cells.get, sender_columns))
            if sender_cells not in players_by_cells:
                players_by_cells[sender_cells] = read_player(row, table)
            row_player = players_by_cells[sender_cells]
            is_same_player = row_player.name == player.name and row_player.id in (player.id, "")
            if any(row_player) and not is_same_player:
                player, deck_name, sent = row_player, "", ""
            deck_name = mask_dates_and_emails(table.value(row, ColumnRole.DECK_NAME)) or deck_name
            sent = table.value(row, ColumnRole.SENT) or sent
            rows, other_cells, _ = groups.setdefault(
                (player, deck_name, sent), ([], [], row.number)
            )
            details = _collect_other_cells(table, row, sender_columns)
            other_cells += [cell for cell in details if cell not in other_cells]
            cells = table.read_card_cells(row, ignored_columns=sender_columns)
            if any(cells.card) or cells.others or cells.copies.isdigit():
                rows.append((row.lines.start, cells))
            elif cells.copies:  # A whole line was typed into the column of counts.
                rows.append((row.lines.start, cells.copies))
    return [
        Submission(
            player=player,
            place=deck_name or f"row {first_row}",
            rows=rows,
            beside=other_cells,
            sent=sent,
            row=first_row,
            has_own_lines=False,
        )
        for (player, deck_name, sent), (rows, other_cells, first_row) in groups.items()
    ]


def _collect_other_cells(table: Table, row: Row, columns: Iterable[int]) -> list[ExtraCell]:
    """Return a row's cells in these columns with their titles, to be searched for stray cards."""
    cells = []
    for column in columns:
        if column not in row.cells:
            continue
        title = table.titles.get(column, "")
        text = row.cells[column]
        if text.isdigit():  # A figure counts what its title names, as in `How many Pal Pad?`.
            text = title if text.strip("0") else ""
        is_detail = parse_title(title).has(Meaning.DETAIL) or column in table.columns_with(
            ColumnRole.PLAYER
        )
        cells.append(ExtraCell(title or f"column {column + 1}", text, is_detail))
    return cells
