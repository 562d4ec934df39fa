"""Play seeded games to choose among the decks that `builder` rates close to each other.

Every list of finalists that is passed in has the highest rated first.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import chain, combinations
from typing import NamedTuple

from deckcheck.cards.card import Card
from deckcheck.decklist.deck import deck_of
from deckcheck.formats.rules import FormatOnDay
from deckcheck.simulation.decks import PlayableDeck, Purpose, make_playable, seats_for
from deckcheck.simulation.estimates import Estimate, proportion
from deckcheck.simulation.games import game_seed_for, meets_its_goal, play_whole_game
from deckcheck.simulation.goals import attack_goal
from deckcheck.simulation.workers import Progress, run_in_batches

Copies = Counter[Card]

BY_TURN = 5  # An attacker is in time if it attacks by this turn.
TRIAL_GAMES = 100  # The number of trial games for each attacker.
# These are totals over all matches. Evenness is a finer question than strength, so it gets more.
_GAMES = 200
_GAMES_FOR_EVENNESS = 240
_BATCH_SIZE = 10
_SEED = 1
_HANDICAP_PER_RANK = 0.02  # The win rate that a finalist must gain to pass one rated higher.


class Evenness(NamedTuple):
    """The result of the most one-sided match between two decks of one team."""

    team: int  # The team's index among the finalists.
    lead: float  # How far the winner's win rate is above one half.
    leader: int  # The winner's index within the team.
    games: int  # The number of games in the match.


def rank_by_strength(decks: Sequence[Copies], rules: FormatOnDay, progress: Progress) -> list[int]:
    """Play each deck against all the others, and return their indexes with the strongest first."""
    pairs = list(combinations(range(len(decks)), 2))
    matches = [(decks[first], decks[second]) for first, second in pairs]
    rates, _ = _play_matches(matches, _GAMES, rules, progress)
    scores = [-_HANDICAP_PER_RANK * rank * (len(decks) - 1) for rank in range(len(decks))]
    for (first, second), rate in zip(pairs, rates, strict=True):
        scores[first] += rate
        scores[second] += 1 - rate
    return sorted(range(len(decks)), key=lambda index: -scores[index])


def find_most_even_team(
    teams: Sequence[Sequence[Copies]], rules: FormatOnDay, progress: Progress
) -> Evenness:
    """Play each team's decks against each other, and return the result of the most even team."""
    pairs = list(combinations(range(len(teams[0])), 2))
    matches = [(team[first], team[second]) for team in teams for first, second in pairs]
    total_games = min(_GAMES * len(teams), _GAMES_FOR_EVENNESS)
    rates, games_per_match = _play_matches(matches, total_games, rules, progress)
    remaining_rates = iter(rates)
    results = []
    for index in range(len(teams)):
        leads = {pair: next(remaining_rates) - 0.5 for pair in pairs}
        (first, second), lead = max(leads.items(), key=lambda item: abs(item[1]))
        leader = second if lead < 0 else first
        results.append(Evenness(index, abs(lead), leader, games_per_match))
    return min(results, key=lambda result: result.lead + _HANDICAP_PER_RANK * result.team / 2)


def measure_attack_rate(copies: Copies, attacker: Card, rules: FormatOnDay) -> Estimate:
    """Return how often the Pokémon attacks by turn `BY_TURN`, when the pilot plays for that."""
    goal = attack_goal(attacker.name, attacker.name, "", BY_TURN)
    deck = replace(make_playable("", deck_of(copies), rules), goal=goal)
    met = sum(
        run_in_batches(partial(_count_goals_met, deck), TRIAL_GAMES, _BATCH_SIZE, lambda *_: None)
    )
    return proportion(met, TRIAL_GAMES)


def _count_goals_met(deck: PlayableDeck, numbers: range) -> int:
    """Play the numbered games, going first in every other one, and count the goals met."""
    (side,) = seats_for(Purpose.GOAL_ALONE, deck)
    return sum(
        meets_its_goal(side, deck.format, game_seed_for(_SEED, number), first=number % 2 == 0)
        for number in numbers
    )


def _play_matches(
    matches: Sequence[tuple[Copies, Copies]], games: int, rules: FormatOnDay, progress: Progress
) -> tuple[list[float], int]:
    """Share about this many games among the matches, and play them.

    Return the first deck's win rate in each match, and the number of games that each match had.
    """
    if not matches:
        return [], 0
    per_match = max(games // len(matches) // _BATCH_SIZE, 1) * _BATCH_SIZE
    decks = [[make_playable("", deck_of(copies), rules) for copies in match] for match in matches]
    play = partial(_play_batch, decks, per_match)
    batches = run_in_batches(play, per_match * len(matches), _BATCH_SIZE, progress)
    wins = list(chain.from_iterable(batches))
    starts = range(0, len(wins), per_match)
    return [sum(wins[start : start + per_match]) / per_match for start in starts], per_match


def _play_batch(
    matches: Sequence[Sequence[PlayableDeck]], games_per_match: int, numbers: range
) -> list[bool]:
    """Play the numbered games, and return whether the first deck won each.

    The numbers run through the matches in turn, and a batch always lies within one match.
    """
    decks = matches[numbers.start // games_per_match]
    mine, theirs = seats_for(Purpose.WHOLE_GAME, *decks)
    wins = []
    for number in numbers:
        game = play_whole_game(
            (mine, theirs), decks[0].format, game_seed_for(_SEED, number % games_per_match)
        )
        wins.append(bool(game.outcome and game.outcome.winner == 0))
    return wins
