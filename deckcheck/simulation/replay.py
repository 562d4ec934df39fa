"""Reuse a game for another version of the list, when the change cannot have touched it.

The decisions of the base list's game are recorded. The other version is dealt the same shuffle and
repeats them, which costs a tenth as much as deciding. As soon as its player would see anything
different, the replay is dropped and the game is played afresh. So a reused game is always a real
game of the new list. `swaps` uses this.
"""

from collections.abc import Collection, Hashable, Sequence
from typing import NamedTuple

from deckcheck.game.actions import Action
from deckcheck.game.library import CardDefinition
from deckcheck.game.view import Agent, View


class Decision(NamedTuple):
    """One recorded choice: the key of the view that the player saw, and the action taken."""

    seen: Hashable
    action: Action


class GamesDifferError(Exception):
    """The replay has come to a position that the recorded game did not have."""


class Recorder:
    """An agent that keeps a record of another agent's decisions."""

    def __init__(self, agent: Agent) -> None:
        self._agent = agent
        self.decisions: list[Decision] = []

    def choose(self, view: View) -> Action:
        action = self._agent.choose(view)
        self.decisions.append(Decision(view.key(), action))
        return action


class Replayer:
    """An agent that repeats recorded decisions while it sees what their player saw.

    `finders` are the cards that can fetch a card which the recorded list did not have. Holding one
    ends the replay too, since the recorded player had less reason to play it.
    """

    def __init__(self, decisions: Sequence[Decision], finders: Collection[CardDefinition]) -> None:
        self._decisions, self._finders = iter(decisions), finders

    def choose(self, view: View) -> Action:
        recorded = next(self._decisions, None)
        if recorded is None or recorded.seen != view.key():
            raise GamesDifferError
        if any(card in self._finders for card in view.mine.hand):
            raise GamesDifferError
        return recorded.action
