"""Games in batches, shared among the processor's cores.

Each batch draws its chance from the run's seed and its own number, so the result is the same on
any number of cores.
"""

import multiprocessing
import os
import signal
import sys
from collections.abc import Callable, Iterator
from typing import Any, TypeVar

from deckcheck.game.chance import Chance

Tally = TypeVar("Tally")
Progress = Callable[[int, int], None]

_MOST_WORKERS = 8
_in_this_worker: list[Callable[[int], Any]] = []


def in_batches(
    play: Callable[[int, Chance], Tally], games: int, size: int, seed: int, progress: Progress
) -> Iterator[Tally]:
    """`play` is given a number of games and their source of chance."""

    def play_batch(start: int) -> Tally:
        return play(min(size, games - start), Chance(f"{seed}/{start}"))

    starts = range(0, games, size)
    for start, tally in zip(starts, _mapped(play_batch, starts), strict=True):
        progress(min(start + size, games), games)
        yield tally


def _mapped(work: Callable[[int], Tally], items: range) -> Iterator[Tally]:
    # Forked workers inherit the decks, whose effects cannot be pickled. Only Linux forks safely.
    cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else 1
    workers = min(cores, len(items) // 2, _MOST_WORKERS)
    if workers < 2:
        yield from map(work, items)
        return
    with multiprocessing.get_context("fork").Pool(workers, _start_worker, [work]) as pool:
        yield from pool.imap(_work_on, items)


def _start_worker(work: Callable[[int], Any]) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The parent answers Ctrl-C.
    _in_this_worker.append(work)


def _work_on(item: int) -> Any:
    return _in_this_worker[0](item)
