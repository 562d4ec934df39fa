"""The roles that a card can have."""

from collections.abc import Collection
from enum import StrEnum
from typing import NamedTuple

from deckcheck.cards.card import Card, Condition
from deckcheck.cards.filters import Cards


class CardRole(StrEnum):
    """Each completes "a card that …"."""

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
    """Any card that can give a Pokémon one of these Special Conditions."""

    conditions: tuple[Condition, ...]
    on_own_side: bool  # The Pokémon must be its owner's.

    def admit(self, card: Card) -> bool:
        from deckcheck.game.roles.conditions import conditions_given_by  # It is slow to import.

        return not conditions_given_by(card, self.on_own_side).isdisjoint(self.conditions)


Need = Cards | Inflicter


class CardUse(NamedTuple):
    """One thing that a card does."""

    role: CardRole
    size: float  # On average: in cards where it moves any, and else in tens of HP or damage.
    needs: tuple[Need, ...] = ()  # The deck must hold one of each. What it fetches is the last.
    searches: bool = False  # It picks from the deck, or picks a kind of card from its top.
    fetches: Cards | None = None  # The cards that it can take, if it takes any.
    action: str = ""  # How it does its job. Two uses with one role and one action are alike.
    reliability: float = 1  # How often it works, from 0 to 1. `size` allows for this already.

    def lacks(self, owner: Card, deck: Collection[Card]) -> Need | None:
        """A Pokémon can act on itself, but a Trainer is no use for finding its own copies."""
        for need in self.needs:
            for card in filter(need.admit, deck):
                if card.name != owner.name:
                    break
            else:
                if not (owner.is_pokemon and need.admit(owner)):
                    return need
        return None
