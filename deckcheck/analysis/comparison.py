"""What changed between two versions of a deck, and what the change does."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from deckcheck.analysis.requirements import measure
from deckcheck.analysis.session import Submission
from deckcheck.analysis.settings import MULLIGAN
from deckcheck.analysis.validation import DeckReport, judge
from deckcheck.cards.card import Category
from deckcheck.checks.finding import Finding
from deckcheck.decklist.deck import Match
from deckcheck.support.errors import DeckcheckError


@dataclass
class CardChange:
    match: Match
    old: int = 0
    new: int = 0

    @property
    def label(self) -> str:
        """Only a Pokémon needs its print to say which card it is."""
        card, match = self.match.card, self.match
        return f"{card.name} {match.set} {match.number}".strip() if card.is_pokemon else card.name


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


def compare(old: Submission, new: Submission) -> Comparison:
    before, after = judge(old), judge(new)
    required = (*new.settings.require, *old.settings.require)
    queries = dict.fromkeys(each.odds for each in required if each.odds != MULLIGAN)
    return Comparison(
        before,
        after,
        _card_changes(old, new),
        OddsChange(MULLIGAN, before.mulligan, after.mulligan),
        [OddsChange(query, _measured(old, query), _measured(new, query)) for query in queries],
    )


def _card_changes(old: Submission, new: Submission) -> list[CardChange]:
    by_name: dict[str, list[CardChange]] = {}

    def change_for(match: Match) -> CardChange:
        namesakes = by_name.setdefault(match.card.limit_key, [])
        if not (same := [each for each in namesakes if _same_card(each.match, match)]):
            namesakes.append(CardChange(match))
        return same[0] if same else namesakes[-1]

    for entry in old.deck.entries:
        change_for(entry.match).old += entry.copies
    for entry in new.deck.entries:
        change_for(entry.match).new += entry.copies
    changes = [each for group in by_name.values() for each in group if each.old != each.new]
    order = list(Category)
    return sorted(
        changes, key=lambda c: (c.new < c.old, order.index(c.match.card.category), c.label)
    )


def _same_card(one: Match, other: Match) -> bool:
    if one.is_known and other.is_known:
        return any(card.same_card(each) for card in one.cards for each in other.cards)
    # Without the cards' data, two Pokémon prints cannot be shown to be reprints.
    both_cited = one.card.is_pokemon and one.number and other.number
    return not both_cited or (one.set, one.number) == (other.set, other.number)


def _measured(submission: Submission, query: str) -> Fraction | None:
    with suppress(DeckcheckError):
        return measure(submission, query)
    return None
