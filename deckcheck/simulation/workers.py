"""Games in batches, shared among the processor's cores.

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
Progress = Callable[[int, int], None]

_MOST_WORKERS = 8
_BATCHES_FOR_A_WORKER = 4  # With fewer, starting it costs more than it saves.
_BATCHES_AT_A_TIME = 256
_STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM)


def in_batches(
    play: Callable[[range], Tally], games: int, size: int, progress: Progress
) -> Iterator[Tally]:
    """`play` must pickle. It is given the numbers of its games."""
    starts = range(0, games, size)
    workers = min(_cores(), len(starts) // _BATCHES_FOR_A_WORKER, _MOST_WORKERS)
    with _mapper(workers) as map_batches:
        for first in range(0, len(starts), _BATCHES_AT_A_TIME):
            some = starts[first : first + _BATCHES_AT_A_TIME]
            batches = [range(start, min(start + size, games)) for start in some]
            for batch, tally in zip(batches, map_batches(play, batches), strict=True):
                progress(batch.stop, games)
                yield tally


@contextmanager
def _mapper(workers: int) -> Iterator[Callable[..., Iterator[Any]]]:
    if workers < 2:
        yield map
        return
    context = multiprocessing.get_context("fork" if _can_fork() else "spawn")
    others = set(multiprocessing.active_children())
    pool = ProcessPoolExecutor(workers, context, _start_worker)

    def map_batches(play: Callable[[range], Any], batches: list[range]) -> Iterator[Any]:
        with _signals_held_back():  # The pool starts its workers when it is given work.
            return pool.map(play, batches)

    try:
        yield map_batches
    except BrokenExecutor as error:
        raise DeckcheckError("a worker was killed, perhaps for lack of memory") from error
    except BaseException:  # Such as Ctrl-C, which should not wait for the batches under way.
        for worker in set(multiprocessing.active_children()) - others:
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
    """A forked worker has nothing to import, but another thread's locks would stay held in it."""
    return sys.platform == "linux" and threading.active_count() == 1


def _start_worker() -> None:
    """The parent alone answers Ctrl-C, and no worker outlives it."""

    def follow_the_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        signal.pthread_sigmask(signal.SIG_UNBLOCK, _STOP_SIGNALS)
    threading.Thread(target=follow_the_parent, daemon=True).start()


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1
