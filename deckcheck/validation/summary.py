"""Adds up the results of a run over many lists, and decides whether the run fails."""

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
        self._without_a_list: list[NoList] = []

    def add(self, result: DeckReport | LoadedDeck | NoList) -> None:
        if isinstance(result, NoList):
            self._without_a_list.append(result)
            return
        self.decks += 1
        if isinstance(result, DeckReport):
            self.verdicts[result.verdict] += 1
            self.checked_against[result.loaded.rules.description] += 1
            if result.fails:
                self.failing += 1

    def decks_among(self, results: Iterable[Deck | NoList]) -> Iterator[Deck]:
        """Add each result as it comes, and yield those that are decks."""
        for result in results:
            self.add(result)
            if not isinstance(result, NoList):
                yield result

    @property
    def skipped(self) -> list[NoList]:
        return [entry for entry in self._without_a_list if entry.cause is Cause.SKIPPED]

    @property
    def passed_over(self) -> list[NoList]:
        return [entry for entry in self._without_a_list if entry.cause is Cause.PASSED_OVER]

    @property
    def fails(self) -> bool:
        """Return whether a deck failed, or a list was skipped where that is not allowed."""
        return bool(self.failing) or not all(entry.is_allowed for entry in self.skipped)

    @property
    def failures(self) -> list[Failure]:
        """Return the errors. A run's only file is one too, if it had to be skipped."""
        errors = [entry for entry in self._without_a_list if entry.is_error]
        if not (self.decks or errors) and len(self.skipped) == 1 and not self.skipped[0].row:
            errors = self.skipped
        return list(map(failure_of, errors))

    @property
    def is_of_one_deck(self) -> bool:
        return self.decks == 1 and not (self.skipped or self.failures)


def failure_of(error: NoList) -> Failure:
    whose = ", ".join(filter(None, [error.player.name, error.place]))
    return Failure(error.path, f"{whose}: {error.reason}" if whose else error.reason)
