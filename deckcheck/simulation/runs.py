"""Many games, summed up."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import chain
from operator import add
from typing import Any, NamedTuple

from deckcheck.cards.card import EVOLUTION_KINDS
from deckcheck.formats.format import HAND_SIZE
from deckcheck.game.state import Ending
from deckcheck.simulation.decks import PlayableDeck
from deckcheck.simulation.estimates import Estimate, Mean, proportion
from deckcheck.simulation.games import Side, Snapshot, first_turns, whole_game
from deckcheck.simulation.workers import Progress, in_batches
from deckcheck.support import DeckcheckError

_SET_UP_BATCH = 250
_MATCH_BATCH = 50


class TurnFigures(NamedTuple):
    turn: int
    can_attack: Estimate
    pokemon_in_play: Estimate
    stuck: Estimate
    evolutions: dict[str, Estimate]
    goal_in_play: Estimate | None
    goal: Estimate | None  # In the Active Spot and able to attack.


class SetUpReport(NamedTuple):
    games: int
    seed: int
    mulligan_rate: Estimate
    by_turn: Sequence[TurnFigures]
    going_first: Sequence[TurnFigures]
    going_second: Sequence[TurnFigures]


class MatchReport(NamedTuple):
    games: int
    seed: int
    win_rate: Estimate
    win_rate_going_first: Estimate
    win_rate_going_second: Estimate
    turns: Estimate
    endings: dict[Ending, Estimate]


class _Result(NamedTuple):
    won: bool
    went_first: bool
    ending: Ending
    turns: int  # Of both players.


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

    def figures(self, turn: int, side: Side) -> TurnFigures:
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
            share("goal_in_play") if side.plan.goal else None,
            share("goal") if side.plan.goal else None,
        )


def simulate_set_up(
    deck: PlayableDeck, games: int, turns: int, seed: int, progress: Progress
) -> SetUpReport:
    """The games go first and second in turn."""
    _require_turns(deck, turns)
    side, play = deck.side(), partial(_set_up_games, deck, turns, seed)
    mulligans, first, second = play(range(0))
    for taken, more_first, more_second in in_batches(play, games, _SET_UP_BATCH, progress):
        mulligans += taken
        first, second = list(map(add, first, more_first)), list(map(add, second, more_second))
    pooled = list(map(add, first, second))
    figures = (
        [tally.figures(turn, side) for turn, tally in enumerate(tallies, 1)]
        for tallies in (pooled, first, second)
    )
    return SetUpReport(games, seed, proportion(mulligans, games), *figures)


def _set_up_games(
    deck: PlayableDeck, turns: int, seed: int, numbers: range
) -> tuple[int, list[_TurnTally], list[_TurnTally]]:
    side = deck.side()
    first, second = ([_TurnTally() for _ in range(turns)] for _ in range(2))
    mulligans = 0
    for number in numbers:
        own_seed = _seed_of(seed, number)
        game, snapshots = first_turns(side, deck.format, own_seed, turns, first=number % 2 == 0)
        mulligans += game.players[0].mulligans > 0
        for tally, snapshot in zip(second if number % 2 else first, snapshots, strict=True):
            tally.add(snapshot, deck.goal)
    return mulligans, first, second


def _whole_games(
    deck: PlayableDeck, opponent: PlayableDeck, seed: int, numbers: range
) -> list[_Result]:
    sides = (deck.side(), opponent.side())
    games = (whole_game(sides, deck.format, _seed_of(seed, number)) for number in numbers)
    return [
        _Result(game.outcome.winner == 0, game.first == 0, game.outcome.reason, game.turn)
        for game in games
        if game.outcome
    ]


def _seed_of(run: int, number: int) -> int:
    return run << 24 | number  # No run has that many games.


def simulate_match(
    deck: PlayableDeck, opponent: PlayableDeck, games: int, seed: int, progress: Progress
) -> MatchReport:
    play = partial(_whole_games, deck, opponent, seed)
    played: Counter[bool] = Counter()  # Both by who went first.
    won: Counter[bool] = Counter()
    endings: Counter[Ending] = Counter()
    length = Mean()
    for result in chain.from_iterable(in_batches(play, games, _MATCH_BATCH, progress)):
        played[result.went_first] += 1
        won[result.went_first] += result.won
        endings[result.ending] += 1
        length.add(result.turns)
    return MatchReport(
        games,
        seed,
        proportion(won.total(), games),
        proportion(won[True], played[True]),
        proportion(won[False], played[False]),
        length.estimate(),
        {ending: proportion(endings[ending], games) for ending in Ending},
    )


def log_one_game(
    deck: PlayableDeck, opponent: PlayableDeck | None, turns: int, seed: int
) -> list[dict[str, Any]]:
    if opponent:
        return whole_game((deck.side(), opponent.side()), deck.format, seed, log=True).log or []
    _require_turns(deck, turns)
    game, _ = first_turns(deck.side(), deck.format, seed, turns, first=seed % 2 == 0, log=True)
    # The bystander holds nothing but blank cards, and does nothing with them.
    return [each for each in game.log or () if each["player"] == 1 or each["kind"] == "first"]


def _require_turns(deck: PlayableDeck, turns: int) -> None:
    last = len(deck.cards) - HAND_SIZE - deck.format.prizes
    if turns > last:
        raise DeckcheckError(f"turn {turns} is past the deck's end, on turn {last}")
