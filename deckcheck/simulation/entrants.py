"""Prepare a loaded list for games. The commands that play games start here."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from deckcheck.cards.card import Card
from deckcheck.simulation.decks import (
    Coverage,
    PlayableDeck,
    find_coverage,
    make_playable,
    with_default_goal,
)
from deckcheck.simulation.goals import parse_goal
from deckcheck.simulation.runs import SetUpReport, simulate_set_up
from deckcheck.simulation.versions import parse_opening_hand
from deckcheck.validation.for_odds import describe_broken_rules, opening_of
from deckcheck.validation.reading import LoadedDeck

USUAL_TURNS = 3
_GAMES_FOR_A_PAGE = 400


class PreparedDeck(NamedTuple):
    """A deck that is ready to play, with the caveats that a report on its games must give."""

    deck: PlayableDeck
    coverage: Coverage
    warnings: Sequence[str]

    @property
    def turns(self) -> int:
        """Return how many first turns to play if the user does not say."""
        goal = self.deck.given_goal
        return max(USUAL_TURNS, goal.last_turn if goal else 0)

    def with_opening(
        self, loaded: LoadedDeck, hand: str | None, going: str | None
    ) -> "PreparedDeck":
        """Return a copy that starts its games as the `--hand` and `--going` options say."""
        cards = parse_opening_hand(loaded, hand or "")
        goes_first = None if going is None else going == "first"
        return self._replace(deck=replace(self.deck, hand=cards, goes_first=goes_first))


def prepare_deck(
    loaded: LoadedDeck,
    goal: str | None = None,
    turns: int | None = None,
    nameable: Sequence[Card] = (),
    *,
    effects: bool = True,
) -> PreparedDeck:
    """Prepare a list for games, with the goal that the user typed or else the default goal.

    `turns` is the deadline for a goal that states none. The goal may name the deck's cards, and
    also those in `nameable`.
    """
    if loaded.deck.unknown:
        opening_of(loaded)  # This refuses the list with an error that suggests a name.
    deck = make_playable(loaded.label, loaded.deck, loaded.rules, effects=effects)
    opening = opening_of(loaded)  # This refuses a list that cannot start a game.
    if goal is None:
        deck = with_default_goal(deck)
    else:
        parsed = parse_goal(goal, opening, [*deck.cards, *nameable], turns or USUAL_TURNS)
        deck = replace(deck, goal=parsed, goal_is_given=True)
    return PreparedDeck(deck, find_coverage(deck, loaded.deck), describe_broken_rules(loaded))


class SetUpSample(NamedTuple):
    """A deck and the results of its first turns, for the deck's page in `report`."""

    entrant: PreparedDeck
    report: SetUpReport


def sample_set_up(loaded: LoadedDeck, goal: str | None) -> SetUpSample:
    """Play the first turns of a few hundred games with a fixed seed, for a deck's page."""
    prepared = prepare_deck(loaded, goal)
    report = simulate_set_up(prepared.deck, _GAMES_FOR_A_PAGE, prepared.turns, 1, lambda *_: None)
    return SetUpSample(prepared, report)
