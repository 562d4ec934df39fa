"""The Trainers, Special Energy and Abilities, written out in the vocabulary of effects."""

from deckcheck.cards.effects.steps import Text

CARDS: dict[str, Text] = {}
ABILITIES: dict[str, Text] = {}
