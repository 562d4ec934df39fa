"""Define the phrases for numbers, names, cards and Pokémon in play.

The templates of the other modules refer to these as <n>, <cards>, <target> and so on.
"""

import re
from dataclasses import fields, replace
from typing import NamedTuple

from deckcheck.cards.card import Category, Condition, Kind, Tag
from deckcheck.effects import *
from deckcheck.effects.grammar.parser import Phrase, Templates

SPECIAL_ENERGY = Cards(kind=Kind.SPECIAL_ENERGY)
ENERGY_CARD = Cards(either=(BASIC_ENERGY, SPECIAL_ENERGY))  # Counts cards, not units of Energy.

THIS_CARD = Cards(name="this card")  # A placeholder, until `assemble_card` puts in the real name.

_NAME = re.compile(r"[A-Z][\w'é♀♂-]*(?: [A-Z][\w'é-]+)*(?: ex| V)?")
# Words for a class of card. A phrase that has one is no card's name.
_CLASS_WORD = re.compile(
    r"\b(?:Pokémon|Energy|Basic|Stage|Evolution|Evolved|Bench|Benched|Active|Defending|Trainer|Item|Tool"
    r"|Supporter|Stadium|Prize|Special|Tera|Ancient|Future|Strike|Beasts?|Team(?! Rocket's )|TAG"
    r"|Baby|Machine|Fossil|Restored|Radiant|ACE|LEGEND|Unown|Prism)s?\b"
)
_LABELS = (
    *(Tag.TERA, Tag.ANCIENT, Tag.FUTURE),
    *(Tag.SINGLE_STRIKE, Tag.RAPID_STRIKE, Tag.FUSION_STRIKE),
)


class Target(NamedTuple):
    """The Pokémon that a clause acts on: a whole group, or some that the player chooses from it."""

    pokemon: InPlay
    count_chosen: int = 0  # 0 means the whole group, with no choice.
    optional: bool = False  # The text says "up to".

    @property
    def recipient(self) -> InPlay:
        """Return the value by which the steps given to `apply` must name their Pokémon."""
        return IT if self.count_chosen else self.pokemon

    def apply(self, steps: Steps) -> Steps:
        """Return the steps, wrapped in a `Choose` if the player must choose the Pokémon."""
        if not self.count_chosen:
            return steps
        return (Choose(self.pokemon, steps, self.count_chosen, self.optional),)

    @property
    def is_one_active(self) -> bool:
        """Return whether the target is one player's Active Pokémon."""
        return self.pokemon.spot is Spot.ACTIVE and self.pokemon.side is not Side.BOTH

    def one_by_one(self) -> "Target":
        """Return a target whose steps run for each Pokémon in turn, and not for all at once."""
        if self.count_chosen or self.pokemon.spot in (Spot.SELF, Spot.IT) or self.is_one_active:
            return self
        return Target(self.pokemon, ALL)


def as_unattached(cards: Cards) -> Cards:
    """Adapt a filter for cards that are not in play, where Energy of a type must be Basic.

    Special Energy has a type only while it is attached.
    """
    if cards.types and replace(cards, types="") in (ENERGY, ENERGY_CARD):
        return replace(BASIC_ENERGY, types=cards.types)
    return cards


def having(pokemon: InPlay, test: Amount) -> InPlay:
    """Narrow a group to the Pokémon that pass a test, which refers to each as `IT`."""
    if isinstance(test, InPlay) and test == replace(IT, cards=test.cards) and not pokemon.cards:
        return replace(pokemon, cards=test.cards)
    return replace(pokemon, having=both(pokemon.having, test))


def excluding(pokemon: InPlay, cards: Cards) -> InPlay | None:
    """Narrow a group to the Pokémon that do not fit a filter, or return None on a conflict."""
    return narrow_to(pokemon, replace(POKEMON, but_not=cards))


def narrow_to(pokemon: InPlay, cards: Cards) -> InPlay | None:
    """Narrow a group to the Pokémon that fit a filter.

    Return None if the filter is not about Pokémon, or conflicts with the group's own.
    """
    if not _are_pokemon(cards):
        return None
    merged = _merge_filters(pokemon.cards or ANY_CARD, cards)
    if merged is None:
        return None
    return replace(pokemon, cards=None if merged == POKEMON else merged)


def _are_pokemon(cards: Cards) -> bool:
    """Return whether the filter can be taken to describe Pokémon. Any card's name can."""
    if cards.category is Category.POKEMON or cards.name:
        return True
    return bool(cards.either) and all(map(_are_pokemon, cards.either))


