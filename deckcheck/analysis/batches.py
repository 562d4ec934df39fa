"""Games in batches, shared among the processor's cores.

Each batch draws its chance from the run's seed and its own number, so the result is the same on
any number of cores.
"""

from collections.abc import Callable, Iterator
from typing import TypeVar

from deckcheck.analysis.cores import map_on_cores
from deckcheck.game.chance import Chance

Tally = TypeVar("Tally")
Progress = Callable[[int, int], None]


def in_batches(
    play: Callable[[int, Chance], Tally], games: int, size: int, seed: int, progress: Progress
) -> Iterator[Tally]:
    """`play` is given a number of games and their source of chance."""

    def play_batch(start: int) -> Tally:
        return play(min(size, games - start), Chance(f"{seed}/{start}"))

    starts = range(0, games, size)
    for start, tally in zip(starts, map_on_cores(play_batch, starts), strict=True):
        progress(min(start + size, games), games)
        yield tally
