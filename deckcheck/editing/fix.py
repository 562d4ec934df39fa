"""Mend a list one fault at a time, and check it again after each answer.

The `fix` command asks the questions and saves the result. This module never prints.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from deckcheck.checks.finding import Cure, Edit, Finding, Quote, Severity
from deckcheck.checks.rules import REQUIRED_ODDS, deck_size, unreadable_line
from deckcheck.decklist.deck import MatchedBy
from deckcheck.decklist.lines import Line, Role
from deckcheck.decklist.writer import Style, Writer
from deckcheck.editing.draft import Draft
from deckcheck.support import DeckcheckError, format_suggestions, printable, shortened
from deckcheck.support.files import encode_text
from deckcheck.validation.reading import LoadedDeck
from deckcheck.validation.report import DeckReport, Detail, check

# These are asked about first, in this order: a line must be understood before its card is judged.
_READING_FAULTS = ("unreadable-line", "unknown-card", "print-mismatch", "unverified-card")
_MAX_TRIES = 8  # After this many answers that do not mend it, a fault is no longer asked about.


class Question(NamedTuple):
    """One fault to ask the user about, with the cures to offer."""

    finding: Finding  # It quotes only the lines that this question is about.
    cures: Sequence[Cure]
    key: object  # It is the same for the same fault after other lines have changed.


class _State(NamedTuple):
    """One step of a repair: the text, its report, and how often each question was answered."""

    draft: Draft
    report: DeckReport
    tries: Counter[object]


class Repair:
    """A list that is being mended, with the earlier states that `undo` goes back to."""

    def __init__(self, loaded: LoadedDeck, encoding: str) -> None:
        """Start to mend a deck. An answer that cannot be saved in `encoding` will be refused."""
        self._original, self._encoding = loaded, encoding
        if can_be_edited_in_place(loaded):
            text = loaded.submission.text
        else:
            text = _write_as_typed_list(loaded)
        self._states = [self._check_draft(Draft.of(text), Counter())]

    @property
    def text(self) -> str:
        """Return the list's text with every answer so far applied."""
        return str(self._states[-1].draft)

    @property
    def has_changed(self) -> bool:
        return self.text != str(self._states[0].draft)

    @property
    def report(self) -> DeckReport:
        """Return the report on the current text."""
        return self._states[-1].report

    def questions(self) -> list[Question]:
        """Return the errors and doubts that are left to ask about, in the order to ask them."""
        draft, report, tries = self._states[-1]
        faults = [finding for finding in report.findings if _needs_answer(finding)]
        faults.sort(key=_asking_order)
        questions = (question for fault in faults for question in _questions_about(fault, draft))
        return [question for question in questions if tries[question.key] < _MAX_TRIES]

    def apply(self, question: Question, cure: Cure) -> None:
        """Answer a question by making a cure's edits, and check the list again."""
        draft, report, tries = self._states[-1]
        edited = draft.edited(cure.edits, report.loaded)
        encode_text(str(edited), self._encoding)  # This raises if the text could not be saved.
        self._states.append(self._check_draft(edited, tries + Counter([question.key])))

    def skip(self, question: Question) -> None:
        """Leave a fault as it is, and stop asking about it."""
        state = self._states[-1]
        tries = state.tries + Counter({question.key: _MAX_TRIES})
        self._states.append(state._replace(tries=tries))

    def undo(self) -> None:
        """Take back the last answer or skip."""
        if len(self._states) == 1:
            raise DeckcheckError("there is nothing to undo")
        self._states.pop()

    def parse_typed_cure(self, text: str, question: Question) -> Cure:
        """Turn a card line that the user typed as an answer into a cure, or raise an error.

        It replaces the question's line, and takes that line's count if it has none. If the question
        has no line, it adds a card, or sets a card's count in a deck that is too long.
        """
        loaded = self.report.loaded
        reader, quotes = loaded.choice.reader, question.finding.quotes
        line = quotes[-1].line if quotes else None
        if (
            reader.parse_typed_line(0, text)[0].parsed.role is not Role.CARD
            and line
            and line.parsed.copies
        ):
            text = f"{line.parsed.copies} {text}"
        pieces = [
            piece for piece in reader.parse_typed_line(0, text) if not piece.raw.startswith("#")
        ]
        if not pieces:
            raise DeckcheckError("a comment is not a card line; type a card, such as `4 Iono`")
        matches = [reader.resolver.match(piece.parsed.text or "?") for piece in pieces]
        for piece, match in zip(pieces, matches, strict=True):
            if match.matched_by is MatchedBy.NONE or piece.parsed.role is not Role.CARD:
                message = (
                    f"'{printable(shortened(piece.raw, 60))}' is not a card line like `4 Iono`"
                )
                hint = format_suggestions(loaded.rules.cards.suggestions(match.card.name))
                if hint and not match.is_known:
                    message += f"; {hint}"
                raise DeckcheckError(message)
        if not line and loaded.deck.size > loaded.rules.format.size:
            line = self._find_line_to_cut(matches[0].card.name)
        new_lines = [piece.raw for piece in pieces if piece.parsed.copies]
        if not line and not new_lines:
            raise DeckcheckError("a count of 0 adds no card")
        return Cure(text, [Edit(line, new_lines)])

    def _find_line_to_cut(self, name: str) -> Line:
        """Return the first line with this card, so that an answer can lower its count."""
        for entry in self.report.loaded.deck.entries:
            if entry.card.name == name:
                return entry.line
        raise DeckcheckError(f"the deck has no {name} to cut; type a card with its new count")

    def _check_draft(self, draft: Draft, tries: Counter[object]) -> _State:
        """Check a draft's text with the original deck's settings, and return the new state."""
        report = check(self._original.with_text(str(draft)), Detail(cures=True, pokemon_cures=True))
        return _State(draft, report, tries)


