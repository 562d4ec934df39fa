"""How good a card is in a first deck, from its numbers and its effects."""

import math
from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from deckcheck.cards.card import Card, Condition, Kind
from deckcheck.cards.effects import steps as do
from deckcheck.cards.effects.values import (
    BASIC_ENERGY,
    ENERGY,
    RELATIONS,
    Amount,
    Attached,
    Compare,
    Fact,
    InPlay,
    InZone,
    Product,
    Side,
    Spot,
    Sum,
    Zone,
)
from deckcheck.cards.energy import COLORLESS
from deckcheck.game.jobs import CARD_FLOW, Job, Task, job_of, live_tasks, tasks_of
from deckcheck.game.library import CardDefinition, unplayed_attacks, unplayed_texts

# An attack's side effects, in points of damage.
_A_CONDITION = 30
_ON_THE_BENCH = 0.7
_LOSES_AN_ENERGY = 0.6
_RESTS_A_TURN = 0.7  # What is left of an attack that cannot be used twice running.
_ALL_REST_A_TURN = 0.45
_UNREAD_TEXT = 0.8  # An effect that is not known is as likely a drawback as a gift.
_MOST_FOR_AN_ENERGY = 70
_IF_ALL_GOES_WELL = 0.25  # A first deck seldom arranges the conditions of its attacks.
_USUAL_AMOUNT, _USUAL_BENCH = 2, 4
# A turn of waiting for each Energy, against the turns that an attacker then lasts.
_TURNS_ATTACKING = 1.5
_SHARE_OF_HP, _SHARE_OF_PRIZES = 0.3, 0.1  # As powers. The rest of a rating is its damage.
_AN_ABILITY = 0.08  # For each card that it draws, finds or attaches.

# What one unit of a job is worth, and what is left of that for each such card already in the deck.
_JOBS = {
    Job.DRAW: (3.3, 0.90),
    Job.FIND_POKEMON: (9, 0.88),
    Job.FIND_ENERGY: (3, 0.70),
    Job.FIND_TRAINERS: (4, 0.70),
    Job.RECOVER: (1.8, 0.60),
    Job.ATTACH: (5, 0.75),
    Job.EVOLVE: (6, 0.75),
    Job.SWITCH: (5.5, 0.70),
    Job.GUST: (6, 0.70),
    Job.HEAL: (0.8, 0.70),
    Job.PROTECT: (1.1, 0.75),
    Job.STRENGTHEN: (2, 0.75),
    Job.HINDER: (1.5, 0.70),
}
_UNKNOWN_TRAINER = 0.8
_OTHER_JOBS_SUPPORTER = 0.55  # It takes the turn's one Supporter from a card that draws.
_ENOUGH_TARGETS = 8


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
    help = sum(t.size for t in tasks_of(card) if t.job in CARD_FLOW or t.job is Job.ATTACH)
    sturdiness = card.hp**_SHARE_OF_HP / card.prize_value**_SHARE_OF_PRIZES
    return Rating(
        max(damage, 1) ** (1 - _SHARE_OF_HP) * sturdiness * (1 + _AN_ABILITY * help), name, cost
    )


@lru_cache(maxsize=1 << 15)
def _attacks(card: Card) -> list[tuple[str, str, float]]:
    """Each attack's name and cost, with its worth in damage for each turn that it takes."""
    unplayed, rated = unplayed_attacks(card), []
    playable = CardDefinition(card)
    if any(map(_stops_own_attacks, playable.modifiers)):
        return []  # Its Ability asks for a deck that is built around it.
    for attack in playable.attacks:
        damage = _worth(attack.effect.steps)
        damage *= _IF_ALL_GOES_WELL if attack.effect.needs != 1 or attack.once_a_game else 1
        if unplayed_texts(card) and damage > _MOST_FOR_AN_ENERGY * (len(attack.cost) + 1):
            continue  # Too good to be true: the Ability that is not known must be its price.
        damage *= _UNREAD_TEXT if attack.name in unplayed or unplayed_texts(card) else 1
        pace = _TURNS_ATTACKING / (_TURNS_ATTACKING + max(len(attack.cost) - 1, 0))
        rated.append((attack.name, attack.cost, damage * pace))
    return rated


def _worth(steps: do.Steps, heads: int = 0, so_far: float = 0) -> float:
    for place, step in enumerate(steps, 1):
        if isinstance(step, do.Flip):
            # Flipping until tails gives one head on average, as two coins do.
            coins = 2 if step.coins == do.ALL else round(_usual(step.coins, heads))
            rest = steps[place:]
            outcomes = (math.comb(coins, n) * _worth(rest, n, so_far) for n in range(coins + 1))
            return sum(outcomes) / (1 << coins)
        so_far = (so_far + _harm(step, heads)) * _left_after(step)
    return so_far


