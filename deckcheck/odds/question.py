"""Define the syntax tree of a query, which `query.Parser` builds.

A tree can be turned into a formula to count with, or read back in plain words.
"""

from collections.abc import Callable, Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple

from deckcheck.odds.formula import Count, Formula, Window, all_of, any_of, negated
from deckcheck.support import listed


class Subject(NamedTuple):
    """A card, or a group of cards, that a term counts."""

    piles: int  # A bit mask of the deck's piles.
    singular: str  # As in "Dreepy" or "a Supporter".
    plural: str  # As in "Dreepy" or "Supporters".
    note: str = ""  # Whole sentences that say which cards it stands for.


class Place(Enum):
    """Where a term looks for its cards. The last two are only for goals."""

    SEEN = auto()
    PRIZES = auto()
    IN_PLAY = auto()
    ATTACK = auto()


class Term(NamedTuple):
    """One comparison of a query, such as `Dreepy + Budew >= 2 by 1`."""

    subjects: Sequence[Subject]
    place: Place = Place.SEEN
    sign: str = ">="
    number: int = 1
    turn: int | None = None  # None until a `by`, or the query's default, gives it one.

    @property
    def piles(self) -> int:
        """Return the bit mask of all the piles that the term counts."""
        piles = 0
        for subject in self.subjects:
            piles |= subject.piles
        return piles


class Not(NamedTuple):
    """The opposite of a question."""

    part: "Question"


class Join(NamedTuple):
    """Several questions joined by "and" or by "or"."""

    word: str  # "and" or "or"
    parts: Sequence["Question"]


Question = Term | Not | Join

_SIGNS_IN_WORDS = {
    ">=": "at least",
    ">": "more than",
    "<": "fewer than",
    "<=": "at most",
    "=": "exactly",
    "!=": "any number but",
}
_OPPOSITES = {">=": "<", ">": "<=", "<": ">=", "<=": ">", "=": "!=", "!=": "="}
# The comparisons that mean "at least one", and those that mean "none".
_MEAN_ANY = ((">=", 1), (">", 0), ("!=", 0))
_MEAN_NONE = (("<", 1), ("<=", 0), ("=", 0))


def terms_in(question: Question) -> Iterator[Term]:
    """Yield every term of the question, from left to right."""
    if isinstance(question, Term):
        yield question
    elif isinstance(question, Not):
        yield from terms_in(question.part)
    else:
        for part in question.parts:
            yield from terms_in(part)


def with_default_turn(question: Question, turn: int) -> Question:
    """Return the question with this turn for each term that has none of its own."""
    if isinstance(question, Not):
        return Not(with_default_turn(question.part, turn))
    if isinstance(question, Join):
        return Join(question.word, [with_default_turn(part, turn) for part in question.parts])
    return question._replace(turn=turn) if question.turn is None else question


def to_formula(question: Question, window_of: Callable[[Term], Window]) -> Formula:
    """Convert a question to a formula. `window_of` gives the positions that a term looks at."""
    if isinstance(question, Not):
        return negated(to_formula(question.part, window_of))
    if isinstance(question, Join):
        parts = (to_formula(part, window_of) for part in question.parts)
        return all_of(*parts) if question.word == "and" else any_of(*parts)
    at_least = Count(question.piles, window_of(question), question.number)
    more = at_least._replace(least=question.number + 1)
    formulas = {
        ">=": at_least,
        ">": more,
        "<": negated(at_least),
        "<=": negated(more),
        "=": all_of(at_least, negated(more)),
        "!=": any_of(negated(at_least), more),
    }
    return formulas[question.sign]


def describe_question(question: Question) -> str:
    """Return a question in plain words, such as "Rare Candy in the opening hand, and ..."."""
    if isinstance(question, Term):
        return _describe_term(question)
    if isinstance(question, Not):
        part = question.part
        if isinstance(part, Term):
            return _describe_term(part._replace(sign=_OPPOSITES[part.sign]))
        return (
            describe_question(part.part)
            if isinstance(part, Not)
            else f"not ({describe_question(part)})"
        )
    parts = (
        f"({describe_question(part)})" if isinstance(part, Join) else describe_question(part)
        for part in question.parts
    )
    return f", {question.word} ".join(parts)


def notes_on(*questions: Question) -> list[str]:
    """Return the sentences that say which cards the questions' groups stand for."""
    subjects = (
        subject for part in questions for term in terms_in(part) for subject in term.subjects
    )
    return list(dict.fromkeys(subject.note for subject in subjects if subject.note))


def _describe_term(term: Term) -> str:
    """Describe one term in plain words, such as "at least 2 Dreepy by turn 1"."""
    comparison = (term.sign, term.number)
    plurals = [subject.plural for subject in term.subjects]
    how_many = f"{_SIGNS_IN_WORDS[term.sign]} {term.number}"
    if comparison in _MEAN_ANY:
        cards = listed((subject.singular for subject in term.subjects), "or")
    elif comparison in _MEAN_NONE:
        cards = f"no {listed(plurals, 'or')}"
    elif len(plurals) > 1:
        cards = f"{how_many} of {listed(plurals)} together"
    elif term.number == 1 and plurals[0] != term.subjects[0].singular:
        cards = f"{how_many} of {plurals[0]}"
    else:
        cards = f"{how_many} {plurals[0]}"
    if term.place is Place.PRIZES:
        return f"{cards} among the Prizes"
    if term.place is Place.IN_PLAY:
        return f"{cards} in play by turn {term.turn}"
    if term.place is Place.SEEN and not term.turn:
        return f"{cards} in the opening hand"
    return f"{cards} by turn {term.turn}"
