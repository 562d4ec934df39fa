"""What an event's lists play: their archetypes, and each card's share and usual count."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from statistics import multimode
from typing import NamedTuple

from deckcheck.cards.card import Card, Category, Kind
from deckcheck.decklist.deck import Deck
from deckcheck.support import grouped

_STAGES = {Kind.BASIC: 0, Kind.STAGE_2: 2}
_WEIGHT_OF_A_STAGE = 0.5
_WEIGHT_WITH_AN_ABILITY = 0.7  # It is as likely to be there to help as to attack.
_COMMON, _RARE = 0.5, 0.2  # Shares of the lists.


class Played(NamedTuple):
    """All that the figures need of one list."""

    copies: Counter[str]
    categories: dict[str, Category]
    leads: dict[str, float]  # How much each Pokémon looks like the one that the deck is built on.

    @classmethod
    def of(cls, deck: Deck) -> "Played":
        copies: Counter[str] = Counter()
        for entry in deck.entries:
            copies[entry.card.name] += entry.copies
        cards = {entry.card.name: entry.card for entry in deck.entries}
        evolving = {card.evolves_from for card in cards.values()}
        leads = {
            name: copies[name] * _weight(card) / (3 if name in evolving else 1)
            for name, card in cards.items()
            if card.is_pokemon
        }
        return cls(copies, {name: card.category for name, card in cards.items()}, leads)


class CardUsage(NamedTuple):
    name: str
    category: Category
    lists: int
    copies: int
    usual_count: int  # Among the lists that play it.


class Difference(NamedTuple):
    name: str
    mine: int
    usual_count: int
    lists: int


class Usage(NamedTuple):
    lists: int
    archetypes: dict[str, int]  # The most played first, as are the cards.
    cards: list[CardUsage]

    def differences(self, mine: Played) -> list[Difference]:
        """The common cards that I play another number of, and my cards that few others play."""
        field = {card.name: card for card in self.cards}
        found = [
            Difference(card.name, mine.copies[card.name], card.usual_count, card.lists)
            for card in self.cards
            if card.lists >= _COMMON * self.lists and mine.copies[card.name] != card.usual_count
        ]
        for name, copies in mine.copies.items():
            lists, usual = (field[name].lists, field[name].usual_count) if name in field else (0, 0)
            if lists < _RARE * self.lists or (lists < _COMMON * self.lists and copies != usual):
                found.append(Difference(name, copies, usual, lists))
        return found


def usage_of(lists: Sequence[Played], archetypes: Sequence[str]) -> Usage:
    counts = grouped((name, copies) for played in lists for name, copies in played.copies.items())
    categories = {name: each for played in lists for name, each in played.categories.items()}
    cards = [
        CardUsage(name, categories[name], len(each), sum(each), max(multimode(each)))
        for name, each in counts.items()
    ]
    cards.sort(key=lambda card: (-card.lists, -card.copies, card.name))
    return Usage(len(lists), dict(Counter(sorted(archetypes)).most_common()), cards)


def archetypes_of(lists: Sequence[Played]) -> list[str]:
    """Each list's main Pokémon. One that goes with all sorts of others is there to help them."""
    partners: dict[str, Counter[str]] = defaultdict(Counter)
    for played in lists:
        for name in played.leads:
            partners[name].update(played.leads.keys())
    # How likely another list with this Pokémon is to have a given one of its partners too.
    loyalty = {
        name: (sum(n * n for n in others.values()) / others.total() + 1) / (others[name] + 1)
        for name, others in partners.items()
    }

    def main_pokemon(played: Played) -> str:
        scores = {name: lead * loyalty[name] for name, lead in sorted(played.leads.items())}
        return max(scores, key=scores.__getitem__, default="No Pokémon")

    return list(map(main_pokemon, lists))


def _weight(card: Card) -> float:
    role = _WEIGHT_WITH_AN_ABILITY if card.abilities else 1
    return role * min(card.prize_value, 2) * (1 + _WEIGHT_OF_A_STAGE * _STAGES.get(card.kind, 1))
