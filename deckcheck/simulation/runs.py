"""Plays many first turns against a bystander, and sums them up."""

from collections import Counter
from collections.abc import Sequence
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
    first_turns,
    goes_first_alone,
    seed_of,
    whole_game,
)
from deckcheck.simulation.goals import Goal
from deckcheck.simulation.watch import Miss, Watch, is_barred_going_first
from deckcheck.simulation.workers import Progress, in_batches
from deckcheck.support import DeckcheckError

_SET_UP_BATCH = 25
_MOST_TRIES = 300


class TurnFigures(NamedTuple):
    turn: int
    can_attack: Estimate
    pokemon_in_play: Estimate
    stuck: Estimate
    evolutions: dict[str, Estimate]
    goal_in_play: Estimate | None
    goal: Estimate | None  # In the Active Spot and able to attack.


class GoalRate(NamedTuple):
    overall: Estimate
    going_first: Estimate | None  # None if no game went so.
    going_second: Estimate | None

    @classmethod
    def of(cls, games: Counter[tuple[bool, bool]]) -> "GoalRate":
        """From the games, counted by whether they went first and whether it was met."""

        def going(first: bool) -> Estimate | None:
            played = games[first, True] + games[first, False]
            return proportion(games[first, True], played) if played else None

        met = games[True, True] + games[False, True]
        return cls(proportion(met, games.total()), going(True), going(False))


class SetUpReport(NamedTuple):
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
    pokemon: Mean = field(default_factory=Mean)
    events: Counter[str] = field(default_factory=Counter)
    evolutions: Counter[str] = field(default_factory=Counter)

    def add(self, snapshot: Snapshot, goal: str | None) -> None:
        events = self.events
        self.pokemon.add(len(snapshot.in_play))
        events["can_attack"] += snapshot.can_attack
        events["stuck"] += snapshot.stuck
        if goal in snapshot.in_play or goal in snapshot.evolutions:
            events["goal_in_play"] += 1
            events["goal"] += snapshot.can_attack and snapshot.in_play[0] == goal
        for name in snapshot.evolutions:
            self.evolutions[name] += 1

    def __add__(self, other: "_TurnTally") -> "_TurnTally":
        return _TurnTally(
            self.pokemon + other.pokemon,
            self.events + other.events,
            self.evolutions + other.evolutions,
        )

    def figures(self, turn: int, side: Seat) -> TurnFigures:
        games = self.pokemon.count
        names = dict.fromkeys(p.name for p in side.deck if p.card.kind in EVOLUTION_KINDS)

        def share(event: str) -> Estimate:
            return proportion(self.events[event], games)

        return TurnFigures(
            turn,
            share("can_attack"),
            self.pokemon.estimate(),
            share("stuck"),
            {name: proportion(self.evolutions[name], games) for name in names},
            share("goal_in_play") if _pokemon_of(side.goal) else None,
            share("goal") if _pokemon_of(side.goal) else None,
        )


def _pokemon_of(goal: Goal | None) -> str | None:
    return goal.pokemon if goal else None


def simulate_set_up(
    deck: PlayableDeck, games: int, turns: int, seed: int, progress: Progress
) -> SetUpReport:
    """Unless the deck says which, the games go first and second in turn."""
    _require_turns(deck, turns)
    side, play = deck.side(Purpose.FIRST_TURNS), partial(_set_up_games, deck, turns, seed)
    mulligans, ends, first, second = play(range(0))
    for taken, more_ends, more_first, more_second in in_batches(
        play, games, _SET_UP_BATCH, progress
    ):
        mulligans, ends = mulligans + taken, ends + more_ends
        first, second = list(map(add, first, more_first)), list(map(add, second, more_second))
    pooled = list(map(add, first, second))
    by_turn, going_first, going_second = (
        [tally.figures(turn, side) for turn, tally in enumerate(tallies, 1) if tally.pokemon.count]
        for tallies in (pooled, first, second)
    )
    misses = Counter({miss: ends[True, miss] + ends[False, miss] for miss in Miss})
    met: Counter[tuple[bool, bool]] = Counter()
    for (went_first, miss), count in ends.items():
        met[went_first, miss is None] += count
    return SetUpReport(
        *(games, seed, proportion(mulligans, games), by_turn, going_first, going_second),
        goal_rate=GoalRate.of(met) if deck.goal else None,
        misses={miss: proportion(count, games) for miss, count in (+misses).most_common()},
    )


