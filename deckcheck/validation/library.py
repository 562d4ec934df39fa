"""Hold the cards that a run uses, with the readers and the rules that are built on them.

`choosing.py` asks the library for the reader and the rules of each list.
"""

from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

from deckcheck.cards.cardfile import load_card_file
from deckcheck.cards.database import CardDatabase
from deckcheck.cards.store import current_table, store_path
from deckcheck.checks.rules import ADVICE
from deckcheck.decklist.reader import Reader
from deckcheck.decklist.resolver import Resolver
from deckcheck.formats.format import BUILT_IN, Format
from deckcheck.formats.loading import load_format
from deckcheck.formats.rules import FormatOnDay
from deckcheck.support import DeckcheckError, listed
from deckcheck.validation import environment
from deckcheck.validation.card_data import is_fresh
from deckcheck.validation.config import Settings


class CardLibrary:
    """A snapshot of the card table. A successful download makes a new library.

    It reuses readers and rules, since they cache their answers and most lists share them.
    """

    def __init__(self) -> None:
        self._update_failure = ""
        self.today = environment.today()
        self.table = current_table(environment.data_folder())
        self.is_fresh = is_fresh(self.table)
        self._readers: dict[tuple[Path, ...], Reader] = {}
        self._rules: dict[object, FormatOnDay] = {}

    def reader(self, card_files: Sequence[Path]) -> Reader:
        """Return a reader that knows the table's cards and those of the user's card files."""
        key = tuple(card_files)
        if key not in self._readers:
            own_cards = [load_card_file(path) for path in card_files]
            cards = CardDatabase(
                self.table, own_cards, is_fresh=self.is_fresh, update_failure=self._update_failure
            )
            self._readers[key] = Reader(Resolver(cards))
        return self._readers[key]

    def note_failed_update(self, reason: str) -> None:
        """Remember why newer cards could not be had, so that the findings' help can say so."""
        self._update_failure = reason
        for reader in self._readers.values():
            reader.resolver.cards.update_failure = reason

    def rules(self, settings: Settings, default_format: str, cards: CardDatabase) -> FormatOnDay:
        """Return the rules of the settings' format, on their date or else today."""
        day = settings.date or self.today
        arguments = (day, cards, settings.require, settings.rules_known_until)
        key = (settings.format, default_format, *arguments)
        if key not in self._rules:
            format = load_format(settings.format or default_format)
            _check_advice_codes(format)
            self._rules[key] = FormatOnDay(format, *arguments, was_named=bool(settings.format))
        return self._rules[key]


def shared_library(flags: Settings) -> CardLibrary:
    """Return a library that is reused until the day, the store or a file in the flags changes."""
    files = [store_path(environment.data_folder()), *flags.cards]
    if flags.format and flags.format.lower() not in BUILT_IN:
        files.append(Path(flags.format))
    return _library_for((environment.today(), *files, *map(environment.file_version, files)))


@lru_cache(maxsize=2)
def _library_for(versions: object) -> CardLibrary:
    """Return one library for each value of `versions`, which serves only as the cache key."""
    return CardLibrary()


def _check_advice_codes(format: Format) -> None:
    """Raise `DeckcheckError` if a custom format asks for advice that does not exist."""
    if isinstance(format.advice, bool):
        return
    codes = [rule.code for rule in ADVICE]
    for code in format.advice:
        if code not in codes:
            raise DeckcheckError(f"{format.path}: advice: '{code}' is not one of {listed(codes)}")
