"""Measure what each part of the pilot gains and costs: `python -m tests.bench.pilot_parts`.

Each part is switched off in turn, and the 12 top decks in ../shared are played on the same seeds
with it and without it. The table gives what the part adds, with 95% intervals:

- set-up: points of the chance of each deck's usual goal, on average and in the deck that gains most
- wins: points above 50% that the full pilot wins against the pilot without the part, in mirror
  matches where each deal is played from both seats
- time: how much longer games take with the part

Name parts to measure only those. The whole table takes about an hour on two cores.
"""

import argparse
import os
import statistics
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from dataclasses import replace
from functools import cache, partial
from math import sqrt

from deckcheck.simulation.decks import Purpose
from deckcheck.simulation.entrants import prepare_deck
from deckcheck.simulation.games import game_seed_for, meets_its_goal, play_whole_game
from deckcheck.simulation.pilot import (
    answers,
    attempts,
    evaluator,
    forecast,
    lines,
    material,
    plan,
    prospects,
    turn,
    weights,
)
from tests import shared_data
from tests.decks import offline_pipeline, read


def returning(value):
    return lambda *arguments, **options: value


def always(value):
    """Return a property that hides whatever an instance assigns to the attribute."""
    return property(returning(value), returning(None))


# For each part, the attribute that switches it off: its owner, its name and the new value.
PARTS = {
    "straight to the goal": (turn.PlayChooser, "_finish_settled_goal", returning(None)),
    "free draws first": (turn.PlayChooser, "_is_free_draw", returning(False)),
    "each Basic alone": (turn.PlayChooser, "_lone_basic_gains", returning(())),
    "Tools and Stadiums": (turn.PlayChooser, "_tool_and_stadium_gains", returning(())),
    "retreats": (turn.PlayChooser, "_retreat_gains", returning(())),
    "best attack now": (evaluator.Evaluator, "score_combat", returning(0)),
    "their next attack": (evaluator.Evaluator, "_threat_penalty", returning(0)),
    "readiness": (weights, "LAST_SET_UP_TURN", -1),
    "readiness after turn 3": (weights, "LAST_SET_UP_TURN", 3),
    "saving Bench places": (weights, "MIN_GAIN_TO_BENCH", 0),
    "search through a search": (plan.Plan, "_compute_chained_finds", returning(0)),
    "required company": (plan.Plan, "required_companions", returning(())),
    "discarded Energy": (plan.Plan, "recoverable_energy", always(0)),
    "copied attacks": (lines.EvolutionLines, "_find_pokemon_to_copy", returning(None)),
    "evolving at once": (plan.Plan, "can_evolve_at_once", always(False)),
    "Basic now or later": (attempts, "_bench_now_or_later", lambda candidate, due: [candidate]),
    "future draw engines": (prospects._ProspectBuilder, "_add_draw_engine", returning(None)),
    "Abilities in play": (prospects._ProspectBuilder, "_add_ability", returning(None)),
    "partners": (prospects._ProspectBuilder, "_has_partner", returning(True)),
    "gusts": (forecast.Forecast, "_score_gust", returning(0)),
    "damage boosts": (forecast.Forecast, "_score_turn_modifier", returning(0)),
    "counted discards": (answers.AnswerChooser, "_count_matters", always(False)),
    "value of the hand": (material.MaterialScorer, "score_hand", returning(0)),
}


@contextmanager
def switched_off(part):
    owner, name, value = PARTS[part]
    original = vars(owner).get(name)
    setattr(owner, name, value)
    try:
        yield
    finally:
        if original is None:
            delattr(owner, name)
        else:
            setattr(owner, name, original)


class PilotWithout:
    """A pilot that lacks one part, and can face a full pilot in the same process."""

    def __init__(self, part, full_pilot):
        self._part, self._pilot = part, full_pilot

    def choose(self, view):
        with switched_off(self._part):
            return self._pilot.choose(view)


def seat_without(part, deck, purpose):
    if part is None:
        return deck.make_seat(purpose)
    with switched_off(part):
        seat = deck.make_seat(purpose)
    return seat._replace(agent=PilotWithout(part, seat.agent))


@cache
def top_decks():
    pipeline = offline_pipeline()
    paths = sorted((shared_data.SHARED / "decklists" / "archetypes").glob("*.txt"))
    return {path.stem: prepare_deck(read(pipeline, path.read_text("utf-8"))).deck for path in paths}


