"""Runs the rules on a deck and reaches a verdict."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from deckcheck.cards.card import Card
from deckcheck.checks.card_pool import narrowed
from deckcheck.checks.finding import Check, Doubt, Finding, Severity, Verdict
from deckcheck.checks.rules import (
    ADVICE,
    LEGALITY,
    NOTICES,
    TARGET,
    card_limit,
    exclusive_cards,
    single_type,
    too_many_copies,
)
from deckcheck.checks.rules.unverified_card import summed_up
from deckcheck.decklist.deck import Deck, deck_of
from deckcheck.formats.rules import FormatOnDay

_SEVERITY_ORDER = list(Severity)
_LIMITS = (
    too_many_copies.check,
    card_limit.radiant,
    card_limit.ace_spec,
    card_limit.check,
    exclusive_cards.check,
    single_type.check,
)


class Judgement(NamedTuple):
    verdict: Verdict
    legality: Verdict  # The verdict, but for the odds that the config requires.
    findings: Sequence[Finding]  # Errors first, in line order; advice last, by its weight.


def check_deck(deck: Deck, rules: FormatOnDay, *, advise: bool = True) -> Judgement:
    """Every finding on a deck that has been `narrowed` to these rules."""
    advice = (rule for rule in ADVICE if advise and rules.format.gives(rule.code))
    findings = list(_findings(deck, rules, (*LEGALITY, *NOTICES, *advice)))
    misses = list(_findings(deck, rules, [TARGET])) if rules.required_odds else []
    legality = _verdict(findings)
    return Judgement(
        Verdict.ILLEGAL if misses else legality, legality, sorted(findings + misses, key=_place)
    )


def verdict_in(unnarrowed_deck: Deck, rules: FormatOnDay) -> Verdict:
    """The verdict alone, which stops at the first error."""
    deck = narrowed(unnarrowed_deck, rules)
    return _verdict(found for rule in LEGALITY for found in rule.check(deck, rules))


def faults_in(unnarrowed_deck: Deck, rules: FormatOnDay) -> list[Finding]:
    """Return the errors and doubts that decide a deck's verdict in a format."""
    findings = _findings(narrowed(unnarrowed_deck, rules), rules, LEGALITY)
    return [found for found in findings if found.severity is Severity.ERROR or found.is_a_doubt]


def has_room_for(deck: Deck, rules: FormatOnDay, *cards: Card) -> bool:
    """Whether adding these would break no further limit on copies, kinds or types."""
    larger = Deck(deck.listing, [*deck.entries, *deck_of(Counter(cards)).entries])
    return list(_findings(larger, rules, _LIMITS)) == list(_findings(deck, rules, _LIMITS))


def _findings(deck: Deck, rules: FormatOnDay, checks: Iterable[Check]) -> Iterator[Finding]:
    doubts = []
    for rule in checks:
        for found in rule.check(deck, rules):
            if isinstance(found, Doubt):
                doubts.append(found)
            else:
                yield found._replace(code=rule.code)
    if doubts:
        yield summed_up(doubts)


def _verdict(findings: Iterable[Finding | Doubt]) -> Verdict:
    verdict = Verdict.LEGAL
    for found in findings:
        if isinstance(found, Finding) and found.severity is Severity.ERROR:
            return Verdict.ILLEGAL
        if isinstance(found, Doubt) or found.is_a_doubt:
            verdict = Verdict.UNVERIFIED
    return verdict


def _place(finding: Finding) -> tuple[int, bool, float, int]:
    # An unreadable line is the likely cause of a wrong size, so it goes first.
    is_cause = finding.code == "unreadable-line"
    return _SEVERITY_ORDER.index(finding.severity), not is_cause, -finding.weight, finding.line or 0
