"""The chance of any of G four-card groups in a kept hand, by deckcheck and by icepool."""

import statistics
import time
from fractions import Fraction

BASICS = 10


def by_icepool(groups):
    import icepool

    class AnyGroup(icepool.MultisetEvaluator):
        def next_state(self, state, order, outcome, count):
            kept, hit = state or (False, False)
            is_basic, is_group = outcome == 0, 0 < outcome <= groups
            return kept or (is_basic and count > 0), hit or (is_group and count > 0)

    start = time.perf_counter()
    piles = [BASICS, *[4] * groups, 60 - BASICS - 4 * groups]
    die = AnyGroup().evaluate(icepool.Deck(dict(enumerate(piles))).deal(7))
    hits, blanks = die.quantity((True, True)), die.quantity((True, False))
    return Fraction(hits, hits + blanks), time.perf_counter() - start


def by_deckcheck(groups):
    from deckcheck.cards.card import Card, Kind
    from deckcheck.odds import counting
    from deckcheck.odds.opening import Opening, Pile
    from deckcheck.odds.query import parse_query

    names = [f"Card {letter}" for letter in "ABCDEFGHIJ"[:groups]]
    piles = [
        Pile(Card("Basic", Kind.BASIC), BASICS, True),
        *(Pile(Card(name, Kind.ITEM), 4, False) for name in names),
        Pile(Card("Rest", Kind.ITEM), 60 - BASICS - 4 * groups, False),
    ]
    counting._splits.cache_clear()
    start = time.perf_counter()
    opening = Opening(piles)
    answer = parse_query(" or ".join(names), opening).chance(opening)
    return answer, time.perf_counter() - start


def speed_ratios():
    """Cold caches on both sides; deckcheck's time includes parsing the query."""
    ratios = {}
    for groups in (3, 6, 10):
        runs = [(by_icepool(groups), by_deckcheck(groups)) for _ in range(15)]
        assert all(theirs[0] == ours[0] for theirs, ours in runs)
        theirs, ours = (statistics.median(run[side][1] for run in runs) for side in (0, 1))
        ratios[groups] = theirs / ours
    return ratios
