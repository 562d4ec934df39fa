"""What a rule is, and what it reports."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from enum import StrEnum
from functools import partial
from typing import Any, NamedTuple

from deckcheck.decklist.deck import Deck, Entry
from deckcheck.decklist.lines import Line
from deckcheck.formats.rules import FormatOnDay
from deckcheck.support import counted, grouped, listed, printable, shortened
from deckcheck.text.markup import tidy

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


class Edit(NamedTuple):
    """A change to one line of a list."""

    line: Line | None  # None adds lines.
    new_lines: Sequence[str] = ()  # With none, the line becomes a comment.


class Cure(NamedTuple):
    """One way to mend a finding."""

    summary: str
    edits: Sequence[Edit]
    line: Line | None = None  # The line that it answers, where a finding has a fault on each.
    card_name: str = ""  # The card that it brings in place of one that the format does not allow.


class Finding(NamedTuple):
    """One thing to say about a deck."""

    severity: Severity
    summary: str
    hint: str = ""  # What the player can do about it.
    quotes: Sequence[Quote] = ()
    heading: str = ""  # Findings with one heading and one help are shown as one block.
    reason: str = ""  # What is left to say of this one in such a block.
    is_a_doubt: bool = False  # The verdict is `unverified` at best.
    weight: float = 0  # Of advice: how many cards its cure changes. The weightiest is shown first.
    code: str = ""  # Set from the rule that found it.
    aside: str = ""  # Further help that is for whoever runs deckcheck, and not for the player.
    offers: Sequence[str] = ()  # The cards that could take a faulty one's place, in words.
    cures: Sequence[Cure] = ()  # The best comes first.

    @property
    def help(self) -> str:
        return "; ".join(filter(None, [self.hint, *self.offers, self.aside]))

    @property
    def line(self) -> int | None:
        return self.quotes[0].line.number if self.quotes else None

    def under(self, heading: str, reason: str = "") -> "Finding":
        return self._replace(heading=heading, reason=reason)

    def weighing(self, cards: float) -> "Finding":
        return self._replace(weight=cards)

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
CheckFunction = Callable[[Deck, FormatOnDay], Findings]

ADD_THE_PRINT = "add the set and number, as in `4 Dreepy TWM 128`"


class Check(NamedTuple):
    """A check, with all that `deckcheck explain` says of it. The tests run each example."""

    check: CheckFunction
    code: str
    severity: str
    explanation: str
    example: Sequence[str]
    mend: str
    format: str = ""  # These three are what the example needs.
    config: str = ""
    files: Mapping[str, str] = {}


def rule(code: str, severity: str, **setting: Any) -> Callable[[CheckFunction], Check]:
    """Makes a Rule of a check. Its docstring has the explanation, an example and the cure."""

    def with_its_docstring(check: CheckFunction) -> Check:
        text, _, mend = " ".join((check.__doc__ or "").split()).partition(" To mend it: ")
        explanation, _, example = text.partition(" Example: ")
        return Check(check, code, severity, explanation, example.split("; "), mend, **setting)

    return with_its_docstring


def _finding(severity: Severity, summary: str, help: str, entries: Iterable[Entry] = ()) -> Finding:
    return Finding(severity, summary, help, [Quote(entry.line) for entry in entries])


error, warning, advice = (partial(_finding, severity) for severity in Severity)


def ambiguous(entry: Entry, matter: str) -> Doubt:
    names = list(dict.fromkeys(card.name for card in entry.match.cards))
    cards = listed(names) if len(names) > 1 else f"the cards named {names[0]}"
    return Doubt(f"{cards} differ in {matter}", ADD_THE_PRINT, entry)


def copies_in(entries: Iterable[Entry]) -> int:
    return sum(entry.copies for entry in entries)


def in_blocks(findings: Iterable[Finding]) -> list[Finding]:
    """For people: the findings of one kind with one cure as one, with a total."""
    alike = grouped(
        ((each.code, each.severity, each.heading or index, each.hint, each.aside), each)
        for index, each in enumerate(findings)
    )
    return [_merged(group) if len(group) > 1 else group[0] for group in alike.values()]


def _merged(findings: Sequence[Finding]) -> Finding:
    quotes = [Quote(quote.line, each.reason) for each in findings for quote in each.quotes]
    copies = sum(quote.line.parsed.copies for quote in quotes)
    total = counted(copies, "card") if copies else counted(len(quotes), "line")
    hint = findings[0].hint.replace("replace it", "replace them")
    offers = list(dict.fromkeys(offer for finding in findings for offer in finding.offers))
    summary = f"{total} {findings[0].heading}"
    return findings[0]._replace(summary=summary, hint=hint, quotes=quotes, offers=offers)
