"""A game set up by hand, for testing one move at a time."""

import pytest

from deckcheck.game import actions
from deckcheck.game.chance import Chance
from deckcheck.game.engine import apply, legal_actions
from deckcheck.game.library import make_piece
from deckcheck.game.state import Game, IllegalActionError, Player, Pokemon, Turn
from deckcheck.game.trials import Bystander


class Coins(Chance):
    """Flips come from a list, so a test fails if the game flips once too often."""

    def __init__(self):
        super().__init__(0)
        self.flips = []

    def heads(self):
        return self.flips.pop(0)


class Eager(Bystander):
    """Takes the first of whatever is offered."""

    def accepts(self, effect, source):
        return True

    def card(self, purpose, options, optional):
        return options[0]


class Table:
    """It is turn 3, the first player's second. Each side has a deck of 10 and 6 Prizes."""

    def __init__(self, workspace):
        self._resolver = workspace.resolver
        self._pieces = {}
        self.coins = Coins()
        filler = self.piece("Grass Energy")
        self.me, self.them = (Player(name, [filler] * 10, self.coins) for name in ("Me", "Them"))
        for player in (self.me, self.them):
            player.chooser, player.prizes = Eager(), [filler] * 6
        self.game = Game(self.me, self.them, self.coins, turn=Turn(3))

    def piece(self, text):
        if text not in self._pieces:
            match = self._resolver.match(text)
            assert match.is_known
            assert not match.mismatch, match.mismatch
            self._pieces[text] = make_piece(
                match.card, self._resolver.cards.basics_beneath(match.card)
            )
        return self._pieces[text]

    def put(self, player, text, *energy):
        pokemon = Pokemon(self.piece(text), turn=0)
        for each in energy:
            pokemon.attach(self.piece(f"{each} Energy"))
        player.board.append(pokemon)
        return pokemon

    def hold(self, text):
        """Into the hand of the player whose turn it is."""
        self.game.player.hand.append(self.piece(text))
        return self.piece(text)

    def stock(self, *texts):
        self.me.deck.shuffle_in(map(self.piece, texts))

    def attack(self, index=0):
        return actions.Attack(self.game.player.board[0].piece.moves[index])

    def play(self, text):
        self.allows(actions.PlayTrainer(self.hold(text)))

    def end_turn(self):
        self.allows(actions.EndTurn())

    def allows(self, action):
        assert action in legal_actions(self.game)
        apply(self.game, action)

    def refuses(self, action, rule):
        before = self._position()
        assert action not in legal_actions(self.game)
        with pytest.raises(IllegalActionError, match=rule):
            apply(self.game, action)
        assert self._position() == before

    def _position(self):
        return [list(cards_of(self.game, each)) for each in (self.me, self.them)], repr(
            self.game.turn
        )


def names(pieces):
    return sorted(map(str, pieces))


def cards_of(game, player):
    """Wherever they are."""
    yield from (*player.deck, *player.hand, *player.prizes, *player.discard)
    for pokemon in player.board:
        yield from pokemon.cards
    if game.stadium and game.stadium.owner is player:
        yield game.stadium.piece
