"""Define how an effect names cards, Pokémon in play and amounts.

Steps and modifiers are built from these values. All are seen from the side of the effect's owner,
so "mine" means the owner's. The names of the classes and fields are a stored format: see `storage`.
"""

import operator
from dataclasses import dataclass
from enum import StrEnum, auto
from typing import Literal, TypeAlias

from deckcheck.cards.card import Category, Condition, Kind
from deckcheck.cards.filters import Cards

ALL = 999  # As a count or an amount, this means "all".
# The most Pokémon that a player can have in play. As the count of a Choose it also means "all",
# but the player picks the order.
FULLEST_BOARD = 9


class Side(StrEnum):
    """Whose cards are meant: the effect's owner's, the opponent's, or both players'."""

    MINE = auto()
    THEIRS = auto()
    BOTH = auto()


class Spot(StrEnum):
    """Which of the Pokémon in play are meant, by their position or their part in the effect."""

    ANY = auto()
    ACTIVE = auto()
    BENCH = auto()
    SELF = auto()  # The attacker, the Ability's Pokémon, or the holder of a Tool or an Energy.
    OTHER = auto()  # Any but SELF.
    IT = auto()  # The last to be chosen, switched in, attached to, or the subject of an event.
    SWITCHED_OUT = auto()  # The one that the last Switch moved to the Bench.


class Zone(StrEnum):
    """A place that cards can be in, or be moved from or to."""

    HAND = auto()
    DECK = auto()  # A move from it is a search. A move from it or to it ends with a shuffle.
    TOP = auto()  # The top of the deck.
    BOTTOM = auto()  # The bottom of the deck.
    DISCARD = auto()
    PRIZES = auto()
    ASIDE = auto()  # Cards being looked at. An effect must move them on before it ends.
    BENCH = auto()  # Only as a destination.
    ATTACHED = auto()
    EVOLVING = auto()  # Only as a destination: onto a Pokémon that the card evolves from.
    STADIUM = auto()  # Only as a source: the Stadium in play, whoever owns it.


@dataclass(frozen=True, slots=True)
class InPlay:
    """All the Pokémon in play that match these fields. As an amount, it is their number."""

    side: Side = Side.MINE  # Not used with SELF, IT or SWITCHED_OUT.
    spot: Spot = Spot.ANY
    cards: Cards | None = None
    having: "Amount" = 1  # A test that each Pokémon must pass, worked out with that one as IT.
    conditions: tuple[Condition, ...] = ()  # If given, each Pokémon has at least one of these.


class Fact(StrEnum):
    """An amount that the game keeps track of."""

    HEADS = auto()  # The number of heads in the last Flip.
    MOVED = auto()  # The cards, Pokémon or counters that the last step took; 0 if declined.
    DEALT = auto()  # The damage that this attack has done to the Defending Pokémon.
    IS_ACTIVE = auto()  # 1 if SELF is in the Active Spot.
    MY_TURN = auto()  # The number of turns that the owner has begun: 1 in their first.
    GOING_FIRST = auto()  # 1 if the owner went first.
    SPARE_ENERGY = auto()  # The Energy on the attacker beyond this attack's cost.
    MY_PRIZES_TAKEN = auto()
    THEIR_PRIZES_TAKEN = auto()


@dataclass(frozen=True, slots=True)
class InZone:
    """The number of matching cards in a hand, deck, discard pile, Prizes or Stadium spot."""

    zone: Zone
    cards: Cards | None = None
    side: Side = Side.MINE


@dataclass(frozen=True, slots=True)
class Attached:
    """The number of matching cards attached to these Pokémon.

    `Cards(Category.ENERGY)` counts units of Energy, and not cards.
    """

    to: InPlay
    cards: Cards


@dataclass(frozen=True, slots=True)
class Measure:
    """One number about a Pokémon, such as its damage counters, summed over these Pokémon.

    "active" is 1 for a Pokémon in the Active Spot. "weakness" is 1 for a Pokémon that is weak to
    the opposing Active Pokémon.
    """

    of: InPlay
    what: Literal[
        "counters",
        "retreat cost",
        "remaining HP",
        "conditions",
        "active",
        "weakness",
        "last damage",
    ] = "counters"


