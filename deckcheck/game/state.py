"""Define a game's state as plain data, which the other modules of the package read and change.

Players are referred to by index (0 or 1) and Pokémon by number, so that references stay valid in a
copy of the game. Pokémon are numbered from 1, and 0 means no Pokémon.
"""

from collections.abc import Callable
from dataclasses import dataclass, field
from enum import StrEnum, auto
from operator import attrgetter
from typing import Any, NamedTuple, TypeVar

from deckcheck import effects as fx
from deckcheck.cards.card import Condition
from deckcheck.formats.format import Format
from deckcheck.game.library import CardDefinition
from deckcheck.game.shuffling import in_random_order, random_number

Copied = TypeVar("Copied")
_RANDOM_RANGE = 1 << 40


class EffectKind(StrEnum):
    """The kind of text that an effect comes from."""

    ATTACK = auto()
    ABILITY = auto()
    CARD = auto()  # A Trainer or an Energy.


class TurnFlag(StrEnum):
    """Something that happens once in a turn. It is added to `Game.used` when it has happened."""

    ENERGY = auto()
    SUPPORTER = auto()
    STADIUM = auto()
    RETREAT = auto()
    ATTACK = auto()
    TURN_IS_OVER = auto()


@dataclass(slots=True)
class EffectOwner:
    """The player, and the Pokémon or the card, that an effect belongs to."""

    player: int
    pokemon: int = 0
    kind: EffectKind = EffectKind.CARD
    name: str = ""  # The name of the attack, the Ability or the card.
    trainer: CardDefinition | None = None  # The Item or the Supporter, if the effect is from one.


@dataclass(slots=True)
class EffectLocals:
    """The values that one step of an effect leaves for the steps after it.

    `it`, `switched_out`, `heads`, `moved` and `dealt` are looked up by the `Spot` or the `Fact` of
    the same name.
    """

    it: int = 0  # The Pokémon that a card's text calls "it" or "that Pokémon".
    heads: int = 0  # The number of heads in the last flip.
    moved: int = 0  # How many cards, Pokémon or counters the last step moved.
    dealt: int = 0  # The damage done so far to the opponent's Active Pokémon.
    cost: str = ""  # The cost of the attack in use.
    paid: tuple[CardDefinition, ...] = ()  # The cards discarded as the effect's price.
    # A reaction treats the attacker as the Active Pokémon, even if its attack switched it out.
    attacker: int = 0
    switched_out: int = 0  # The Pokémon that the last switch moved to the Bench.
    declined: bool = False  # The player said no to a "you may".


NO_LOCALS = EffectLocals()  # Shared by questions asked outside any effect. Never write to it.


class Continuation(NamedTuple):
    """A call to make later, as `function(game, *arguments)`."""

    function: Callable[..., None]
    arguments: tuple[Any, ...] = ()


class PendingStep(NamedTuple):
    """A step of an effect that is waiting on the game's stack of tasks."""

    step: fx.Step
    owner: EffectOwner


class Reaction(NamedTuple):
    """An effect that an event has triggered, and that waits for the current effect to end."""

    effect: fx.Effect
    owner: EffectOwner
    subject: int  # The Pokémon that the event happened to.


class ModifierInForce(NamedTuple):
    """A modifier that a card or an effect has put in force."""

    modifier: fx.Modifier
    owner: EffectOwner
    bound_to: int = 0  # The one Pokémon that it stays with, if any.
    turn: int = 0  # The turn in which it applies, if it is temporary.


class Question(StrEnum):
    """What a decision is about, which also fixes the type of its options.

    An option of None means "no more".
    """

    TURN = auto()  # There are no options: the player takes any legal action.
    GO_FIRST = auto()  # The options are True and False.
    EXTRA_DRAWS = auto()  # Numbers of cards to draw for the opponent's mulligans.
    STARTER = auto()  # Cards to put in the Active Spot at set-up.
    BENCH_AT_SET_UP = auto()  # Cards to put on the Bench at set-up.
    CARD = auto()  # Candidates for a Move step to take.
    RECEIVER = auto()  # Pokémon to put the decision's `card` on.
    TARGET = auto()  # Pokémon for a Choose step to act on.
    NEW_ACTIVE = auto()  # Pokémon to move to the Active Spot.
    LEAVE_THE_BENCH = auto()  # Pokémon to discard from a Bench that is too full.
    OPTION = auto()  # Tuples of steps, from a OneOf step.
    ATTACK = auto()  # Attacks to copy or to forbid.


Candidate = tuple[CardDefinition, int]  # A card, and the Pokémon that it is attached to or 0.


