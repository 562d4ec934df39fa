"""Statements about a shuffled deck, and how they simplify as its cards are placed."""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple


class Window(NamedTuple):
    """A stretch of the shuffled deck, counted from the top."""

    start: int
    stop: int


class Count(NamedTuple):
    """The window holds at least `least` cards from the piles; or fewer, if not `wanted`."""

    piles: int  # A bit for each pile of identical cards.
    window: Window
    least: int = 1
    wanted: bool = True


class Junction(NamedTuple):
    needs_all: bool  # Else any one part is enough.
    parts: tuple["Count | Junction", ...]


Formula = bool | Count | Junction


def all_of(*parts: Formula) -> Formula:
    return _joined(True, parts)


def any_of(*parts: Formula) -> Formula:
    return _joined(False, parts)


def negated(formula: Formula) -> Formula:
    if isinstance(formula, bool):
        return not formula
    if isinstance(formula, Count):
        return formula._replace(wanted=not formula.wanted)
    return _joined(not formula.needs_all, map(negated, formula.parts))


def rewritten(formula: Formula, rewrite: Callable[[Count], Formula]) -> Formula:
    if isinstance(formula, Count):
        return rewrite(formula)
    if isinstance(formula, bool):
        return formula
    return _joined(formula.needs_all, [rewritten(part, rewrite) for part in formula.parts])


def counts_in(formula: Formula) -> Iterator[Count]:
    if isinstance(formula, Count):
        yield formula
    elif isinstance(formula, Junction):
        for part in formula.parts:
            yield from counts_in(part)


def piles_in(formula: Formula) -> int:
    piles = 0
    for count in counts_in(formula):
        piles |= count.piles
    return piles


def _joined(needs_all: bool, parts: Iterable[Formula]) -> Formula:
    kept: dict[object, Count | Junction] = {}
    for part in parts:
        if isinstance(part, bool):
            if part != needs_all:
                return part
            continue
        nested = isinstance(part, Junction) and part.needs_all == needs_all
        for each in part.parts if isinstance(part, Junction) and nested else (part,):
            if isinstance(each, Count) and each.least == 1 and each.wanted != needs_all:
                # "An A or a B" is "one of A and B", and "no A and no B" is "none of them".
                earlier = kept.get(each.window)
                piles = each.piles | (earlier.piles if isinstance(earlier, Count) else 0)
                kept[each.window] = Count(piles, each.window, 1, each.wanted)
            else:
                kept[each] = each
    if len(kept) > 1:
        return Junction(needs_all, tuple(kept.values()))
    return next(iter(kept.values()), needs_all)
