"""Clauses about damage, damage counters, healing and Special Conditions."""

from deckcheck.cards.card import Condition
from deckcheck.effects import *
from deckcheck.effects.grammar.assembly import Allowed, Base, Ignoring, More, Nothing
from deckcheck.effects.grammar.nouns import Target, having
from deckcheck.effects.grammar.parser import Phrase, Templates


def _hit(amount: Amount, target: Target) -> Steps:
    return target.gets((Damage(amount, target.each),))


def _put(counters: Amount, target: Target) -> Steps:
    return target.gets((PutCounters(counters, target.each),))


def _heal(amount: int, target: Target) -> Steps:
    return _damaged(target).gets((Heal(amount, target.each),))


def _damaged(target: Target) -> Target:
    """Spares the player a choice that would do nothing."""
    pokemon = having(target.pokemon, Measure(IT)) if target.count_chosen else target.pokemon
    return target._replace(pokemon=pokemon)


def _heal_and_cure(amount: int, target: Target) -> Steps:
    return target.gets((Heal(amount, target.each), Cure(target.each)))


def _heal_and_cure_one(amount: int, who: InPlay) -> Steps:
    cures = tuple((Cure(who, (condition,)),) for condition in Condition)
    return Heal(amount, who), OneOf(cures)


def _move_some_counters(most: int, source: InPlay, target: Target) -> Steps:
    def exactly(count: int) -> Steps:
        steps = (Heal(10 * count, IT, to_move=True), If(Fact.MOVED, _put(count, target)))
        return (If(Compare(Measure(IT), ">=", count), steps),)

    amounts = OneOf(tuple(map(exactly, range(most, 0, -1))))
    return (If(target.pokemon, _damaged(Target(source, 1)).gets((amounts,))),)


def inflict(who: InPlay, conditions: tuple[Condition, ...]) -> Steps:
    return tuple(Inflict(condition, who) for condition in conditions)


def _move_counters(source: Target, target: Target) -> Steps:
    return source.gets((Heal(ALL, source.each, to_move=True), *_put(Fact.MOVED, target)))


def _double_counters(target: Target) -> Steps:
    target = target.one_by_one()
    return _put(Measure(target.each), target)


_IGNORED: Templates = {
    "Weakness": (Ignores.WEAKNESS,),
    "Resistance": (Ignores.RESISTANCE,),
    "any (other )?effects on (your opponent's Active|that|those) Pokémon": (Ignores.EFFECTS,),
    "<ignored>(,? or by|,? or|,) <ignored>": lambda first, rest: first + rest,
}

ACTIONS: Templates = {
    "this attack does nothing": (Nothing(),),
    "(this attack does|have this attack do|do) <change> damage": lambda change: (More(change),),
    "this attack does <change> damage for each <count>": lambda change, count: (
        More(times(change, count)),
    ),
    "this attack does <n> damage for each <count>": lambda each, count: (Base(times(each, count)),),
    "this attack does <n> damage plus <n> more damage": lambda base, more: (Base(base), More(more)),
    "this attack does <n> damage plus <n> more damage for each <count>": lambda base, each, count: (
        Base(base),
        More(times(each, count)),
    ),
    "this attack's base damage is <n>": lambda amount: (Base(amount),),
    "this attack (also )?does <n> damage to <target>": _hit,
    "this attack (also )?does <n> damage to <target> for each <count>": (
        lambda each, target, count: _hit(times(each, count), target)
    ),
    "(this Pokémon (also )?does|have this Pokémon also do) <n> damage to itself": lambda amount: (
        Damage(amount, SELF),
    ),
    "this Pokémon also does <n> damage to itself for each damage counter on it": lambda each: (
        Damage(times(each, Measure(SELF)), SELF),
    ),
    "this (attack's )?damage isn't affected by <ignored>": lambda what: (Ignoring(what),),
    "put <n> damage counters? on <target>": _put,
    "put <n> damage counters? on <target> for each <count>": lambda each, target, count: _put(
        times(each, count), target
    ),
    "put <n> damage counters on <owned> in any way you like": lambda counters, group: (
        Repeat(counters, (Choose(group, (PutCounters(1, IT),)),)),
    ),
    "move all damage counters from <target> to <target>": _move_counters,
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
    " Condition": (OneOf(tuple((Inflict(condition),) for condition in Condition)),),
    "choose <any_condition>. your opponent's Active Pokémon is now affected by that Special"
    " Condition": lambda conditions: (OneOf(tuple((Inflict(each),) for each in conditions)),),
    "<pokemon> recovers from all Special Conditions": lambda who: (Cure(who),),
    "remove all Special Conditions from <pokemon>": lambda who: (Cure(who),),
    "<pokemon> (is|are) Knocked Out": lambda who: (KnockOut(who),),
    "[Kk]nock Out <target>": lambda target: target.gets((KnockOut(target.each),)),
    "choose 1 of <owned>'s attacks and use it as this attack": lambda group: (UseAttack(group),),
    "choose an attack from 1 of <owned> and use it as this attack": lambda group: (
        UseAttack(group),
    ),
    "if you go first, you can use this attack (during|on) your first turn": (
        Allowed(on_first_turn=True),
    ),
    "if you go second, you can't use this attack during your first turn": (
        Allowed(negated(FIRST_TURN_GOING_SECOND)),
    ),
    "you can use this attack only if you go second, and only (during|on) your first turn": (
        Allowed(FIRST_TURN_GOING_SECOND),
    ),
    "you can use this attack only if <test>": lambda test: (Allowed(test),),
}

IGNORED: dict[str, Phrase] = {"ignored": _IGNORED}
