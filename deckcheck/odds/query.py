"""Parses the query language: `outs(Dreepy) by 1 and not prized(Budew)`."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from fractions import Fraction
from functools import cache
from typing import ClassVar, NamedTuple

from deckcheck.odds.counting import Budget
from deckcheck.odds.formula import Formula, Window, all_of
from deckcheck.odds.opening import Opening
from deckcheck.odds.question import (
    Join,
    Not,
    Place,
    Question,
    Subject,
    Term,
    by_turn,
    formula_of,
    in_words,
    notes_on,
    terms_in,
)
from deckcheck.odds.subjects import SubjectFinder
from deckcheck.support import DeckcheckError, printable

MAX_QUERY_LENGTH = 1000
_MAX_DEPTH = 50
_CONTEXT = 60
_SPARE_WORDS = 2  # As in `Basic Fire Energy`, which is longer than its name in the deck.
_COMPARISON = r"[<>=!]=|[<>=≥≤≠]"
_KEYWORD = r"(?i:and|or|by|given)\b"
_BY = r"(?i:by)\b"
_COUNT_IN_FRONT = r"[0-9]{1,3}(?: ?[x×])? (?=\S)"
_NAME_WORDS = re.compile(r"[^\s()+<>=≥≤≠\"“”]+|(?=\S)")
_AFTER_A_NAME = re.compile(rf"\s*(?:$|[)+]|{_COMPARISON}|{_KEYWORD})")
_QUOTED = r"\"[^\"]*\"|“[^”]*”|'.*?'(?!\w)"
_SYNONYMS = {"==": "=", "≥": ">=", "≤": "<=", "≠": "!="}
_COSTS_OF_OUTS = (
    "Their costs, and the rule of one Supporter a turn, are not counted; "
    "`deckcheck simulate --goal` counts them."
)


class QueryError(DeckcheckError):
    """A query is faulty. The message shows where."""

    def __init__(self, problem: str, query: str, position: int) -> None:
        self.problem = problem
        start = max(0, position - _CONTEXT)
        before = printable(query[start:position])
        shown = before + printable(query[position : position + _CONTEXT])
        super().__init__(f"{problem}\n  {shown}\n  {' ' * len(before)}^")


class NotInDeckError(QueryError):
    """The query is well formed, but not for this deck."""


class BareSumError(DeckcheckError):
    """`A + B` with no comparison may mean both cards or either, so it is refused."""


class Query(NamedTuple):
    asked: Formula
    given: Formula
    words: str  # The question as it was understood.
    notes: Sequence[str]  # Sentences that say which cards its groups stand for.

    @property
    def reading(self) -> str:
        return ". ".join([self.words, " ".join(self.notes)]) if self.notes else self.words

    def chance(self, opening: Opening, budget: Budget | None = None) -> Fraction:
        both = opening.chance(all_of(self.asked, self.given), budget)
        if self.given is True:
            return both
        if condition := opening.chance(self.given, budget):
            return both / condition
        raise DeckcheckError("what follows `given` can never happen, so there is no such chance")


def parse_query(query: str, opening: Opening, turn: int = 0) -> Query:
    """Parse a query about a deck. `turn` is for the terms that have no `by`."""
    parser = Parser(query, opening, turn)
    parsed = parser.query()
    return parsed._replace(notes=[*parsed.notes, _COSTS_OF_OUTS]) if parser.has_outs else parsed


class _Summand(NamedTuple):
    """One of the parts of `A + B`, with its text, so that an error can spell out the sum."""

    subject: Subject
    text: str
    copies: int | None  # If a count stands in front of it.


class Parser:
    """A recursive descent parser. Goals extend it with more places to look for cards."""

    _FUNCTIONS: ClassVar[Mapping[str, Place]] = {"prized": Place.PRIZES}

    def __init__(self, text: str, opening: Opening, turn: int) -> None:
        if len(text) > MAX_QUERY_LENGTH:
            raise DeckcheckError(f"a query may have {MAX_QUERY_LENGTH:,} characters at most")
        opening.seen_by(turn)
        self.has_outs = False
        self._text = re.sub(r"\s", " ", text)
        self._position = 0
        self._opening, self._default_turn = opening, turn
        self._subjects = SubjectFinder(opening)

    def query(self) -> Query:
        questions = [self._alternatives(0)]
        if self._take(r"(?i:given)\b"):
            questions.append(self._alternatives(0))
        if self._peek(_BY):
            raise self._error("this has a `by` already")
        if not self._peek("$"):
            raise self._error("expected `and`, `or` or the end of the query")
        questions = [by_turn(question, self._default_turn) for question in questions]
        asked, *given = (formula_of(question, self._window_of) for question in questions)
        words = ", given ".join(map(in_words, questions))
        return Query(asked, all_of(*given), words, notes_on(*questions))

    def _window_of(self, term: Term) -> Window:
        if term.place is Place.PRIZES:
            return self._opening.prize_cards
        return self._opening.seen_by(term.turn or 0)

    def _alternatives(self, depth: int) -> Question:
        parts = [self._conjunction(depth)]
        while self._take(r"(?i:or)\b"):
            parts.append(self._conjunction(depth))
        return Join("or", parts) if parts[1:] else parts[0]

    def _conjunction(self, depth: int) -> Question:
        parts = [self._operand(depth)]
        while self._take(r"(?i:and)\b"):
            parts.append(self._operand(depth))
        return Join("and", parts) if parts[1:] else parts[0]

    def _operand(self, depth: int) -> Question:
        if depth > _MAX_DEPTH:
            raise self._error(f"a query may be nested {_MAX_DEPTH} levels deep at most")
        if self._take(r"(?i:not)\b"):
            return Not(self._operand(depth + 1))
        if not self._peek(r"\(") or self._at_a_bracketed_sum():
            return self._term()
        self._take(r"\(")
        group = self._alternatives(depth + 1)
        self._close()
        turn = self._turn(terms=list(terms_in(group)))
        return group if turn is None else by_turn(group, turn)

    def _at_a_bracketed_sum(self) -> bool:
        """Return whether brackets hold a sum, as in `(A + B) >= 2`, and not as in `(A or B)`."""
        start = self._position
        try:
            self._bracketed_sum()
        except QueryError:
            return False
        else:
            return True
        finally:
            self._position = start

    def _term(self) -> Term:
        self._skip_spaces()
        start, place = self._position, Place.SEEN
        count = (
            self._count_in_front()
            if self._peek(rf"{_COUNT_IN_FRONT}(?i:prized|in.play)? *\(")
            else None
        )
        for name, its_place in self._FUNCTIONS.items():
            function = rf"(?i:{name.replace('_', '[_ ]')})\s*(?=\()"
            if self._take(function):
                summands, place = self._bracketed_sum(), its_place
                while self._take(rf"\+\s*{function}"):
                    summands += self._bracketed_sum()
                summands = [part._replace(text=f"{name}({part.text})") for part in summands]
                break
        else:
            summands = self._bracketed_sum() if self._peek(r"\(") else self._sum()
        end = self._position
        counts = [part.copies for part in summands if part.copies is not None]
        term = Term([part.subject for part in summands], place)
        if summands[1:] and (counts or (count is None and not self._at_a_comparison())):
            raise self._bare_sum_error(summands, start, end)
        return self._compared(term, next(iter(counts), count))

    def _at_a_comparison(self) -> bool:
        return bool(self._peek(rf"(?:{_BY}(?i: +turn)? *\d+ *)?(?:{_COMPARISON})"))

    def _compared(self, term: Term, count: int | None) -> Term:
        """Read what follows the cards of a term: a comparison and a `by`, in either order."""
        turn = self._turn([term])
        if count is not None:
            if self._peek(_COMPARISON):
                raise self._error("give a count in front or a comparison, and not both")
            term = term._replace(sign=">=" if count else "=", number=count)
        elif sign := self._take(_COMPARISON):
            term = term._replace(
                sign=_SYNONYMS.get(sign, sign), number=self._number("a number of cards")
            )
        return term._replace(turn=self._turn([term]) if turn is None else turn)

    def _turn(self, terms: Sequence[Term]) -> int | None:
        """Read the `by` that these terms may have."""
        if not self._peek(_BY):
            return None
        if all(term.place is Place.PRIZES for term in terms):
            raise self._error("the Prizes are the same on every turn, so `prized` takes no `by`")
        self._take(rf"{_BY}(?i: +turn\b)?")
        with self._errors_here(NotInDeckError):
            turn = self._number("a turn, as in `by 2`")
            self._opening.seen_by(turn)
        return turn

    def _bare_sum_error(self, summands: Sequence[_Summand], start: int, end: int) -> BareSumError:
        before, after = self._text[:start], self._text[end:].rstrip()

        def rewritten(word: str) -> str:
            joined = f" {word} ".join(part.text for part in summands)
            return printable(f"{before}({joined}){after}" if before.strip() or after else joined)

        return BareSumError(
            f"`{printable(self._text[start:end].strip())}` may mean all of them or any one; "
            f"write the one that you mean:\n  {rewritten('and')}\n  {rewritten('or')}"
        )

    def _bracketed_sum(self) -> list[_Summand]:
        self._take(r"\(")
        summands = self._sum()
        self._close()
        return summands

    def _sum(self) -> list[_Summand]:
        summands = [self._summand()]
        while self._take(r"\+"):
            summands.append(self._summand())
        return summands

    def _summand(self) -> _Summand:
        self._skip_spaces()
        start = self._position
        count, subject = self._count_in_front(), self._subject()
        return _Summand(subject, self._text[start : self._position].strip(), count)

    def _count_in_front(self) -> int | None:
        written = self._take(_COUNT_IN_FRONT)
        return int(written.rstrip(" x×")) if written else None

    def _subject(self) -> Subject:
        if self._take(r"(?i:outs?)\s*(?=\()"):
            return self._outs()
        if self._peek("@"):
            with self._errors_here(QueryError):
                return self._subjects.group(self._take(r"@\w*"))
        if self._peek(_QUOTED):
            with self._errors_here(NotInDeckError):
                name = self._take(_QUOTED)[1:-1]
                return self._subjects.named(name) or self._subjects.named_for_short(name)
        if self._peek('["“]'):
            raise self._error("this quote is never closed")
        return self._longest_name()

    def _outs(self) -> Subject:
        from deckcheck.odds.outs import outs_to  # Effects are slow to import.

        if self._peek(rf"\( *(?:{_COUNT_IN_FRONT}|(?i:outs?) *\()"):
            raise self._error("`outs` takes a card, as in `outs(Dreepy) >= 2`")
        subjects = [part.subject for part in self._bracketed_sum()]
        assert self._opening.cards, "a deck that was read has its cards"
        self.has_outs = True
        return outs_to(subjects, self._opening, self._opening.cards)

    def _longest_name(self) -> Subject:
        self._skip_spaces()
        start = self._position
        ends: list[int] = []
        for word in _NAME_WORDS.finditer(self._text, start):
            if not word[0] or len(ends) == self._subjects.most_words + _SPARE_WORDS:
                break
            ends.append(
                word.end() - 1 if self._text.startswith("!=", word.end() - 1) else word.end()
            )
        for end in reversed(ends):
            subject = _AFTER_A_NAME.match(self._text, end) and self._subjects.named(
                self._text[start:end]
            )
            if subject:
                self._position = end
                if subject.one.endswith("+"):  # Poké Blower +
                    self._take(rf"\+(?=\s*(?:$|[)+]|{_COMPARISON}|{_KEYWORD}))")
                return subject
        typed = re.split(rf"(?:^|\s){_KEYWORD}", self._text[start : max(ends, default=start)])[0]
        if not typed:
            raise self._error(
                "expected a card's name, a group such as @basic, outs(…) or prized(…)"
            )
        with self._errors_here(NotInDeckError):
            self._position = start + len(typed)
            return self._subjects.named_for_short(typed)

    def _number(self, what: str) -> int:
        if digits := self._take(r"[0-9]{1,4}\b"):
            return int(digits)
        raise self._error(f"expected {what}")

    def _close(self) -> None:
        if not self._take(r"\)"):
            raise self._error("expected `)`")

    def _peek(self, pattern: str) -> re.Match[str] | None:
        return _after_spaces(pattern).match(self._text, self._position)

    def _take(self, pattern: str) -> str:
        """Move past the pattern and return its text, or return "" if it does not come next."""
        found = self._peek(pattern)
        if not found:
            return ""
        self._position = found.end()
        return found[0].lstrip()

    def _skip_spaces(self) -> None:
        self._position = len(self._text) - len(self._text[self._position :].lstrip())

    def _error(self, problem: str) -> QueryError:
        self._skip_spaces()
        return QueryError(problem, self._text, self._position)

    @contextmanager
    def _errors_here(self, kind: type[QueryError]) -> Iterator[None]:
        """Make any plain error in the block point at the place where the block starts."""
        self._skip_spaces()
        start = self._position
        try:
            yield
        except QueryError:
            raise
        except DeckcheckError as error:
            raise kind(str(error), self._text, start) from error


@cache
def _after_spaces(pattern: str) -> re.Pattern[str]:
    return re.compile(f" *(?:{pattern})")
