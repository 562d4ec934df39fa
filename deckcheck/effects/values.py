"""Which cards, which Pokémon and how many. All are seen from the side of the effect's owner."""

import operator
from dataclasses import dataclass
from enum import StrEnum, auto
from typing import Literal, TypeAlias

from deckcheck.cards.card import Category, Condition, Kind
from deckcheck.cards.filters import Cards

ALL = 999  # As a count or an amount.
FULLEST_BOARD = 9  # As the count of a Choose it is all of them too, but in the order chosen.


class Side(StrEnum):
    MINE = auto()
    THEIRS = auto()
    BOTH = auto()


class Spot(StrEnum):
    ANY = auto()
    ACTIVE = auto()
    BENCH = auto()
    SELF = auto()  # The attacker, the Ability's Pokémon, or the holder of a Tool or an Energy.
    OTHER = auto()  # Any but SELF.
    IT = auto()  # The last to be chosen, switched in, attached to, or the subject of an event.
    SWITCHED_OUT = auto()  # The one that the last Switch moved to the Bench.


class Zone(StrEnum):
    HAND = auto()
    DECK = auto()  # From it is a search, and to it a shuffle. Both end with the deck shuffled.
    TOP = auto()  # Of the deck.
    BOTTOM = auto()
    DISCARD = auto()
    PRIZES = auto()
    ASIDE = auto()  # Being looked at. An effect must move these cards on before it ends.
    BENCH = auto()  # Only as a destination.
    ATTACHED = auto()
    EVOLVING = auto()  # Only as a destination: onto a Pokémon that the card evolves from.
    STADIUM = auto()  # Only to move from, whoever owns it.


@dataclass(frozen=True, slots=True)
class InPlay:
    """Every Pokémon in play that fits. As an amount, how many there are."""

    side: Side = Side.MINE  # Not used with SELF, IT or SWITCHED_OUT.
    spot: Spot = Spot.ANY
    cards: Cards | None = None
    having: "Amount" = 1  # Worked out for each Pokémon, with that one as IT.
    conditions: tuple[Condition, ...] = ()  # It has at least one of these.


class Fact(StrEnum):
    """An amount that the game keeps."""

    HEADS = auto()  # Of the last Flip.
    MOVED = auto()  # The cards, Pokémon or counters that the last step took; 0 if declined.
    DEALT = auto()  # The damage that this attack has done to the Defending Pokémon.
    IS_ACTIVE = auto()  # SELF is in the Active Spot.
    MY_TURN = auto()  # 1 in its owner's first turn.
    GOING_FIRST = auto()
    SPARE_ENERGY = auto()  # On the attacker, beyond this attack's cost.
    MY_PRIZES_TAKEN = auto()
    THEIR_PRIZES_TAKEN = auto()


@dataclass(frozen=True, slots=True)
class InZone:
    """How many such cards are in a hand, a deck, a discard pile, the Prizes or the Stadium spot."""

    zone: Zone
    cards: Cards | None = None
    side: Side = Side.MINE


@dataclass(frozen=True, slots=True)
class Attached:
    """How many such cards these Pokémon hold. `Cards(Category.ENERGY)` counts Energy, not cards."""

    to: InPlay
    cards: Cards


@dataclass(frozen=True, slots=True)
class Measure:
    """The sum over these Pokémon of one of their numbers.

    "active" is 1 in the Active Spot, and "weakness" 1 if the opposing Active Pokémon hits it.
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
    """What an effect can wait for, or ask about. Each but the last two has a Pokémon as subject."""

    BENCHED = auto()  # From anywhere, in its owner's turn.
    BENCHED_FROM_HAND = auto()
    EVOLVED = auto()  # From the hand.
    ATTACHED = auto()  # This very Energy, from the hand.
    GIVEN_ENERGY = auto()  # Any Energy, from the hand.
    DISCARDED = auto()  # This very Energy, by its holder's attack.
    BECAME_ACTIVE = auto()  # From the Bench, in its owner's turn.
    WENT_TO_BENCH = auto()  # From the Active Spot, in its owner's turn.
    HEALED = auto()
    DAMAGED = auto()  # By an opponent's attack, even if that Knocks it Out.
    KNOCKED_OUT = auto()
    KNOCKED_OUT_BY_DAMAGE = auto()  # Of an opponent's attack. Its cards are still attached.
    PLAYED = auto()  # A card from the hand. Only to ask about.
    TURN_ENDS = auto()  # Its owner's.
    CHECKUP = auto()


@dataclass(frozen=True, slots=True)
class Happened:
    """How often it happened to the owner's cards: in this turn, or else in the one before."""

    event: Event
    cards: Cards | None = None
    last_turn: bool = False
    to_self: bool = False


@dataclass(frozen=True, slots=True)
class Sum:
    terms: tuple["Amount", ...]


@dataclass(frozen=True, slots=True)
class Product:
    factors: tuple["Amount", ...]


@dataclass(frozen=True, slots=True)
class Compare:
    """1 if it holds, and else 0."""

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

Reading: TypeAlias = Fact | InPlay | InZone | Attached | Measure | Happened  # Read off the game.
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
    if isinstance(amount, int):
        return number * amount
    return amount if number == 1 else Product((number, amount))


def minus(amount: Amount, other: Amount) -> Amount:
    return Sum((amount, times(-1, other)))


def negated(test: Amount) -> Amount:
    return Compare(test, "=", 0)


def both(test: Amount, other: Amount) -> Amount:
    """A test that holds when these two do."""
    return other if test == 1 else test if other == 1 else Product((test, other))


FIRST_TURN = Compare(Fact.MY_TURN, "=", 1)
FIRST_TURN_GOING_SECOND = Product((FIRST_TURN, negated(Fact.GOING_FIRST)))
