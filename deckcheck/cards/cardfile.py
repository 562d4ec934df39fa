"""Read card files, whose cards `CardDatabase` adds to those of the card table.

Users give card files with `--cards`. One is built in: the staples, which are much-played cards
that are newer than the bundled table.
"""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from deckcheck.cards.card import (
    ENERGY_KINDS,
    TRAINER_KINDS,
    UNKNOWN_EFFECT,
    Attack,
    Card,
    Condition,
    Kind,
    Tag,
)
from deckcheck.cards.energy import parse_energy_unit
from deckcheck.cards.facts import (
    basic_energy_type,
    card_name,
    format_weakness_or_resistance,
    symbols,
)
from deckcheck.cards.sets import DATA, CardSet, SetTable
from deckcheck.support.data import load_builtin

CardFields = Mapping[str, Any]


class CardFile:
    """The sets and cards of a card file that is valid under `cardfile_schema`."""

    def __init__(self, document: CardFields) -> None:
        self._records = document["cards"]
        self.sets = [CardSet.from_record(record) for record in document.get("sets", ())]
        self.set_codes = {record.get("set", "") for record in self._records}

    def cards(self, sets: SetTable) -> list[Card]:
        """Build the file's cards. `sets` must include every set that they cite."""
        return [_build_card(record, sets) for record in self._records]


def load_staples() -> CardFile:
    """Load the built-in card file of much-played cards that are newer than the bundled table."""
    return CardFile(load_builtin(DATA / "staples.yaml"))


def load_card_file(path: Path) -> CardFile:
    """Load and validate a user's card file. Raise `DeckcheckError` if it has a mistake."""
    from deckcheck.cards.cardfile_schema import CardFileSchema
    from deckcheck.text.schema import load_document

    return CardFile(load_document(path, CardFileSchema).model_dump(exclude_none=True))


def _build_card(record: CardFields, sets: SetTable) -> Card:
    kind = Kind(record["kind"])
    name = card_name(record["name"], kind, pokemon=kind not in TRAINER_KINDS | ENERGY_KINDS)
    numbering = sets.by_code(record.get("set", ""))[0]
    provides = tuple(map(parse_energy_unit, record.get("provides", ())))
    return Card(
        name=name,
        kind=kind,
        set=numbering.set.code,
        number=numbering.number(str(record.get("number", ""))),
        mark=record.get("mark", ""),
        tags=frozenset(map(Tag, record.get("tags", ()))),
        hp=record.get("hp", 0),
        types=symbols(record.get("types")),
        evolves_from=record.get("evolves_from", ""),
        retreat=record.get("retreat", 0),
        weakness=format_weakness_or_resistance([(record.get("weakness"), None)], "×2"),
        resistance=format_weakness_or_resistance([(record.get("resistance"), None)], "-30"),
        abilities=tuple(record.get("abilities", ())),
        provides=provides or tuple(basic_energy_type(name)),
        attacks=tuple(map(_build_attack, record.get("attacks", ()))),
    )


def _build_attack(record: CardFields) -> Attack:
    damage = record["damage"].replace("x", "×")
    return Attack(
        record["name"],
        symbols(record["cost"]),
        damage,
        tuple(map(Condition, record["inflicts"])),
        tuple(map(Condition, record["inflicts_on_heads"])),
        # A sign after the damage means that the attack has a text, which a card file cannot give.
        UNKNOWN_EFFECT if damage.endswith(("+", "×", "-")) else "",
    )
