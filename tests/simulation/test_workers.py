import os
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import pytest

from deckcheck.game.state import Ending, Outcome
from deckcheck.simulation import matches, workers
from deckcheck.simulation.decks import make_playable
from deckcheck.support import DeckcheckError
from tests.decks import DRAGAPULT, read


@pytest.fixture(autouse=True)
def two_cores(monkeypatch):
    monkeypatch.setattr(workers, "_cores", lambda: 2)


@pytest.fixture(params=["spawn", "fork"] if workers._can_fork() else ["spawn"])
def each_way_to_start(request, monkeypatch):
    monkeypatch.setattr(workers, "_can_fork", lambda: request.param == "fork")


def no_progress(done, total):
    pass


def die(numbers):
    os._exit(9)


@pytest.fixture
def deck(bundled):
    loaded = read(bundled, DRAGAPULT)
    return make_playable("deck", loaded.deck, loaded.rules)


def test_workers_give_what_one_process_does(deck, monkeypatch, each_way_to_start):
    monkeypatch.setattr(matches, "_GAMES_PER_BATCH", 1)
    shared = matches.simulate_match(deck, deck, 8, 1, no_progress)
    monkeypatch.setattr(workers, "_cores", lambda: 1)
    assert matches.simulate_match(deck, deck, 8, 1, no_progress) == shared


def test_a_killed_worker_is_an_error_and_no_hang(each_way_to_start):
    with pytest.raises(DeckcheckError, match="a worker was killed"):
        list(workers.run_in_batches(die, 8, 1, no_progress))


def test_a_program_with_threads_is_not_forked():
    with ThreadPoolExecutor(1) as threads:
        assert not threads.submit(workers._can_fork).result()


@pytest.mark.parametrize(("starter_wins", "rates"), [(True, (1, 0)), (False, (0, 1))])
def test_wins_going_first_and_second_are_kept_apart(deck, monkeypatch, starter_wins, rates):
    games = (
        SimpleNamespace(first=first, turn=9, outcome=Outcome(winner, Ending.PRIZES))
        for first in (0, 0, 0, 1)
        for winner in [first if starter_wins else 1 - first]
    )
    monkeypatch.setattr(matches, "play_whole_game", lambda *_, **__: next(games))
    report = matches.simulate_match(deck, deck, 4, 1, no_progress)
    assert (report.win_rate_going_first[0], report.win_rate_going_second[0]) == rates
    assert report.win_rate[0] == (0.75 if starter_wins else 0.25)
