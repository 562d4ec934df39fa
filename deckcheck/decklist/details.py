"""Lines that tell of the player or the event, such as `Name: Alex` or `Player ID,1234567`."""

from deckcheck.cards.names import fold
from deckcheck.support import pattern

_LABELS = {
    "name": "name player playername playersname fullname yourname jmeno jmenohrace hrac spieler",
    "id": "id playerid popid playpokemonid pokemonid idhrace",
    "born": "born dob dateofbirth birthdate birthday birthyear yearofbirth datumnarozeni narozen",
    "other": (
        "age vek alter division agedivision kategorie email phone telefon country team event "
        "tournament turnaj date datum format table firstname lastname surname prijmeni"
    ),
}
_FIELDS = {label: field for field, labels in _LABELS.items() for label in labels.split()}
_LABELLED = pattern(r'[-*_\s"|]*([^\d:=,;|\t]+?)"?(?:[:=,;|\t]| - | #?(?=\d))(.*)')


def detail_in(text: str) -> tuple[str, str] | None:
    """The field and its value, if the text is a detail."""
    found = _LABELLED.fullmatch(text)
    field = found and _FIELDS.get(fold(found[1]))
    return (field, found[2].strip(' *_",;:|\t')) if found and field else None
