"""The one walk through an effect's control steps: Flip, If, Repeat, OneOf and Choose.

`Appraiser` says what the steps add up to, and `outline` lists them. A reader of effects supplies
only its cases for plain steps, and ends those with `assert_never`.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from functools import cache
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

_MOST_HEADS = 12  # Any more are counted as this many.


class Appraiser(ABC, Generic[Scope]):
    """Adds up the worth of steps: coins by their chances, and choices by the best of them.

    A scope is whatever one step leaves for the next. `plain` may change it.
    """

    @abstractmethod
    def plain(self, step: PlainStep, scope: Scope, rest: Steps) -> float:
        """The worth of one step. `rest` are those that follow it."""

    @abstractmethod
    def amount(self, amount: Amount, scope: Scope) -> float:
        """What an amount comes to. For a test, a fraction is the chance that it holds."""

    @abstractmethod
    def branch(self, scope: Scope, heads: int | None = None) -> Scope:
        """A copy for one way that the effect can go, perhaps after a Flip."""

    @abstractmethod
    def choices(self, among: InPlay, scope: Scope) -> Sequence[Scope]:
        """A copy for each of these Pokémon, with that one as IT."""

    def worth(self, steps: Steps, scope: Scope) -> float:
        total = 0.0
        for done, step in enumerate(steps, 1):
            match step:
                case Flip():
                    odds = heads_odds(round(self.amount(step.coins, scope)))
                    rest = steps[done:]
                    ways = (p * self.worth(rest, self.branch(scope, n)) for n, p in odds)
                    return total + sum(ways)
                case OneOf():
                    rest = steps[done:]
                    ways = (self.worth(way + rest, self.branch(scope)) for way in step.options)
                    return total + max(ways)
                case If():
                    total += self._of_an_if(step, scope)
                case Repeat():
                    times = self.amount(step.times, scope)
                    total += times and times * self.worth(step.steps, scope)
                case Choose():
                    scopes = self.choices(step.among, scope)
                    best = sorted([self.worth(step.steps, each) for each in scopes])[-step.count :]
                    total += sum(max(each, 0) if step.optional else each for each in best)
                case _:
                    total += self.plain(step, scope, steps[done:])
        return total

    def _of_an_if(self, step: If, scope: Scope) -> float:
        chance = min(self.amount(step.test, scope), 1)
        if not 0 < chance < 1:
            return self.worth(step.then if chance else step.otherwise, scope)
        then, otherwise = (self.worth(way, self.branch(scope)) for way in branches_of(step))
        return chance * then + (1 - chance) * otherwise


@cache
def heads_odds(coins: int) -> tuple[tuple[int, float], ...]:
    """Each number of heads with its chance. `ALL` coins are flipped until tails."""
    if coins == ALL:
        odds = [0.5 ** (heads + 1) for heads in range(_MOST_HEADS)]
    else:
        odds = [comb(coins, heads) / 2**coins for heads in range(min(coins, _MOST_HEADS))]
    return tuple(enumerate([*odds, 1 - sum(odds)]))


class Branch(NamedTuple):
    """One way through a control step. An If's `then` is way 0, and its `otherwise` way 1."""

    step: Branching
    way: int


class Placed(NamedTuple):
    """A step, and the branches that lead to it from the outside in."""

    step: PlainStep | Flip
    path: tuple[Branch, ...]

    @property
    def tests(self) -> list[Amount]:
        """Those that must hold for it to be done."""
        return [step.test for step, way in self.path if isinstance(step, If) and way == 0]

    @property
    def chosen(self) -> list[InPlay]:
        """The Pokémon among which each choice on its path was made."""
        return [step.among for step, _ in self.path if isinstance(step, Choose)]

    def meaning(self, who: InPlay) -> InPlay:
        """The Pokémon that IT stands for, if they were chosen. Any others are just themselves."""
        return self.chosen[-1] if who.spot is Spot.IT and self.chosen else who


def outline(steps: Steps, path: tuple[Branch, ...] = ()) -> Iterator[Placed]:
    """Every step that does something, once, in the order in which they are written."""
    for step in steps:
        if isinstance(step, Branching):
            for way, inner in enumerate(branches_of(step)):
                yield from outline(inner, (*path, Branch(step, way)))
        else:
            yield Placed(step, path)


def branches_of(step: Branching) -> tuple[Steps, ...]:
    match step:
        case If():
            return step.then, step.otherwise
        case OneOf():
            return step.options
        case Repeat() | Choose():
            return (step.steps,)
    assert_never(step)


def parts(value: object, *, within_filters: bool = False) -> list[object]:
    """The value and all within it. A Pokémon's filter has an IT of its own, so it is left shut."""
    found = [value]
    for part in found:
        if isinstance(part, tuple):
            found += part
        elif within_filters or not isinstance(part, InPlay):
            found += [getattr(part, name) for name in getattr(part, "__match_args__", ())]
    return found


def mentions_it(value: object) -> bool:
    return any(isinstance(part, InPlay) and part.spot is IT.spot for part in parts(value))


def rewritten(value: Value, change: Callable[[Any], Any]) -> Value:
    """A copy in which every part, from the inside out, has been through `change`."""
    inner: Any = value
    if isinstance(inner, tuple):
        inner = tuple(rewritten(each, change) for each in inner)
    elif names := getattr(inner, "__match_args__", ()):
        inner = type(inner)(*(rewritten(getattr(inner, name), change) for name in names))
    changed: Value = change(inner)
    return changed


def substituted(value: Value, old: object, new: object) -> Value:
    return rewritten(value, lambda part: new if part == old else part)
