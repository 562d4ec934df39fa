"""Prepare a loaded deck for odds or games, and list what limits the figures.

The commands that work out odds or play games call this once the pipeline has read the deck.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from deckcheck.checks.finding import Severity
from deckcheck.checks.referee import check_deck
from deckcheck.checks.rules import REQUIRED_ODDS
from deckcheck.odds.assumptions import assumptions_about
from deckcheck.odds.opening import Opening, UnknownCardError
from deckcheck.support import DeckcheckError, format_suggestions
from deckcheck.validation.reading import LoadedDeck

_MOST_WARNINGS = 5


class Caveats(NamedTuple):
    """What a user should know before trusting a deck's odds."""

    warnings: Sequence[str]  # The rules that the list breaks.
    assumptions: Sequence[str]


class DeckOpening(NamedTuple):
    """A deck, the model of its opening for the odds, and the caveats on those odds."""

    loaded: LoadedDeck
    opening: Opening
    caveats: Caveats


def opening_of(
    loaded: LoadedDeck, *, raw: bool = False, keep_optional: bool = False, extra_draws: int = 0
) -> Opening:
    """Return the model of a deck's opening, from which odds are worked out.

    Raise `DeckcheckError` if the odds would mean nothing, as when a card is unknown.
    """
    cards = loaded.rules.cards
    try:
        opening = Opening.of(loaded.deck, loaded.rules.format.prizes, keep_optional=keep_optional)
        if not raw:
            opening.require_a_starter()
    except UnknownCardError as error:
        hint = format_suggestions(cards.suggestions(error.name)) or "check the spelling."
        raise DeckcheckError(
            f"{loaded.label}: {error}, so any odds would be wrong; {hint} "
            f"If it is a new card: {cards.how_to_get_more}"
        ) from error
    except DeckcheckError as error:
        raise DeckcheckError(f"{loaded.label}: {error}") from error
    groups = dict(loaded.settings.groups)
    return replace(opening, raw=raw, extra_draws=extra_draws, groups=groups, cards=cards)


def opening_with_caveats(
    loaded: LoadedDeck, *, keep_optional: bool = False, **options: Any
) -> DeckOpening:
    """Return a deck's opening together with its caveats. The options are those of `opening_of`."""
    opening = opening_of(loaded, keep_optional=keep_optional, **options)
    assumptions = assumptions_about(loaded.deck, keep_optional=keep_optional)
    return DeckOpening(loaded, opening, Caveats(describe_broken_rules(loaded), assumptions))


def describe_broken_rules(loaded: LoadedDeck) -> list[str]:
    """Return a sentence for each of the first few broken rules and unread lines of a list."""
    findings = check_deck(loaded.deck, loaded.rules, advise=False).findings
    faults = [
        f"{finding.summary} [{finding.code}]"
        for finding in findings
        if (finding.severity is Severity.ERROR and finding.code != REQUIRED_ODDS.code)
        or finding.code == "unreadable-line"
    ]
    if len(faults) > _MOST_WARNINGS:
        more = len(faults) - _MOST_WARNINGS
        faults[_MOST_WARNINGS:] = [f"and {more} more; see `deckcheck validate`"]
    return faults
