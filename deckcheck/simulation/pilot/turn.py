"""The pilot's next action: the first in a sensible order that is legal and worth doing."""

from deckcheck.cards.card import EVOLUTION_KINDS, Kind
from deckcheck.cards.effects import Effect
from deckcheck.game import actions, board, legality
from deckcheck.game.actions import Action, Play, UseEffect
from deckcheck.game.legality import why_not_play
from deckcheck.game.library import CardDefinition
from deckcheck.game.state import EffectOwner, Game, Once, Pokemon, Question
from deckcheck.simulation.pilot.answers import answer
from deckcheck.simulation.pilot.judge import Evaluator
from deckcheck.simulation.pilot.moves import of_putting_on
from deckcheck.simulation.pilot.plan import Plan

_WORTH_A_CARD = 3.0
_CLEARLY_NEEDED = 12  # An Energy worth less waits for what a Supporter may bring.
_RETREAT_ENERGY = 20


def next_action(game: Game, plan: Plan) -> Action:
    """Always a legal one."""
    assert game.decision, "the game is over"
    judge = Evaluator(game, game.decision.player, plan)
    if game.decision.question is not Question.TURN:
        return actions.Answer(answer(game.decision, judge))
    if Once.ATTACK not in game.used and (action := _preparation(judge)):
        return action
    worth, attack, _ = judge.best_attack(judge.player.board[0])
    return actions.AttackWith(attack.name) if attack and worth >= 0 else actions.Pass()


def _preparation(judge: Evaluator) -> Action | None:
    """What costs nothing comes first, then what may cost the hand, then what costs a Prize."""
    hand = list(dict.fromkeys(judge.player.hand))
    return (
        _pokemon(judge, hand)
        or _ability(judge)
        or _item_or_stadium(judge, hand)
        or _energy_or_supporter(judge, hand)
        or _sacrifice(judge)
        or _retreat(judge)
    )


def _pokemon(judge: Evaluator, hand: list[CardDefinition]) -> Action | None:
    game = judge.game
    for card in hand:
        if card.kind is Kind.BASIC:
            if judge.wants.to_bench(card) > 0 and not why_not_play(game, card):
                return Play(card.label)
        elif card.kind in EVOLUTION_KINDS and game.turn > 2:
            for_it = [p for p in judge.player.board if p.card.name == card.card.evolves_from]
            if for_it and (evolution := _best_placing(judge, [card], for_it)[1]):
                return _last_use(judge, game.in_play[evolution.onto]) or evolution
    return None


def _ability(judge: Evaluator) -> UseEffect | None:
    for effect, origin in legality.effects_in_play(judge.game):
        if origin.name not in judge.plan.sacrifices and _is_worth_using(judge, effect, origin):
            return UseEffect(origin.name, origin.pokemon)
    return None


def _sacrifice(judge: Evaluator) -> UseEffect | None:
    for pokemon in judge.player.board:
        if pokemon.card.knocks_itself_out and (use := _last_use(judge, pokemon)):
            return use
    return None


def _last_use(judge: Evaluator, pokemon: Pokemon) -> UseEffect | None:
    """Of a Pokémon that is about to evolve, or to be given up."""
    for effect, origin in legality.effects_of(judge.game, [pokemon]):
        if _is_worth_using(judge, effect, origin):
            return UseEffect(origin.name, origin.pokemon)
    return None


def _is_worth_using(judge: Evaluator, effect: Effect, origin: EffectOwner) -> bool:
    is_legal = not legality.why_not_use(judge.game, effect, origin)
    return is_legal and judge.of_effect(effect, origin, None) > 0


def _item_or_stadium(judge: Evaluator, hand: list[CardDefinition]) -> Play | None:
    game, play = judge.game, None
    for card in hand:
        if card.kind is Kind.ITEM:
            play = _best_trainer(judge, [card])
        elif card.kind is Kind.TOOL and (card.modifiers or card.uses or card.reactions):
            _, play = _best_placing(judge, [card], [p for p in judge.player.board if not p.tool])
        elif card.kind is Kind.STADIUM:
            is_mine = game.stadium and game.stadium[1] == judge.me
            play = None if is_mine or why_not_play(game, card) else Play(card.label)
        if play:
            break
    return play


def _energy_or_supporter(judge: Evaluator, hand: list[CardDefinition]) -> Play | None:
    used = judge.game.used
    energy = [] if Once.ENERGY in used else [card for card in hand if card in judge.plan.energy]
    worth, attachment = _best_placing(judge, energy, judge.player.board)
    if worth > _CLEARLY_NEEDED or Once.SUPPORTER in used:
        return attachment
    supporters = [card for card in hand if card.kind is Kind.SUPPORTER]
    return _best_trainer(judge, supporters) or attachment


def _best_placing(
    judge: Evaluator, cards: list[CardDefinition], places: list[Pokemon]
) -> tuple[float, Play | None]:
    most, best = 0.0, None
    for card in cards:
        for pokemon in places:
            worth = of_putting_on(judge.wants, card, pokemon)
            if worth > most and not why_not_play(judge.game, card, pokemon.number):
                most, best = worth, Play(card.label, pokemon.number)
    return most, best


def _best_trainer(judge: Evaluator, cards: list[CardDefinition]) -> Play | None:
    most, best = _WORTH_A_CARD, None
    for card in cards:
        if (effect := card.uses.get(card.name)) and not why_not_play(judge.game, card):
            worth = judge.of_effect(effect, EffectOwner(judge.me, name=card.name), card)
            if worth > most:
                most, best = worth, Play(card.label)
    return best


def _retreat(judge: Evaluator) -> Action | None:
    game = judge.game
    active, *bench = judge.player.board
    if game.turn == 1 or not bench or legality.why_not_retreat(game, bench[0].number):
        return None
    best = max(bench, key=judge.as_active)
    gain = judge.as_active(best) - judge.as_active(active)
    is_better = gain > 0 and gain > 1 + _RETREAT_ENERGY * board.retreat_cost(game, active)
    return actions.Retreat(best.number) if is_better else None
