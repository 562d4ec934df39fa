from fractions import Fraction

from deckcheck.checks.finding import Findings, error, rule
from deckcheck.decklist.deck import Deck
from deckcheck.formats.format import MULLIGAN, Requirement
from deckcheck.formats.rules import FormatOnDay
from deckcheck.support import DeckcheckError, printable


@rule("odds-requirement", "error", config="require: [{odds: mulligan, at_most: 25%}]")
def check(deck: Deck, rules: FormatOnDay) -> Findings:
    """The deck misses a figure under `require` in deckcheck.yaml, or the figure cannot be worked
    out.

    Example: 4 Dreepy TWM 128
    To mend it: Change the deck. `deckcheck odds LIST QUERY --tune` shows which change helps most.
    """
    for requirement in rules.required_odds:
        from deckcheck.checks.measuring import measure
        from deckcheck.odds.query import QueryError

        odds = printable(requirement.odds)
        try:
            value = measure(deck, rules, requirement.odds, requirement.groups)
        except DeckcheckError as failure:
            if type(failure) is QueryError:
                raise DeckcheckError(
                    f"the config's `require` has a faulty query: {failure}"
                ) from failure
            cause = failure.problem if isinstance(failure, QueryError) else failure
            help = "mend the deck, or keep the requirement to other decks with `overrides`"
            yield error(f"`{odds}` cannot be worked out: {cause}", help)
            continue
        if bound := _bound_missed(requirement, value):
            command = "mulligan LIST" if odds == MULLIGAN else "odds LIST QUERY --tune"
            summary = f"`{odds}` is {_shown(value, requirement)}; the config requires {bound}"
            yield error(summary, f"`deckcheck {command}` shows what helps")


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
