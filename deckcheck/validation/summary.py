"""Add up the pipeline's results for many lists, and decide whether the run fails."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple, TypeVar

from deckcheck.checks.finding import Verdict
from deckcheck.sources.submission import Cause, NoList
from deckcheck.validation.reading import LoadedDeck
from deckcheck.validation.report import DeckReport

Deck = TypeVar("Deck", DeckReport, LoadedDeck)


class Failure(NamedTuple):
    """A file that could not be used, as an error message names it."""

    path: str
    message: str


class Summary:
    """The totals of a run. It keeps no report, so a large folder takes little memory."""

    def __init__(self) -> None:
        self.decks = 0
        self.verdicts: Counter[Verdict] = Counter()
        self.checked_against: Counter[str] = Counter()
        self.failing = 0
        self._no_lists: list[NoList] = []

    def add(self, result: DeckReport | LoadedDeck | NoList) -> None:
        """Count one result in the totals."""
        if isinstance(result, NoList):
            self._no_lists.append(result)
            return
        self.decks += 1
        if isinstance(result, DeckReport):
            self.verdicts[result.verdict] += 1
            self.checked_against[result.loaded.rules.description] += 1
            if result.fails:
                self.failing += 1

    def add_and_yield_decks(self, results: Iterable[Deck | NoList]) -> Iterator[Deck]:
        """Add each result as it comes, and yield those that are decks."""
        for result in results:
            self.add(result)
            if not isinstance(result, NoList):
                yield result

    @property
    def skipped(self) -> list[NoList]:
        """Return the lists that could not be checked, such as scans and links."""
        return [no_list for no_list in self._no_lists if no_list.cause is Cause.SKIPPED]

    @property
    def passed_over(self) -> list[NoList]:
        """Return the files in a folder that are not lists, such as backups."""
        return [no_list for no_list in self._no_lists if no_list.cause is Cause.PASSED_OVER]

    @property
    def fails(self) -> bool:
        """Return whether a deck failed, or a list was skipped where that is not allowed."""
        return bool(self.failing) or not all(no_list.is_allowed for no_list in self.skipped)

    @property
    def failures(self) -> list[Failure]:
        """Return the files that could not be used. A run's only file counts if it was skipped."""
        errors = [no_list for no_list in self._no_lists if no_list.is_error]
        if not (self.decks or errors) and len(self.skipped) == 1 and not self.skipped[0].row:
            errors = self.skipped
        return list(map(_as_failure, errors))

    @property
    def is_of_one_deck(self) -> bool:
        """Return whether the run had exactly one deck, and nothing was skipped or unusable."""
        return self.decks == 1 and not (self.skipped or self.failures)


def _as_failure(error: NoList) -> Failure:
    """Turn a `NoList` into a `Failure` whose message names the player and the place."""
    whose = ", ".join(filter(None, [error.player.name, error.place]))
    return Failure(error.path, f"{whose}: {error.reason}" if whose else error.reason)
