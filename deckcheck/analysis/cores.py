"""Shares work among the processor's cores."""

import os
import signal
import sys
from collections.abc import Callable, Iterator, Sequence
from typing import Any, TypeVar

Item = TypeVar("Item")
Result = TypeVar("Result")

_MOST_WORKERS = 8
_in_this_worker: list[Callable[[Any], Any]] = []


def map_on_cores(
    work: Callable[[Item], Result], items: Sequence[Item], chunk: int = 1
) -> Iterator[Result]:
    """Like `map`. A worker takes `chunk` items at a time, and its results must pickle."""
    # Forked workers inherit `work`, which cannot be pickled. Only Linux forks safely.
    cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else 1
    workers = min(cores, len(items) // (2 * chunk), _MOST_WORKERS)
    if workers < 2:
        yield from map(work, items)
        return
    import multiprocessing

    with multiprocessing.get_context("fork").Pool(workers, _start_worker, [work]) as pool:
        yield from pool.imap(_work_on, items, chunk)


def _start_worker(work: Callable[[Any], Any]) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The parent answers Ctrl-C.
    _in_this_worker.append(work)


def _work_on(item: Any) -> Any:
    return _in_this_worker[0](item)
