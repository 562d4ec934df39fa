"""Count the exact chance of a formula, by placing one group of cards at a time in the deck.

`Opening.chance` calls this. The formula's windows cut the deck into zones. A state is what is left
of the formula, together with the number of free places in each zone. Equal states merge, and zones
merge once the formula no longer tells them apart.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import pairwise
from math import comb
from typing import NamedTuple

from deckcheck.odds.formula import Count, Formula, Window, counts_in, replace_counts
from deckcheck.support import DeckcheckError

MAX_STEPS = 2_500_000
_STEPS_TO_SIMPLIFY_A_TERM = 8

Zone = frozenset[Window]  # The places of the deck that lie in exactly these windows.
Places = tuple[int, ...]  # A number for each zone.
States = dict[Places, int]  # The number of ways to reach each combination of free places.


class Budget:
    """A limit on the work that counting may do.

    Work is charged before it is done, so a hopeless query is refused rather than run.
    """

    def __init__(self, steps: int = MAX_STEPS) -> None:
        self._limit = self._left = steps

    def charge(self, steps: int) -> None:
        """Take steps from the budget, and raise `DeckcheckError` if too few are left."""
        self._left -= steps
        if self._left < 0:
            raise DeckcheckError(
                f"this needs more than the limit of {self._limit:,} steps to count exactly; "
                "ask about fewer cards or fewer different turns"
            )


class _Group(NamedTuple):
    """A set of piles that every term of the formula treats alike."""

    piles: int  # A bit mask.
    copies: int


class _Branch(NamedTuple):
    """The zones and the states that go with one partly settled formula."""

    zones: Sequence[Zone]
    states: States


def chance(formula: Formula, copies: Sequence[int], budget: Budget | None = None) -> Fraction:
    """Return the chance that the formula holds for a shuffled deck.

    `copies` gives the size of each pile, and together the piles are the whole deck.
    """
    budget = budget or Budget()
    groups = _group_piles(formula, copies)
    # Placing an empty group settles the terms that always hold, or never can.
    formula = _remaining_formula(formula, _Group(0, 0), {}, groups)
    if isinstance(formula, bool):
        return Fraction(formula)
    branches: dict[Formula, _Branch] = {formula: _initial_branch(formula)}
    unplaced, favourable, possible = sum(copies), 0, 1
    for index, group in enumerate(groups):
        arrangements = comb(unplaced, group.copies)
        won, branches = _place_group(group, groups[index + 1 :], branches, unplaced, budget)
        favourable = favourable * arrangements + won
        possible *= arrangements
        unplaced -= group.copies
    return Fraction(favourable, possible)


def _group_piles(formula: Formula, copies: Sequence[int]) -> list[_Group]:
    """Split the piles that the formula counts into groups that every term treats alike.

    The groups are in the order of the terms, so that terms are settled one after another.
    """
    masks: list[int] = []
    seen = 0
    for piles in dict.fromkeys(count.piles for count in counts_in(formula)):
        masks = [part for mask in masks for part in (mask & piles, mask & ~piles) if part]
        if new_piles := piles & ~seen:
            masks.append(new_piles)
        seen |= piles
    return [
        _Group(mask, sum(size for index, size in enumerate(copies) if mask >> index & 1))
        for mask in masks
    ]


def _initial_branch(formula: Formula) -> _Branch:
    """Return the branch from which counting starts, with every place of every zone free."""
    windows = {count.window for count in counts_in(formula)}
    sizes: dict[Zone, int] = defaultdict(int)
    for start, stop in pairwise(sorted({edge for window in windows for edge in window})):
        zone = frozenset(
            window for window in windows if window.start <= start and stop <= window.stop
        )
        if zone:
            sizes[zone] += stop - start
    return _Branch(list(sizes), {tuple(sizes.values()): 1})


def _place_group(
    group: _Group,
    later: Sequence[_Group],
    branches: Mapping[Formula, _Branch],
    unplaced: int,
    budget: Budget,
) -> tuple[int, dict[Formula, _Branch]]:
    """Place a group's cards in every branch.

    Return the number of ways that make the formula true, and the branches that are still unsettled.
    `later` holds the groups still to come, and `unplaced` is the number of free places in the whole
    deck.
    """
    budget.charge(
        sum(_estimate_steps(formula, branch, group) for formula, branch in branches.items())
    )
    won = 0
    following: dict[Formula, _Branch] = {}
    for formula, branch in branches.items():
        for rest, states in _count_outcomes(formula, branch, group, later, unplaced).items():
            if rest is True:
                won += sum(states.values())
            elif rest is not False:
                _merge_branch(_Branch(branch.zones, states), rest, following)
    return won, following


def _count_outcomes(
    formula: Formula, branch: _Branch, group: _Group, later: Sequence[_Group], unplaced: int
) -> dict[Formula, States]:
    """Place a group's cards in one branch, and return the new states for each formula left."""
    outcomes: dict[Formula, States] = defaultdict(lambda: defaultdict(int))
    windows = {count.window for count in counts_in(formula) if count.piles & group.piles}
    # Simplifying the formula is slow, so it is done once for each tally of copies by window.
    by_tally: dict[Places, States] = {}
    by_split: dict[Places, States] = {}
    for free, ways in branch.states.items():
        elsewhere = unplaced - sum(free)
        # The ways so far, times the ways to put each number of copies outside every zone.
        ways_by_outside = [ways * comb(elsewhere, outside) for outside in range(group.copies + 1)]
        for split, left, ways_inside, outside in _splits(free, group.copies):
            if (states := by_split.get(split)) is None:
                landed = {
                    window: sum(
                        copies
                        for copies, zone in zip(split, branch.zones, strict=True)
                        if window in zone
                    )
                    for window in windows
                }
                tally = tuple(landed.values())
                if tally not in by_tally:
                    by_tally[tally] = outcomes[_remaining_formula(formula, group, landed, later)]
                states = by_split[split] = by_tally[tally]
            if ways_by_outside[outside]:
                states[left] += ways_inside * ways_by_outside[outside]
    return outcomes


