"""A deck: the lines of a list, each with the cards that it can be."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple

from deckcheck.cards.card import Card, Category, Tag
from deckcheck.cards.sets import CardSet
from deckcheck.decklist.lines import Line
from deckcheck.decklist.reader import Listing


class Basis(StrEnum):
    """How a line was matched."""

    PRINT = "print"
    NAME = "name"
    ASSUMED = "assumed"
    NONE = "none"


class Mismatch(NamedTuple):
    """The print that a line cites is not the card that it names."""

    cited: str
    actual: Card | None


@dataclass(frozen=True, eq=False)
class Match:
    """What a card line means. Lines with the same text share one Match, across decks."""

    basis: Basis
    cards: tuple[Card, ...]  # Never empty: an unknown or assumed card has a stand-in.
    set: str = ""  # As cited, in the card table's spelling where the set is known.
    number: str = ""
    unseen_set: CardSet | None = None  # The cited set, when the data lacks the cited print.
    mismatch: Mismatch | None = None
    doubt: str = ""

    @cached_property
    def card(self) -> Card:
        """The likeliest candidate."""
        return self.cards[0]

    @cached_property
    def is_known(self) -> bool:
        return self.basis in (Basis.PRINT, Basis.NAME)

    @cached_property
    def possible_tags(self) -> frozenset[Tag]:
        return frozenset(tag for card in self.cards for tag in card.tags)

    @cached_property
    def limit_keys(self) -> tuple[str, ...]:
        """The names toward whose copy limit this line may count."""
        limited = (card for card in self.cards if not card.is_basic_energy)
        keys = dict.fromkeys(card.limit_key for card in limited)
        return () if self.basis is Basis.NONE else tuple(keys)

    def surely(self, holds: Callable[[Card], object]) -> bool:
        return all(map(holds, self.cards))

    def possibly(self, holds: Callable[[Card], object]) -> bool:
        return any(map(holds, self.cards))


class Entry(NamedTuple):
    line: Line
    copies: int
    match: Match
    section: Category | None = None

    @property
    def card(self) -> Card:
        return self.match.card


@dataclass(frozen=True)
class Deck:
    listing: Listing
    entries: Sequence[Entry]

    @cached_property
    def size(self) -> int:
        return sum(entry.copies for entry in self.entries)

    @cached_property
    def make_up(self) -> dict[Category, int]:
        counts = dict.fromkeys(Category, 0)
        for entry in self.entries:
            counts[entry.match.card.category] += entry.copies
        return counts

    @cached_property
    def starters(self) -> int:
        return sum(entry.copies for entry in self.entries if entry.match.card.is_starter)

    def cards(self) -> list[Card]:
        """One for each copy."""
        return [entry.card for entry in self.entries for _ in range(entry.copies)]
