"""Describe an event's players to its organiser, for `players`, `sheet` and `report`."""

from collections import Counter
from collections.abc import Sequence

from deckcheck.checks.finding import Severity, merge_similar_findings
from deckcheck.events.people import Person, Status
from deckcheck.sources.submission import NoList
from deckcheck.support import counted, printable

_ORDER_IN_TOTALS = (
    Status.READY,
    Status.ILLEGAL,
    Status.UNVERIFIED,
    Status.NO_LIST,
    Status.LATE,
    Status.DROPPED,
)


def format_player_totals(people: Sequence[Person]) -> str:
    """Count each player under one status, as in "9 players: 7 ready, 2 late"."""
    counts = Counter(person.status for person in people)
    parts = [f"{counts[status]:,} {status.label}" for status in _ORDER_IN_TOTALS if counts[status]]
    text = counted(len(people), "player")
    if parts:
        text += f": {', '.join(parts)}"
    if unregistered := sum(person.is_registered is False for person in people):
        text += f". Of those, {unregistered:,} not registered"
    return text


def why_not_ready(person: Person) -> str:
    """Say in a few words why a player is not ready.

    The result is empty for a player who is ready, has dropped out or sent nothing.
    """
    if person.status is Status.DROPPED:
        return ""
    if person.arrival and isinstance(person.arrival.content, NoList):
        return printable(person.arrival.content.reason)
    if person.arrival and person.status is Status.LATE:
        return f"sent or edited {person.arrival.time:%Y-%m-%d %H:%M}"
    if person.rivals:
        return "sent more than one list"
    if not person.report or person.status is Status.READY:
        return ""
    faults = [
        fault
        for fault in person.report.faults
        if fault.severity is Severity.ERROR or fault.is_a_doubt
    ]
    if not faults:
        return "the time at which it was sent cannot be read"
    first, *others = merge_similar_findings(faults)
    summary = first.message if len(first.quotes) == 1 else first.summary
    return f"{summary} (and {len(others)} more)" if others else summary
