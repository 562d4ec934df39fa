"""A deck: the lines of a list, each with the cards that it can be."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from deckcheck.cards.card import Card, Category, Tag
from deckcheck.cards.sets import CardSet
from deckcheck.decklist.citations import Citation
from deckcheck.decklist.counts import count_in_a_mention
from deckcheck.decklist.details import NOBODY, Player
from deckcheck.decklist.lines import Line, ParsedLine, Role

_CATEGORIES = tuple(Category)


class Setting(NamedTuple):
    """A `# format:` or `# date:` comment."""

    line: int
    value: str


Comments = dict[str, list[Setting]]


@dataclass(slots=True)
class Listing:
    """The lines of one deck, all of them, in order."""

    lines: Sequence[Line]
    title: str | None
    comments: Comments
    encoding: str = "utf_8"
    player: Player = NOBODY
    earlier_list: str = ""  # Where the same player has sent one already.
    overruled_format: str = ""  # The config's, where a comment changes it.
    ignores_its_comments: bool = False  # It was sent to an event, which sets the rules.
    unread_parts: Sequence[str] = ()  # What its file has that is hidden, or cannot be read.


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
    is_exact: bool = field(init=False)
    possible_tags: frozenset[Tag] = field(init=False)
    limit_keys: tuple[str, ...] = field(init=False)  # The names whose limit it may count toward.

    def __post_init__(self) -> None:
        self.card = self.cards[0]
        self.is_known = self.matched_by in (MatchedBy.PRINT, MatchedBy.NAME)
        self.is_exact = (
            self.matched_by is MatchedBy.PRINT and len(self.cards) == 1 and not self.doubt
        )
        self.possible_tags = frozenset(tag for card in self.cards for tag in card.tags)
        limited = () if self.matched_by is MatchedBy.NONE else self.cards
        self.limit_keys = tuple(
            dict.fromkeys(c.limit_key for c in limited if not c.is_basic_energy)
        )

    @property
    def shown(self) -> str:
        """The card's name, with its print if the line has one."""
        return str(self.card) if self.matched_by is MatchedBy.PRINT else self.card.name

    @property
    def is_only_a_guess(self) -> bool:
        """Return whether neither a known name nor a print shows that this is a card at all."""
        is_a_short_name = self.matched_by is MatchedBy.NAME and self.is_a_guess
        return is_a_short_name or self.matched_by is MatchedBy.NONE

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

    @property
    def is_a_guess(self) -> bool:
        return bool(self.line.parsed.doubt) or self.match.is_only_a_guess


class Unread(NamedTuple):
    """A line that was not counted, or not all of it."""

    line: Line
    mentions: Sequence[str] = ()  # The cards in it that nobody claimed. Any is a doubt.
    match: Match | None = None  # Of a counted line that was set aside.

    @property
    def possible_copies(self) -> list[list[int]]:
        """Return, for each card that the line may add to the deck, how many copies it may add."""
        if self.line.parsed.set_aside:
            return [[self.line.parsed.set_aside]]
        return [list({1, count_in_a_mention(mention)}) for mention in self.mentions]


class Deck:
    """A list's card lines, with the sums that most rules start from."""

    def __init__(
        self, listing: Listing, entries: Sequence[Entry], unread: Sequence[Unread] = ()
    ) -> None:
        self.listing = listing
        self.unread = unread
        self.entries = entries
        self.make_up = dict.fromkeys(_CATEGORIES, 0)
        self.starters = 0
        self.copies_by_name: dict[str, int] = {}  # The most that each limit key can have.
        self.possible_tags: set[Tag] = set()
        self.inexact: list[Entry] = []  # Those whose name and print do not settle the card.
        for entry in entries:
            match, copies = entry.match, entry.copies
            self.make_up[match.card.category] += copies
            if match.possible_tags:
                self.possible_tags |= match.possible_tags
            if match.card.is_starter:
                self.starters += copies
            for key in match.limit_keys:
                self.copies_by_name[key] = self.copies_by_name.get(key, 0) + copies
            if not match.is_exact:
                self.inexact.append(entry)
        self.size = sum(self.make_up.values())
        self.guesses = [entry for entry in self.inexact if entry.is_a_guess]

    def without_guesses(self) -> "Deck":
        """Return the deck of the sure lines alone."""
        sure = [entry for entry in self.entries if not entry.is_a_guess]
        return Deck(self.listing, sure, self.unread)

    def may_have_size(self, size: int, accepts: Callable[[Match], bool] = bool) -> bool:
        """Return whether some reading of the guesses that pass a test gives this size."""
        choices = [[entry.copies] for entry in self.guesses if accepts(entry.match)]
        for unread in self.unread:
            if not unread.match or accepts(unread.match):
                choices += unread.possible_copies
        lacking = size - self.size + sum(entry.copies for entry in self.guesses)
        return lacking in sums_of(choices, lacking)

    @property
    def unknown(self) -> list[Entry]:
        """Return the lines whose name is no known card's."""
        return [entry for entry in self.inexact if entry.match.matched_by is MatchedBy.NONE]

    def cards(self) -> list[Card]:
        """One for each copy."""
        return [entry.card for entry in self.entries for _ in range(entry.copies)]


def sums_of(choices: Iterable[Iterable[int]], limit: int) -> set[int]:
    """Return every total up to a limit that taking one number or none from each choice can give."""
    totals = {0}
    for numbers in choices:
        totals |= {
            total + number for number in numbers for total in totals if total + number <= limit
        }
    return totals


def deck_of(copies: Mapping[Card, int]) -> Deck:
    """As if these prints had been read from a list, one to a line."""
    entries = []
    for number, (card, count) in enumerate(copies.items(), 1):
        line = Line(number, f"{count} {card}", ParsedLine(Role.CARD, count, str(card)))
        match = Match(MatchedBy.PRINT, Citation(card.name), (card,), card.set, card.number)
        entries.append(Entry(line, count, match))
    return Deck(Listing([entry.line for entry in entries], None, {}), entries)
