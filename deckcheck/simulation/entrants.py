"""A loaded deck made ready for games, with what its reports must say of it."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from deckcheck.cards.card import Card
from deckcheck.simulation.decks import (
    Coverage,
    PlayableDeck,
    coverage_of,
    playable,
    with_its_usual_goal,
)
from deckcheck.simulation.goals import goal_of
from deckcheck.simulation.runs import SetUpReport, simulate_set_up
from deckcheck.simulation.versions import opening_hand
from deckcheck.validation.for_odds import opening_of, warnings_on
from deckcheck.validation.reading import LoadedDeck

USUAL_TURNS = 3
_GAMES_FOR_A_PAGE = 400


class Entrant(NamedTuple):
    deck: PlayableDeck
    coverage: Coverage
    warnings: Sequence[str]

    @property
    def turns(self) -> int:
        """How many first turns to play, unless the user says."""
        goal = self.deck.given_goal
        return max(USUAL_TURNS, goal.last_turn if goal else 0)

    def starting(self, loaded: LoadedDeck, hand: str | None, going: str | None) -> "Entrant":
        """With the opening that `--hand` and `--going` give."""
        cards, first = opening_hand(loaded, hand or ""), None if going is None else going == "first"
        return self._replace(deck=replace(self.deck, hand=cards, goes_first=first))


def entrant(
    loaded: LoadedDeck,
    goal: str | None = None,
    turns: int | None = None,
    nameable: Sequence[Card] = (),
    *,
    effects: bool = True,
) -> Entrant:
    """The goal may name the deck's cards, and those that are `nameable`."""
    if loaded.deck.unknown:
        opening_of(loaded)  # It refuses the list, and suggests a name.
    deck = playable(loaded.label, loaded.deck, loaded.rules, effects=effects)
    opening = opening_of(loaded)  # Refuses a list that cannot start a game.
    if goal is None:
        deck = with_its_usual_goal(deck)
    else:
        aim = goal_of(goal, opening, [*deck.cards, *nameable], turns or USUAL_TURNS)
        deck = replace(deck, goal=aim, goal_is_given=True)
    return Entrant(deck, coverage_of(deck, loaded.deck), warnings_on(loaded))


class SettingUp(NamedTuple):
    """A few first turns, for a deck's page."""

    entrant: Entrant
    report: SetUpReport


def setting_up(loaded: LoadedDeck, goal: str | None) -> SettingUp:
    played = entrant(loaded, goal)
    report = simulate_set_up(played.deck, _GAMES_FOR_A_PAGE, played.turns, 1, lambda *_: None)
    return SettingUp(played, report)