def can_be_edited_in_place(loaded: LoadedDeck) -> bool:
    """Return whether the deck's file is a typed list whose card lines can each be read alone."""
    if not loaded.submission.is_editable or loaded.place:
        return False
    if any(line.parsed.role is Role.COLUMNS for line in loaded.as_written.listing.lines):
        return False
    reader, texts = loaded.choice.reader, loaded.submission.text.splitlines()
    copies_by_line = Counter[int]()
    for entry in loaded.as_written.entries:
        copies_by_line[entry.line.number] += entry.copies
    for number, copies in copies_by_line.items():
        copies_alone = sum(
            line.parsed.copies for line in reader.parse_typed_line(number, texts[number - 1])
        )
        if copies_alone < copies:
            return False
    return True


def _write_as_typed_list(loaded: LoadedDeck) -> str:
    writer = Writer(loaded.choice.reader.resolver, Style(loaded.settings.style or Style.LIVE))
    return writer.write(loaded.as_written, loaded.rules.format.size) + "\n"


def _needs_answer(finding: Finding) -> bool:
    """Return whether `fix` asks about a finding: most errors, and doubts about reading a line."""
    if finding.code == unreadable_line.check.code and not finding.is_a_doubt:
        return False  # It mentions no card, so it is an error only while the size is wrong.
    if finding.severity is Severity.ERROR and finding.code != REQUIRED_ODDS.code:
        return True
    return finding.is_a_doubt and finding.code in _READING_FAULTS and bool(finding.quotes)


def _asking_order(finding: Finding) -> int:
    """Return a fault's rank among the questions. The lowest is asked first."""
    if finding.code in _READING_FAULTS:
        return _READING_FAULTS.index(finding.code)
    if finding.code == deck_size.check.code:
        return len(_READING_FAULTS) + 1  # The size is last, since every other answer may change it.
    return len(_READING_FAULTS)


def _questions_about(finding: Finding, draft: Draft) -> Iterator[Question]:
    """Yield a question for a finding, or one for each of its lines if each has its own fault."""

    def make_question(quotes: Sequence[Quote], cures: Sequence[Cure]) -> Question:
        key = (finding.code, *(draft.key_of(quote.line) for quote in quotes))
        return Question(finding._replace(quotes=quotes), cures, key)

    if finding.code in _READING_FAULTS or any(cure.line for cure in finding.cures):
        for quote in finding.quotes:
            yield make_question(
                [quote], [cure for cure in finding.cures if cure.line == quote.line]
            )
    else:
        yield make_question(finding.quotes, finding.cures)
