"""Whether an effect can be paid for, and would do anything."""

from deckcheck.cards.effects.steps import (
    Choose,
    Draw,
    Effect,
    EndTurn,
    Flip,
    Heal,
    If,
    Inflict,
    Move,
    OneOf,
    PickUp,
    PutCounters,
    Repeat,
    Step,
    Steps,
    Switch,
)
from deckcheck.cards.effects.values import Fact
from deckcheck.game.board import amount, bench_room, players_on, select
from deckcheck.game.enums import Zone
from deckcheck.game.moving import candidates
from deckcheck.game.state import NO_MEMO, Game, Memo, Origin

_IN_THE_DECK = (Zone.DECK, Zone.TOP, Zone.BOTTOM)


def can_pay(game: Game, effect: Effect, origin: Origin) -> bool:
    if not (price := effect.price):
        return True
    found = candidates(game, price, origin, origin.player, NO_MEMO)
    return len(found) >= amount(game, price.count, origin, NO_MEMO)


def can_do_something(game: Game, steps: Steps, origin: Origin, memo: Memo) -> bool:
    """By what both players can see, so a search is possible whatever the deck holds."""
    for step in steps:  # noqa: SIM110 - `any` takes twice as long.
        if _is_possible(game, step, origin, memo):
            return True
    return False


def _is_possible(game: Game, step: Step, origin: Origin, memo: Memo) -> bool:
    if isinstance(step, Move):
        return _can_move(game, step, origin, memo)
    match step:
        case Choose():
            pokemon = select(game, step.among, origin, memo)
            return any(can_do_something(game, step.steps, origin, Memo(p.number)) for p in pokemon)
        case PutCounters():
            return amount(game, step.counters, origin, memo) > 0 and bool(
                select(game, step.to, origin, memo)
            )
        case Switch(among) | PickUp(among):
            return bool(select(game, among, origin, memo))
        case Draw(count, side):
            has_cards = any(game.players[each].deck for each in players_on(side, origin.player))
            return has_cards and amount(game, count, origin, memo) > 0
        case If(test, then, otherwise):
            holds = test is Fact.HEADS or amount(game, test, origin, memo)
            return can_do_something(game, then if holds else otherwise, origin, memo)
        case OneOf(options):
            return any(can_do_something(game, steps, origin, memo) for steps in options)
        case Repeat(_, steps):
            return can_do_something(game, steps, origin, memo)
        case Heal():
            return any(each.damage for each in select(game, step.to, origin, memo))
        case Inflict(None):
            return any(each.conditions for each in select(game, step.to, origin, memo))
    return not isinstance(step, Flip | EndTurn)


def _can_move(game: Game, step: Move, origin: Origin, memo: Memo) -> bool:
    players = players_on(step.side, origin.player)
    if step.origin in _IN_THE_DECK:
        has_room = step.to is not Zone.BENCH or bench_room(game, players[0]) > 0
        has_a_receiver = step.to is not Zone.ATTACHED or select(game, step.onto, origin, memo)
        return bool(game.players[players[0]].deck and has_room and has_a_receiver)
    if amount(game, step.count, origin, memo) <= 0 and step.count is not Fact.MOVED:
        return False
    if step.origin is Zone.HAND and players != (origin.player,):
        return any(game.players[player].hand for player in players)
    return any(candidates(game, step, origin, player, memo) for player in players)
