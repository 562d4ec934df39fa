"""Rate a Pokémon as an attacker in a first deck, from its numbers and effects, for `draft`."""

import math
from functools import lru_cache
from typing import NamedTuple, assert_never

from deckcheck import effects as fx
from deckcheck.cards.card import Card
from deckcheck.cards.energy import COLORLESS
from deckcheck.effects import Side, Spot, Zone
from deckcheck.game.library import CardDefinition, unplayed_attacks, unplayed_texts
from deckcheck.game.roles import DRAW_AND_SEARCH_ROLES, CardRole, uses_of

_SPECIAL_CONDITION_DAMAGE = 30  # A Special Condition counts as this much damage.
_BENCH_DAMAGE_FACTOR = 0.7
# These scale an attack's damage for its drawbacks.
_ENERGY_LOSS_FACTOR, _MAX_ENERGY_LOST = 0.6, 3
_RESTING_FACTOR = 0.7  # The attack cannot be used two turns running.
_ALL_RESTING_FACTOR = 0.45  # None of the player's Pokémon can attack on the next turn.
_CONDITION_MET_CHANCE = 0.25  # A first deck seldom arranges the conditions of its attacks.
_USUAL_AMOUNT, _USUAL_BENCH = 2, 4
# An attacker lasts this many turns, against a turn of waiting for each Energy after the first.
_TURNS_ATTACKING = 2
_HP_EXPONENT, _PRIZE_EXPONENT = 0.38, 0.1  # The exponent of damage is 1 minus that of HP.
_ABILITY_BONUS_PER_CARD = 0.08  # This is for each card that an Ability draws, finds or attaches.
_CARDS_SEEN_OF_60 = 20


class Rating(NamedTuple):
    """What a Pokémon is worth as an attacker, and the attack that the figure is based on."""

    worth: float
    attack: str = ""  # The name of the best attack that the deck's types pay for.
    cost: str = ""


def rate_pokemon(card: Card, types: frozenset[str]) -> Rating:
    """Rate a Pokémon by its best attack, HP, Prize cards and Ability, given these Energy types.

    It is worth 0 if the types pay for none of its attacks.
    """
    payable = [
        (damage, name, cost)
        for name, cost, damage in _rate_attacks(card)
        if types.issuperset(cost.replace(COLORLESS, ""))
    ]
    if not payable:
        return Rating(0)
    damage, name, cost = max(payable)
    cards_gained = sum(
        use.size
        for use in uses_of(card)
        if use.role in DRAW_AND_SEARCH_ROLES or use.role is CardRole.ATTACH
    )
    if damage <= 0 and not cards_gained:
        return Rating(0, name, cost)
    power = max(damage, 1) ** (1 - _HP_EXPONENT)
    sturdiness = card.hp**_HP_EXPONENT / card.prize_value**_PRIZE_EXPONENT
    ability_factor = 1 + _ABILITY_BONUS_PER_CARD * cards_gained
    return Rating(power * sturdiness * ability_factor, name, cost)


@lru_cache(maxsize=1 << 15)  # Each card is rated again for every choice of types.
def _rate_attacks(card: Card) -> list[tuple[str, str, float]]:
    """Return the name, the cost and the average damage per turn of each attack that can be played.

    The average includes the turns that are spent attaching Energy.
    """
    definition = CardDefinition(card)
    if unplayed_texts(card) or any(map(_stops_own_attacks, definition.modifiers)):
        return []  # Its Ability may be a drawback, or may need a deck that is built around it.
    unplayed = unplayed_attacks(card)
    estimator = _DamageEstimator()
    rated = []
    for attack in definition.attacks:
        if attack.name in unplayed:
            continue
        damage = estimator.estimate_steps(attack.effect.steps) * _drawback_factor(
            attack.effect.steps
        )
        damage *= min(estimator.amount(attack.effect.needs, fx.EstimateScope()), 1)
        if attack.once_a_game:
            damage *= _CONDITION_MET_CHANCE
        pace = _TURNS_ATTACKING / (_TURNS_ATTACKING + max(len(attack.cost) - 1, 0))
        rated.append((attack.name, attack.cost, damage * pace))
    return rated


