"""What an effect does. A step that names Pokémon acts on all of them; `Choose` picks some."""

from dataclasses import dataclass
from enum import StrEnum, auto
from typing import TypeAlias

from deckcheck.cards.card import Condition
from deckcheck.cards.filters import Cards
from deckcheck.effects.modifiers import Modifier
from deckcheck.effects.values import (
    ANY_CARD,
    DEFENDER,
    MINE,
    MY_HAND,
    SELF,
    Amount,
    Event,
    InPlay,
    Side,
    Sum,
    Zone,
    minus,
    times,
)

Steps: TypeAlias = tuple["Step", ...]


@dataclass(frozen=True, slots=True)
class Flip:
    """Sets HEADS. `ALL` flips until tails."""

    coins: Amount = 1


@dataclass(frozen=True, slots=True)
class If:
    test: Amount
    then: Steps
    otherwise: Steps = ()


@dataclass(frozen=True, slots=True)
class Repeat:
    times: Amount
    steps: Steps


@dataclass(frozen=True, slots=True)
class OneOf:
    """The owner chooses. With an empty option it is "you may"."""

    options: tuple[Steps, ...]


@dataclass(frozen=True, slots=True)
class Choose:
    """Runs the steps for each of `count` different Pokémon, as IT. `ALL` needs no choice."""

    among: InPlay
    steps: Steps
    count: int = 1
    optional: bool = False  # "Up to".


class Ignores(StrEnum):
    WEAKNESS = auto()
    RESISTANCE = auto()
    EFFECTS = auto()  # Those on the Pokémon that takes the damage.


@dataclass(frozen=True, slots=True)
class Damage:
    """An attack's damage. Weakness and Resistance apply only to the opponent's Active Pokémon."""

    amount: Amount
    to: InPlay = DEFENDER
    ignores: tuple[Ignores, ...] = ()


@dataclass(frozen=True, slots=True)
class PutCounters:
    counters: Amount
    to: InPlay = DEFENDER


@dataclass(frozen=True, slots=True)
class Heal:
    """Sets MOVED to the counters taken off. A PutCounters of MOVED then moves them."""

    amount: Amount  # In HP.
    to: InPlay = SELF
    to_move: bool = False  # It is no healing, but the first half of moving counters.


@dataclass(frozen=True, slots=True)
class Inflict:
    condition: Condition
    to: InPlay = DEFENDER


@dataclass(frozen=True, slots=True)
class Cure:
    to: InPlay = SELF
    conditions: tuple[Condition, ...] = tuple(Condition)


@dataclass(frozen=True, slots=True)
class KnockOut:
    to: InPlay


@dataclass(frozen=True, slots=True)
class Draw:
    """Sets MOVED. An amount below 1 draws nothing, so "until you have 6" is 6 less the hand."""

    count: Amount
    side: Side = Side.MINE


@dataclass(frozen=True, slots=True)
class Move:
    """Cards from one zone to another, as many as there are if fewer. Sets MOVED, in cards.

    The effect's owner chooses them one by one, unless they are ALL, on TOP or at random. A search
    of the deck for anything but ANY_CARD may always find nothing. To ATTACHED or EVOLVING, the
    owner also chooses where each goes, and that Pokémon becomes IT. A count of ENERGY taken from
    ATTACHED is in Energy, so one card may pay for two. Cards put on TOP go on a shuffled deck if
    they came from a search of it.
    """

    from_zone: Zone
    to: Zone
    cards: Cards = ANY_CARD
    count: Amount = 1
    optional: bool = False  # "Up to", or with ALL "any number".
    side: Side = Side.MINE  # Whose zones. With BOTH, each player does it, and chooses.
    holders: InPlay = SELF  # Of cards that are ATTACHED. Those go to their owner's zone.
    onto: InPlay = MINE  # For ATTACHED or EVOLVING as the destination.
    at_least: int = 0  # Of an optional move, if there are so many.
    they_choose: bool = False
    at_random: bool = False
    different_types: bool = False
    skips_a_stage: bool = False  # As Rare Candy does.
    at_once: bool = False  # It may evolve a Pokémon on the first turn, or one that is new in play.


@dataclass(frozen=True, slots=True)
class Switch:
    """One of these Benched Pokémon becomes Active, and IT. Sets MOVED."""

    among: InPlay
    they_choose: bool = False


@dataclass(frozen=True, slots=True)
class PickUp:
    """Takes Pokémon out of play, with the cards beneath them."""

    pokemon: InPlay
    to: Zone = Zone.HAND
    attachments_to: Zone = Zone.HAND


class Until(StrEnum):
    THIS_TURN = auto()
    THEIR_NEXT_TURN = auto()  # It holds during that turn.
    MY_NEXT_TURN = auto()  # Likewise.


@dataclass(frozen=True, slots=True)
class Lasting:
    """A modifier with an end.

    One that is `to` SELF, IT or an Active Pokémon stays with that very Pokémon. If an attack put it
    there, it also ends when the Pokémon evolves or goes to the Bench.
    """

    modifier: Modifier
    until: Until
    on_a_chosen_attack: bool = False  # The owner names one of that Pokémon's attacks.


@dataclass(frozen=True, slots=True)
class UseAttack:
    """The owner chooses an attack of one of these Pokémon, and uses it as this attack."""

    of: InPlay


@dataclass(frozen=True, slots=True)
class RevealHand:
    """The opponent's."""


@dataclass(frozen=True, slots=True)
class EndTurn:
    pass


PlainStep: TypeAlias = (
    Damage | PutCounters | Heal | Inflict | Cure | KnockOut | Draw | Move | Switch | PickUp
    | Lasting | UseAttack | RevealHand | EndTurn
)  # fmt: skip
Branching: TypeAlias = If | Repeat | OneOf | Choose
Step: TypeAlias = PlainStep | Flip | Branching


class Use(StrEnum):
    ONCE_A_TURN = auto()  # For each Pokémon; for a Stadium, for each player.
    AT_WILL = auto()


@dataclass(frozen=True, slots=True)
class Effect:
    """An attack, a Trainer's play, an Ability, or a reaction to an event.

    An attack's steps include its Damage. A reaction always runs if `needs` held at the event, with
    the event's subject as IT; one that says "you may" starts with a OneOf.
    """

    steps: Steps
    needs: Amount = 1
    price: Move | None = None  # Paid first, and in full.
    when: Use | Event = Use.ONCE_A_TURN  # Not used for an attack, an Item or a Supporter.
    subject: InPlay = SELF  # Of the event.
    once_by_name: bool = False  # "You can't use more than 1 … each turn."
    once_a_turn: bool = False  # Of a reaction, for each Pokémon.
    on_first_turn: bool = False  # A Supporter or an attack that the first player may use at once.


@dataclass(frozen=True, slots=True)
class CardText:
    """All that a Trainer, a Special Energy or an Ability does."""

    effects: tuple[Effect, ...] = ()
    modifiers: tuple[Modifier, ...] = ()
    attaches_to: Cards | None = None  # On any other Pokémon it is discarded.
    stays_discarded: bool = False  # It cannot go from the discard pile to the hand or the deck.


def draw_until(size: Amount) -> Draw:
    return Draw(minus(size, MY_HAND))


def fills_the_hand(draw: Draw) -> bool:
    """Whether it draws until the hand has some size."""
    return isinstance(draw.count, Sum) and times(-1, MY_HAND) in draw.count.terms
