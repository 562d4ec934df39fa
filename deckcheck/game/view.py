"""Show a game as one player may know it, and define the agents that choose actions from that.

The code that drives a game hands a `View` to the deciding `Agent`, and applies the action it gets.
"""

from collections import Counter
from collections.abc import Hashable, Sequence
from typing import Protocol

from deckcheck.game.actions import Action, legal_actions
from deckcheck.game.library import CardDefinition
from deckcheck.game.shuffling import in_random_order
from deckcheck.game.state import Decision, Game, PlayerState, Pokemon


class Agent(Protocol):
    """Anything that can play a game, such as a person or the pilot (the computer player)."""

    def choose(self, view: "View") -> Action:
        """Return a legal action for the view's decision."""


class View:
    """A game as it is known to the player who must decide, whose index is `seat`.

    `game` is there for asking about the rules. An agent may look only into the discard piles and
    its own hand; the methods here say what it knows about the other piles.
    """

    __slots__ = ("decision", "game", "mine", "seat", "theirs")

    def __init__(self, game: Game) -> None:
        assert game.decision, "the game is over"
        self.game = game
        self.decision: Decision = game.decision
        self.seat = game.decision.player
        self.mine, self.theirs = game.players[self.seat], game.players[1 - self.seat]

    def legal_actions(self) -> list[Action]:
        """Return every action that the rules allow at this decision."""
        return legal_actions(self.game)

    def their_board(self) -> Sequence[Pokemon]:
        """Return the opponent's Pokémon. It is empty at set-up, while they are face down."""
        return self.theirs.board if self.game.turn else ()

    def may_be_in_the_deck(self) -> set[CardDefinition]:
        """Return the cards that may be in this player's deck, as far as the player knows.

        That includes the Prizes, until a search of the deck has shown which cards are missing.
        """
        mine = self.mine
        return set(mine.deck if mine.has_searched else mine.deck + mine.prizes)

    def known_top_cards(self) -> Sequence[CardDefinition]:
        """Return the cards that this player knows they will draw, with the next one first."""
        return self.mine.deck[: -self.mine.known_top - 1 : -1]

    def imagined(self, seed: int) -> Game:
        """Return a copy of the game in which every card unknown to this player is dealt again.

        The copy also takes the new seed, so its coin flips and shuffles reveal nothing either.
        """
        game = self.game.clone()
        game.seed = seed
        mine, theirs = game.players[self.seat], game.players[1 - self.seat]

        # The known top cards stay in order. The known bottom cards are shuffled among themselves.
        middle_end = max(len(mine.deck) - mine.known_top, 0)
        middle_start = min(mine.known_bottom, middle_end)
        bottom = mine.deck[:middle_start]
        middle = mine.deck[middle_start:middle_end]
        _redeal([bottom], (seed, 0))
        _redeal([middle] if mine.has_searched else [middle, mine.prizes], (seed, 1))
        _redeal([mine.prizes], (seed, 2))
        mine.deck[:middle_end] = bottom + middle

        unseen_hand = list((Counter(theirs.hand) - Counter(theirs.shown)).elements())
        _redeal([theirs.deck, theirs.prizes, unseen_hand], (seed, -1))
        theirs.hand = [*theirs.shown, *unseen_hand]
        theirs.known_top = theirs.known_bottom = 0
        return game

    def key(self) -> Hashable:
        """Return a value that is equal for two views with the same position and question."""
        game, mine, decision = self.game, self.mine, self.decision
        stadium = (game.stadium[0].label, game.stadium[1]) if game.stadium else None
        return (
            (game.turn, self.seat, frozenset(game.used), stadium, len(game.lasting)),
            (decision.question, decision.step, decision.left, len(game.tasks)),
            tuple(map(_sorted_labels, (mine.hand, mine.aside, self.theirs.shown))),
            tuple(card.label for card in self.known_top_cards()),
            _public_key(mine, mine.board),
            _public_key(self.theirs, self.their_board()),
        )


def _redeal(piles: Sequence[list[CardDefinition]], salt: tuple[int, ...]) -> None:
    """Shuffle the piles together, and refill each in place with as many cards as it had."""
    cards = in_random_order([card for pile in piles for card in pile], salt)
    for pile in piles:
        size = len(pile)
        pile[:] = cards[:size]
        cards = cards[size:]


def _public_key(player: PlayerState, board: Sequence[Pokemon]) -> Hashable:
    """Return a hashable summary of what both players can see of one player's cards."""
    in_play = tuple(
        (
            pokemon.number,
            pokemon.card.label,
            pokemon.turn_played,
            _sorted_labels(pokemon.attached),
            pokemon.damage,
            pokemon.conditions,
        )
        for pokemon in board
    )
    pile_sizes = len(player.hand), len(player.deck), len(player.prizes)
    return pile_sizes, _sorted_labels(player.discard), in_play


def _sorted_labels(cards: Sequence[CardDefinition]) -> tuple[str, ...]:
    return tuple(sorted([card.label for card in cards]))
