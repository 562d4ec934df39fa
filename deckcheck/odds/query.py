"""Parse the query language, as in `outs(Dreepy) by 1 and not prized(Budew)`.

The parser builds the tree that `question` defines, and returns a `Query` that can work out its own
chance. The simulator's goals extend the same parser.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from fractions import Fraction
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
    describe_question,
    notes_on,
    terms_in,
    to_formula,
    with_default_turn,
)
from deckcheck.odds.subjects import SubjectFinder
from deckcheck.support import DeckcheckError, printable

MAX_QUERY_LENGTH = 1000
_MAX_DEPTH = 50
_ERROR_CONTEXT = 60  # How many characters an error shows on each side of the fault.
# A typed name may have this many more words than the deck's longest, as `Basic Fire Energy` may.
_SPARE_WORDS = 2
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
    """An error in a query. The message quotes the query, with a caret under the fault."""

    def __init__(self, problem: str, query: str, position: int) -> None:
        self.problem = problem
        start = max(0, position - _ERROR_CONTEXT)
        before = printable(query[start:position])
        shown = before + printable(query[position : position + _ERROR_CONTEXT])
        super().__init__(f"{problem}\n  {shown}\n  {' ' * len(before)}^")


class NotInDeckError(QueryError):
    """An error for a query that is well formed, but does not suit this deck."""


class BareSumError(DeckcheckError):
    """An error for `A + B` with no comparison, which may mean both cards or either."""


class Query(NamedTuple):
    """A parsed query: the chance of `asked`, on the condition `given`."""

    asked: Formula
    given: Formula  # True if the query has no `given`.
    words: str  # The question as it was understood.
    notes: Sequence[str]  # Sentences that say which cards its groups stand for.

    @property
    def reading(self) -> str:
        """Return the question in plain words, followed by its notes."""
        return ". ".join([self.words, " ".join(self.notes)]) if self.notes else self.words

    def chance(self, opening: Opening, budget: Budget | None = None) -> Fraction:
        """Return the answer for a deck. Raise `DeckcheckError` if `given` can never happen."""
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
        """Parse the whole text as a query."""
        questions = [self._parse_or(0)]
        if self._take(r"(?i:given)\b"):
            questions.append(self._parse_or(0))
        if self._peek(_BY):
            raise self._error("this part of the query has a `by` already; remove one of the two")
        if not self._peek("$"):
            raise self._error("expected `and`, `or` or the end of the query")
        questions = [with_default_turn(question, self._default_turn) for question in questions]
        asked, *given = (to_formula(question, self._window_of) for question in questions)
        words = ", given ".join(map(describe_question, questions))
        return Query(asked, all_of(*given), words, notes_on(*questions))

    def _window_of(self, term: Term) -> Window:
        """Return the positions in the shuffled deck that a term looks at."""
        if term.place is Place.PRIZES:
            return self._opening.prize_cards
        return self._opening.seen_by(term.turn or 0)

    def _parse_or(self, depth: int) -> Question:
        """Parse one or more questions joined by `or`. `depth` is how deeply they are nested."""
        parts = [self._parse_and(depth)]
        while self._take(r"(?i:or)\b"):
            parts.append(self._parse_and(depth))
        return Join("or", parts) if len(parts) > 1 else parts[0]

    def _parse_and(self, depth: int) -> Question:
        """Parse one or more operands joined by `and`."""
        parts = [self._parse_operand(depth)]
        while self._take(r"(?i:and)\b"):
            parts.append(self._parse_operand(depth))
        return Join("and", parts) if len(parts) > 1 else parts[0]

    def _parse_operand(self, depth: int) -> Question:
        """Parse a term, a `not`, or a question in brackets with its `by`."""
        if depth > _MAX_DEPTH:
            raise self._error(f"a query may be nested {_MAX_DEPTH} levels deep at most")
        if self._take(r"(?i:not)\b"):
            return Not(self._parse_operand(depth + 1))
        if not self._peek(r"\(") or self._at_a_bracketed_sum():
            return self._parse_term()
        self._take(r"\(")
        group = self._parse_or(depth + 1)
        self._take_closing_bracket()
        turn = self._parse_turn(terms=list(terms_in(group)))
        return group if turn is None else with_default_turn(group, turn)

    def _at_a_bracketed_sum(self) -> bool:
        """Return whether brackets hold a sum, as in `(A + B) >= 2`, and not as in `(A or B)`."""
        start = self._position
        try:
            self._parse_bracketed_sum()
        except QueryError:
            return False
        else:
            return True
        finally:
            self._position = start

    def _parse_term(self) -> Term:
        """Parse one term: its cards, where to look for them, and any count, comparison or `by`."""
        self._skip_spaces()
        start = self._position
        count = None
        if self._peek(rf"{_COUNT_IN_FRONT}(?i:prized|in.play)? *\("):
            count = self._parse_count_in_front()
        summands, place = self._parse_cards_and_place()
        inner_counts = [part.copies for part in summands if part.copies is not None]
        if len(summands) > 1 and (inner_counts or (count is None and not self._at_a_comparison())):
            raise self._bare_sum_error(summands, start, self._position)
        term = Term([part.subject for part in summands], place)
        return self._parse_comparison_and_turn(term, inner_counts[0] if inner_counts else count)

    def _parse_cards_and_place(self) -> tuple[list[_Summand], Place]:
        """Parse a sum of cards, which may be inside a function such as `prized(…)`."""
        for name, place in self._FUNCTIONS.items():
            function = rf"(?i:{name.replace('_', '[_ ]')})\s*(?=\()"
            if self._take(function):
                summands = self._parse_bracketed_sum()
                while self._take(rf"\+\s*{function}"):
                    summands += self._parse_bracketed_sum()
                return [part._replace(text=f"{name}({part.text})") for part in summands], place
        summands = self._parse_bracketed_sum() if self._peek(r"\(") else self._parse_sum()
        return summands, Place.SEEN

    def _at_a_comparison(self) -> bool:
        """Return whether a comparison comes next, perhaps after a `by`."""
        return bool(self._peek(rf"(?:{_BY}(?i: +turn)? *\d+ *)?(?:{_COMPARISON})"))

    def _parse_comparison_and_turn(self, term: Term, count: int | None) -> Term:
        """Parse the comparison and the `by` after a term's cards, and return the term with them.

        They may come in either order. `count` is the number that stood in front of the cards, if
        any.
        """
        turn = self._parse_turn([term])
        if count is not None:
            if self._peek(_COMPARISON):
                raise self._error("give a count in front or a comparison, and not both")
            term = term._replace(sign=">=" if count else "=", number=count)
        elif sign := self._take(_COMPARISON):
            term = term._replace(
                sign=_SYNONYMS.get(sign, sign), number=self._parse_number("a number of cards")
            )
        return term._replace(turn=self._parse_turn([term]) if turn is None else turn)

    def _parse_turn(self, terms: Sequence[Term]) -> int | None:
        """Parse the `by` that may follow these terms, and return its turn, or None if absent."""
        if not self._peek(_BY):
            return None
        if all(term.place is Place.PRIZES for term in terms):
            raise self._error("the Prizes are the same on every turn, so `prized` takes no `by`")
        self._take(rf"{_BY}(?i: +turn\b)?")
        with self._errors_here(NotInDeckError):
            turn = self._parse_number("a turn, as in `by 2`")
            self._opening.seen_by(turn)
        return turn

    def _bare_sum_error(self, summands: Sequence[_Summand], start: int, end: int) -> BareSumError:
        """Build the error for an ambiguous sum, which shows the query with `and` and with `or`."""
        before, after = self._text[:start], self._text[end:].rstrip()

        def query_with(word: str) -> str:
            joined = f" {word} ".join(part.text for part in summands)
            return printable(f"{before}({joined}){after}" if before.strip() or after else joined)

        return BareSumError(
            f"`{printable(self._text[start:end].strip())}` may mean all of them or any one; "
            f"write the one that you mean:\n  {query_with('and')}\n  {query_with('or')}"
        )

    def _parse_bracketed_sum(self) -> list[_Summand]:
        """Parse `(A + B)`, with one or more cards or groups."""
        self._take(r"\(")
        summands = self._parse_sum()
        self._take_closing_bracket()
        return summands

    def _parse_sum(self) -> list[_Summand]:
        """Parse `A + B`, with one or more cards or groups."""
        summands = [self._parse_summand()]
        while self._take(r"\+"):
            summands.append(self._parse_summand())
        return summands

    def _parse_summand(self) -> _Summand:
        """Parse one card or group, with any count in front of it."""
        self._skip_spaces()
        start = self._position
        count, subject = self._parse_count_in_front(), self._parse_subject()
        return _Summand(subject, self._text[start : self._position].strip(), count)

    def _parse_count_in_front(self) -> int | None:
        """Parse the `2` or `2x` of `2x Dreepy`. Return None if no count comes next."""
        written = self._take(_COUNT_IN_FRONT)
        return int(written.rstrip(" x×")) if written else None

    def _parse_subject(self) -> Subject:
        """Parse a card's name, a group such as @basic, or `outs(…)`."""
        if self._take(r"(?i:outs?)\s*(?=\()"):
            return self._parse_outs()
        if self._peek("@"):
            with self._errors_here(QueryError):
                return self._subjects.find_group(self._take(r"@\w*"))
        if self._peek(_QUOTED):
            with self._errors_here(NotInDeckError):
                name = self._take(_QUOTED)[1:-1]
                return self._subjects.find_by_name(name) or self._subjects.find_by_short_name(name)
        if self._peek('["“]'):
            raise self._error("this quote is never closed; add a closing quote after the name")
        return self._parse_name()

    def _parse_outs(self) -> Subject:
        """Parse the brackets after `outs`, and return the outs to the cards in them."""
        from deckcheck.odds.outs import outs_to  # Effects are slow to import.

        if self._peek(rf"\( *(?:{_COUNT_IN_FRONT}|(?i:outs?) *\()"):
            raise self._error("`outs` takes a card, as in `outs(Dreepy) >= 2`")
        subjects = [part.subject for part in self._parse_bracketed_sum()]
        assert self._opening.cards, "a deck that was read has its cards"
        self.has_outs = True
        return outs_to(subjects, self._opening, self._opening.cards)

    def _parse_name(self) -> Subject:
        """Parse a card's name that has no quotes.

        A name may contain a keyword such as `and`, so the longest whole name of the deck wins.
        Failing that, the words up to the next keyword are taken as a short name.
        """
        self._skip_spaces()
        start = self._position
        ends: list[int] = []
        for word in _NAME_WORDS.finditer(self._text, start):
            if not word[0] or len(ends) == self._subjects.most_words + _SPARE_WORDS:
                break
            end = word.end()
            if self._text.startswith("!=", end - 1):  # The "!" belongs to the comparison.
                end -= 1
            ends.append(end)
        for end in reversed(ends):
            if not _AFTER_A_NAME.match(self._text, end):
                continue
            if subject := self._subjects.find_by_name(self._text[start:end]):
                self._position = end
                if subject.singular.endswith("+"):  # The name itself ends in "+": Poké Blower +.
                    self._take(rf"\+(?=\s*(?:$|[)+]|{_COMPARISON}|{_KEYWORD}))")
                return subject
        typed = re.split(rf"(?:^|\s){_KEYWORD}", self._text[start : max(ends, default=start)])[0]
        if not typed:
            raise self._error(
                "expected a card's name, a group such as @basic, outs(…) or prized(…)"
            )
        with self._errors_here(NotInDeckError):
            self._position = start + len(typed)
            return self._subjects.find_by_short_name(typed)

    def _parse_number(self, expected: str) -> int:
        """Parse a whole number. If none comes next, the error says that `expected` should."""
        if digits := self._take(r"[0-9]{1,4}\b"):
            return int(digits)
        raise self._error(f"expected {expected}")

    def _take_closing_bracket(self) -> None:
        """Move past a closing bracket, or raise `QueryError` if none comes next."""
        if not self._take(r"\)"):
            raise self._error("expected `)`")

    def _peek(self, pattern: str) -> re.Match[str] | None:
        """Match the pattern at the current position, after any spaces, without moving on."""
        return re.compile(f" *(?:{pattern})").match(self._text, self._position)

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
        """Build an error that points at the next word of the query."""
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
