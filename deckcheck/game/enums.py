"""The enums that games use most, with the same members, in namespaces that are quicker to read.

Python 3.11 is slow to find a member of an enum and quick to find a name in a module, and a game
asks for thousands. To iterate over an enum or test for its type, import the real one.
"""

from enum import Enum
from types import ModuleType
from typing import TYPE_CHECKING

from deckcheck.cards import card
from deckcheck.cards.effects import steps, values
from deckcheck.game import state

__all__ = [
    "Category",
    "Event",
    "Kind",
    "Once",
    "Question",
    "Side",
    "Source",
    "Spot",
    "Stat",
    "Zone",
]


def _plain(enum: type[Enum]) -> ModuleType:
    namespace = ModuleType(enum.__name__)
    vars(namespace).update(enum.__members__)
    return namespace


if TYPE_CHECKING:
    from deckcheck.cards.card import Category, Kind
    from deckcheck.cards.effects.steps import Stat
    from deckcheck.cards.effects.values import Event, Side, Spot, Zone
    from deckcheck.game.state import Once, Question, Source
else:
    Category, Kind, Stat = map(_plain, (card.Category, card.Kind, steps.Stat))
    Event, Side, Spot, Zone = map(_plain, (values.Event, values.Side, values.Spot, values.Zone))
    Once, Question, Source = map(_plain, (state.Once, state.Question, state.Source))
