"""Turn paths into decks and verdicts. Every command and the Python API get their decks here.

1. `open_paths` opens each path. That gives a `Submission`, or a `NoList` that says why not.
2. `choose` picks its format, date and cards.
3. `read_decks` reads it. If a deck needs newer cards, they are downloaded and it is read again.
4. `check` runs the rules, and gives a report for the command to pass to a renderer.

A command chains the steps, as in `pipeline.check(pipeline.read(pipeline.open(selection)), detail)`.
Each step is a generator, so a large folder is checked one list at a time.
"""

from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

from deckcheck.checks.rules.not_in_format import needs_newer_cards
from deckcheck.decklist.reader import NoListError
from deckcheck.sources.files import STDIN
from deckcheck.sources.opener import Opener
from deckcheck.sources.submission import Cause, NoList, Opened, Submission
from deckcheck.support import DeckcheckError
from deckcheck.validation.choosing import Request, allows_skipping, choose
from deckcheck.validation.config_check import check_overrides, describe_unknown_group_cards
from deckcheck.validation.identity import Register
from deckcheck.validation.library import CardLibrary
from deckcheck.validation.listener import Listener
from deckcheck.validation.opening import Selection, open_paths
from deckcheck.validation.reading import LoadedDeck, read_decks
from deckcheck.validation.report import DeckReport, Detail, check
from deckcheck.validation.updating import download_on_demand

Loaded = TypeVar("Loaded")


class Pipeline:
    """One run of deckcheck: the user's request, and the card data that it is checked against."""

    def __init__(
        self, request: Request, listener: Listener | None = None, library: CardLibrary | None = None
    ) -> None:
        self.request = request.with_event_day()
        self.listener = listener or Listener()
        self._use_library(library or CardLibrary())
        self.may_update = bool(self.default_choice.settings.update) and not self.library.is_fresh
        self._check_config()

    def switch_to_event_rules(self) -> None:
        """Treat all further lists as lists that players have sent to an event."""
        self.request = self.request.for_an_event()
        self._use_library(self.library)

    def open(self, selection: Selection) -> Iterator[Opened]:
        """Open the selected files, and yield each submission or the reason why there is none."""
        return open_paths(selection, self.request, self.opener, self.rules.format.size)

    def read(self, opened: Iterable[Opened]) -> Iterator[LoadedDeck | NoList]:
        """Yield each deck as it is read, or the reason why there is none."""
        for submission in opened:
            if isinstance(submission, NoList):
                yield submission
                continue
            try:
                yield from self.read_submission(submission)
            except DeckcheckError as error:
                # If one player's answer has no list, it is skipped: the file itself is sound.
                is_skipped = isinstance(error, NoListError) and not submission.is_plain_file
                cause = Cause.SKIPPED if is_skipped else Cause.CANNOT_READ
                yield submission.without_a_list(str(error), cause)

    def check(
        self, decks: Iterable[LoadedDeck | NoList], detail: Detail
    ) -> Iterator[DeckReport | NoList]:
        """Check each deck and yield its report. Yield a `NoList` for what cannot be checked."""
        senders = Register()
        for loaded in decks:
            if isinstance(loaded, NoList):
                yield loaded._replace(is_allowed=allows_skipping(loaded.path, self.request))
                continue
            loaded.deck.listing.earlier_list = senders.record_list(loaded)
            try:
                yield check(loaded, detail)
            except DeckcheckError as error:
                yield loaded.submission.without_a_list(str(error), Cause.CANNOT_READ)

    def read_submission(self, submission: Submission) -> list[LoadedDeck]:
        """Read the decks of one submission. Raise `DeckcheckError` if it has none."""
        decks = read_decks(submission, choose(submission.path, self.request, self.library))
        if self.update_if(
            lambda: any(needs_newer_cards(loaded.deck, loaded.rules) for loaded in decks)
        ):
            return self.read_submission(submission)
        for loaded in decks:
            self.listener.check_accents(loaded.path, submission.encoding, loaded.player.name)
        return decks

    def load_one_deck_per_path(self, *paths: str | None) -> list[LoadedDeck]:
        """Load one deck from each path that is given, all with the same card data."""
        files = [self.opener.open(path) for path in paths if path]
        return self.load_with_same_cards(lambda: list(map(self.read_single_deck, files)))

    def read_single_deck(self, opened: list[Opened]) -> LoadedDeck:
        """Return the deck of an opened file. Raise `DeckcheckError` unless it has exactly one."""
        first, *others = self.read(opened)
        if others:
            content = "an event" if len(opened) > 1 else f"{1 + len(others)} decks"
            raise DeckcheckError(f"{first.path}: holds {content}; this needs a file of one deck")
        if isinstance(first, NoList):
            raise DeckcheckError(f"{first.path}: {first.reason}")
        return first

    def load_with_same_cards(self, load: Callable[[], Loaded]) -> Loaded:
        """Return `load()`, calling it again if newer cards were downloaded while it ran."""
        library_before = self.library
        loaded = load()
        return loaded if self.library is library_before else load()

    def update_if(self, is_needed: Callable[[], bool]) -> bool:
        """Download newer cards if they are needed, at most once a run. Return whether it did."""
        if not (self.may_update and is_needed()):
            return False
        self.may_update = False
        is_asked_for = bool(self.request.flags.update)
        if failure := download_on_demand(self.listener, retry_at_once=is_asked_for):
            self.library.note_failed_update(failure)
            return False
        self._use_library(CardLibrary())
        return True

    def _check_config(self) -> None:
        """Refuse, or warn of, overrides that match no file and groups that name unknown cards."""
        config = self.request.config
        check_overrides(config, self.listener)
        self.update_if(lambda: bool(describe_unknown_group_cards(config, self.default_choice)))
        problems = describe_unknown_group_cards(config, self.default_choice)
        if problems and self.library.is_fresh:
            raise DeckcheckError("\n".join(problems))
        for problem in problems:  # The name may be that of a card which is newer than our data.
            self.listener.warn(problem)

    def _use_library(self, library: CardLibrary) -> None:
        """Switch to this card library, and rebuild the reader, the rules and the opener from it."""
        self.library = library
        # These are the settings that no path or comment has changed. They serve whatever is not a
        # list, such as a collection or a card that is looked up. Choosing them now also reports a
        # mistake in a shared setting once, and not once for each list.
        self.default_choice = choose(STDIN, self.request, library)
        self.reader = self.default_choice.reader
        self.rules = self.default_choice.rules
        self.opener = Opener(self.reader, self.listener.warn)
