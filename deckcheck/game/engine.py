"""The way in to the rules core: `legal_actions` and `apply`."""

from collections.abc import Iterator

from deckcheck.game import actions, flow
from deckcheck.game.actions import Action
from deckcheck.game.numbers import retreat_payments
from deckcheck.game.rules import Rule
from deckcheck.game.state import Game, IllegalActionError


def apply(game: Game, action: Action) -> None:
    """Play the action and all that follows from it. A refused action changes nothing."""
    if rule := Rule.GAME_OVER if game.outcome else action.refusal(game):
        raise IllegalActionError(rule)
    action.perform(game)
    flow.settle(game)
    if game.turn.is_ending and not game.outcome:
        flow.end_turn(game)


def legal_actions(game: Game) -> list[Action]:
    return [] if game.outcome else [each for each in _conceivable(game) if not each.refusal(game)]


def _conceivable(game: Game) -> Iterator[Action]:
    board = game.player.board
    for piece in dict.fromkeys(game.player.hand):
        yield from (actions.Bench(piece), actions.PlayTrainer(piece), actions.PlayStadium(piece))
        for pokemon in board:
            yield actions.Evolve(piece, pokemon)
            yield actions.AttachEnergy(piece, pokemon)
            yield actions.AttachTool(piece, pokemon)
    for pokemon in board:
        yield from (actions.UseAbility(pokemon, ability) for ability in pokemon.piece.abilities)
    for payment in retreat_payments(game, board[0]):
        yield from (actions.Retreat(pokemon, payment) for pokemon in board[1:])
    yield from map(actions.Attack, board[0].piece.moves)
    yield from (actions.UseStadium(), actions.EndTurn())
