"""The verdict on a deck."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from deckcheck.analysis.session import Submission
from deckcheck.checks import card_pool
from deckcheck.checks.finding import Finding, Severity, Verdict
from deckcheck.checks.referee import in_report_order, verdict_of
from deckcheck.formats.format import HAND_SIZE
from deckcheck.odds.mulligan import mulligan_chance

TOURNAMENT_FORMATS = ("standard", "expanded", "glc")


@dataclass(frozen=True)
class DeckReport:
    submission: Submission
    verdict: Verdict
    findings: Sequence[Finding]  # Less the ignored ones, which still count toward the verdict.

    @cached_property
    def playable_in(self) -> dict[str, Verdict]:
        return {name: self.verdict_in(name) for name in TOURNAMENT_FORMATS}

    def verdict_in(self, format_name: str) -> Verdict:
        submission, rules = self.submission, self.submission.rules
        referee = submission.session.referee(format_name, rules.day, rules.cards)
        return referee.verdict(submission.listed)

    @property
    def mulligan(self) -> Fraction | None:
        deck = self.submission.deck
        return mulligan_chance(deck.size, deck.starters) if deck.size >= HAND_SIZE else None

    @property
    def faults(self) -> list[Finding]:
        """The errors and warnings."""
        return [finding for finding in self.findings if finding.severity is not Severity.ADVICE]

    def of_severity(self, severity: Severity) -> list[Finding]:
        return [finding for finding in self.findings if finding.severity is severity]

    @property
    def fails(self) -> bool:
        settings = self.submission.settings
        if self.verdict is Verdict.ILLEGAL:
            return True
        if settings.require_verified and self.verdict is Verdict.UNVERIFIED:
            return True
        return settings.strict and bool(self.of_severity(Severity.WARNING))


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
