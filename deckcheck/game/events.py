"""Record game events, and queue the effects of the cards that react to them.

The queued reactions run later, from `settling.settle`.
"""

from dataclasses import replace

from deckcheck.effects import Event
from deckcheck.game.board import Context, effect_owner, is_enabled
from deckcheck.game.library import CardDefinition
from deckcheck.game.state import EffectLocals, EffectOwner, Game, PastEvent, Pokemon, Reaction


def announce(
    game: Game, event: Event, subject: Pokemon | None, only: CardDefinition | None = None
) -> None:
    """Record that an event happened to the subject, and queue the reactions to it.

    Every card in play may react, unless `only` names the one card that may.
    """
    if subject:
        game.history += (PastEvent(event, subject.owner, subject.card, subject.number),)
    if event not in game.awaited_events:
        return
    holders = [subject] if only and subject else game.in_play.values()
    for holder in holders:
        is_out_of_turn = event is Event.TURN_ENDS and holder.owner != game.current_player
        if is_out_of_turn or not (holder.attached or holder.card.reactions or only):
            continue
        cards = (only,) if only else (holder.card, *holder.attached)
        for card in cards:
            if event in card.trigger_events and is_enabled(game, holder, card):
                _queue_reactions(game, event, subject, card, effect_owner(holder, card, ""))
    if game.stadium and event in game.stadium[0].trigger_events and not only:
        # A Stadium reacts as if it belonged to the player whom the event concerns.
        if subject:
            players = [subject.owner]
        elif event is Event.TURN_ENDS:
            players = [game.current_player]
        else:
            players = [0, 1]
        for player in players:
            _queue_reactions(game, event, subject, game.stadium[0], EffectOwner(player))


def _queue_reactions(
    game: Game, event: Event, subject: Pokemon | None, card: CardDefinition, owner: EffectOwner
) -> None:
    """Queue each of the card's reactions to this event whose conditions are met."""
    number = subject.number if subject else owner.pokemon
    context = Context(game, owner, EffectLocals(number))
    for name, effect in card.reactions:
        if (
            effect.when is event
            and (subject is None or subject in context.select(effect.subject))
            and context.amount(effect.needs)
        ):
            game.reactions += (Reaction(effect, replace(owner, name=name), number),)