@dataclass(slots=True)
class Decision:
    """A choice that a player must make before the game can go on."""

    player: int
    question: Question
    options: tuple[Any, ...] = ()
    then: Continuation | None = None  # Called with the chosen option as one more argument.
    step: fx.Step | None = None  # The step that asks, if an effect does.
    owner: EffectOwner | None = None
    card: CardDefinition | None = None  # The card that a RECEIVER question is about.
    left: int = 0  # How many more cards a Move may take.
    taken: tuple[CardDefinition, ...] = ()  # The cards that the Move has taken so far.


class Ending(StrEnum):
    """The reason why a game ended."""

    PRIZES = "prizes"
    NO_POKEMON = "no_pokemon"
    DECK_OUT = "deck_out"
    TIE = "tie"


class Outcome(NamedTuple):
    """The result of a finished game."""

    winner: int | None  # None for a tie.
    reason: Ending


@dataclass(slots=True)
class PastEvent:
    """An entry in a turn's history, for cards that ask what has happened."""

    event: fx.Event
    player: int
    card: CardDefinition
    pokemon: int


@dataclass(slots=True, eq=False)
class Pokemon:
    """A Pokémon in play, with everything that is on it."""

    number: int
    owner: int
    card: CardDefinition
    turn_played: int  # The turn in which it came into play or evolved.
    beneath: tuple[CardDefinition, ...] = ()  # The cards that it evolved from.
    attached: tuple[CardDefinition, ...] = ()
    damage: int = 0
    conditions: frozenset[Condition] = frozenset()
    hit_by: int = 0  # The attacker that has just damaged it, until that attack is settled.
    last_damage: int = 0  # The damage that this attacker did.
    is_knocked_out: bool = False

    @property
    def name(self) -> str:
        return self.card.name

    @property
    def tool(self) -> CardDefinition | None:
        """Return the attached Tool, or None."""
        return next((card for card in self.attached if card.is_a_tool), None)


@dataclass(slots=True, eq=False)
class PlayerState:
    """One player's cards, and what each player knows about them."""

    deck: list[CardDefinition]  # The top card is last.
    hand: list[CardDefinition] = field(default_factory=list)
    discard: list[CardDefinition] = field(default_factory=list)
    prizes: list[CardDefinition] = field(default_factory=list)
    aside: list[CardDefinition] = field(default_factory=list)  # Cards being looked at.
    playing: list[CardDefinition] = field(default_factory=list)  # A Trainer whose effect runs.
    board: list[Pokemon] = field(default_factory=list)  # The Active Pokémon is first.
    active: Pokemon | None = None  # While it is None, the whole board is the Bench.
    # A shuffle is put off until the order matters, because searches often follow one another.
    needs_shuffle: bool = True
    mulligans: int = 0
    used_once: frozenset[str] = frozenset()  # The once-a-game effects that have been used.
    # What the players know about hidden cards.
    has_searched: bool = False  # A player who has seen the deck knows which cards are Prizes.
    known_top: int = 0  # How many cards on top of the deck this player put there.
    known_bottom: int = 0  # The same for the bottom of the deck.
    shown: tuple[CardDefinition, ...] = ()  # The cards in the hand that the opponent has seen.

    @property
    def bench(self) -> list[Pokemon]:
        """Return the Benched Pokémon, in a new list."""
        return self.board[1:] if self.active else self.board[:]

    def shuffle(self) -> None:
        """Mark the deck as shuffled. `Game.deck_in_order` reorders it when that matters."""
        self.needs_shuffle = True
        self.known_top = self.known_bottom = 0

    def take_from_hand(self, card: CardDefinition, *, unseen: bool = False) -> None:
        """Remove a card from the hand, and update what the opponent knows about the hand.

        If the card leaves `unseen`, the opponent can no longer be sure of any card that is left.
        """
        self.hand.remove(card)
        if self.shown:
            still_known = [] if unseen else list(self.shown)
            if card in still_known:
                still_known.remove(card)
            self.shown = tuple(still_known)


