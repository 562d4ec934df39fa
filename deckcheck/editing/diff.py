"""Compare two versions of a deck for the `diff` command: their cards, findings and odds."""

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
    """The chance of one thing in the old deck and in the new."""

    odds: str  # The query, or `MULLIGAN`.
    old: Fraction | None  # Either chance is None if it cannot be worked out.
    new: Fraction | None


class Comparison(NamedTuple):
    """The reports on two versions of a deck, and the differences between them."""

    old: DeckReport
    new: DeckReport
    cards: Sequence[CardChange]
    mulligan: OddsChange
    configured_odds: Sequence[OddsChange]  # The odds that either version's settings require.

    @property
    def effect_on_standard(self) -> str:
        """Say whether the change brings the deck into Standard or takes it out, or return ""."""
        old, new = self.old.loaded, self.new.loaded
        return effect_on_standard(old.unnarrowed_deck, new.unnarrowed_deck, new.rules)

    @property
    def new_faults(self) -> list[Finding]:
        """Return the new deck's faults that the old deck did not have."""
        known = {finding.message for finding in self.old.findings}
        return [finding for finding in self.new.faults if finding.message not in known]

    @property
    def settled_advice(self) -> list[Finding]:
        """Return the advice on the old deck that no longer applies to the new one."""
        return _advice_only_in(self.old, self.new)

    @property
    def new_advice(self) -> list[Finding]:
        """Return the advice on the new deck that did not apply to the old one."""
        return _advice_only_in(self.new, self.old)


def _advice_only_in(report: DeckReport, other: DeckReport) -> list[Finding]:
    """Return the advice in one report that the other report does not give.

    Advice counts as given in both if it has the same code and shares any card, even if its
    figures differ.
    """
    other_subjects: set[tuple[str, str]] = set()
    for finding in other.findings:
        other_subjects |= _get_subjects(other, finding)
    return [
        finding
        for finding in report.advice
        if other_subjects.isdisjoint(_get_subjects(report, finding))
    ]


def _get_subjects(report: DeckReport, finding: Finding) -> set[tuple[str, str]]:
    """Return a finding's code paired with the name of each card it quotes, or an empty name."""
    lines = {quote.line for quote in finding.quotes}
    names = [entry.card.name for entry in report.loaded.deck.entries if entry.line in lines]
    return {(finding.code, name) for name in names or [""]}


def compare(old: LoadedDeck, new: LoadedDeck) -> Comparison:
    """Check both versions of a deck, and return how their cards and their odds differ."""
    before, after = check(old), check(new)
    requirements = (*new.settings.require, *old.settings.require)
    queries = dict.fromkeys(requirement.odds for requirement in requirements)
    configured_odds = [
        OddsChange(query, _measure_or_none(old, query), _measure_or_none(new, query))
        for query in queries
        if query != MULLIGAN
    ]
    mulligan = OddsChange(MULLIGAN, before.mulligan, after.mulligan)
    return Comparison(before, after, card_changes(old.deck, new.deck), mulligan, configured_odds)


def _measure_or_none(loaded: LoadedDeck, query: str) -> Fraction | None:
    """Return the chance that an odds query asks for, or None if this deck cannot answer it."""
    with suppress(DeckcheckError):
        return measure(loaded.deck, loaded.rules, query, loaded.settings.groups).chance
    return None


class History(NamedTuple):
    """The decks that differ between a git commit and the working tree."""

    changed: list[Comparison]
    added: list[DeckReport]
    removed: list[str]  # The labels of the decks that are gone.
    failures: list[Failure]


def changes_since(pipeline: Pipeline, ref: str, paths: Sequence[str]) -> History:
    """Compare each list in the working tree with its version in a commit."""
    files = list(changed_files(ref, paths, pipeline.request.config))
    return pipeline.load_with_same_cards(lambda: _compare_files(pipeline, files))


