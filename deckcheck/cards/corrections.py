"""Correct what the card sources get wrong or leave out, as `CardDatabase` reads each print."""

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
_UNSHARED_TAGS = frozenset({Tag.NOT_A_REPRINT, Tag.DOUBTFUL_REPRINT, *HALVES})
_FIELD_TYPES = {"mark": str, "kind": Kind, "evolves_from": str, "weakness": str, "resistance": str}


class Corrections:
    """The contents of data/corrections.yaml, which explains each of them."""

    def __init__(self, sets: SetTable) -> None:
        data = load_builtin(DATA / "corrections.yaml")
        self.aliases = {fold(other): fold(name) for other, name in data["spellings"].items()}
        self.bundled_is_trusted_until: datetime.date = data["bundled_is_trusted_until"]
        self.stored_as_basic = set(_expand_print_ranges(data["stored_as_basic"], sets))
        self.reworded = set(map(fold, data["reworded"]))
        self.first_promos = set(_expand_print_ranges(data["first_promos"], sets))
        self.same_as: dict[str, str] = data["same_as"]
        self._attack_stored_as_ability = set(
            _expand_print_ranges(data["attack_stored_as_ability"], sets)
        )
        self._number_orders: dict[str, list[int]] = data["order"]
        self._fields: dict[str, dict[str, Any]] = defaultdict(dict)
        self._tags: dict[str, set[Tag]] = defaultdict(set)
        for field, field_type in _FIELD_TYPES.items():
            for value, prints in data[field].items():
                for print_code in _expand_print_ranges(prints, sets):
                    self._fields[print_code][field] = field_type(value)
        for tag, prints in data["tags"].items():
            for print_code in _expand_print_ranges(prints, sets):
                self._tags[print_code].add(Tag(tag))

    def correct_number(self, set_id: str, tcgdex_number: str) -> str:
        """Return the number that is printed on a card, since TCGdex numbers some sets otherwise."""
        order = self._number_orders.get(set_id, [])
        if tcgdex_number.isdigit() and int(tcgdex_number) in order:
            return str(order.index(int(tcgdex_number)) + 1)
        return tcgdex_number

    @property
    def prints_with_changed_facts(self) -> Iterable[str]:
        """Return the codes of the prints whose kind or mark is not the one in the card table."""
        return [code for code, fields in self._fields.items() if {"kind", "mark"} & set(fields)]

    def apply(self, card: Card) -> Card:
        """Return the print with its corrections, and with the tags that its name implies."""
        tags = card.tags | self._tags.get(card.print_code, set()) | _infer_tags_from_name(card)
        fields = self._fields.get(card.print_code, {})
        if card.kind is Kind.BASIC and card.print_code in self.stored_as_basic:
            fields = {"kind": Kind.SOME_POKEMON, **fields}
        if card.abilities and card.print_code in self._attack_stored_as_ability:
            free_attacks = (Attack(name, effect=UNKNOWN_EFFECT) for name in card.abilities)
            attacks = (*free_attacks, *card.attacks)
            fields = {"abilities": (), "effects": (), "attacks": attacks, **fields}
        if not fields and tags == card.tags:
            return card
        return replace(card, tags=tags, **fields)


def share_tags(prints: list[Card]) -> list[Card]:
    """Give each print its reprints' tags, so that a new print of an ACE SPEC is one too."""
    tagged = [card for card in prints if card.tags]
    if not tagged:
        return prints

    def add_reprint_tags(card: Card) -> Card:
        reprint_tags = {tag for other in tagged if card.looks_like(other) for tag in other.tags}
        missing = reprint_tags - card.tags - _UNSHARED_TAGS
        return replace(card, tags=card.tags | missing) if missing else card

    return [add_reprint_tags(card) for card in prints]


def tag_stadium_halves(prints: list[Card]) -> list[Card]:
    """Tag the halves of a Legendary Stadium, which have consecutive numbers in their set.

    No source has that rule in the card's text, so the name and the numbers must show it.
    """
    if not (prints and prints[0].kind is Kind.STADIUM and prints[0].name.startswith("Legendary ")):
        return prints
    numbers = {(card.set, int(card.number)) for card in prints if card.number.isdigit()}
    halves: dict[str, Tag] = {}
    for code, number in sorted(numbers):
        if f"{code} {number}" not in halves and (code, number + 1) in numbers:
            halves[f"{code} {number}"] = Tag.FIRST_HALF
            halves[f"{code} {number + 1}"] = Tag.SECOND_HALF
    return [
        replace(card, tags=card.tags | {halves[card.print_code]})
        if card.print_code in halves
        else card
        for card in prints
    ]


def _expand_print_ranges(prints: Iterable[str], sets: SetTable) -> list[str]:
    """Return the code of every print in entries such as `SMP SM85` or `N4 106-113`."""
    return [print_code for written in prints for print_code in sets.print_codes(written)]


def _infer_tags_from_name(card: Card) -> set[Tag]:
    if "◇" in card.name:
        return {Tag.PRISM_STAR}
    if card.is_pokemon and card.name.startswith("Radiant "):
        return {Tag.RADIANT}
    if card.is_pokemon and "★" in card.name:
        return {Tag.STAR}
    return set()
