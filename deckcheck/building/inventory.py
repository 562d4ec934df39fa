"""List a collection's prints with their counts, by kind and type, for `collection` to show."""

from typing import NamedTuple

from deckcheck.building.collection import Collection
from deckcheck.cards.card import Card, Category, Kind
from deckcheck.cards.energy import TYPE_NAMES, type_names
from deckcheck.formats.rules import FormatOnDay

_GROUP_ORDER = [*TYPE_NAMES.values(), *Kind]


class Holding(NamedTuple):
    """The owned copies of one print, or of one card that was given by name alone."""

    card: Card
    copies: int
    is_cited: bool  # This is false if only the card's name was given.

    @property
    def set(self) -> str:
        """Return the set's code, or "" if the owned print is not known."""
        return self.card.set if self.is_cited else ""

    @property
    def number(self) -> str:
        """Return the collector number, or "" if the owned print is not known."""
        return self.card.number if self.is_cited else ""

    @property
    def group(self) -> str:
        """Return the heading to list this under: a Pokémon's first type, or another card's kind."""
        card = self.card
        return type_names(card.types)[0] if card.is_pokemon and card.types else card.kind


def holdings_in(collection: Collection, rules: FormatOnDay) -> list[Holding]:
    """Return the owned cards that the format allows, sorted by category, group, name and set."""
    cited = collection.owned - collection.uncited
    holdings = [Holding(card, copies, is_cited=True) for card, copies in cited.items()]
    holdings += [
        Holding(card, copies, is_cited=False) for card, copies in collection.uncited.items()
    ]

    def sort_key(holding: Holding) -> tuple[object, ...]:
        card = holding.card
        return (
            list(Category).index(card.category),
            _GROUP_ORDER.index(holding.group),
            card.name,
            holding.is_cited,
            rules.cards.sets.shelf_order(card),
        )

    return sorted((holding for holding in holdings if rules.allows(holding.card)), key=sort_key)
