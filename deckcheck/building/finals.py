"""Seeded games, which settle what the ratings leave close. Each list of finalists is best first."""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

from deckcheck.cards.card import Card
from deckcheck.decklist.deck import deck_of
from deckcheck.formats.rules import FormatOnDay
from deckcheck.simulation.decks import playable
from deckcheck.simulation.runs import simulate_match
from deckcheck.simulation.workers import Progress

Copies = Counter[Card]

_GAMES = 360  # In all. Evenness is a finer question than strength, and gets more.
_GAMES_FOR_EVENNESS = 600
_SEED = 1
_A_PLACE = 0.02  # In wins: how much a finalist must gain to pass one that is rated higher.


class Evenness(NamedTuple):
    team: int
    lead: float  # Over half of the games, in the most one-sided of its matches.
    leader: int


def the_best(decks: Sequence[Copies], rules: FormatOnDay, progress: Progress) -> int:
    pairs = list(combinations(range(len(decks)), 2))
    rates = _win_rates([(decks[a], decks[b]) for a, b in pairs], _GAMES, rules, progress)
    scores = [-_A_PLACE * place * (len(decks) - 1) for place in range(len(decks))]
    for (one, other), rate in zip(pairs, rates, strict=True):
        scores[one] += rate
        scores[other] += 1 - rate
    return scores.index(max(scores))


def the_most_even(
    teams: Sequence[Sequence[Copies]], rules: FormatOnDay, progress: Progress
) -> Evenness:
    pairs = list(combinations(range(len(teams[0])), 2))
    every = [(team[a], team[b]) for team in teams for a, b in pairs]
    rates = iter(_win_rates(every, min(_GAMES * len(teams), _GAMES_FOR_EVENNESS), rules, progress))
    results = []
    for place in range(len(teams)):
        leads = {pair: next(rates) - 0.5 for pair in pairs}
        widest = max(leads, key=lambda pair: abs(leads[pair]))
        results.append(Evenness(place, abs(leads[widest]), widest[leads[widest] < 0]))
    return min(results, key=lambda each: each.lead + _A_PLACE * each.team / 2)


def _win_rates(
    matches: Sequence[tuple[Copies, Copies]], games: int, rules: FormatOnDay, progress: Progress
) -> list[float]:
    rates = []
    for done, match in enumerate(matches, 1):
        one, other = (playable("", deck_of(copies), rules) for copies in match)
        report = simulate_match(one, other, max(games // len(matches), 2), _SEED, lambda *_: None)
        rates.append(report.win_rate.estimate)
        progress(done, len(matches))
    return rates
