"""Read a submission's text into decks. This is step 3 of the pipeline."""

from typing import NamedTuple

from deckcheck.checks.card_pool import narrow_to_legal_cards, rules_for_offers
from deckcheck.decklist.deck import Comments, Deck, Listing
from deckcheck.decklist.details import Player, find_player
from deckcheck.decklist.privacy import redact_personal_details
from deckcheck.decklist.reader import MAX_LIST_BYTES, collect_within_limits, parse_extra_cells
from deckcheck.formats.rules import FormatOnDay
from deckcheck.sources.files import STDIN
from deckcheck.sources.submission import Submission, format_label
from deckcheck.support import DeckcheckError, shortened
from deckcheck.support.files import format_size
from deckcheck.validation.choosing import Choice
from deckcheck.validation.config import Settings


class LoadedDeck(NamedTuple):
    """A deck, where it came from, and the rules that it is to meet."""

    submission: Submission
    place: str  # Where it is within a file of several, such as "deck 2" or "row 5".
    choice: Choice
    rules: FormatOnDay
    deck: Deck  # Personal details are hidden, and a bare name means a card that is legal here.
    unnarrowed_deck: Deck  # A bare name means every card of that name, in any format.
    as_written: Deck  # Nothing is hidden. It is for rewriting the file, and never for a report.

    @property
    def settings(self) -> Settings:
        return self.choice.settings

    @property
    def path(self) -> str:
        return self.submission.path

    @property
    def title(self) -> str | None:
        return self.deck.listing.title

    @property
    def player(self) -> Player:
        return self.deck.listing.player

    @property
    def label(self) -> str:
        """Return the deck's name for reports, made of its path, its player and its place."""
        return format_label(self.path, self.player, self.place)

    @property
    def rules_for_offers(self) -> FormatOnDay:
        """Return the rules that a card must meet to be offered for this deck."""
        return rules_for_offers(self.unnarrowed_deck, self.rules)

    def label_at(self, line: int | None) -> str:
        """Return the label with a line number, as `path:line` where an editor can open that."""
        if not line:
            return self.label
        if self.submission.has_own_lines:
            place = ", ".join(filter(None, [self.place, f"line {line}"]))
            return format_label(self.path, self.player, place)
        path = "stdin" if self.path == STDIN else self.path
        return format_label(f"{path}:{line}", self.player, "")

    def with_text(self, text: str) -> "LoadedDeck":
        """Read another version of this list, for the same rules and on the same cards."""
        version = self.submission._replace(text=text, rows=(), beside=(), is_one_deck=True)
        return read_decks(version, self.choice)[0]._replace(place=self.place)


def read_decks(submission: Submission, choice: Choice) -> list[LoadedDeck]:
    """Return every deck in a submission. Raise `DeckcheckError` if it holds no usable list."""
    if submission.size > MAX_LIST_BYTES:
        raise DeckcheckError(f"larger than the limit of {format_size(MAX_LIST_BYTES)}")

    is_of_an_event = choice.request.is_for_an_event or submission.is_from_an_event

    def choice_for(comments: Comments) -> Choice:
        return choice if is_of_an_event else choice.with_comments(comments)

    def deck_size(comments: Comments) -> int:
        return choice_for(comments).rules.format.size

    def load(listing: Listing) -> LoadedDeck:
        own_choice = choice_for(listing.comments)
        usual_format = (choice.settings.format or "").lower()
        if usual_format != (own_choice.settings.format or "").lower():
            listing.overruled_format = usual_format
        listing.ignores_its_comments = is_of_an_event
        return _load_listing(submission, listing, own_choice)

    reader = choice.reader
    lines = collect_within_limits(reader.parse_rows(submission.rows)) or reader.lines(
        submission.text
    )
    listings = reader.listings(lines, deck_size, is_one_deck=submission.is_one_deck)
    if len(listings) == 1:
        return [load(listings[0])]
    decks = enumerate(map(load, listings), 1)
    return [deck._replace(place=_describe_place(deck, number)) for number, deck in decks]


def _load_listing(submission: Submission, listing: Listing, choice: Choice) -> LoadedDeck:
    """Match a listing's lines to cards, hide personal details, and attach its rules."""
    listing.unread_parts = submission.unread_parts
    listing.encoding = submission.encoding
    listing.player = find_player(listing.lines)
    if not submission.is_plain_file:
        listing.player = submission.player.completed_by(listing.player)
        listing.lines = [*listing.lines, *parse_extra_cells(submission.beside)]
    as_written = choice.reader.resolver.deck(listing)
    rules = choice.rules
    is_of_an_event = choice.request.is_for_an_event or not submission.is_plain_file
    unnarrowed = redact_personal_details(
        as_written, is_of_an_event=is_of_an_event, today=choice.library.today
    )
    deck = narrow_to_legal_cards(unnarrowed, rules)
    return LoadedDeck(submission, submission.place, choice, rules, deck, unnarrowed, as_written)


def _describe_place(deck: LoadedDeck, number: int) -> str:
    """Return words that tell one deck of a file from the others, such as `deck 2: Fire`."""
    title = f": {shortened(deck.title, 24)}" if deck.title else ""
    return f"{deck.place} deck {number}{title}".strip()
