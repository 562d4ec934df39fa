"""What an effect comes to away from any game, on a reader's own assumptions."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import prod
from typing import assert_never

from deckcheck.effects.steps import Choose, If, OneOf, Repeat, Steps
from deckcheck.effects.values import (
    ALL,
    RELATIONS,
    Amount,
    Compare,
    Fact,
    InPlay,
    Product,
    Reading,
    Spot,
    Sum,
)
from deckcheck.effects.walk import Appraiser, Placed, parts

_EVEN = 0.5


@dataclass(frozen=True, slots=True)
class Guess:
    """What an estimate knows of the steps so far."""

    heads: int | None = None
    chosen: InPlay | None = None

    def meaning(self, who: InPlay) -> InPlay:
        """The Pokémon that IT stands for, if they were chosen. Any others are just themselves."""
        return self.chosen if who.spot is Spot.IT and self.chosen else who


class Estimator(Appraiser[Guess]):
    """A subclass says what the game's numbers usually are, and what plain steps are worth."""

    comparison_holds = _EVEN  # How often, when it compares numbers of the game.

    @abstractmethod
    def usual(self, reading: Reading) -> float:
        """What this number of the game usually is."""

    def of(self, steps: Steps) -> float:
        return self.worth(steps, Guess())

    def amount(self, amount: Amount, scope: Guess) -> float:
        match amount:
            case int():
                return amount
            case Sum(terms) if all(isinstance(term, Compare) for term in terms):
                return max(self.amount(term, scope) for term in terms)  # As in "3 or 4 Prizes".
            case Sum(terms):
                return max(sum(self.amount(term, scope) for term in terms), 0)
            case Product(factors):
                return prod(self.amount(factor, scope) for factor in factors)
            case Compare():
                return self._chance(amount, scope)
            case Fact.HEADS:
                return _EVEN if scope.heads is None else scope.heads
        return self.usual(amount)

    def branch(self, scope: Guess, heads: int | None = None) -> Guess:
        return scope if heads is None else replace(scope, heads=heads)

    def choices(self, among: InPlay, scope: Guess) -> Sequence[Guess]:
        return [replace(scope, chosen=among)] * max(round(self.usual(among)), 1)

    def share(self, placed: Placed) -> float:
        """How many times a step of an outline is done, on average, if options take turns."""
        share = 1.0
        for step, way in placed.path:
            match step:
                case If():
                    chance = min(self.amount(step.test, Guess()), 1)
                    share *= 1 - chance if way else chance
                case OneOf():
                    share /= len([option for option in step.options if option])
                case Repeat():
                    share *= self.amount(step.times, Guess())
                case Choose():
                    share *= self.usual(step.among) if step.count == ALL else step.count
                case _:
                    assert_never(step)
        return share

    def _chance(self, test: Compare, scope: Guess) -> float:
        left, right = self.amount(test.left, scope), self.amount(test.right, scope)
        if (test.relation, test.right) == ("=", 0):
            return 1 - min(left, 1)
        readings = {part for part in parts(test) if isinstance(part, Reading)}
        if readings == {Fact.HEADS} and scope.heads is not None:
            return float(RELATIONS[test.relation](left, right))
        return self.comparison_holds if left or test.relation in ("<", "<=") else 0
