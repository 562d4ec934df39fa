"""Reuse a game's decisions for another version of the list, until the change touches them.

The decisions of the base list's game are recorded. The other version is dealt the same shuffle and
repeats them, which costs a tenth as much as deciding. As soon as its player would see anything new,
its own pilot takes over. So every game is a real game of the new list. `swaps` uses this.
"""

from collections.abc import Collection, Hashable, Sequence
from typing import NamedTuple

from deckcheck.game.actions import Action, Answer
from deckcheck.game.library import CardDefinition
from deckcheck.game.state import Question
from deckcheck.game.view import Agent, View


class RecordedDecision(NamedTuple):
    """One recorded choice."""

    seen: Hashable  # The key of the view that the player saw.
    cards_offered: Sequence[Hashable]  # It is empty unless a card was to be chosen.
    action: Action


class Recorder:
    """An agent that keeps a record of another agent's decisions."""

    def __init__(self, agent: Agent) -> None:
        self._agent = agent
        self.decisions: list[RecordedDecision] = []

    def choose(self, view: View) -> Action:
        action = self._agent.choose(view)
        self.decisions.append(RecordedDecision(view.key(), _cards_offered(view), action))
        return action


class Replayer:
    """An agent that repeats recorded decisions while they hold, and then leaves them to `agent`.

    `finders` are the cards that can fetch a card which the recorded list did not have. Holding one
    ends the replay too, since the recorded player had less reason to play it.
    """

    def __init__(
        self,
        decisions: Sequence[RecordedDecision],
        finders: Collection[CardDefinition],
        agent: Agent,
    ) -> None:
        self._decisions, self._finders, self._agent = iter(decisions), finders, agent
        self._is_replaying = True

    def choose(self, view: View) -> Action:
        if self._is_replaying and (action := self._repeat_decision(view)):
            return action
        self._is_replaying = False
        return self._agent.choose(view)

    def _repeat_decision(self, view: View) -> Action | None:
        """Return the next recorded action, or None if this player might choose otherwise."""
        recorded = next(self._decisions, None)
        if recorded is None or recorded.seen != view.key():
            return None
        if any(card in self._finders for card in view.mine.hand):
            return None
        if not (recorded.cards_offered and isinstance(recorded.action, Answer)):
            return recorded.action
        # A choice still holds if only cards that were passed over have gone.
        offered, chosen = _cards_offered(view), recorded.cards_offered[recorded.action.index]
        if chosen in offered and set(offered) <= set(recorded.cards_offered):
            return Answer(offered.index(chosen))
        return None


def _cards_offered(view: View) -> list[Hashable]:
    """Return the options of a choice of cards, in a form that is the same for both lists."""
    if view.decision.question is not Question.CARD:
        return []
    return [(option[0].label, option[1]) if option else None for option in view.decision.options]
