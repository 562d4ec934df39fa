"""Define the phrases for modifiers, which hold until some turn or while a card is in play.

`lasting` and `frames` say how long each one holds.
"""

from dataclasses import replace
from typing import Any, TypeAlias

from deckcheck.cards.card import Category, Condition
from deckcheck.effects import *
from deckcheck.effects.grammar.nouns import either, excluding, having
from deckcheck.effects.grammar.parser import Phrase, Templates

Modifiers: TypeAlias = tuple[Modifier, ...]

_BEFORE = r" \(before applying Weakness and Resistance\)"
_AFTER = r" \(after applying Weakness and Resistance\)"
_KNOCKED_OUT = "Knocked Out by damage from an attack"
_SURVIVES = "this Pokémon is not Knocked Out,? and its remaining HP becomes 10"


def with_fields(modifiers: Modifiers, **fields: Any) -> Modifiers:
    """Return the modifiers with these fields set on each."""
    return tuple(replace(modifier, **fields) for modifier in modifiers)


def only_if(test: Amount, modifiers: Modifiers) -> Modifiers:
    """Return the modifiers with one more test that must hold for each to apply."""
    return tuple(replace(modifier, when=both(test, modifier.when)) for modifier in modifiers)


def _modifier(stat: Stat, amount: Amount = 0, **fields: Any) -> Modifiers:
    """Return a tuple of one new modifier, as the templates need."""
    return (Modifier(stat, amount, **fields),)


def _apply_to(who: InPlay, modifiers: Modifiers) -> Modifiers:
    """Return the modifiers with `who` as the Pokémon that they change."""
    return with_fields(modifiers, to=who)


def _against(foes: InPlay, modifiers: Modifiers) -> Modifiers | None:
    """Limit the modifiers to these opposing Pokémon.

    Whatever a filter of cards cannot say becomes a test of the opponent's Active Pokémon, which is
    the one that attacks or is attacked. Return None if `foes` are Benched or are not the
    opponent's.
    """
    if foes.side is not Side.THEIRS or foes.spot is Spot.BENCH:
        return None
    state = replace(foes, spot=Spot.ACTIVE, cards=None)
    return only_if(1 if state == DEFENDER else state, with_fields(modifiers, against=foes.cards))


def _protect(stats: tuple[Stat, ...], who: InPlay, foes: InPlay = THEIRS) -> Modifiers | None:
    """Return a modifier for each of these stats, which protects `who` from `foes`."""
    return _against(foes, tuple(Modifier(stat, to=who) for stat in stats))


def _change_damage(change: int, foes: InPlay, count: Amount = 1) -> Modifiers | None:
    """Return a modifier that adds `change` times `count` to the damage done to `foes`.

    Return None unless `foes` is in the Active Spot.
    """
    is_active = foes.spot is Spot.ACTIVE
    return _against(foes, _modifier(Stat.DAMAGE_DEALT, times(change, count))) if is_active else None


def _more_counters(counters: int, who: InPlay) -> Modifiers | None:
    """Return a modifier that adds damage counters to the Poison or the Burn that `who` has.

    Return None unless `who` names exactly one of those two conditions.
    """
    stats = {Condition.POISONED: Stat.POISON, Condition.BURNED: Stat.BURN}
    stat = stats.get(who.conditions[0]) if len(who.conditions) == 1 else None
    return _modifier(stat, counters, to=who) if stat else None


def _more_prizes(victim: InPlay, attacker: InPlay, count: int) -> Modifiers | None:
    """Return a modifier that gives more Prizes when `attacker` Knocks Out `victim`.

    Return None if the victim is not the opponent's, or the attacker is limited to a spot.
    """
    if victim.side is not Side.THEIRS or attacker.spot not in (Spot.SELF, Spot.ANY):
        return None
    if victim.spot is Spot.ACTIVE:  # Whichever is Active by then, and not the one that is now.
        victim = having(replace(victim, spot=Spot.ANY), Measure(IT, "active"))
    when = Fact.IS_ACTIVE if attacker == SELF else 1
    return _modifier(Stat.PRIZES_GIVEN, count, to=victim, against=attacker.cards, when=when)


