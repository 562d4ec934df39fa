"""Make an effect of parsed clauses, which is the last stage of compiling an attack.

This works out how much damage the attack does, and where the damage goes among its steps.
"""

import re
from dataclasses import dataclass, replace
from typing import Any, TypeAlias

from deckcheck.effects import *

# Steps and marks. Until they are assembled, the branches of an If or a OneOf hold marks too.
Clauses: TypeAlias = tuple[Any, ...]

_FACTS_OF_AN_ATTACK = (Fact.DEALT, Fact.SPARE_ENERGY)


class Mark:
    """A clause about the attack itself. Assembly uses it up, so it is no step of the effect."""


@dataclass(frozen=True)
class BaseDamage(Mark):
    """A mark that replaces the printed damage."""

    amount: Amount


@dataclass(frozen=True)
class ExtraDamage(Mark):
    """A mark that adds to the damage, or takes from it if the amount is negative."""

    amount: Amount


@dataclass(frozen=True)
class DamageWaits(Mark):
    """A mark that makes the clauses in front of it happen before the damage."""


@dataclass(frozen=True)
class DoesNothing(Mark):
    """A mark at which the attack stops: "this attack does nothing"."""


@dataclass(frozen=True)
class Ignoring(Mark):
    """A mark that says what the attack's damage is not affected by."""

    what: tuple[Ignores, ...]


@dataclass(frozen=True)
class UsageRule(Mark):
    """A mark that says when the attack may be used. Its fields are those of `Effect`."""

    needs: Amount = 1
    on_first_turn: bool = False


def assemble_attack(damage: str, clauses: Clauses) -> Effect | None:
    """Combine an attack's printed damage and clauses. Return None if they do not fit together."""
    printed = re.fullmatch(r"([0-9]{0,4})([+×x-]?)", damage)
    if not printed:
        return None
    number, sign = printed.groups()
    # The text must explain a sign: "+" or "-" needs extra damage, and "×" a new base.
    if sign and not _contains(ExtraDamage if sign in "+-" else BaseDamage, clauses):
        return None
    rules = [mark for mark in clauses if isinstance(mark, UsageRule)]
    if len(rules) > 1:
        return None
    rule = rules[0] if rules else UsageRule()
    ignores = tuple(what for mark in clauses if isinstance(mark, Ignoring) for what in mark.what)
    clauses = tuple(clause for clause in clauses if not isinstance(clause, Ignoring | UsageRule))
    clauses = _move_damage_before_discard(_move_cancellations_first(clauses))
    steps = _insert_damage(clauses, 0 if sign in ("×", "x") else int(number or 0))
    if clauses and not _does_something(steps):  # The source has lost the printed damage.
        return None
    if _contains(Mark, steps) or not references_resolve(steps, set()):
        return None
    if ignores:
        steps = rewritten(steps, lambda part: _apply_ignores(part, ignores))
    return Effect(steps, rule.needs, on_first_turn=rule.on_first_turn)


def assemble_non_attack(clauses: Clauses) -> Effect | None:
    """Make the effect of a Trainer or an Ability from its clauses.

    Return None if they do nothing, or if any of them makes sense only in an attack.
    """
    attack_only = (Mark, Damage, UseAttack)
    found = nested_parts(clauses, within_filters=True)
    if any(isinstance(part, attack_only) or part in _FACTS_OF_AN_ATTACK for part in found):
        return None
    return Effect(clauses) if _does_something(clauses) else None


def _contains(kind: type, value: object) -> bool:
    """Return whether the value, or anything nested in it, is of this class."""
    return any(isinstance(part, kind) for part in nested_parts(value))


def _does_something(steps: Steps) -> bool:
    """Return whether the steps do more than flip coins."""
    return any(not isinstance(step, Flip) for step, _ in outline(steps))


