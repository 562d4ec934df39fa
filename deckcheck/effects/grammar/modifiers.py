"""Phrases for what holds: until some turn, or for as long as a card is in play."""

from dataclasses import replace
from typing import Any, TypeAlias

from deckcheck.cards.card import Category, Condition
from deckcheck.effects import *
from deckcheck.effects.grammar.nouns import apart_from, either, having
from deckcheck.effects.grammar.parser import Phrase, Templates

Modifiers: TypeAlias = tuple[Modifier, ...]

_BEFORE = r" \(before applying Weakness and Resistance\)"
_AFTER = r" \(after applying Weakness and Resistance\)"
_KNOCKED_OUT = "Knocked Out by damage from an attack"
_SURVIVES = "this Pokémon is not Knocked Out,? and its remaining HP becomes 10"


def changed(modifiers: Modifiers, **fields: Any) -> Modifiers:
    return tuple(replace(modifier, **fields) for modifier in modifiers)


def only_if(test: Amount, modifiers: Modifiers) -> Modifiers:
    return tuple(replace(modifier, when=both(test, modifier.when)) for modifier in modifiers)


def _one(stat: Stat, amount: Amount = 0, **fields: Any) -> Modifiers:
    return (Modifier(stat, amount, **fields),)


def _on(who: InPlay, modifiers: Modifiers) -> Modifiers:
    return changed(modifiers, to=who)


def _against(foes: InPlay, modifiers: Modifiers) -> Modifiers | None:
    """What a filter of cards cannot say is asked of their Active Pokémon, which is the foe."""
    if foes.side is not Side.THEIRS or foes.spot is Spot.BENCH:
        return None
    state = replace(foes, spot=Spot.ACTIVE, cards=None)
    return only_if(1 if state == DEFENDER else state, changed(modifiers, against=foes.cards))


def _shield(stats: tuple[Stat, ...], who: InPlay, foes: InPlay = THEIRS) -> Modifiers | None:
    return _against(foes, tuple(Modifier(stat, to=who) for stat in stats))


def _boost(change: int, foes: InPlay, each: Amount = 1) -> Modifiers | None:
    is_active = foes.spot is Spot.ACTIVE
    return _against(foes, _one(Stat.DAMAGE_DEALT, times(change, each))) if is_active else None


def _more_counters(counters: int, who: InPlay) -> Modifiers | None:
    stats = {Condition.POISONED: Stat.POISON, Condition.BURNED: Stat.BURN}
    stat = stats.get(who.conditions[0]) if len(who.conditions) == 1 else None
    return _one(stat, counters, to=who) if stat else None


def _more_prizes(victim: InPlay, attacker: InPlay, count: int) -> Modifiers | None:
    if victim.side is not Side.THEIRS or attacker.spot not in (Spot.SELF, Spot.ANY):
        return None
    if victim.spot is Spot.ACTIVE:  # Whichever is Active by then, and not the one that is now.
        victim = having(replace(victim, spot=Spot.ANY), Measure(IT, "active"))
    when = Fact.IS_ACTIVE if attacker == SELF else 1
    return _one(Stat.PRIZES_GIVEN, count, to=victim, against=attacker.cards, when=when)


def _no_abilities(who: InPlay | None) -> Modifiers | None:
    return _one(Stat.NO_ABILITIES, to=who) if who else None


def _cannot_play(cards: Cards | None) -> Modifiers | None:
    return _one(Stat.NO_PLAYING, to=THEIRS, against=cards) if cards else None


_CHANGE: Templates = {"<n> more": lambda amount: amount, "<n> less": lambda amount: -amount}
_COST_CHANGE: Templates = {"<colorless> more": lambda n: n, "<colorless> less": lambda n: -n}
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

# Whose attacks a shield is against.
_FOES: Templates = {
    "<owned>": lambda group: group,
    "<cards>": lambda cards: replace(THEIRS, cards=cards),
}

