"""What effects come to in an ordinary turn, for planning before any game."""

from functools import cache
from typing import assert_never

from deckcheck import effects as fx
from deckcheck.effects import Fact, Side, Spot, Zone

_AN_ATTACK = 100  # One that copies another, or Knocks Out.
_FACTS = {Fact.MOVED: 4, Fact.MY_PRIZES_TAKEN: 2, Fact.THEIR_PRIZES_TAKEN: 2}
_HAND, _SAVED_HAND, _PILE, _BOARD, _HELD = 3, 10, 5, 4, 3


class _Usual(fx.Estimator):
    """The worth of steps is the damage that they do to the opponent."""

    def __init__(self, hand: int) -> None:
        self._hand = hand

    def usual(self, reading: fx.Reading) -> float:
        match reading:
            case Fact():
                return _FACTS.get(reading, 0.5)
            case fx.InZone(Zone.HAND, None, Side.MINE):
                return self._hand
            case fx.InZone():
                return 0.5 if reading.zone is Zone.STADIUM else _PILE
            case fx.InPlay(spot=spot):
                return _BOARD if spot in (Spot.ANY, Spot.BENCH, Spot.OTHER) else 0.5
            case fx.Measure(fx.SELF, "counters"):  # It is for the opponent to say.
                return 1
            case fx.Attached() | fx.Measure():
                return _HELD
            case fx.Happened():
                return 0.5
        assert_never(reading)

    def plain(self, step: fx.PlainStep, scope: fx.Guess, rest: fx.Steps) -> float:
        match step:
            case fx.Damage(amount, to):
                return self.amount(amount, scope) * (scope.meaning(to).side is Side.THEIRS)
            case fx.PutCounters(counters, to):
                return 10 * self.amount(counters, scope) * (scope.meaning(to).side is Side.THEIRS)
            case fx.UseAttack():
                return _AN_ATTACK
            case fx.KnockOut(to):
                return _AN_ATTACK * (scope.meaning(to).side is not Side.MINE)
            case fx.Heal() | fx.Inflict() | fx.Cure() | fx.Draw() | fx.Move() | fx.Switch():
                return 0
            case fx.PickUp() | fx.Lasting() | fx.RevealHand() | fx.EndTurn():
                return 0
        assert_never(step)


USUAL = _Usual(_HAND)
_ATTACKING = _Usual(_SAVED_HAND)  # A player saves cards up for an attack that counts them.


@cache
def usual_damage(steps: fx.Steps) -> float:
    return _ATTACKING.of(steps)
