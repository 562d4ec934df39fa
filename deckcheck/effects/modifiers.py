"""What holds for a while, or for as long as a card is in play."""

from dataclasses import dataclass
from enum import StrEnum, auto

from deckcheck.cards.card import Condition
from deckcheck.cards.filters import Cards
from deckcheck.effects.values import SELF, Amount, InPlay


class Stat(StrEnum):
    """What a rule asks the board for."""

    # Numbers, to which `amount` is added.
    HP = auto()
    RETREAT_COST = auto()  # -ALL makes it free.
    ATTACK_COST = auto()  # In Colorless, after `cost` has replaced the printed one.
    ANY_ENERGY_LESS = auto()  # An attack may lack this much Energy, of any types.
    DAMAGE_DEALT = auto()  # To the opponent's Active Pokémon, if `against` it, before Weakness.
    DAMAGE_DEALT_ANYWHERE = auto()  # Likewise, and to their Bench.
    DAMAGE_TAKEN = auto()  # From attacks of Pokémon that it is `against`, after Resistance.
    DAMAGE_FROM_OPPONENT = auto()  # Likewise, but not from its own side's attacks.
    POISON = auto()  # Counters at the Checkup.
    BURN = auto()
    PRIZES_GIVEN = auto()  # When Knocked Out by the damage of an attacker that it is `against`.
    # Printed facts, which a field of the same name replaces.
    WEAKNESS = auto()
    PROVIDES = auto()  # Of the Energy with this text, or of each one that an Ability is `against`.
    # Shields, from the opponent's cards that they are `against`.
    NO_DAMAGE = auto()  # From attacks that would do `amount` or more.
    FLIP_TO_PREVENT = auto()  # On heads an attack does no damage.
    SURVIVES = auto()  # An attack that would Knock it Out leaves it 10 HP.
    FLIP_TO_SURVIVE = auto()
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
    NO_CURE_BY_EVOLVING = auto()  # Of its `conditions`.
    # Permissions.
    EVOLVES_AT_ONCE = auto()  # Into cards that it is `against`, but not on the first turn.
    EVOLVES_FIRST_TURN = auto()  # At once, and on the first turn too.
    ATTACKS_FIRST_TURN = auto()
    ATTACKS_TWICE = auto()
    EARLIER_ATTACKS = auto()  # It may use those of the cards beneath it.
    IGNORES_EFFECTS = auto()  # Its damage ignores those on the opponent's Active Pokémon.
    # These two are a player's. Only the side of `to` is used.
    NO_PLAYING = auto()  # Of the cards that it is `against`, from the hand.
    BENCH_SIZE = auto()


@dataclass(frozen=True, slots=True)
class Modifier:
    """A change to some Pokémon. `amount` and `when` are worked out with each of them as IT.

    A Stadium's hold once for each player, as if that player owned it.
    """

    stat: Stat
    amount: Amount = 0
    to: InPlay = SELF
    against: Cards | None = None
    when: Amount = 1
    attack: str = ""  # Only for the attack of this name.
    cost: str | None = None  # As type symbols.
    weakness: str = ""  # A type's symbol, or none.
    provides: tuple[str, ...] = ()  # For each unit of Energy, the types that it can be.
    conditions: tuple[Condition, ...] = tuple(Condition)  # Those that it is about.
    once_a_game: bool = False
    stacks: bool = True  # Else a player's second one adds nothing.
    is_used_up: bool = False  # Its Tool is discarded once it has lessened some damage.
