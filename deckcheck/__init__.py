"""A linter and odds calculator for Pokémon TCG decklists.

These names are the public API. Every module inside the package is internal.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from deckcheck.api import (
        Checker,
        DeckcheckError,
        Finding,
        Result,
        chance,
        mulligan_chance,
        validate,
    )

__all__ = [
    "Checker",
    "DeckcheckError",
    "Finding",
    "Result",
    "chance",
    "mulligan_chance",
    "validate",
]


def __getattr__(name: str) -> object:
    # On first use, so that a command loads only what it needs.
    if name not in __all__:
        raise AttributeError(f"module 'deckcheck' has no attribute {name!r}")
    from deckcheck import api

    return getattr(api, name)
