"""The pilot, which plays any list toward a goal, and knows no card by name.

Before a game, `plan` reads the list. At a decision, `position` is what the seat knows of its own
side, `routes` are what the goal still lacks, and `account` is the chance of getting that in time.
`judge` makes one number of a position, and `forecast` says how an effect would change it. `turn`
and `answers` then take whatever gains most. Every number that is a matter of taste is in `weights`.
"""

from collections.abc import Sequence

from deckcheck.game.actions import Action, Answer
from deckcheck.game.library import CardDefinition
from deckcheck.game.state import Question
from deckcheck.game.view import View
from deckcheck.simulation.goals import Goal
from deckcheck.simulation.pilot.account import Account
from deckcheck.simulation.pilot.answers import best_answer
from deckcheck.simulation.pilot.judge import Judge
from deckcheck.simulation.pilot.plan import Plan
from deckcheck.simulation.pilot.stock import Stock
from deckcheck.simulation.pilot.turn import best_play


class Pilot:
    """The computer player. It sees only what its view shows."""

    def __init__(
        self,
        deck: Sequence[CardDefinition],
        goal: Goal | None = None,
        *,
        to_win: bool = True,
        in_a_hurry: bool = False,
    ) -> None:
        """Prepare to play this deck.

        Unless the pilot plays `to_win`, nothing but the goal matters until that is met or missed.
        A pilot that is `in_a_hurry` also ends its turn as soon as the goal is settled, which suits
        games of which nothing else is reported.
        """
        self.plan = Plan(deck, goal, to_win=to_win or not goal, in_a_hurry=in_a_hurry)
        self._account, self._stock = Account(self.plan), Stock(self.plan)

    def choose(self, view: View) -> Action:
        judge = Judge(view, self._account, self._stock)
        if view.decision.question is Question.TURN:
            return best_play(judge)
        return Answer(best_answer(judge))