def _compare_files(pipeline: Pipeline, files: Sequence[ChangedFile]) -> History:
    """Read both versions of each file, and sort its decks into changed, added or removed."""
    history = History([], [], [], [])
    for file in files:
        old: list[LoadedDeck] = []
        if file.old:
            with suppress(DeckcheckError):  # If the old version was not a list, the decks are new.
                old = _read_decks(pipeline, _open_version(pipeline, file, file.old))
        try:
            new = [] if file.is_deleted else _read_decks(pipeline, _open_version(pipeline, file))
        except DeckcheckError as error:
            if old or not isinstance(error, NoListError):
                history.failures.append(Failure(file.path, str(error)))
            continue
        for before, after in _pair_decks(old, new):
            if before and after:
                comparison = compare(before, after)
                if comparison.cards or comparison.old.verdict != comparison.new.verdict:
                    history.changed.append(comparison)
            elif after:
                history.added.append(check(after))
            elif before:
                history.removed.append(before.label)
    return history


def _open_version(pipeline: Pipeline, file: ChangedFile, data: bytes | None = None) -> list[Opened]:
    """Open a changed file: the old bytes in `data` if given, and otherwise the file on disk.

    Unless the user named the file, it is treated by the same rule as a file found in a folder.
    """
    if file.is_named or is_named_as_a_list(file.path):
        return pipeline.opener.open(file.path, data)
    return open_other_file(file.path, pipeline.opener, pipeline.rules.format.size, data)


def _read_decks(pipeline: Pipeline, opened: Sequence[Opened]) -> list[LoadedDeck]:
    """Return the decks in an opened file. Raise an error if any part could not be read."""
    decks = []
    for submission in opened:
        if not isinstance(submission, NoList):
            decks += pipeline.read_submission(submission)
        elif submission.is_error:
            raise DeckcheckError(submission.reason)
    return decks


def _pair_decks(
    old: Sequence[LoadedDeck], new: Sequence[LoadedDeck]
) -> Iterator[tuple[LoadedDeck | None, LoadedDeck | None]]:
    """Yield each deck of a file as (old, new), with None on one side if it was added or removed.

    Decks are paired by their player and heading, then by their cards, and the rest in order.
    """
    # A deck whose key is empty is not paired by that key.
    keys: list[Callable[[LoadedDeck], object]] = [
        _get_heading_and_player,
        lambda deck: deck.player.id or deck.player.name,
        _get_heading,
        lambda deck: sorted(map(str, deck.deck.cards())),
    ]
    unpaired_old, unpaired_new = dict(enumerate(old)), dict(enumerate(new))
    old_versions: dict[int, LoadedDeck] = {}  # The keys are indexes into `new`.
    for key in keys:
        old_indexes = grouped(
            (repr(key(deck)), index) for index, deck in unpaired_old.items() if key(deck)
        )
        for index, deck in list(unpaired_new.items()):
            if candidates := old_indexes.get(repr(key(deck))):
                old_versions[index] = unpaired_old.pop(candidates.pop(0))
                del unpaired_new[index]
    for new_index, old_index in zip(unpaired_new, list(unpaired_old), strict=False):
        old_versions[new_index] = unpaired_old.pop(old_index)
    for index, deck in enumerate(new):
        yield old_versions.get(index), deck
    for deck in unpaired_old.values():
        yield deck, None


def _get_heading_and_player(deck: LoadedDeck) -> tuple[str, str, str] | None:
    """Return a deck's heading with its player's name and ID, or None if it has no heading."""
    heading = _get_heading(deck)
    return (heading, deck.player.name, deck.player.id) if heading else None


def _get_heading(deck: LoadedDeck) -> str:
    """Return a deck's title, or else the comments above its cards, in lower case."""
    above = takewhile(lambda line: not line.parsed.copies, deck.deck.listing.lines)
    return (deck.title or " ".join(line.parsed.comment for line in above)).strip().casefold()
