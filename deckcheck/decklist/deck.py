"""Define a deck and its parts: the lines of a list, each with the cards that it can be.

`reader.py` makes a `Listing`, and `resolver.py` turns that into the `Deck` that the checks judge.
"""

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
    """The line number and the value of a `# format:` or `# date:` comment."""

    line: int
    value: str


Comments = dict[str, list[Setting]]  # The keys are "format" and "date".


@dataclass(slots=True)
class Listing:
    """All the lines of one deck, in order, before they are matched to cards."""

    lines: Sequence[Line]
    title: str | None
    comments: Comments
    encoding: str = "utf_8"
    player: Player = NOBODY
    earlier_list: str = ""  # The place of a list that the same player sent before.
    overruled_format: str = ""  # The config's format, if a comment chooses another.
    ignores_its_comments: bool = False  # It was sent to an event, which sets the rules.
    unread_parts: Sequence[str] = ()  # The parts of its file that are hidden or unreadable.


class MatchedBy(StrEnum):
    """How a line's card was identified."""

    PRINT = "print"  # By its set and number.
    NAME = "name"  # By its name alone.
    ASSUMED = "assumed"  # The data lacks it, and it is taken to be a new card.
    NONE = "none"  # It is unknown.


class Mismatch(NamedTuple):
    """A print that a line cites, but that is not the card which the line names."""

    cited: str
    actual: Card | None  # The card that has this print, or None if there is no such print.


@dataclass(eq=False, slots=True)
class Match:
    """The cards that a card line can mean. Lines with the same text share one, across decks."""

    matched_by: MatchedBy
    citation: Citation
    cards: tuple[Card, ...]  # Never empty: an unknown or assumed card has a stand-in.
    set: str = ""  # As cited, in the card table's spelling where the set is known.
    number: str = ""
    unseen_set: CardSet | None = None  # The cited set, when the data lacks the cited print.
    mismatch: Mismatch | None = None
    doubt: str = ""  # Why the line may mean another card.
    cure: str = ""  # How to settle the doubt, if the usual advice does not fit.
    is_a_guess: bool = False  # The line does not have this card's name.
    remarks: tuple[str, ...] = ()  # The line's words that are not part of the name or the print.

    card: Card = field(init=False)  # The likeliest candidate.
    is_known: bool = field(init=False)  # The card data has the card.
    is_exact: bool = field(init=False)  # The line cites one known print, beyond doubt.
    possible_tags: frozenset[Tag] = field(init=False)
    limit_keys: tuple[str, ...] = field(init=False)  # The names whose limit it may count toward.

    def __post_init__(self) -> None:
        self.card = self.cards[0]
        self.is_known = self.matched_by in (MatchedBy.PRINT, MatchedBy.NAME)
        self.is_exact = (
            self.matched_by is MatchedBy.PRINT and len(self.cards) == 1 and not self.doubt
        )
        self.possible_tags = frozenset(tag for card in self.cards for tag in card.tags)
        if self.matched_by is MatchedBy.NONE:
            self.limit_keys = ()
        else:
            keys = (card.limit_key for card in self.cards if not card.is_basic_energy)
            self.limit_keys = tuple(dict.fromkeys(keys))

    @property
    def shown(self) -> str:
        """Return the card's name, with its print if the line was matched by its print."""
        return str(self.card) if self.matched_by is MatchedBy.PRINT else self.card.name

    @property
    def is_only_a_guess(self) -> bool:
        """Return whether neither a known name nor a print shows that this is a card at all."""
        is_a_short_name = self.matched_by is MatchedBy.NAME and self.is_a_guess
        return is_a_short_name or self.matched_by is MatchedBy.NONE

    def surely(self, holds: Callable[[Card], object]) -> bool:
        """Return whether a test holds for every card that the line can mean."""
        return all(map(holds, self.cards))

    def possibly(self, holds: Callable[[Card], object]) -> bool:
        """Return whether a test holds for some card that the line can mean."""
        return any(map(holds, self.cards))


@dataclass(eq=False, slots=True)
class Entry:
    """A counted card line of a deck, with the cards that it can mean."""

    line: Line
    copies: int
    match: Match
    section: Category | None = None  # The section whose header the line is under.

    @property
    def card(self) -> Card:
        """Return the likeliest card for the line."""
        return self.match.card

    @property
    def is_a_guess(self) -> bool:
        """Return whether the line is counted although it may not be a card of the deck."""
        return bool(self.line.parsed.doubt) or self.match.is_only_a_guess


class Unread(NamedTuple):
    """A line that was not counted, or was counted only in part."""

    line: Line
    mentions: Sequence[str] = ()  # The uncounted cards that it mentions. Each is a doubt.
    match: Match | None = None  # Its card, if the line has a count but was set aside.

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
        self.make_up = dict.fromkeys(_CATEGORIES, 0)  # The number of cards in each category.
        self.starters = 0  # The number of cards that can start the game in play.
        self.copies_by_name: dict[str, int] = {}  # The most that each limit key can have.
        self.possible_tags: set[Tag] = set()
        self.inexact: list[Entry] = []  # The lines whose name and print do not settle the card.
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
        """Return the deck without the lines that are only guessed to be cards."""
        sure = [entry for entry in self.entries if not entry.is_a_guess]
        return Deck(self.listing, sure, self.unread)

    def may_have_size(self, size: int, accepts: Callable[[Match], bool] = bool) -> bool:
        """Return whether counting or dropping each doubtful line can give the deck this size.

        A guessed or set-aside line may be counted only if `accepts` is true of its match.
        """
        choices = [[entry.copies] for entry in self.guesses if accepts(entry.match)]
        for unread in self.unread:
            if not unread.match or accepts(unread.match):
                choices += unread.possible_copies
        lacking = size - self.size + sum(entry.copies for entry in self.guesses)
        return lacking in possible_sums(choices, lacking)

    @property
    def unknown(self) -> list[Entry]:
        """Return the entries whose name matches no known card."""
        return [entry for entry in self.inexact if entry.match.matched_by is MatchedBy.NONE]

    def cards(self) -> list[Card]:
        """Return the deck's cards, with one item for each copy."""
        return [entry.card for entry in self.entries for _ in range(entry.copies)]


def possible_sums(choices: Iterable[Iterable[int]], limit: int) -> set[int]:
    """Return every sum up to `limit` that takes one number, or none, from each of the choices."""
    totals = {0}
    for numbers in choices:
        totals |= {
            total + number for number in numbers for total in totals if total + number <= limit
        }
    return totals


def deck_of(copies: Mapping[Card, int]) -> Deck:
    """Build a deck from prints and their counts, as if each had been read from a line of a list."""
    entries = []
    for number, (card, count) in enumerate(copies.items(), 1):
        line = Line(number, f"{count} {card}", ParsedLine(Role.CARD, count, str(card)))
        match = Match(MatchedBy.PRINT, Citation(card.name), (card,), card.set, card.number)
        entries.append(Entry(line, count, match))
    return Deck(Listing([entry.line for entry in entries], None, {}), entries)
