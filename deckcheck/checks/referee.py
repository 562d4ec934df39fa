"""Runs every check on a deck and reaches a verdict."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from deckcheck.checks import (
    balance,
    basic_pokemon,
    card_limits,
    card_pool,
    copy_limit,
    deck_size,
    energy_types,
    evolution_lines,
    exclusive_names,
    identity,
    own_files,
    rule_boxes,
    single_type,
    unreadable_lines,
)
from deckcheck.checks.finding import Doubt, Finding, Quote, Severity, Verdict
from deckcheck.decklist.deck import Deck, Entry, Match
from deckcheck.formats.rules import Rules
from deckcheck.support.text import counted

# The likeliest failures come first, since `verdict` stops at the first error.
RULES = (
    deck_size.check,
    rule_boxes.check,
    card_pool.check,
    copy_limit.check,
    basic_pokemon.check,
    card_limits.check,
    exclusive_names.check,
    single_type.check,
    identity.check,
    own_files.check,
    unreadable_lines.check,
)
ADVICE = {
    "balance": balance.check,
    "evolution-line": evolution_lines.check,
    "energy-mismatch": energy_types.check,
}
_SEVERITY_ORDER = list(Severity)


class Referee:
    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self._narrowed: dict[Match, Match] = {}

    def as_played(self, deck: Deck) -> Deck:
        """The deck with each bare name narrowed to the cards of that name that are legal here."""
        if not (deck.has_ambiguous_names and self.rules.limits_cards):
            return deck
        return Deck(deck.listing, [self._narrow(entry) for entry in deck.entries])

    def findings(self, deck: Deck) -> list[Finding]:
        """Every finding on a deck `as_played`: errors first, each kind in line order."""
        advice = (ADVICE[code] for code in dict.fromkeys(self.rules.format.advice))
        checks = (*RULES, *advice)
        found = [each for check in checks for each in check(deck, self.rules)]
        findings = [each for each in found if isinstance(each, Finding)]
        if doubts := [each for each in found if isinstance(each, Doubt)]:
            findings.append(_unverified(doubts))
        return in_report_order(findings)

    def verdict(self, deck: Deck) -> Verdict:
        """The verdict alone on a deck as listed, which is quicker than finding every fault."""
        verdict, deck = Verdict.LEGAL, self.as_played(deck)
        for check in RULES:
            for each in check(deck, self.rules):
                if isinstance(each, Finding) and each.severity is Severity.ERROR:
                    return Verdict.ILLEGAL
                if isinstance(each, Doubt) or each.is_a_doubt:
                    verdict = Verdict.UNVERIFIED
        return verdict

    def _narrow(self, entry: Entry) -> Entry:
        match = entry.match
        if len(match.cards) == 1:
            return entry
        if match not in self._narrowed:
            legal = tuple(card for card in match.cards if not self.rules.exclusion(card))
            narrowed = replace(match, cards=legal or match.cards)
            # For a Trainer or an Energy the name is enough, and means the legal card.
            if legal and legal != match.cards and match.card.is_pokemon:
                title = self.rules.format.title
                doubt = f"only some cards named {match.card.name} are legal in {title}"
                narrowed = replace(narrowed, doubt=doubt)
            self._narrowed[match] = narrowed
        return replace(entry, match=self._narrowed[match])


def verdict_of(findings: Sequence[Finding]) -> Verdict:
    if any(finding.severity is Severity.ERROR for finding in findings):
        return Verdict.ILLEGAL
    if any(finding.is_a_doubt for finding in findings):
        return Verdict.UNVERIFIED
    return Verdict.LEGAL


def in_report_order(findings: Iterable[Finding]) -> list[Finding]:
    def place(finding: Finding) -> tuple[int, bool, int]:
        # An unreadable line is the likely cause of a wrong size, so it goes first.
        is_cause = finding.code == "unreadable-line"
        return _SEVERITY_ORDER.index(finding.severity), not is_cause, finding.line or 0

    return sorted(findings, key=place)


def _unverified(doubts: Sequence[Doubt]) -> Finding:
    reasons: dict[int, Quote] = {}
    for doubt in doubts:
        if doubt.entry:
            reasons.setdefault(doubt.entry.line.number, Quote(doubt.entry.line, doubt.reason))
    summaries = [doubt.reason for doubt in doubts if not doubt.entry]
    if reasons:
        summaries.append(f"{counted(len(reasons), 'line')} could not be verified")
    cures = "; ".join(dict.fromkeys(doubt.cure for doubt in doubts))
    quotes = [reasons[number] for number in sorted(reasons)]
    summary = "; ".join(summaries)
    return Finding("unverified-card", Severity.WARNING, summary, cures, quotes, is_a_doubt=True)
