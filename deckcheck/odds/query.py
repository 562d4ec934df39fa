"""The query language: `Dreepy by 1 and not prized(Budew)`."""

import re
from collections import defaultdict
from collections.abc import Callable
from fractions import Fraction
from functools import cache, reduce
from operator import or_
from typing import NamedTuple

from deckcheck.cards.names import fold, is_short_for, lookup_key, spelt_like
from deckcheck.odds.counting import Budget
from deckcheck.odds.formula import Count, Formula, Window, all_of, any_of, negated
from deckcheck.odds.opening import GROUPS, Opening
from deckcheck.support import DeckcheckError, grouped, listed, nearest, printable

MAX_QUERY_LENGTH = 1000
_MAX_DEPTH = 50
_CONTEXT = 60
_SPARE_WORDS = 2  # As in `Basic Fire Energy`, which is longer than its name in the deck.
_COMPARISON = r"[<>=!]=|[<>=≥≤≠]"
_KEYWORD = r"(?i:and|or|by|given)\b"
_NAME_WORDS = re.compile(r"[^\s()+<>=≥≤≠\"“”]+|(?=\S)")
_AFTER_A_NAME = re.compile(rf"\s*(?:$|[)+]|{_COMPARISON}|{_KEYWORD})")
_QUOTED = r"\"[^\"]*\"|“[^”]*”|'.*?'(?!\w)"

_COMPARISONS: dict[str, Callable[[Formula, Formula], Formula]] = {
    ">=": lambda at_least, more: at_least,
    ">": lambda at_least, more: more,
    "<": lambda at_least, more: negated(at_least),
    "<=": lambda at_least, more: negated(more),
    "=": lambda at_least, more: all_of(at_least, negated(more)),
    "!=": lambda at_least, more: any_of(negated(at_least), more),
}
_SYNONYMS = {"==": "=", "≥": ">=", "≤": "<=", "≠": "!="}


class QueryError(DeckcheckError):
    def __init__(self, problem: str, query: str, position: int) -> None:
        self.problem = problem
        start = max(0, position - _CONTEXT)
        before = printable(query[start:position])
        shown = before + printable(query[position : position + _CONTEXT])
        super().__init__(f"{problem}\n  {shown}\n  {' ' * len(before)}^")


class NotInDeckError(QueryError):
    """The query is well formed, but not for this deck."""


class Query(NamedTuple):
    asked: Formula
    given: Formula = True

    def chance(self, opening: Opening, budget: Budget | None = None) -> Fraction:
        both = opening.chance(all_of(self.asked, self.given), budget)
        if self.given is True:
            return both
        if condition := opening.chance(self.given, budget):
            return both / condition
        raise DeckcheckError("what follows `given` can never happen, so there is no such chance")


def parse_query(query: str, opening: Opening, turn: int = 0) -> Query:
    """`turn` is for the terms that have no `by`."""
    return Parser(query, opening, turn).query()


