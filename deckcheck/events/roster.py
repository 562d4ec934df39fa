"""Who is registered: Tournament Operations Manager's file, or any table of names or IDs."""

import re
from collections.abc import Sequence
from xml.etree import ElementTree

from deckcheck.cards.mentions import Scanner
from deckcheck.decklist.details import Player
from deckcheck.events.forms import player_on
from deckcheck.support import DeckcheckError
from deckcheck.tables.header import table_of_people
from deckcheck.tables.rows import Sheet
from deckcheck.tables.titles import Column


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
    players = []
    for sheet in sheets:
        sheet.require_closed_quotes()
        table = table_of_people(sheet, scanner)
        for row in table.rows:
            player = player_on(row, table)
            if not table.places(Column.PLAYER_ID):
                player = player.completed_by(named_in(" ".join(row.cells.values())))
            players.append(player)
    return [each for each in players if each.name or each.id]


def named_in(text: str) -> Player:
    """The name and the ID in a text such as `Alex Doe (4000001)` or `4000001_alex-doe`."""
    found = re.search(r"(?<![\d+])\d{6,7}(?!\d)", text)
    name = text.replace(found[0], " ") if found else text
    return Player.of(
        re.sub(r"[_()\[\]#]| - |^\d+[.)] ", " ", name).strip(" -"), found[0] if found else ""
    )
