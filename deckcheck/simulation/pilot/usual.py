"""Estimate what an effect does in an ordinary turn, for `plan` to use before any game."""

from functools import cache
from typing import assert_never

from deckcheck import effects as fx
from deckcheck.effects import Fact, Side, Spot, Zone

_ASSUMED_DAMAGE = 100  # For an attack that copies another, or that Knocks Out.
_USUAL_FACTS = {Fact.MOVED: 4, Fact.MY_PRIZES_TAKEN: 2, Fact.THEIR_PRIZES_TAKEN: 2}
_CARDS_IN_A_PILE, _POKEMON_IN_PLAY, _COUNT_ON_A_POKEMON = 5, 4, 3


class _UsualDamage(fx.Estimator):
    """An estimator that scores steps by the damage that they usually do to the opponent."""

    def __init__(self, hand_size: int) -> None:
        self._hand_size = hand_size

    def typical_value(self, reading: fx.Reading) -> float:
        """Return the value that this number of the game usually has."""
        match reading:
            case Fact():
                return _USUAL_FACTS.get(reading, 0.5)
            case fx.InZone(Zone.HAND, None, Side.MINE):
                return self._hand_size
            case fx.InZone():
                return 0.5 if reading.zone is Zone.STADIUM else _CARDS_IN_A_PILE
            case fx.InPlay(spot=spot):
                return _POKEMON_IN_PLAY if spot in (Spot.ANY, Spot.BENCH, Spot.OTHER) else 0.5
            case fx.Measure(fx.SELF, "counters"):  # The opponent decides this, so expect few.
                return 1
            case fx.Attached() | fx.Measure():
                return _COUNT_ON_A_POKEMON
            case fx.Happened():
                return 0.5
        assert_never(reading)

    def worth_of_plain_step(
        self, step: fx.PlainStep, scope: fx.EstimateScope, rest: fx.Steps
    ) -> float:
        """Return the usual damage of one step to the opponent's Pokémon."""
        match step:
            case fx.Damage(amount, to):
                return self.amount(amount, scope) if scope.resolve_it(to).side is Side.THEIRS else 0
            case fx.PutCounters(counters, to):
                is_theirs = scope.resolve_it(to).side is Side.THEIRS
                return 10 * self.amount(counters, scope) if is_theirs else 0
            case fx.UseAttack():
                return _ASSUMED_DAMAGE
            case fx.KnockOut(to):
                return 0 if scope.resolve_it(to).side is Side.MINE else _ASSUMED_DAMAGE
            case fx.Heal() | fx.Inflict() | fx.Cure() | fx.Draw() | fx.Move() | fx.Switch():
                return 0
            case fx.PickUp() | fx.Lasting() | fx.RevealHand() | fx.EndTurn():
                return 0
        assert_never(step)


USUAL = _UsualDamage(hand_size=3)


@cache
def usual_damage(steps: fx.Steps) -> float:
    """Return an attack's usual damage. If it counts the hand, the player will save cards up."""
    return _UsualDamage(hand_size=10).estimate_steps(steps)
