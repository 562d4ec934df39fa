"""A game as plain data. Pokémon are referred to by number, so that a copy needs no mending."""

from collections.abc import Callable
from dataclasses import dataclass, field
from enum import StrEnum, auto
from functools import cache
from operator import attrgetter
from typing import Any, NamedTuple, TypeVar

from deckcheck import effects as fx
from deckcheck.cards.card import Condition
from deckcheck.formats.format import Format
from deckcheck.game.library import CardDefinition
from deckcheck.game.shuffling import in_random_order, random_number

Copied = TypeVar("Copied")
_COIN = 1 << 40


class EffectKind(StrEnum):
    ATTACK = auto()
    ABILITY = auto()
    CARD = auto()  # A Trainer or an Energy.


class Once(StrEnum):
    """What a player does once in a turn."""

    ENERGY = auto()
    SUPPORTER = auto()
    STADIUM = auto()
    RETREAT = auto()
    ATTACK = auto()
    TURN_IS_OVER = auto()


@dataclass(slots=True)
class EffectOwner:
    """Whose effect it is."""

    player: int
    pokemon: int = 0
    kind: EffectKind = EffectKind.CARD
    name: str = ""
    trainer: CardDefinition | None = None  # If it is an Item's or a Supporter's.


@dataclass(slots=True)
class EffectLocals:
    """What one step of an effect leaves for the next."""

    it: int = 0
    heads: int = 0
    moved: int = 0
    dealt: int = 0
    cost: str = ""  # Of the attack in use.
    paid: tuple[CardDefinition, ...] = ()
    attacker: int = 0  # To a reaction it is the Active Pokémon, even if its attack switched it out.
    switched_out: int = 0
    declined: bool = False


NO_LOCALS = EffectLocals()  # For a question that is asked outside any effect. Never written to.


class Continuation(NamedTuple):
    """Work that is still to do: a function of the game, and its other arguments."""

    function: Callable[..., None]
    arguments: tuple[Any, ...] = ()


class PendingStep(NamedTuple):
    step: fx.Step
    owner: EffectOwner


class Reaction(NamedTuple):
    """An effect that an event has set off, and that waits for the current one to end."""

    effect: fx.Effect
    owner: EffectOwner
    subject: int


class InForce(NamedTuple):
    modifier: fx.Modifier
    owner: EffectOwner
    bound_to: int = 0  # The one Pokémon that it stays with, if any.
    turn: int = 0  # The one in which it holds, if it has an end.


class Question(StrEnum):
    """What a decision is about, and so what its options are. None is "no more"."""

    TURN = auto()  # Any action; there are no options.
    GO_FIRST = auto()  # True or False.
    EXTRA_DRAWS = auto()  # Numbers.
    STARTER = auto()  # Cards.
    BENCH_AT_SET_UP = auto()
    CARD = auto()  # Each a Candidate.
    RECEIVER = auto()  # Pokémon, for the decision's `card`.
    TARGET = auto()  # Pokémon, for a Choose.
    NEW_ACTIVE = auto()  # Pokémon.
    LEAVE_THE_BENCH = auto()  # Pokémon.
    OPTION = auto()  # Tuples of steps.
    ATTACK = auto()  # Attacks, to use or to bar.


Candidate = tuple[CardDefinition, int]  # A card, and the Pokémon that holds it or 0.


@dataclass(slots=True)
class Decision:
    player: int
    question: Question
    options: tuple[Any, ...] = ()
    then: Continuation | None = None  # It is given the answer as one more argument.
    step: fx.Step | None = None
    owner: EffectOwner | None = None
    card: CardDefinition | None = None
    left: int = 0  # How many more cards a Move may take.
    taken: tuple[CardDefinition, ...] = ()  # By that Move so far.


class Ending(StrEnum):
    PRIZES = "prizes"
    NO_POKEMON = "no_pokemon"
    DECK_OUT = "deck_out"
    TIE = "tie"


class Outcome(NamedTuple):
    winner: int | None
    reason: Ending


@dataclass(slots=True)
class Happening:
    event: fx.Event
    player: int
    card: CardDefinition
    pokemon: int


@dataclass(slots=True, eq=False)
class Pokemon:
    number: int
    owner: int
    card: CardDefinition
    since: int  # The turn in which it came into play or evolved.
    beneath: tuple[CardDefinition, ...] = ()
    attached: tuple[CardDefinition, ...] = ()
    damage: int = 0
    conditions: frozenset[Condition] = frozenset()
    hit_by: int = 0  # The attacker whose damage is being settled.
    last_damage: int = 0  # From that attacker.
    is_knocked_out: bool = False

    @property
    def name(self) -> str:
        return self.card.name

    @property
    def tool(self) -> CardDefinition | None:
        return next((card for card in self.attached if card.is_a_tool), None)


