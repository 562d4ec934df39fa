"""What changed between two versions of a deck, and what the change does."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from fractions import Fraction
from itertools import takewhile
from typing import NamedTuple

from deckcheck.checks.finding import Finding
from deckcheck.checks.standing import effect_on_standard
from deckcheck.decklist.changes import CardChange, card_changes
from deckcheck.decklist.reader import NoListError
from deckcheck.editing.history import ChangedFile, changed_files
from deckcheck.formats.format import MULLIGAN
from deckcheck.odds.requirements import measure
from deckcheck.sources.folders import is_named_as_a_list, open_other_file
from deckcheck.sources.submission import NoList, Opened
from deckcheck.support import DeckcheckError, grouped
from deckcheck.validation.pipeline import Pipeline
from deckcheck.validation.reading import LoadedDeck
from deckcheck.validation.report import DeckReport, check
from deckcheck.validation.summary import Failure


class OddsChange(NamedTuple):
    odds: str
    old: Fraction | None  # None where it cannot be worked out.
    new: Fraction | None


class Comparison(NamedTuple):
    old: DeckReport
    new: DeckReport
    cards: Sequence[CardChange]
    mulligan: OddsChange
    configured_odds: Sequence[OddsChange]

    @property
    def effect_on_standard(self) -> str:
        old, new = self.old.loaded, self.new.loaded
        return effect_on_standard(old.unnarrowed_deck, new.unnarrowed_deck, new.rules)

    @property
    def new_faults(self) -> list[Finding]:
        known = {finding.message for finding in self.old.findings}
        return [finding for finding in self.new.faults if finding.message not in known]

    @property
    def settled_advice(self) -> list[Finding]:
        return _advice_only_on(self.old, self.new)

    @property
    def new_advice(self) -> list[Finding]:
        return _advice_only_on(self.new, self.old)


def _advice_only_on(one: DeckReport, other: DeckReport) -> list[Finding]:
    """Advice still stands while it is given on any of its cards, even with other figures."""

    def subjects(report: DeckReport, finding: Finding) -> set[tuple[str, str]]:
        lines = {quote.line for quote in finding.quotes}
        names = [entry.card.name for entry in report.loaded.deck.entries if entry.line in lines]
        return {(finding.code, name) for name in names or [""]}

    standing = {each for finding in other.findings for each in subjects(other, finding)}
    return [finding for finding in one.advice if standing.isdisjoint(subjects(one, finding))]


def compare(old: LoadedDeck, new: LoadedDeck) -> Comparison:
    before, after = check(old), check(new)
    required = (*new.settings.require, *old.settings.require)
    queries = dict.fromkeys(each.odds for each in required if each.odds != MULLIGAN)
    return Comparison(
        before,
        after,
        card_changes(old.deck, new.deck),
        OddsChange(MULLIGAN, before.mulligan, after.mulligan),
        [OddsChange(query, _measured(old, query), _measured(new, query)) for query in queries],
    )


def _measured(loaded: LoadedDeck, query: str) -> Fraction | None:
    with suppress(DeckcheckError):
        return measure(loaded.deck, loaded.rules, query, loaded.settings.groups).chance
    return None


class History(NamedTuple):
    """The decks that differ from a commit."""

    changed: list[Comparison]
    added: list[DeckReport]
    removed: list[str]
    failures: list[Failure]


def changes_since(pipeline: Pipeline, ref: str, paths: Sequence[str]) -> History:
    """Compare each list in the working tree with its version in a commit."""
    files = list(changed_files(ref, paths, pipeline.request.config))
    return pipeline.on_the_same_cards(lambda: _history(pipeline, files))


def _history(pipeline: Pipeline, files: Sequence[ChangedFile]) -> History:
    history = History([], [], [], [])
    for file in files:
        old: list[LoadedDeck] = []
        if file.old:
            with suppress(DeckcheckError):  # What was no list then is new now.
                old = _decks(pipeline, _open(pipeline, file, file.old))
        try:
            new = [] if file.is_deleted else _decks(pipeline, _open(pipeline, file))
        except DeckcheckError as error:
            if old or not isinstance(error, NoListError):
                history.failures.append(Failure(file.path, str(error)))
            continue
        for before, after in _paired(old, new):
            if before and after:
                comparison = compare(before, after)
                if comparison.cards or comparison.old.verdict != comparison.new.verdict:
                    history.changed.append(comparison)
            elif after:
                history.added.append(check(after))
            elif before:
                history.removed.append(before.label)
    return history


def _open(pipeline: Pipeline, file: ChangedFile, data: bytes | None = None) -> list[Opened]:
    """Open a version of a changed file, by the same rule as a file in a folder."""
    if file.is_named or is_named_as_a_list(file.path):
        return pipeline.opener.open(file.path, data)
    return open_other_file(file.path, pipeline.opener, pipeline.rules.format.size, data)


def _decks(pipeline: Pipeline, opened: Sequence[Opened]) -> list[LoadedDeck]:
    decks = []
    for submission in opened:
        if not isinstance(submission, NoList):
            decks += pipeline.decks_in(submission)
        elif submission.is_error:
            raise DeckcheckError(submission.reason)
    return decks


def _paired(
    old: Sequence[LoadedDeck], new: Sequence[LoadedDeck]
) -> Iterator[tuple[LoadedDeck | None, LoadedDeck | None]]:
    """The decks of a file by their player and title, then by their cards, and the rest in order."""
    keys: list[Callable[[LoadedDeck], object]] = [
        lambda deck: _heading(deck) and (_heading(deck), deck.player.name, deck.player.id),
        lambda deck: deck.player.id or deck.player.name,
        _heading,
        lambda deck: sorted(map(str, deck.deck.cards())),
    ]
    before, after = dict(enumerate(old)), dict(enumerate(new))
    partners: dict[int, LoadedDeck] = {}
    for key in keys:
        waiting = grouped((repr(key(deck)), place) for place, deck in before.items() if key(deck))
        for place, deck in list(after.items()):
            if alike := waiting.get(repr(key(deck))):
                partners[place] = before.pop(alike.pop(0))
                del after[place]
    partners |= {place: before.pop(next(iter(before))) for place in after if before}
    yield from ((partners.get(place), deck) for place, deck in enumerate(new))
    yield from ((deck, None) for deck in before.values())


def _heading(deck: LoadedDeck) -> str:
    """Its title, or else the comments above its cards."""
    above = takewhile(lambda line: not line.parsed.copies, deck.deck.listing.lines)
    return (deck.title or " ".join(line.parsed.comment for line in above)).strip().casefold()
