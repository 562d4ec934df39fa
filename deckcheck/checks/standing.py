"""Answers "may I play this deck there?" for a tournament format, in a few plain words."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from deckcheck.checks.card_pool import entries_out
from deckcheck.checks.finding import Finding, Severity, Verdict, copies_in
from deckcheck.checks.referee import faults_in
from deckcheck.decklist.deck import Deck, Entry
from deckcheck.formats.rules import FormatOnDay
from deckcheck.support import counted, first_few, grouped

_MOST_NAMES = 3
_OF_THE_CARD_POOL = ("not-in-format", "banned-card")


class Standing(NamedTuple):
    """How a deck fares in a tournament format."""

    title: str
    verdict: Verdict
    reason: str = ""  # Why it is not legal, if that was asked for.
    rests_on_old_data: bool = False  # Newer cards could change the answer.
    has_cards_out: bool = False


def standing_in(unnarrowed_deck: Deck, rules: FormatOnDay) -> Standing:
    """Return a deck's verdict in a format, with the cards that are at fault."""
    faults = faults_in(unnarrowed_deck, rules)
    errors = [fault for fault in faults if fault.severity is Severity.ERROR]
    if not errors:
        verdict = Verdict.UNVERIFIED if faults else Verdict.LEGAL
        return Standing(rules.format.title, verdict, _doubt(unnarrowed_deck, faults))
    out = entries_out(unnarrowed_deck, rules)
    reasons = list(_cards_at_fault(out, rules))
    others = [error for error in errors if not (out and error.code in _OF_THE_CARD_POOL)]
    if others:
        more = f", and {counted(len(others) - 1, 'more error')}" if others[1:] else ""
        reasons.append(others[0].summary.partition(";")[0] + more)
    rests_on_old_data = any(rules.may_be_reprinted(entry.card) for entry in out)
    return Standing(
        rules.format.title, Verdict.ILLEGAL, "; ".join(reasons), rests_on_old_data, bool(out)
    )


def effect_on_standard(old: Deck, new: Deck, rules: FormatOnDay) -> str:
    """Say if a change takes a deck out of Standard or brings it in.

    Under any rules but the deck-building ones, the verdict itself answers that question.
    """
    if rules.format.name != "unlimited":
        return ""
    standard = rules.in_format("standard")
    was_out, is_out = entries_out(old, standard), entries_out(new, standard)
    if is_out and not was_out:
        return (
            f"this takes the deck out of Standard: {'; '.join(_cards_at_fault(is_out, standard))}"
        )
    if was_out and not is_out:
        if faults_in(new, standard):
            return "this replaces every card that is not in Standard"
        return "this makes the deck legal in Standard"
    return ""


def _cards_at_fault(out: Sequence[Entry], rules: FormatOnDay) -> Iterator[str]:
    by_fault = grouped((_fault_of(entry, rules), entry) for entry in out)
    for (one_has, many_have), entries in by_fault.items():
        names = list(dict.fromkeys(entry.card.name for entry in entries))
        fault = many_have if names[1:] else one_has
        yield f"{first_few(names, _MOST_NAMES)} {fault} ({counted(copies_in(entries), 'card')})"


def _fault_of(entry: Entry, rules: FormatOnDay) -> tuple[str, str]:
    """Return what is wrong with a card, as it is said of one name and of several."""
    exclusion = rules.exclusion(entry.card)
    if exclusion and exclusion.banned:
        return "is banned", "are banned"
    if not rules.has_left(entry.card) and not rules.admits_print(entry.card):
        return "is not legal yet", "are not legal yet"
    if rules.format.rotations and (rules.has_left(entry.card) or entry.card.is_basic_energy):
        return "has left the format", "have left the format"
    return "is not in the format", "are not in the format"


def _doubt(deck: Deck, doubts: Sequence[Finding]) -> str:
    lines = {quote.line for doubt in doubts for quote in doubt.quotes}
    names = list(dict.fromkeys(entry.card.name for entry in deck.entries if entry.line in lines))
    if names:
        return f"{first_few(names, _MOST_NAMES)} could not be checked"
    return doubts[0].summary if doubts else ""
