"""A game as plain data. Pokémon are referred to by number, so that a copy needs no mending."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from enum import StrEnum, auto
from functools import cache
from itertools import chain
from operator import attrgetter
from typing import Any, NamedTuple, TypeVar

from deckcheck.cards.card import Condition, Kind
from deckcheck.cards.effects.steps import Effect, Modifier, Stat, Step
from deckcheck.cards.effects.values import Event
from deckcheck.formats.format import Format
from deckcheck.game.library import CardDefinition

Copied = TypeVar("Copied")
Task = tuple[Any, ...]  # A function of the game, then its other arguments.
_COIN = 1 << 40
_PLACE = attrgetter("place_in_a_shuffle")


class Source(StrEnum):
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
class Origin:
    """Whose effect it is."""

    player: int
    pokemon: int = 0
    source: Source = Source.CARD
    name: str = ""


class InForce(NamedTuple):
    modifier: Modifier
    origin: Origin
    bound_to: int = 0  # The one Pokémon that it stays with, if any.
    turns: tuple[int, int] = (0, 0)  # The first and the last, of one that has an end.


class Question(StrEnum):
    """What a decision is about, and so what its options are. None is "no more"."""

    TURN = auto()  # Any action; there are no options.
    GO_FIRST = auto()  # True or False.
    EXTRA_DRAWS = auto()  # Numbers.
    STARTER = auto()  # Cards.
    BENCH_AT_SET_UP = auto()
    CARD = auto()  # Each a card with the number of the Pokémon that holds it, or 0.
    RECEIVER = auto()  # Pokémon, for the decision's `card`.
    TARGET = auto()  # Pokémon, for a Choose.
    NEW_ACTIVE = auto()  # Pokémon.
    LEAVE_THE_BENCH = auto()  # Pokémon.
    OPTION = auto()  # Tuples of steps.
    ATTACK = auto()  # Attacks, to use or to bar.


@dataclass(slots=True)
class Decision:
    player: int
    question: Question
    options: tuple[Any, ...] = ()
    then: Task = ()  # Given the answer as one more argument.
    step: Step | None = None
    origin: Origin | None = None
    card: CardDefinition | None = None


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
    event: Event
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
    is_knocked_out: bool = False

    @property
    def name(self) -> str:
        return self.card.name

    @property
    def tool(self) -> CardDefinition | None:
        return next((card for card in self.attached if card.kind is Kind.TOOL), None)


@dataclass(slots=True, eq=False)
class Player:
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

    @property
    def bench(self) -> list[Pokemon]:
        return self.board[1:] if self.active else self.board[:]


@dataclass(slots=True)
class Memo:
    """What one step of an effect leaves for the next."""

    it: int = 0
    heads: int = 0
    moved: int = 0
    dealt: int = 0
    cost: str = ""  # Of the attack in use.
    paid: tuple[CardDefinition, ...] = ()
    attacker: int = 0  # To a reaction it is the Active Pokémon, even if its attack switched it out.
    declined: bool = False

    def but(
        self, *, it: int | None = None, heads: int | None = None, moved: int | None = None
    ) -> "Memo":
        return Memo(
            self.it if it is None else it,
            self.heads if heads is None else heads,
            self.moved if moved is None else moved,
            self.dealt,
            self.cost,
            self.paid,
            self.attacker,
            self.declined,
        )


NO_MEMO = Memo()  # For a question that is asked outside any effect. Never written to.


@dataclass(slots=True, eq=False)
class Game:
    format: Format
    players: tuple[Player, Player]
    seed: int
    turn: int = 0  # Through the game, from 1.
    first: int = 0
    mover: int = 0  # Whose turn it is.
    stadium: tuple[CardDefinition, int] | None = None  # With its owner.
    in_play: dict[int, Pokemon] = field(default_factory=dict)
    last_number: int = 0
    used: set[object] = field(default_factory=set)  # What may be done once in this turn, and was.
    history: tuple[Happening, ...] = ()
    last_history: tuple[Happening, ...] = ()
    lasting: tuple[InForce, ...] = ()
    tasks: list[Task] = field(default_factory=list)  # The next is last.
    reactions: tuple[tuple[Effect, Origin, int], ...] = ()  # Waiting, each with its subject.
    memo: Memo = field(default_factory=Memo)
    decision: Decision | None = None
    outcome: Outcome | None = None
    flips: int = 0  # In this turn, as are the shuffles.
    shuffles: tuple[int, int] = (0, 0)
    log: list[dict[str, Any]] | None = None
    # Those in force. Whatever may change them calls `board.gather_modifiers`.
    modifiers: dict[Stat, list[InForce]] = field(default_factory=dict)
    awaited: frozenset[Event] = frozenset()  # By any card that has been in play.

    def clone(self) -> "Game":
        """An independent copy, with no log."""
        game = _shallow(self)
        game.in_play = {number: _shallow(each) for number, each in self.in_play.items()}
        game.players = (_shallow(self.players[0]), _shallow(self.players[1]))
        for player in game.players:
            player.deck, player.hand, player.aside = player.deck[:], player.hand[:], player.aside[:]
            player.discard, player.prizes = player.discard[:], player.prizes[:]
            player.playing = player.playing[:]
            player.board = [game.in_play[each.number] for each in player.board]
            player.active = player.active and player.board[0]
        game.used, game.tasks, game.memo = set(self.used), self.tasks[:], _shallow(self.memo)
        game.log = None
        return game

    def redealt(self, viewer: int, seed: int) -> "Game":
        """A copy in which all that the viewer cannot see is dealt anew, with coins to match."""
        game = self.clone()
        game.seed = seed
        is_choosing_a_card = bool(self.decision and self.decision.question is Question.CARD)
        for index, player in enumerate(game.players):
            # A choice among hidden cards, as in a search, shows which cards are there.
            piles = [player.deck] if is_choosing_a_card else [player.deck, player.prizes]
            piles += [player.hand] if index != viewer and not is_choosing_a_card else []
            cards = in_random_order((card for pile in piles for card in pile), (seed, index))
            for pile in piles:
                pile[:], cards = cards[: len(pile)], cards[len(pile) :]
        return game

    def deck_in_order(self, index: int) -> list[CardDefinition]:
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
        return _mixed((self.seed, self.turn, -1, self.flips)) % _COIN

    def heads(self) -> bool:
        return self.chance() < _COIN // 2

    def push(self, function: Callable[..., None], *arguments: object) -> None:
        """To be done before whatever was pushed earlier."""
        self.tasks.append((function, *arguments))

    def note(self, player: int, kind: str, text: str, **facts: object) -> None:
        """Add to the log. `text` is what the player did, without their name."""
        if self.log is not None:
            self.log.append(
                {"turn": self.turn, "player": player + 1, "kind": kind, **facts, "text": text}
            )


def in_random_order(cards: Iterable[CardDefinition], salt: tuple[int, ...]) -> list[CardDefinition]:
    """Each copy has a place of its own, so two lists that differ by a card shuffle nearly alike.

    A card's copies take the first free places of its run. A stand-in takes the next of another's.
    """
    counts = Counter(cards)
    if len(counts) == 1:
        return list(counts.elements())
    stand_ins = []
    for card in sorted([each for each in counts if each.borrowed_places], key=_PLACE):
        for place in card.borrowed_places[: counts[card]]:
            stand_ins.append((card, place, 1))
            counts[card] -= 1
    key = _mixed(salt)
    places: dict[int, CardDefinition] = {}
    own = zip(counts, map(_PLACE, counts), counts.values(), strict=True)
    for card, place, copies in chain(own, stand_ins):
        while copies:
            if (place := hash((key, place, key))) not in places:
                places[place] = card
                copies -= 1
    return list(map(places.__getitem__, sorted(places)))


def _mixed(numbers: tuple[int, ...]) -> int:
    # Python's hash of whole numbers is the same in every run, and a second round mixes it well.
    first = hash(numbers)
    return hash((first, first >> 29, first >> 43))


def _shallow(original: Copied) -> Copied:
    kind: Any = type(original)
    copy: Copied = kind(*_fields_of(kind)(original))
    return copy


@cache
def _fields_of(kind: Any) -> Callable[[object], tuple[object, ...]]:
    return attrgetter(*kind.__match_args__)
