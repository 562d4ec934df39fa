"""Count what an event's lists play: their archetypes, and each card's share and usual count.

The `usage` and `report` commands show these figures.
"""

from collections import Counter, defaultdict
from collections.abc import Sequence
from statistics import multimode
from typing import NamedTuple

from deckcheck.cards.card import Card, Category, Kind
from deckcheck.decklist.deck import Deck
from deckcheck.support import grouped

_STAGES = {Kind.BASIC: 0, Kind.STAGE_2: 2}  # Any other kind counts as stage 1.
_WEIGHT_PER_STAGE = 0.5
_WEIGHT_WITH_ABILITY = 0.7  # A Pokémon with an Ability is as likely to support as to attack.
_LOWER_STAGE_DIVISOR = 3  # A deck is seldom named for a Pokémon that it evolves.
_COMMON, _RARE = 0.5, 0.2  # These are the shares of the lists that play a card.


class PlayedList(NamedTuple):
    """The cards of one list, by name, reduced to what the usage figures need."""

    copies: Counter[str]
    categories: dict[str, Category]
    main_scores: dict[str, float]  # How much each Pokémon looks like the deck's main one.

    @classmethod
    def of(cls, deck: Deck) -> "PlayedList":
        """Count a deck's cards by name, and score each Pokémon as a candidate for its main one."""
        copies: Counter[str] = Counter()
        for entry in deck.entries:
            copies[entry.card.name] += entry.copies
        cards = {entry.card.name: entry.card for entry in deck.entries}
        lower_stages = {card.evolves_from for card in cards.values()}
        main_scores = {}
        for name, card in cards.items():
            if card.is_pokemon:
                main_scores[name] = copies[name] * _weight_as_main_pokemon(card)
                if name in lower_stages:
                    main_scores[name] /= _LOWER_STAGE_DIVISOR
        return cls(copies, {name: card.category for name, card in cards.items()}, main_scores)


class CardUsage(NamedTuple):
    """How many lists play one card, and how many copies they play."""

    name: str
    category: Category
    lists: int
    copies: int  # The total over all lists.
    usual_count: int  # The most common count among the lists that play it.


class Difference(NamedTuple):
    """A card that the user's list plays differently from the event's lists."""

    name: str
    mine: int  # The copies in the user's list.
    usual_count: int
    lists: int


class Usage(NamedTuple):
    """The usage figures of an event. Archetypes and cards are sorted with the most played first."""

    lists: int
    archetypes: dict[str, int]  # The number of lists of each archetype.
    cards: list[CardUsage]

    def differences(self, mine: PlayedList) -> list[Difference]:
        """Return the cards in which the user's list differs from the event's lists.

        These are the common cards of which it has an unusual count, its own less common cards
        with an unusual count, and all its cards that few lists play.
        """
        found = [
            Difference(card.name, mine.copies[card.name], card.usual_count, card.lists)
            for card in self.cards
            if card.lists >= _COMMON * self.lists and mine.copies[card.name] != card.usual_count
        ]
        by_name = {card.name: card for card in self.cards}
        for name, copies in mine.copies.items():
            usage = by_name.get(name)
            lists = usage.lists if usage else 0
            usual_count = usage.usual_count if usage else 0
            is_rare = lists < _RARE * self.lists
            is_uncommon = lists < _COMMON * self.lists
            if is_rare or (is_uncommon and copies != usual_count):
                found.append(Difference(name, copies, usual_count, lists))
        return found


def usage_of(lists: Sequence[PlayedList], archetypes: Sequence[str]) -> Usage:
    """Add up how often each card and each archetype is played. Each list has one archetype."""
    counts_by_name = grouped(pair for played in lists for pair in played.copies.items())
    categories: dict[str, Category] = {}
    for played in lists:
        categories |= played.categories
    cards = [
        CardUsage(name, categories[name], len(counts), sum(counts), max(multimode(counts)))
        for name, counts in counts_by_name.items()
    ]
    cards.sort(key=lambda card: (-card.lists, -card.copies, card.name))
    return Usage(len(lists), dict(Counter(sorted(archetypes)).most_common()), cards)


def archetypes_of(lists: Sequence[PlayedList]) -> list[str]:
    """Return each list's archetype, which is the name of its main Pokémon.

    A Pokémon that is played with many different partners scores less, since it is likely to be
    there to support them.
    """
    partners: dict[str, Counter[str]] = defaultdict(Counter)
    for played in lists:
        for name in played.main_scores:
            partners[name].update(played.main_scores.keys())
    # Loyalty is how likely another list with this Pokémon is to have a given partner of it too.
    loyalty = {}
    for name, shared_lists in partners.items():
        squares = sum(count * count for count in shared_lists.values())
        loyalty[name] = (squares / shared_lists.total() + 1) / (shared_lists[name] + 1)

    archetypes = []
    for played in lists:
        scores = {name: score * loyalty[name] for name, score in sorted(played.main_scores.items())}
        archetypes.append(max(scores, key=scores.__getitem__, default="No Pokémon"))
    return archetypes


def _weight_as_main_pokemon(card: Card) -> float:
    """Return how strongly one copy suggests that a deck is built around this Pokémon.

    Giving up more Prize cards and being a higher stage both raise it, and an Ability lowers it.
    """
    ability_factor = _WEIGHT_WITH_ABILITY if card.abilities else 1
    stage_factor = 1 + _WEIGHT_PER_STAGE * _STAGES.get(card.kind, 1)
    return ability_factor * min(card.prize_value, 2) * stage_factor
