"""Phrases for numbers, cards and Pokémon in play."""

import re
from dataclasses import fields, replace
from typing import NamedTuple

from deckcheck.cards.card import Category, Condition, Kind, Tag
from deckcheck.effects import *
from deckcheck.effects.grammar.parser import Phrase, Templates

SPECIAL_ENERGY = Cards(kind=Kind.SPECIAL_ENERGY)
ENERGY_CARD = Cards(either=(BASIC_ENERGY, SPECIAL_ENERGY))  # Counted by the card.

THIS_CARD = Cards(name="this card")  # Until its name is put in.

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
    pokemon: InPlay
    count_chosen: int = 0  # With 0 it is all of them.
    optional: bool = False

    @property
    def each(self) -> InPlay:
        """How the steps given to `gets` name it."""
        return IT if self.count_chosen else self.pokemon

    def gets(self, steps: Steps) -> Steps:
        if not self.count_chosen:
            return steps
        return (Choose(self.pokemon, steps, self.count_chosen, self.optional),)

    @property
    def is_one_active(self) -> bool:
        return self.pokemon.spot is Spot.ACTIVE and self.pokemon.side is not Side.BOTH

    def one_by_one(self) -> "Target":
        if self.count_chosen or self.pokemon.spot in (Spot.SELF, Spot.IT) or self.is_one_active:
            return self
        return Target(self.pokemon, ALL)


def out_of_play(cards: Cards) -> Cards:
    """Special Energy has a type only while it is attached."""
    if cards.types and replace(cards, types="") in (ENERGY, ENERGY_CARD):
        return replace(BASIC_ENERGY, types=cards.types)
    return cards


def having(pokemon: InPlay, test: Amount) -> InPlay:
    """Those of the Pokémon of which the test holds, with each as IT."""
    if isinstance(test, InPlay) and test == replace(IT, cards=test.cards) and not pokemon.cards:
        return replace(pokemon, cards=test.cards)
    return replace(pokemon, having=both(pokemon.having, test))


def apart_from(pokemon: InPlay, cards: Cards) -> InPlay | None:
    return narrowed(pokemon, replace(POKEMON, but_not=cards))


def narrowed(pokemon: InPlay, cards: Cards) -> InPlay | None:
    if not _are_pokemon(cards):
        return None
    fewer = _both(pokemon.cards or ANY_CARD, cards)
    return replace(pokemon, cards=None if fewer == POKEMON else fewer) if fewer else None


def _are_pokemon(cards: Cards) -> bool:
    if cards.category is Category.POKEMON or cards.name:
        return True
    return bool(cards.either) and all(map(_are_pokemon, cards.either))


def _both(first: Cards, second: Cards) -> Cards | None:
    for field in fields(Cards):
        mine, theirs, unset = (getattr(each, field.name) for each in (first, second, ANY_CARD))
        if theirs != unset:
            if mine not in (unset, theirs):
                return None
            first = replace(first, **{field.name: theirs})
    return first


def either(first: Cards, second: Cards) -> Cards | None:
    # In "Basic X or Y" and "X or Y that has…", one cannot tell how far the qualifier reaches.
    qualified = any(each.ability or each.attack or each.hp_at_most for each in (first, second))
    return None if qualified else Cards(either=(first, second))


def _in_spot(spot: Spot, group: InPlay) -> InPlay | None:
    return replace(group, spot=spot) if group.spot is Spot.ANY else None


def _number(text: str) -> int | None:
    if re.fullmatch(r"[1-9][0-9]{0,2}", text):
        return int(text)
    return 1 if text in ("a", "an") else None


def _title(text: str) -> str | None:
    """The name of an attack or an Ability."""
    return text if re.fullmatch(r"[A-Z][\w'-]*(?: (?:[A-Z][\w'-]*|'n'|of|and))*", text) else None


def _name(text: str) -> str | None:
    return text if _NAME.fullmatch(text) and not _CLASS_WORD.search(text) else None


def _cost(text: str) -> str | None:
    return "".join(re.findall("[A-Z]", text)) if re.fullmatch(r"(?:\{[A-Z]\})+", text) else None


def _types(text: str) -> str | None:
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
    'that (has|have) "<title>" or "<title>" in (its|their) name': lambda one, other: Cards(
        either=(Cards(named=one), Cards(named=other))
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
    "<cards> <trait>": _both,
    "<tag> <cards>": lambda tag, cards: _both(Cards(tag=tag), cards),
    "<adjective> <cards>": lambda adjective, cards: (
        _both(adjective, cards) if cards.category is Category.POKEMON else None
    ),
}

_GROUP: Templates = {
    "Benched <group>": lambda group: _in_spot(Spot.BENCH, group),
    "Active <group>": lambda group: _in_spot(Spot.ACTIVE, group),
    "other <group>": lambda group: _in_spot(Spot.OTHER, group),
    "evolved Pokémon": InPlay(cards=replace(POKEMON, evolution=True)),
    "<condition> <group>": lambda condition, group: replace(group, conditions=(condition,)),
    "<cards>": lambda cards: narrowed(InPlay(), cards),
    "<group> in play": lambda group: group,
    "<group> that (has|have) <holding>": having,
    "<group> <trait>": lambda group, trait: narrowed(
        group, replace(trait, category=POKEMON.category)
    ),
}

_OWNED: Templates = {
    "(your opponent's|their) <group>": lambda group: replace(group, side=Side.THEIRS),
    "your <group>": lambda group: group,
    r"<group> \(both yours and your opponent's\)": lambda group: replace(group, side=Side.BOTH),
    r"<group> \(yours or your opponent's\)": lambda group: replace(group, side=Side.BOTH),
    "<owned>, except (any|for) <cards>,?": apart_from,
}

_POKEMON: Templates = {
    "this Pokémon": SELF,
    "(your opponent's|their|the new|their new) Active Pokémon": DEFENDER,
    "the Attacking Pokémon": DEFENDER,  # To a reaction, that is who it is.
    "the Pokémon you moved to your Bench": SWITCHED_OUT,
    "(that Pokémon|each of them|each of those Pokémon|the chosen Pokémon)": IT,
    "that <name>": lambda _name: IT,
    "both Active <cards>": lambda cards: narrowed(InPlay(Side.BOTH, Spot.ACTIVE), cards),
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
    "n": _number,
    "name": _name,
    "title": _title,
    "types": _types,
    "cost": _cost,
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
