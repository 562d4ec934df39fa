"""The pilot's next action: the first in a sensible order that is legal and worth doing."""

from collections.abc import Iterator

from deckcheck.cards.card import EVOLUTION_KINDS
from deckcheck.game import actions, board
from deckcheck.game.actions import Action, Play, refusal
from deckcheck.game.enums import Kind, Once, Question
from deckcheck.game.library import CardDefinition
from deckcheck.game.state import Game, Origin
from deckcheck.simulation.pilot.answers import answer
from deckcheck.simulation.pilot.judge import Judge
from deckcheck.simulation.pilot.plan import Plan

_WORTH_A_CARD = 3
_CLEARLY_NEEDED = 12  # An Energy worth less waits for what a Supporter may bring.
_RETREAT_ENERGY = 20


def next_action(game: Game, plan: Plan) -> Action:
    assert game.decision, "the game is over"
    judge = Judge(game, game.decision.player, plan)
    if game.decision.question is not Question.TURN:
        return actions.Answer(answer(game.decision, judge))
    if Once.ATTACK not in game.used and (action := next(_preparations(judge), None)):
        return action
    worth, attack = judge.best_attack(judge.player.board[0])
    return actions.Attack(attack.name) if attack and worth >= 0 else actions.EndTurn()


def _preparations(judge: Judge) -> Iterator[Action]:
    """What costs nothing comes first, and what may throw the hand away last."""
    game = judge.game
    hand = dict.fromkeys(judge.player.hand)
    for card in hand:
        if card.kind is Kind.BASIC:
            if judge.wants.to_bench(card) > 0 and not refusal(game, Play(card)):
                yield Play(card)
        elif card.kind in EVOLUTION_KINDS and game.turn > 2:
            yield from _after_its_abilities(judge, _best_placing(judge, [card], 0))
    yield from _abilities(judge)
    for card in hand:
        if card.kind is Kind.TOOL and (card.modifiers or card.uses or card.reactions):
            yield from _best_placing(judge, [card], 0)
        elif card.kind is Kind.STADIUM:
            is_mine = game.stadium and game.stadium[1] == judge.me
            if not is_mine and not refusal(game, Play(card)):
                yield Play(card)
        elif card.kind is Kind.ITEM:
            yield from _best_trainer(judge, [card])
    energy = [] if Once.ENERGY in game.used else [c for c in hand if c in judge.plan.energy]
    yield from _best_placing(judge, energy, _CLEARLY_NEEDED)
    if Once.SUPPORTER not in game.used:
        yield from _best_trainer(judge, [card for card in hand if card.kind is Kind.SUPPORTER])
    yield from _best_placing(judge, energy, 0)
    if Once.RETREAT not in game.used and game.turn > 1:
        yield from _retreat(judge)


def _best_placing(judge: Judge, cards: list[CardDefinition], least: float) -> list[Play]:
    best: list[Play] = []
    for card in cards:
        for pokemon in judge.player.board:
            if card.card.is_pokemon and card.card.evolves_from != pokemon.card.name:
                continue
            if card.kind is Kind.TOOL and pokemon.tool:
                continue
            worth, play = judge.of_putting_on(card, pokemon), Play(card, pokemon.number)
            if worth > least and not refusal(judge.game, play):
                least, best = worth, [play]
    return best


def _after_its_abilities(judge: Judge, evolutions: list[Play]) -> Iterator[Action]:
    for evolution in evolutions:
        yield from _abilities(judge, evolution.onto)
        yield evolution


def _abilities(judge: Judge, only_of: int = 0) -> Iterator[Action]:
    game = judge.game
    for use in actions.usable_effects(game):
        if only_of in (0, use.pokemon) and not refusal(game, use):
            found = actions.effect_in_play(game, use)
            if found and judge.of_effect(*found, None) > 0:
                yield use


def _best_trainer(judge: Judge, cards: list[CardDefinition]) -> list[Play]:
    best: list[Play] = []
    least: float = _WORTH_A_CARD
    for card in cards:
        if (effect := card.uses.get(card.name)) and not refusal(judge.game, Play(card)):
            worth = judge.of_effect(effect, Origin(judge.me, name=card.name), card)
            if worth > least:
                least, best = worth, [Play(card)]
    return best


def _retreat(judge: Judge) -> Iterator[Action]:
    active, *bench = judge.player.board
    if bench and not refusal(judge.game, actions.Retreat(bench[0].number)):
        best = max(bench, key=judge.as_active)
        price = 1 + _RETREAT_ENERGY * board.retreat_cost(judge.game, active)
        if judge.as_active(best) > judge.as_active(active) + price:
            yield actions.Retreat(best.number)
