"""What to know about a list before trusting figures worked out from it."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from deckcheck.analysis.session import Submission
from deckcheck.cards.card import Card, Kind, Tag
from deckcheck.checks.finding import Severity
from deckcheck.decklist.deck import Entry, MatchedBy
from deckcheck.support.text import listed, shortened

_MOST_WARNINGS = 5


class Caveats(NamedTuple):
    warnings: Sequence[str]  # Rules that the list breaks.
    assumptions: Sequence[str]


def broken_rules(submission: Submission) -> list[str]:
    findings = submission.referee.findings(submission.deck)
    faults = [
        f"{finding.summary} [{finding.code}]"
        for finding in findings
        if finding.severity is Severity.ERROR or finding.code == "unreadable-line"
    ]
    if len(faults) > _MOST_WARNINGS:
        more = len(faults) - _MOST_WARNINGS
        faults[_MOST_WARNINGS:] = [f"and {more} more; see `deckcheck validate`"]
    return faults


def caveats_for_odds(submission: Submission, *, keep_optional: bool) -> Caveats:
    entries = submission.deck.entries
    notes = []
    if assumed := [
        e for e in entries if e.match.matched_by is MatchedBy.ASSUMED and not _unplaced(e.card)
    ]:
        guesses = (f"{entry.card.name} ({entry.card.kind})" for entry in assumed)
        notes.append(f"Newer than the card data, and assumed: {_some(guesses)}.")
    if unplaced := [entry.card.name for entry in entries if _unplaced(entry.card)]:
        notes.append(
            f"Kind unknown, so in no group such as @basic or @supporter: {_some(unplaced)}."
        )
    if vague := [e for e in entries if len({(c.kind, c.is_starter) for c in e.match.cards}) > 1]:
        picks = (f"{entry.card} ({entry.card.kind})" for entry in vague)
        notes.append(f"Cards of one name differ; taken to be {_some(picks)}.")
    if misread := names_read_by_print(entries):
        notes.append(f"{_some(misread)}.")
    notes += _set_up_notes(entries, keep_optional)
    return Caveats(broken_rules(submission), notes)


def names_read_by_print(entries: Sequence[Entry]) -> list[str]:
    """A sentence for each unknown name that was taken for the print it cites."""
    return [e.match.doubt for e in entries if e.match.is_a_guess]


def _set_up_notes(entries: Sequence[Entry], keep_optional: bool) -> list[str]:
    def tagged(tag: Tag) -> list[str]:
        return [entry.card.name for entry in entries if tag in entry.card.tags]

    notes = []
    if optional := tagged(Tag.OPTIONAL_STARTER):
        choice = "is kept" if keep_optional else "is a mulligan; --keep-optional keeps it"
        notes.append(
            f"{_some(optional)} may start the game. A hand with no other starter {choice}."
        )
    if keep_optional and (second := tagged(Tag.STARTS_GOING_SECOND)):
        notes.append(f"{_some(second)} starts only when you go second, which is assumed.")
    if barred := tagged(Tag.CANNOT_START):
        notes.append(f"{_some(barred)} cannot start a game, so it is not counted as a Basic.")
    return notes


def _unplaced(card: Card) -> bool:
    return card.kind in (Kind.SOME_POKEMON, Kind.SOME_TRAINER)


def _some(items: Iterable[str]) -> str:
    return shortened(listed(dict.fromkeys(items)), 1500)
