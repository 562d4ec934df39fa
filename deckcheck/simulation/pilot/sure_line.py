"""A search of the goal's last turn for plays that meet it whatever is drawn or flipped."""

import heapq
from collections.abc import Hashable, Iterator
from itertools import count
from operator import attrgetter

from deckcheck import effects as fx
from deckcheck.game import actions, board, legality
from deckcheck.game.actions import Action, Answer, AttackWith, Play, Retreat, UseEffect
from deckcheck.game.library import CardDefinition
from deckcheck.game.state import Game, Pokemon, Question
from deckcheck.game.view import View
from deckcheck.simulation.goals import Term
from deckcheck.simulation.pilot.plan import Plan
from deckcheck.simulation.pilot.position import GONE

Line = dict[Hashable, Action]  # What to do in each view along the way, by its key.

_MOST_POSITIONS = 40
_BLANKS = [GONE] * 10
_FAR = 9
_OF_COSTS = (fx.Stat.ATTACK_COST, fx.Stat.ANY_ENERGY_LESS, fx.Stat.RETREAT_COST)


class _Unlucky(Game):
    """A game in which every card drawn is a blank, and every coin is tails."""

    __slots__ = ()

    def deck_in_order(self, index: int) -> list[CardDefinition]:
        player = self.players[index]
        player.deck = [card for card in player.deck if card is not GONE] + _BLANKS
        return player.deck

    def heads(self) -> bool:
        return False


def sure_line(view: View, plan: Plan, term: Term) -> Line:
    """Plays that end in the term's attack. It tries the positions that lack least first."""
    start = _Unlucky(*attrgetter(*Game.__match_args__)(view.imagined(0)))
    order, seen = count(), {view.key()}
    waiting: list[tuple[int, int, Game, Hashable, Line]] = [(0, 0, start, view.key(), {})]
    while waiting and len(seen) < _MOST_POSITIONS:
        *_, game, here, line = heapq.heappop(waiting)
        if attack := _the_attack(game, term):
            return {**line, here: attack}
        for action in _worth_trying(game, plan):
            after = game.clone()
            actions.carry_out(after, action)
            is_still_mine = after.decision and after.decision.player == after.mover == view.seat
            if is_still_mine and (key := View(after).key()) not in seen:
                seen.add(key)
                distance = _distance(after, plan, term)
                heapq.heappush(
                    waiting, (distance, -next(order), after, key, {**line, here: action})
                )
    return {}


def _the_attack(game: Game, term: Term) -> AttackWith | None:
    active = game.players[game.mover].active
    if not (active and active.name in term.names and game.decision and not game.decision.options):
        return None
    usable = legality.usable_attacks(game, active)
    return next((AttackWith(each.name) for each in usable if term.attack in ("", each.name)), None)


def _distance(game: Game, plan: Plan, term: Term) -> int:
    """How many plays, at the least, the nearest Pokémon is from the attack."""
    mine = game.players[game.mover]

    def of(pokemon: Pokemon, card: CardDefinition) -> int:
        attacks = (each for each in card.attacks if term.attack in ("", each.name))
        energy = min((board.energy_lacking(game, pokemon, each) for each in attacks), default=_FAR)
        to_evolve = 0 if pokemon.card is card else 1 + (card not in mine.hand)
        return 2 * energy + to_evolve + (pokemon is not mine.active)

    pairs = ((p, card) for card in plan.named(term.names) for p in mine.board)
    return min(
        (of(p, c) for p, c in pairs if c in (p.card, *plan.lines.later[p.card])), default=_FAR
    )


def _worth_trying(game: Game, plan: Plan) -> Iterator[Action]:
    """The legal actions, less those with cards that do nothing for the goal."""
    assert game.decision, "the game goes on"
    if game.decision.question is Question.CARD:
        yield from _cards_worth_trying(game, plan)
        return
    for action in actions.conceivable_actions(game):
        match action:
            case Play():
                card = actions.card_of(game, action)
                is_tried = bool(card and card is not GONE and _may_matter(card, plan))
            case UseEffect(name, pokemon):
                found = legality.effect_named(game, name, pokemon)
                is_tried = bool(
                    found and (found[0].price or plan.offer_of_steps(found[0].steps).gifts)
                )
            case _:
                is_tried = isinstance(action, Retreat | Answer)
        if is_tried and not actions.refusal(game, action):
            yield action


def _may_matter(card: CardDefinition, plan: Plan) -> bool:
    if card.is_energy or any(each.stat in _OF_COSTS for each in card.modifiers):
        return True
    offer, is_a_trainer = plan.on_playing[card], card.name in card.uses
    is_only_luck = is_a_trainer and not (card.skips_a_stage or offer.gifts or offer.price)
    return not (card in plan.idle or is_only_luck)


def _cards_worth_trying(game: Game, plan: Plan) -> Iterator[Answer]:
    assert game.decision, "the game goes on"
    assert isinstance(game.decision.step, fx.Move), "only a Move asks for a card"
    is_a_price = game.decision.step.to is fx.Zone.DISCARD
    has_a_spare = False
    for index, option in enumerate(game.decision.options):
        is_idle = (
            option and not option[0].is_energy and (option[0] in plan.idle or option[0] is GONE)
        )
        if not is_idle or (is_a_price and not has_a_spare):
            has_a_spare |= bool(is_idle)
            yield Answer(index)
