"""The exact chance of a formula, by placing one group of cards at a time.

A state is what is left of the formula together with the free places in each zone of the deck.
Equal states merge, and zones merge once the formula no longer tells them apart.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import pairwise
from math import comb
from typing import NamedTuple

from deckcheck.odds.formula import Count, Formula, Window, counts_in, rewritten
from deckcheck.support import DeckcheckError

MAX_STEPS = 2_500_000
_STEPS_TO_SIMPLIFY_A_TERM = 8

Stretch = frozenset[Window]  # The places that lie in exactly these windows.
Places = tuple[int, ...]  # A number for each zone.
States = dict[Places, int]  # The ways to reach each combination of free places.


class Budget:
    """Work is charged before it is done, so a hopeless query is refused rather than run."""

    def __init__(self, steps: int = MAX_STEPS) -> None:
        self._limit = self._left = steps

    def charge(self, steps: int) -> None:
        self._left -= steps
        if self._left < 0:
            raise DeckcheckError(
                f"this needs more than the limit of {self._limit:,} steps to count exactly; "
                "ask about fewer cards or fewer different turns"
            )


class _Group(NamedTuple):
    """Piles that no term tells apart."""

    piles: int
    copies: int


class _Branch(NamedTuple):
    zones: Sequence[Stretch]
    states: States


def chance(formula: Formula, copies: Sequence[int], budget: Budget | None = None) -> Fraction:
    """`copies` is the size of each pile; together they are the deck."""
    budget = budget or Budget()
    groups = _groups(formula, copies)
    formula = _after(formula, _Group(0, 0), {}, groups)
    if isinstance(formula, bool):
        return Fraction(formula)
    branches: dict[Formula, _Branch] = {formula: _untouched(formula)}
    unplaced, favourable, possible = sum(copies), 0, 1
    for index, group in enumerate(groups):
        arrangements = comb(unplaced, group.copies)
        won, branches = _place(group, groups[index + 1 :], branches, unplaced, budget)
        favourable = favourable * arrangements + won
        possible *= arrangements
        unplaced -= group.copies
    return Fraction(favourable, possible)


def _groups(formula: Formula, copies: Sequence[int]) -> list[_Group]:
    """In the order of the terms, so that terms are settled one after another."""
    masks: list[int] = []
    seen = 0
    for piles in dict.fromkeys(count.piles for count in counts_in(formula)):
        masks = [part for mask in masks for part in (mask & piles, mask & ~piles) if part]
        masks += [piles & ~seen] if piles & ~seen else []
        seen |= piles
    return [_Group(mask, sum(n for i, n in enumerate(copies) if mask >> i & 1)) for mask in masks]


def _untouched(formula: Formula) -> _Branch:
    windows = {count.window for count in counts_in(formula)}
    sizes: dict[Stretch, int] = defaultdict(int)
    for start, stop in pairwise(sorted({edge for window in windows for edge in window})):
        if zone := frozenset(w for w in windows if w.start <= start and stop <= w.stop):
            sizes[zone] += stop - start
    return _Branch(list(sizes), {tuple(sizes.values()): 1})


def _place(
    group: _Group,
    later: Sequence[_Group],
    branches: Mapping[Formula, _Branch],
    unplaced: int,
    budget: Budget,
) -> tuple[int, dict[Formula, _Branch]]:
    """The ways in which this group makes the formula true, and the branches still open."""
    budget.charge(sum(_steps(formula, branch, group) for formula, branch in branches.items()))
    won = 0
    following: dict[Formula, _Branch] = {}
    for formula, branch in branches.items():
        for rest, states in _outcomes(formula, branch, group, later, unplaced).items():
            if rest is True:
                won += sum(states.values())
            elif rest is not False:
                _merge(_Branch(branch.zones, states), rest, following)
    return won, following


def _outcomes(
    formula: Formula, branch: _Branch, group: _Group, later: Sequence[_Group], unplaced: int
) -> dict[Formula, States]:
    outcomes: dict[Formula, States] = defaultdict(lambda: defaultdict(int))
    windows = {count.window for count in counts_in(formula) if count.piles & group.piles}
    by_tally: dict[Places, States] = {}
    by_split: dict[Places, States] = {}
    for free, ways in branch.states.items():
        elsewhere = unplaced - sum(free)
        ways_with = [ways * comb(elsewhere, outside) for outside in range(group.copies + 1)]
        for split, left, inside, outside in _splits(free, group.copies):
            if (states := by_split.get(split)) is None:
                landed = {
                    w: sum(n for n, z in zip(split, branch.zones, strict=True) if w in z)
                    for w in windows
                }
                tally = tuple(landed.values())
                if tally not in by_tally:
                    by_tally[tally] = outcomes[_after(formula, group, landed, later)]
                states = by_split[split] = by_tally[tally]
            if ways_with[outside]:
                states[left] += inside * ways_with[outside]
    return outcomes


@lru_cache(maxsize=1 << 13)
def _splits(free: Places, copies: int) -> list[tuple[Places, Places, int, int]]:
    """Each way to share out copies: how many go to each zone, the places left, in how many ways,
    and how many go to no zone."""
    if not free:
        return [((), (), 1, copies)]
    return [
        ((here, *split), (free[0] - here, *left), comb(free[0], here) * ways, outside)
        for here in range(min(free[0], copies) + 1)
        for split, left, ways, outside in _splits(free[1:], copies - here)
    ]


def _after(
    formula: Formula, group: _Group, landed: Mapping[Window, int], later: Sequence[_Group]
) -> Formula:
    """What is left to decide once so many of the group have landed in each window."""

    def rewrite(count: Count) -> Formula:
        if group.piles and not count.piles & group.piles:
            return count
        least = count.least - landed.get(count.window, 0)
        if least <= 0:
            return count.wanted
        to_come = sum(each.copies for each in later if each.piles & count.piles)
        if least > min(to_come, count.window.stop - count.window.start):
            return not count.wanted
        return Count(count.piles & ~group.piles, count.window, least, count.wanted)

    return rewritten(formula, rewrite)


def _merge(branch: _Branch, formula: Formula, into: dict[Formula, _Branch]) -> None:
    """Add the branch to that of its formula, joining the zones that the formula treats alike."""
    windows = frozenset(count.window for count in counts_in(formula))
    coarser = [zone & windows for zone in branch.zones]
    if formula not in into:
        into[formula] = _Branch(list(dict.fromkeys(filter(None, coarser))), defaultdict(int))
    zones, states = into[formula]
    if zones == coarser:
        for free, ways in branch.states.items():
            states[free] += ways
        return
    members = [[i for i, each in enumerate(coarser) if each == zone] for zone in zones]
    for free, ways in branch.states.items():
        states[tuple([sum([free[i] for i in indices]) for indices in members])] += ways


def _steps(formula: Formula, branch: _Branch, group: _Group) -> int:
    roomiest = map(max, zip(*branch.states, strict=True))
    terms = sum(1 for _ in counts_in(formula))
    per_split = len(branch.states) + len(branch.zones) + terms * _STEPS_TO_SIMPLIFY_A_TERM
    return _number_of_splits(roomiest, group.copies) * per_split


def _number_of_splits(free: Iterable[int], copies: int) -> int:
    by_total = [1]
    for room in free:
        totals = range(min(len(by_total) + room, copies + 1))
        by_total = [sum(by_total[max(0, total - room) : total + 1]) for total in totals]
    return sum(by_total)
