"""Run the rules on a deck and reach a verdict. `validation/report.py` makes a report of it."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple, TypeGuard

from deckcheck.cards.card import Card
from deckcheck.checks.card_pool import narrow_to_legal_cards
from deckcheck.checks.finding import Check, Doubt, Finding, Severity, Verdict
from deckcheck.checks.rules import (
    ADVICE,
    LEGALITY,
    NOTICES,
    REQUIRED_ODDS,
    card_limit,
    deck_size,
    exclusive_cards,
    no_basic_pokemon,
    single_type,
    too_many_copies,
    unknown_card,
    unreadable_line,
)
from deckcheck.checks.rules.unverified_card import merge_doubts
from deckcheck.decklist.deck import Deck, deck_of
from deckcheck.formats.rules import FormatOnDay

_SEVERITY_ORDER = list(Severity)
_LIMIT_RULES = (
    too_many_copies.check,
    card_limit.radiant,
    card_limit.ace_spec,
    card_limit.check,
    exclusive_cards.check,
    single_type.check,
)
# These rules ask what a deck lacks, so leaving out a guessed line could cause an error as well as
# hide one. They handle guesses themselves.
_HANDLE_GUESSES_THEMSELVES = (
    deck_size.check,
    no_basic_pokemon.check,
    unknown_card.check,
    unreadable_line.check,
    REQUIRED_ODDS,
)


class Judgement(NamedTuple):
    """A deck's verdict, with all its findings."""

    verdict: Verdict
    legality: Verdict  # The verdict without regard to the odds that the config requires.
    findings: Sequence[Finding]  # Errors come first, by line, and advice last, by its weight.


def check_deck(deck: Deck, rules: FormatOnDay, *, advise: bool = True) -> Judgement:
    """Run every rule on a deck, which must already be `narrow_to_legal_cards` to these rules."""
    checks = [*LEGALITY, *NOTICES]
    if advise:
        checks += [rule for rule in ADVICE if rules.format.gives_advice(rule.code)]
    findings = list(_run_rules(deck, rules, checks))
    legality = _verdict_from(findings)
    missed_odds = list(_run_rules(deck, rules, [REQUIRED_ODDS])) if rules.required_odds else []
    verdict = Verdict.ILLEGAL if missed_odds else legality
    return Judgement(verdict, legality, sorted(findings + missed_odds, key=_display_order))


def verdict_in(unnarrowed_deck: Deck, rules: FormatOnDay) -> Verdict:
    """Return only a deck's verdict in a format. This is quick, as it stops at the first error."""
    deck = narrow_to_legal_cards(unnarrowed_deck, rules)
    return _verdict_from(result for rule in LEGALITY for result in _run_rule(rule, deck, rules))


def faults_in(unnarrowed_deck: Deck, rules: FormatOnDay) -> list[Finding]:
    """Return the errors and doubts that decide a deck's verdict in a format."""
    findings = _run_rules(narrow_to_legal_cards(unnarrowed_deck, rules), rules, LEGALITY)
    return [
        finding for finding in findings if finding.severity is Severity.ERROR or finding.is_a_doubt
    ]


def has_room_for(deck: Deck, rules: FormatOnDay, *cards: Card) -> bool:
    """Return whether adding these cards would break no further limit on copies, kinds or types."""
    larger = Deck(deck.listing, [*deck.entries, *deck_of(Counter(cards)).entries])
    return list(_run_rules(larger, rules, _LIMIT_RULES)) == list(
        _run_rules(deck, rules, _LIMIT_RULES)
    )


def _run_rules(deck: Deck, rules: FormatOnDay, checks: Iterable[Check]) -> Iterator[Finding]:
    """Run these rules and yield their findings, and then all their doubts as one finding."""
    doubts = []
    for rule in checks:
        for result in _run_rule(rule, deck, rules):
            if isinstance(result, Doubt):
                doubts.append(result)
            else:
                yield result._replace(code=rule.code)
    if doubts:
        yield merge_doubts(doubts)


def _run_rule(rule: Check, deck: Deck, rules: FormatOnDay) -> Iterable[Finding | Doubt]:
    """Run one rule. An error that would go away if a guess were wrong becomes a doubt."""
    if not deck.guesses or rule in _HANDLE_GUESSES_THEMSELVES:
        return rule.check(deck, rules)
    sure_errors = list(filter(_is_an_error, rule.check(deck.without_guesses(), rules)))
    sure_lines = {quote.line for error in sure_errors for quote in error.quotes}

    def soften_if_unsure(result: Finding | Doubt) -> Finding | Doubt:
        if not _is_an_error(result) or any(quote.line in sure_lines for quote in result.quotes):
            return result
        if sure_errors and not result.quotes:
            return result
        summary = f"if the unclear lines were read correctly, {result.summary}"
        return result._replace(
            severity=Severity.WARNING, summary=summary, heading="", is_a_doubt=True
        )

    return list(map(soften_if_unsure, rule.check(deck, rules)))


def _is_an_error(result: Finding | Doubt) -> TypeGuard[Finding]:
    return isinstance(result, Finding) and result.severity is Severity.ERROR


def _verdict_from(findings: Iterable[Finding | Doubt]) -> Verdict:
    """Return `illegal` for any error, else `unverified` for any doubt, and else `legal`."""
    verdict = Verdict.LEGAL
    for result in findings:
        if _is_an_error(result):
            return Verdict.ILLEGAL
        if isinstance(result, Doubt) or result.is_a_doubt:
            verdict = Verdict.UNVERIFIED
    return verdict


def _display_order(finding: Finding) -> tuple[int, bool, float, int]:
    """Return the key that sorts findings into the order in which they are shown."""
    # An unreadable line is the likely cause of a wrong size, so it goes first.
    is_cause = finding.code == "unreadable-line"
    return _SEVERITY_ORDER.index(finding.severity), not is_cause, -finding.weight, finding.line or 0