def _no_abilities(who: InPlay | None) -> Modifiers | None:
    """Return a modifier that turns off the Abilities of `who`, or None if `who` is None."""
    return _modifier(Stat.NO_ABILITIES, to=who) if who else None


def _cannot_play(cards: Cards | None) -> Modifiers | None:
    """Return a modifier that stops the opponent playing these cards, or None if given None."""
    return _modifier(Stat.NO_PLAYING, to=THEIRS, against=cards) if cards else None


_CHANGE: Templates = {"<n> more": lambda amount: amount, "<n> less": lambda amount: -amount}
_COST_CHANGE: Templates = {
    "<colorless> more": lambda count: count,
    "<colorless> less": lambda count: -count,
}
_HP_CHANGE: Templates = {r"\+<n> HP": lambda hp: hp, "-<n> HP": lambda hp: -hp}

_PREVENTED: Templates = {
    "all damage": (Stat.NO_DAMAGE,),
    "all (damage from and effects of|effects of attacks, including damage,)( attacks)?": (
        Stat.NO_DAMAGE,
        Stat.NO_EFFECTS,
    ),
    "all effects of attacks": (Stat.NO_EFFECTS,),
    "all damage from attacks": (Stat.NO_DAMAGE,),
}

# The Pokémon whose attacks a modifier protects from.
_FOES: Templates = {
    "<owned>": lambda group: group,
    "<cards>": lambda cards: replace(THEIRS, cards=cards),
}

# What follows a Pokémon's name. Each is written for SELF, until `_apply_to` sets the Pokémon.
_DOES: Templates = {
    "can't (attack|use attacks)": _modifier(Stat.NO_ATTACK),
    "can't attack unless <test>": lambda test: _modifier(Stat.NO_ATTACK, when=negated(test)),
    'can\'t use "<title>"': lambda name: _modifier(Stat.NO_ATTACK, attack=name),
    "can't retreat": _modifier(Stat.NO_RETREAT),
    "can't be healed": _modifier(Stat.NO_HEALING),
    "can't be <any_condition>": lambda conditions: _modifier(
        Stat.NO_CONDITIONS, conditions=conditions
    ),
    "recovers from being <any_condition> and can't be affected by those Special Conditions": (
        lambda conditions: _modifier(Stat.NO_CONDITIONS, conditions=conditions)
    ),
    "(recovers from all Special Conditions and )?can't be affected by any Special Conditions": (
        _modifier(Stat.NO_CONDITIONS)
    ),
    "(has|have) no Weakness": _modifier(Stat.WEAKNESS),
    "(has|have) no Retreat Cost": _modifier(Stat.RETREAT_COST, -ALL),
    "(has|have) no Abilities": _modifier(Stat.NO_ABILITIES),
    "lose (any Ability that requires the Pokémon using it to Knock Out itself|all Abilities that"
    " require those Pokémon to be Knocked Out)": _modifier(Stat.NO_SELF_KNOCK_OUT),
    "gets? <hp_change>": lambda hp: _modifier(Stat.HP, hp),
    "gets? <hp_change> for each <count>": lambda hp, count: _modifier(Stat.HP, times(hp, count)),
    "takes? <change> damage from attacks" + _AFTER: lambda change: _modifier(
        Stat.DAMAGE_TAKEN, change
    ),
    "takes? <change> damage from (attacks from|the attacks of) <foes>" + _AFTER: (
        lambda change, foes: _against(foes, _modifier(Stat.DAMAGE_FROM_OPPONENT, change))
    ),
    "takes? <change> damage from your opponent's attacks" + _AFTER: lambda change: _modifier(
        Stat.DAMAGE_FROM_OPPONENT, change
    ),
    "can evolve during your first turn or the turn you play it": _modifier(Stat.EVOLVES_FIRST_TURN),
    "can evolve into <cards> during the turn you play those Pokémon, except during your first"
    " turn": lambda cards: _modifier(Stat.EVOLVES_AT_ONCE, against=cards),
    "can use any attack from its previous Evolutions": _modifier(Stat.EARLIER_ATTACKS),
    "can use the <title> attack for <cost>": lambda name, cost: _modifier(
        Stat.ATTACK_COST, attack=name, cost=cost
    ),
    "may use an attack it has twice. if the first attack Knocks Out your opponent's Active Pokémon,"
    " you may attack again after your opponent chooses a new Active Pokémon": _modifier(
        Stat.ATTACKS_TWICE
    ),
    "<does>(,? and|,) <does>": lambda first, second: first + second,
}