# What follows a Pokémon's name. Each is written as if of SELF.
_DOES: Templates = {
    "can't (attack|use attacks)": _one(Stat.NO_ATTACK),
    "can't attack unless <test>": lambda test: _one(Stat.NO_ATTACK, when=negated(test)),
    'can\'t use "<title>"': lambda name: _one(Stat.NO_ATTACK, attack=name),
    "can't retreat": _one(Stat.NO_RETREAT),
    "can't be healed": _one(Stat.NO_HEALING),
    "can't be <any_condition>": lambda conditions: _one(Stat.NO_CONDITIONS, conditions=conditions),
    "recovers from being <any_condition> and can't be affected by those Special Conditions": (
        lambda conditions: _one(Stat.NO_CONDITIONS, conditions=conditions)
    ),
    "(recovers from all Special Conditions and )?can't be affected by any Special Conditions": (
        _one(Stat.NO_CONDITIONS)
    ),
    "(has|have) no Weakness": _one(Stat.WEAKNESS),
    "(has|have) no Retreat Cost": _one(Stat.RETREAT_COST, -ALL),
    "(has|have) no Abilities": _one(Stat.NO_ABILITIES),
    "lose (any Ability that requires the Pokémon using it to Knock Out itself|all Abilities that"
    " require those Pokémon to be Knocked Out)": _one(Stat.NO_SELF_KNOCK_OUT),
    "gets? <hp_change>": lambda hp: _one(Stat.HP, hp),
    "gets? <hp_change> for each <count>": lambda hp, count: _one(Stat.HP, times(hp, count)),
    "takes? <change> damage from attacks" + _AFTER: lambda change: _one(Stat.DAMAGE_TAKEN, change),
    "takes? <change> damage from (attacks from|the attacks of) <foes>" + _AFTER: (
        lambda change, foes: _against(foes, _one(Stat.DAMAGE_FROM_OPPONENT, change))
    ),
    "takes? <change> damage from your opponent's attacks" + _AFTER: lambda change: _one(
        Stat.DAMAGE_FROM_OPPONENT, change
    ),
    "can evolve during your first turn or the turn you play it": _one(Stat.EVOLVES_FIRST_TURN),
    "can evolve into <cards> during the turn you play those Pokémon, except during your first"
    " turn": lambda cards: _one(Stat.EVOLVES_AT_ONCE, against=cards),
    "can use any attack from its previous Evolutions": _one(Stat.EARLIER_ATTACKS),
    "can use the <title> attack for <cost>": lambda name, cost: _one(
        Stat.ATTACK_COST, attack=name, cost=cost
    ),
    "may use an attack it has twice. if the first attack Knocks Out your opponent's Active Pokémon,"
    " you may attack again after your opponent chooses a new Active Pokémon": _one(
        Stat.ATTACKS_TWICE
    ),
    "<does>(,? and|,) <does>": lambda first, second: first + second,
}

# What follows "attacks used by this Pokémon".
_ATTACKS_DO: Templates = {
    "(do|does) <change> damage" + _BEFORE: lambda change: _one(Stat.DAMAGE_DEALT_ANYWHERE, change),
    "(do|does) <change> damage to <whom>" + _BEFORE: _boost,
    "(do|does) <change> damage to <whom> for each <count>" + _BEFORE: _boost,
    "do <change> damage to your opponent's Active <cards> and Active <cards>" + _BEFORE: (
        lambda change, *cards: _boost(change, replace(DEFENDER, cards=either(*cards)))
    ),
    "costs? <cost_change>": lambda change: _one(Stat.ATTACK_COST, change),
    "costs? <cost_change> for each <count>": lambda change, count: _one(
        Stat.ATTACK_COST, times(change, count)
    ),
    "<attacks_do> and <attacks_do>": lambda first, second: first + second,
}

