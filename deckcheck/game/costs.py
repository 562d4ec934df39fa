"""Match attached Energy against an attack's cost, for the rules and for the pilot.

A cost is a string of type symbols. A unit of Energy is a string of the types that it can count as.
"""

from functools import lru_cache

from deckcheck.cards.energy import COLORLESS


@lru_cache(maxsize=1 << 14)
def count_missing_energy(cost: str, units: tuple[str, ...]) -> int:
    """Return how many more Energy, of the right types, are needed to pay the cost."""
    typed_cost = cost.replace(COLORLESS, "")
    matched = _count_payable_symbols(typed_cost, units)
    colorless_cost = len(cost) - len(typed_cost)
    spare_units = len(units) - matched
    return len(typed_cost) - matched + max(colorless_cost - spare_units, 0)


def _count_payable_symbols(symbols: str, units: tuple[str, ...]) -> int:
    """Return the most type symbols that the units can pay for, with each unit used once."""
    if not symbols:
        return 0
    first, rest = symbols[0], symbols[1:]
    # Equal units are interchangeable, so only one of each kind is tried.
    index_by_unit = {unit: index for index, unit in enumerate(units) if first in unit}
    if not index_by_unit:
        return _count_payable_symbols(rest, units)
    return 1 + max(
        _count_payable_symbols(rest, units[:index] + units[index + 1 :])
        for index in index_by_unit.values()
    )
