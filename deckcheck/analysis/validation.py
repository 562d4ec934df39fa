"""The verdict on a deck, and on a run over many."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from deckcheck.analysis.session import Session, Submission
from deckcheck.analysis.sources import Failure, Source
from deckcheck.cards.database import CardDatabase
from deckcheck.checks import card_pool
from deckcheck.checks.finding import Finding, Severity, Verdict
from deckcheck.checks.referee import in_report_order, verdict_of
from deckcheck.formats.format import HAND_SIZE
from deckcheck.odds.mulligan import mulligan_chance
from deckcheck.support.errors import DeckcheckError

TOURNAMENT_FORMATS = ("standard", "expanded", "glc")


@dataclass(frozen=True)
class DeckReport:
    submission: Submission
    verdict: Verdict
    findings: Sequence[Finding]  # Less the ignored ones, which still count toward the verdict.

    @cached_property
    def playable_in(self) -> dict[str, Verdict]:
        submission, rules = self.submission, self.submission.rules
        referees = {
            name: submission.session.referee(name, rules.day, rules.cards)
            for name in TOURNAMENT_FORMATS
        }
        return {name: referee.verdict(submission.listed) for name, referee in referees.items()}

    @property
    def mulligan(self) -> Fraction | None:
        deck = self.submission.deck
        return mulligan_chance(deck.size, deck.starters) if deck.size >= HAND_SIZE else None

    def of_severity(self, severity: Severity) -> list[Finding]:
        return [finding for finding in self.findings if finding.severity is severity]

    def fails(self, *, require_verified: bool = False) -> bool:
        if self.verdict is Verdict.ILLEGAL:
            return True
        if require_verified and self.verdict is Verdict.UNVERIFIED:
            return True
        return self.submission.settings.strict and bool(self.of_severity(Severity.WARNING))


@dataclass(frozen=True)
class Validation:
    reports: Sequence[DeckReport]
    failures: Sequence[Failure]
    cards: CardDatabase
    require_verified: bool = False

    @property
    def tally(self) -> Counter[Verdict]:
        return Counter(report.verdict for report in self.reports)

    def fails(self, report: DeckReport) -> bool:
        return report.fails(require_verified=self.require_verified)

    def worst_first(self) -> list[DeckReport]:
        order = list(Verdict)
        return sorted(self.reports, key=lambda r: (order.index(r.verdict), not self.fails(r)))


def judge(submission: Submission) -> DeckReport:
    findings = submission.referee.findings(submission.deck)
    if submission.settings.require:
        from deckcheck.analysis.requirements import unmet_requirements

        findings = in_report_order([*findings, *unmet_requirements(submission)])
    ignored = submission.settings.ignore
    shown = [f for f in findings if f.severity is Severity.ERROR or f.code not in ignored]
    return DeckReport(submission, verdict_of(findings), shown)


def count_excluded_cards(submission: Submission) -> int:
    """How many different cards are banned or not in the format."""
    found = card_pool.check(submission.deck, submission.rules)
    lines = {each.line for each in found if isinstance(each, Finding)}
    cards = (entry.card for entry in submission.deck.entries if entry.line.number in lines)
    return len({(card.name, card.hp, card.attacks) for card in cards})


def validate_all(
    session: Session, sources: Iterable[Source], *, require_verified: bool = False
) -> Validation:
    reports: list[DeckReport] = []
    failures = []
    for source in sources:
        try:
            reports += map(judge, session.read(source))
        except DeckcheckError as error:
            failures.append(Failure(source.name, str(error)))
    return Validation(reports, failures, session.resolver.cards, require_verified)
