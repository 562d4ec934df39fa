"""What the sources get wrong or leave out, applied to every print as it is read."""

import datetime
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from deckcheck.cards.card import HALVES, UNKNOWN_EFFECT, Attack, Card, Kind, Tag
from deckcheck.cards.names import fold
from deckcheck.cards.sets import DATA, SetTable
from deckcheck.support.data import load_builtin

# These describe a print's wording, so a reprint does not inherit them.
_TAGS_OF_ONE_PRINT = frozenset({Tag.NOT_A_REPRINT, Tag.DOUBTFUL_REPRINT, *HALVES})
_FIELDS = {"mark": str, "kind": Kind, "evolves_from": str, "weakness": str, "resistance": str}


class Corrections:
    def __init__(self, sets: SetTable) -> None:
        data = load_builtin(DATA / "corrections.yaml")
        self.aliases = {fold(other): fold(name) for other, name in data["spellings"].items()}
        self.bundled_is_trusted_until: datetime.date = data["bundled_is_trusted_until"]
        self.evolutions = set(_expanded(data["stored_as_basic"], sets))
        self.reworded = set(map(fold, data["reworded"]))
        self.first_promos = set(_expanded(data["first_promos"], sets))
        self.originals: dict[str, str] = data["same_as"]
        self._attacks_stored_as_abilities = set(_expanded(data["attack_stored_as_ability"], sets))
        self._orders: dict[str, list[int]] = data["order"]
        self._fields: dict[str, dict[str, Any]] = defaultdict(dict)
        self._tags: dict[str, set[Tag]] = defaultdict(set)
        for field, convert in _FIELDS.items():
            for value, prints in data[field].items():
                for print_code in _expanded(prints, sets):
                    self._fields[print_code][field] = convert(value)
        for tag, prints in data["tags"].items():
            for print_code in _expanded(prints, sets):
                self._tags[print_code].add(Tag(tag))

    def number_on_the_card(self, set_id: str, written: str) -> str:
        order = self._orders.get(set_id, [])
        is_listed = written.isdigit() and int(written) in order
        return str(order.index(int(written)) + 1) if is_listed else written

    @property
    def prints_with_changed_facts(self) -> Iterable[str]:
        """Return the prints whose kind or mark is not the one in the card table."""
        return [code for code, fields in self._fields.items() if {"kind", "mark"} & set(fields)]

    def apply(self, card: Card) -> Card:
        tags = card.tags | self._tags.get(card.print_code, set()) | _tags_from_name(card)
        fields = self._fields.get(card.print_code, {})
        if card.kind is Kind.BASIC and card.print_code in self.evolutions:
            fields = {"kind": Kind.SOME_POKEMON, **fields}
        if card.abilities and card.print_code in self._attacks_stored_as_abilities:
            free = (Attack(name, effect=UNKNOWN_EFFECT) for name in card.abilities)
            fields = {"abilities": (), "effects": (), "attacks": (*free, *card.attacks), **fields}
        return replace(card, tags=tags, **fields) if fields or tags != card.tags else card


def share_tags(prints: list[Card]) -> list[Card]:
    """Give each print its reprints' tags, so that a new print of an ACE SPEC is one too."""
    tagged = [card for card in prints if card.tags]

    def with_shared_tags(card: Card) -> Card:
        theirs = {tag for other in tagged if card.looks_like(other) for tag in other.tags}
        missing = theirs - card.tags - _TAGS_OF_ONE_PRINT
        return replace(card, tags=card.tags | missing) if missing else card

    return [with_shared_tags(card) for card in prints] if tagged else prints


def with_halves(prints: list[Card]) -> list[Card]:
    """Tag the halves of a Legendary Stadium, which are neighbours in their set.

    No source has that rule in the card's text, so the name and the numbers must show it.
    """
    if not (prints and prints[0].kind is Kind.STADIUM and prints[0].name.startswith("Legendary ")):
        return prints
    numbers = {(card.set, int(card.number)) for card in prints if card.number.isdigit()}
    halves: dict[str, Tag] = {}
    for code, number in sorted(numbers):
        if f"{code} {number}" not in halves and (code, number + 1) in numbers:
            halves |= {f"{code} {number}": Tag.FIRST_HALF, f"{code} {number + 1}": Tag.SECOND_HALF}
    return [
        replace(card, tags=card.tags | {halves[card.print_code]})
        if card.print_code in halves
        else card
        for card in prints
    ]


def _expanded(prints: Iterable[str], sets: SetTable) -> list[str]:
    return [print_code for written in prints for print_code in sets.print_codes(written)]


def _tags_from_name(card: Card) -> set[Tag]:
    if "◇" in card.name:
        return {Tag.PRISM_STAR}
    if card.is_pokemon and card.name.startswith("Radiant "):
        return {Tag.RADIANT}
    return {Tag.STAR} if card.is_pokemon and "★" in card.name else set()
