"""Define the clauses about damage, damage counters, healing and Special Conditions.

Each template gives a tuple of steps, or of the marks that `assembly` uses up.
"""

from deckcheck.cards.card import Condition
from deckcheck.effects import *
from deckcheck.effects.grammar.assembly import (
    BaseDamage,
    DoesNothing,
    ExtraDamage,
    Ignoring,
    UsageRule,
)
from deckcheck.effects.grammar.nouns import Target, having
from deckcheck.effects.grammar.parser import Phrase, Templates


def _deal_damage(amount: Amount, target: Target) -> Steps:
    """Return the steps that do this much attack damage to the target."""
    return target.apply((Damage(amount, target.recipient),))


def _put_counters(counters: Amount, target: Target) -> Steps:
    """Return the steps that put this many damage counters on the target."""
    return target.apply((PutCounters(counters, target.recipient),))


def _heal(amount: int, target: Target) -> Steps:
    """Return the steps that heal this much damage from the target."""
    return _only_damaged(target).apply((Heal(amount, target.recipient),))


def _only_damaged(target: Target) -> Target:
    """Narrow a choice to the damaged Pokémon, to spare the player options that do nothing."""
    pokemon = having(target.pokemon, Measure(IT)) if target.count_chosen else target.pokemon
    return target._replace(pokemon=pokemon)


def _heal_and_cure(amount: int, target: Target) -> Steps:
    """Return the steps that heal the target and remove all its Special Conditions."""
    return target.apply((Heal(amount, target.recipient), Cure(target.recipient)))


def _heal_and_cure_one(amount: int, who: InPlay) -> Steps:
    """Return the steps that heal a Pokémon and remove one chosen Special Condition."""
    cures = tuple((Cure(who, (condition,)),) for condition in Condition)
    return Heal(amount, who), OneOf(cures)


def _move_some_counters(most: int, source: InPlay, target: Target) -> Steps:
    """Return the steps that move up to `most` damage counters from one Pokémon of `source`."""

    def move_exactly(count: int) -> Steps:
        steps = (Heal(10 * count, IT, to_move=True), If(Fact.MOVED, _put_counters(count, target)))
        return (If(Compare(Measure(IT), ">=", count), steps),)

    choice_of_count = OneOf(tuple(map(move_exactly, range(most, 0, -1))))
    return (If(target.pokemon, _only_damaged(Target(source, 1)).apply((choice_of_count,))),)


def inflict(who: InPlay, conditions: tuple[Condition, ...]) -> Steps:
    """Return the steps that give Pokémon all of these Special Conditions."""
    return tuple(Inflict(condition, who) for condition in conditions)


def _inflict_one_of(conditions: tuple[Condition, ...]) -> Steps:
    """Return a choice of one of these Special Conditions for the opponent's Active Pokémon."""
    return (OneOf(tuple((Inflict(condition),) for condition in conditions)),)


def _move_all_counters(source: Target, target: Target) -> Steps:
    """Return the steps that move all the damage counters from the source to the target."""
    return source.apply(
        (Heal(ALL, source.recipient, to_move=True), *_put_counters(Fact.MOVED, target))
    )


def _double_counters(target: Target) -> Steps:
    """Return the steps that double the damage counters on each Pokémon of the target."""
    target = target.one_by_one()
    return _put_counters(Measure(target.recipient), target)


_IGNORED: Templates = {
    "Weakness": (Ignores.WEAKNESS,),
    "Resistance": (Ignores.RESISTANCE,),
    "any (other )?effects on (your opponent's Active|that|those) Pokémon": (Ignores.EFFECTS,),
    "<ignored>(,? or by|,? or|,) <ignored>": lambda first, rest: first + rest,
}

