"""Define a rule and the findings that it reports. Every module in `rules/` builds on this."""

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
    """A line that a finding is about, with an optional note on that line."""

    line: Line
    note: str = ""

    @property
    def text(self) -> str:
        """Return the line as it is shown: tidied, shortened and safe to print."""
        return printable(shortened(tidy(self.line.raw), _QUOTE_WIDTH))


class Edit(NamedTuple):
    """A change to one line of a list."""

    line: Line | None  # If this is None, the new lines are added to the list.
    new_lines: Sequence[str] = ()  # If this is empty, the line becomes a comment.


class Cure(NamedTuple):
    """One way to mend a finding."""

    summary: str
    edits: Sequence[Edit]
    line: Line | None = None  # The line that it mends, since a finding may quote several.
    card_name: str = ""  # The card that it offers in place of one that is not allowed.


class Finding(NamedTuple):
    """An error, a warning or a piece of advice about a deck."""

    severity: Severity
    summary: str
    hint: str = ""  # What the player can do about it.
    quotes: Sequence[Quote] = ()
    heading: str = ""  # Findings with one heading and one help are shown as one block.
    reason: str = ""  # The note beside this finding's line in such a block.
    is_a_doubt: bool = False  # The verdict is `unverified` at best.
    weight: float = 0  # How many cards the advice would change. The highest is shown first.
    code: str = ""  # The referee sets this from the rule that found it.
    aside: str = ""  # Further help that is for whoever runs deckcheck, and not for the player.
    offers: Sequence[str] = ()  # Phrases that suggest cards to replace a faulty one.
    cures: Sequence[Cure] = ()  # The best comes first.

    @property
    def help(self) -> str:
        """Return the hint, the offers and the aside as one text."""
        return "; ".join(filter(None, [self.hint, *self.offers, self.aside]))

    @property
    def line(self) -> int | None:
        """Return the number of the first quoted line, or None if no line is quoted."""
        return self.quotes[0].line.number if self.quotes else None

    def with_heading(self, heading: str, reason: str = "") -> "Finding":
        """Return a copy that can share a block with others that have this heading."""
        return self._replace(heading=heading, reason=reason)

    def with_weight(self, cards: float) -> "Finding":
        """Return a copy with a weight, which is the number of cards that its cure changes."""
        return self._replace(weight=cards)

    @property
    def message(self) -> str:
        """Return the summary with the lines' notes, for outputs that do not show the lines."""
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
    """A rule's check function, with all that `deckcheck explain` says of it.

    The tests run each example.
    """

    check: CheckFunction
    code: str
    severity: str
    explanation: str
    example: Sequence[str]
    mend: str
    # The example needs this format, this deckcheck.yaml and these other files.
    format: str = ""
    config: str = ""
    files: Mapping[str, str] = {}


def rule(code: str, severity: str, **example_setup: Any) -> Callable[[CheckFunction], Check]:
    """Return a decorator that turns a check function into a `Check`.

    The first line of the function's docstring is for programmers. The rest is what `deckcheck
    explain` prints: an explanation, then `Example:` with a list's lines separated by semicolons,
    and then `To mend it:`.
    """

    def decorate(check: CheckFunction) -> Check:
        _, _, body = (check.__doc__ or "").partition("\n")
        text, _, mend = " ".join(body.split()).partition(" To mend it: ")
        explanation, _, example = text.partition(" Example: ")
        return Check(check, code, severity, explanation, example.split("; "), mend, **example_setup)

    return decorate


def _make_finding(
    severity: Severity, summary: str, help: str, entries: Iterable[Entry] = ()
) -> Finding:
    """Make a finding that quotes the lines of these entries."""
    return Finding(severity, summary, help, [Quote(entry.line) for entry in entries])


error = partial(_make_finding, Severity.ERROR)
warning = partial(_make_finding, Severity.WARNING)
advice = partial(_make_finding, Severity.ADVICE)


def ambiguous(entry: Entry, matter: str) -> Doubt:
    """Return a doubt about a line that may mean several cards, which differ in `matter`."""
    names = list(dict.fromkeys(card.name for card in entry.match.cards))
    cards = listed(names) if len(names) > 1 else f"the cards named {names[0]}"
    return Doubt(f"{cards} differ in {matter}", ADD_THE_PRINT, entry)


def copies_in(entries: Iterable[Entry]) -> int:
    """Return the total number of cards on these lines."""
    return sum(entry.copies for entry in entries)


def merge_similar_findings(findings: Iterable[Finding]) -> list[Finding]:
    """Merge the findings that have the same code, heading and help, for people to read."""
    # A finding with no heading is keyed by its index, so it stays on its own.
    blocks = grouped(
        (
            (finding.code, finding.severity, finding.heading or index, finding.hint, finding.aside),
            finding,
        )
        for index, finding in enumerate(findings)
    )
    return [_merge(block) if len(block) > 1 else block[0] for block in blocks.values()]


def _merge(findings: Sequence[Finding]) -> Finding:
    """Merge findings that share a heading into one, whose summary gives their total."""
    quotes = [Quote(quote.line, finding.reason) for finding in findings for quote in finding.quotes]
    copies = sum(quote.line.parsed.copies for quote in quotes)
    total = counted(copies, "card") if copies else counted(len(quotes), "line")
    hint = findings[0].hint.replace("replace it", "replace them")
    offers = list(dict.fromkeys(offer for finding in findings for offer in finding.offers))
    summary = f"{total} {findings[0].heading}"
    return findings[0]._replace(summary=summary, hint=hint, quotes=quotes, offers=offers)
