"""Reads each written card's jobs from its effects, so that no card needs a label."""

from collections.abc import Iterator

from deckcheck.cards.card import ENERGY_KINDS, TRAINER_KINDS, Category
from deckcheck.cards.effects import steps as do
from deckcheck.cards.effects.steps import Stat
from deckcheck.cards.effects.values import (
    ANY_CARD,
    Amount,
    Cards,
    Event,
    Fact,
    Happened,
    InPlay,
    InZone,
    Product,
    Side,
    Spot,
    Sum,
    Zone,
)
from deckcheck.game.cards import ABILITIES, CARDS
from deckcheck.game.cards.energy import SPECIAL_ENERGY
from deckcheck.game.cards.tools_and_stadiums import STADIUMS
from deckcheck.game.jobs.task import Job, Task

Needs = tuple[Cards, ...]

_USUAL_AMOUNT = 3  # Of one that depends on the game.
_USUAL_PRIZES = 5
_MOST_TENS = 8
_HAND_GIVEN_UP = 2  # The useful cards in a hand that is discarded or shuffled away.
_AMONG_THE_TOP = 0.7  # How often a few cards from the top hold what is sought.
_AT_TIMES = 0.5  # A coin, or a condition.
_HAS_A_PRICE, _ENDS_THE_TURN = 0.8, 0.3
_JOBS_OF_STATS = {
    **dict.fromkeys([Stat.DAMAGE_DEALT, Stat.POISON, Stat.ATTACKS_TWICE], Job.STRENGTHEN),
    **dict.fromkeys([Stat.ATTACK_COST, Stat.PROVIDES], Job.ATTACH),
    **dict.fromkeys([Stat.NO_ABILITIES, Stat.NO_TOOLS, Stat.NO_PLAYING], Job.HINDER),
    Stat.RETREAT_COST: Job.SWITCH,
    Stat.EVOLVES_AT_ONCE: Job.EVOLVE,
}


def tasks_by_name() -> dict[str, tuple[Task, ...]]:
    return {name: tuple(_of_text(name, text)) for name, text in (CARDS | ABILITIES).items()}


def _of_text(name: str, text: do.Text) -> Iterator[Task]:
    needs = (text.attaches_to,) if text.attaches_to else ()
    if name in SPECIAL_ENERGY:
        yield Task(Job.ATTACH, 0, needs)  # Whatever else it does, it pays for attacks.
    for effect in text.effects:
        paid = (effect.price.cards,) if effect.price and effect.price.cards != ANY_CARD else ()
        subject = () if name in STADIUMS else _needed_for(effect.subject)
        own = (*needs, *_needed_for(effect.needs), *subject, *paid)
        share = 1 if effect.needs == 1 or _needed_for(effect.needs) else _AT_TIMES
        share *= _ENDS_THE_TURN if do.EndTurn() in effect.steps else 1
        yield from _of_steps(effect.steps, own, share * (_HAS_A_PRICE if effect.price else 1))
    for modifier in text.modifiers:
        yield _of_modifier(modifier, needs, 1)


def _of_steps(steps: do.Steps, needs: Needs, share: float) -> Iterator[Task]:
    latest, hand_given_up = needs, 0
    for step in steps:
        tasks: list[Task] = []
        match step:
            case do.If(Fact.MOVED, then):
                tasks += _of_steps(then, latest, share)
            case do.If(Sum(), then, ()):  # One of several things nearly always holds.
                tasks += _of_steps(then, needs, share)
            case do.If(_, then, otherwise):
                tasks += _of_steps(then + otherwise, needs, share * _AT_TIMES)
            case do.OneOf(options):
                for option in filter(None, options):
                    tasks += _of_steps(option, needs, share / len(list(filter(None, options))))
            case do.Choose(among, inner):
                tasks += _of_steps(inner, (*needs, *_needed_for(among)), share)
            case do.Repeat(times, inner):
                tasks += _of_steps(inner, needs, share * _usual(times))
            case do.Lasting(modifier):
                tasks.append(_of_modifier(modifier, needs, share * _AT_TIMES))
            case do.Move(Zone.HAND, Zone.DISCARD | Zone.DECK | Zone.BOTTOM, count=do.ALL) if (
                step.side is not Side.THEIRS
            ):
                hand_given_up = _HAND_GIVEN_UP
            case _ if found := _of_move(step) if isinstance(step, do.Move) else _of_step(step):
                tasks.append(Task(found.job, found.size * share, (*needs, *found.needs)))
        for task in tasks:
            lost = hand_given_up / len(tasks) if task.job is Job.DRAW else 0
            latest = task.needs
            yield task._replace(size=max(task.size - lost, task.size / 2))


