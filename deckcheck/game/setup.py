"""From two decks to the first turn."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeVar

from deckcheck.formats.format import HAND_SIZE, Format
from deckcheck.game.chance import Chance, DrawPile
from deckcheck.game.flow import start_turn
from deckcheck.game.pieces import Piece
from deckcheck.game.state import Chooser, Game, IllegalActionError, Player, Pokemon, Purpose
from deckcheck.game.view import View

Item = TypeVar("Item")


class Seat(NamedTuple):
    name: str
    deck: Sequence[Piece]
    chooser: Callable[[View], Chooser]


def opening_hands(deck: DrawPile[Item], is_starter: Callable[[Item], bool]) -> list[list[Item]]:
    """Every hand drawn: the mulligans, then the one that is kept."""
    hands = [deck.draw(HAND_SIZE)]
    while not any(map(is_starter, hands[-1])):
        deck.shuffle_in(hands[-1])
        hands.append(deck.draw(HAND_SIZE))
    return hands


def new_game(
    seats: tuple[Seat, Seat],
    format: Format,
    chance: Chance,
    *,
    first: int | None = None,
    log: list[str] | None = None,
) -> tuple[Game, Sequence[Player]]:
    """The game at its first turn, and the seats' players. `first` names a seat, with no flip."""
    players = [Player(seat.name, seat.deck, chance) for seat in seats]
    game = Game(players[0], players[1], chance, format.house_rules, log)
    for seat, me, them in zip(seats, players, players[::-1], strict=True):
        me.chooser = seat.chooser(View(game, me, them))
    game.tell("Set-up")
    if first is None:
        winner = int(chance.heads())
        first = winner if players[winner].chooser.goes_first() else 1 - winner
        game.tell("  {} wins the coin flip and chooses who starts.", players[winner])
    game.player, game.opponent = players[first], players[1 - first]
    game.tell("  {} goes first.", game.player)
    for player in players:
        _lay_out(game, player, format.prizes)
    for player, other in (players, players[::-1]):
        _take_extra_draws(game, player, other.mulligans - player.mulligans)
    start_turn(game)
    return game, players


def _lay_out(game: Game, player: Player, prizes: int) -> None:
    *mulligans, hand = opening_hands(player.deck, _is_starter)
    for shown in mulligans:
        game.tell("  {} has no Basic Pokémon, shows the hand and redraws: {}.", player, shown)
    player.mulligans = len(mulligans)
    player.hand += hand
    game.tell("  {} keeps {}.", player, hand)
    _place_basics(game, player, hand)
    player.prizes += player.deck.draw(prizes)
    game.tell("  {} sets {} Prizes aside, face down.", player, prizes)


def _take_extra_draws(game: Game, player: Player, most: int) -> None:
    if most <= 0:
        return
    count = player.chooser.extra_draws(most)
    if not 0 <= count <= most:
        raise IllegalActionError("a player may draw one card for each extra mulligan, and no more")
    game.tell("  {} may draw {} for the opponent's mulligans.", player, most)
    held = len(player.hand)
    game.draw(player, count)
    _place_basics(game, player, player.hand[held:])


def _place_basics(game: Game, player: Player, cards: Sequence[Piece]) -> None:
    basics = list(filter(_is_starter, cards))
    while basics and not player.bench_is_full:
        purpose = Purpose.BENCH if player.board else Purpose.START
        piece = player.choose_card(purpose, basics, optional=bool(player.board))
        if piece is None:
            break
        game.tell(
            "  {} puts {} {}.",
            player,
            piece,
            "on the Bench" if player.board else "in the Active Spot",
        )
        basics.remove(piece)
        player.hand.remove(piece)
        player.board.append(Pokemon(piece, turn=0))


def _is_starter(piece: Piece) -> bool:
    return piece.card.is_starter
