"""What a check reports."""

from collections.abc import Iterable, Iterator, Sequence
from enum import StrEnum
from typing import NamedTuple

from deckcheck.decklist.deck import Entry
from deckcheck.decklist.lines import Line, tidy
from deckcheck.support.text import printable, shortened

_QUOTE_WIDTH = 72
_NOTES_IN_A_MESSAGE = 40


class Severity(StrEnum):
    ERROR = "error"
    WARNING = "warning"
    ADVICE = "advice"


class Verdict(StrEnum):
    ILLEGAL = "illegal"
    UNVERIFIED = "unverified"
    LEGAL = "legal"


class Quote(NamedTuple):
    """A line that a finding is about, with what there is to say about that line."""

    line: Line
    note: str = ""

    @property
    def text(self) -> str:
        return printable(shortened(tidy(self.line.raw), _QUOTE_WIDTH))


class Finding(NamedTuple):
    code: str
    severity: Severity
    summary: str
    help: str = ""
    quotes: Sequence[Quote] = ()

    @property
    def line(self) -> int | None:
        return self.quotes[0].line.number if self.quotes else None

    @property
    def message(self) -> str:
        """The summary with the lines' notes, for outputs that do not show the lines."""
        notes = list(dict.fromkeys(quote.note for quote in self.quotes if quote.note))
        if len(notes) > _NOTES_IN_A_MESSAGE:
            notes[_NOTES_IN_A_MESSAGE:] = ["and more"]
        return f"{self.summary}: {'; '.join(notes)}" if notes else self.summary


class Doubt(NamedTuple):
    """Something that a check could not decide. A deck's doubts become one `unverified-card`."""

    reason: str
    cure: str
    entry: Entry | None = None


Findings = Iterator[Finding | Doubt]

ADD_THE_PRINT = "add the set and number, as in `4 Dreepy TWM 128`"
GET_NEWER_CARDS = "run `deckcheck db update`, or describe the cards in a file for `--cards`"
ASK_A_JUDGE = "ask the head judge before the event"


def error(code: str, summary: str, help: str, entries: Iterable[Entry] = ()) -> Finding:
    return Finding(code, Severity.ERROR, summary, help, quoted(entries))


def warning(code: str, summary: str, help: str, entries: Iterable[Entry] = ()) -> Finding:
    return Finding(code, Severity.WARNING, summary, help, quoted(entries))


def advice(code: str, summary: str, help: str, entries: Iterable[Entry] = ()) -> Finding:
    return Finding(code, Severity.ADVICE, summary, help, quoted(entries))


def quoted(entries: Iterable[Entry]) -> list[Quote]:
    return [Quote(entry.line) for entry in entries]


def ambiguous(entry: Entry, matter: str) -> Doubt:
    return Doubt(f"the cards named {entry.card.name} differ in {matter}", ADD_THE_PRINT, entry)


def copies_in(entries: Iterable[Entry]) -> int:
    return sum(entry.copies for entry in entries)
