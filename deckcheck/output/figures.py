"""Chances as people read them."""

from fractions import Fraction

Chance = Fraction | float


def percent(chance: Chance, digits: int = 1) -> str:
    """Only the impossible is 0% and only the certain is 100%."""
    if chance in (0, 1):
        return f"{int(chance) * 100}%"
    step = 10.0 ** -(digits + 2)
    if chance < step / 2:
        return f"<{step:.{digits}%}"
    if chance > 1 - step / 2:
        return f">{1 - step:.{digits}%}"
    return f"{float(chance):.{digits}%}"


def points(difference: Chance, digits: int = 1) -> str:
    """A difference between two chances, in percentage points."""
    return f"{float(difference) * 100:+.{digits}f}"


def one_in(chance: Fraction) -> str:
    if chance in (0, 1):
        return "always" if chance else "never"
    odds = 1 / chance
    if odds < 100:
        return f"1 in {float(odds):.{2 if odds < 10 else 1}f}"
    digits = len(str(round(odds)))
    return f"1 in {round(odds):,}" if digits <= 15 else f"1 in over 10^{digits - 1}"
