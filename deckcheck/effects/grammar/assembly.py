"""Makes an effect of parsed clauses: works out the damage, and when it is done."""

import re
from dataclasses import dataclass, replace
from typing import Any, TypeAlias

from deckcheck.effects import *

# Steps and marks. Until they are assembled, the branches of an If or a OneOf hold marks too.
Clauses: TypeAlias = tuple[Any, ...]

_FACTS_OF_AN_ATTACK = (Fact.DEALT, Fact.SPARE_ENERGY)


class Mark:
    """A clause about the attack itself, which leaves no step."""


@dataclass(frozen=True)
class Base(Mark):
    """In place of the printed damage."""

    amount: Amount


@dataclass(frozen=True)
class More(Mark):
    amount: Amount


@dataclass(frozen=True)
class DamageWaits(Mark):
    """What comes before this is done before the damage."""


@dataclass(frozen=True)
class Nothing(Mark):
    """The attack stops here."""


@dataclass(frozen=True)
class Ignoring(Mark):
    what: tuple[Ignores, ...]


@dataclass(frozen=True)
class Allowed(Mark):
    needs: Amount = 1
    on_first_turn: bool = False


def assemble(damage: str, clauses: Clauses) -> Effect | None:
    printed = re.fullmatch(r"([0-9]{0,4})([+×x-]?)", damage)
    if not printed:
        return None
    sign = printed[2]
    kinds = {type(part) for part in parts(clauses)}
    if sign and (More if sign in "+-" else Base) not in kinds:
        return None
    ignores = tuple(what for mark in clauses if isinstance(mark, Ignoring) for what in mark.what)
    allowed, *others = [mark for mark in clauses if isinstance(mark, Allowed)] or [Allowed()]
    clauses = tuple(each for each in clauses if not isinstance(each, Ignoring | Allowed))
    base = 0 if sign in ("×", "x") else int(printed[1] or 0)
    steps = _with_damage(_damage_first(_provisos_first(clauses)), base)
    if clauses and not _does_something(steps):  # The source has lost the printed damage.
        return None
    if (
        others
        or any(isinstance(part, Mark) for part in parts(steps))
        or not references_resolve(steps, set())
    ):
        return None
    steps = rewritten(steps, lambda part: _ignoring(part, ignores)) if ignores else steps
    return Effect(steps, allowed.needs, on_first_turn=allowed.on_first_turn)


def plain_effect(clauses: Clauses) -> Effect | None:
    """The effect of a Trainer or an Ability, whose clauses cannot speak of an attack."""
    of_an_attack = (Mark, Damage, UseAttack)
    found = parts(clauses, within_filters=True)
    if any(isinstance(part, of_an_attack) or part in _FACTS_OF_AN_ATTACK for part in found):
        return None
    return Effect(clauses) if _does_something(clauses) else None


def _has(kind: type, value: object) -> bool:
    return any(isinstance(part, kind) for part in parts(value))


def _does_something(steps: Steps) -> bool:
    return any(not isinstance(step, Flip) for step, _ in outline(steps))


def _provisos_first(clauses: Clauses) -> Clauses:
    """A "does nothing" undoes what is printed before it too, unless it depends on that."""

    def is_proviso(clause: object) -> bool:
        return (
            isinstance(clause, If)
            and _has(Nothing, clause)
            and len(clause.then + clause.otherwise) == 1
            and {Fact.HEADS, Fact.MOVED}.isdisjoint(parts(clause.test))
        )

    return tuple(sorted(clauses, key=lambda clause: not is_proviso(clause)))


def _damage_first(clauses: Clauses) -> Clauses:
    """A discard that is printed before the damage follows it, unless the damage depends on it."""
    match clauses:
        case (Move(from_zone=Zone.ATTACHED) as discard, hit) if (
            discard.holders == SELF and _has(Damage, hit) and Fact.MOVED not in parts(hit)
        ):
            return hit, discard
    return clauses


def _with_damage(clauses: Clauses, amount: Amount) -> Steps:
    """The damage is done as soon as no clause is left that could change it."""
    if not _has(Mark, clauses):
        return (Damage(amount), *clauses) if amount else clauses
    first, rest = clauses[0], clauses[1:]
    match first:
        case Nothing():
            return ()
        case DamageWaits():
            return _with_damage(rest, amount)
        case Base():
            return _with_damage(rest, first.amount)
        case More():
            return _with_damage(rest, Sum((amount, first.amount)) if amount else first.amount)
        case If(test, then, otherwise) if _has(Mark, first):
            return (If(test, *(_with_damage(way + rest, amount) for way in (then, otherwise))),)
        case OneOf(options) if _has(Mark, first):
            return (OneOf(tuple(_with_damage(way + rest, amount) for way in options)),)
    return (first, *_with_damage(rest, amount))


def _ignoring(value: object, ignores: tuple[Ignores, ...]) -> object:
    is_at_another = isinstance(value, Damage) and value.to != SELF
    return replace(value, ignores=ignores) if isinstance(value, Damage) and is_at_another else value


def references_resolve(steps: Steps, known: set[object]) -> bool:
    """Whether each "heads", "in this way" and "that Pokémon" has something to refer to."""
    for step in steps:
        head: object = step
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
        for part in parts(head):
            needed = IT if isinstance(part, InPlay) and part.spot is Spot.IT else part
            if needed in (IT, Fact.HEADS, Fact.MOVED) and needed not in known:
                return False
        if isinstance(step, Move) and step.from_zone is Zone.ASIDE and Zone.ASIDE not in known:
            return False
        # A choice is itself the last step for what follows it.
        within = known - {Fact.MOVED} if isinstance(step, Choose | OneOf) else known
        within = within | {IT} if isinstance(step, Choose) else within
        if not all(references_resolve(branch, within) for branch in branches):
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
            known = known | {step.to} | ({IT} if is_onto_one and not has_one_holder else set())
    return True
