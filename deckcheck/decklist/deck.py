"""A deck: the lines of a list, each with the cards that it can be."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from deckcheck.cards.card import Card, Category, Tag
from deckcheck.cards.sets import CardSet
from deckcheck.decklist.lines import Line
from deckcheck.decklist.reader import Listing

MOST_LINES_LOOKED_UP = 1000  # A longer deck is illegal anyway, and its answer should be quick.
_CATEGORIES = tuple(Category)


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


@dataclass(eq=False, slots=True)
class Match:
    """What a card line means. Lines with the same text share one Match, across decks."""

    basis: Basis
    cards: tuple[Card, ...]  # Never empty: an unknown or assumed card has a stand-in.
    set: str = ""  # As cited, in the card table's spelling where the set is known.
    number: str = ""
    unseen_set: CardSet | None = None  # The cited set, when the data lacks the cited print.
    mismatch: Mismatch | None = None
    doubt: str = ""

    card: Card = field(init=False)  # The likeliest candidate.
    is_known: bool = field(init=False)
    is_beyond_doubt: bool = field(init=False)  # Its name and its print agree.
    possible_tags: frozenset[Tag] = field(init=False)
    limit_keys: tuple[str, ...] = field(init=False)  # The names whose limit it may count toward.

    def __post_init__(self) -> None:
        self.card = self.cards[0]
        self.is_known = self.basis in (Basis.PRINT, Basis.NAME)
        self.is_beyond_doubt = self.basis is Basis.PRINT and not self.doubt
        self.possible_tags = frozenset(tag for card in self.cards for tag in card.tags)
        limited = (c for c in self.cards if not (c.is_basic_energy or self.basis is Basis.NONE))
        self.limit_keys = tuple(dict.fromkeys(card.limit_key for card in limited))

    def surely(self, holds: Callable[[Card], object]) -> bool:
        return all(map(holds, self.cards))

    def possibly(self, holds: Callable[[Card], object]) -> bool:
        return any(map(holds, self.cards))


@dataclass(eq=False, slots=True)
class Entry:
    line: Line
    copies: int
    match: Match
    section: Category | None = None

    @property
    def card(self) -> Card:
        return self.match.card


class Deck:
    __slots__ = ("entries", "has_ambiguous_names", "listing", "make_up", "size", "starters")

    def __init__(self, listing: Listing, entries: Sequence[Entry]) -> None:
        self.listing = listing
        self.entries = entries
        self.make_up = dict.fromkeys(_CATEGORIES, 0)
        self.starters = 0
        self.has_ambiguous_names = False
        for entry in entries:
            card = entry.match.card
            self.make_up[card.category] += entry.copies
            if card.is_starter:
                self.starters += entry.copies
            if len(entry.match.cards) > 1:
                self.has_ambiguous_names = True
        self.size = sum(self.make_up.values())

    def cards(self) -> list[Card]:
        """One for each copy."""
        return [entry.card for entry in self.entries for _ in range(entry.copies)]