def play_set_up(part, games, name):
    """Return whether each game met the deck's goal, and the seconds that they took."""
    deck = replace(top_decks()[name], goal_is_given=True)
    seat, start = seat_without(part, deck, Purpose.FIRST_TURNS), time.process_time()
    results = [
        meets_its_goal(seat, deck.format, game_seed_for(1, number), first=number % 2 == 0)
        for number in range(games)
    ]
    return results, time.process_time() - start


class Stopwatch:
    """An agent that times another's decisions."""

    def __init__(self, agent):
        self._agent, self.seconds = agent, 0

    def choose(self, view):
        start = time.process_time()
        action = self._agent.choose(view)
        self.seconds += time.process_time() - start
        return action


def play_mirror(part, games, name):
    """Return the full pilot's share of the wins in each deal, and the seconds of both pilots."""
    deck = top_decks()[name]
    full, reduced = (
        seat._replace(agent=Stopwatch(seat.agent))
        for seat in (deck.make_seat(), seat_without(part, deck, Purpose.WHOLE_GAME))
    )
    shares = []
    for number in range(games // 2):
        share = 0
        for index, seats in enumerate([(full, reduced), (reduced, full)]):
            winner = play_whole_game(seats, deck.format, game_seed_for(1, number)).outcome.winner
            share += 0.25 if winner is None else 0.5 * (winner == index)
        shares.append(share)
    return shares, full.agent.seconds, reduced.agent.seconds


def in_points(gains):
    margin = 1.96 * statistics.stdev(gains) / sqrt(len(gains))
    return f"{100 * statistics.mean(gains):+.1f} ± {100 * margin:.1f}"


def describe_set_up(full, reduced):
    gains = {
        name: [with_it - without for with_it, without in zip(ours, theirs, strict=True)]
        for name, (ours, _), (theirs, _) in zip(top_decks(), full, reduced, strict=True)
    }
    best = max(gains, key=lambda name: sum(gains[name]))
    cost = sum(seconds for _, seconds in full) / sum(seconds for _, seconds in reduced) - 1
    everything = [gain for deck_gains in gains.values() for gain in deck_gains]
    return [in_points(everything), f"{in_points(gains[best])} {best}", f"{cost:+.0%}"]


def describe_wins(mirrors):
    shares, full_seconds, reduced_seconds = zip(*mirrors, strict=True)
    gains = {
        name: [share - 0.5 for share in deck_shares]
        for name, deck_shares in zip(top_decks(), shares, strict=True)
    }
    best = max(gains, key=lambda name: sum(gains[name]))
    cost = sum(full_seconds) / sum(reduced_seconds) - 1
    everything = [gain for deck_gains in gains.values() for gain in deck_gains]
    return [in_points(everything), f"{in_points(gains[best])} {best}", f"{cost:+.0%}"]


def print_table(parts, set_up_games, whole_games):
    names = list(top_decks())
    print("| Part | Set-up | Best deck | Time | Wins | Best deck | Time |")
    print("|---|--:|---|--:|--:|---|--:|")
    with ProcessPoolExecutor() as pool:

        def for_each_deck(play, part, games):
            return list(pool.map(partial(play, part, games), names))

        full = for_each_deck(play_set_up, None, set_up_games)
        for part in parts:
            cells = describe_set_up(full, for_each_deck(play_set_up, part, set_up_games))
            cells += describe_wins(for_each_deck(play_mirror, part, whole_games))
            print(f"| {' | '.join([part, *cells])} |", flush=True)


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("parts", nargs="*", metavar="PART", help="; ".join(PARTS))
    parser.add_argument("--set-up-games", type=int, default=300, help="for each deck")
    parser.add_argument("--whole-games", type=int, default=100, help="for each deck")
    options = parser.parse_args()
    if unknown := set(options.parts) - set(PARTS):
        parser.error(f"no such part: {', '.join(unknown)}")
    with tempfile.TemporaryDirectory() as home:
        os.environ["DECKCHECK_HOME"] = home
        shared_data.download_cards()
        print_table(options.parts or PARTS, options.set_up_games, options.whole_games)


if __name__ == "__main__":
    main()
