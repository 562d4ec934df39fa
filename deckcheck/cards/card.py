"""Define `Card`, which is one print of a card, and decide when two prints are the same card."""

import re
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from deckcheck.cards.names import fold, limit_key


class Category(StrEnum):
    """One of the three sections of a decklist."""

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
    SOME_POKEMON = "Pokémon"  # A Pokémon whose stage is not known.

    ITEM = "Item"
    TOOL = "Tool"
    SUPPORTER = "Supporter"
    STADIUM = "Stadium"
    SOME_TRAINER = "Trainer"  # A Trainer whose subtype is not known.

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
    # It uses the attacks of its owner's other Pokémon, by a text that is not compiled.
    COPIES_ATTACKS = "copies attacks"
    CANNOT_START = "cannot start"
    BARRED = "barred from tournaments"
    FIRST_HALF = "first half"  # A Legendary Stadium is two cards, which are played together.
    SECOND_HALF = "second half"
    NOT_A_REPRINT = "not a reprint"
    DOUBTFUL_REPRINT = "doubtful reprint"


HALVES = frozenset({Tag.FIRST_HALF, Tag.SECOND_HALF})


class Condition(StrEnum):
    """A Special Condition."""

    ASLEEP = "Asleep"
    BURNED = "Burned"
    CONFUSED = "Confused"
    PARALYZED = "Paralyzed"
    POISONED = "Poisoned"


UNKNOWN_EFFECT = "?"  # Stands for a text that is not known, or could not be compiled.


class Attack(NamedTuple):
    """An attack as the card data records it."""

    name: str
    cost: str = ""  # A type symbol for each Energy: "RPC".
    damage: str = ""  # As printed: "70", "30+", "20×".
    inflicts: tuple[Condition, ...] = ()
    inflicts_on_heads: tuple[Condition, ...] = ()
    effect: str = ""  # JSON for `load_effect`, or UNKNOWN_EFFECT. Empty if the attack has no text.

    @property
    def base_damage(self) -> int:
        """Return the printed damage without its sign, or 0 if none is printed."""
        return int(self.damage.rstrip("+×-") or 0)


_UP_TO_IN_A_SEARCH = r'("from_zone":\{"Zone":"deck"\}(?:(?!"Move").)*?"count":\d+),"optional":true'
_TWO_PRIZES = re.compile(r"( ex|-EX|-GX| V| VSTAR|& .* LEGEND)$")
_THREE_PRIZES = re.compile(r"(^Mega .* ex| VMAX| V-UNION|& .*-GX)$")
_RULE_BOX_TAGS = frozenset({Tag.RADIANT, Tag.PRISM_STAR})
CATEGORIES = (
    dict.fromkeys(Kind, Category.POKEMON)
    | dict.fromkeys(TRAINER_KINDS, Category.TRAINER)
    | dict.fromkeys(ENERGY_KINDS, Category.ENERGY)
)


