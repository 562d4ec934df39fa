"""Things that happen, and the cards that react to them."""

from dataclasses import replace

from deckcheck.effects import Event
from deckcheck.game.board import Context, owner_of, works
from deckcheck.game.library import CardDefinition
from deckcheck.game.state import EffectLocals, EffectOwner, Game, Happening, Pokemon, Reaction


def announce(
    game: Game, event: Event, subject: Pokemon | None, only: CardDefinition | None = None
) -> None:
    """Records the event, and queues the reactions: of every card in play, or `only` of one."""
    if subject:
        game.history += (Happening(event, subject.owner, subject.card, subject.number),)
    if event not in game.awaited:
        return
    holders = [subject] if only and subject else game.in_play.values()
    for holder in holders:
        is_out_of_turn = event is Event.TURN_ENDS and holder.owner != game.mover
        if is_out_of_turn or not (holder.attached or holder.card.reactions or only):
            continue
        for card in (only,) if only else (holder.card, *holder.attached):
            if event in card.waits_for and works(game, holder, card):
                _queue(game, event, subject, card, owner_of(holder, card, ""))
    if game.stadium and event in game.stadium[0].waits_for and not only:
        # A Stadium reacts as a card of the player whose Pokémon, or whose turn, it is.
        players = (
            (subject.owner,) if subject else (game.mover,) if event is Event.TURN_ENDS else (0, 1)
        )
        for player in players:
            _queue(game, event, subject, game.stadium[0], EffectOwner(player))


def _queue(
    game: Game, event: Event, subject: Pokemon | None, card: CardDefinition, owner: EffectOwner
) -> None:
    number = subject.number if subject else owner.pokemon
    context = Context(game, owner, EffectLocals(number))
    for name, effect in card.reactions:
        if (
            effect.when is event
            and (subject is None or subject in context.select(effect.subject))
            and context.amount(effect.needs)
        ):
            game.reactions += (Reaction(effect, replace(owner, name=name), number),)
