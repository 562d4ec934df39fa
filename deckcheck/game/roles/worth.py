"""Estimate how much a Trainer adds to a deck, for the code that chooses cards to add or cut."""

from collections.abc import Mapping
from typing import NamedTuple

from deckcheck.cards.card import Card, Kind
from deckcheck.game.roles import CardRole, CardUse, live_uses, main_role_of


class _RoleValue(NamedTuple):
    """How much a role is worth, and how fast more cards of that role lose their worth."""

    per_unit: float  # The worth of each unit of a use's size.
    decay: float  # The worth is multiplied by this for each such card that the deck already has.


_ROLE_VALUES = {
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
# A Supporter's other uses are worth less, since it keeps one that draws from being played.
_NON_DRAW_SUPPORTER_FACTOR = 0.55
_ENOUGH_TARGETS = 8  # A use has its full worth in a deck with this many cards for it to work with.


def use_worth(use: CardUse) -> float:
    """Return the worth of one thing that a card does, whatever the deck."""
    return _ROLE_VALUES[use.role].per_unit * use.size


def trainer_worth(card: Card, deck: Mapping[Card, int]) -> float:
    """Return the worth of one more copy in this deck. It is 0 if the effect is unknown."""
    worth = 0.0
    for use in live_uses(card, deck):
        copies_with_the_role = sum(
            copies
            for other, copies in deck.items()
            if not other.is_pokemon and main_role_of(other) is use.role
        )
        size = use.size * _deck_support(use, deck)
        if card.kind is Kind.SUPPORTER and use.role is not CardRole.DRAW:
            size *= _NON_DRAW_SUPPORTER_FACTOR
        value = _ROLE_VALUES[use.role]
        worth += value.per_unit * size * value.decay**copies_with_the_role
    return worth


def _deck_support(use: CardUse, deck: Mapping[Card, int]) -> float:
    """Return how well the deck supports a use, from 0 to 1, by counting the cards it needs."""
    cards = [card for card in deck if card.is_pokemon or use.role is not CardRole.FIND_POKEMON]
    counts = [sum(deck[card] for card in cards if need.matches(card)) for need in use.needs]
    if use.role is CardRole.FIND_POKEMON:
        counts = counts[-1:]  # Only the Pokémon that it fetches matter.
    return min(min(counts, default=_ENOUGH_TARGETS) / _ENOUGH_TARGETS, 1)
