"""Read who is registered for an event, so that `events` can match the players with their lists.

A roster is Tournament Operations Manager's .tdf file, or any table of names or IDs.
"""

import datetime
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree

from deckcheck.cards.mentions import Scanner
from deckcheck.decklist.details import Player
from deckcheck.sources.files import read_file_or_stdin
from deckcheck.sources.forms import read_player
from deckcheck.support import DeckcheckError
from deckcheck.tables.cells import parse_tick
from deckcheck.tables.header import read_people_table
from deckcheck.tables.rows import Row, Sheet
from deckcheck.tables.table import Table
from deckcheck.tables.titles import ColumnRole
from deckcheck.text.dates import parse_written_date
from deckcheck.text.words import Meaning, wording


class Roster(NamedTuple):
    """The people on an event's roster."""

    registered: list[Player]
    withdrawn: list[Player]  # They are not registered. This includes those on a waiting list.
    dropped: frozenset[Player] = frozenset()  # The registered players who have left the event.


def read_tdf_roster(data: bytes) -> Roster:
    """Read the roster in a .tdf file, ignoring the pods and standings that repeat its IDs."""
    root = _parse_tdf(data)
    players = []
    dropped = set()
    for record in root.findall("players/player") or root.findall("player"):
        name = f"{record.findtext('firstname', '')} {record.findtext('lastname', '')}"
        # The file keeps only the year of birth, and gives everyone the same day.
        year = re.search(r"\d{4}", record.findtext("birthdate", ""))
        player = Player.of(name, record.get("userid", ""), year[0] if year else "")
        players.append(player)
        if record.find("dropped") is not None and record.findtext("dropped/status") != "0":
            dropped.add(player)
    return Roster(players, [], frozenset(dropped))


def read_start_date(path: Path) -> datetime.date | None:
    """Return the event's start date from a .tdf file, or None for a faulty or any other roster."""
    with suppress(DeckcheckError, ValueError):
        if path.is_file():  # A pipe could not be read again.
            written = _parse_tdf(read_file_or_stdin(str(path))).findtext("data/startdate", "")
            return parse_written_date(written.strip(), month_first=True)
    return None


def _parse_tdf(data: bytes) -> ElementTree.Element:
    """Return the root element of a .tdf file. Raise `DeckcheckError` if it is not valid XML."""
    try:
        return ElementTree.fromstring(data.lstrip())
    except (ElementTree.ParseError, LookupError, ValueError) as error:
        raise DeckcheckError(f"not a .tdf file that can be read: {error}") from error


def read_sheet_roster(sheets: Sequence[Sheet], scanner: Scanner) -> Roster:
    """Read the roster of registered and withdrawn people from the rows of these sheets."""
    roster = Roster([], [])
    for sheet in sheets:
        for player, has_withdrawn in _read_people(sheet, scanner):
            if not (player.name or player.id):
                continue
            if has_withdrawn:
                roster.withdrawn.append(player)
            else:
                roster.registered.append(player)
    return roster


def _read_people(sheet: Sheet, scanner: Scanner) -> Iterator[tuple[Player, bool]]:
    """Yield each person, and whether the sheet's title, a heading or their row says withdrawn."""
    sheet.require_closed_quotes()
    headings = {row.number: row for row in sheet.rows if all(map(_is_heading, row.cells.values()))}
    other_rows = [row for row in sheet.rows if row.number not in headings]

    def is_under_withdrawn_heading(row: Row, column: int | None = None) -> bool:
        """Return whether the sheet's title, or the nearest heading above the row, says withdrawn.

        If `column` is given, only the heading's cell in that column counts.
        """
        titles = [sheet.title]
        if above := [heading for heading in headings.values() if heading.number < row.number]:
            titles += [cell for index, cell in above[-1].cells.items() if column in (None, index)]
        return any(map(_says_withdrawn, titles))

    if any(len(row.cells) > 1 for row in headings.values()):  # Each division has a column.
        for row in other_rows:
            for column, cell in row.cells.items():
                yield _parse_name_and_id(cell), is_under_withdrawn_heading(row, column)
        return
    table = read_people_table([row for row in other_rows if not _is_total_row(row)], scanner)
    for row in table.rows:
        # A `yes` stands for its title, such as `Cancelled?`.
        answers = (
            table.titles.get(column, "") if parse_tick(cell) else cell
            for column, cell in row.cells.items()
        )
        has_withdrawn = is_under_withdrawn_heading(row) or any(map(_says_withdrawn, answers))
        yield _read_roster_row(row, table), has_withdrawn


def _read_roster_row(row: Row, table: Table) -> Player:
    """Return the player in a roster's row. With no column of IDs, an ID may be beside the name."""
    player = read_player(row, table)
    name = _parse_name_and_id(player.name).name
    if table.columns_with(ColumnRole.PLAYER_ID):
        return player._replace(name=name)
    # Titled cells are left out, since a telephone number has as many digits as an ID.
    name_columns = table.columns_with(ColumnRole.PLAYER)
    cells = [
        cell
        for column, cell in row.cells.items()
        if column in name_columns or not table.titles.get(column)
    ]
    parsed = _parse_name_and_id(" ".join(cells))
    return player._replace(name=name or parsed.name, id=parsed.id)


def _is_heading(cell: str) -> bool:
    """Return whether a cell names an age division, or says only something like `Withdrawn`."""
    division = r"(?i)\W*(?:junior|senior|master)[sie]?(?: division)?[\W\d]*"
    return bool(re.fullmatch(division, cell)) or _says_withdrawn(cell)


def _says_withdrawn(text: str) -> bool:
    """Return whether the text only says that someone has withdrawn or is on a waiting list."""
    return wording(text).is_only(Meaning.WITHDRAWN)


def _is_total_row(row: Row) -> bool:
    """Return whether a row starts with words such as `Total players`."""
    first_cell = next(iter(row.cells.values()))
    return wording(first_cell).says(Meaning.TOTAL, Meaning.PLAYER)


def _parse_name_and_id(text: str) -> Player:
    """Return the player in a text such as `Alex Doe (4000001)` or `4000001_alex-doe`."""
    match = re.search(r"(?<![\d+])\d{6,7}(?!\d)", text)
    player_id = match[0] if match else ""
    name = text.replace(player_id, " ") if player_id else text
    name = re.sub(r"[_()\[\]#]| - |^\d+[.)] ", " ", name).strip(" -")
    return Player.of(name, player_id)
