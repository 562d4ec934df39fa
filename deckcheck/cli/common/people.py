"""An event's people in words, for `players`, `sheet`, `report` and `usage`."""

from collections import Counter
from collections.abc import Sequence

from deckcheck.checks.finding import Severity, in_blocks
from deckcheck.events.people import Person, Status
from deckcheck.sources.submission import NoList
from deckcheck.support import counted, printable

_AS_COUNTED = (
    Status.READY,
    Status.ILLEGAL,
    Status.UNVERIFIED,
    Status.NO_LIST,
    Status.LATE,
    Status.DROPPED,
)


def people_total(people: Sequence[Person]) -> str:
    """As in `9 players: 7 ready, 2 late`. Its parts add up to the people."""
    tally = Counter(person.status for person in people)
    parts = [f"{tally[status]:,} {status.words}" for status in _AS_COUNTED if tally[status]]
    total = counted(len(people), "player") + (f": {', '.join(parts)}" if parts else "")
    strangers = sum(person.is_registered is False for person in people)
    return f"{total}. Of those, {strangers:,} not registered" if strangers else total


def why_not_ready(person: Person) -> str:
    """In a few words, for the organiser. Empty for one who is ready, or who sent nothing."""
    if person.status is Status.DROPPED:
        return ""
    if person.arrival and isinstance(person.arrival.sent, NoList):
        return printable(person.arrival.sent.reason)
    if person.arrival and person.status is Status.LATE:
        return f"sent or edited {person.arrival.time:%Y-%m-%d %H:%M}"
    if person.rivals:
        return "sent more than one list"
    if not person.report or person.status is Status.READY:
        return ""
    faults = [f for f in person.report.faults if f.severity is Severity.ERROR or f.is_a_doubt]
    if not faults:
        return "the time at which it was sent cannot be read"
    first, *others = in_blocks(faults)
    summary = first.message if len(first.quotes) == 1 else first.summary
    return summary + (f" (and {len(others)} more)" if others else "")
