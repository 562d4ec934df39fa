"""Define the roles that a card can have, and the record of one thing that a card does.

`reading` makes these records, and `roles.uses_of` hands them out.
"""

from collections.abc import Collection
from enum import StrEnum
from typing import NamedTuple

from deckcheck.cards.card import Card, Condition
from deckcheck.cards.filters import Cards


class CardRole(StrEnum):
    """A job that a card does in a deck. Each value completes the phrase "a card that …"."""

    DRAW = "draws cards"
    FIND_POKEMON = "finds Pokémon"
    FIND_ENERGY = "finds Energy"
    FIND_TRAINERS = "finds Trainers"
    RECOVER = "gets cards back"
    ATTACH = "attaches Energy"
    EVOLVE = "evolves sooner"
    SWITCH = "frees your Active Pokémon"
    GUST = "changes their Active Pokémon"
    HEAL = "heals"
    PROTECT = "protects"
    STRENGTHEN = "adds damage"
    HINDER = "hinders the opponent"


class Inflicter(NamedTuple):
    """A filter for any card that can give a Pokémon one of these Special Conditions."""

    conditions: tuple[Condition, ...]
    on_own_side: bool  # The condition goes on the player's own Pokémon, not the opponent's.

    def matches(self, card: Card) -> bool:
        """Return whether the card can give one of the conditions to the right side."""
        from deckcheck.game.roles.conditions import conditions_given_by  # It is slow to import.

        return not conditions_given_by(card, self.on_own_side).isdisjoint(self.conditions)


Need = Cards | Inflicter  # A kind of card that the deck must hold for a use to work.


class CardUse(NamedTuple):
    """One thing that a card does."""

    role: CardRole
    size: float  # How much it does on average: in cards if it moves any, or else in tens of HP.
    needs: tuple[Need, ...] = ()  # The deck must hold one of each. What it fetches comes last.
    searches: bool = False  # It picks from the deck, or picks a kind of card from its top.
    fetches: Cards | None = None  # The cards that it can take, if it takes any.
    action: str = ""  # How it does its job. Two uses with one role and one action are alike.
    reliability: float = 1  # How often it works, from 0 to 1. `size` allows for this already.

    def find_unmet_need(self, owner: Card, deck: Collection[Card]) -> Need | None:
        """Return the first need of this use that the deck does not meet, or None.

        `owner` is the card that has the use. A Pokémon can meet its own need, but a Trainer cannot:
        finding its own copies is of no use.
        """
        for need in self.needs:
            for card in filter(need.matches, deck):
                if card.name != owner.name:
                    break
            else:
                if not (owner.is_pokemon and need.matches(owner)):
                    return need
        return None
