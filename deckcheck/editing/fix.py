"""Mends a list one fault at a time, and checks it again after each answer. It never prints."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from deckcheck.checks.finding import Cure, Edit, Finding, Quote, Severity
from deckcheck.checks.rules import TARGET, deck_size, unreadable_line
from deckcheck.decklist.deck import MatchedBy
from deckcheck.decklist.lines import Line, Role
from deckcheck.decklist.writer import Style, Writer
from deckcheck.editing.draft import Draft
from deckcheck.support import DeckcheckError, printable, shortened, suggested
from deckcheck.support.files import encoded
from deckcheck.validation.reading import LoadedDeck
from deckcheck.validation.report import DeckReport, Detail, check

# A line must be understood before its card is judged, and the size depends on every other answer.
_ORDER = ("unreadable-line", "unknown-card", "print-mismatch", "unverified-card")
_MOST_TRIES = 8  # A fault that so many answers have not mended is left.


class Question(NamedTuple):
    """One fault, with its cures."""

    finding: Finding  # It quotes only the lines that this question is about.
    cures: Sequence[Cure]
    key: object  # It is the same for the same fault after other lines have changed.


class _State(NamedTuple):
    draft: Draft
    report: DeckReport
    tries: Counter[object]


class Repair:
    """A list that is being mended, with the earlier states that `undo` goes back to."""

    def __init__(self, loaded: LoadedDeck, encoding: str) -> None:
        """Start from a deck. Every answer must be one that can be saved in this encoding."""
        self._original, self._encoding = loaded, encoding
        text = (
            loaded.submission.text if can_be_edited_in_place(loaded) else _as_a_typed_list(loaded)
        )
        self._states = [self._state_of(Draft.of(text), Counter())]

    @property
    def text(self) -> str:
        return str(self._states[-1].draft)

    @property
    def has_changed(self) -> bool:
        return self.text != str(self._states[0].draft)

    @property
    def report(self) -> DeckReport:
        return self._states[-1].report

    def questions(self) -> list[Question]:
        """Return the errors and doubts that are left to ask about, in the order to ask them."""
        draft, report, tries = self._states[-1]
        faults = [finding for finding in report.findings if _is_a_fault(finding)]
        faults.sort(key=_place_in_the_order)
        questions = (question for fault in faults for question in _questions_about(fault, draft))
        return [question for question in questions if tries[question.key] < _MOST_TRIES]

    def apply(self, question: Question, cure: Cure) -> None:
        draft, report, tries = self._states[-1]
        edited = draft.edited(cure.edits, report.loaded)
        encoded(str(edited), self._encoding)
        self._states.append(self._state_of(edited, tries + Counter([question.key])))

    def skip(self, question: Question) -> None:
        state = self._states[-1]
        self._states.append(
            state._replace(tries=state.tries + Counter({question.key: _MOST_TRIES}))
        )

    def undo(self) -> None:
        if len(self._states) == 1:
            raise DeckcheckError("there is nothing to undo")
        self._states.pop()

    def cure_typed_as(self, text: str, question: Question) -> Cure:
        """Return the cure that a card line of the user's own stands for."""
        loaded = self.report.loaded
        reader, quotes = loaded.choice.reader, question.finding.quotes
        line = quotes[-1].line if quotes else None
        if reader.typed(0, text)[0].parsed.role is not Role.CARD and line and line.parsed.copies:
            text = f"{line.parsed.copies} {text}"
        typed = [piece for piece in reader.typed(0, text) if not piece.raw.startswith("#")]
        matches = [reader.resolver.match(piece.parsed.text or "?") for piece in typed]
        for piece, match in zip(typed, matches, strict=True):
            if match.matched_by is MatchedBy.NONE or piece.parsed.role is not Role.CARD:
                hint = suggested(loaded.rules.cards.suggestions(match.card.name))
                raise DeckcheckError(
                    f"'{printable(shortened(piece.raw, 60))}' is no card line like `4 Iono`"
                    + (f"; {hint}" if hint and not match.is_known else "")
                )
        if not typed:
            raise DeckcheckError("a comment is no card line")
        if not line and loaded.deck.size > loaded.rules.format.size:
            line = self._line_of(matches[0].card.name)
        if not line and not any(piece.parsed.copies for piece in typed):
            raise DeckcheckError("a count of 0 adds no card")
        return Cure(text, [Edit(line, [piece.raw for piece in typed if piece.parsed.copies])])

    def _line_of(self, name: str) -> Line:
        """Return the line whose count an answer lowers, in a deck that is too long."""
        for entry in self.report.loaded.deck.entries:
            if entry.card.name == name:
                return entry.line
        raise DeckcheckError(f"the deck has no {name} to cut; type a card with its new count")

    def _state_of(self, draft: Draft, tries: Counter[object]) -> _State:
        report = check(self._original.with_text(str(draft)), Detail(cures=True, pokemon_cures=True))
        return _State(draft, report, tries)


def can_be_edited_in_place(loaded: LoadedDeck) -> bool:
    """Return whether the deck's file is a typed list, whose card lines each stand alone."""
    if not loaded.submission.is_editable or loaded.place:
        return False
    reader, texts = loaded.choice.reader, loaded.submission.text.splitlines()
    copies = Counter[int]()
    for entry in loaded.as_written.entries:
        copies[entry.line.number] += entry.copies
    has_a_table = any(line.parsed.role is Role.COLUMNS for line in loaded.as_written.listing.lines)
    return not has_a_table and all(
        count <= sum(line.parsed.copies for line in reader.typed(number, texts[number - 1]))
        for number, count in copies.items()
    )


def _as_a_typed_list(loaded: LoadedDeck) -> str:
    writer = Writer(loaded.choice.reader.resolver, Style(loaded.settings.style or Style.LIVE))
    return writer.write(loaded.as_written, loaded.rules.format.size) + "\n"


def _is_a_fault(finding: Finding) -> bool:
    if finding.code == unreadable_line.check.code and not finding.is_a_doubt:
        return False  # It mentions no card, so it is an error only while the size is wrong.
    is_an_error = finding.severity is Severity.ERROR and finding.code != TARGET.code
    return is_an_error or (finding.is_a_doubt and finding.code in _ORDER and bool(finding.quotes))


def _place_in_the_order(finding: Finding) -> int:
    if finding.code in _ORDER:
        return _ORDER.index(finding.code)
    return len(_ORDER) + 1 if finding.code == deck_size.check.code else len(_ORDER)


def _questions_about(finding: Finding, draft: Draft) -> Iterator[Question]:
    """Yield a question for a finding, or one for each of its lines if each has its own fault."""

    def question(quotes: Sequence[Quote], cures: Sequence[Cure]) -> Question:
        key = (finding.code, *(draft.key_of(quote.line) for quote in quotes))
        return Question(finding._replace(quotes=quotes), cures, key)

    if finding.code in _ORDER or any(cure.line for cure in finding.cures):
        for quote in finding.quotes:
            yield question([quote], [cure for cure in finding.cures if cure.line == quote.line])
    else:
        yield question(finding.quotes, finding.cures)
