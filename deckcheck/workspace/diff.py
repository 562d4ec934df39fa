"""What changed between two versions of a deck, and what the change does."""

from collections.abc import Sequence
from contextlib import suppress
from fractions import Fraction
from typing import NamedTuple

from deckcheck.checks.finding import Finding
from deckcheck.decklist.changes import CardChange, card_changes
from deckcheck.formats.format import MULLIGAN
from deckcheck.odds.query import measure
from deckcheck.support import DeckcheckError
from deckcheck.workspace.loading import LoadedDeck, Workspace
from deckcheck.workspace.validation import DeckReport, report_on


class OddsChange(NamedTuple):
    odds: str
    old: Fraction | None  # None where it cannot be worked out.
    new: Fraction | None


class Comparison(NamedTuple):
    old: DeckReport
    new: DeckReport
    cards: Sequence[CardChange]
    mulligan: OddsChange
    configured_odds: Sequence[OddsChange]

    @property
    def new_faults(self) -> list[Finding]:
        known = {finding.message for finding in self.old.findings}
        return [finding for finding in self.new.faults if finding.message not in known]


def compare(workspace: Workspace, old: LoadedDeck, new: LoadedDeck) -> Comparison:
    before, after = (report_on(workspace, each, ()) for each in (old, new))
    required = (*new.settings.require, *old.settings.require)
    queries = dict.fromkeys(each.odds for each in required if each.odds != MULLIGAN)
    return Comparison(
        before,
        after,
        card_changes(old.deck, new.deck),
        OddsChange(MULLIGAN, before.mulligan, after.mulligan),
        [OddsChange(query, _measured(old, query), _measured(new, query)) for query in queries],
    )


def _measured(loaded: LoadedDeck, query: str) -> Fraction | None:
    with suppress(DeckcheckError):
        return measure(loaded.deck, loaded.rules.format.prizes, query)
    return None
