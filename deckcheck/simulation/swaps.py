"""Versions of a list played on the same shuffles, so that what differs is the cards."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from deckcheck.cards.card import Card
from deckcheck.simulation.decks import PlayableDeck, seats_for
from deckcheck.simulation.estimates import Estimate, paired_change, proportion
from deckcheck.simulation.games import first_turns, goes_first_alone, seed_of
from deckcheck.simulation.runs import GoalRate
from deckcheck.simulation.workers import Progress, in_batches

_GAMES_A_BATCH = 40  # Of all the versions together.


class SwapResult(NamedTuple):
    """Of a change, on the chance of the goal."""

    base: GoalRate
    after: Estimate
    change: Estimate

    @property
    def verdict(self) -> str:
        if self.change.low > 0:
            return "better"
        return "worse" if self.change.high < 0 else "no clear difference"


class _Pair(NamedTuple):
    version: int
    went_first: bool
    base_met: bool
    met: bool


def compare_versions(
    base: PlayableDeck, others: Sequence[PlayableDeck], games: range, seed: int, progress: Progress
) -> list[SwapResult]:
    """`games` are their numbers, so that a later run can have fresh ones."""
    play = partial(_play, [base, *(_paired(each, base) for each in others)], seed, games.start)
    size = max(_GAMES_A_BATCH // (len(others) + 1), 2)
    tally = sum(in_batches(play, len(games), size, progress), Counter[_Pair]())
    effects = []
    for index in range(len(others)):
        pairs = [pair for pair in tally if pair.version == index]
        base_games: Counter[tuple[bool, bool]] = Counter()
        for pair in pairs:
            base_games[pair.went_first, pair.base_met] += tally[pair]
        gained = sum(tally[pair] for pair in pairs if pair.met > pair.base_met)
        lost = sum(tally[pair] for pair in pairs if pair.met < pair.base_met)
        after = proportion(sum(tally[pair] for pair in pairs if pair.met), len(games))
        change = paired_change(gained, lost, len(games))
        effects.append(SwapResult(GoalRate.of(base_games), after, change))
    return effects


def _paired(version: PlayableDeck, base: PlayableDeck) -> PlayableDeck:
    """Each added card takes a cut card's place, so games differ only once that place comes up."""
    replaced: dict[Card, list[Card]] = {}
    for added, cut in zip(_extra(version, base), _extra(base, version), strict=False):
        replaced.setdefault(added, []).append(cut)
    return replace(version, replaced=replaced)


def _extra(deck: PlayableDeck, other: PlayableDeck) -> list[Card]:
    return sorted((Counter(deck.cards) - Counter(other.cards)).elements(), key=str)


def _play(decks: Sequence[PlayableDeck], seed: int, offset: int, numbers: range) -> Counter[_Pair]:
    tally: Counter[_Pair] = Counter()
    sides = seats_for(*decks)
    for number in numbers:
        own_seed, first = seed_of(seed, offset + number), goes_first_alone(sides[0], number)
        base, *others = (
            first_turns(side, decks[0].format, own_seed, 0, first=first).miss is None
            for side in sides
        )
        tally.update(_Pair(index, first, base, met) for index, met in enumerate(others))
    return tally