# What follows "attacks used by this Pokémon".
_ATTACKS_DO: Templates = {
    "(do|does) <change> damage" + _BEFORE: lambda change: _modifier(
        Stat.DAMAGE_DEALT_ANYWHERE, change
    ),
    "(do|does) <change> damage to <whom>" + _BEFORE: _change_damage,
    "(do|does) <change> damage to <whom> for each <count>" + _BEFORE: _change_damage,
    "do <change> damage to your opponent's Active <cards> and Active <cards>" + _BEFORE: (
        lambda change, *cards: _change_damage(change, replace(DEFENDER, cards=either(*cards)))
    ),
    "costs? <cost_change>": lambda change: _modifier(Stat.ATTACK_COST, change),
    "costs? <cost_change> for each <count>": lambda change, count: _modifier(
        Stat.ATTACK_COST, times(change, count)
    ),
    "<attacks_do> and <attacks_do>": lambda first, second: first + second,
}

_MODIFIERS: Templates = {
    "<whom> <does>": _apply_to,
    "(the )?attacks (used by|of) <whom> <attacks_do>": _apply_to,
    "the attacks <pokemon> uses <attacks_do>": _apply_to,
    "<whom>'s attacks <attacks_do>": _apply_to,
    "<whom>'s <title> attack <attacks_do>": lambda who, name, modifiers: with_fields(
        modifiers, to=who, attack=name
    ),
    "<title> used by this Pokémon <attacks_do>": lambda name, modifiers: with_fields(
        modifiers, attack=name
    ),
    "ignore all Energy in the cost of <title> used by this Pokémon": lambda name: _modifier(
        Stat.ATTACK_COST, attack=name, cost=""
    ),
    r"ignore all \{C\} Energy in the costs of attacks used by this Pokémon": _modifier(
        Stat.ATTACK_COST, -ALL
    ),
    "when this Pokémon uses an attack, that attack costs <n> Energy less": lambda less: _modifier(
        Stat.ANY_ENERGY_LESS, less
    ),
    "if you go first, this Pokémon can use attacks during your first turn": _modifier(
        Stat.ATTACKS_FIRST_TURN
    ),
    "damage from attacks used by this Pokémon isn't affected by any effects on your opponent's"
    " Active Pokémon": _modifier(Stat.IGNORES_EFFECTS),
    "the Retreat Cost of <whom> is <cost_change>": lambda who, change: _modifier(
        Stat.RETREAT_COST, change, to=who
    ),
    "<whom>'s Retreat Cost is <cost_change>": lambda who, change: _modifier(
        Stat.RETREAT_COST, change, to=who
    ),
    "<modifiers>, and its Retreat Cost is <cost_change>": lambda others, change: (
        others + _modifier(Stat.RETREAT_COST, change, to=others[-1].to)
    ),
    "the Weakness of <whom> is now <cost>": lambda who, symbol: _modifier(
        Stat.WEAKNESS, to=who, weakness=symbol
    ),
    "any damage done to <whom> by attacks is reduced by <n>" + _AFTER: lambda who, less: _modifier(
        Stat.DAMAGE_TAKEN, -less, to=who
    ),
    "prevent <prevented> done to <whom>( by attacks)?": _protect,
    "prevent <prevented> done to <whom> by (attacks from )?<foes>": _protect,
    "prevent <prevented> (used by|from) <foes> done to <whom>": lambda stats, foes, who: _protect(
        stats, who, foes
    ),
    "prevent all damage done to <whom> by attacks from your opponent's Pokémon if that damage is"
    " <n> or more": lambda who, least: _modifier(Stat.NO_DAMAGE, least, to=who),
    "prevent all effects of your opponent's Pokémon's Abilities done to <whom>": lambda who: (
        _protect((Stat.NO_ABILITY_EFFECTS,), who)
    ),
    "prevent all effects of your opponent's Pokémon's attacks and Abilities done to <whom>": (
        lambda who: _protect((Stat.NO_EFFECTS, Stat.NO_ABILITY_EFFECTS), who)
    ),
    "whenever your opponent plays an? <cards> from their hand, prevent all effects of that card"
    " done to <whom>": lambda cards, who: _modifier(Stat.NO_TRAINER_EFFECTS, to=who, against=cards),
    "prevent all damage counters from being placed on <whom> by effects of attacks and Abilities"
    " from your opponent's Pokémon": lambda who: _modifier(Stat.NO_COUNTERS, to=who),
    "<whom> don't recover from that Special Condition when they evolve or devolve": lambda who: (
        _modifier(Stat.NO_CURE_BY_EVOLVING, to=who, conditions=who.conditions)
    ),
    "damage counters on <whom> can't be moved to other Pokémon": lambda who: _modifier(
        Stat.NO_MOVING_COUNTERS, to=who
    ),
    "if (any damage is done to this Pokémon by attacks|this Pokémon is damaged by an attack), flip"
    " a coin. if heads, prevent that damage": _modifier(Stat.FLIP_TO_PREVENT),
    "if this Pokémon has <holding> and is damaged by an attack, flip a coin. if heads, prevent that"
    " damage": lambda test: _modifier(Stat.FLIP_TO_PREVENT, to=having(SELF, test)),
    f"if this Pokémon would be {_KNOCKED_OUT}, flip a coin. if heads, {_SURVIVES}": _modifier(
        Stat.FLIP_TO_SURVIVE
    ),
    f"if this Pokémon has <holding> and would be {_KNOCKED_OUT}( from your opponent's Pokémon)?,"
    f" {_SURVIVES}": lambda test: _modifier(Stat.SURVIVES, to=having(SELF, test)),
    "if this Pokémon is damaged by an attack from <foes>, this Pokémon takes <change> damage"
    + _AFTER: lambda foes, change: _against(foes, _modifier(Stat.DAMAGE_FROM_OPPONENT, change)),
    f"if (1 of )?<whom> is {_KNOCKED_OUT} from <foes>, <fewer_prizes>": (
        lambda who, foes, modifiers: _against(foes, _apply_to(who, modifiers))
    ),
    f"if <whom> is {_KNOCKED_OUT} used by <whom>, take <n> more Prize cards?": _more_prizes,
    "(they|your opponent) can't play any <cards> from their hand": _cannot_play,
    "your opponent can't play any <cards> from their hand, except for <cards>": lambda cards, but: (
        None if cards.but_not else _cannot_play(replace(cards, but_not=but))
    ),
    "<whom> (has|have) no Abilities, except for <cards>": lambda who, cards: (
        _no_abilities(excluding(who, cards)) if cards.category is Category.POKEMON else None
    ),
    "<whom> (has|have) no Abilities, except for <title>": lambda who, name: _no_abilities(
        excluding(who, Cards(ability=name))
    ),
    "Pokémon Tools attached to <whom> have no effect": lambda who: _modifier(Stat.NO_TOOLS, to=who),
    "during Pokémon Checkup, put <n> more damage counters on <whom>": _more_counters,
    "put <n> more damage counters on <whom> during Pokémon Checkup": _more_counters,
    "each <cards> attached to <whom> provides <cost> Energy": lambda cards, who, units: _modifier(
        Stat.PROVIDES, to=who, against=cards, provides=tuple(units)
    ),
    "<modifiers>, and <modifiers>": lambda first, second: first + second,
}

_FEWER_PRIZES: Templates = {
    "(that player|your opponent) takes <n> fewer Prize cards?": lambda count: _modifier(
        Stat.PRIZES_GIVEN, -count
    ),
    "your opponent can't take any Prize cards for it": _modifier(Stat.PRIZES_GIVEN, -ALL),
    "and if <test>, <fewer_prizes>": only_if,
}

MODIFIERS: dict[str, Phrase] = {
    "change": _CHANGE,
    "cost_change": _COST_CHANGE,
    "hp_change": _HP_CHANGE,
    "prevented": _PREVENTED,
    "foes": _FOES,
    "fewer_prizes": _FEWER_PRIZES,
    "does": _DOES,
    "attacks_do": _ATTACKS_DO,
    "modifiers": _MODIFIERS,
}
