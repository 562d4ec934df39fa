"""Say in a few words whether a deck may be played in a tournament format, and why not.

The report on one list ends with these answers.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from deckcheck.checks.card_pool import excluded_entries
from deckcheck.checks.finding import Finding, Severity, Verdict, copies_in
from deckcheck.checks.referee import faults_in
from deckcheck.decklist.deck import Deck, Entry
from deckcheck.formats.rules import FormatOnDay
from deckcheck.support import counted, first_few, grouped

_MOST_NAMES = 3
_CARD_POOL_CODES = ("not-in-format", "banned-card")


class Standing(NamedTuple):
    """A deck's verdict in one tournament format, with the reason for it."""

    title: str
    verdict: Verdict
    reason: str = ""  # Why it is not legal, if that was asked for.
    rests_on_old_data: bool = False  # Newer cards could change the answer.
    has_cards_out: bool = False  # Some cards are banned or outside the card pool.


def standing_in(unnarrowed_deck: Deck, rules: FormatOnDay) -> Standing:
    """Return a deck's verdict in a format, with the cards that are at fault."""
    faults = faults_in(unnarrowed_deck, rules)
    errors = [fault for fault in faults if fault.severity is Severity.ERROR]
    if not errors:
        verdict = Verdict.UNVERIFIED if faults else Verdict.LEGAL
        return Standing(rules.format.title, verdict, _describe_doubts(unnarrowed_deck, faults))
    excluded = excluded_entries(unnarrowed_deck, rules)
    reasons = list(_describe_excluded(excluded, rules))
    other_errors = [error for error in errors if not (excluded and error.code in _CARD_POOL_CODES)]
    if other_errors:
        more = (
            f", and {counted(len(other_errors) - 1, 'more error')}" if len(other_errors) > 1 else ""
        )
        reasons.append(other_errors[0].summary.partition(";")[0] + more)
    rests_on_old_data = any(rules.may_be_reprinted(entry.card) for entry in excluded)
    return Standing(
        rules.format.title, Verdict.ILLEGAL, "; ".join(reasons), rests_on_old_data, bool(excluded)
    )


def effect_on_standard(old: Deck, new: Deck, rules: FormatOnDay) -> str:
    """Say how a change takes a deck out of Standard or brings it in, or return "".

    This applies only under the deck-building rules. Under any others, the verdict itself answers
    that question.
    """
    if rules.format.name != "unlimited":
        return ""
    standard = rules.in_format("standard")
    out_before = excluded_entries(old, standard)
    out_after = excluded_entries(new, standard)
    if out_after and not out_before:
        reasons = "; ".join(_describe_excluded(out_after, standard))
        return f"this takes the deck out of Standard: {reasons}"
    if out_before and not out_after:
        if faults_in(new, standard):
            return "this replaces every card that is not in Standard"
        return "this makes the deck legal in Standard"
    return ""


def _describe_excluded(excluded: Sequence[Entry], rules: FormatOnDay) -> Iterator[str]:
    """Yield a clause for each kind of fault, such as `Iono has left the format (4 cards)`."""
    by_fault = grouped((_describe_fault(entry, rules), entry) for entry in excluded)
    for (singular, plural), entries in by_fault.items():
        names = list(dict.fromkeys(entry.card.name for entry in entries))
        fault = plural if len(names) > 1 else singular
        yield f"{first_few(names, _MOST_NAMES)} {fault} ({counted(copies_in(entries), 'card')})"


def _describe_fault(entry: Entry, rules: FormatOnDay) -> tuple[str, str]:
    """Return what is wrong with a card, as it is said of one name and of several."""
    exclusion = rules.exclusion(entry.card)
    if exclusion and exclusion.banned:
        return "is banned", "are banned"
    if not rules.is_outside_pool(entry.card) and not rules.admits_print(entry.card):
        return "is not legal yet", "are not legal yet"
    if rules.format.rotations and (rules.is_outside_pool(entry.card) or entry.card.is_basic_energy):
        return "has left the format", "have left the format"
    return "is not in the format", "are not in the format"


def _describe_doubts(deck: Deck, doubts: Sequence[Finding]) -> str:
    """Say which cards could not be checked, or else give the first doubt, if there is one."""
    lines = {quote.line for doubt in doubts for quote in doubt.quotes}
    names = list(dict.fromkeys(entry.card.name for entry in deck.entries if entry.line in lines))
    if names:
        return f"{first_few(names, _MOST_NAMES)} could not be checked"
    return doubts[0].summary if doubts else ""