@lru_cache(maxsize=1 << 13)
def _splits(free: Places, copies: int) -> list[tuple[Places, Places, int, int]]:
    """List every way to share out copies among zones that have these free places.

    Each result holds the copies in each zone, the places then left in each, the number of ways to
    pick those places, and the number of copies that go in no zone.
    """
    if not free:
        return [((), (), 1, copies)]
    return [
        ((here, *split), (free[0] - here, *left), comb(free[0], here) * ways, outside)
        for here in range(min(free[0], copies) + 1)
        for split, left, ways, outside in _splits(free[1:], copies - here)
    ]


def _remaining_formula(
    formula: Formula, group: _Group, landed: Mapping[Window, int], later: Sequence[_Group]
) -> Formula:
    """Return what is left of the formula once `landed` copies of a group are in each window."""

    def rewrite(count: Count) -> Formula:
        """Return what the term still needs, or True or False if it is settled."""
        if group.piles and not count.piles & group.piles:
            return count
        least = count.least - landed.get(count.window, 0)
        if least <= 0:
            return count.wanted
        to_come = sum(other.copies for other in later if other.piles & count.piles)
        if least > min(to_come, count.window.stop - count.window.start):
            return not count.wanted
        return Count(count.piles & ~group.piles, count.window, least, count.wanted)

    return replace_counts(formula, rewrite)


def _merge_branch(branch: _Branch, formula: Formula, into: dict[Formula, _Branch]) -> None:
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
    members = [[i for i, joined in enumerate(coarser) if joined == zone] for zone in zones]
    for free, ways in branch.states.items():
        states[tuple([sum([free[i] for i in indices]) for indices in members])] += ways


def _estimate_steps(formula: Formula, branch: _Branch, group: _Group) -> int:
    """Estimate the work of placing a group in a branch, in the steps that a `Budget` counts."""
    roomiest = map(max, zip(*branch.states, strict=True))
    terms = sum(1 for _ in counts_in(formula))
    per_split = len(branch.states) + len(branch.zones) + terms * _STEPS_TO_SIMPLIFY_A_TERM
    return _number_of_splits(roomiest, group.copies) * per_split


def _number_of_splits(free: Iterable[int], copies: int) -> int:
    """Return how many results `_splits` would give, without listing them."""
    by_total = [1]
    for room in free:
        totals = range(min(len(by_total) + room, copies + 1))
        by_total = [sum(by_total[max(0, total - room) : total + 1]) for total in totals]
    return sum(by_total)
