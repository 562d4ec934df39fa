"""A deck: the lines of a list, each with the cards that it can be."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from deckcheck.cards.card import Card, Category, Tag
from deckcheck.cards.sets import CardSet
from deckcheck.decklist.citations import Citation
from deckcheck.decklist.lines import Line

MOST_LINES_LOOKED_UP = 1000  # A longer deck is illegal anyway, and its answer should be quick.
_CATEGORIES = tuple(Category)


class Setting(NamedTuple):
    """A `# format:` or `# date:` comment."""

    line: int
    value: str


Settings = dict[str, list[Setting]]


class Listing(NamedTuple):
    """The lines of one deck, all of them, in order."""

    lines: Sequence[Line]
    title: str | None
    settings: Settings
    encoding: str = "utf_8"


class MatchedBy(StrEnum):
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

    matched_by: MatchedBy
    citation: Citation
    cards: tuple[Card, ...]  # Never empty: an unknown or assumed card has a stand-in.
    set: str = ""  # As cited, in the card table's spelling where the set is known.
    number: str = ""
    unseen_set: CardSet | None = None  # The cited set, when the data lacks the cited print.
    mismatch: Mismatch | None = None
    doubt: str = ""
    cure: str = ""  # For the doubt, where the usual one does not serve.
    is_a_guess: bool = False  # The line does not have this card's name.
    remarks: tuple[str, ...] = ()  # The words that are no part of the card.

    card: Card = field(init=False)  # The likeliest candidate.
    is_known: bool = field(init=False)
    possible_tags: frozenset[Tag] = field(init=False)
    limit_keys: tuple[str, ...] = field(init=False)  # The names whose limit it may count toward.

    def __post_init__(self) -> None:
        self.card = self.cards[0]
        self.is_known = self.matched_by in (MatchedBy.PRINT, MatchedBy.NAME)
        self.possible_tags = frozenset(tag for card in self.cards for tag in card.tags)
        limited = () if self.matched_by is MatchedBy.NONE else self.cards
        self.limit_keys = tuple(
            dict.fromkeys(c.limit_key for c in limited if not c.is_basic_energy)
        )

    def surely(self, holds: Callable[[Card], object]) -> bool:
        return all(map(holds, self.cards))

    def possibly(self, holds: Callable[[Card], object]) -> bool:
        return any(map(holds, self.cards))


@dataclass(eq=False, slots=True)
class Entry:
    """A card line of a deck."""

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
