"""Who is registered: Tournament Operations Manager's file, or any table of names or IDs."""

import datetime
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree

from deckcheck.cards.mentions import Scanner
from deckcheck.decklist.details import Player
from deckcheck.sources.files import bytes_of
from deckcheck.sources.forms import player_on
from deckcheck.support import DeckcheckError
from deckcheck.tables.cells import tick_in
from deckcheck.tables.header import table_of_people
from deckcheck.tables.rows import Row, Sheet
from deckcheck.tables.table import Table
from deckcheck.tables.titles import Column
from deckcheck.text.dates import written_date
from deckcheck.text.words import Meaning, wording


class Roster(NamedTuple):
    registered: list[Player]
    withdrawn: list[Player]  # Or only waiting for a place. They are not registered.
    dropped: frozenset[Player] = frozenset()  # Those of the registered who have left the event.


def roster_in_xml(data: bytes) -> Roster:
    """Return the players of a .tdf. Its pods and standings list them again, by their IDs alone."""
    root = _parsed(data)
    players, dropped = [], set()
    for record in root.findall("players/player") or root.findall("player"):
        name = f"{record.findtext('firstname', '')} {record.findtext('lastname', '')}"
        # The file keeps only the year, and gives everyone the same day.
        year = re.search(r"\d{4}", record.findtext("birthdate", ""))
        players.append(Player.of(name, record.get("userid", ""), year[0] if year else ""))
        if record.findtext("dropped/status", "0" if record.find("dropped") is None else "") != "0":
            dropped.add(players[-1])
    return Roster(players, [], frozenset(dropped))


def start_date_in(path: Path) -> datetime.date | None:
    """Return the start date of a .tdf file. Any other roster has none, nor has a faulty one."""
    with suppress(DeckcheckError, ValueError):
        if path.is_file():  # A pipe could not be read again.
            written = _parsed(bytes_of(str(path))).findtext("data/startdate", "")
            return written_date(written.strip(), month_first=True)
    return None


def _parsed(data: bytes) -> ElementTree.Element:
    try:
        return ElementTree.fromstring(data.lstrip())
    except (ElementTree.ParseError, LookupError, ValueError) as error:
        raise DeckcheckError(f"not a .tdf file that can be read: {error}") from error


def roster_on(sheets: Sequence[Sheet], scanner: Scanner) -> Roster:
    """The people on the rows of each sheet."""
    roster = Roster([], [])
    for player, is_out in (each for sheet in sheets for each in _people_on(sheet, scanner)):
        if player.name or player.id:
            (roster.withdrawn if is_out else roster.registered).append(player)
    return roster


def _people_on(sheet: Sheet, scanner: Scanner) -> Iterator[tuple[Player, bool]]:
    """Each with whether its sheet, its heading or its own row says that they are out."""
    sheet.require_closed_quotes()
    headings = {
        row.number: row for row in sheet.rows if all(map(_is_a_heading, row.cells.values()))
    }
    others = [row for row in sheet.rows if row.number not in headings]

    def is_headed_out(row: Row, place: int | None = None) -> bool:
        above = [each.cells for number, each in headings.items() if number < row.number][-1:]
        titles = [cell for cells in above for p, cell in cells.items() if place in (None, p)]
        return any(map(_says_out, [sheet.title, *titles]))

    if any(len(row.cells) > 1 for row in headings.values()):  # A column for each division.
        for row in others:
            yield from ((named_in(cell), is_headed_out(row, p)) for p, cell in row.cells.items())
        return
    table = table_of_people([row for row in others if not _is_a_total(row)], scanner)
    for row in table.rows:
        # A `yes` says what its title says, such as `Cancelled?`.
        said = (table.titles.get(p, "") if tick_in(cell) else cell for p, cell in row.cells.items())
        yield _player_on(row, table), is_headed_out(row) or any(map(_says_out, said))


def _player_on(row: Row, table: Table) -> Player:
    player = player_on(row, table)
    if table.places(Column.PLAYER_ID):
        return player._replace(name=named_in(player.name).name)
    # An ID may then stand beside the name. A telephone has as many digits, under its own title.
    names = table.places(Column.PLAYER)
    cells = [cell for p, cell in row.cells.items() if p in names or not table.titles.get(p)]
    found = named_in(" ".join(cells))
    return player._replace(name=named_in(player.name).name or found.name, id=found.id)


def _is_a_heading(cell: str) -> bool:
    division = r"(?i)\W*(?:junior|senior|master)[sie]?(?: division)?[\W\d]*"
    return bool(re.fullmatch(division, cell)) or _says_out(cell)


def _says_out(text: str) -> bool:
    return wording(text).is_only(Meaning.WITHDRAWN)


def _is_a_total(row: Row) -> bool:
    return wording(next(iter(row.cells.values()))).says(Meaning.TOTAL, Meaning.PLAYER)


def named_in(text: str) -> Player:
    """The name and the ID in a text such as `Alex Doe (4000001)` or `4000001_alex-doe`."""
    found = re.search(r"(?<![\d+])\d{6,7}(?!\d)", text)
    name = text.replace(found[0], " ") if found else text
    return Player.of(
        re.sub(r"[_()\[\]#]| - |^\d+[.)] ", " ", name).strip(" -"), found[0] if found else ""
    )