@dataclass(slots=True, eq=False)
class PlayerState:
    deck: list[CardDefinition]  # The top is last.
    hand: list[CardDefinition] = field(default_factory=list)
    discard: list[CardDefinition] = field(default_factory=list)
    prizes: list[CardDefinition] = field(default_factory=list)
    aside: list[CardDefinition] = field(default_factory=list)
    playing: list[CardDefinition] = field(default_factory=list)  # A Trainer, until it is done.
    board: list[Pokemon] = field(default_factory=list)  # The Active Pokémon first.
    active: Pokemon | None = None  # With none, all of the board is the Bench.
    needs_shuffle: bool = True  # Put off until the order matters, as most searches come in runs.
    mulligans: int = 0
    used_once: frozenset[str] = frozenset()  # In this game.
    # What the players know of hidden cards.
    has_searched: bool = False  # So this player knows which cards are among the Prizes.
    known_top: int = 0  # The cards at each end of the deck that this player put there.
    known_bottom: int = 0
    shown: tuple[CardDefinition, ...] = ()  # Those in the hand that the opponent has seen.

    @property
    def bench(self) -> list[Pokemon]:
        return self.board[1:] if self.active else self.board[:]

    def shuffle(self) -> None:
        self.needs_shuffle, self.known_top, self.known_bottom = True, 0, 0

    def take_from_hand(self, card: CardDefinition, *, unseen: bool = False) -> None:
        """After a card leaves `unseen`, the opponent is sure of none that are left."""
        self.hand.remove(card)
        if self.shown:
            kept = [] if unseen else list(self.shown)
            if card in kept:
                kept.remove(card)
            self.shown = tuple(kept)


@dataclass(slots=True, eq=False)
class Game:
    format: Format
    players: tuple[PlayerState, PlayerState]
    seed: int
    turn: int = 0  # Through the game, from 1.
    first: int = 0
    mover: int = 0  # Whose turn it is.
    stadium: tuple[CardDefinition, int] | None = None  # With its owner.
    other_half: CardDefinition | None = None  # Of a Legendary Stadium.
    in_play: dict[int, Pokemon] = field(default_factory=dict)
    last_number: int = 0
    used: set[object] = field(default_factory=set)  # What may be done once in this turn, and was.
    attacker: int = 0  # Of this turn.
    cuts_bench_first: int | None = None  # The owner of a Stadium that has just left play.
    history: tuple[Happening, ...] = ()
    last_history: tuple[Happening, ...] = ()
    lasting: tuple[InForce, ...] = ()
    tasks: list[Continuation | PendingStep] = field(default_factory=list)  # The next is last.
    reactions: tuple[Reaction, ...] = ()
    locals: EffectLocals = field(default_factory=EffectLocals)
    decision: Decision | None = None
    outcome: Outcome | None = None
    flips: int = 0  # In this turn, as are the shuffles.
    shuffles: tuple[int, int] = (0, 0)
    log: list[dict[str, Any]] | None = None
    # Those in force. Whatever may change them calls `board_changes.gather_modifiers`.
    modifiers: dict[fx.Stat, list[InForce]] = field(default_factory=dict)
    awaited: frozenset[fx.Event] = frozenset()  # By any card that has been in play.

    def clone(self) -> "Game":
        """An independent copy, with no log."""
        game = shallow_copy(self)
        game.in_play = {number: shallow_copy(each) for number, each in self.in_play.items()}
        game.players = (shallow_copy(self.players[0]), shallow_copy(self.players[1]))
        for player in game.players:
            player.deck, player.hand, player.aside = player.deck[:], player.hand[:], player.aside[:]
            player.discard, player.prizes = player.discard[:], player.prizes[:]
            player.playing = player.playing[:]
            player.board = [game.in_play[each.number] for each in player.board]
            player.active = player.active and player.board[0]
        game.used, game.tasks = set(self.used), self.tasks[:]
        game.locals, game.log = shallow_copy(self.locals), None
        return game

    def deck_in_order(self, index: int) -> list[CardDefinition]:
        """The player's deck, after any shuffle that was put off."""
        player = self.players[index]
        if player.needs_shuffle:
            player.needs_shuffle = False
            mine, theirs = self.shuffles
            self.shuffles = (mine, theirs + 1) if index else (mine + 1, theirs)
            salt = (self.seed, self.turn, index, self.shuffles[index])
            player.deck = in_random_order(player.deck, salt)
        return player.deck

    def chance(self) -> int:
        """A large random number. Each turn has its own run of them, whatever came before."""
        self.flips += 1
        return random_number((self.seed, self.turn, -1, self.flips)) % _COIN

    def heads(self) -> bool:
        return self.chance() < _COIN // 2

    def push(self, function: Callable[..., None], *arguments: object) -> None:
        """Adds work, to be done before whatever was pushed earlier."""
        self.tasks.append(Continuation(function, arguments))

    def ask(self, decision: Decision) -> None:
        """Stops for a decision, unless it has only one answer."""
        if len(decision.options) == 1:
            self.answer(decision, decision.options[0])
        else:
            self.decision = decision

    def answer(self, decision: Decision, option: object) -> None:
        assert decision.then, "only a turn's decision has none"
        self.push(decision.then.function, *decision.then.arguments, option)

    def note(
        self, player: int, kind: str, text: str, *, told: str | None = None, **facts: object
    ) -> None:
        """Adds to the log. `text` is what the player did, without their name.

        If that names hidden cards, `told` is what the opponent may hear of it.
        """
        if self.log is not None:
            event = {"turn": self.turn, "player": player + 1, "kind": kind, **facts, "text": text}
            self.log.append(event if told is None else {**event, "told": told})


def shallow_copy(original: Copied) -> Copied:
    """`copy.copy` of a dataclass, in a fifth of the time."""
    kind: Any = type(original)
    copy: Copied = kind(*_fields_of(kind)(original))
    return copy


@cache
def _fields_of(kind: Any) -> Callable[[object], tuple[object, ...]]:
    return attrgetter(*kind.__match_args__)
