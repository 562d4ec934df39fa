"""Play the first turns of many games against a bystander and sum them up, for `simulate`."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import partial
from operator import add
from random import Random
from typing import Any, NamedTuple

from deckcheck.cards.card import EVOLUTION_KINDS
from deckcheck.formats.format import HAND_SIZE
from deckcheck.game.state import Game
from deckcheck.simulation.decks import PlayableDeck, Purpose, seats_for
from deckcheck.simulation.estimates import Estimate, Mean, proportion
from deckcheck.simulation.games import (
    Seat,
    Snapshot,
    game_seed_for,
    goes_first_alone,
    play_first_turns,
    play_whole_game,
)
from deckcheck.simulation.goal_tracker import GoalTracker, Miss, is_barred_going_first
from deckcheck.simulation.goals import Goal
from deckcheck.simulation.workers import Progress, run_in_batches
from deckcheck.support import DeckcheckError

_GAMES_PER_BATCH = 25
_MAX_SEEDS_TRIED = 300


class TurnFigures(NamedTuple):
    """How the board stood in one turn, over many games."""

    turn: int
    can_attack: Estimate
    pokemon_in_play: Estimate
    stuck: Estimate
    evolutions: dict[str, Estimate]
    goal_in_play: Estimate | None  # This and `goal` are None unless the goal is a Pokémon's name.
    goal: Estimate | None  # That Pokémon is in the Active Spot and able to attack.


class GoalRate(NamedTuple):
    """How often the goal was met: in all games, rate_going first and rate_going second."""

    overall: Estimate
    going_first: Estimate | None  # None if no game went first.
    going_second: Estimate | None

    @classmethod
    def from_counts(cls, games: Counter[tuple[bool, bool]]) -> "GoalRate":
        """Compute the rates from games counted by `(went first, met the goal)`."""

        def rate_going(first: bool) -> Estimate | None:
            played = games[first, True] + games[first, False]
            return proportion(games[first, True], played) if played else None

        met = games[True, True] + games[False, True]
        return cls(proportion(met, games.total()), rate_going(True), rate_going(False))


class SetUpReport(NamedTuple):
    """The figures of a deck's first turns, over many games."""

    games: int
    seed: int
    mulligan_rate: Estimate
    by_turn: Sequence[TurnFigures]
    going_first: Sequence[TurnFigures]
    going_second: Sequence[TurnFigures]
    goal_rate: GoalRate | None
    misses: dict[Miss, Estimate]  # As shares of all the games, the commonest first.


@dataclass
class _TurnTally:
    """Running counts of the snapshots of one turn."""

    pokemon: Mean = field(default_factory=Mean)
    events: Counter[str] = field(default_factory=Counter)
    evolutions: Counter[str] = field(default_factory=Counter)

    def add(self, snapshot: Snapshot, goal: str | None) -> None:
        """Count one snapshot. `goal` is the name of the Pokémon that the goal asks for."""
        events = self.events
        self.pokemon.add(len(snapshot.in_play))
        if snapshot.can_attack:
            events["can_attack"] += 1
        if snapshot.stuck:
            events["stuck"] += 1
        if goal in snapshot.in_play or goal in snapshot.evolutions:
            events["goal_in_play"] += 1
            if snapshot.can_attack and snapshot.in_play[0] == goal:
                events["goal"] += 1
        for name in snapshot.evolutions:
            self.evolutions[name] += 1

    def __add__(self, other: "_TurnTally") -> "_TurnTally":
        return _TurnTally(
            self.pokemon + other.pokemon,
            self.events + other.events,
            self.evolutions + other.evolutions,
        )

    def figures(self, turn: int, seat: Seat) -> TurnFigures:
        """Turn the counts into estimates."""
        games = self.pokemon.count
        names = dict.fromkeys(card.name for card in seat.deck if card.card.kind in EVOLUTION_KINDS)

        def share(event: str) -> Estimate:
            return proportion(self.events[event], games)

        return TurnFigures(
            turn,
            share("can_attack"),
            self.pokemon.estimate(),
            share("stuck"),
            {name: proportion(self.evolutions[name], games) for name in names},
            share("goal_in_play") if _goal_pokemon(seat.goal) else None,
            share("goal") if _goal_pokemon(seat.goal) else None,
        )


def _goal_pokemon(goal: Goal | None) -> str | None:
    """Return the Pokémon's name if the goal is only that, and otherwise None."""
    return goal.pokemon if goal else None


class _BatchTally(NamedTuple):
    """Running counts of some games. The lists have a tally for each turn."""

    games_with_mulligans: int
    outcomes: Counter[tuple[bool, Miss | None]]  # By whether it went first, and why it missed.
    going_first: list[_TurnTally]
    going_second: list[_TurnTally]

    def merged_with(self, other: "_BatchTally") -> "_BatchTally":
        return _BatchTally(
            self.games_with_mulligans + other.games_with_mulligans,
            self.outcomes + other.outcomes,
            list(map(add, self.going_first, other.going_first)),
            list(map(add, self.going_second, other.going_second)),
        )


