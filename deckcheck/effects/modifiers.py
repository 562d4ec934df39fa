"""Define modifiers: changes that hold for a while, or for as long as a card is in play.

`game/board.py` gathers those in force whenever a rule needs a `Stat`. The names of the classes and
fields are a stored format: see `storage`.
"""

from dataclasses import dataclass
from enum import StrEnum, auto

from deckcheck.cards.card import Condition
from deckcheck.cards.filters import Cards
from deckcheck.effects.values import SELF, Amount, InPlay


class Stat(StrEnum):
    """A number or a rule of the game that a modifier can change."""

    # Numbers, to which `amount` is added.
    HP = auto()
    RETREAT_COST = auto()  # -ALL makes it free.
    ATTACK_COST = auto()  # In Colorless Energy, added after `cost` has replaced the printed cost.
    ANY_ENERGY_LESS = auto()  # An attack may lack this much Energy, of any types.
    DAMAGE_DEALT = auto()  # Before Weakness, to an opposing Active Pokémon that fits `against`.
    DAMAGE_DEALT_ANYWHERE = auto()  # The same, and also to the opponent's Bench.
    DAMAGE_TAKEN = auto()  # After Resistance, from attacks of Pokémon that fit `against`.
    DAMAGE_FROM_OPPONENT = auto()  # The same, but not from its own side's attacks.
    POISON = auto()  # The damage counters that Poison puts on it at the Checkup.
    BURN = auto()  # The same for a Burn.
    PRIZES_GIVEN = auto()  # When Knocked Out by the damage of an attacker that fits `against`.
    # Printed facts, which the modifier's field of the same name replaces.
    WEAKNESS = auto()
    PROVIDES = auto()  # What this Energy provides or, for an Ability, each that fits `against`.
    # Protection from the opponent's cards that fit `against`.
    NO_DAMAGE = auto()  # From attacks that would do `amount` or more.
    FLIP_TO_PREVENT = auto()  # On heads an attack does no damage.
    SURVIVES = auto()  # An attack that would Knock it Out leaves it 10 HP.
    FLIP_TO_SURVIVE = auto()  # The same, but only on heads.
    NO_EFFECTS = auto()  # Of attacks. Counters, conditions, switches and discards are effects.
    NO_ABILITY_EFFECTS = auto()
    NO_TRAINER_EFFECTS = auto()
    NO_COUNTERS = auto()  # From attacks and Abilities.
    NO_CONDITIONS = auto()
    # Bans.
    NO_ATTACK = auto()
    FLIP_TO_ATTACK = auto()  # On tails the attack does not happen.
    NO_RETREAT = auto()
    NO_ABILITIES = auto()
    NO_SELF_KNOCK_OUT = auto()  # It loses the Abilities that have a KnockOut of SELF.
    NO_TOOLS = auto()
    NO_MOVING_COUNTERS = auto()
    NO_HEALING = auto()
    NO_CURE_BY_EVOLVING = auto()  # It keeps the modifier's `conditions` when it evolves.
    # Permissions.
    EVOLVES_AT_ONCE = auto()  # With no wait, into cards that fit `against`; not on turn 1.
    EVOLVES_FIRST_TURN = auto()  # With no wait, and on the first turn too.
    ATTACKS_FIRST_TURN = auto()
    ATTACKS_TWICE = auto()
    EARLIER_ATTACKS = auto()  # It may use the attacks of the cards beneath it.
    IGNORES_EFFECTS = auto()  # Its damage ignores effects on the opponent's Active Pokémon.
    # These two apply to a player, and not to a Pokémon. Only the side of `to` is used.
    NO_PLAYING = auto()  # Cards that fit `against` cannot be played from the hand.
    BENCH_SIZE = auto()


@dataclass(frozen=True, slots=True)
class Modifier:
    """A change to one stat of the Pokémon in `to`.

    `amount` and `when` are worked out with each of those Pokémon as `IT`. A Stadium's modifiers
    hold once for each player, as if that player owned it.
    """

    stat: Stat
    amount: Amount = 0
    to: InPlay = SELF
    against: Cards | None = None  # The other cards that it concerns. Each `Stat` says how.
    when: Amount = 1  # A test that must hold for it to apply.
    attack: str = ""  # If given, it applies only to the attack of this name.
    cost: str | None = None  # A new cost for the attack, as type symbols.
    weakness: str = ""  # The new Weakness as a type's symbol, or "" for no Weakness.
    provides: tuple[str, ...] = ()  # For each unit of Energy, the types that it can be.
    conditions: tuple[Condition, ...] = tuple(Condition)  # The Special Conditions that it is about.
    once_a_game: bool = False
    stacks: bool = True  # If False, a player's second copy adds nothing.
    is_used_up: bool = False  # Its Tool is discarded once it has reduced some damage.
