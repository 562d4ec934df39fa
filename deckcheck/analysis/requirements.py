"""The odds that a repository's config requires of a deck."""

from collections.abc import Iterator
from fractions import Fraction

from deckcheck.analysis.session import Submission
from deckcheck.analysis.settings import MULLIGAN, Requirement
from deckcheck.checks.finding import Finding, error
from deckcheck.odds.opening import Opening
from deckcheck.odds.query import QueryError, parse_query
from deckcheck.support.errors import DeckcheckError
from deckcheck.support.text import printable


def measure(submission: Submission, odds: str) -> Fraction:
    opening = Opening.of(submission.deck, submission.rules.format.prizes)
    return opening.mulligan if odds == MULLIGAN else opening.chance(parse_query(odds, opening))


def unmet_requirements(submission: Submission) -> Iterator[Finding]:
    for requirement in submission.settings.require:
        odds = printable(requirement.odds)
        try:
            value = measure(submission, requirement.odds)
        except DeckcheckError as failure:
            if type(failure) is QueryError:
                raise DeckcheckError(
                    f"the config's `require` has a faulty query: {failure}"
                ) from failure
            cause = failure.problem if isinstance(failure, QueryError) else failure
            help = "mend the deck, or keep the requirement to other decks with `overrides`"
            yield error("odds-requirement", f"`{odds}` cannot be worked out: {cause}", help)
            continue
        if bound := _bound_missed(requirement, value):
            command = "mulligan LIST" if odds == MULLIGAN else "odds LIST QUERY --tune"
            summary = f"`{odds}` is {_shown(value, requirement)}; the config requires {bound}"
            yield error("odds-requirement", summary, f"`deckcheck {command}` shows what helps")


def _shown(value: Fraction, requirement: Requirement) -> str:
    """With enough digits to differ from the bound."""
    rounds_to_a_bound = round(value, 4) in (requirement.at_least, requirement.at_most)
    return f"{float(value):.{6 if rounds_to_a_bound else 2}%}"


def _bound_missed(requirement: Requirement, value: Fraction) -> str:
    if requirement.at_least is not None and value < requirement.at_least:
        return f"at least {float(requirement.at_least * 100):g}%"
    if requirement.at_most is not None and value > requirement.at_most:
        return f"at most {float(requirement.at_most * 100):g}%"
    return ""
