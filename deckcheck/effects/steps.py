"""Define the steps that an effect is made of, and the effects of a whole card.

A step that names a group of Pokémon acts on all of them; wrap it in `Choose` to pick some. The
names of the classes and fields are a stored format: see `storage`.
"""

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
    """A step that flips coins and sets `Fact.HEADS`. With `ALL` coins, it flips until tails."""

    coins: Amount = 1


@dataclass(frozen=True, slots=True)
class If:
    """A step that runs `then` if the test is not 0, and `otherwise` if it is."""

    test: Amount
    then: Steps
    otherwise: Steps = ()


@dataclass(frozen=True, slots=True)
class Repeat:
    """A step that runs its inner steps a number of times."""

    times: Amount
    steps: Steps


@dataclass(frozen=True, slots=True)
class OneOf:
    """A step in which the effect's owner picks an option. An empty option means "you may"."""

    options: tuple[Steps, ...]


@dataclass(frozen=True, slots=True)
class Choose:
    """A step that picks `count` different Pokémon, and runs its steps with each one as `IT`.

    A count of `ALL` takes every Pokémon, so the player has nothing to choose.
    """

    among: InPlay
    steps: Steps
    count: int = 1
    optional: bool = False  # The text says "up to", so the player may pick fewer.


class Ignores(StrEnum):
    """Something that an attack's damage is not affected by."""

    WEAKNESS = auto()
    RESISTANCE = auto()
    EFFECTS = auto()  # Any effects on the Pokémon that takes the damage.


@dataclass(frozen=True, slots=True)
class Damage:
    """A step that does an attack's damage.

    Weakness and Resistance apply only to the opponent's Active Pokémon.
    """

    amount: Amount
    to: InPlay = DEFENDER
    ignores: tuple[Ignores, ...] = ()


@dataclass(frozen=True, slots=True)
class PutCounters:
    """A step that puts damage counters on Pokémon."""

    counters: Amount
    to: InPlay = DEFENDER


@dataclass(frozen=True, slots=True)
class Heal:
    """A step that heals damage, and sets `Fact.MOVED` to the number of counters taken off.

    To move damage counters, follow it with a `PutCounters` of `Fact.MOVED`.
    """

    amount: Amount  # In HP.
    to: InPlay = SELF
    to_move: bool = False  # This is the first half of moving counters, and is not healing.


@dataclass(frozen=True, slots=True)
class Inflict:
    """A step that gives Pokémon a Special Condition."""

    condition: Condition
    to: InPlay = DEFENDER


@dataclass(frozen=True, slots=True)
class Cure:
    """A step that removes Special Conditions from Pokémon."""

    to: InPlay = SELF
    conditions: tuple[Condition, ...] = tuple(Condition)


@dataclass(frozen=True, slots=True)
class KnockOut:
    """A step that Knocks Out Pokémon, whatever their HP."""

    to: InPlay


@dataclass(frozen=True, slots=True)
class Draw:
    """A step that draws cards, and sets `Fact.MOVED` to the number drawn.

    A count below 1 draws nothing, so "until you have 6" is written as 6 minus the hand's size.
    """

    count: Amount
    side: Side = Side.MINE


@dataclass(frozen=True, slots=True)
class Move:
    """A step that moves cards between zones, and sets `Fact.MOVED` to the number of cards moved.

    If there are fewer than `count`, it moves those that there are. The effect's owner chooses the
    cards one by one, unless the count is `ALL`, they come from `TOP`, or they are taken at random.
    A search of the deck may always find nothing, unless it is for `ANY_CARD`.

    When cards go to `ATTACHED` or `EVOLVING`, the owner also chooses a Pokémon for each, and that
    Pokémon becomes `IT`. When `ENERGY` is taken from `ATTACHED`, the count is in units of Energy,
    so one card may pay for two. When cards found in the deck go on `TOP`, the deck is shuffled
    first.
    """

    from_zone: Zone
    to: Zone
    cards: Cards = ANY_CARD
    count: Amount = 1
    optional: bool = False  # The text says "up to", or "any number" if the count is ALL.
    side: Side = Side.MINE  # Whose zones these are. With BOTH, each player moves and chooses.
    # The Pokémon that ATTACHED cards are taken from. Such cards go to their own player's zone.
    holders: InPlay = SELF
    onto: InPlay = MINE  # The Pokémon that may receive cards that go to ATTACHED or EVOLVING.
    at_least: int = 0  # The fewest cards that an optional move must take, if there are so many.
    they_choose: bool = False  # The opponent chooses the cards.
    at_random: bool = False
    different_types: bool = False  # No two of the cards may have the same type.
    skips_a_stage: bool = False  # It evolves a Basic Pokémon into a Stage 2, as Rare Candy does.
    at_once: bool = False  # It may evolve a Pokémon on the first turn, or one that is new in play.