def _merge_filters(first: Cards, second: Cards) -> Cards | None:
    """Return a filter for the cards that fit both, or None if they set one field differently."""
    for field in fields(Cards):
        unset, value = getattr(ANY_CARD, field.name), getattr(second, field.name)
        if value != unset:
            if getattr(first, field.name) not in (unset, value):
                return None
            first = replace(first, **{field.name: value})
    return first


def either(first: Cards, second: Cards) -> Cards | None:
    """Return a filter for the cards that fit one or the other, or None if that is ambiguous."""
    # In "Basic X or Y" and "X or Y that has…", one cannot tell how far the qualifier reaches.
    qualified = any(cards.ability or cards.attack or cards.hp_at_most for cards in (first, second))
    return None if qualified else Cards(either=(first, second))


def _restrict_to_spot(spot: Spot, group: InPlay) -> InPlay | None:
    """Narrow a group to one spot. Return None if it has a spot already."""
    return replace(group, spot=spot) if group.spot is Spot.ANY else None


def _parse_number(text: str) -> int | None:
    """Return the number from 1 to 999 that the text is, with "a" and "an" as 1, or None."""
    if re.fullmatch(r"[1-9][0-9]{0,2}", text):
        return int(text)
    return 1 if text in ("a", "an") else None


def _parse_title(text: str) -> str | None:
    """Return the text if it looks like the name of an attack or an Ability, or else None."""
    return text if re.fullmatch(r"[A-Z][\w'-]*(?: (?:[A-Z][\w'-]*|'n'|of|and))*", text) else None


def _parse_card_name(text: str) -> str | None:
    """Return the text if it looks like a card's name, or else None."""
    return text if _NAME.fullmatch(text) and not _CLASS_WORD.search(text) else None


def _parse_cost(text: str) -> str | None:
    """Return the letters of a run of type symbols, such as "RC" for "{R}{C}", or None."""
    return "".join(re.findall("[A-Z]", text)) if re.fullmatch(r"(?:\{[A-Z]\})+", text) else None


def _parse_types(text: str) -> str | None:
    """Return the letters of a choice of types, such as "RW" for "{R} or {W}", or None."""
    fits = re.fullmatch(
        r"\{[GRWLPFDMYNC]\}(?:(?:, \{[GRWLPFDMYNC]\})*,? or \{[GRWLPFDMYNC]\})*", text
    )
    return "".join(re.findall("[A-Z]", text)) if fits else None


_ADJECTIVE: Templates = {
    "Basic": Cards(kind=Kind.BASIC),
    "Stage 1": Cards(kind=Kind.STAGE_1),
    "Stage 2": Cards(kind=Kind.STAGE_2),
    "Evolution": Cards(evolution=True),
    "non-<types>": lambda types: Cards(but_not=Cards(types=types)),
    "<types>": lambda types: Cards(types=types),
}

_TRAIT: Templates = {
    "(that has|that have|with) an Ability": Cards(ability=True),
    "that (has|have) the <title> Ability": lambda name: Cards(ability=name),
    "that (has|have) the <title> attack": lambda name: Cards(attack=name),
    '(that has|that have|with) "<title>" in (its|their|the) names?': lambda part: Cards(named=part),
    'that (has|have) "<title>" or "<title>" in (its|their) name': lambda first, second: Cards(
        either=(Cards(named=first), Cards(named=second))
    ),
    "that (doesn't|don't) have a Rule Box": Cards(rule_box=False),
    "with a Rule Box": Cards(rule_box=True),
    "with <n> HP or less": lambda hp: Cards(hp_at_most=hp),
}

_CARDS: Templates = {
    "cards?": ANY_CARD,
    "Pokémon( cards?)?": POKEMON,
    "Pokémon ex": replace(POKEMON, ending="ex"),
    "Mega Evolution Pokémon ex": replace(POKEMON, named="Mega ", ending="ex"),
    "Pokémon V": replace(POKEMON, ending="V"),
    "Pokémon VMAX": replace(POKEMON, ending="VMAX"),
    "Pokémon-EX": replace(POKEMON, named="-EX"),
    "Pokémon-GX": replace(POKEMON, named="-GX"),
    "Trainer cards?": TRAINER,
    "Item( cards?)?": Cards(kind=Kind.ITEM),
    "Supporter cards?": Cards(kind=Kind.SUPPORTER),
    "ACE SPEC cards?": Cards(tag=Tag.ACE_SPEC),
    "Stadium( cards?)?": Cards(kind=Kind.STADIUM),
    "Pokémon Tool(s| cards?)?": Cards(kind=Kind.TOOL),
    "Energy": ENERGY,
    "Energy cards?": ENERGY_CARD,
    "Special Energy( cards?)?": SPECIAL_ENERGY,
    "Basic Energy( cards?)?": BASIC_ENERGY,
    "Basic <types> Energy( cards?)?": lambda types: replace(BASIC_ENERGY, types=types),
    "<types> Energy( cards?)?": lambda types: replace(ENERGY, types=types),
    "Team Rocket's Energy": Cards(name="Team Rocket's Energy"),
    "<name> Energy( cards?)?": lambda name: Cards(name=f"{name} Energy"),
    "Team Rocket's Pokémon": replace(POKEMON, named="Team Rocket's "),
    "<name>'s Pokémon": lambda owner: replace(POKEMON, named=f"{owner}'s "),
    "<name>( cards?)?": lambda name: Cards(name=name),
    "<cards>(,? and|,? or|,) <cards>": either,
    "<cards> <trait>": _merge_filters,
    "<tag> <cards>": lambda tag, cards: _merge_filters(Cards(tag=tag), cards),
    "<adjective> <cards>": lambda adjective, cards: (
        _merge_filters(adjective, cards) if cards.category is Category.POKEMON else None
    ),
}

