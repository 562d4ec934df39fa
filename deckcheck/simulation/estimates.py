"""Turn counts from sampled games into figures with 95% confidence intervals."""

from dataclasses import dataclass
from math import sqrt
from typing import NamedTuple

_Z = 1.959964  # 95% of a normal distribution is within this many standard deviations.


class Estimate(NamedTuple):
    """A sampled figure with the ends of its 95% interval."""

    estimate: float
    low: float
    high: float


def proportion(hits: int, trials: int) -> Estimate:
    """Estimate the share of hits, with Wilson's interval, which holds up near 0 and 1."""
    if not trials:
        return Estimate(0, 0, 1)
    share, correction = hits / trials, _Z**2 / trials
    centre = (share + correction / 2) / (1 + correction)
    margin = sqrt(correction * share * (1 - share) + correction**2 / 4) / (1 + correction)
    return Estimate(share, min(share, max(0, centre - margin)), max(share, min(1, centre + margin)))


def paired_change(gained: int, lost: int, pairs: int) -> Estimate:
    """Estimate the change in a success rate from pairs of games on the same shuffle.

    `gained` pairs succeeded only after the change, and `lost` pairs only before it. The interval
    is Agresti and Min's, which holds up when few pairs differ.
    """
    padded = pairs + 2
    centre = (gained - lost) / padded
    margin = _Z * sqrt(gained + lost + 1 - (gained - lost) ** 2 / padded) / padded
    return Estimate((gained - lost) / pairs, max(centre - margin, -1), min(centre + margin, 1))


@dataclass(slots=True)
class Mean:
    """A mean that is kept as running sums, so that memory does not grow with the games."""

    count: int = 0
    total: int = 0
    squares: int = 0

    def add(self, value: int) -> None:
        self.count += 1
        self.total += value
        self.squares += value * value

    def __add__(self, other: "Mean") -> "Mean":
        return Mean(
            self.count + other.count, self.total + other.total, self.squares + other.squares
        )

    def estimate(self) -> Estimate:
        """Return the mean with its 95% interval."""
        mean = self.total / self.count
        variance = (self.squares - self.total * mean) / max(self.count - 1, 1)
        margin = _Z * sqrt(max(variance, 0) / self.count)
        return Estimate(mean, max(0, mean - margin), mean + margin)
