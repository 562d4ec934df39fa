"""One print of a card, and what follows from its facts."""

import re
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from deckcheck.cards.names import fold, limit_key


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
    FIRST_HALF = "first half"  # Of a Legendary Stadium, which is played with its second half.
    SECOND_HALF = "second half"
    NOT_A_REPRINT = "not a reprint"
    DOUBTFUL_REPRINT = "doubtful reprint"


HALVES = frozenset({Tag.FIRST_HALF, Tag.SECOND_HALF})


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


_UP_TO_IN_A_SEARCH = r'("from_zone":\{"Zone":"deck"\}(?:(?!"Move").)*?"count":\d+),"optional":true'
_TWO_PRIZES = re.compile(r"( ex|-EX|-GX| V| VSTAR|& .* LEGEND)$")
_THREE_PRIZES = re.compile(r"(^Mega .* ex| VMAX| V-UNION|& .*-GX)$")
_BOXED_TAGS = frozenset({Tag.RADIANT, Tag.PRISM_STAR})
CATEGORIES = (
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
    _kept_outline: tuple[object, ...] = field(init=False, default=())

    def __post_init__(self) -> None:
        self.print_code = f"{self.set} {self.number}".strip()
        self.limit_key = limit_key(self.name)
        self.category = CATEGORIES[self.kind]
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

    def same_card(self, other: "Card") -> bool:
        """Return whether two prints are one card, as far as is known."""
        return self is other or (self.looks_like(other) and _compare(self, other) is not False)

    def is_proven_reprint_of(self, other: "Card") -> bool:
        """Return whether two prints are one card, with no fact that is unknown or assumed."""
        return self is other or (self.looks_like(other) and _compare(self, other) is True)

    def looks_like(self, other: "Card") -> bool:
        """Return whether two prints agree in the facts that no source leaves out.

        That is enough to borrow a fact which one of them lacks, but not to make them one card.
        """
        if self.hp != other.hp or self._outline() != other._outline():
            return False
        # The sources sometimes name a reprint's attack otherwise; the prints then share a mark.
        return (bool(self.mark) and self.mark == other.mark) or _attack_names(
            self
        ) == _attack_names(other)

    def _outline(self) -> tuple[object, ...]:
        if not self._kept_outline:
            is_superseded = Tag.NOT_A_REPRINT in self.tags
            outline: tuple[object, ...] = (
                self.limit_key,
                self.category,
                self.is_basic_energy,
                is_superseded,
                self.half,
            )
            if self.is_pokemon:
                attacks = [(sorted(attack.cost), attack.base_damage) for attack in self.attacks]
                outline += (self.kind, sorted(self.types), list(map(fold, self.abilities)), attacks)
            self._kept_outline = outline
        return self._kept_outline

    @property
    def half(self) -> Tag | None:
        """Return which half of a Legendary Stadium this is, if it is one."""
        return next(iter(self.tags & HALVES), None) if self.tags else None

    def describe_kind(self) -> str:
        """The kind as a noun phrase: "a Stage 1 Pokémon", "an Item"."""
        if self.kind is Kind.SOME_POKEMON:
            return "a Pokémon of unknown stage"
        if self.kind is Kind.ITEM:
            return "an Item"
        return f"a {self.kind} Pokémon" if self.is_pokemon else f"a {self.kind}"


def _compare(one: Card, other: Card) -> bool | None:
    """Compare the remaining facts of two prints that look alike. None means that it is not known.

    This is the one definition of a card's identity: every printed fact, and the effects as they
    are compiled, so that a reprint in other words is still the same card.
    """
    answers = list(map(_same_effect, one.effects, other.effects))
    if one.is_pokemon:
        answers += map(_same_attack, one.attacks, other.attacks)
        answers += [
            one.retreat == other.retreat,
            fold(one.evolves_from) == fold(other.evolves_from)
            if one.evolves_from and other.evolves_from
            else True,
            _same_if_known(one, other, "Weakness", one.weakness == other.weakness),
            _same_if_known(one, other, "Resistance", one.resistance == other.resistance),
        ]
    if False in answers:
        return False
    return None if None in answers else True


def _same_attack(one: Attack, other: Attack) -> bool | None:
    """Compare two attacks of one cost and damage. Two names are one attack only on proof."""
    is_same = _same_effect(one.effect, other.effect)
    if fold(one.name) == fold(other.name):
        return is_same
    return bool(is_same) and one.effect != UNKNOWN_EFFECT


def _same_effect(one: str, other: str) -> bool | None:
    """Compare two effects. Two texts that were not compiled are taken to agree."""
    if one == other:
        return True
    if not {one, other}.isdisjoint({UNKNOWN_EFFECT, ""}):  # A source may have lost a text.
        return None
    # A search may always come up short, so "search for 2" and "search for up to 2" play alike.
    return re.sub(_UP_TO_IN_A_SEARCH, r"\1", one) == re.sub(_UP_TO_IN_A_SEARCH, r"\1", other)


def _same_if_known(one: Card, other: Card, fact: str, is_equal: bool) -> bool | None:
    is_known = not any(fact in card.assumed or card.weakness_is_unknown for card in (one, other))
    return is_equal if is_known else None


def _attack_names(card: Card) -> list[str]:
    return [fold(attack.name) for attack in card.attacks]