# Pokémon in play, before the text says whose they are.
_GROUP: Templates = {
    "Benched <group>": lambda group: _restrict_to_spot(Spot.BENCH, group),
    "Active <group>": lambda group: _restrict_to_spot(Spot.ACTIVE, group),
    "other <group>": lambda group: _restrict_to_spot(Spot.OTHER, group),
    "evolved Pokémon": InPlay(cards=replace(POKEMON, evolution=True)),
    "<condition> <group>": lambda condition, group: replace(group, conditions=(condition,)),
    "<cards>": lambda cards: narrow_to(InPlay(), cards),
    "<group> in play": lambda group: group,
    "<group> that (has|have) <holding>": having,
    "<group> <trait>": lambda group, trait: narrow_to(
        group, replace(trait, category=POKEMON.category)
    ),
}

# A group of Pokémon, with whose they are.
_OWNED: Templates = {
    "(your opponent's|their) <group>": lambda group: replace(group, side=Side.THEIRS),
    "your <group>": lambda group: group,
    r"<group> \(both yours and your opponent's\)": lambda group: replace(group, side=Side.BOTH),
    r"<group> \(yours or your opponent's\)": lambda group: replace(group, side=Side.BOTH),
    "<owned>, except (any|for) <cards>,?": excluding,
}

_POKEMON: Templates = {
    "this Pokémon": SELF,
    "(your opponent's|their|the new|their new) Active Pokémon": DEFENDER,
    "the Attacking Pokémon": DEFENDER,  # In a reaction, the attacker is the opponent's Active.
    "the Pokémon you moved to your Bench": SWITCHED_OUT,
    "(that Pokémon|each of them|each of those Pokémon|the chosen Pokémon)": IT,
    "that <name>": lambda _parse_card_name: IT,
    "both Active <cards>": lambda cards: narrow_to(InPlay(Side.BOTH, Spot.ACTIVE), cards),
    "all Pokémon": InPlay(Side.BOTH),
    "<owned>": lambda group: group if group.spot is Spot.ACTIVE else None,
    "(each|all) of <owned>": lambda group: group,
    "each <owned>": lambda group: group,
}

# What a modifier is about: one Pokémon, or all of a group.
_WHOM: Templates = {"<pokemon>": lambda who: who, "<owned>": lambda group: group}

_TARGET: Templates = {
    "<pokemon>": Target,
    "(each of )?<n> of <owned>": lambda count, group: Target(group, count),
    "up to <n> of <owned>": lambda count, group: Target(group, count, optional=True),
}

_CONDITIONS: Templates = {
    **{condition.value: (condition,) for condition in Condition},
    "<conditions>(,? and|,) <conditions>": lambda first, rest: first + rest,
}

_ANY_OF_CONDITIONS: Templates = {
    "<condition>": lambda condition: (condition,),
    "<condition>(,? or|,) <any_condition>": lambda first, rest: (first, *rest),
}

NOUNS: dict[str, Phrase] = {
    "n": _parse_number,
    "name": _parse_card_name,
    "title": _parse_title,
    "types": _parse_types,
    "cost": _parse_cost,
    "tag": {tag.value: tag for tag in _LABELS},
    "condition": {condition.value: condition for condition in Condition},
    "conditions": _CONDITIONS,
    "any_condition": _ANY_OF_CONDITIONS,
    "adjective": _ADJECTIVE,
    "trait": _TRAIT,
    "cards": _CARDS,
    "group": _GROUP,
    "owned": _OWNED,
    "pokemon": _POKEMON,
    "whom": _WHOM,
    "target": _TARGET,
}
