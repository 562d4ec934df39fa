"""The verdict on a deck."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from deckcheck.analysis.session import Submission
from deckcheck.checks import card_pool
from deckcheck.checks.finding import Finding, Quote, Severity, Verdict
from deckcheck.checks.referee import in_report_order, verdict_of
from deckcheck.formats.format import HAND_SIZE
from deckcheck.odds.mulligan import mulligan_chance

_CHANGED_RULES = ("format-comment", "replaced-card")
TOURNAMENT_FORMATS = ("standard", "expanded", "glc")


@dataclass(frozen=True)
class DeckReport:
    submission: Submission
    verdict: Verdict
    legality: Verdict  # The verdict, but for the odds that the config requires.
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

    @property
    def remarkable(self) -> list[Finding]:
        """What to show of a deck among many: its faults, and any change to how it is judged."""
        changes = (f for f in self.of_severity(Severity.ADVICE) if f.code in _CHANGED_RULES)
        return [*self.faults, *changes]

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
    legality = verdict_of(findings)
    if submission.settings.require:
        from deckcheck.analysis.requirements import unmet_requirements

        findings = in_report_order([*findings, *unmet_requirements(submission)])
    if usual := submission.overruled_format:
        findings.append(_format_comment(submission, usual))
    ignored = submission.settings.ignore
    shown = [f for f in findings if f.severity is Severity.ERROR or f.code not in ignored]
    return DeckReport(submission, verdict_of(findings), legality, shown)


def _format_comment(submission: Submission, usual: str) -> Finding:
    listing, title = submission.listed.listing, submission.rules.format.title
    number = listing.settings["format"][0].line
    quotes = [Quote(line) for line in listing.lines if line.number == number]
    summary = f"a comment has this deck checked as {title}, where the config has {usual}"
    return Finding("format-comment", Severity.ADVICE, summary, "`--format` outranks both", quotes)


def count_excluded_cards(submission: Submission) -> int:
    """How many copies are banned or not in the format."""
    found = card_pool.check(submission.deck, submission.rules)
    return sum(each.quotes[0].line.parsed.copies for each in found if isinstance(each, Finding))