class Event(StrEnum):
    """Something that an effect can react to or ask about.

    Each but the last two has a Pokémon as its subject.
    """

    BENCHED = auto()  # It is put on the Bench from anywhere, in its owner's turn.
    BENCHED_FROM_HAND = auto()
    EVOLVED = auto()  # It is played from the hand to evolve a Pokémon.
    ATTACHED = auto()  # This very Energy is attached to it from the hand.
    GIVEN_ENERGY = auto()  # Any Energy is attached to it from the hand.
    DISCARDED = auto()  # This very Energy is discarded by its holder's attack.
    BECAME_ACTIVE = auto()  # It moves up from the Bench, in its owner's turn.
    WENT_TO_BENCH = auto()  # It leaves the Active Spot, in its owner's turn.
    HEALED = auto()
    DAMAGED = auto()  # An opponent's attack damages it, even if that Knocks it Out.
    KNOCKED_OUT = auto()
    KNOCKED_OUT_BY_DAMAGE = auto()  # By an opponent's attack. Its cards are still attached.
    PLAYED = auto()  # A card is played from the hand. Effects can only ask about this.
    TURN_ENDS = auto()  # The turn of the effect's owner ends.
    CHECKUP = auto()


@dataclass(frozen=True, slots=True)
class Happened:
    """The number of times that an event happened to the owner's cards in one turn."""

    event: Event
    cards: Cards | None = None
    last_turn: bool = False  # Count in the turn before this one, and not in this one.
    to_self: bool = False  # Count only what happened to SELF.


@dataclass(frozen=True, slots=True)
class Sum:
    """The sum of some amounts. As a test, it holds if any of them does."""

    terms: tuple["Amount", ...]


@dataclass(frozen=True, slots=True)
class Product:
    """The product of some amounts. As a test, it holds if all of them do."""

    factors: tuple["Amount", ...]


@dataclass(frozen=True, slots=True)
class Compare:
    """A comparison of two amounts, which is 1 if it holds and 0 if it does not."""

    left: "Amount"
    relation: Literal["<", "<=", "=", ">=", ">"]
    right: "Amount"


RELATIONS = {
    "<": operator.lt,
    "<=": operator.le,
    "=": operator.eq,
    ">=": operator.ge,
    ">": operator.gt,
}

# An amount that is read from the state of the game.
Reading: TypeAlias = Fact | InPlay | InZone | Attached | Measure | Happened
# An amount is also a test, which holds unless it is 0. So a Sum is "or", and a Product "and".
Amount: TypeAlias = int | Reading | Sum | Product | Compare

ANY_CARD = Cards()
POKEMON, TRAINER, ENERGY = (Cards(category) for category in Category)
BASIC_POKEMON, BASIC_ENERGY = Cards(kind=Kind.BASIC), Cards(kind=Kind.BASIC_ENERGY)
SELF, IT = InPlay(spot=Spot.SELF), InPlay(spot=Spot.IT)
MINE, MY_ACTIVE, MY_BENCH = (InPlay(spot=spot) for spot in (Spot.ANY, Spot.ACTIVE, Spot.BENCH))
THEIRS, DEFENDER, THEIR_BENCH = (
    InPlay(Side.THEIRS, spot) for spot in (Spot.ANY, Spot.ACTIVE, Spot.BENCH)
)
SWITCHED_OUT = InPlay(spot=Spot.SWITCHED_OUT)
MY_HAND, THEIR_HAND = InZone(Zone.HAND), InZone(Zone.HAND, side=Side.THEIRS)
MY_PRIZES, THEIR_PRIZES = InZone(Zone.PRIZES), InZone(Zone.PRIZES, side=Side.THEIRS)


def times(number: int, amount: Amount) -> Amount:
    """Return an amount multiplied by a number."""
    if isinstance(amount, int):
        return number * amount
    return amount if number == 1 else Product((number, amount))


def minus(amount: Amount, other: Amount) -> Amount:
    """Return the first amount minus the other."""
    return Sum((amount, times(-1, other)))


def negated(test: Amount) -> Amount:
    """Return a test that holds when this one does not."""
    return Compare(test, "=", 0)


def both(test: Amount, other: Amount) -> Amount:
    """Return a test that holds when both of these do."""
    if test == 1:
        return other
    if other == 1:
        return test
    return Product((test, other))


FIRST_TURN = Compare(Fact.MY_TURN, "=", 1)
FIRST_TURN_GOING_SECOND = Product((FIRST_TURN, negated(Fact.GOING_FIRST)))