ACTIONS: Templates = {
    "this attack does nothing": (DoesNothing(),),
    "(this attack does|have this attack do|do) <change> damage": lambda change: (
        ExtraDamage(change),
    ),
    "this attack does <change> damage for each <count>": lambda change, count: (
        ExtraDamage(times(change, count)),
    ),
    "this attack does <n> damage for each <count>": lambda rate, count: (
        BaseDamage(times(rate, count)),
    ),
    "this attack does <n> damage plus <n> more damage": lambda base, more: (
        BaseDamage(base),
        ExtraDamage(more),
    ),
    "this attack does <n> damage plus <n> more damage for each <count>": lambda base, rate, count: (
        BaseDamage(base),
        ExtraDamage(times(rate, count)),
    ),
    "this attack's base damage is <n>": lambda amount: (BaseDamage(amount),),
    "this attack (also )?does <n> damage to <target>": _deal_damage,
    "this attack (also )?does <n> damage to <target> for each <count>": (
        lambda rate, target, count: _deal_damage(times(rate, count), target)
    ),
    "(this Pokémon (also )?does|have this Pokémon also do) <n> damage to itself": lambda amount: (
        Damage(amount, SELF),
    ),
    "this Pokémon also does <n> damage to itself for each damage counter on it": lambda rate: (
        Damage(times(rate, Measure(SELF)), SELF),
    ),
    "this (attack's )?damage isn't affected by <ignored>": lambda what: (Ignoring(what),),
    "put <n> damage counters? on <target>": _put_counters,
    "put <n> damage counters? on <target> for each <count>": lambda rate, target, count: (
        _put_counters(times(rate, count), target)
    ),
    "put <n> damage counters on <owned> in any way you like": lambda counters, group: (
        Repeat(counters, (Choose(group, (PutCounters(1, IT),)),)),
    ),
    "move all damage counters from <target> to <target>": _move_all_counters,
    "move up to <n> damage counters from 1 of <owned> to <target>": _move_some_counters,
    "move (1|a) damage counter from 1 of <owned> to (1|another) of <owned>": lambda source, to: (
        _move_some_counters(1, source, Target(to, 1))
    ),
    "double the number of damage counters on <target>": _double_counters,
    "heal <n> damage from <target>": _heal,
    "heal <n> damage from <target>, and it recovers from all Special Conditions": _heal_and_cure,
    "heal <n> damage and remove all Special Conditions from <target>": _heal_and_cure,
    "heal <n> damage and remove a Special Condition from <pokemon>": _heal_and_cure_one,
    "heal <n> damage from <pokemon> and have it recover from a Special Condition": (
        _heal_and_cure_one
    ),
    "heal all damage from <target>": lambda target: _heal(ALL, target),
    "remove <n> damage counters? from <target>": lambda n, target: _heal(10 * n, target),
    "heal from this Pokémon the same amount of damage you did to your opponent's Active Pokémon": (
        Heal(Fact.DEALT),
    ),
    "<pokemon> (is|are) now <conditions>": inflict,
    "(make|leave) <pokemon> <conditions>": inflict,
    "choose a Special Condition. your opponent's Active Pokémon is now affected by that Special"
    " Condition": _inflict_one_of(tuple(Condition)),
    "choose <any_condition>. your opponent's Active Pokémon is now affected by that Special"
    " Condition": _inflict_one_of,
    "<pokemon> recovers from all Special Conditions": lambda who: (Cure(who),),
    "remove all Special Conditions from <pokemon>": lambda who: (Cure(who),),
    "<pokemon> (is|are) Knocked Out": lambda who: (KnockOut(who),),
    "[Kk]nock Out <target>": lambda target: target.apply((KnockOut(target.recipient),)),
    "choose 1 of <owned>'s attacks and use it as this attack": lambda group: (UseAttack(group),),
    "choose an attack from 1 of <owned> and use it as this attack": lambda group: (
        UseAttack(group),
    ),
    "if you go first, you can use this attack (during|on) your first turn": (
        UsageRule(on_first_turn=True),
    ),
    "if you go second, you can't use this attack during your first turn": (
        UsageRule(negated(FIRST_TURN_GOING_SECOND)),
    ),
    "you can use this attack only if you go second, and only (during|on) your first turn": (
        UsageRule(FIRST_TURN_GOING_SECOND),
    ),
    "you can use this attack only if <test>": lambda test: (UsageRule(test),),
}

IGNORED: dict[str, Phrase] = {"ignored": _IGNORED}
