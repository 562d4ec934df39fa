"""What an effect does. A step that names Pokémon acts on all of them; `Choose` picks some."""

from dataclasses import dataclass
from enum import StrEnum, auto
from typing import TypeAlias

from deckcheck.cards.card import Condition
from deckcheck.cards.effects.values import (
    ANY_CARD,
    DEFENDER,
    MINE,
    SELF,
    Amount,
    Cards,
    Event,
    InPlay,
    Side,
    Zone,
)

ALL = 999  # As a count or an amount.
Steps: TypeAlias = tuple["Step", ...]


class Stat(StrEnum):
    """What a rule asks the board for. `amount` adds to a number; the others just hold."""

    HP = auto()
    RETREAT_COST = auto()  # -ALL makes it free.
    ATTACK_COST = auto()  # In Colorless; or `value` is the whole cost, as type symbols.
    DAMAGE_DEALT = auto()  # To the opponent's Active Pokémon, if `against` it, before Weakness.
    DAMAGE_TAKEN = auto()  # From attacks of Pokémon that it is `against`, after Resistance.
    POISON = auto()  # More counters at the Checkup.
    PRIZES_GIVEN = auto()  # When Knocked Out by the damage of an attacker that it is `against`.
    WEAKNESS = auto()  # `value` is the type's symbol, or "" for none.
    PROVIDES = auto()  # `value` is units with commas between: "G,G". For the Energy it is on,
    # or from an Ability, for each attached Energy that it is `against`.
    NO_DAMAGE = auto()  # From the opponent's attacks, by Pokémon that it is `against`.
    NO_EFFECTS = auto()  # Likewise. Counters, conditions, switches and discards are effects.
    NO_COUNTERS = auto()  # From the opponent's attacks and Abilities.
    NO_CONDITIONS = auto()
    NO_ATTACK = auto()
    FLIP_TO_ATTACK = auto()  # On tails the attack does not happen.
    NO_RETREAT = auto()
    NO_ABILITIES = auto()
    NO_SELF_KNOCK_OUT = auto()  # It loses the Abilities that have a KnockOut of SELF.
    NO_TOOLS = auto()
    NO_MOVING_COUNTERS = auto()
    EVOLVES_AT_ONCE = auto()  # Into cards that it is `against`, but not on the first turn.
    ATTACKS_TWICE = auto()
    EARLIER_ATTACKS = auto()  # It may use those of the cards beneath it.
    # These two are a player's. Only the side of `to` is used.
    NO_PLAYING = auto()  # Of the cards that it is `against`, from the hand.
    BENCH_SIZE = auto()


@dataclass(frozen=True, slots=True)
class Modifier:
    """Something that lasts. A Stadium's hold once for each player, as if that player owned it."""

    stat: Stat
    amount: int = 0
    to: InPlay = SELF
    against: Cards | None = None
    when: Amount = 1
    attack: str = ""  # Only for the attack of this name.
    value: str = ""
    once_a_game: bool = False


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
    condition: Condition | None  # None cures them all.
    to: InPlay = DEFENDER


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

    origin: Zone
    to: Zone
    cards: Cards = ANY_CARD
    count: Amount = 1
    optional: bool = False  # "Up to", or with ALL "any number".
    side: Side = Side.MINE  # Whose zones. With BOTH, each player does it, and chooses.
    holders: InPlay = SELF  # For ATTACHED as the origin; the cards go to their owner's zone.
    onto: InPlay = MINE  # For ATTACHED or EVOLVING as the destination.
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


Step: TypeAlias = (
    Flip | If | Repeat | OneOf | Choose | Damage | PutCounters | Heal | Inflict | KnockOut | Draw
    | Move | Switch | PickUp | Lasting | UseAttack | RevealHand | EndTurn
)  # fmt: skip


class Use(StrEnum):
    ONCE_A_TURN = auto()  # For each Pokémon; for a Stadium, for each player.
    AT_WILL = auto()


@dataclass(frozen=True, slots=True)
class Effect:
    """An attack, a Trainer's play, an Ability, or a reaction to an event.

    An attack's steps include its Damage. A reaction always runs if `needs` holds, with the event's
    subject as IT; one that says "you may" starts with a OneOf.
    """

    steps: Steps
    needs: Amount = 1
    price: Move | None = None  # Paid first, and in full.
    when: Use | Event = Use.ONCE_A_TURN  # Not used for an attack, an Item or a Supporter.
    subject: InPlay = SELF  # Of the event.
    once_by_name: bool = False  # "You can't use more than 1 … each turn."
    on_first_turn: bool = False  # A Supporter or an attack that the first player may use at once.


@dataclass(frozen=True, slots=True)
class Text:
    """All that a Trainer, a Special Energy or an Ability does."""

    effects: tuple[Effect, ...] = ()
    modifiers: tuple[Modifier, ...] = ()
    attaches_to: Cards | None = None