_MODIFIERS: Templates = {
    "<whom> <does>": _on,
    "(the )?attacks (used by|of) <whom> <attacks_do>": _on,
    "the attacks <pokemon> uses <attacks_do>": _on,
    "<whom>'s attacks <attacks_do>": _on,
    "<whom>'s <title> attack <attacks_do>": lambda who, name, them: changed(
        them, to=who, attack=name
    ),
    "<title> used by this Pokémon <attacks_do>": lambda name, them: changed(them, attack=name),
    "ignore all Energy in the cost of <title> used by this Pokémon": lambda name: _one(
        Stat.ATTACK_COST, attack=name, cost=""
    ),
    r"ignore all \{C\} Energy in the costs of attacks used by this Pokémon": _one(
        Stat.ATTACK_COST, -ALL
    ),
    "when this Pokémon uses an attack, that attack costs <n> Energy less": lambda less: _one(
        Stat.ANY_ENERGY_LESS, less
    ),
    "if you go first, this Pokémon can use attacks during your first turn": _one(
        Stat.ATTACKS_FIRST_TURN
    ),
    "damage from attacks used by this Pokémon isn't affected by any effects on your opponent's"
    " Active Pokémon": _one(Stat.IGNORES_EFFECTS),
    "the Retreat Cost of <whom> is <cost_change>": lambda who, change: _one(
        Stat.RETREAT_COST, change, to=who
    ),
    "<whom>'s Retreat Cost is <cost_change>": lambda who, change: _one(
        Stat.RETREAT_COST, change, to=who
    ),
    "<modifiers>, and its Retreat Cost is <cost_change>": lambda others, change: (
        others + _one(Stat.RETREAT_COST, change, to=others[-1].to)
    ),
    "the Weakness of <whom> is now <cost>": lambda who, symbol: _one(
        Stat.WEAKNESS, to=who, weakness=symbol
    ),
    "any damage done to <whom> by attacks is reduced by <n>" + _AFTER: lambda who, less: _one(
        Stat.DAMAGE_TAKEN, -less, to=who
    ),
    "prevent <prevented> done to <whom>( by attacks)?": _shield,
    "prevent <prevented> done to <whom> by (attacks from )?<foes>": _shield,
    "prevent <prevented> (used by|from) <foes> done to <whom>": lambda stats, foes, who: _shield(
        stats, who, foes
    ),
    "prevent all damage done to <whom> by attacks from your opponent's Pokémon if that damage is"
    " <n> or more": lambda who, least: _one(Stat.NO_DAMAGE, least, to=who),
    "prevent all effects of your opponent's Pokémon's Abilities done to <whom>": lambda who: (
        _shield((Stat.NO_ABILITY_EFFECTS,), who)
    ),
    "prevent all effects of your opponent's Pokémon's attacks and Abilities done to <whom>": (
        lambda who: _shield((Stat.NO_EFFECTS, Stat.NO_ABILITY_EFFECTS), who)
    ),
    "whenever your opponent plays an? <cards> from their hand, prevent all effects of that card"
    " done to <whom>": lambda cards, who: _one(Stat.NO_TRAINER_EFFECTS, to=who, against=cards),
    "prevent all damage counters from being placed on <whom> by effects of attacks and Abilities"
    " from your opponent's Pokémon": lambda who: _one(Stat.NO_COUNTERS, to=who),
    "<whom> don't recover from that Special Condition when they evolve or devolve": lambda who: (
        _one(Stat.NO_CURE_BY_EVOLVING, to=who, conditions=who.conditions)
    ),
    "damage counters on <whom> can't be moved to other Pokémon": lambda who: _one(
        Stat.NO_MOVING_COUNTERS, to=who
    ),
    "if (any damage is done to this Pokémon by attacks|this Pokémon is damaged by an attack), flip"
    " a coin. if heads, prevent that damage": _one(Stat.FLIP_TO_PREVENT),
    "if this Pokémon has <holding> and is damaged by an attack, flip a coin. if heads, prevent that"
    " damage": lambda test: _one(Stat.FLIP_TO_PREVENT, to=having(SELF, test)),
    f"if this Pokémon would be {_KNOCKED_OUT}, flip a coin. if heads, {_SURVIVES}": _one(
        Stat.FLIP_TO_SURVIVE
    ),
    f"if this Pokémon has <holding> and would be {_KNOCKED_OUT}( from your opponent's Pokémon)?,"
    f" {_SURVIVES}": lambda test: _one(Stat.SURVIVES, to=having(SELF, test)),
    "if this Pokémon is damaged by an attack from <foes>, this Pokémon takes <change> damage"
    + _AFTER: lambda foes, change: _against(foes, _one(Stat.DAMAGE_FROM_OPPONENT, change)),
    f"if (1 of )?<whom> is {_KNOCKED_OUT} from <foes>, <fewer_prizes>": lambda who, foes, them: (
        _against(foes, _on(who, them))
    ),
    f"if <whom> is {_KNOCKED_OUT} used by <whom>, take <n> more Prize cards?": _more_prizes,
    "(they|your opponent) can't play any <cards> from their hand": _cannot_play,
    "your opponent can't play any <cards> from their hand, except for <cards>": lambda cards, but: (
        None if cards.but_not else _cannot_play(replace(cards, but_not=but))
    ),
    "<whom> (has|have) no Abilities, except for <cards>": lambda who, cards: (
        _no_abilities(apart_from(who, cards)) if cards.category is Category.POKEMON else None
    ),
    "<whom> (has|have) no Abilities, except for <title>": lambda who, name: _no_abilities(
        apart_from(who, Cards(ability=name))
    ),
    "Pokémon Tools attached to <whom> have no effect": lambda who: _one(Stat.NO_TOOLS, to=who),
    "during Pokémon Checkup, put <n> more damage counters on <whom>": _more_counters,
    "put <n> more damage counters on <whom> during Pokémon Checkup": _more_counters,
    "each <cards> attached to <whom> provides <cost> Energy": lambda cards, who, units: _one(
        Stat.PROVIDES, to=who, against=cards, provides=tuple(units)
    ),
    "<modifiers>, and <modifiers>": lambda first, second: first + second,
}

_FEWER_PRIZES: Templates = {
    "(that player|your opponent) takes <n> fewer Prize cards?": lambda count: _one(
        Stat.PRIZES_GIVEN, -count
    ),
    "your opponent can't take any Prize cards for it": _one(Stat.PRIZES_GIVEN, -ALL),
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
