"""Seeded games, which settle what the ratings leave close. Each list of finalists is best first."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import chain, combinations
from typing import NamedTuple

from deckcheck.cards.card import Card
from deckcheck.decklist.deck import deck_of
from deckcheck.formats.rules import FormatOnDay
from deckcheck.simulation.decks import PlayableDeck, Purpose, playable, seats_for
from deckcheck.simulation.estimates import Estimate, proportion
from deckcheck.simulation.games import meets_its_goal, seed_of, whole_game
from deckcheck.simulation.goals import attack_goal
from deckcheck.simulation.workers import Progress, in_batches

Copies = Counter[Card]

BY_TURN = 5
_GAMES = 200  # In all. Evenness is a finer question than strength, and gets more.
_GAMES_FOR_EVENNESS = 240
OPENINGS = 100  # For each attacker.
_BATCH = 10
_SEED = 1
_A_PLACE = 0.02  # In wins: how much a finalist must gain to pass one that is rated higher.


class Evenness(NamedTuple):
    team: int
    lead: float  # Over half of the games, in the most one-sided of its matches.
    leader: int
    games: int  # Of that match.


def by_strength(decks: Sequence[Copies], rules: FormatOnDay, progress: Progress) -> list[int]:
    """The decks' indexes, from the one that wins most against the others."""
    pairs = list(combinations(range(len(decks)), 2))
    rates, _ = _win_rates([(decks[a], decks[b]) for a, b in pairs], _GAMES, rules, progress)
    scores = [-_A_PLACE * place * (len(decks) - 1) for place in range(len(decks))]
    for (one, other), rate in zip(pairs, rates, strict=True):
        scores[one] += rate
        scores[other] += 1 - rate
    return sorted(range(len(decks)), key=lambda index: -scores[index])


def the_most_even(
    teams: Sequence[Sequence[Copies]], rules: FormatOnDay, progress: Progress
) -> Evenness:
    pairs = list(combinations(range(len(teams[0])), 2))
    every = [(team[a], team[b]) for team in teams for a, b in pairs]
    found, games = _win_rates(every, min(_GAMES * len(teams), _GAMES_FOR_EVENNESS), rules, progress)
    rates, results = iter(found), []
    for place in range(len(teams)):
        leads = {pair: next(rates) - 0.5 for pair in pairs}
        widest = max(leads, key=lambda pair: abs(leads[pair]))
        results.append(Evenness(place, abs(leads[widest]), widest[leads[widest] < 0], games))
    return min(results, key=lambda each: each.lead + _A_PLACE * each.team / 2)


def attack_rate(copies: Copies, attacker: Card, rules: FormatOnDay) -> Estimate:
    """Return how often the Pokémon attacks by turn `BY_TURN`, when the pilot plays for that."""
    goal = attack_goal(attacker.name, attacker.name, "", BY_TURN)
    deck = replace(playable("", deck_of(copies), rules), goal=goal)
    met = sum(in_batches(partial(_met, deck), OPENINGS, _BATCH, lambda *_: None))
    return proportion(met, OPENINGS)


def _met(deck: PlayableDeck, numbers: range) -> int:
    (side,) = seats_for(Purpose.GOAL_ALONE, deck)
    return sum(
        meets_its_goal(side, deck.format, seed_of(_SEED, number), first=number % 2 == 0)
        for number in numbers
    )


def _win_rates(
    matches: Sequence[tuple[Copies, Copies]], games: int, rules: FormatOnDay, progress: Progress
) -> tuple[list[float], int]:
    """The first deck's in each match, and how many games each match had."""
    if not matches:
        return [], 0
    each = max(games // len(matches) // _BATCH, 1) * _BATCH
    decks = [[playable("", deck_of(copies), rules) for copies in match] for match in matches]
    batches = in_batches(partial(_wins, decks, each), each * len(matches), _BATCH, progress)
    wins = list(chain.from_iterable(batches))
    return [sum(wins[start : start + each]) / each for start in range(0, len(wins), each)], each


def _wins(matches: Sequence[Sequence[PlayableDeck]], each: int, numbers: range) -> list[bool]:
    """The numbers run through the matches in turn, and a batch lies within one."""
    decks = matches[numbers.start // each]
    mine, theirs = seats_for(Purpose.WHOLE_GAME, *decks)
    games = (whole_game((mine, theirs), decks[0].format, seed_of(_SEED, n % each)) for n in numbers)
    return [bool(game.outcome and game.outcome.winner == 0) for game in games]
