"""How good a card is in a first deck, from its numbers and its effects."""

import math
from functools import lru_cache
from typing import NamedTuple, assert_never

from deckcheck import effects as fx
from deckcheck.cards.card import Card
from deckcheck.cards.energy import COLORLESS
from deckcheck.effects import Side, Spot, Zone
from deckcheck.game.library import CardDefinition, unplayed_attacks, unplayed_texts
from deckcheck.game.roles import CARD_FLOW, CardRole, uses_of

# An attack's side effects, in points of damage.
_A_CONDITION = 30
_ON_THE_BENCH = 0.7
_LOSES_AN_ENERGY, _MOST_ENERGY_LOST = 0.6, 3
_RESTS_A_TURN = 0.7  # What is left of an attack that cannot be used twice running.
_ALL_REST_A_TURN = 0.45
_IF_ALL_GOES_WELL = 0.25  # A first deck seldom arranges the conditions of its attacks.
_USUAL_AMOUNT, _USUAL_BENCH = 2, 4
# A turn of waiting for each Energy, against the turns that an attacker then lasts.
_TURNS_ATTACKING = 2
_SHARE_OF_HP, _SHARE_OF_PRIZES = 0.38, 0.1  # As powers. The rest of a rating is its damage.
_AN_ABILITY = 0.08  # For each card that it draws, finds or attaches.
_SEEN_IN_A_DECK_OF_60 = 20


class Rating(NamedTuple):
    worth: float
    attack: str = ""  # The best one that the deck's types pay for.
    cost: str = ""


@lru_cache(maxsize=1 << 16)
def pokemon_rating(card: Card, types: frozenset[str]) -> Rating:
    """With no attack that these types of Energy pay for, it is worth nothing as an attacker."""
    payable = [
        (damage, name, cost)
        for name, cost, damage in _attacks(card)
        if types.issuperset(cost.replace(COLORLESS, ""))
    ]
    if not payable:
        return Rating(0)
    damage, name, cost = max(payable)
    help = sum(t.size for t in uses_of(card) if t.role in CARD_FLOW or t.role is CardRole.ATTACH)
    if damage <= 0 and not help:
        return Rating(0, name, cost)
    sturdiness = card.hp**_SHARE_OF_HP / card.prize_value**_SHARE_OF_PRIZES
    return Rating(
        max(damage, 1) ** (1 - _SHARE_OF_HP) * sturdiness * (1 + _AN_ABILITY * help), name, cost
    )


@lru_cache(maxsize=1 << 15)
def _attacks(card: Card) -> list[tuple[str, str, float]]:
    """Each attack's name and cost, with its worth in damage for each turn that it takes."""
    unplayed, rated = unplayed_attacks(card), []
    playable = CardDefinition(card)
    if unplayed_texts(card) or any(map(_stops_own_attacks, playable.modifiers)):
        return []  # Its Ability may be its price, or asks for a deck that is built around it.
    for attack in (each for each in playable.attacks if each.name not in unplayed):
        damage = _Harm().of(attack.effect.steps) * _left_after(attack.effect.steps)
        damage *= min(_Harm().amount(attack.effect.needs, fx.Guess()), 1)
        damage *= _IF_ALL_GOES_WELL if attack.once_a_game else 1
        pace = _TURNS_ATTACKING / (_TURNS_ATTACKING + max(len(attack.cost) - 1, 0))
        rated.append((attack.name, attack.cost, damage * pace))
    return rated


class _Harm(fx.Estimator):
    """What an attack does to the opponent, in points of damage."""

    comparison_holds = _IF_ALL_GOES_WELL

    def plain(self, step: fx.PlainStep, scope: fx.Guess, rest: fx.Steps) -> float:
        match step:
            case fx.Damage(amount, to):
                return self.amount(amount, scope) * _aim(scope.meaning(to))
            case fx.PutCounters(counters, to):
                return 10 * self.amount(counters, scope) * _aim(scope.meaning(to))
            case fx.Inflict(_, to):
                return _A_CONDITION * _aim(scope.meaning(to))
            case fx.Heal() | fx.Cure() | fx.KnockOut() | fx.Draw() | fx.Move() | fx.Switch():
                return 0
            case fx.PickUp() | fx.Lasting() | fx.UseAttack() | fx.RevealHand() | fx.EndTurn():
                return 0
        assert_never(step)

    def usual(self, reading: fx.Reading) -> float:
        match reading:
            case _ if any(map(_is_particular, fx.parts(reading, within_filters=True))):
                return 0  # A deck from a box will not have them.
            case fx.Fact.GOING_FIRST | fx.InZone(Zone.STADIUM):
                return _IF_ALL_GOES_WELL
            case fx.Fact():
                return 1
            case fx.InPlay(spot=Spot.ANY | Spot.BENCH | Spot.OTHER, cards=None, having=1):
                return _USUAL_BENCH
            case fx.InZone(Zone.HAND, None):
                return _USUAL_BENCH
            case fx.Attached(_, cards) if cards in (fx.ENERGY, fx.BASIC_ENERGY):
                return _USUAL_AMOUNT
            case fx.Measure() | fx.InZone(cards=None):
                return _USUAL_AMOUNT
        return _IF_ALL_GOES_WELL  # What counts only certain cards needs a deck built around it.


def _is_particular(part: object) -> bool:
    """Whether it asks for cards by a name or a label."""
    return isinstance(part, fx.Cards) and bool(part.name or part.named or part.tag or part.attack)


def _stops_own_attacks(modifier: fx.Modifier) -> bool:
    is_own = modifier.to.side is Side.MINE and modifier.to.spot is not Spot.IT
    return modifier.stat is fx.Stat.NO_ATTACK and is_own


def _left_after(steps: fx.Steps) -> float:
    """What is left of an attack after the drawbacks that keep it from being used each turn."""
    left = 1.0
    for step in (placed.step for placed in fx.outline(steps) if not placed.path):
        match step:
            case fx.Lasting(modifier) if _stops_own_attacks(modifier):
                left *= _RESTS_A_TURN if modifier.to.spot is Spot.SELF else _ALL_REST_A_TURN
            case fx.Move(Zone.ATTACHED, count=count, holders=fx.InPlay(side=Side.MINE)):
                lost = min(_Harm().amount(count, fx.Guess()), _MOST_ENERGY_LOST)
                left *= math.pow(_LOSES_AN_ENERGY, lost - 0.5)
            case fx.Move(Zone.TOP, Zone.DISCARD, side=Side.MINE):
                left *= _RESTS_A_TURN
    return left


def _aim(to: fx.InPlay) -> float:
    """What harm to these Pokémon is worth."""
    if to.spot is Spot.IT or (to.side is Side.THEIRS and to.spot is not Spot.ACTIVE):
        return _ON_THE_BENCH
    if to.side is Side.THEIRS:
        return 1
    return -1 if to.spot in (Spot.SELF, Spot.ACTIVE) else -_USUAL_BENCH


def chance_of_seeing(copies: int, size: int) -> float:
    """That at least one of the copies turns up in the first five turns, with some draw cards."""
    return 1 - math.pow(1 - min(copies / size, 1), _SEEN_IN_A_DECK_OF_60 * size / 60)
