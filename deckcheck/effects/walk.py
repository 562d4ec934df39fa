"""Walk through an effect's control steps: Flip, If, Repeat, OneOf and Choose.

Code that reads effects without running them uses this one walk. `Appraiser` adds up the value of
the steps, and `outline` lists them. A reader supplies only its cases for plain steps, and ends
those with `assert_never`.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from math import comb
from typing import Any, Generic, NamedTuple, TypeVar, assert_never

from deckcheck.effects.steps import (
    Branching,
    Choose,
    Flip,
    If,
    OneOf,
    PlainStep,
    Repeat,
    Steps,
)
from deckcheck.effects.values import ALL, IT, Amount, InPlay, Spot

Scope = TypeVar("Scope")
Value = TypeVar("Value")

_MOST_HEADS = 12  # More heads than this are counted as this many.


class Appraiser(ABC, Generic[Scope]):
    """A base class that adds up the value of steps.

    It weighs coin flips by their chances, and takes the best option of each choice. A scope holds
    whatever one step leaves for the next, and `worth_of_plain_step` may change it.
    """

    @abstractmethod
    def worth_of_plain_step(self, step: PlainStep, scope: Scope, rest: Steps) -> float:
        """Return the value of one plain step. `rest` holds the steps that follow it."""

    @abstractmethod
    def amount(self, amount: Amount, scope: Scope) -> float:
        """Evaluate an amount. For a test, a fraction is the chance that it holds."""

    @abstractmethod
    def branch(self, scope: Scope, heads: int | None = None) -> Scope:
        """Return a copy of the scope for one branch. `heads` is given if it follows a Flip."""

    @abstractmethod
    def choices(self, among: InPlay, scope: Scope) -> Sequence[Scope]:
        """Return a copy of the scope for each of these Pokémon, with that one as `IT`."""

    def worth(self, steps: Steps, scope: Scope) -> float:
        """Return the expected value of the steps, if the player makes the best choices."""
        total = 0.0
        for done, step in enumerate(steps, 1):
            match step:
                case Flip():
                    odds = _heads_odds(round(self.amount(step.coins, scope)))
                    rest = steps[done:]
                    return total + sum(
                        chance * self.worth(rest, self.branch(scope, heads))
                        for heads, chance in odds
                    )
                case OneOf():
                    rest = steps[done:]
                    return total + max(
                        self.worth(option + rest, self.branch(scope)) for option in step.options
                    )
                case If():
                    total += self._worth_of_if(step, scope)
                case Repeat():
                    if times := self.amount(step.times, scope):
                        total += times * self.worth(step.steps, scope)
                case Choose():
                    choices = self.choices(step.among, scope)
                    values = sorted([self.worth(step.steps, choice) for choice in choices])
                    best = values[-step.count :]
                    total += sum(max(value, 0) if step.optional else value for value in best)
                case _:
                    total += self.worth_of_plain_step(step, scope, steps[done:])
        return total

    def _worth_of_if(self, step: If, scope: Scope) -> float:
        """Return the value of an If's two branches, weighted by the chance of its test."""
        chance = min(self.amount(step.test, scope), 1)
        if not 0 < chance < 1:
            return self.worth(step.then if chance else step.otherwise, scope)
        then, otherwise = (self.worth(way, self.branch(scope)) for way in _branches_of(step))
        return chance * then + (1 - chance) * otherwise


def _heads_odds(coins: int) -> tuple[tuple[int, float], ...]:
    """Return each number of heads with its chance. `ALL` coins are flipped until tails."""
    if coins == ALL:
        odds = [0.5 ** (heads + 1) for heads in range(_MOST_HEADS)]
    else:
        odds = [comb(coins, heads) / 2**coins for heads in range(min(coins, _MOST_HEADS))]
    return tuple(enumerate([*odds, 1 - sum(odds)]))


class Branch(NamedTuple):
    """One branch of a control step, by its index. An If's `then` is 0, and its `otherwise` 1."""

    step: Branching
    way: int


class OutlinedStep(NamedTuple):
    """A step of an outline, with the branches that lead to it, outermost first."""

    step: PlainStep | Flip
    path: tuple[Branch, ...]

    @property
    def tests(self) -> list[Amount]:
        """Return the tests of the Ifs that must hold for this step to run."""
        return [step.test for step, way in self.path if isinstance(step, If) and way == 0]

    @property
    def chosen_groups(self) -> list[InPlay]:
        """Return the group that each Choose around this step picks from, outermost first."""
        return [step.among for step, _ in self.path if isinstance(step, Choose)]

    def resolve_it(self, who: InPlay) -> InPlay:
        """Return the group that `IT` was chosen from if `who` is `IT`, or else `who` itself."""
        return self.chosen_groups[-1] if who.spot is Spot.IT and self.chosen_groups else who


def outline(steps: Steps, path: tuple[Branch, ...] = ()) -> Iterator[OutlinedStep]:
    """Yield every plain step and Flip once, in written order, with the branches around it."""
    for step in steps:
        if isinstance(step, Branching):
            for way, inner in enumerate(_branches_of(step)):
                yield from outline(inner, (*path, Branch(step, way)))
        else:
            yield OutlinedStep(step, path)


def _branches_of(step: Branching) -> tuple[Steps, ...]:
    """Return the sequences of steps that a control step holds."""
    match step:
        case If():
            return step.then, step.otherwise
        case OneOf():
            return step.options
        case Repeat() | Choose():
            return (step.steps,)
    assert_never(step)


def nested_parts(value: object, *, within_filters: bool = False) -> list[object]:
    """Return the value and every value nested in it.

    The fields of an `InPlay` are left out unless `within_filters` is set, because `IT` has its own
    meaning there.
    """
    found = [value]
    for part in found:
        if isinstance(part, tuple):
            found += part
        elif within_filters or not isinstance(part, InPlay):
            found += [getattr(part, name) for name in getattr(part, "__match_args__", ())]
    return found


def mentions_it(value: object) -> bool:
    """Return whether the value refers to `IT`, outside the fields of any `InPlay`."""
    return any(isinstance(part, InPlay) and part.spot is IT.spot for part in nested_parts(value))


def rewritten(value: Value, change: Callable[[Any], Any]) -> Value:
    """Return a copy of the value with `change` applied to every part, innermost first."""
    inner: Any = value
    if isinstance(inner, tuple):
        inner = tuple(rewritten(item, change) for item in inner)
    elif names := getattr(inner, "__match_args__", ()):
        inner = type(inner)(*(rewritten(getattr(inner, name), change) for name in names))
    changed: Value = change(inner)
    return changed


def substituted(value: Value, old: object, new: object) -> Value:
    """Return a copy of the value with every part that equals `old` replaced by `new`."""
    return rewritten(value, lambda part: new if part == old else part)
