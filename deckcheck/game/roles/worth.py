"""Estimates how much a Trainer adds to a deck, for whatever chooses cards to add or cut."""

from collections.abc import Mapping
from typing import NamedTuple

from deckcheck.cards.card import Card, Kind
from deckcheck.game.roles import CardRole, CardUse, live_uses, role_of


class _RoleValue(NamedTuple):
    per_unit: float  # For each unit of a use's size.
    decay: float  # The share that is left for each card with this role that the deck already has.


_VALUES = {
    CardRole.DRAW: _RoleValue(3.3, 0.90),
    CardRole.FIND_POKEMON: _RoleValue(9, 0.88),
    CardRole.FIND_ENERGY: _RoleValue(3, 0.70),
    CardRole.FIND_TRAINERS: _RoleValue(4, 0.70),
    CardRole.RECOVER: _RoleValue(1.8, 0.60),
    CardRole.ATTACH: _RoleValue(5, 0.75),
    CardRole.EVOLVE: _RoleValue(6, 0.75),
    CardRole.SWITCH: _RoleValue(5.5, 0.70),
    CardRole.GUST: _RoleValue(6, 0.70),
    CardRole.HEAL: _RoleValue(0.8, 0.70),
    CardRole.PROTECT: _RoleValue(1.1, 0.75),
    CardRole.STRENGTHEN: _RoleValue(2, 0.75),
    CardRole.HINDER: _RoleValue(1.5, 0.70),
}
_SUPPORTER_THAT_DRAWS_NOTHING = 0.55  # It takes the turn's one Supporter from a card that draws.
_ENOUGH_TARGETS = 8


def use_worth(use: CardUse) -> float:
    """Return the worth of one thing that a card does, whatever the deck."""
    return _VALUES[use.role].per_unit * use.size


def trainer_worth(card: Card, deck: Mapping[Card, int]) -> float:
    """Return the worth of one more copy in this deck. A card with an unknown effect has none."""
    worth = 0.0
    for use in live_uses(card, deck):
        copies_with_the_role = sum(
            copies
            for other, copies in deck.items()
            if not other.is_pokemon and role_of(other) is use.role
        )
        size = use.size * _reach(use, deck)
        if card.kind is Kind.SUPPORTER and use.role is not CardRole.DRAW:
            size *= _SUPPORTER_THAT_DRAWS_NOTHING
        value = _VALUES[use.role]
        worth += value.per_unit * size * value.decay**copies_with_the_role
    return worth


def _reach(use: CardUse, deck: Mapping[Card, int]) -> float:
    """Return from 0 to 1 how well the deck supports a use, by the cards that it works with."""
    cards = [card for card in deck if card.is_pokemon or use.role is not CardRole.FIND_POKEMON]
    fitting = [sum(deck[card] for card in cards if need.admit(card)) for need in use.needs]
    if use.role is CardRole.FIND_POKEMON:
        fitting = fitting[-1:]
    return min(min(fitting, default=_ENOUGH_TARGETS) / _ENOUGH_TARGETS, 1)
