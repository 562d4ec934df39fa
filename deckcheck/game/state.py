"""All that there is to know about a game in progress."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from enum import Enum, StrEnum, auto
from operator import attrgetter
from typing import NamedTuple, Protocol

from deckcheck.cards.card import Condition
from deckcheck.game.chance import Chance, DrawPile
from deckcheck.game.pieces import Bonus, Effect, Piece

BENCH_SIZE = 5
_ALPHABETICAL = attrgetter("name", "card.set", "card.number")


class Pokemon:
    """A Pokémon in play."""

    __slots__ = (
        *("arrived", "beneath", "burned", "damage", "energy"),
        *("piece", "poisoned", "tool", "turned", "units"),
    )

    def __init__(self, piece: Piece, turn: int) -> None:
        self.piece = piece
        self.arrived = turn  # When this card was put into play or evolved.
        self.beneath: tuple[Piece, ...] = ()
        self.energy: tuple[Piece, ...] = ()
        self.units: tuple[str, ...] = ()  # What the Energy provides.
        self.tool: Piece | None = None
        self.damage = 0
        self.turned: Condition | None = None  # Asleep, Confused or Paralyzed: the newest wins.
        self.poisoned = self.burned = False

    def __str__(self) -> str:
        return self.piece.name

    @property
    def attachments(self) -> tuple[Piece, ...]:
        return (*self.energy, self.tool) if self.tool else self.energy

    @property
    def cards(self) -> tuple[Piece, ...]:
        return (self.piece, *self.beneath, *self.attachments)

    @property
    def has_condition(self) -> bool:
        return bool(self.turned or self.poisoned or self.burned)

    def attach(self, energy: Piece) -> None:
        self.energy += (energy,)
        self.units += energy.units_on(self.piece)

    def detach(self, energy: Piece) -> None:
        index = self.energy.index(energy)
        self.energy = self.energy[:index] + self.energy[index + 1 :]
        self._count_units()

    def evolve(self, piece: Piece, turn: int) -> None:
        self.beneath += (self.piece,)
        self.piece, self.arrived = piece, turn
        self.cure()
        self._count_units()

    def inflict(self, condition: Condition) -> None:
        if condition is Condition.POISONED:
            self.poisoned = True
        elif condition is Condition.BURNED:
            self.burned = True
        else:
            self.turned = condition

    def cure(self) -> None:
        self.turned = None
        self.poisoned = self.burned = False

    def _count_units(self) -> None:
        self.units = tuple(unit for each in self.energy for unit in each.units_on(self.piece))


class Purpose(Enum):
    """Why a player is asked to choose."""

    START = auto()
    BENCH = auto()
    TAKE = auto()
    ATTACH = auto()
    GIVE_UP = auto()
    PROMOTE = auto()
    HEAL = auto()
    TARGET = auto()
    DAMAGE = auto()


class Chooser(Protocol):
    """Makes the choices that come up inside an action."""

    def goes_first(self) -> bool: ...

    def extra_draws(self, most: int) -> int: ...

    def accepts(self, effect: Effect, source: Pokemon) -> bool: ...

    def card(self, purpose: Purpose, options: Sequence[Piece], optional: bool) -> Piece | None: ...

    def pokemon(
        self, purpose: Purpose, options: Sequence[Pokemon], card: Piece | None
    ) -> Pokemon: ...


class IllegalActionError(Exception):
    """The message is the rule that forbids it."""


class Player:
    chooser: Chooser

    def __init__(self, name: str, cards: Iterable[Piece], chance: Chance) -> None:
        self.name = name
        self.deck = DrawPile(cards, chance)
        self.hand: list[Piece] = []
        self.prizes: list[Piece] = []
        self.discard: list[Piece] = []
        self.board: list[Pokemon] = []  # The Active Pokémon, then the Bench.
        self.mulligans = 0
        self.knocked_out_on = -1  # The opponent's last turn in which it lost a Pokémon.
        self.spent: set[str] = set()  # What may be used once a game.

    def __str__(self) -> str:
        return self.name

    @property
    def bench_is_full(self) -> bool:
        return len(self.board) > BENCH_SIZE

    def make_active(self, pokemon: Pokemon) -> None:
        board = self.board
        index = board.index(pokemon)
        board[0].cure()
        board[0], board[index] = pokemon, board[0]

    def choose_card(
        self, purpose: Purpose, among: Iterable[Piece], *, optional: bool = False
    ) -> Piece | None:
        """The options are sorted, so that they give away nothing of a hidden zone's order."""
        options = sorted(set(among), key=_ALPHABETICAL)
        if not options:
            return None
        chosen = self.chooser.card(purpose, options, optional)
        if chosen not in options and not (optional and chosen is None):
            raise IllegalActionError("a choice must be one of the options")
        return chosen

    def choose_pokemon(
        self, purpose: Purpose, options: Sequence[Pokemon], card: Piece | None = None
    ) -> Pokemon:
        chosen = self.chooser.pokemon(purpose, options, card) if len(options) > 1 else options[0]
        if chosen not in options:
            raise IllegalActionError("a choice must be one of the options")
        return chosen


@dataclass(slots=True)
class Turn:
    """What has been done in this turn. Turns are numbered through the game; 0 is the set-up."""

    number: int
    attached: bool = False
    retreated: bool = False
    played_stadium: bool = False
    supporter: Piece | None = None
    last_fetched: Piece | None = None
    is_ending: bool = False
    used: list[object] = field(default_factory=list)
    bonuses: list[Bonus] = field(default_factory=list)
    is_players_first: bool = field(init=False)

    def __post_init__(self) -> None:
        self.is_players_first = self.number <= 2


class Ending(StrEnum):
    PRIZES = "prizes"
    NO_POKEMON = "no_pokemon"
    DECK_OUT = "deck_out"
    TIE = "tie"


class Outcome(NamedTuple):
    winner: Player | None
    reason: Ending


class Stadium(NamedTuple):
    piece: Piece
    owner: Player


@dataclass(slots=True)
class Game:
    player: Player  # Whose turn it is.
    opponent: Player
    chance: Chance
    house_rules: Sequence[str] = ()
    log: list[str] | None = None
    turn: Turn = field(default_factory=lambda: Turn(0))
    stadium: Stadium | None = None
    outcome: Outcome | None = None

    def tell(self, template: str, *subjects: object) -> None:
        if self.log is not None:
            words = (
                ", ".join(map(str, s)) or "nothing" if isinstance(s, list) else s for s in subjects
            )
            self.log.append(template.format(*words))

    def flip(self) -> bool:
        heads = self.chance.heads()
        self.tell("  The coin shows {}.", "heads" if heads else "tails")
        return heads

    def draw(self, player: Player, count: int) -> None:
        cards = player.deck.draw(count)
        player.hand += cards
        self.tell("  {} draws {}.", player, cards)