def _set_up_games(
    deck: PlayableDeck, turns: int, seed: int, numbers: range
) -> tuple[int, Counter[tuple[bool, Miss | None]], list[_TurnTally], list[_TurnTally]]:
    (side,) = seats_for(Purpose.FIRST_TURNS, deck)
    first, second = ([_TurnTally() for _ in range(turns)] for _ in range(2))
    mulligans = 0
    ends: Counter[tuple[bool, Miss | None]] = Counter()  # By who went first.
    for number in numbers:
        own_seed, is_first = seed_of(seed, number), goes_first_alone(side, number)
        game, snapshots, miss = first_turns(side, deck.format, own_seed, turns, first=is_first)
        ends[is_first, miss] += 1
        mulligans += game.players[0].mulligans > 0
        for tally, snapshot in zip(first if is_first else second, snapshots, strict=True):
            tally.add(snapshot, _pokemon_of(deck.goal))
    return mulligans, ends, first, second


def is_impossible_going_first(deck: PlayableDeck) -> bool:
    """Whether the goal needs an attack on the first turn, which the rules forbid."""
    if not deck.goal:
        return False
    cards = deck.definitions()
    barred = {term for term in deck.goal.wished_for if is_barred_going_first(term, cards)}
    return bool(barred) and not deck.goal.is_met(set(deck.goal.wished_for) - barred)


def log_one_game(
    deck: PlayableDeck, opponent: PlayableDeck | None, turns: int, seed: int
) -> list[dict[str, Any]]:
    game, _ = _one_game(_sides(deck, opponent, turns), deck, turns, seed, log=True)
    # The bystander holds nothing but blank cards, and does nothing with them.
    events = (e for e in game.log or () if opponent or e["player"] == 1 or e["kind"] == "first")
    return [{key: value for key, value in event.items() if key != "told"} for event in events]


def first_miss(deck: PlayableDeck, opponent: PlayableDeck | None, turns: int, seed: int) -> int:
    """A seed whose game misses the goal: this one if it does, or else one drawn from it."""
    sides = _sides(deck, opponent, turns)
    # Counting up would show one game for several seeds in a row.
    for each in (seed, *Random(seed).sample(range(10**9), _MOST_TRIES - 1)):
        if _one_game(sides, deck, turns, each, log=False)[1]:
            return each
    raise DeckcheckError(
        f"the goal was met in all of {_MOST_TRIES} games, so there is no miss to show"
    )


def _sides(deck: PlayableDeck, opponent: PlayableDeck | None, turns: int) -> Sequence[Seat]:
    if opponent:
        return [deck.side(), opponent.side()]
    _require_turns(deck, turns)
    return [deck.side(Purpose.FIRST_TURNS)]


def _one_game(
    sides: Sequence[Seat], deck: PlayableDeck, turns: int, seed: int, *, log: bool
) -> tuple[Game, Miss | None]:
    mine, *others = sides
    if others:
        watch = Watch(deck.goal)
        return whole_game((mine, others[0]), deck.format, seed, log=log, watch=watch), watch.miss()
    first = goes_first_alone(mine, seed)
    game, _, miss = first_turns(mine, deck.format, seed, turns, first=first, log=log)
    return game, miss


def _require_turns(deck: PlayableDeck, turns: int) -> None:
    last = len(deck.cards) - HAND_SIZE - deck.format.prizes
    if turns > last:
        raise DeckcheckError(f"turn {turns} is past the deck's end, on turn {last}")