def _harm(step: do.Step, heads: int) -> float:
    match step:
        case do.Damage(amount, to):
            return _usual(amount, heads) * _aim(to)
        case do.PutCounters(counters, to):
            return 10 * _usual(counters, heads) * _aim(to)
        case do.Inflict(Condition(), to):
            return _A_CONDITION * _aim(to)
        case do.If(Fact.HEADS | Compare(Fact.HEADS) as test, then, otherwise):
            return _worth(then if _usual(test, heads) else otherwise, heads)
        case do.If(_, then, otherwise):
            worst, best = sorted([_worth(then, heads), _worth(otherwise, heads)])
            return worst + (best - worst) * _IF_ALL_GOES_WELL
        case do.Repeat(times, steps):
            return _usual(times, heads) * _worth(steps, heads)
        case do.Choose(among, steps, count):
            return min(count, 2) * _worth(steps, heads) * (1 if among.side is Side.THEIRS else -1)
        case do.OneOf(options):
            return max(_worth(option, heads) for option in options)
    return 0


def _stops_own_attacks(modifier: do.Modifier) -> bool:
    is_own = modifier.to.side is Side.MINE and modifier.to.spot is not Spot.IT
    return modifier.stat is do.Stat.NO_ATTACK and is_own


def _left_after(step: do.Step) -> float:
    """A drawback that keeps an attack from being used turn after turn."""
    match step:
        case do.Lasting(modifier) if _stops_own_attacks(modifier):
            return _RESTS_A_TURN if modifier.to.spot is Spot.SELF else _ALL_REST_A_TURN
        case do.Move(Zone.ATTACHED, count=count, holders=InPlay(side=Side.MINE)):
            return math.pow(_LOSES_AN_ENERGY, min(_usual(count, 1), 3) - 0.5)
        case do.Move(Zone.TOP, Zone.DISCARD, side=Side.MINE):
            return _RESTS_A_TURN
    return 1


def _aim(to: InPlay) -> float:
    """What harm to these Pokémon is worth."""
    if to.spot is Spot.IT or (to.side is Side.THEIRS and to.spot is not Spot.ACTIVE):
        return _ON_THE_BENCH
    if to.side is Side.THEIRS:
        return 1
    return -1 if to.spot in (Spot.SELF, Spot.ACTIVE) else -_USUAL_BENCH


def _usual(amount: Amount, heads: int) -> float:
    match amount:
        case int():
            return amount
        case Sum(terms):
            return max(sum(_usual(term, heads) for term in terms), 0)
        case Product(factors):
            return math.prod(_usual(factor, heads) for factor in factors)
        case Fact.HEADS:
            return heads
        case Compare(Fact.HEADS, relation, int(wanted)):
            return int(RELATIONS[relation](heads, wanted))
        case Fact():
            return 1
        case InPlay(having=having) if having != 1:
            return 1
        case InPlay(cards=None) | InZone(Zone.HAND, None):
            return _USUAL_BENCH
        case Attached(_, cards) if cards in (ENERGY, BASIC_ENERGY):
            return _USUAL_AMOUNT
    # What counts only certain cards needs a deck that is built around it.
    return _IF_ALL_GOES_WELL if getattr(amount, "cards", None) else _USUAL_AMOUNT


def trainer_worth(card: Card, deck: Mapping[Card, int]) -> float:
    """That of one more copy in this deck."""
    if not tasks_of(card):
        return _UNKNOWN_TRAINER * 0.7 ** deck.get(card, 0)
    worth = 0.0
    for task in live_tasks(card, deck):
        unit, left = _JOBS[task.job]
        alike = sum(
            n for each, n in deck.items() if not each.is_pokemon and job_of(each) is task.job
        )
        is_a_detour = card.kind is Kind.SUPPORTER and task.job is not Job.DRAW
        size = task.size * _reach(task, deck) * (_OTHER_JOBS_SUPPORTER if is_a_detour else 1)
        worth += unit * size * left**alike
    return worth


def _reach(task: Task, deck: Mapping[Card, int]) -> float:
    """A card that works with few of the deck's cards is often stuck in the hand."""
    cards = [card for card in deck if card.is_pokemon or task.job is not Job.FIND_POKEMON]
    fitting = [sum(deck[card] for card in cards if need.admit(card)) for need in task.needs]
    fitting = fitting[-1:] if task.job is Job.FIND_POKEMON else fitting
    return min(min(fitting, default=_ENOUGH_TARGETS) / _ENOUGH_TARGETS, 1)
