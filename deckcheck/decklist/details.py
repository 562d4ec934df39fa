"""Lines that tell of the player or the event, such as `Name: Alex` or `Player ID,1234567`."""

from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple

from deckcheck.cards.names import fold
from deckcheck.decklist.lines import Line, Role, tidy
from deckcheck.support import pattern, printable, shortened
from deckcheck.support.dates import written_date

_LABELS = {
    "name": "name player playername playersname fullname yourname jmeno jmenohrace hrac spieler",
    "id": "id playerid popid playpokemonid pokemonid idhrace",
    "born": "born dob dateofbirth birthdate birthday birthyear yearofbirth datumnarozeni narozen",
    "first": "firstname krestnijmeno",
    "last": "lastname surname prijmeni",
    "other": (
        "age vek alter division agedivision kategorie email phone telefon country team event "
        "tournament turnaj date datum format table"
    ),
}
_FIELDS = {label: field for field, labels in _LABELS.items() for label in labels.split()}
_LABELLED = pattern(r'[-*_\s"|]*([^\d:=,;|\t]+?)"?(?:[:=,;|\t]| - | #?(?=\d))(.*)')


class Player(NamedTuple):
    name: str = ""
    id: str = ""
    born: str = ""  # As YYYY-MM-DD, or as it was written if that is unclear.

    @classmethod
    def of(cls, name: str, id: str, born: str, month_first: bool | None = None) -> "Player":
        with suppress(ValueError):
            born = str(written_date(born, month_first)) if born else ""
        return cls(*(printable(shortened(tidy(each), 80)) for each in (name, id, born)))

    def completed_by(self, other: "Player") -> "Player":
        return Player(*(mine or theirs for mine, theirs in zip(self, other, strict=True)))


def player_in(lines: Iterable[Line]) -> Player:
    """The player that a list's details name, in comments or not."""
    texts = (
        parsed.text or parsed.comment.lstrip("#/ ")
        for _, _, parsed in lines
        if not parsed.copies and parsed.role in (Role.DETAIL, Role.COMMENT)
    )
    if not (found := dict(filter(None, map(detail_in, texts)))):
        return Player()
    name = " ".join(filter(None, [found.get("name") or found.get("first"), found.get("last")]))
    return Player.of(name, found.get("id", ""), found.get("born", ""))


def detail_in(text: str) -> tuple[str, str] | None:
    """The field and its value, if the text is a detail."""
    found = _LABELLED.fullmatch(text)
    field = found and _FIELDS.get(fold(found[1]))
    return (field, found[2].strip(' *_",;:|\t')) if found and field else None
