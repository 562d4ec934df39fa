"""The way from a path to a verdict. Every command, and the Python API, reaches its decks here.

1. `open_paths` opens each path. That gives a `Submission`, or a `NoList` that says why not.
2. `choose` picks its format, date and cards.
3. `read_decks` reads it. If a deck needs newer cards, they are downloaded and it is read again.
4. `check` runs the rules, and gives a report for the command to pass to a renderer.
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
from deckcheck.validation.config_check import check_overrides, unknown_names_in_groups
from deckcheck.validation.identity import Register
from deckcheck.validation.library import CardLibrary
from deckcheck.validation.listener import Listener
from deckcheck.validation.opening import Selection, open_paths
from deckcheck.validation.reading import LoadedDeck, read_decks
from deckcheck.validation.report import DeckReport, Detail, check
from deckcheck.validation.updating import download_on_demand

Loaded = TypeVar("Loaded")


class Pipeline:
    """One run: what the user asked for, and the cards that answer it."""

    def __init__(
        self, request: Request, listener: Listener | None = None, library: CardLibrary | None = None
    ) -> None:
        self.request = request.with_its_event_day()
        self.listener = listener or Listener()
        self._use(library or CardLibrary())
        self.may_update = bool(self.usual.settings.update) and not self.library.is_fresh
        self._check_the_config()

    def hold_an_event(self) -> None:
        """Treat the lists from now on as those that players have sent to an event."""
        self.request = self.request.for_an_event()
        self._use(self.library)

    def open(self, selection: Selection) -> Iterator[Opened]:
        """Yield what the selected files hold."""
        return open_paths(selection, self.request, self.opener, self.rules.format.size)

    def read(self, opened: Iterable[Opened]) -> Iterator[LoadedDeck | NoList]:
        """Yield each deck as it is read, or the reason why there is none."""
        for submission in opened:
            if isinstance(submission, NoList):
                yield submission
                continue
            try:
                yield from self.decks_in(submission)
            except DeckcheckError as error:
                # One player's answer with no list in it is their fault, and not the file's.
                is_skipped = isinstance(error, NoListError) and not submission.is_plain_file
                cause = Cause.SKIPPED if is_skipped else Cause.CANNOT_READ
                yield submission.without_a_list(str(error), cause)

    def check(
        self, decks: Iterable[LoadedDeck | NoList], detail: Detail
    ) -> Iterator[DeckReport | NoList]:
        """Yield a report on each deck as it comes, or the reason why there is none."""
        senders = Register()
        for loaded in decks:
            if isinstance(loaded, NoList):
                yield loaded._replace(is_allowed=allows_skipping(loaded.path, self.request))
                continue
            loaded.deck.listing.earlier_list = senders.earlier_list(loaded)
            try:
                yield check(loaded, detail)
            except DeckcheckError as error:
                yield loaded.submission.without_a_list(str(error), Cause.CANNOT_READ)

    def decks_in(self, submission: Submission) -> list[LoadedDeck]:
        """Return the decks of one submission. Raise `DeckcheckError` if it has none."""
        decks = read_decks(submission, choose(submission.path, self.request, self.library))
        if self.update_if(lambda: any(needs_newer_cards(d.deck, d.rules) for d in decks)):
            return self.decks_in(submission)
        for deck in decks:
            self.listener.check_accents(deck.path, submission.encoding, deck.player.name)
        return decks

    def one_deck_each(self, *paths: str | None) -> list[LoadedDeck]:
        """Return the one deck of each file that is named, all on the same cards."""
        files = [self.opener.open(path) for path in paths if path]
        return self.on_the_same_cards(lambda: list(map(self.only_deck, files)))

    def only_deck(self, opened: list[Opened]) -> LoadedDeck:
        """Return the deck of an opened file. Raise `DeckcheckError` unless it has exactly one."""
        first, *others = self.read(opened)
        if others:
            content = "an event" if len(opened) > 1 else f"{1 + len(others)} decks"
            raise DeckcheckError(f"{first.path}: holds {content}; this needs a file of one deck")
        if isinstance(first, NoList):
            raise DeckcheckError(f"{first.path}: {first.reason}")
        return first

    def on_the_same_cards(self, load: Callable[[], Loaded]) -> Loaded:
        """Call `load`, and call it again if newer cards were downloaded part of the way through."""
        library, loaded = self.library, load()
        return loaded if self.library is library else load()

    def update_if(self, is_needed: Callable[[], bool]) -> bool:
        """Try to get newer cards if they are needed, once in a run. Return whether it tried."""
        if not (self.may_update and is_needed()):
            return False
        self.may_update = False
        is_asked_for = bool(self.request.flags.update)
        self._use(CardLibrary(download_on_demand(self.listener, despite_a_failure=is_asked_for)))
        return True

    def _check_the_config(self) -> None:
        config = self.request.config
        check_overrides(config, self.listener)
        self.update_if(lambda: bool(unknown_names_in_groups(config, self.usual)))
        problems = unknown_names_in_groups(config, self.usual)
        if problems and self.library.is_fresh:
            raise DeckcheckError("\n".join(problems))
        for problem in problems:  # The name may be that of a card which is newer than our data.
            self.listener.warn(problem)

    def _use(self, library: CardLibrary) -> None:
        self.library = library
        # These serve whatever is not a list, such as a collection or a card that is looked up.
        # A mistake in a setting that every list shares also ends the run here, and is said once.
        self.usual = choose(STDIN, self.request, library)
        self.reader, self.rules = self.usual.reader, self.usual.rules
        self.opener = Opener(self.reader, self.listener.warn)
