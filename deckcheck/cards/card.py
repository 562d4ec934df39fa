"""One print of a card, and what follows from its facts."""

import re
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple

from deckcheck.cards.names import limit_key


class Category(StrEnum):
    POKEMON = "Pokémon"
    TRAINER = "Trainer"
    ENERGY = "Energy"


class Kind(StrEnum):
    """A Pokémon's stage, or the subtype of a Trainer or an Energy."""

    BASIC = "Basic"
    STAGE_1 = "Stage 1"
    STAGE_2 = "Stage 2"
    VMAX = "VMAX"
    VSTAR = "VSTAR"
    MEGA = "MEGA"
    BREAK = "BREAK"
    LEVEL_UP = "Level-Up"
    V_UNION = "V-UNION"
    LEGEND = "LEGEND"
    RESTORED = "Restored"
    SOME_POKEMON = "Pokémon"

    ITEM = "Item"
    TOOL = "Tool"
    SUPPORTER = "Supporter"
    STADIUM = "Stadium"
    SOME_TRAINER = "Trainer"

    BASIC_ENERGY = "Basic Energy"
    SPECIAL_ENERGY = "Special Energy"


TRAINER_KINDS = frozenset({Kind.ITEM, Kind.TOOL, Kind.SUPPORTER, Kind.STADIUM, Kind.SOME_TRAINER})
ENERGY_KINDS = frozenset({Kind.BASIC_ENERGY, Kind.SPECIAL_ENERGY})
EVOLUTION_KINDS = frozenset(
    {Kind.STAGE_1, Kind.STAGE_2, Kind.VMAX, Kind.VSTAR, Kind.MEGA, Kind.BREAK, Kind.LEVEL_UP}
)


class Tag(StrEnum):
    """A label on a card, or a rule in its text that matters outside a game."""

    ACE_SPEC = "ACE SPEC"
    RADIANT = "Radiant"
    PRISM_STAR = "Prism Star"
    STAR = "Pokémon Star"
    TERA = "Tera"
    ANCIENT = "Ancient"
    FUTURE = "Future"
    SINGLE_STRIKE = "Single Strike"
    RAPID_STRIKE = "Rapid Strike"
    FUSION_STRIKE = "Fusion Strike"
    ANY_TYPE = "can provide any type"
    ONE_PER_DECK = "one per deck"
    NEO_UNOWN = "Neo Unown"
    ANY_NUMBER = "any number per deck"
    OPTIONAL_STARTER = "optional starter"
    STARTS_GOING_SECOND = "starts only going second"
    CANNOT_START = "cannot start"
    BARRED = "barred from tournaments"
    NOT_A_REPRINT = "not a reprint"
    DOUBTFUL_REPRINT = "doubtful reprint"


class Condition(StrEnum):
    ASLEEP = "Asleep"
    BURNED = "Burned"
    CONFUSED = "Confused"
    PARALYZED = "Paralyzed"
    POISONED = "Poisoned"


class Attack(NamedTuple):
    name: str
    cost: str = ""  # A type symbol for each Energy: "RPC".
    damage: str = ""  # As printed: "70", "30+", "20×".
    inflicts: tuple[Condition, ...] = ()
    inflicts_on_heads: tuple[Condition, ...] = ()

    @property
    def base_damage(self) -> int:
        return int(self.damage.rstrip("+×-") or 0)


_TWO_PRIZES = re.compile(r"( ex|-EX|-GX| V| VSTAR|& .* LEGEND)$")
_THREE_PRIZES = re.compile(r"(^Mega .* ex| VMAX| V-UNION|& .*-GX)$")


@dataclass(frozen=True, eq=False)
class Card:
    """One print. `same_card` says which prints are interchangeable."""

    name: str
    kind: Kind
    set: str = ""
    number: str = ""
    mark: str = ""
    tags: frozenset[Tag] = frozenset()
    hp: int = 0
    types: str = ""  # Type symbols, as are weakness ("D×2") and resistance ("F-30").
    evolves_from: str = ""
    retreat: int = 0
    weakness: str = ""
    resistance: str = ""
    abilities: tuple[str, ...] = ()
    provides: tuple[str, ...] = ()  # For each unit of Energy, the types that it can be.
    attacks: tuple[Attack, ...] = ()

    def __str__(self) -> str:
        return f"{self.name} {self.print_code}".rstrip()

    @property
    def print_code(self) -> str:
        return f"{self.set} {self.number}".strip()

    @cached_property
    def category(self) -> Category:
        if self.kind in TRAINER_KINDS:
            return Category.TRAINER
        return Category.ENERGY if self.kind in ENERGY_KINDS else Category.POKEMON

    @cached_property
    def is_pokemon(self) -> bool:
        return self.category is Category.POKEMON

    @cached_property
    def is_basic_energy(self) -> bool:
        return self.kind is Kind.BASIC_ENERGY

    @cached_property
    def is_starter(self) -> bool:
        """A Basic Pokémon that can begin a game, and so prevents a mulligan."""
        return self.kind is Kind.BASIC and Tag.CANNOT_START not in self.tags

    @cached_property
    def limit_key(self) -> str:
        """Equal for cards that the rules count as one name."""
        return limit_key(self.name)

    @cached_property
    def prize_value(self) -> int:
        if _THREE_PRIZES.search(self.name):
            return 3
        return 2 if _TWO_PRIZES.search(self.name) else 1

    @cached_property
    def has_rule_box(self) -> bool:
        boxed_pokemon = self.is_pokemon and (self.prize_value > 1 or self.kind is Kind.BREAK)
        return boxed_pokemon or bool(self.tags & {Tag.RADIANT, Tag.PRISM_STAR})

    @cached_property
    def _function(self) -> tuple[object, ...]:
        superseded = Tag.NOT_A_REPRINT in self.tags
        identity = (self.limit_key, self.category, self.is_basic_energy, superseded)
        if not self.is_pokemon:
            return identity
        # Weakness and Resistance are left out: the sources lack them on hundreds of prints.
        attacks = [(sorted(attack.cost), attack.base_damage) for attack in self.attacks]
        abilities = [ability.casefold() for ability in self.abilities]
        return (*identity, self.kind, self.hp, sorted(self.types), abilities, attacks)

    def same_card(self, other: "Card") -> bool:
        if self._function != other._function:
            return False
        # True reprints sometimes rename an attack; they then share a regulation mark.
        return (bool(self.mark) and self.mark == other.mark) or all(
            mine.name.casefold() == theirs.name.casefold()
            for mine, theirs in zip(self.attacks, other.attacks, strict=True)
        )

    def describe_kind(self) -> str:
        """The kind as a noun phrase: "a Stage 1 Pokémon", "an Item"."""
        if self.kind is Kind.SOME_POKEMON:
            return "a Pokémon of unknown stage"
        if self.kind is Kind.ITEM:
            return "an Item"
        return f"a {self.kind} Pokémon" if self.is_pokemon else f"a {self.kind}"
