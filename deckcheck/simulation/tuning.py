"""The search for the best one-card swaps."""

from collections import Counter
from collections.abc import Callable, Sequence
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
_ROUNDS = (24, 12, 6)  # Each plays one in so many of the games, and keeps the better half.
_PAIRING, _FINAL = 3, 1
_CUTS, _ADDITIONS, _WINNERS = 2, 3, 3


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
) -> list[Swap]:
    """The best first. `swapped` gives None for a swap that breaks a rule."""
    race = _Race(deck, games, seed, progress)
    cuts = {card: _without(deck, card) for card in _cuts(deck)}
    additions = {card: _with(deck, card, rules) for card in _additions(deck, rules)}
    best_additions = race.leaders(additions)
    pairs = {
        (cut, added): version
        for cut in race.leaders(cuts)[:_CUTS]
        for added, version in _legal(cut, best_additions, swapped)
    }
    winners = list(race.round(pairs, _PAIRING))[:_WINNERS]
    effects = race.round({pair: pairs[pair] for pair in winners}, _FINAL)
    return [Swap(*pair, effect) for pair, effect in effects.items()]


def _legal(
    cut: Card, additions: Sequence[Card], swapped: Callable[[Card, Card], PlayableDeck | None]
) -> list[tuple[Card, PlayableDeck]]:
    versions = ((card, swapped(cut, card)) for card in additions if card.name != cut.name)
    return [(card, version) for card, version in versions if version][:_ADDITIONS]


def _cuts(deck: PlayableDeck) -> list[Card]:
    """A card that is not played in full may be worth more than the games can show."""
    starters = sum(card.is_starter for card in deck.cards)
    cards = sorted(set(deck.cards), key=str)
    return [card for card in cards if not gaps(card) and (starters > 1 or not card.is_starter)]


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


def _with(deck: PlayableDeck, card: Card, rules: FormatOnDay) -> PlayableDeck:
    """One card too many, as are all that it is ranked among."""
    beneath = {**deck.basics_beneath, card: rules.cards.basics_beneath(card)}
    return replace(deck, cards=[*deck.cards, card], basics_beneath=beneath)


class _Race:
    def __init__(self, deck: PlayableDeck, games: int, seed: int, progress: Progress) -> None:
        self._deck, self._games, self._seed, self._progress = deck, games, seed, progress
        self._played = self._rounds = 0

    def leaders(self, versions: dict[Card, PlayableDeck]) -> list[Card]:
        gains = dict.fromkeys(versions, 0.0)
        for share in _ROUNDS:
            for card, effect in self.round({card: versions[card] for card in gains}, share).items():
                gains[card] += effect.change.estimate / share
            ranked = sorted(gains, key=lambda card: -gains[card])
            gains = {card: gains[card] for card in ranked[: max(len(ranked) // 2, 2 * _ADDITIONS)]}
        return list(gains)

    def round(self, versions: dict[Key, PlayableDeck], share: int) -> dict[Key, SwapResult]:
        """On fresh games, the best first."""
        games = range(self._played, self._played + max(self._games // share, 2))
        before, rounds = self._rounds, 2 * len(_ROUNDS) + 2
        self._played, self._rounds = games.stop, before + 1

        def progress(done: int, total: int) -> None:
            self._progress(before * total + done, rounds * total)

        effects = compare_versions(self._deck, list(versions.values()), games, self._seed, progress)
        return dict(
            sorted(zip(versions, effects, strict=True), key=lambda e: -e[1].change.estimate)
        )
