"""Who is registered: Tournament Operations Manager's file, or any table of names or IDs."""

import re
from collections.abc import Sequence
from xml.etree import ElementTree

from deckcheck.cards.mentions import Scanner
from deckcheck.decklist.details import Player
from deckcheck.events.forms import player_on
from deckcheck.support import DeckcheckError
from deckcheck.tables.header import table_of_people
from deckcheck.tables.rows import Row, Sheet
from deckcheck.tables.table import Table
from deckcheck.tables.titles import Column
from deckcheck.text.words import Meaning, wording


def roster_in_xml(data: bytes) -> list[Player]:
    """The players of a .tdf. Its pods and standings list them again, by their IDs alone."""
    try:
        root = ElementTree.fromstring(data.lstrip())
    except (ElementTree.ParseError, LookupError, ValueError) as error:
        raise DeckcheckError(f"not a .tdf file that can be read: {error}") from error
    players = []
    for each in root.findall("players/player") or root.findall("player"):
        name = f"{each.findtext('firstname', '')} {each.findtext('lastname', '')}"
        # The file keeps only the year, and gives everyone the same day.
        year = re.search(r"\d{4}", each.findtext("birthdate", ""))
        players.append(Player.of(name, each.get("userid", ""), year[0] if year else ""))
    return players


def roster_on(sheets: Sequence[Sheet], scanner: Scanner) -> list[Player]:
    """The people on the rows of each sheet."""
    players: list[Player] = []
    for sheet in sheets:
        sheet.require_closed_quotes()
        headings = [row for row in sheet.rows if all(map(_is_a_division, row.cells.values()))]
        if any(len(row.cells) > 1 for row in headings):  # A column for each division.
            cells = (
                cell for row in sheet.rows if row not in headings for cell in row.cells.values()
            )
            players += map(named_in, cells)
            continue
        rows = [row for row in sheet.rows if row not in headings and not _is_no_player(row)]
        table = table_of_people(rows, scanner)
        players += (_player_on(row, table) for row in table.rows)
    return [each for each in players if each.name or each.id]


def _player_on(row: Row, table: Table) -> Player:
    player = player_on(row, table)
    if table.places(Column.PLAYER_ID):
        return player._replace(name=named_in(player.name).name)
    # An ID may then stand beside the name. A telephone has as many digits, under its own title.
    names = table.places(Column.PLAYER)
    cells = [cell for p, cell in row.cells.items() if p in names or not table.titles.get(p)]
    found = named_in(" ".join(cells))
    return player._replace(name=named_in(player.name).name or found.name, id=found.id)


def _is_a_division(cell: str) -> bool:
    return bool(re.fullmatch(r"(?i)\W*(?:junior|senior|master)[sie]?(?: division)?[\W\d]*", cell))


def _is_no_player(row: Row) -> bool:
    """Whether it is a total, or says that its player has withdrawn."""
    words = [wording(cell) for cell in row.cells.values()]
    is_a_total = any(each.says(Meaning.TOTAL, Meaning.PLAYER) for each in words[:1])
    is_a_header = any(each.is_only(Meaning.NAME, Meaning.PLAYER, Meaning.FIRST) for each in words)
    return is_a_total or (
        any(each.is_only(Meaning.WITHDRAWN) for each in words) and not is_a_header
    )


def named_in(text: str) -> Player:
    """The name and the ID in a text such as `Alex Doe (4000001)` or `4000001_alex-doe`."""
    found = re.search(r"(?<![\d+])\d{6,7}(?!\d)", text)
    name = text.replace(found[0], " ") if found else text
    return Player.of(
        re.sub(r"[_()\[\]#]| - |^\d+[.)] ", " ", name).strip(" -"), found[0] if found else ""
    )
