"""One print of a card, and what follows from its facts."""

import re
from dataclasses import dataclass, field
from enum import StrEnum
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
    COPIES_ATTACKS = "copies attacks"  # Of its owner's Pokémon, by a text that is not compiled.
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


UNKNOWN_EFFECT = "?"  # A text is not known, or could not be compiled.


class Attack(NamedTuple):
    name: str
    cost: str = ""  # A type symbol for each Energy: "RPC".
    damage: str = ""  # As printed: "70", "30+", "20×".
    inflicts: tuple[Condition, ...] = ()
    inflicts_on_heads: tuple[Condition, ...] = ()
    effect: str = ""  # Empty with no text; else UNKNOWN_EFFECT, or a line for `load_effect`.

    @property
    def base_damage(self) -> int:
        return int(self.damage.rstrip("+×-") or 0)


_TWO_PRIZES = re.compile(r"( ex|-EX|-GX| V| VSTAR|& .* LEGEND)$")
_THREE_PRIZES = re.compile(r"(^Mega .* ex| VMAX| V-UNION|& .*-GX)$")
_BOXED_TAGS = frozenset({Tag.RADIANT, Tag.PRISM_STAR})
_CATEGORIES = (
    dict.fromkeys(Kind, Category.POKEMON)
    | dict.fromkeys(TRAINER_KINDS, Category.TRAINER)
    | dict.fromkeys(ENERGY_KINDS, Category.ENERGY)
)


@dataclass(eq=False, slots=True)
class Card:
    """One print. `same_card` says which prints are interchangeable. Never changed once made."""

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
    # For each Ability, or for a Trainer or a Special Energy: a line for `load_text`, or
    # UNKNOWN_EFFECT. With no text to compile, it is empty.
    effects: tuple[str, ...] = ()
    assumed: tuple[str, ...] = ()  # The facts that the data lacks and other cards supply.
    weakness_is_unknown: bool = False

    # Derived once, since checks and games read them in their innermost loops.
    print_code: str = field(init=False)
    limit_key: str = field(init=False)  # Equal for cards that the rules count as one name.
    category: Category = field(init=False)
    is_pokemon: bool = field(init=False)
    is_basic_energy: bool = field(init=False)
    is_starter: bool = field(init=False)  # A Basic that can begin a game, and so keeps a hand.
    _function: tuple[object, ...] = field(init=False, default=())

    def __post_init__(self) -> None:
        self.print_code = f"{self.set} {self.number}".strip()
        self.limit_key = limit_key(self.name)
        self.category = _CATEGORIES[self.kind]
        self.is_pokemon = self.category == "Pokémon"
        self.is_basic_energy = self.kind == "Basic Energy"
        self.is_starter = self.kind == "Basic" and not (self.tags and Tag.CANNOT_START in self.tags)

    def __str__(self) -> str:
        return f"{self.name} {self.print_code}".rstrip()

    @property
    def prize_value(self) -> int:
        return 3 if _THREE_PRIZES.search(self.name) else 2 if _TWO_PRIZES.search(self.name) else 1

    @property
    def has_rule_box(self) -> bool:
        boxed_pokemon = self.is_pokemon and (self.prize_value > 1 or self.kind == "BREAK")
        return boxed_pokemon or not _BOXED_TAGS.isdisjoint(self.tags)

    def _how_it_plays(self) -> tuple[object, ...]:
        if not self._function:
            superseded = Tag.NOT_A_REPRINT in self.tags
            self._function = (self.limit_key, self.category, self.is_basic_energy, superseded)
            if self.is_pokemon:
                # Weakness and Resistance are left out: the sources lack them on many prints.
                attacks = [(sorted(attack.cost), attack.base_damage) for attack in self.attacks]
                abilities = [ability.casefold() for ability in self.abilities]
                self._function += (self.kind, sorted(self.types), abilities, attacks)
        return self._function

    def same_card(self, other: "Card") -> bool:
        if self is other:
            return True
        if self.hp != other.hp or self._how_it_plays() != other._how_it_plays():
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
