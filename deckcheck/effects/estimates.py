"""Estimate the value of an effect without a game, from typical numbers that a subclass supplies.

The cards' roles, the deck builder and the pilot each subclass `Estimator`.
"""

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
from deckcheck.effects.walk import Appraiser, OutlinedStep, nested_parts

_EVEN_CHANCE = 0.5


@dataclass(frozen=True, slots=True)
class EstimateScope:
    """The scope of an estimate: what the earlier steps flipped and chose."""

    heads: int | None = None  # None before any Flip.
    chosen: InPlay | None = None  # The group that the innermost Choose picks from.

    def resolve_it(self, who: InPlay) -> InPlay:
        """Return the group that `IT` was chosen from if `who` is `IT`, or else `who` itself."""
        return self.chosen if who.spot is Spot.IT and self.chosen else who


class Estimator(Appraiser[EstimateScope]):
    """An appraiser that works without a game.

    A subclass says what the game's numbers typically are, and what plain steps are worth.
    """

    comparison_holds = _EVEN_CHANCE  # The chance that a comparison of game numbers holds.

    @abstractmethod
    def typical_value(self, reading: Reading) -> float:
        """Return the typical value of this number of the game."""

    def estimate_steps(self, steps: Steps) -> float:
        """Return the estimated value of the steps."""
        return self.worth(steps, EstimateScope())

    def amount(self, amount: Amount, scope: EstimateScope) -> float:
        """Estimate an amount. For a test, a fraction is the chance that it holds."""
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
                return self._comparison_chance(amount, scope)
            case Fact.HEADS:
                return _EVEN_CHANCE if scope.heads is None else scope.heads
        return self.typical_value(amount)

    def branch(self, scope: EstimateScope, heads: int | None = None) -> EstimateScope:
        """Return the scope for one branch, which records `heads` if it follows a Flip."""
        return scope if heads is None else replace(scope, heads=heads)

    def choices(self, among: InPlay, scope: EstimateScope) -> Sequence[EstimateScope]:
        """Return a scope for each Pokémon that this group typically has, and at least one."""
        return [replace(scope, chosen=among)] * max(round(self.typical_value(among)), 1)

    def expected_runs(self, placed: OutlinedStep) -> float:
        """Return how many times a step runs on average, if each option is picked equally often."""
        share = 1.0
        for step, way in placed.path:
            match step:
                case If():
                    chance = min(self.amount(step.test, EstimateScope()), 1)
                    share *= 1 - chance if way else chance
                case OneOf():
                    share /= len([option for option in step.options if option])
                case Repeat():
                    share *= self.amount(step.times, EstimateScope())
                case Choose():
                    share *= self.typical_value(step.among) if step.count == ALL else step.count
                case _:
                    assert_never(step)
        return share

    def _comparison_chance(self, test: Compare, scope: EstimateScope) -> float:
        """Estimate the chance that a comparison holds."""
        left, right = self.amount(test.left, scope), self.amount(test.right, scope)
        if (test.relation, test.right) == ("=", 0):
            return 1 - min(left, 1)
        readings = {part for part in nested_parts(test) if isinstance(part, Reading)}
        if readings == {Fact.HEADS} and scope.heads is not None:
            return float(RELATIONS[test.relation](left, right))
        return self.comparison_holds if left or test.relation in ("<", "<=") else 0