def simulate_set_up(
    deck: PlayableDeck, games: int, turns: int, seed: int, progress: Progress
) -> SetUpReport:
    """Play the first turns of many games, and report the boards and how often the goal was met.

    Unless the deck says which, the games go first and second in turn.
    """
    _check_deck_lasts(deck, turns)
    seat, play = deck.make_seat(Purpose.FIRST_TURNS), partial(_play_batch, deck, turns, seed)
    total = play(range(0))  # This gives empty tallies, and seats that forked workers inherit.
    for batch in run_in_batches(play, games, _GAMES_PER_BATCH, progress):
        total = total.merged_with(batch)

    def figures_by_turn(tallies: Iterable[_TurnTally]) -> list[TurnFigures]:
        return [
            tally.figures(turn, seat)
            for turn, tally in enumerate(tallies, 1)
            if tally.pokemon.count
        ]

    outcomes = total.outcomes
    misses = Counter({miss: outcomes[True, miss] + outcomes[False, miss] for miss in Miss})
    goal_counts: Counter[tuple[bool, bool]] = Counter()
    for (went_first, miss), count in outcomes.items():
        goal_counts[went_first, miss is None] += count
    return SetUpReport(
        games=games,
        seed=seed,
        mulligan_rate=proportion(total.games_with_mulligans, games),
        by_turn=figures_by_turn(map(add, total.going_first, total.going_second)),
        going_first=figures_by_turn(total.going_first),
        going_second=figures_by_turn(total.going_second),
        goal_rate=GoalRate.from_counts(goal_counts) if deck.goal else None,
        misses={miss: proportion(count, games) for miss, count in misses.most_common() if count},
    )


def _play_batch(deck: PlayableDeck, turns: int, seed: int, numbers: range) -> _BatchTally:
    """Play the first turns of the games with these numbers, and count what happened."""
    (seat,) = seats_for(Purpose.FIRST_TURNS, deck)
    going_first = [_TurnTally() for _ in range(turns)]
    going_second = [_TurnTally() for _ in range(turns)]
    games_with_mulligans = 0
    outcomes: Counter[tuple[bool, Miss | None]] = Counter()
    for number in numbers:
        game_seed, is_first = game_seed_for(seed, number), goes_first_alone(seat, number)
        game, snapshots, miss = play_first_turns(
            seat, deck.format, game_seed, turns, first=is_first
        )
        outcomes[is_first, miss] += 1
        if game.players[0].mulligans:
            games_with_mulligans += 1
        for tally, snapshot in zip(
            going_first if is_first else going_second, snapshots, strict=True
        ):
            tally.add(snapshot, _goal_pokemon(deck.goal))
    return _BatchTally(games_with_mulligans, outcomes, going_first, going_second)


def is_impossible_going_first(deck: PlayableDeck) -> bool:
    """Return whether the goal needs an attack on the first turn, which the rules forbid."""
    if not deck.goal:
        return False
    cards = deck.definitions()
    barred = {term for term in deck.goal.wanted_terms if is_barred_going_first(term, cards)}
    return bool(barred) and not deck.goal.is_met(set(deck.goal.wanted_terms) - barred)


def log_one_game(
    deck: PlayableDeck, opponent: PlayableDeck | None, turns: int, seed: int
) -> list[dict[str, Any]]:
    """Play one game and return its log: a whole game, or with no opponent the first turns."""
    game, _ = _play_one_game(_make_seats(deck, opponent, turns), deck, turns, seed, log=True)
    events = game.log or []
    if not opponent:  # Leave out the bystander, who does nothing with its blank cards.
        events = [event for event in events if event["player"] == 1 or event["kind"] == "first"]
    return [{key: value for key, value in event.items() if key != "told"} for event in events]


def find_seed_that_misses(
    deck: PlayableDeck, opponent: PlayableDeck | None, turns: int, seed: int
) -> int:
    """Return a seed whose game misses the goal: this one if it does, or else one drawn from it."""
    seats = _make_seats(deck, opponent, turns)
    # Counting up would show one game for several seeds in a row.
    for candidate in (seed, *Random(seed).sample(range(10**9), _MAX_SEEDS_TRIED - 1)):
        _, miss = _play_one_game(seats, deck, turns, candidate, log=False)
        if miss:
            return candidate
    raise DeckcheckError(
        f"the goal was met in all of {_MAX_SEEDS_TRIED} games, so there is no miss to show"
    )


def _make_seats(deck: PlayableDeck, opponent: PlayableDeck | None, turns: int) -> Sequence[Seat]:
    """Return two seats for a whole game, or with no opponent one seat for first turns."""
    if opponent:
        return [deck.make_seat(), opponent.make_seat()]
    _check_deck_lasts(deck, turns)
    return [deck.make_seat(Purpose.FIRST_TURNS)]


def _play_one_game(
    seats: Sequence[Seat], deck: PlayableDeck, turns: int, seed: int, *, log: bool
) -> tuple[Game, Miss | None]:
    """Play a whole game with two seats, or first turns with one. Return it, and any miss."""
    mine, *others = seats
    if others:
        tracker = GoalTracker(deck.goal)
        game = play_whole_game((mine, others[0]), deck.format, seed, log=log, tracker=tracker)
        return game, tracker.miss_reason()
    first = goes_first_alone(mine, seed)
    game, _, miss = play_first_turns(mine, deck.format, seed, turns, first=first, log=log)
    return game, miss


def _check_deck_lasts(deck: PlayableDeck, turns: int) -> None:
    """Raise an error if the deck would run out of cards before the last of these turns."""
    last = len(deck.cards) - HAND_SIZE - deck.format.prizes
    if turns > last:
        raise DeckcheckError(f"turn {turns} is past the deck's end, on turn {last}")
