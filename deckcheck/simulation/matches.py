"""Play many whole games between two decks and sum them up, for `simulate --vs`."""

from collections import Counter
from collections.abc import Sequence
from functools import partial
from itertools import chain
from typing import NamedTuple

from deckcheck.game import board
from deckcheck.game.actions import Action, AttackWith
from deckcheck.game.state import Ending
from deckcheck.game.view import Agent, View
from deckcheck.simulation.decks import PlayableDeck, Purpose, seats_for
from deckcheck.simulation.estimates import Estimate, Mean, proportion
from deckcheck.simulation.games import game_seed_for, play_whole_game
from deckcheck.simulation.goal_tracker import GoalTracker
from deckcheck.simulation.runs import GoalRate
from deckcheck.simulation.workers import Progress, run_in_batches

SET_UP_TURNS = (2, 3, 4)
_GAMES_PER_BATCH = 10


class MatchReport(NamedTuple):
    """The figures of a match. Wins and the goal are the first deck's."""

    games: int
    seed: int
    # For each deck, how often its main attacker has attacked by each of `SET_UP_TURNS`.
    set_up: Sequence[dict[int, Estimate]]
    turns: Estimate
    endings: dict[Ending, Estimate]
    wins: int
    losses: int
    win_rate: Estimate
    win_rate_going_first: Estimate
    win_rate_going_second: Estimate
    goal_rate: GoalRate | None


class _GameResult(NamedTuple):
    """What a match's report needs from one game."""

    winner: int | None
    went_first: bool
    ending: Ending
    turns: int  # Both players' turns count.
    met_the_goal: bool
    first_attacks: list[int | None]  # The turn of each deck's first attack with its main attacker.


class _AttackWatcher:
    """An agent that notes the turn in which another agent first attacks with a given Pokémon."""

    def __init__(self, agent: Agent, attacker: str) -> None:
        self._agent, self._attacker = agent, attacker
        self.first_attack: int | None = None

    def choose(self, view: View) -> Action:
        action = self._agent.choose(view)
        is_first_attack = isinstance(action, AttackWith) and self.first_attack is None
        if is_first_attack and view.mine.board[0].name == self._attacker:
            self.first_attack = board.turns_begun(view.game, view.seat)
        return action


def simulate_match(
    deck: PlayableDeck, opponent: PlayableDeck, games: int, seed: int, progress: Progress
) -> MatchReport:
    """Play whole games between two decks, with the pilot in both seats."""
    attackers = [side.plan().lines.attacker.name for side in (deck, opponent)]
    play = partial(_play_games, [deck, opponent], attackers, seed)
    played: Counter[bool] = Counter()  # By whether the first deck went first.
    won: Counter[bool] = Counter()
    endings: Counter[Ending] = Counter()
    goals: Counter[tuple[bool, bool]] = Counter()
    first_attacks = [Counter[int | None]() for _ in attackers]
    length = Mean()
    for result in chain.from_iterable(run_in_batches(play, games, _GAMES_PER_BATCH, progress)):
        played[result.went_first] += 1
        if result.winner == 0:
            won[result.went_first] += 1
        endings[result.ending] += 1
        goals[result.went_first, result.met_the_goal] += 1
        length.add(result.turns)
        for counter, turn in zip(first_attacks, result.first_attacks, strict=True):
            counter[turn] += 1
    return MatchReport(
        games=games,
        seed=seed,
        set_up=[_attacked_by_turn(counter) for counter in first_attacks],
        turns=length.estimate(),
        endings={ending: proportion(endings[ending], games) for ending in Ending},
        wins=won.total(),
        losses=games - won.total() - endings[Ending.TIE],
        win_rate=proportion(won.total(), games),
        win_rate_going_first=proportion(won[True], played[True]),
        win_rate_going_second=proportion(won[False], played[False]),
        goal_rate=GoalRate.from_counts(goals) if deck.given_goal else None,
    )


def _attacked_by_turn(first_attacks: Counter[int | None]) -> dict[int, Estimate]:
    """Return the share of games with an attack by each of `SET_UP_TURNS`."""
    return {
        deadline: proportion(
            sum(first_attacks[turn] for turn in range(1, deadline + 1)), first_attacks.total()
        )
        for deadline in SET_UP_TURNS
    }


def _play_games(
    decks: Sequence[PlayableDeck], attackers: Sequence[str], seed: int, numbers: range
) -> list[_GameResult]:
    """Play one batch of a match's games."""
    mine, theirs = seats_for(Purpose.WHOLE_GAME, *decks)
    results = []
    for number in numbers:
        watchers = list(map(_AttackWatcher, (mine.agent, theirs.agent), attackers))
        seats = mine._replace(agent=watchers[0]), theirs._replace(agent=watchers[1])
        tracker = GoalTracker(decks[0].given_goal)
        game = play_whole_game(seats, decks[0].format, game_seed_for(seed, number), tracker=tracker)
        assert game.outcome, "it was played to the end"
        winner, ending = game.outcome
        first_attacks = [watcher.first_attack for watcher in watchers]
        results.append(
            _GameResult(
                winner, game.first == 0, ending, game.turn, not tracker.miss_reason(), first_attacks
            )
        )
    return results
