"""A linter and odds calculator for Pokémon TCG decklists.

These names are the public API. Every module inside the package is internal.
"""

from deckcheck.api import Finding, Result, chance, mulligan_chance, validate
from deckcheck.support.errors import DeckcheckError

__all__ = ["DeckcheckError", "Finding", "Result", "chance", "mulligan_chance", "validate"]
