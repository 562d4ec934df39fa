"""Define formulas: statements about where cards lie in a shuffled deck.

`question` builds them, and `counting` finds their chance. They simplify as they are built, so a
formula that is settled becomes plain True or False.
"""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple


class Window(NamedTuple):
    """A range of positions in the shuffled deck, counted from 0 at the top, without `stop`."""

    start: int
    stop: int


class Count(NamedTuple):
    """The statement that a window holds at least `least` cards from some piles.

    If `wanted` is False, it states the opposite: that the window holds fewer.
    """

    piles: int  # A bit mask, with a bit for each pile of identical cards.
    window: Window
    least: int = 1
    wanted: bool = True


class Junction(NamedTuple):
    """An "and" or an "or" of other formulas."""

    needs_all: bool  # True for "and", and False for "or".
    parts: tuple["Count | Junction", ...]


Formula = bool | Count | Junction


def all_of(*parts: Formula) -> Formula:
    """Return a formula that holds when all the parts do."""
    return _join(True, parts)


def any_of(*parts: Formula) -> Formula:
    """Return a formula that holds when any of the parts does."""
    return _join(False, parts)


def negated(formula: Formula) -> Formula:
    """Return a formula that holds when this one does not."""
    if isinstance(formula, bool):
        return not formula
    if isinstance(formula, Count):
        return formula._replace(wanted=not formula.wanted)
    return _join(not formula.needs_all, map(negated, formula.parts))


def replace_counts(formula: Formula, rewrite: Callable[[Count], Formula]) -> Formula:
    """Return the formula with each `Count` replaced by what `rewrite` gives, and simplified."""
    if isinstance(formula, Count):
        return rewrite(formula)
    if isinstance(formula, bool):
        return formula
    return _join(formula.needs_all, [replace_counts(part, rewrite) for part in formula.parts])


def counts_in(formula: Formula) -> Iterator[Count]:
    """Yield every `Count` in the formula, from left to right."""
    if isinstance(formula, Count):
        yield formula
    elif isinstance(formula, Junction):
        for part in formula.parts:
            yield from counts_in(part)


def piles_named_by(formula: Formula) -> int:
    """Return the bit mask of all the piles that the formula counts."""
    piles = 0
    for count in counts_in(formula):
        piles |= count.piles
    return piles


def _join(needs_all: bool, parts: Iterable[Formula]) -> Formula:
    """Return the "and" of the parts, or their "or" if `needs_all` is False, in simplified form."""
    kept: dict[object, Count | Junction] = {}
    for part in parts:
        if isinstance(part, bool):
            if part != needs_all:  # False settles an "and", and True settles an "or".
                return part
            continue
        if isinstance(part, Junction) and part.needs_all == needs_all:
            operands = part.parts
        else:
            operands = (part,)
        for operand in operands:
            if isinstance(operand, Count) and operand.least == 1 and operand.wanted != needs_all:
                # "An A or a B" is "one of A and B", and "no A and no B" is "none of them".
                earlier = kept.get(operand.window)
                piles = operand.piles | (earlier.piles if isinstance(earlier, Count) else 0)
                kept[operand.window] = Count(piles, operand.window, 1, operand.wanted)
            else:
                kept[operand] = operand
    if len(kept) > 1:
        return Junction(needs_all, tuple(kept.values()))
    return next(iter(kept.values()), needs_all)
