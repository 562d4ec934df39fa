"""Putting cards into play and taking them out, with the events that this sets off."""

from deckcheck.game.board import modifiers_on
from deckcheck.game.enums import Event, Kind, Once, Source, Stat
from deckcheck.game.events import announce
from deckcheck.game.library import CardDefinition
from deckcheck.game.rules import Rule
from deckcheck.game.state import Game, Pokemon


def put_into_play(game: Game, player: int, card: CardDefinition) -> Pokemon:
    game.last_number += 1
    pokemon = game.in_play[game.last_number] = Pokemon(game.last_number, player, card, game.turn)
    game.players[player].board.append(pokemon)
    if card.modifiers:
        game.modifiers = None
    if game.turn and player == game.mover:
        announce(game, Event.BENCHED, pokemon)
    return pokemon


def why_not_evolve(
    game: Game,
    pokemon: Pokemon,
    card: CardDefinition,
    *,
    skips_a_stage: bool = False,
    at_once: bool = False,
) -> Rule | None:
    if skips_a_stage:
        if pokemon.card.kind is not Kind.BASIC or pokemon.name not in card.basics:
            return Rule.EVOLVES_FROM
    elif card.card.evolves_from != pokemon.name or card.kind is Kind.BASIC:
        return Rule.EVOLVES_FROM
    if at_once:
        return None
    if game.turn <= 2:
        return Rule.EVOLVE_FIRST_TURN
    is_hasty = not skips_a_stage and modifiers_on(game, pokemon, Stat.EVOLVES_AT_ONCE, card)
    return Rule.EVOLVE_SAME_TURN if pokemon.since == game.turn and not is_hasty else None


def evolve(game: Game, pokemon: Pokemon, card: CardDefinition, *, from_hand: bool) -> None:
    pokemon.beneath += (pokemon.card,)
    pokemon.card, pokemon.since = card, game.turn
    _refresh(game, pokemon)
    if from_hand:
        announce(game, Event.EVOLVED, pokemon)


def attach(game: Game, pokemon: Pokemon, card: CardDefinition, *, from_hand: bool) -> None:
    pokemon.attached += (card,)
    if card.modifiers:
        game.modifiers = None
    if from_hand and card.reactions:
        announce(game, Event.ATTACHED, pokemon, only=card)


def detach(game: Game, pokemon: Pokemon, card: CardDefinition) -> None:
    index = pokemon.attached.index(card)
    pokemon.attached = pokemon.attached[:index] + pokemon.attached[index + 1 :]
    if card.modifiers:
        game.modifiers = None


def make_active(game: Game, pokemon: Pokemon) -> None:
    player = game.players[pokemon.owner]
    if leaving := player.active:
        _refresh(game, leaving)
    player.board.remove(pokemon)
    player.board.insert(0, pokemon)
    player.has_active, game.modifiers = True, None
    if pokemon.owner == game.mover and Once.TURN_IS_OVER not in game.used:
        announce(game, Event.BECAME_ACTIVE, pokemon)


def take_out_of_play(
    game: Game, pokemon: Pokemon, to: list[CardDefinition], attachments_to: list[CardDefinition]
) -> None:
    player = game.players[pokemon.owner]
    player.has_active &= pokemon is not player.active
    player.board.remove(pokemon)
    del game.in_play[pokemon.number]
    to += (*pokemon.beneath, pokemon.card)
    attachments_to += pokemon.attached
    game.modifiers = None


def discard_the_stadium(game: Game) -> None:
    if game.stadium:
        card, owner = game.stadium
        game.players[owner].discard.append(card)
        game.stadium = game.modifiers = None


def _refresh(game: Game, pokemon: Pokemon) -> None:
    """Evolving or going to the Bench ends Special Conditions and the effects of attacks."""
    pokemon.conditions = frozenset()
    game.lasting = tuple(
        each
        for each in game.lasting
        if each.bound_to != pokemon.number or each.origin.source is not Source.ATTACK
    )
    game.modifiers = None
