"""What one player may know. A pilot gets this and never the Game."""

from collections.abc import Iterator, Sequence

from deckcheck.game import numbers
from deckcheck.game.actions import Action
from deckcheck.game.pieces import Move, Piece
from deckcheck.game.state import Game, Player, Pokemon, Turn


class View:
    def __init__(self, game: Game, me: Player, them: Player) -> None:
        self._game, self._me, self._them = game, me, them
        self.hand: Sequence[Piece] = me.hand
        self.discard: Sequence[Piece] = me.discard
        self.board: Sequence[Pokemon] = me.board
        self.their_board: Sequence[Pokemon] = them.board

    @property
    def turn(self) -> Turn:
        return self._game.turn

    @property
    def deck_size(self) -> int:
        return len(self._me.deck)

    @property
    def prizes_left(self) -> int:
        return len(self._me.prizes)

    @property
    def their_prizes_left(self) -> int:
        return len(self._them.prizes)

    @property
    def stadium(self) -> Piece | None:
        return self._game.stadium.piece if self._game.stadium else None

    def allows(self, action: Action) -> bool:
        return not action.refusal(self._game)

    def remaining_hp(self, pokemon: Pokemon) -> int:
        return numbers.remaining_hp(self._game, pokemon)

    def retreat_cost(self) -> int:
        return numbers.retreat_cost(self._game, self.board[0])

    def retreat_payments(self) -> Iterator[tuple[Piece, ...]]:
        return numbers.retreat_payments(self._game, self.board[0])

    def damage(self, attacker: Pokemon, move: Move, defender: Pokemon) -> int:
        return numbers.damage(self._game, attacker, move, defender)
