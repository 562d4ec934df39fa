"""Runs the rules on a deck and reaches a verdict."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple, TypeGuard

from deckcheck.cards.card import Card
from deckcheck.checks.card_pool import narrowed
from deckcheck.checks.finding import Check, Doubt, Finding, Severity, Verdict
from deckcheck.checks.rules import (
    ADVICE,
    LEGALITY,
    NOTICES,
    TARGET,
    card_limit,
    deck_size,
    exclusive_cards,
    no_basic_pokemon,
    single_type,
    too_many_copies,
    unknown_card,
    unreadable_line,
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
# These ask what the deck lacks, so for them a guess that is left out is no safer than one kept.
_WEIGH_GUESSES_THEMSELVES = (
    deck_size.check,
    no_basic_pokemon.check,
    unknown_card.check,
    unreadable_line.check,
    TARGET,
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
    return _verdict(found for rule in LEGALITY for found in _run(rule, deck, rules))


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
        for found in _run(rule, deck, rules):
            if isinstance(found, Doubt):
                doubts.append(found)
            else:
                yield found._replace(code=rule.code)
    if doubts:
        yield summed_up(doubts)


def _run(rule: Check, deck: Deck, rules: FormatOnDay) -> Iterable[Finding | Doubt]:
    """Run one rule. An error that would go away if a guess were wrong becomes a doubt."""
    if not deck.guesses or rule in _WEIGH_GUESSES_THEMSELVES:
        return rule.check(deck, rules)
    sure_errors = list(filter(_is_an_error, rule.check(deck.without_guesses(), rules)))
    sure_lines = {quote.line for error in sure_errors for quote in error.quotes}

    def weighed(found: Finding | Doubt) -> Finding | Doubt:
        if not _is_an_error(found) or any(quote.line in sure_lines for quote in found.quotes):
            return found
        if sure_errors and not found.quotes:
            return found
        summary = f"if the list is read rightly, {found.summary}"
        return found._replace(
            severity=Severity.WARNING, summary=summary, heading="", is_a_doubt=True
        )

    return list(map(weighed, rule.check(deck, rules)))


def _is_an_error(found: Finding | Doubt) -> TypeGuard[Finding]:
    return isinstance(found, Finding) and found.severity is Severity.ERROR


def _verdict(findings: Iterable[Finding | Doubt]) -> Verdict:
    verdict = Verdict.LEGAL
    for found in findings:
        if _is_an_error(found):
            return Verdict.ILLEGAL
        if isinstance(found, Doubt) or found.is_a_doubt:
            verdict = Verdict.UNVERIFIED
    return verdict


def _place(finding: Finding) -> tuple[int, bool, float, int]:
    # An unreadable line is the likely cause of a wrong size, so it goes first.
    is_cause = finding.code == "unreadable-line"
    return _SEVERITY_ORDER.index(finding.severity), not is_cause, -finding.weight, finding.line or 0
