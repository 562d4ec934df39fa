"""A collection as a list to look at: each print with its count, by kind and type."""

from typing import NamedTuple

from deckcheck.building.collection import Collection
from deckcheck.cards.card import Card, Category, Kind
from deckcheck.cards.energy import TYPE_NAMES, type_names
from deckcheck.formats.rules import FormatOnDay

_ORDER = [*TYPE_NAMES.values(), *Kind]


class Holding(NamedTuple):
    card: Card
    copies: int
    is_cited: bool  # Else only its name was given.

    @property
    def set(self) -> str:
        return self.card.set if self.is_cited else ""

    @property
    def number(self) -> str:
        return self.card.number if self.is_cited else ""

    @property
    def group(self) -> str:
        """A Pokémon's first type, or another card's kind."""
        card = self.card
        return type_names(card.types)[0] if card.is_pokemon and card.types else card.kind


def holdings_in(collection: Collection, rules: FormatOnDay) -> list[Holding]:
    """The owned cards that the rules allow, in the order in which a box is sorted."""
    holdings = [
        *(Holding(card, n, True) for card, n in (collection.owned - collection.uncited).items()),
        *(Holding(card, n, False) for card, n in collection.uncited.items()),
    ]

    def place(holding: Holding) -> tuple[object, ...]:
        card = holding.card
        group = list(Category).index(card.category), _ORDER.index(holding.group)
        return *group, card.name, holding.is_cited, rules.cards.sets.shelf_order(card)

    return sorted((each for each in holdings if rules.allows(each.card)), key=place)
