"""The pilot's answer to a decision that a card or a rule asks for."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from deckcheck.cards.effects import Choose, Move, UseAttack
from deckcheck.game import board
from deckcheck.game.board import Context
from deckcheck.game.costs import lacking
from deckcheck.game.library import CardDefinition
from deckcheck.game.move_step import candidates
from deckcheck.game.running import steps_to_come
from deckcheck.game.state import Candidate, Decision, Pokemon, Question
from deckcheck.simulation.pilot.judge import Evaluator
from deckcheck.simulation.pilot.moves import of_moving, of_putting_on


def answer(decision: Decision, judge: Evaluator) -> Any:
    worth_of = _scale(decision, judge)
    worths = [0 if option is None else worth_of(option) for option in decision.options]
    return worths.index(max(worths))


def _scale(decision: Decision, judge: Evaluator) -> Callable[[Any], float]:
    """What an option is worth, beside "no more", which is worth 0."""
    game, step, origin = judge.game, decision.step, decision.owner
    match decision.question:
        case Question.CARD if isinstance(step, Move):
            return partial(_of_a_card, decision, step, judge)
        case Question.TARGET if isinstance(step, Choose) and origin:
            return lambda number: judge.of_steps(
                step.steps, origin, replace(game.locals, it=number)
            )
        case Question.STARTER:
            return partial(_as_a_starter, judge)
        case Question.BENCH_AT_SET_UP:
            # An Ability that works on Benching is lost at set-up.
            return lambda basic: 0 if basic.reactions else judge.wants.to_bench(basic) or -1
        case Question.RECEIVER if card := decision.card:
            return lambda number: of_putting_on(judge.wants, card, game.in_play[number])
        case Question.NEW_ACTIVE:
            return lambda number: _as_the_new_active(judge, game.in_play[number])
        case Question.LEAVE_THE_BENCH:
            return lambda number: _as_one_to_lose(judge, game.in_play[number])
        case Question.OPTION if origin:
            rest = steps_to_come(game)
            return lambda steps: judge.of_steps(steps + rest, origin, replace(game.locals))
        case Question.ATTACK if isinstance(step, UseAttack) and origin:
            return lambda attack: judge.of_steps(attack.effect.steps, origin, replace(game.locals))
        case Question.ATTACK:
            return lambda attack: judge.plan.usual_damage(attack.effect.steps)
    return int  # It goes first, and takes every extra card.


def _as_one_to_lose(judge: Evaluator, pokemon: Pokemon) -> float:
    return -judge.plan.aim[pokemon.card].rank - len(pokemon.attached + pokemon.beneath)


def _as_a_starter(judge: Evaluator, card: CardDefinition) -> float:
    """Cheap to retreat and cheap to lose, or else the attacker itself."""
    aim = judge.plan.aim[card]
    attacks_soon = any(len(attack.cost) <= 1 for attack in card.attacks)
    worth = 3 * aim.rank * (1 + (aim.card is card)) + attacks_soon
    return worth - card.card.retreat - card.prizes - 2 * bool(card.reactions)


def _of_a_card(decision: Decision, step: Move, judge: Evaluator, option: Candidate) -> float:
    game, origin = judge.game, decision.owner
    assert origin, "every move has one"
    worth = of_moving(judge.wants, step, origin, option, game.locals)
    is_a_price = worth < 0 and None in decision.options
    if not is_a_price or not (rest := steps_to_come(game)):
        return worth or -1
    # The rest of the effect may pay for the card, perhaps only once several are given up.
    left, taken = decision.left, decision.taken
    most = min(left, len(candidates(Context(game, origin, game.locals), step, judge.me)))
    now, *later = (
        judge.after_moving(step, more, rest, origin, game.locals, len(taken)) + more * worth
        for more in range(most + 1)
    )
    return max(later, default=now) - now + worth / 100


def _as_the_new_active(judge: Evaluator, pokemon: Pokemon) -> float:
    game = judge.game
    if pokemon.owner != judge.me:
        return judge.as_active(pokemon) + board.retreat_cost(game, pokemon)
    card, attack, rank = judge.plan.aim[pokemon.card]
    is_close = attack and lacking(attack.cost, board.units_of(game, pokemon)) <= 1
    soon = 60 * rank * (1 if card is pokemon.card else 0.3) * bool(is_close)
    cost = board.retreat_cost(game, pokemon)
    return judge.as_active(pokemon) + soon + 25 * (not cost) - 5 * cost
