import os

import pytest

from deckcheck.game.state import Ending
from deckcheck.game.trials import Result
from deckcheck.simulation import runs, workers
from deckcheck.simulation.decks import playable
from deckcheck.support import DeckcheckError
from tests.decks import DRAGAPULT, read


@pytest.fixture(autouse=True)
def two_cores(monkeypatch):
    monkeypatch.setattr(workers, "_cores", lambda: 2)


def no_progress(done, total):
    pass


def die(count, seed):
    os._exit(9)


@pytest.fixture
def deck(bundled):
    loaded = read(bundled, DRAGAPULT)
    return playable("deck", loaded.deck, loaded.rules)


def test_spawned_workers_give_what_one_process_does(deck, monkeypatch):
    monkeypatch.setattr(runs, "_MATCH_BATCH", 1)
    spawned = runs.simulate_match(deck, deck, 8, 1, no_progress)
    monkeypatch.setattr(workers, "_cores", lambda: 1)
    assert runs.simulate_match(deck, deck, 8, 1, no_progress) == spawned


def test_a_killed_worker_is_an_error_and_no_hang():
    with pytest.raises(DeckcheckError, match="a worker was killed"):
        list(workers.in_batches(die, 8, 1, 1, no_progress))


def test_wins_going_first_and_second_are_kept_apart(deck, monkeypatch):
    games = [Result(first, first, Ending.PRIZES, 9) for first in (True, False)]
    monkeypatch.setattr(runs, "_whole_games", lambda *_: games)
    report = runs.simulate_match(deck, deck, 2, 1, no_progress)
    assert (report.win_rate_going_first[0], report.win_rate_going_second[0]) == (1, 0)
