"""Play any list toward a goal, from the effects of its cards and never from their names.

The pilot gives a position one score. It tries each choice on a copy, and takes what gains most.

- Once for a deck, `plan` analyses the list, with `lines` (the evolution lines and main attacker),
  `offers` (what each card draws or fetches) and `usual` (what an attack usually does).
- At a decision, `position` reduces the player's side to a small value, and `evaluator` scores it.
  It adds up `material` (Pokémon and hand), the attack that is still possible, and the goal.
- `goal_estimator` gives the chance of the goal. `attempts` lists the Pokémon that could meet it,
  `routes` the cards that each would need, and `prospects` the cards that can be had in time.
- `forecast` predicts how an effect changes the position, and `effect_scores` scores its damage.
- `turn` chooses the next play, and `answers` makes the choices within an effect.

The numbers that are matters of judgement are in `weights`.
"""

from collections.abc import Sequence

from deckcheck.game.actions import Action, Answer
from deckcheck.game.library import CardDefinition
from deckcheck.game.state import Question
from deckcheck.game.view import View
from deckcheck.simulation.goals import Goal
from deckcheck.simulation.pilot.answers import AnswerChooser
from deckcheck.simulation.pilot.evaluator import Evaluator
from deckcheck.simulation.pilot.goal_estimator import GoalEstimator
from deckcheck.simulation.pilot.material import MaterialScorer
from deckcheck.simulation.pilot.plan import Plan
from deckcheck.simulation.pilot.turn import PlayChooser


class Pilot:
    """The computer player. It sees only what its view shows.

    Unless it `plays_to_win`, only the goal matters until that is met or missed. With `stops_early`
    it also ends its turn once the goal is settled, for games of which nothing else is reported.
    """

    def __init__(
        self,
        deck: Sequence[CardDefinition],
        goal: Goal | None = None,
        *,
        plays_to_win: bool = True,
        stops_early: bool = False,
    ) -> None:
        self.plan = Plan(deck, goal, plays_to_win or not goal, stops_early)
        self._estimator, self._material = GoalEstimator(self.plan), MaterialScorer(self.plan)

    def choose(self, view: View) -> Action:
        evaluator = Evaluator(view, view.game, self._estimator, self._material)
        if view.decision.question is Question.TURN:
            return PlayChooser(evaluator).best_play()
        return Answer(AnswerChooser(evaluator).best_option_index())
