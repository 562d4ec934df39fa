"""The pilot, which plays any list toward a goal, and knows no card by name.

Before a game, `plan` reads the list. At a decision, `position` is what the seat knows of its own
side, `routes` are what the goal still lacks, and `account` is the chance of getting that in time.
`judge` makes one number of a position, and `forecast` says how an effect would change it. `turn`
and `answers` then take whatever gains most, unless `sure_line` finds a way that needs no luck.
Every number that is a matter of taste is in `weights`.
"""

from collections.abc import Sequence

from deckcheck.game.actions import Action, Answer, AttackWith, Pass, Play, card_of
from deckcheck.game.library import CardDefinition
from deckcheck.game.state import Question
from deckcheck.game.view import View
from deckcheck.simulation.goals import Goal, Term, TermKind
from deckcheck.simulation.pilot.account import Account
from deckcheck.simulation.pilot.answers import best_answer
from deckcheck.simulation.pilot.judge import Judge
from deckcheck.simulation.pilot.plan import Plan
from deckcheck.simulation.pilot.stock import Stock
from deckcheck.simulation.pilot.sure_line import Line, sure_line
from deckcheck.simulation.pilot.turn import best_play
from deckcheck.simulation.pilot.weights import NEARLY_SURE


class Pilot:
    """An agent. It sees only what its view shows."""

    def __init__(
        self, deck: Sequence[CardDefinition], goal: Goal | None = None, *, to_win: bool = True
    ) -> None:
        """Unless it plays `to_win`, nothing but the goal matters until that is met or missed."""
        self.plan = Plan(deck, goal, to_win=to_win or not goal)
        self._account, self._stock = Account(self.plan), Stock(self.plan)
        self._line: Line = {}

    def choose(self, view: View) -> Action:
        if self._line and (action := self._line.pop(view.key(), None)):
            return action
        judge = Judge(view, self._account, self._stock)
        self._line = {}
        if view.decision.question is not Question.TURN:
            return Answer(best_answer(judge))
        action = best_play(judge)
        if term := _at_stake(judge, action):
            self._line = sure_line(view, self.plan, term)
        return self._line.pop(view.key()) if self._line else action


def _at_stake(judge: Judge, action: Action) -> Term | None:
    """A goal's attack that is due now, if its Pokémon is in play and the action may forfeit it."""
    card = card_of(judge.game, action) if isinstance(action, Play) else None
    is_final = card.is_a_supporter if card else isinstance(action, Pass | AttackWith)
    goal, in_play = judge.plan.goal, {pokemon.name for pokemon in judge.board}
    for term in goal.wished_for if goal and is_final else ():
        is_due = term.asked is TermKind.ATTACK and term.turn == judge.position.turn
        if is_due and in_play & term.names and judge.goal_chance(judge.position) < NEARLY_SURE:
            return term
    return None
