"""Loaded decks judged, once each, into reports that a renderer only has to show."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from typing import NamedTuple

from deckcheck.cards.card import Card
from deckcheck.checks.finding import Finding, Severity, Verdict
from deckcheck.checks.referee import check_deck, lines_out, verdict_in
from deckcheck.checks.rules import TARGET
from deckcheck.decklist.reader import NoListError
from deckcheck.formats.format import HAND_SIZE, TOURNAMENT_FORMATS, Rotation
from deckcheck.odds.mulligan import mulligan_chance
from deckcheck.sources.files import Failure, Input, Skipped
from deckcheck.support import DeckcheckError
from deckcheck.validation.reading import LoadedDeck, Workspace
from deckcheck.validation.senders import Senders

_NOTICES = ("format-comment", "replaced-card")


class Standing(NamedTuple):
    """How a deck fares in a tournament format."""

    title: str
    verdict: Verdict
    copies_out: int  # Counted only for a deck that is reported alone.


class Outlook(NamedTuple):
    """What the coming rotation does to a deck."""

    rotation: Rotation
    copies_out: int
    copies_out_already: int
    reprints: dict[Card, Card]  # The prints that leave, each with the one that keeps it legal.


class DeckReport(NamedTuple):
    loaded: LoadedDeck
    verdict: Verdict
    findings: Sequence[Finding]  # Less the ignored ones, which still count toward the verdict.
    playable_in: dict[str, Standing]
    outlook: Outlook | None

    @property
    def breaks_a_rule(self) -> bool:
        """Whether it has an error other than a miss of the odds that the config requires."""
        return any(each.code != TARGET.code for each in self.of_severity(Severity.ERROR))

    @property
    def mulligan(self) -> Fraction | None:
        deck = self.loaded.deck
        return mulligan_chance(deck.size, deck.starters) if deck.size >= HAND_SIZE else None

    @property
    def faults(self) -> list[Finding]:
        """The errors and warnings."""
        return [finding for finding in self.findings if finding.severity is not Severity.ADVICE]

    @property
    def advice(self) -> list[Finding]:
        return self.of_severity(Severity.ADVICE)

    @property
    def remarkable(self) -> list[Finding]:
        """What to show of a deck among many: its faults, and any change to how it is judged."""
        return [f for f in self.findings if f.severity is not Severity.ADVICE or f.code in _NOTICES]

    @property
    def fails(self) -> bool:
        settings = self.loaded.settings
        if self.verdict is Verdict.ILLEGAL:
            return True
        if settings.require_verified and self.verdict is Verdict.UNVERIFIED:
            return True
        return settings.strict and bool(self.of_severity(Severity.WARNING))

    @property
    def rank(self) -> tuple[int, bool, bool]:
        """Sorts the worst first."""
        return list(Verdict).index(self.verdict), not self.fails, not self.faults

    def of_severity(self, severity: Severity) -> list[Finding]:
        return [finding for finding in self.findings if finding.severity is severity]


def report_on(
    workspace: Workspace,
    loaded: LoadedDeck,
    tournaments: Sequence[str] = TOURNAMENT_FORMATS,
    *,
    alone: bool = True,
    advise: bool = True,
) -> DeckReport:
    deck, rules = loaded.unnarrowed_deck, loaded.rules
    verdict, legality, findings = check_deck(loaded.deck, rules, advise=advise)
    ignored = loaded.settings.ignore
    shown = [f for f in findings if f.severity is Severity.ERROR or f.code not in ignored]
    playable_in = {}
    for name in tournaments:
        there = workspace.rules_of(name, rules.day, rules.cards)
        answer = legality if there is rules else verdict_in(deck, there)
        out = sum(line.parsed.copies for line in lines_out(deck, there)) if alone else 0
        playable_in[name] = Standing(there.format.title, answer, out)
    return DeckReport(loaded, verdict, shown, playable_in, _outlook(workspace, loaded))


def _outlook(workspace: Workspace, loaded: LoadedDeck) -> Outlook | None:
    rules = loaded.rules
    if not rules.format.coming:
        return None
    reprints = {
        card: next(filter(rules.admits_print, rules.cards.reprints(card)))
        for card in (entry.card for entry in loaded.deck.entries if entry.match.is_known)
        if not card.is_basic_energy and rules.has_left(card) and not rules.exclusion(card)
    }
    today = workspace.rules_of("standard", rules.day, rules.cards)
    then, now = (lines_out(loaded.unnarrowed_deck, each) for each in (rules, today))
    leaving, gone = (
        sum(line.parsed.copies for line in lines) for lines in (then - now, then & now)
    )
    return Outlook(rules.format.coming, leaving, gone, reprints)


class Validation:
    """A run over many sources. Its reports are made as they are asked for, and are not kept.

    The counts are complete once `reports` is exhausted.
    """

    def __init__(self, workspace: Workspace, sources: Sequence[Input]) -> None:
        self._workspace = workspace
        self._sources = workspace.open(sources)
        self.cards = workspace.resolver.cards
        self.warnings = workspace.warnings
        self.failures: list[Failure] = []
        self.skipped: list[Skipped] = []
        self.checked_as: Counter[str] = Counter()
        self.tally: Counter[Verdict] = Counter()
        self.failing = 0
        self.is_of_one_deck = False  # Known from the first report on.
        self.on_report: Callable[[DeckReport], None] = lambda report: None

    def decks(self) -> Iterator[LoadedDeck]:
        """Each deck that can be read. The others are added to `skipped` and `failures`."""
        return (each for each in self._loaded() if isinstance(each, LoadedDeck))

    def reports(
        self, tournaments: Sequence[str] = (), *, advise: bool = True
    ) -> Iterator[DeckReport]:
        """A report on each deck that can be read."""
        outcomes = self.outcomes(tournaments, advise=advise)
        return (each for each in outcomes if isinstance(each, DeckReport))

    def outcomes(
        self, tournaments: Sequence[str] = (), *, advise: bool = True
    ) -> Iterator[DeckReport | Skipped]:
        """A report on each deck, and the reason for each source that has none, in their order.

        A lone deck gets advice, and is judged in every tournament format, whatever is asked.
        """
        for deck in self._loaded():
            if isinstance(deck, Skipped):
                yield deck
                continue
            alone = self.is_of_one_deck
            formats = TOURNAMENT_FORMATS if alone else tournaments
            try:
                report = report_on(
                    self._workspace, deck, formats, alone=alone, advise=advise or alone
                )
            except DeckcheckError as error:
                self.failures.append(Failure(deck.path, str(error)))
                yield Skipped(deck.source, str(error))
                continue
            self.tally[report.verdict] += 1
            self.failing += report.fails
            self.checked_as[report.loaded.rules.description] += 1
            self.on_report(report)
            yield report

    def _loaded(self) -> Iterator[LoadedDeck | Skipped]:
        senders = Senders()
        for source in self._sources:
            try:
                decks = self._workspace.load(source)
            except DeckcheckError as error:
                yield self._passed_over(source, error)
                continue
            self.is_of_one_deck = len(self._sources) == len(decks) == 1
            for deck in decks:
                deck.deck.listing.earlier_list = senders.earlier_list(deck)
                yield deck

    def _passed_over(self, source: Input, error: DeckcheckError) -> Skipped:
        """Records a source with no deck as skipped, which stops nobody, or as a failure."""
        skipped, is_alone = Skipped(source, str(error)), len(self._sources) == 1
        if source.skipped or (source.part and not is_alone and isinstance(error, NoListError)):
            self.skipped.append(skipped)
        if skipped not in self.skipped[-1:] or (is_alone and not source.part):
            whose = ", ".join(filter(None, [skipped.player.name, skipped.place]))
            self.failures.append(Failure(source.name, f"{whose}: {error}" if whose else str(error)))
        return skipped

    @property
    def fails(self) -> bool:
        return bool(self.failing or (self.skipped and self._workspace.is_strict))
