"""Check a deck against the odds that `require` in deckcheck.yaml asks for."""

from fractions import Fraction

from deckcheck.checks.finding import Findings, error, rule
from deckcheck.decklist.deck import Deck
from deckcheck.formats.format import MULLIGAN, Requirement
from deckcheck.formats.rules import FormatOnDay
from deckcheck.support import DeckcheckError, printable


@rule("odds-requirement", "error", config="require: [{odds: mulligan, at_most: 25%}]")
def check(deck: Deck, rules: FormatOnDay) -> Findings:
    """Report each required figure that the deck misses.

    `require` in deckcheck.yaml sets odds that every deck must reach, such as a highest chance of a
    mulligan. This deck misses one of them, or that chance cannot be worked out for it.

    Example: 4 Dreepy TWM 128
    To mend it: Change the deck. `deckcheck odds LIST QUERY --tune` shows which change helps most.
    """
    for requirement in rules.required_odds:
        yield from _check_requirement(requirement, deck, rules)


def _check_requirement(requirement: Requirement, deck: Deck, rules: FormatOnDay) -> Findings:
    """Check one requirement. Raise `DeckcheckError` if its query is faulty for any deck."""
    from deckcheck.odds.query import BareSumError, NotInDeckError, QueryError  # Few runs need it.
    from deckcheck.odds.requirements import measure

    odds = printable(requirement.odds)
    try:
        value, reading = measure(deck, rules, requirement.odds, requirement.groups)
    except DeckcheckError as failure:
        is_about_the_query = isinstance(failure, QueryError | BareSumError)
        if is_about_the_query and not isinstance(failure, NotInDeckError):
            raise DeckcheckError(f"{requirement.place}: a faulty query: {failure}") from failure
        cause = failure.problem if isinstance(failure, QueryError) else failure
        help = "change the deck, or use `overrides` to apply the requirement only to other decks"
        yield error(f"`{odds}` cannot be worked out: {cause}", help)
        return
    if bound := _describe_missed_bound(requirement, value):
        command = "mulligan LIST" if odds == MULLIGAN else "odds LIST QUERY --tune"
        summary = (
            f"`{odds}` is {_format_percentage(value, requirement)}; the config requires {bound}"
        )
        hint = f"that is the chance of {printable(reading)}; `deckcheck {command}` shows what helps"
        yield error(summary, hint)


def _format_percentage(value: Fraction, requirement: Requirement) -> str:
    """Format a chance as a percentage, with more digits if it would round to a required bound."""
    rounds_to_a_bound = round(value, 4) in (requirement.at_least, requirement.at_most)
    return f"{float(value):.{6 if rounds_to_a_bound else 2}%}"


def _describe_missed_bound(requirement: Requirement, value: Fraction) -> str:
    """Return the bound that a chance misses, such as `at least 50%`, or "" if it meets them."""
    if requirement.at_least is not None and value < requirement.at_least:
        return f"at least {float(requirement.at_least * 100):g}%"
    if requirement.at_most is not None and value > requirement.at_most:
        return f"at most {float(requirement.at_most * 100):g}%"
    return ""
