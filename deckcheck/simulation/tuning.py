"""The search for the best one-card swaps."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import replace
from itertools import islice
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
_ROUNDS = (8, 4)  # Each plays one in so many of the games, and keeps the better half.
_FINAL = 1
_CUTS, _WINNERS = 2, 3


class Wishes(NamedTuple):
    locked: Collection[str] = ()  # The names of cards that must not be cut.
    to_try: Sequence[Card] = ()  # Each is measured, however it does.


class Swap(NamedTuple):
    cut: Card
    added: Card
    effect: SwapResult  # On games that had no part in choosing it.


def staples(rules: FormatOnDay) -> list[Card]:
    """Common cards that search or draw, in prints that the format allows."""
    prints = (rules.newest_legal_print(name) for name in _STAPLES)
    return [card for card in prints if card and not gaps(card)]


def best_swaps(
    deck: PlayableDeck,
    rules: FormatOnDay,
    swapped: Callable[[Card, Card], PlayableDeck | None],
    games: int,
    seed: int,
    progress: Progress,
    wishes: Wishes,
) -> list[Swap]:
    """The best first. `swapped` gives None for a swap that breaks a rule.

    The cuts are ranked first. Each addition then takes the best cut's place in the shuffles, so
    that few games differ by anything but that card.
    """
    race = _Race(deck, games, seed, progress)
    cuts = race.leaders({card: _without(deck, card) for card in _cuts(deck, wishes.locked)})

    def with_the_best_cut(additions: Iterable[Card]) -> dict[tuple[Card, Card], PlayableDeck]:
        versions: dict[tuple[Card, Card], PlayableDeck] = {}
        for added in additions:
            tried = (((cut, added), swapped(cut, added)) for cut in cuts if cut.name != added.name)
            versions |= islice(((pair, version) for pair, version in tried if version), 1)
        return versions

    versions = with_the_best_cut(_additions(deck, rules))
    useful = {pair: each for pair, each in versions.items() if pair[1] not in _idle(each)}
    finalists = {pair: versions[pair] for pair in race.leaders(useful or versions)[:_WINNERS]}
    effects = race.round(finalists | with_the_best_cut(wishes.to_try), _FINAL)
    return [Swap(*pair, effect) for pair, effect in effects.items()]


def _cuts(deck: PlayableDeck, locked: Collection[str]) -> list[Card]:
    """A card that is not played in full may be worth more than the games can show."""
    starters, spare = (
        sum(card.is_starter for card in deck.cards),
        Counter(deck.cards) - Counter(deck.hand),
    )
    cards = [
        card
        for card in sorted(spare, key=lambda card: (-spare[card], str(card)))
        if not (gaps(card) or card.name in locked or (starters == 1 and card.is_starter))
    ]
    # Cards that do nothing for the goal are all alike to it, but a Basic may be a bad start.
    idle = _idle(deck)
    blanks = [card for card in cards if card in idle and not (card.is_pokemon or card.provides)]
    if len(blanks) < _CUTS:
        return cards
    return blanks[:_CUTS] + [card for card in cards if card in idle and card.is_starter]


def _idle(deck: PlayableDeck) -> set[Card]:
    return {each.card for each in deck.plan().idle}


def _additions(deck: PlayableDeck, rules: FormatOnDay) -> list[Card]:
    copies = Counter(card.name for card in deck.cards)
    most = rules.format.copies or len(deck.cards)
    own = (
        c for c in sorted(set(deck.cards), key=str) if c.is_basic_energy or copies[c.name] < most
    )
    return [*own, *(card for card in staples(rules) if not copies[card.name])]


def _without(deck: PlayableDeck, card: Card) -> PlayableDeck:
    cards = [*deck.cards, _BLANK]
    cards.remove(card)
    return replace(deck, cards=cards, basics_beneath={**deck.basics_beneath, _BLANK: ()})


class _Race:
    def __init__(self, deck: PlayableDeck, games: int, seed: int, progress: Progress) -> None:
        self._deck, self._games, self._seed, self._progress = deck, games, seed, progress
        self._played = self._rounds = 0

    def leaders(self, versions: dict[Key, PlayableDeck]) -> list[Key]:
        """All of them, the best first. Those that fall behind play no more games."""
        gains, running = dict.fromkeys(versions, 0.0), list(versions)
        dropped: list[Key] = []
        for share in _ROUNDS:
            for key, effect in self.round({key: versions[key] for key in running}, share).items():
                gains[key] += effect.change.estimate / share
            running.sort(key=lambda key: -gains[key])
            kept = max(len(running) // 2, _WINNERS)
            running, dropped = running[:kept], running[kept:] + dropped
        return running + dropped

    def round(self, versions: dict[Key, PlayableDeck], share: int) -> dict[Key, SwapResult]:
        """On fresh games, the best first."""
        if not versions:
            return {}
        games = range(self._played, self._played + max(self._games // share, 2))
        before, rounds = self._rounds, 2 * len(_ROUNDS) + 1
        self._played, self._rounds = games.stop, before + 1

        def progress(done: int, total: int) -> None:
            self._progress(before * total + done, rounds * total)

        effects = compare_versions(self._deck, list(versions.values()), games, self._seed, progress)
        return dict(
            sorted(zip(versions, effects, strict=True), key=lambda e: -e[1].change.estimate)
        )