@dataclass(eq=False, slots=True)
class Card:
    """One print of a card. It must not be changed once it is made.

    Cards compare by identity. Use `same_card` to learn whether two prints are interchangeable.
    """

    name: str
    kind: Kind
    set: str = ""
    number: str = ""
    mark: str = ""  # The regulation mark.
    tags: frozenset[Tag] = frozenset()
    hp: int = 0
    types: str = ""  # Type symbols. Weakness ("D×2") and Resistance ("F-30") use them too.
    evolves_from: str = ""
    retreat: int = 0
    weakness: str = ""
    resistance: str = ""
    abilities: tuple[str, ...] = ()
    provides: tuple[str, ...] = ()  # For each unit of Energy, the types that it can be.
    attacks: tuple[Attack, ...] = ()
    # One effect for each Ability, or a single one for a Trainer or a Special Energy. Each is JSON
    # for `load_text`, or UNKNOWN_EFFECT. It is empty if there was no text to compile.
    effects: tuple[str, ...] = ()
    assumed: tuple[str, ...] = ()  # The facts that the data lacks and other cards supply.
    weakness_is_unknown: bool = False

    # These are derived once, since checks and games read them in their innermost loops.
    print_code: str = field(init=False)  # The set and the number: "TWM 128".
    limit_key: str = field(init=False)  # Equal for cards that the rules count as one name.
    category: Category = field(init=False)
    is_pokemon: bool = field(init=False)
    is_basic_energy: bool = field(init=False)
    is_starter: bool = field(init=False)  # A Basic that can begin a game, so it avoids a mulligan.
    _cached_key_facts: tuple[object, ...] = field(init=False, default=())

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
        """Return how many Prize cards the opponent takes for Knocking Out this Pokémon."""
        if _THREE_PRIZES.search(self.name):
            return 3
        return 2 if _TWO_PRIZES.search(self.name) else 1

    @property
    def has_rule_box(self) -> bool:
        if self.is_pokemon and (self.prize_value > 1 or self.kind == "BREAK"):
            return True
        return not _RULE_BOX_TAGS.isdisjoint(self.tags)

    def same_card(self, other: "Card") -> bool:
        """Return whether two prints are the same card, as far as is known."""
        if self is other:
            return True
        return self.looks_like(other) and _compare_details(self, other) is not False

    def is_proven_reprint_of(self, other: "Card") -> bool:
        """Return whether two prints are the same card, with no fact that is unknown or assumed."""
        if self is other:
            return True
        return self.looks_like(other) and _compare_details(self, other) is True

    def looks_like(self, other: "Card") -> bool:
        """Return whether two prints agree in the facts that no source leaves out.

        That is enough to borrow a fact which one of them lacks, but not to make them one card.
        """
        if self.hp != other.hp or self._key_facts() != other._key_facts():
            return False
        # The sources sometimes give a reprint's attack another name. The prints then share a mark.
        if self.mark and self.mark == other.mark:
            return True
        return _fold_attack_names(self) == _fold_attack_names(other)

    def _key_facts(self) -> tuple[object, ...]:
        """Return the facts that must be equal for two prints to look alike, and cache them."""
        if not self._cached_key_facts:
            is_superseded = Tag.NOT_A_REPRINT in self.tags
            facts: tuple[object, ...] = (
                self.limit_key,
                self.category,
                self.is_basic_energy,
                is_superseded,
                self.half,
            )
            if self.is_pokemon:
                attacks = [(sorted(attack.cost), attack.base_damage) for attack in self.attacks]
                facts += (self.kind, sorted(self.types), list(map(fold, self.abilities)), attacks)
            self._cached_key_facts = facts
        return self._cached_key_facts

    @property
    def half(self) -> Tag | None:
        """Return which half of a Legendary Stadium this is, or None for any other card."""
        return next(iter(self.tags & HALVES), None) if self.tags else None

    def describe_kind(self) -> str:
        """Return the kind as a noun phrase, such as "a Stage 1 Pokémon" or "an Item"."""
        if self.kind is Kind.SOME_POKEMON:
            return "a Pokémon of unknown stage"
        if self.kind is Kind.ITEM:
            return "an Item"
        return f"a {self.kind} Pokémon" if self.is_pokemon else f"a {self.kind}"


def _compare_details(first: Card, second: Card) -> bool | None:
    """Return whether two prints that look alike agree in their other facts, or None if unknown.

    This is the only definition of a card's identity. It covers every printed fact, and the effects
    as they are compiled, so that a reprint in other words is still the same card.
    """
    answers = list(map(_compare_effects, first.effects, second.effects))
    if first.is_pokemon:
        answers += map(_compare_attacks, first.attacks, second.attacks)
        answers.append(first.retreat == second.retreat)
        if first.evolves_from and second.evolves_from:
            answers.append(fold(first.evolves_from) == fold(second.evolves_from))
        for fact, is_equal in (
            ("Weakness", first.weakness == second.weakness),
            ("Resistance", first.resistance == second.resistance),
        ):
            answers.append(is_equal if _both_know(fact, first, second) else None)
    if False in answers:
        return False
    return None if None in answers else True


def _compare_attacks(first: Attack, second: Attack) -> bool | None:
    """Return whether two attacks of equal cost and damage are the same, or None if unknown.

    Attacks with different names are the same only if their effects are known to be equal.
    """
    has_same_effect = _compare_effects(first.effect, second.effect)
    if fold(first.name) == fold(second.name):
        return has_same_effect
    return bool(has_same_effect) and first.effect != UNKNOWN_EFFECT


def _compare_effects(first: str, second: str) -> bool | None:
    """Return whether two effects play alike, or None if that is not known.

    Two texts that could not be compiled are taken to agree.
    """
    if first == second:
        return True
    if not {first, second}.isdisjoint({UNKNOWN_EFFECT, ""}):  # A source may have lost a text.
        return None
    # A search may always come up short, so "search for 2" and "search for up to 2" play alike.
    return re.sub(_UP_TO_IN_A_SEARCH, r"\1", first) == re.sub(_UP_TO_IN_A_SEARCH, r"\1", second)


def _both_know(fact: str, first: Card, second: Card) -> bool:
    """Return whether the "Weakness" or "Resistance" of both prints is known, and not assumed."""
    return not any(fact in card.assumed or card.weakness_is_unknown for card in (first, second))


def _fold_attack_names(card: Card) -> list[str]:
    """Return the look-up key of each attack's name."""
    return [fold(attack.name) for attack in card.attacks]
