"""Play games in batches, shared among the processor's cores.

Each game has its own seed, so the result is the same on any number of cores.
"""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import contextmanager
from typing import Any, TypeVar

from deckcheck.support import DeckcheckError

Tally = TypeVar("Tally")
Progress = Callable[[int, int], None]  # It is given the games done, and the games in all.

_MAX_WORKERS = 8
_MIN_BATCHES_PER_WORKER = 4  # With fewer, starting it costs more than it saves.
_BATCHES_AT_A_TIME = 256
_STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM)


def run_in_batches(
    play: Callable[[range], Tally], games: int, size: int, progress: Progress
) -> Iterator[Tally]:
    """Play the games in batches of `size`, on several cores, and yield each result in order.

    `play` is given the numbers of a batch's games. It must be possible to pickle it.
    """
    starts = range(0, games, size)
    workers = min(_cores(), len(starts) // _MIN_BATCHES_PER_WORKER, _MAX_WORKERS)
    with _parallel_map(workers) as map_batches:
        for first in range(0, len(starts), _BATCHES_AT_A_TIME):
            next_starts = starts[first : first + _BATCHES_AT_A_TIME]
            batches = [range(start, min(start + size, games)) for start in next_starts]
            for batch, tally in zip(batches, map_batches(play, batches), strict=True):
                progress(batch.stop, games)
                yield tally


@contextmanager
def _parallel_map(workers: int) -> Iterator[Callable[..., Iterator[Any]]]:
    """Provide a `map` that runs on this many worker processes, and stop them afterwards."""
    if workers < 2:
        yield map
        return
    context = multiprocessing.get_context("fork" if _can_fork() else "spawn")
    earlier_children = set(multiprocessing.active_children())
    pool = ProcessPoolExecutor(workers, context, _start_worker)

    def map_batches(play: Callable[[range], Any], batches: list[range]) -> Iterator[Any]:
        with _signals_held_back():  # The pool starts its workers when it is given work.
            return pool.map(play, batches)

    try:
        yield map_batches
    except BrokenExecutor as error:
        raise DeckcheckError("a worker was killed, perhaps for lack of memory") from error
    except BaseException:  # Such as Ctrl-C, which should not wait for the batches under way.
        for worker in set(multiprocessing.active_children()) - earlier_children:
            worker.kill()
        raise
    finally:
        pool.shutdown(cancel_futures=True)


@contextmanager
def _signals_held_back() -> Iterator[None]:
    """Delay Ctrl-C and SIGTERM until the block ends.

    Python ignores an exception that is raised in a fork handler, so a signal that arrived during
    a fork would print a traceback and stop nothing.
    """
    if sys.platform == "win32":
        yield
        return
    earlier_mask = signal.pthread_sigmask(signal.SIG_BLOCK, _STOP_SIGNALS)
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, earlier_mask)


def _can_fork() -> bool:
    """Return whether it is safe to fork workers, which saves them importing anything.

    It is not safe beside another thread, whose locks would stay held in the worker.
    """
    return sys.platform == "linux" and threading.active_count() == 1


def _start_worker() -> None:
    """Set a worker up to leave Ctrl-C to its parent, and to exit when its parent does."""

    def exit_with_the_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        signal.pthread_sigmask(signal.SIG_UNBLOCK, _STOP_SIGNALS)
    threading.Thread(target=exit_with_the_parent, daemon=True).start()


def _cores() -> int:
    """Return how many cores this process may use."""
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1