class _DamageEstimator(fx.Estimator):
    """An estimator of the harm that an attack does to the opponent, in points of damage."""

    comparison_holds = _CONDITION_MET_CHANCE

    def worth_of_plain_step(
        self, step: fx.PlainStep, scope: fx.EstimateScope, rest: fx.Steps
    ) -> float:
        """Return the damage that one step is worth. It is negative if it hurts one's own side."""
        match step:
            case fx.Damage(amount, to):
                return self.amount(amount, scope) * _target_factor(scope.resolve_it(to))
            case fx.PutCounters(counters, to):
                return 10 * self.amount(counters, scope) * _target_factor(scope.resolve_it(to))
            case fx.Inflict(_, to):
                return _SPECIAL_CONDITION_DAMAGE * _target_factor(scope.resolve_it(to))
            case fx.Heal() | fx.Cure() | fx.KnockOut() | fx.Draw() | fx.Move() | fx.Switch():
                return 0
            case fx.PickUp() | fx.Lasting() | fx.UseAttack() | fx.RevealHand() | fx.EndTurn():
                return 0
        assert_never(step)

    def typical_value(self, reading: fx.Reading) -> float:
        """Return the value that a number of the game usually has in a first deck's games."""
        match reading:
            case _ if any(
                map(_asks_for_specific_cards, fx.nested_parts(reading, within_filters=True))
            ):
                return 0  # A deck from a box will not have those cards.
            case fx.Fact.GOING_FIRST | fx.InZone(Zone.STADIUM):
                return _CONDITION_MET_CHANCE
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
        # An amount that counts only certain cards needs a deck that is built around it.
        return _CONDITION_MET_CHANCE


def _asks_for_specific_cards(part: object) -> bool:
    """Return whether a part of an effect selects cards by a name, a tag or an attack."""
    return isinstance(part, fx.Cards) and bool(part.name or part.named or part.tag or part.attack)


def _stops_own_attacks(modifier: fx.Modifier) -> bool:
    """Return whether a modifier keeps its owner's Pokémon from attacking."""
    is_own = modifier.to.side is Side.MINE and modifier.to.spot is not Spot.IT
    return modifier.stat is fx.Stat.NO_ATTACK and is_own


def _drawback_factor(steps: fx.Steps) -> float:
    """Return the share of an attack's damage left after drawbacks that limit its reuse."""
    factor = 1.0
    for placed in fx.outline(steps):
        if placed.path:  # The step is inside a branch, so it does not always happen.
            continue
        match placed.step:
            case fx.Lasting(modifier) if _stops_own_attacks(modifier):
                factor *= _RESTING_FACTOR if modifier.to.spot is Spot.SELF else _ALL_RESTING_FACTOR
            case fx.Move(Zone.ATTACHED, count=count, holders=fx.InPlay(side=Side.MINE)):
                lost = min(_DamageEstimator().amount(count, fx.EstimateScope()), _MAX_ENERGY_LOST)
                factor *= math.pow(_ENERGY_LOSS_FACTOR, lost - 0.5)
            case fx.Move(Zone.TOP, Zone.DISCARD, side=Side.MINE):
                factor *= _RESTING_FACTOR
    return factor


def _target_factor(to: fx.InPlay) -> float:
    """Return what a point of damage to these Pokémon is worth. It is negative for one's own."""
    if to.spot is Spot.IT or (to.side is Side.THEIRS and to.spot is not Spot.ACTIVE):
        return _BENCH_DAMAGE_FACTOR
    if to.side is Side.THEIRS:
        return 1
    return -1 if to.spot in (Spot.SELF, Spot.ACTIVE) else -_USUAL_BENCH


def chance_of_seeing(copies: int, size: int) -> float:
    """Estimate the chance of drawing any of the copies within five turns, with some draw cards."""
    return 1 - math.pow(1 - min(copies / size, 1), _CARDS_SEEN_OF_60 * size / 60)
