"""A query as it was parsed. It is turned into a formula to count with, or read back in words."""

from collections.abc import Callable, Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple

from deckcheck.odds.formula import Count, Formula, Window, all_of, any_of, negated
from deckcheck.support import listed


class Subject(NamedTuple):
    """A card, or a group of cards, that a term counts."""

    piles: int  # A bit for each pile of the deck.
    one: str  # As in "Dreepy" or "a Supporter".
    several: str  # As in "Dreepy" or "Supporters".
    note: str = ""  # Whole sentences that say which cards it stands for.


class Place(Enum):
    """Where a term looks for its cards. The last two are only for goals."""

    SEEN = auto()
    PRIZES = auto()
    IN_PLAY = auto()
    ATTACK = auto()


class Term(NamedTuple):
    subjects: Sequence[Subject]
    place: Place = Place.SEEN
    sign: str = ">="
    number: int = 1
    turn: int | None = None  # None until a `by`, or the query's default, gives it one.

    @property
    def piles(self) -> int:
        piles = 0
        for subject in self.subjects:
            piles |= subject.piles
        return piles


class Not(NamedTuple):
    part: "Question"


class Join(NamedTuple):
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
_MEAN_ANY = ((">=", 1), (">", 0), ("!=", 0))
_MEAN_NONE = (("<", 1), ("<=", 0), ("=", 0))


def terms_in(question: Question) -> Iterator[Term]:
    if isinstance(question, Term):
        yield question
    else:
        for part in question.parts if isinstance(question, Join) else [question.part]:
            yield from terms_in(part)


def by_turn(question: Question, turn: int) -> Question:
    """Return the question with this turn for each term that has none of its own."""
    if isinstance(question, Not):
        return Not(by_turn(question.part, turn))
    if isinstance(question, Join):
        return Join(question.word, [by_turn(part, turn) for part in question.parts])
    return question._replace(turn=turn) if question.turn is None else question


def formula_of(question: Question, window_of: Callable[[Term], Window]) -> Formula:
    if isinstance(question, Not):
        return negated(formula_of(question.part, window_of))
    if isinstance(question, Join):
        parts = (formula_of(part, window_of) for part in question.parts)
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


def in_words(question: Question) -> str:
    """Return a question in plain words, such as "Rare Candy in the opening hand, and ..."."""
    if isinstance(question, Term):
        return _term_in_words(question)
    if isinstance(question, Not):
        part = question.part
        if isinstance(part, Term):
            return _term_in_words(part._replace(sign=_OPPOSITES[part.sign]))
        return in_words(part.part) if isinstance(part, Not) else f"not ({in_words(part)})"
    parts = (
        f"({in_words(part)})" if isinstance(part, Join) else in_words(part)
        for part in question.parts
    )
    return f", {question.word} ".join(parts)


def notes_on(*questions: Question) -> list[str]:
    """Return the sentences that say which cards the questions' groups stand for."""
    subjects = (
        subject for part in questions for term in terms_in(part) for subject in term.subjects
    )
    return list(dict.fromkeys(subject.note for subject in subjects if subject.note))


def _term_in_words(term: Term) -> str:
    asked = (term.sign, term.number)
    several = [subject.several for subject in term.subjects]
    if asked in _MEAN_ANY:
        cards = listed((subject.one for subject in term.subjects), "or")
    elif asked in _MEAN_NONE:
        cards = f"no {listed(several, 'or')}"
    elif several[1:] or (term.number == 1 and several[0] != term.subjects[0].one):
        cards = f"{_SIGNS_IN_WORDS[term.sign]} {term.number} of {listed(several)}"
        cards += " together" if several[1:] else ""
    else:
        cards = f"{_SIGNS_IN_WORDS[term.sign]} {term.number} {several[0]}"
    if term.place is Place.PRIZES:
        return f"{cards} among the Prizes"
    if term.place is Place.IN_PLAY:
        return f"{cards} in play by turn {term.turn}"
    if term.place is Place.SEEN and not term.turn:
        return f"{cards} in the opening hand"
    return f"{cards} by turn {term.turn}"