class Parser:
    def __init__(self, text: str, opening: Opening, turn: int) -> None:
        if len(text) > MAX_QUERY_LENGTH:
            raise DeckcheckError(f"a query may have {MAX_QUERY_LENGTH:,} characters at most")
        self._text = re.sub(r"\s", " ", text)
        self._at = 0
        self._opening = opening
        self._default_window = opening.seen_by(turn)
        self._piles: dict[str, int] = defaultdict(int)
        for index, pile in enumerate(opening.piles):
            self._piles[pile.card.name] |= 1 << index
        self._names = grouped((lookup_key(name), name) for name in self._piles)
        self._most_words = max(len(re.split("[ -]", name)) for name in self._piles) + _SPARE_WORDS

    def query(self) -> Query:
        asked = self._alternatives(0)
        given = self._alternatives(0) if self._take(r"(?i:given)\b") else True
        if self._peek(r"(?i:by)\b"):
            raise self._error("`by` goes after each card, as in `Dreepy by 1 or Budew by 1`")
        if not self._peek("$"):
            raise self._error("expected `and`, `or` or the end of the query")
        return Query(asked, given)

    def _alternatives(self, depth: int) -> Formula:
        parts = [self._conjunction(depth)]
        while self._take(r"(?i:or)\b"):
            parts.append(self._conjunction(depth))
        return any_of(*parts)

    def _conjunction(self, depth: int) -> Formula:
        parts = [self._operand(depth)]
        while self._take(r"(?i:and)\b"):
            parts.append(self._operand(depth))
        return all_of(*parts)

    def _operand(self, depth: int) -> Formula:
        if depth > _MAX_DEPTH:
            raise self._error(f"a query may be nested {_MAX_DEPTH} levels deep at most")
        if self._take(r"(?i:not)\b"):
            return negated(self._operand(depth + 1))
        if self._peek(r"\(") and not self._at_a_bracketed_sum():
            self._take(r"\(")
            formula = self._alternatives(depth + 1)
            self._close()
            return formula
        return self._term()

    def _at_a_bracketed_sum(self) -> bool:
        """Tells `(A + B) >= 2` from `(A or B)`."""
        start = self._at
        try:
            self._bracketed_sum()
        except QueryError:
            return False
        else:
            return True
        finally:
            self._at = start

    def _term(self) -> Formula:
        window: Window | None = None
        if self._take(r"(?i:prized)\s*(?=\()"):
            piles, window = self._bracketed_sum(), self._opening.prize_cards
            while self._take(r"\+\s*(?i:prized)\s*(?=\()"):
                piles |= self._bracketed_sum()
        else:
            piles = self._bracketed_sum() if self._peek(r"\(") else self._sum()
        return self._compared(piles, window)

    def _compared(self, piles: int, window: Window | None) -> Formula:
        window = window or self._turn()
        sign = self._take(_COMPARISON)
        number = self._number("a number of cards") if sign else 1
        window = window or self._turn() or self._default_window
        if window == self._opening.prize_cards and self._peek(r"(?i:by)\b"):
            raise self._error("the Prizes are the same on every turn, so `prized` takes no `by`")
        compare = _COMPARISONS[_SYNONYMS.get(sign, sign) or ">="]
        return compare(Count(piles, window, number), Count(piles, window, number + 1))

    def _turn(self) -> Window | None:
        if not self._take(r"(?i:by\b(?: +turn\b)?)"):
            return None
        self._skip_spaces()
        start = self._at
        turn = self._number("a turn, as in `by 2`")
        try:
            return self._opening.seen_by(turn)
        except DeckcheckError as error:
            raise NotInDeckError(str(error), self._text, start) from error

    def _bracketed_sum(self) -> int:
        self._take(r"\(")
        piles = self._sum()
        self._close()
        return piles

    def _sum(self) -> int:
        piles = self._cards()
        while self._take(r"\+"):
            piles |= self._cards()
        return piles

    def _cards(self) -> int:
        self._skip_spaces()
        start = self._at
        if group := self._take(r"@\w*"):
            if holds := GROUPS.get(f"@{fold(group)}") or GROUPS.get(f"@{fold(group)[:-1]}"):
                return self._opening.piles_where(holds)
            own = self._opening.groups
            if names := own.get(group.lower()):
                return reduce(or_, map(self._piles_named, names))
            if holds := self._opening.roles.get(group.lower()):
                return self._opening.piles_where(holds)
            known = dict.fromkeys([*GROUPS, *self._opening.roles, *own])
            raise QueryError(f"no such group; they are {' '.join(known)}", self._text, start)
        if quoted := self._take(_QUOTED):
            return self._piles_named(quoted[1:-1]) or self._short_name(quoted[1:-1], start)
        if self._peek('["“]'):
            raise self._error("this quote is never closed")
        return self._longest_name()

    def _longest_name(self) -> int:
        start = self._at
        ends: list[int] = []
        for word in _NAME_WORDS.finditer(self._text, start):
            if not word[0] or len(ends) == self._most_words:
                break
            ends.append(word.end() - self._text.startswith("!=", word.end() - 1))
        for end in reversed(ends):
            if _AFTER_A_NAME.match(self._text, end) and (
                piles := self._piles_named(self._text[start:end])
            ):
                self._at = end
                if self._opening.piles[piles.bit_length() - 1].card.name.endswith("+"):
                    self._take(rf"\+(?=\s*(?:$|[)+]|{_COMPARISON}|{_KEYWORD}))")  # Poké Blower +
                return piles
        typed = re.split(rf"(?:^|\s){_KEYWORD}", self._text[start : max(ends, default=start)])[0]
        if not typed:
            raise self._error("expected a card's name, a group such as @basic, or prized(…)")
        self._at = start + len(typed)
        return self._short_name(typed, start)

    def _short_name(self, typed: str, start: int) -> int:
        names = sorted(name for name in self._piles if is_short_for(typed, name))
        if len(names) > 1:
            problem = f"'{printable(typed)}' may be short for {listed(names, 'or')}"
            raise NotInDeckError(problem, self._text, start)
        is_whole = self._opening.is_a_name(typed)  # `Dreepy` is never short for `Dreepy ex`.
        return self._piles[names[0]] if names and not is_whole else self._refuse_name(typed, start)

    def _piles_named(self, typed: str) -> int:
        names = self._names.get(lookup_key(typed), ())
        return sum(self._piles[name] for name in (names and spelt_like(typed, names)))

    def _refuse_name(self, typed: str, start: int) -> int:
        close = nearest(typed, self._piles, 0, limit=1)
        problem = f"the deck has no '{printable(typed)}'; the nearest name is {close[0]}"
        if self._piles_named(name := re.sub(r" [A-Z]{2,3} \d+$", "", typed)):
            problem = f"a query names a card without its print, as in `{printable(name)}`"
        raise NotInDeckError(problem, self._text, start)

    def _number(self, what: str) -> int:
        if digits := self._take(r"[0-9]{1,4}\b"):
            return int(digits)
        raise self._error(f"expected {what}")

    def _close(self) -> None:
        if not self._take(r"\)"):
            raise self._error("expected `)`")

    def _peek(self, pattern: str) -> re.Match[str] | None:
        return _after_spaces(pattern).match(self._text, self._at)

    def _take(self, pattern: str) -> str:
        found = self._peek(pattern)
        if not found:
            return ""
        self._at = found.end()
        return found[0].lstrip()

    def _skip_spaces(self) -> None:
        self._at = len(self._text) - len(self._text[self._at :].lstrip())

    def _error(self, problem: str) -> QueryError:
        self._skip_spaces()
        return QueryError(problem, self._text, self._at)


@cache
def _after_spaces(pattern: str) -> re.Pattern[str]:
    return re.compile(f" *(?:{pattern})")
