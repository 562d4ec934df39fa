"""Check Pokémon TCG decklists and work out their odds.

The names in `__all__` are the public API. Every module inside the package is internal. To follow a
list from its file to its verdict, start at `validation/pipeline.py`.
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
    """Import a public name on first use, so that a command loads only what it needs."""
    if name not in __all__:
        raise AttributeError(f"module 'deckcheck' has no attribute {name!r}")
    from deckcheck import api

    return getattr(api, name)