def _move_cancellations_first(clauses: Clauses) -> Clauses:
    """Move each "if…, this attack does nothing" to the front of the clauses.

    Such a clause also cancels what is printed before it. It stays in place if its test depends on
    an earlier clause.
    """

    def is_cancellation(clause: object) -> bool:
        return (
            isinstance(clause, If)
            and _contains(DoesNothing, clause)
            and len(clause.then + clause.otherwise) == 1
            and {Fact.HEADS, Fact.MOVED}.isdisjoint(nested_parts(clause.test))
        )

    return tuple(sorted(clauses, key=lambda clause: not is_cancellation(clause)))


def _move_damage_before_discard(clauses: Clauses) -> Clauses:
    """Put the damage before a discard from the attacker that is printed ahead of it.

    The order is kept if the damage depends on what was discarded.
    """
    match clauses:
        case (Move(from_zone=Zone.ATTACHED) as discard, hit) if (
            discard.holders == SELF
            and _contains(Damage, hit)
            and Fact.MOVED not in nested_parts(hit)
        ):
            return hit, discard
    return clauses


def _insert_damage(clauses: Clauses, amount: Amount) -> Steps:
    """Turn clauses into steps, using up their marks and adding the attack's `Damage` step.

    `amount` is the damage so far. It is done as soon as no clause is left that could change it.
    """
    if not _contains(Mark, clauses):
        return (Damage(amount), *clauses) if amount else clauses
    first, rest = clauses[0], clauses[1:]
    match first:
        case DoesNothing():
            return ()
        case DamageWaits():
            return _insert_damage(rest, amount)
        case BaseDamage():
            return _insert_damage(rest, first.amount)
        case ExtraDamage():
            return _insert_damage(rest, Sum((amount, first.amount)) if amount else first.amount)
        case If(test, then, otherwise) if _contains(Mark, first):
            branches = (_insert_damage(branch + rest, amount) for branch in (then, otherwise))
            return (If(test, *branches),)
        case OneOf(options) if _contains(Mark, first):
            return (OneOf(tuple(_insert_damage(branch + rest, amount) for branch in options)),)
    return (first, *_insert_damage(rest, amount))


def _apply_ignores(part: object, ignores: tuple[Ignores, ...]) -> object:
    """Set `ignores` on the part, if it is damage to a Pokémon other than the attacker."""
    if isinstance(part, Damage) and part.to != SELF:
        return replace(part, ignores=ignores)
    return part


def references_resolve(steps: Steps, known: set[object]) -> bool:
    """Return whether each "heads", "in this way" and "that Pokémon" has something to refer to.

    `known` holds what earlier steps have provided: `IT`, `Fact.HEADS`, `Fact.MOVED`, and the zones
    that cards were moved to.
    """
    for step in steps:
        head: object = step  # The part of the step that is outside its branches.
        branches: tuple[Steps, ...] = ()
        match step:
            case If():
                head, branches = step.test, (step.then, step.otherwise)
            case Repeat():
                head, branches = step.times, (step.steps,)
            case Choose():
                head, branches = step.among, (step.steps,)
            case OneOf():
                head, branches = (), step.options
        for part in nested_parts(head):
            needed = IT if isinstance(part, InPlay) and part.spot is Spot.IT else part
            if needed in (IT, Fact.HEADS, Fact.MOVED) and needed not in known:
                return False
        if isinstance(step, Move) and step.from_zone is Zone.ASIDE and Zone.ASIDE not in known:
            return False
        # Inside a choice, the choice itself is the last step, so MOVED no longer means anything.
        known_inside = known - {Fact.MOVED} if isinstance(step, Choose | OneOf) else known
        if isinstance(step, Choose):
            known_inside = known_inside | {IT}
        if not all(references_resolve(branch, known_inside) for branch in branches):
            return False
        if isinstance(step, Flip):
            known = known | {Fact.HEADS}
        elif isinstance(step, Choose):
            known = known - {Fact.MOVED}
        elif isinstance(step, Move | Heal | Draw | Switch | OneOf):
            known = known | {Fact.MOVED}
        if isinstance(step, Move):
            is_onto_one = step.to in (Zone.ATTACHED, Zone.EVOLVING) and step.count == 1
            has_one_holder = step.from_zone is Zone.ATTACHED and step.count == 1
            known = known | {step.to}
            if is_onto_one and not has_one_holder:
                known = known | {IT}
    return True
