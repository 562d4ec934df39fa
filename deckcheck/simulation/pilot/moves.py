"""What it is worth to move a card from one place to another."""

from dataclasses import replace

from deckcheck.cards.effects import Event, Move, Side, Zone
from deckcheck.game import board
from deckcheck.game.board import Context
from deckcheck.game.library import CardDefinition
from deckcheck.game.move_step import (
    INTO_PLAY,
    ONTO_A_POKEMON,
    candidates,
    is_discarded_by_its_attack,
    receivers,
)
from deckcheck.game.state import Candidate, EffectLocals, EffectOwner, Pokemon
from deckcheck.simulation.pilot.wants import ATTACHED, DRAW, Wants

UNSEEN = (Zone.DECK, Zone.TOP, Zone.BOTTOM, Zone.ASIDE, Zone.PRIZES)
_WITHIN_REACH = (Zone.HAND, Zone.TOP, Zone.ASIDE)


def worths_of(
    wants: Wants, step: Move, origin: EffectOwner, memo: EffectLocals, played: CardDefinition | None
) -> list[float]:
    """Of each card that the step could take, the best first. `played` is leaving the hand."""
    if step.side is Side.THEIRS and step.from_zone is not Zone.ATTACHED:
        return [DRAW / 3] * len(board.pile(wants.game, 1 - wants.me, step.from_zone))
    if step.from_zone is Zone.HAND and step.to not in INTO_PLAY:
        hand = [card for card in wants.player.hand if card.fits(step.cards)]
        if played in hand:
            hand.remove(played)
        # What goes into the deck may come back.
        share = 1 if step.to is Zone.DISCARD else 0.7
        worths = [-share * wants.of_copy(c, hand[:i].count(c)) for i, c in enumerate(hand)]
    elif step.from_zone in UNSEEN:
        if step.to is not Zone.HAND and step.to not in INTO_PLAY:
            return []
        worths = _of_finding(wants, step, origin, memo)
    else:
        found = candidates(Context(wants.game, origin, memo), step, wants.me)
        known = {each: of_moving(wants, step, origin, each, memo) for each in set(found)}
        worths = [known[each] for each in found]
    worths.sort(reverse=True)
    return worths


def _of_finding(wants: Wants, step: Move, origin: EffectOwner, memo: EffectLocals) -> list[float]:
    # A player knows what the deck and the Prizes hold between them, but no more.
    deck, prizes = wants.player.deck, wants.player.prizes
    if step.from_zone is not Zone.DECK:
        return [1.2 * DRAW, DRAW / 2] if any(c.fits(step.cards) for c in deck + prizes) else []
    unseen = [card for card in {*deck, *prizes} if card.fits(step.cards)]
    worths = [of_moving(wants, step, origin, (card, 0), memo) for card in unseen]
    return worths + [each / 2 for each in worths]


def of_moving(
    wants: Wants, step: Move, origin: EffectOwner, candidate: Candidate, memo: EffectLocals
) -> float:
    card, holder = candidate
    if step.from_zone is Zone.DECK and step.to in _WITHIN_REACH:
        return wants.to_get(card)
    game, worth = wants.game, 0.0
    if holder:
        if Event.DISCARDED in card.waits_for and is_discarded_by_its_attack(origin, step, holder):
            return 0  # It comes back.
        worth = _of_detaching(wants, card, game.in_play[holder])
    elif step.from_zone is Zone.STADIUM:
        return 1 if game.stadium and game.stadium[1] != wants.me else -DRAW
    elif (step.side is Side.THEIRS) is (origin.player == wants.me) and step.side != Side.BOTH:
        return DRAW * (1 + (card.card.hp == 0))
    if step.to in ONTO_A_POKEMON:
        onto = receivers(Context(game, origin, memo), step, candidate)
        return worth + max([of_putting_on(wants, card, each) for each in onto], default=0)
    if step.to is Zone.BENCH:
        return wants.to_bench(card)
    if step.from_zone is Zone.HAND:
        return -wants.to_keep(card)
    if step.to in _WITHIN_REACH and worth <= 0:
        return worth + wants.to_get(card)
    if step.from_zone is Zone.DISCARD:
        return wants.to_get(card) / 3
    return worth if holder else -wants.to_get(card) / 3


def of_putting_on(wants: Wants, card: CardDefinition, pokemon: Pokemon) -> float:
    if pokemon.owner != wants.me:
        return 0
    if not card.card.is_pokemon:
        return wants.to_attach(card, pokemon)
    plan = wants.plan
    if pokemon.name in plan.goal_attacks and card.name not in plan.goal_attacks:
        return 0
    head_start = 10 * len(pokemon.attached) + 5 * (pokemon is wants.player.active)
    return 40 + 40 * plan.aim[card].rank + head_start


def _of_detaching(wants: Wants, card: CardDefinition, holder: Pokemon) -> float:
    if holder.owner != wants.me:
        return 2 * ATTACHED + DRAW * (holder is wants.game.players[holder.owner].active)
    place = holder.attached.index(card)
    without = replace(holder, attached=holder.attached[:place] + holder.attached[place + 1 :])
    return -max(wants.to_attach(card, without), ATTACHED / 2)
