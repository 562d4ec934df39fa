"""Search for the one-card swaps that help the goal most, for `simulate --tune`."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple, TypeVar

from deckcheck.cards.card import Card, Kind
from deckcheck.formats.rules import FormatOnDay
from deckcheck.game.library import gaps
from deckcheck.simulation.decks import PlayableDeck
from deckcheck.simulation.swaps import SwapResult, compare_versions
from deckcheck.simulation.workers import Progress

Key = TypeVar("Key")

_BLANK = Card("Blank", Kind.ITEM)
_STAPLES = (
    *("Buddy-Buddy Poffin", "Nest Ball", "Ultra Ball", "Poké Pad", "Pokégear 3.0", "Rare Candy"),
    *("Earthen Vessel", "Energy Search", "Switch", "Professor's Research", "Iono", "Arven"),
    *("Lillie's Determination", "Hilda", "Dawn", "Crispin"),
)
_ROUND_DIVISORS = (8, 4)  # A round plays the number of games divided by this.
_FINAL_DIVISOR = 1
_IDLE_CUTS_TRIED = 2
_FINALISTS = 3


class TuningOptions(NamedTuple):
    """The user's `--lock` and `--try` options."""

    locked: Collection[str] = ()  # The names of cards that must not be cut.
    to_try: Sequence[Card] = ()  # These additions are always measured and reported.


class Swap(NamedTuple):
    """One card cut and one added, with the effect on the goal."""

    cut: Card
    added: Card
    effect: SwapResult  # It is measured on games that had no part in choosing the swap.


def staples(rules: FormatOnDay) -> list[Card]:
    """Return common cards that search or draw, in prints that the format allows."""
    prints = (rules.newest_legal_print(name) for name in _STAPLES)
    return [card for card in prints if card and not gaps(card)]


def best_swaps(
    deck: PlayableDeck,
    rules: FormatOnDay,
    swapped: Callable[[Card, Card], PlayableDeck | None],
    games: int,
    seed: int,
    progress: Progress,
    wishes: TuningOptions,
) -> list[Swap]:
    """Find the best one-card swaps, and return them with the best first.

    `swapped(cut, added)` gives the changed deck, or None if the swap breaks a rule. The cuts are
    ranked first. Each addition then takes the best cut's place in the shuffles, so that few games
    differ by anything but that card.
    """
    contest = _Contest(deck, games, seed, progress)
    candidates = _candidate_cuts(deck, wishes.locked)
    cuts = contest.rank({card: _replace_with_blank(deck, card) for card in candidates})

    def pair_with_best_cut(additions: Iterable[Card]) -> dict[tuple[Card, Card], PlayableDeck]:
        versions = {}
        for added in additions:
            for cut in cuts:
                if cut.name != added.name and (version := swapped(cut, added)):
                    versions[cut, added] = version
                    break
        return versions

    versions = pair_with_best_cut(_candidate_additions(deck, rules))
    useful = {
        (cut, added): version
        for (cut, added), version in versions.items()
        if added not in _idle_cards(version)
    }
    finalists = {pair: versions[pair] for pair in contest.rank(useful or versions)[:_FINALISTS]}
    results = contest.play_round(finalists | pair_with_best_cut(wishes.to_try), _FINAL_DIVISOR)
    return [Swap(cut, added, result) for (cut, added), result in results.items()]


def _candidate_cuts(deck: PlayableDeck, locked: Collection[str]) -> list[Card]:
    """Return the cards that are worth trying to cut.

    A card that is not played in full is never cut, since it may do more than the games can show.
    """
    starters = sum(card.is_starter for card in deck.cards)
    spare = Counter(deck.cards) - Counter(deck.hand)
    cards = [
        card
        for card in sorted(spare, key=lambda card: (-spare[card], str(card)))
        if not (gaps(card) or card.name in locked or (starters == 1 and card.is_starter))
    ]
    # Cards that do nothing for the goal are all alike to it, but a Basic may be a bad start.
    idle = _idle_cards(deck)
    blanks = [card for card in cards if card in idle and not (card.is_pokemon or card.provides)]
    if len(blanks) < _IDLE_CUTS_TRIED:
        return cards
    return blanks[:_IDLE_CUTS_TRIED] + [card for card in cards if card in idle and card.is_starter]


def _idle_cards(deck: PlayableDeck) -> set[Card]:
    """Return the deck's cards that do nothing for its goal."""
    return {definition.card for definition in deck.plan().idle_cards}


def _candidate_additions(deck: PlayableDeck, rules: FormatOnDay) -> list[Card]:
    """Return the deck's cards of which another copy is allowed, and the staples that it lacks."""
    copies = Counter(card.name for card in deck.cards)
    limit = rules.format.copies or len(deck.cards)
    own_cards = sorted(set(deck.cards), key=str)
    more_copies = [card for card in own_cards if card.is_basic_energy or copies[card.name] < limit]
    return more_copies + [card for card in staples(rules) if not copies[card.name]]


def _replace_with_blank(deck: PlayableDeck, card: Card) -> PlayableDeck:
    """Return the deck with one copy of the card replaced by a card that does nothing."""
    cards = [*deck.cards, _BLANK]
    cards.remove(card)
    return replace(deck, cards=cards, basics_beneath={**deck.basics_beneath, _BLANK: ()})


class _Contest:
    """Rounds of games that compare versions with one deck, and drop the weaker half each time."""

    def __init__(self, deck: PlayableDeck, games: int, seed: int, progress: Progress) -> None:
        self._deck, self._games, self._seed, self._progress = deck, games, seed, progress
        self._games_played = self._rounds_played = 0

    def rank(self, versions: dict[Key, PlayableDeck]) -> list[Key]:
        """Return all the keys, the best version first. Those that fall behind stop playing."""
        gains, running = dict.fromkeys(versions, 0.0), list(versions)
        dropped: list[Key] = []
        for divisor in _ROUND_DIVISORS:
            results = self.play_round({key: versions[key] for key in running}, divisor)
            for key, result in results.items():
                gains[key] += result.change.estimate / divisor
            running.sort(key=lambda key: -gains[key])
            kept = max(len(running) // 2, _FINALISTS)
            running, dropped = running[:kept], running[kept:] + dropped
        return running + dropped

    def play_round(self, versions: dict[Key, PlayableDeck], divisor: int) -> dict[Key, SwapResult]:
        """Measure the versions on fresh games, and return their results with the best first."""
        if not versions:
            return {}
        games = range(self._games_played, self._games_played + max(self._games // divisor, 2))
        earlier_rounds = self._rounds_played
        all_rounds = 2 * len(_ROUND_DIVISORS) + 1  # For the cuts, the additions and the final.
        self._games_played = games.stop
        self._rounds_played += 1

        def progress(done: int, total: int) -> None:
            self._progress(earlier_rounds * total + done, all_rounds * total)

        results = compare_versions(self._deck, list(versions.values()), games, self._seed, progress)
        by_key = dict(zip(versions, results, strict=True))
        return dict(sorted(by_key.items(), key=lambda item: -item[1].change.estimate))