@dataclass(frozen=True, slots=True)
class Switch:
    """A step that makes one of these Benched Pokémon Active and `IT`, and sets `Fact.MOVED`."""

    among: InPlay
    they_choose: bool = False  # The opponent chooses the Pokémon.


@dataclass(frozen=True, slots=True)
class PickUp:
    """A step that takes Pokémon out of play, with the cards beneath them."""

    pokemon: InPlay
    to: Zone = Zone.HAND
    attachments_to: Zone = Zone.HAND


class Until(StrEnum):
    """The turn at whose end a `Lasting` modifier stops."""

    THIS_TURN = auto()
    THEIR_NEXT_TURN = auto()  # It holds during that turn.
    MY_NEXT_TURN = auto()  # It holds during that turn.


@dataclass(frozen=True, slots=True)
class Lasting:
    """A step that puts a modifier in force until the end of some turn.

    A modifier on `SELF`, `IT` or an Active Pokémon stays with that very Pokémon. If an attack put
    it there, it also ends when the Pokémon evolves or goes to the Bench.
    """

    modifier: Modifier
    until: Until
    on_a_chosen_attack: bool = False  # The owner names one of that Pokémon's attacks.


@dataclass(frozen=True, slots=True)
class UseAttack:
    """A step in which the owner picks an attack of these Pokémon, and uses it as this attack."""

    of: InPlay


@dataclass(frozen=True, slots=True)
class RevealHand:
    """A step that shows the opponent's hand to the effect's owner."""


@dataclass(frozen=True, slots=True)
class EndTurn:
    """A step that ends the turn of the effect's owner."""


# A plain step acts on the game. A branching step holds other steps.
PlainStep: TypeAlias = (
    Damage | PutCounters | Heal | Inflict | Cure | KnockOut | Draw | Move | Switch | PickUp
    | Lasting | UseAttack | RevealHand | EndTurn
)  # fmt: skip
Branching: TypeAlias = If | Repeat | OneOf | Choose
Step: TypeAlias = PlainStep | Flip | Branching


class Use(StrEnum):
    """How often a player may choose to use an effect."""

    ONCE_A_TURN = auto()  # Once for each Pokémon, or for each player if the card is a Stadium.
    AT_WILL = auto()  # As often as the player likes.


@dataclass(frozen=True, slots=True)
class Effect:
    """An attack, the play of a Trainer, an Ability, or a reaction to an event.

    An attack's steps include its `Damage`. A reaction always runs if `needs` held when the event
    happened, with the event's subject as `IT`. A reaction that says "you may" starts with a
    `OneOf`.
    """

    steps: Steps
    needs: Amount = 1  # A test that must hold for the effect to be used.
    price: Move | None = None  # A cost that must be paid in full before the steps run.
    when: Use | Event = Use.ONCE_A_TURN  # Not used for an attack, an Item or a Supporter.
    subject: InPlay = SELF  # The Pokémon that the event must happen to.
    once_by_name: bool = False  # "You can't use more than 1 … each turn."
    once_a_turn: bool = False  # The reaction runs at most once a turn for each Pokémon.
    on_first_turn: bool = False  # A Supporter or an attack that the first player may use at once.


@dataclass(frozen=True, slots=True)
class CardText:
    """Everything that a Trainer, a Special Energy or an Ability does."""

    effects: tuple[Effect, ...] = ()
    modifiers: tuple[Modifier, ...] = ()
    attaches_to: Cards | None = None  # The Pokémon that may hold it. Any other discards it.
    stays_discarded: bool = False  # It cannot go from the discard pile to the hand or the deck.


def draw_until(size: Amount) -> Draw:
    """Return a step that draws until the hand has `size` cards."""
    return Draw(minus(size, MY_HAND))


def fills_the_hand(draw: Draw) -> bool:
    """Return whether the step draws until the hand has some size, and not a fixed number."""
    return isinstance(draw.count, Sum) and times(-1, MY_HAND) in draw.count.terms
