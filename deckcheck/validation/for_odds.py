"""A loaded deck made ready for odds or games, with what to know before trusting the figures."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from deckcheck.checks.finding import Severity
from deckcheck.checks.referee import check_deck
from deckcheck.checks.rules import TARGET
from deckcheck.odds.assumptions import assumptions_about
from deckcheck.odds.opening import Opening, UnknownCardError
from deckcheck.support import DeckcheckError, suggested
from deckcheck.validation.reading import LoadedDeck

_MOST_WARNINGS = 5


class Caveats(NamedTuple):
    warnings: Sequence[str]  # The rules that the list breaks.
    assumptions: Sequence[str]


class DeckOpening(NamedTuple):
    loaded: LoadedDeck
    opening: Opening
    caveats: Caveats


def opening_of(
    loaded: LoadedDeck, *, raw: bool = False, keep_optional: bool = False, extra_draws: int = 0
) -> Opening:
    """Refuses a list for which odds would mean nothing."""
    try:
        opening = Opening.of(loaded.deck, loaded.rules.format.prizes, keep_optional=keep_optional)
        if not raw:
            opening.require_a_starter()
    except UnknownCardError as error:
        cards = loaded.rules.cards
        hint = suggested(cards.suggestions(error.name)) or "check the spelling."
        raise DeckcheckError(
            f"{loaded.label}: {error}, so any odds would be wrong; {hint} "
            f"If it is a new card: {cards.how_to_get_more}"
        ) from error
    except DeckcheckError as error:
        raise DeckcheckError(f"{loaded.label}: {error}") from error
    groups, cards = dict(loaded.settings.groups), loaded.rules.cards
    return replace(opening, raw=raw, extra_draws=extra_draws, groups=groups, cards=cards)


def with_caveats(loaded: LoadedDeck, *, keep_optional: bool = False, **how: Any) -> DeckOpening:
    opening = opening_of(loaded, keep_optional=keep_optional, **how)
    assumptions = assumptions_about(loaded.deck, keep_optional=keep_optional)
    return DeckOpening(loaded, opening, Caveats(warnings_on(loaded), assumptions))


def warnings_on(loaded: LoadedDeck) -> list[str]:
    """Return a sentence for each rule that the list breaks."""
    findings = check_deck(loaded.deck, loaded.rules, advise=False).findings
    faults = [
        f"{finding.summary} [{finding.code}]"
        for finding in findings
        if (finding.severity is Severity.ERROR and finding.code != TARGET.code)
        or finding.code == "unreadable-line"
    ]
    if len(faults) > _MOST_WARNINGS:
        more = len(faults) - _MOST_WARNINGS
        faults[_MOST_WARNINGS:] = [f"and {more} more; see `deckcheck validate`"]
    return faults
