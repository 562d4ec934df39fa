"""Attacks too odd for the grammar to learn, by "Card name / Attack name"."""

from deckcheck.cards.effects.steps import Effect

ATTACKS: dict[str, Effect] = {}
