"""Versions of a list played on the same shuffles, so that what differs is the cards."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from deckcheck.cards.card import Card
from deckcheck.game.library import CardDefinition
from deckcheck.game.roles.searches import searches_of
from deckcheck.simulation.decks import PlayableDeck, Purpose, seats_for
from deckcheck.simulation.estimates import Estimate, paired_change, proportion
from deckcheck.simulation.games import Seat, goes_first_alone, meets_its_goal, seed_of
from deckcheck.simulation.replay import GamesDifferError, Recorder, Replayer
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
    base, *versions = seats_for(Purpose.GOAL_ALONE, *decks)
    finders = [_finders_of_new_cards(version, base) for version in versions]
    for number in numbers:
        first = goes_first_alone(base, number)
        play = partial(
            meets_its_goal, format=decks[0].format, seed=seed_of(seed, offset + number), first=first
        )
        recorder = Recorder(base.agent)
        base_met = play(base._replace(agent=recorder))
        for index, version in enumerate(versions):
            try:
                met = play(version._replace(agent=Replayer(recorder.decisions, finders[index])))
            except GamesDifferError:
                met = play(version)
            tally[_Pair(index, first, base_met, met)] += 1
    return tally


def _finders_of_new_cards(version: Seat, base: Seat) -> set[CardDefinition]:
    """Return the version's cards that can search the deck for a card that the base list lacks."""
    old_cards = {definition.card for definition in base.deck}
    new_cards = {definition.card for definition in version.deck} - old_cards
    return {
        definition
        for definition in set(version.deck)
        for search in searches_of(definition.card)
        if not search.attack and any(map(search.move.cards.admit, new_cards))
    }
