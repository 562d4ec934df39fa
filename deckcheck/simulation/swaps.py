"""Compare versions of a list on the same shuffles, so that only the cards differ.

`simulate --swap` calls this, and so does `tuning`.
"""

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
from deckcheck.simulation.games import Seat, game_seed_for, goes_first_alone, meets_its_goal
from deckcheck.simulation.replay import Recorder, Replayer
from deckcheck.simulation.runs import GoalRate
from deckcheck.simulation.workers import Progress, run_in_batches

_GAMES_PER_BATCH = 40  # This counts the games of all the versions together.


class SwapResult(NamedTuple):
    """How often the goal is met before and after a change, and the difference."""

    base: GoalRate
    after: Estimate
    change: Estimate

    @property
    def verdict(self) -> str:
        """Say whether the change is better or worse, if its interval excludes zero."""
        if self.change.low > 0:
            return "better"
        return "worse" if self.change.high < 0 else "no clear difference"


class _PairedGame(NamedTuple):
    """Whether the base list and one other version met the goal on the same shuffle."""

    version: int
    went_first: bool
    base_met: bool
    met: bool


def compare_versions(
    base: PlayableDeck, others: Sequence[PlayableDeck], games: range, seed: int, progress: Progress
) -> list[SwapResult]:
    """Measure how much more often each of `others` meets the goal than `base` does.

    `games` are the numbers of the games to play, so that a later run can have fresh ones.
    """
    play = partial(
        _play_batch, [base, *(_align_shuffles(other, base) for other in others)], seed, games.start
    )
    batch_size = max(_GAMES_PER_BATCH // (len(others) + 1), 2)
    tally = sum(run_in_batches(play, len(games), batch_size, progress), Counter[_PairedGame]())
    results = []
    for index in range(len(others)):
        pairs = [pair for pair in tally if pair.version == index]
        base_games: Counter[tuple[bool, bool]] = Counter()
        for pair in pairs:
            base_games[pair.went_first, pair.base_met] += tally[pair]
        gained = sum(tally[pair] for pair in pairs if pair.met and not pair.base_met)
        lost = sum(tally[pair] for pair in pairs if pair.base_met and not pair.met)
        after = proportion(sum(tally[pair] for pair in pairs if pair.met), len(games))
        change = paired_change(gained, lost, len(games))
        results.append(SwapResult(GoalRate.from_counts(base_games), after, change))
    return results


def _align_shuffles(version: PlayableDeck, base: PlayableDeck) -> PlayableDeck:
    """Return the version with each added card in a cut card's place in every shuffle.

    Its games then differ from those of `base` only once that place comes up.
    """
    replaced: dict[Card, list[Card]] = {}
    for added, cut in zip(
        _cards_only_in(version, base), _cards_only_in(base, version), strict=False
    ):
        replaced.setdefault(added, []).append(cut)
    return replace(version, replaced=replaced)


def _cards_only_in(deck: PlayableDeck, other: PlayableDeck) -> list[Card]:
    """Return the copies that `deck` has and `other` lacks."""
    return sorted((Counter(deck.cards) - Counter(other.cards)).elements(), key=str)


def _play_batch(
    decks: Sequence[PlayableDeck], seed: int, offset: int, numbers: range
) -> Counter[_PairedGame]:
    """Play each game with the first deck and then with every other, and count the outcomes."""
    tally: Counter[_PairedGame] = Counter()
    base, *versions = seats_for(Purpose.GOAL_ALONE, *decks)
    finders = [_finders_of_new_cards(version, base) for version in versions]
    for number in numbers:
        first = goes_first_alone(base, number)
        play = partial(
            meets_its_goal,
            format=decks[0].format,
            seed=game_seed_for(seed, offset + number),
            first=first,
        )
        recorder = Recorder(base.agent)
        base_met = play(base._replace(agent=recorder))
        for index, version in enumerate(versions):
            replayer = Replayer(recorder.decisions, finders[index], version.agent)
            met = play(version._replace(agent=replayer))
            tally[_PairedGame(index, first, base_met, met)] += 1
    return tally


def _finders_of_new_cards(version: Seat, base: Seat) -> set[CardDefinition]:
    """Return the version's cards that can search the deck for a card that the base list lacks."""
    old_cards = {definition.card for definition in base.deck}
    new_cards = {definition.card for definition in version.deck} - old_cards
    return {
        definition
        for definition in set(version.deck)
        for search in searches_of(definition.card)
        if not search.attack and any(map(search.move.cards.matches, new_cards))
    }
