"""Paying a cost with units of Energy, each of which may be one of several types."""

from functools import lru_cache

from deckcheck.cards.energy import COLORLESS


@lru_cache(maxsize=1 << 14)
def lacking(cost: str, units: tuple[str, ...]) -> int:
    """How many more Energy, of the right types, would pay the cost."""
    typed = cost.replace(COLORLESS, "")
    matched = _most_matched(typed, units)
    return len(typed) - matched + max(len(cost) - len(typed) - (len(units) - matched), 0)


def _most_matched(symbols: str, units: tuple[str, ...]) -> int:
    if not symbols:
        return 0
    places = {unit: index for index, unit in enumerate(units) if symbols[0] in unit}.values()
    with_one = [1 + _most_matched(symbols[1:], units[:i] + units[i + 1 :]) for i in places]
    return max(with_one) if with_one else _most_matched(symbols[1:], units)
