"""A game as one seat may know it, and the agents that decide from that."""

from collections import Counter
from collections.abc import Hashable, Sequence
from typing import Protocol

from deckcheck.game.actions import Action, legal_actions
from deckcheck.game.library import CardDefinition
from deckcheck.game.shuffling import in_random_order
from deckcheck.game.state import Decision, Game, PlayerState, Pokemon, Question


class Agent(Protocol):
    """A person, the pilot, or anything else that can play."""

    def choose(self, view: "View") -> Action:
        """A legal action for the view's decision."""


class View:
    """What the seat that must decide can see.

    `game` is there to put questions to the rules. Of its piles, an agent may look only into the
    discard piles and its own hand; the other methods say what is known of the rest.
    """

    __slots__ = ("decision", "game", "mine", "seat", "theirs")

    def __init__(self, game: Game) -> None:
        assert game.decision, "the game is over"
        self.game = game
        self.decision: Decision = game.decision
        self.seat = game.decision.player
        self.mine, self.theirs = game.players[self.seat], game.players[1 - self.seat]

    def legal_actions(self) -> list[Action]:
        return legal_actions(self.game)

    def their_board(self) -> Sequence[Pokemon]:
        """At set-up their Pokémon are face down."""
        return self.theirs.board if self.game.turn else ()

    def may_be_in_the_deck(self) -> set[CardDefinition]:
        """Until a search shows otherwise, a card among the Prizes may be."""
        mine = self.mine
        return set(mine.deck if mine.has_searched else mine.deck + mine.prizes)

    def top_of_the_deck(self) -> Sequence[CardDefinition]:
        """The cards that this seat knows it will draw, the next one first."""
        return self.mine.deck[: -self.mine.known_top - 1 : -1]

    def imagined(self, seed: int) -> Game:
        """A copy in which all that this seat does not know is dealt anew, with coins to match."""
        game = self.game.clone()
        game.seed = seed
        mine, theirs = game.players[self.seat], game.players[1 - self.seat]
        top = max(len(mine.deck) - mine.known_top, 0)
        bottom = min(mine.known_bottom, top)
        piles = [mine.deck[:bottom], mine.deck[bottom:top]]
        for index, together in enumerate([piles[:1], piles[1:], [mine.prizes]]):
            if index == 1 and not mine.has_searched:
                together.append(mine.prizes)
            _deal_anew(together, (seed, index))
        mine.deck[:top] = piles[0] + piles[1]
        unseen = list((Counter(theirs.hand) - Counter(theirs.shown)).elements())
        _deal_anew([theirs.deck, theirs.prizes, unseen], (seed, -1))
        theirs.hand = [*theirs.shown, *unseen]
        theirs.known_top = theirs.known_bottom = 0
        return game

    def key(self) -> Hashable:
        """Return a value that is equal for two views with the same position and choices."""
        game, mine, decision = self.game, self.mine, self.decision
        offered = decision.options if decision.question is Question.CARD else ()
        stadium = game.stadium and (game.stadium[0].label, game.stadium[1])
        return (
            (game.turn, self.seat, frozenset(game.used), stadium, len(game.lasting)),
            (decision.question, decision.step, decision.left, len(game.tasks)),
            tuple([option and option[0].label for option in offered]),
            (_labels(mine.hand), _labels(mine.aside), _labels(self.theirs.shown)),
            tuple(card.label for card in self.top_of_the_deck()),
            _in_public(mine, mine.board),
            _in_public(self.theirs, self.their_board()),
        )


def _deal_anew(piles: Sequence[list[CardDefinition]], salt: tuple[int, ...]) -> None:
    """Shuffles the piles together, and gives each as many cards as it had."""
    cards = in_random_order([card for pile in piles for card in pile], salt)
    for pile in piles:
        pile[:], cards = cards[: len(pile)], cards[len(pile) :]


def _in_public(player: PlayerState, board: Sequence[Pokemon]) -> Hashable:
    pokemon = (
        (p.number, p.card.label, p.since, _labels(p.attached), p.damage, p.conditions)
        for p in board
    )
    sizes = len(player.hand), len(player.deck), len(player.prizes)
    return sizes, _labels(player.discard), tuple(pokemon)


def _labels(cards: Sequence[CardDefinition]) -> tuple[str, ...]:
    return tuple(sorted([card.label for card in cards]))
