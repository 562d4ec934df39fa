"""A card as a game plays it: its printed numbers and its effects."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import TYPE_CHECKING, NamedTuple, Protocol

from deckcheck.cards.card import Attack, Card
from deckcheck.game.selectors import Selector

if TYPE_CHECKING:
    from deckcheck.game.state import Game, Pokemon

Situation = Callable[["Game", "Pokemon | None"], bool]


class Step(Protocol):
    """One thing that an effect does. `source` is the Pokémon whose effect it is, if any."""

    def possible(self, game: "Game", source: "Pokemon | None") -> bool: ...

    def run(self, game: "Game", source: "Pokemon | None") -> None: ...


class Timing(StrEnum):
    ONCE = "once a turn"
    ONCE_BY_NAME = "once a turn in all"
    AT_WILL = "as often as you like"
    WHEN_BENCHED = "when benched"
    WHEN_EVOLVED = "when evolved"


class Payment(NamedTuple):
    """Cards to discard from the hand."""

    cards: Selector
    copies: int


@dataclass(frozen=True, eq=False)
class Effect:
    name: str
    steps: Sequence[Step]
    only_if: Situation | None = None
    payment: Payment | None = None
    timing: Timing = Timing.ONCE


class Bonus(NamedTuple):
    """A lasting change to the numbers of the Pokémon that `to` selects."""

    to: Selector
    against: Selector
    hp: int = 0
    retreat: int = 0
    damage: int = 0


class Move(NamedTuple):
    attack: Attack
    damage: int
    effect: Effect | None = None
    once_a_game: str = ""  # "GX attack" or "VSTAR Power"


@dataclass(frozen=True, eq=False, slots=True)
class Piece:
    """Copies of a card share one Piece."""

    card: Card
    name: str
    moves: Sequence[Move] = ()
    abilities: Sequence[Effect] = ()
    effect: Effect | None = None  # On playing a Trainer, using a Stadium or attaching an Energy.
    bonus: Bonus | None = None
    candy_basics: frozenset[str] = frozenset()
    provides_more: tuple[Selector, tuple[str, ...]] | None = None
    attaches_to: Selector | None = None
    comes_back: bool = False  # When its Pokémon's attack discards it.
    lasts_one_turn: bool = False
    on_first_turn: bool = False  # A Supporter that the player who goes first may play at once.
    unmodelled: bool = False

    def __str__(self) -> str:
        return self.name

    def units_on(self, holder: "Piece") -> tuple[str, ...]:
        if self.provides_more and self.provides_more[0][holder]:
            return self.provides_more[1]
        return self.card.provides or ("C",)