@dataclass(slots=True, eq=False)
class Game:
    """The whole state of a game. Between actions it has either a `decision` or an `outcome`."""

    format: Format
    players: tuple[PlayerState, PlayerState]
    seed: int
    turn: int = 0  # Counts both players' turns, from 1. It is 0 during set-up.
    first: int = 0  # The player who goes first.
    current_player: int = 0  # The player whose turn it is.
    stadium: tuple[CardDefinition, int] | None = None  # The card and its owner.
    other_half: CardDefinition | None = None  # The second card of a Legendary Stadium.
    in_play: dict[int, Pokemon] = field(default_factory=dict)  # By number.
    last_number: int = 0  # The number of the last Pokémon to come into play.
    # What has been used this turn: a `TurnFlag`, an effect's name, or (name, Pokémon number).
    used: set[object] = field(default_factory=set)
    attacker: int = 0  # The Pokémon that has attacked in this turn.
    # The owner of a Stadium that has just left play, who is first to discard from a full Bench.
    trims_bench_first: int | None = None
    history: tuple[PastEvent, ...] = ()  # The events of this turn.
    last_history: tuple[PastEvent, ...] = ()  # The events of the previous turn.
    lasting: tuple[ModifierInForce, ...] = ()  # Temporary modifiers, for this turn or a later one.
    tasks: list[Continuation | PendingStep] = field(default_factory=list)  # The next is last.
    reactions: tuple[Reaction, ...] = ()
    locals: EffectLocals = field(default_factory=EffectLocals)
    decision: Decision | None = None
    outcome: Outcome | None = None
    flips: int = 0  # How many random numbers have been drawn in this turn.
    shuffles: tuple[int, int] = (0, 0)  # How often each deck has been shuffled in this turn.
    log: list[dict[str, Any]] | None = None
    # The modifiers in force. Code that may change them must call `board_changes.gather_modifiers`.
    modifiers: dict[fx.Stat, list[ModifierInForce]] = field(default_factory=dict)
    # Every event that some card reacts to, among the cards that have been in play.
    awaited_events: frozenset[fx.Event] = frozenset()

    def clone(self) -> "Game":
        """Return an independent copy of the game, with no log."""
        game = shallow_copy(self)
        game.in_play = {number: shallow_copy(pokemon) for number, pokemon in self.in_play.items()}
        game.players = (shallow_copy(self.players[0]), shallow_copy(self.players[1]))
        for player in game.players:
            player.deck = player.deck[:]
            player.hand = player.hand[:]
            player.discard = player.discard[:]
            player.prizes = player.prizes[:]
            player.aside = player.aside[:]
            player.playing = player.playing[:]
            player.board = [game.in_play[pokemon.number] for pokemon in player.board]
            if player.active:
                player.active = player.board[0]
        game.used = set(self.used)
        game.tasks = self.tasks[:]
        game.locals = shallow_copy(self.locals)
        game.log = None
        return game

    def deck_in_order(self, index: int) -> list[CardDefinition]:
        """Return a player's deck, after doing any shuffle that was put off."""
        player = self.players[index]
        if player.needs_shuffle:
            player.needs_shuffle = False
            first, second = self.shuffles
            self.shuffles = (first + 1, second) if index == 0 else (first, second + 1)
            salt = (self.seed, self.turn, index, self.shuffles[index])
            player.deck = in_random_order(player.deck, salt)
        return player.deck

    def next_random_number(self) -> int:
        """Draw a large random number. A turn's sequence does not depend on earlier turns."""
        self.flips += 1
        return random_number((self.seed, self.turn, -1, self.flips)) % _RANDOM_RANGE

    def flip_is_heads(self) -> bool:
        """Flip a coin, and return whether it came up heads."""
        return self.next_random_number() < _RANDOM_RANGE // 2

    def push(self, function: Callable[..., None], *arguments: object) -> None:
        """Schedule `function(game, *arguments)`, to run before any task that was pushed earlier."""
        self.tasks.append(Continuation(function, arguments))

    def ask(self, decision: Decision) -> None:
        """Pause the game for a decision, or answer it at once if it has only one option."""
        if len(decision.options) == 1:
            self.answer(decision, decision.options[0])
        else:
            self.decision = decision

    def answer(self, decision: Decision, option: object) -> None:
        """Schedule the work that follows from choosing this option."""
        assert decision.then, "only a TURN decision has no continuation"
        self.push(decision.then.function, *decision.then.arguments, option)

    def log_event(
        self, player: int, kind: str, text: str, *, told: str | None = None, **facts: object
    ) -> None:
        """Add an entry to the log, if the game keeps one.

        `text` says what the player did, without their name. If it names hidden cards, `told` is
        the version that the opponent may see.
        """
        if self.log is not None:
            entry = {"turn": self.turn, "player": player + 1, "kind": kind, **facts, "text": text}
            if told is not None:
                entry["told"] = told
            self.log.append(entry)


def shallow_copy(original: Copied) -> Copied:
    """Copy a dataclass as `copy.copy` does, but several times faster."""
    cls: Any = type(original)
    get_fields = attrgetter(*cls.__match_args__)
    copy: Copied = cls(*get_fields(original))
    return copy