def _of_step(step: do.Step) -> Task | None:
    match step:
        case do.Draw(count, Side.MINE | Side.BOTH):
            return Task(Job.DRAW, _usual(count), _needed_for(count))
        case do.Heal(amount, to, False):
            return Task(Job.HEAL, _tens(amount if isinstance(amount, int) else 30), _needed_for(to))
        case do.Inflict(None, to):
            return Task(Job.HEAL, 1, _needed_for(to))
        case do.Switch(InPlay(side=Side.THEIRS), they_choose):
            return Task(Job.GUST, _AT_TIMES if they_choose else 1)
        case do.Switch(who) | do.PickUp(who):
            return Task(Job.SWITCH, 1, _needed_for(who))
        case do.Inflict(_, InPlay(side=Side.THEIRS)):
            return Task(Job.HINDER, 1)
        case do.PutCounters(counters, InPlay(side=Side.THEIRS)):
            return Task(Job.STRENGTHEN, _usual(counters))
    return None


def _of_move(move: do.Move) -> Task | None:
    if move.side is Side.THEIRS or move.holders.side is not Side.MINE:
        return Task(Job.HINDER, 1)
    cards = () if move.cards == ANY_CARD else (move.cards,)
    size = min(_usual(move.count), _USUAL_AMOUNT) if move.origin is not Zone.ATTACHED else _AT_TIMES
    size *= _AMONG_THE_TOP if cards and move.origin is Zone.ASIDE else 1
    if move.to in (Zone.ATTACHED, Zone.EVOLVING):
        job = Job.ATTACH if move.to is Zone.ATTACHED else Job.EVOLVE
        return Task(job, size, (*_needed_for(move.onto), *cards))
    if move.origin is Zone.DISCARD:
        return Task(Job.RECOVER, size * (1 if move.to is Zone.HAND else _AT_TIMES), cards)
    is_a_search = move.origin is Zone.DECK and move.to is not Zone.DISCARD
    if is_a_search or (
        move.origin in (Zone.ASIDE, Zone.TOP) and move.to in (Zone.HAND, Zone.BENCH)
    ):
        return Task(_finding(move.cards), size, cards)
    return None


def _finding(cards: Cards) -> Job:
    if cards == ANY_CARD:
        return Job.DRAW
    cards = cards.either[0] if cards.either else cards
    if cards.category is Category.ENERGY or cards.kind in ENERGY_KINDS:
        return Job.FIND_ENERGY
    is_a_trainer = cards.category is Category.TRAINER or cards.kind in TRAINER_KINDS
    return Job.FIND_TRAINERS if is_a_trainer else Job.FIND_POKEMON


def _of_modifier(modifier: do.Modifier, needs: Needs, share: float) -> Task:
    job = _JOBS_OF_STATS.get(modifier.stat, Job.PROTECT)
    is_a_cost = modifier.stat in (Stat.RETREAT_COST, Stat.ATTACK_COST, Stat.DAMAGE_TAKEN)
    does_harm = modifier.amount > 0 if is_a_cost else modifier.amount < 0
    # A Stadium that does harm is meant for the opponent's Pokémon, so the deck needs none.
    if job is Job.HINDER or (does_harm and modifier.stat is not Stat.PRIZES_GIVEN):
        return Task(Job.HINDER, share, needs)
    is_in_hp = modifier.stat in (Stat.HP, Stat.DAMAGE_DEALT, Stat.DAMAGE_TAKEN)
    share *= _AT_TIMES if modifier.against or modifier.when != 1 or modifier.to.conditions else 1
    own = (*needs, *_needed_for(modifier.when), *_needed_for(modifier.to))
    return Task(job, share * (_tens(abs(modifier.amount)) if is_in_hp else 1), own)


def _needed_for(amount: Amount) -> Needs:
    """The owner's cards without which this amount is always 0."""
    match amount:
        case InPlay(side, spot, Cards() as cards) if side is Side.MINE and spot is not Spot.IT:
            return (cards,)
        case Happened(Event.PLAYED | Event.KNOCKED_OUT, Cards() as cards):
            return (cards,)
        case Sum((size, Product((-1, _)))):  # As in "until you have one for each".
            return _needed_for(size)
        case Product(factors):
            return tuple(need for factor in factors for need in _needed_for(factor))
    return ()


def _usual(amount: Amount) -> float:
    if amount == InZone(Zone.PRIZES):
        return _USUAL_PRIZES
    if isinstance(amount, InPlay) and amount.cards:
        return 1
    return amount if isinstance(amount, int) and amount != do.ALL else _USUAL_AMOUNT


def _tens(hp: float) -> float:
    return min(hp / 10, _MOST_TENS)
